import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

/** The smallest useful page: a host, an engine, a window and a button. */
export const ONE_BUTTON_PAGE = `
  import { Button, Engine, WindowBase } from 'banneret';
  import { BrowserHost } from 'banneret/browser';
  const engine = new Engine({ host: new BrowserHost({ canvas: document.querySelector('canvas') }) });
  engine.windows.pushWindow(new WindowBase().build(() => new Button({ text: 'OK', onClick: () => alert('OK') })));
  engine.mainLoop();`;

/** The bytes of a program once it is bundled with the built packages, minified and gzipped. */
export function gzippedSize(contents: string, resolveDir: string): number {
  // An empty tsconfig has no paths, so `banneret` is the built package.
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir },
    bundle: true,
    minify: true,
    write: false,
    format: 'esm',
    target: 'es2022',
    tsconfigRaw: {},
  });
  return gzipSync(outputFiles[0]?.contents ?? '', { level: 9 }).length;
}
