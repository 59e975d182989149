import { gzipSync } from 'node:zlib';
import { type BuildOptions, buildSync } from 'esbuild';
import { BUILT_ENTRIES } from '../examples/server/built-package';

/** The smallest useful page: a host, an engine, a window and a button. */
export const ONE_BUTTON_PAGE = `
  import { Button, Engine, WindowBase } from 'banneret';
  import { BrowserHost } from 'banneret/browser';
  const engine = new Engine({ host: new BrowserHost({ canvas: document.querySelector('canvas') }) });
  engine.windows.pushWindow(new WindowBase().build(() => new Button({ text: 'OK', onClick: () => alert('OK') })));
  engine.mainLoop();`;

/** The same page, painted with WebGL. */
export const ONE_BUTTON_WEBGL_PAGE: string = ONE_BUTTON_PAGE.replaceAll('BrowserHost', 'WebGLHost').replace(
  '/browser',
  '/webgl',
);

/** A program, bundled with the built packages and minified. */
export function minified(contents: string, resolveDir: string): string {
  return bundled({ stdin: { contents, resolveDir } });
}

function bundled(options: BuildOptions): string {
  // An empty tsconfig has no paths, so `banneret` is the built package.
  const { outputFiles } = buildSync({
    ...options,
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    tsconfigRaw: {},
    // From a real `node_modules`, esbuild does not warn of the imports of chunks that it drops.
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  return outputFiles[0]?.text ?? '';
}

/** Its bytes once it is gzipped too. */
export function gzippedSize(contents: string, resolveDir: string): number {
  return gzipped(minified(contents, resolveDir));
}

/** The same for an example of the repository at `root`, without its art and its engine. */
export function exampleSize(root: string, entry: string): number {
  // Some examples lie in a package of their own, where `banneret` is not installed.
  const alias = BUILT_ENTRIES;
  const external = ['pixi.js', 'phaser', 'three'];
  return gzipped(bundled({ absWorkingDir: root, entryPoints: [entry], alias, external, charset: 'utf8' }));
}

function gzipped(script: string): number {
  return gzipSync(script, { level: 9 }).length;
}
