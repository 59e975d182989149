import { execFileSync } from 'node:child_process';
import * as toolkit from 'banneret';
import { buildSync } from 'esbuild';
import { expect, it } from 'vitest';

/** Bundles a program that shows one tooltip, runs it, and returns the lines that were drawn. Each letter is 10 wide. */
function tooltipLines(extra: string): { lines: string[]; hasLabel: boolean } {
  const contents = `
    import { Button, Engine, WindowBase } from 'banneret';
    import { NodeHost } from 'banneret/node';
    ${extra}
    const host = new NodeHost({ width: 110, height: 300 });
    const lines = new Set();
    Object.assign(Object.getPrototypeOf(host.context), {
      measureText: (text) => ({ width: 10 * text.length, actualBoundingBoxAscent: 10 }),
      fillText: (text) => lines.add(text),
    });
    const engine = new Engine({ host });
    const window = new WindowBase();
    new Button({ parent: window, width: 40, height: 40, tooltip: 'power/morale in\\u00adfan\\u00adtry\\u00admen' });
    engine.windows.pushWindow(window);
    engine.frame(0);
    engine.input.push({ type: 'pointermove', x: 10, y: 10 });
    for (let count = 0; count < 20; count++) engine.frame(100);
    console.log(JSON.stringify([...lines].filter(Boolean)));`;
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    platform: 'node',
    format: 'esm',
    external: ['@napi-rs/*'],
    write: false,
  });
  const input = outputFiles[0]!.text;
  const lines = JSON.parse(execFileSync(process.execPath, ['--input-type=module'], { input, encoding: 'utf8' }));
  return { lines, hasLabel: /\b(var|class) Label\b/.test(input) };
}

it('breaks a tooltip into the same lines with and without Label in the bundle', () => {
  const lines = ['power/', 'morale', 'in\u00adfan-', 'try\u00admen'];
  expect(tooltipLines('')).toEqual({ lines, hasLabel: false });
  expect(tooltipLines("import { Label } from 'banneret'; globalThis.kept = Label;")).toEqual({ lines, hasLabel: true });
});

it('leaves the audit and the inspector out of a page that imports all else', () => {
  const auditFilesWith = (entries: string[]) => {
    const rest = Object.keys(toolkit).filter((name) => name !== 'Inspector');
    const whole = entries.map((entry, at) => `export * as all${at} from '${entry}';`);
    const contents = `export { ${rest} } from 'banneret'; ${whole.join('')}`;
    const stdin = { contents, resolveDir: process.cwd() };
    const external = ['@napi-rs/*', 'node:*'];
    const { metafile } = buildSync({ stdin, bundle: true, format: 'esm', external, write: false, metafile: true });
    return Object.entries(Object.values(metafile.outputs)[0]!.inputs)
      .filter(([file, { bytesInOutput }]) => /\/(audit|inspector\/(model|panel))\//.test(file) && bytesInOutput > 0)
      .map(([file]) => file);
  };
  expect(auditFilesWith(['banneret/browser', 'banneret/webgl'])).toEqual([]);
  expect(auditFilesWith(['banneret/testing'])).not.toEqual([]);
});

// A bundler escapes strings, but copies a regular expression as it is. Read as Latin-1, a range in one is a syntax error.
it('bundles to ASCII, so it runs in a page that names no character set', () => {
  const entries = ['banneret', 'banneret/browser', 'banneret/webgl', 'banneret/react'];
  const contents = entries.map((entry, at) => `export * as all${at} from '${entry}';`).join('');
  const stdin = { contents, resolveDir: process.cwd() };
  const external = ['react', 'react-reconciler'];
  const { outputFiles } = buildSync({ stdin, bundle: true, minify: true, format: 'esm', external, write: false });
  expect(outputFiles[0]!.text.match(/.{0,20}\P{ASCII}+/gu)).toBeNull();
});
