import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { build, createServer } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Disk } from './disk';
import banneret from './index';
import { isOwnPage } from './own-page';
import { EVENTS } from './protocol';
import { devProject, show } from './test-support/dev-project';

const STYLE = 'export const style = { radius: 1, width: Math.PI };\nexport const point = () => ({ x: 1 });\n';
const MAIN = `import { Row } from 'banneret';
import { style } from './b';
export const make = () => new Row({ x: 1, style });`;
const versionIn = (code: string) => /"version":"(.*?)"/.exec(code)![1]!;

function run(style: string | Buffer = STYLE) {
  const project = devProject({ 'a.ts': MAIN, 'b.ts': style, 'node_modules/c/b.ts': STYLE });
  const page = project.openPage();
  const { made } = show(page.load('a.ts').make);
  const editBoth = () =>
    page.editor.write([
      { target: made, path: ['x'], value: 2 },
      { target: made, path: ['style', 'radius'], value: 2 },
    ]);
  return { ...project, ...page, made, editBoth, path: join(project.root, 'b.ts') };
}

describe('no file is written', () => {
  it('if one of them has changed meanwhile', async () => {
    const { editBoth, read, path, root, made } = run();
    writeFileSync(path, `${STYLE}// More.`);
    await expect(editBoth()).rejects.toThrow('b.ts was not written, because it has changed meanwhile.');
    expect([read('a.ts'), read('b.ts'), made.x]).toEqual([MAIN, `${STYLE}// More.`, 1]);
    expect(readdirSync(root)).toEqual(['a.ts', 'b.ts', 'node_modules']);
  });

  it('if one is read-only', async () => {
    const { editBoth, read, path } = run();
    chmodSync(path, 0o444);
    await expect(editBoth()).rejects.toThrow('b.ts was not written, because it is read-only.');
    expect([read('a.ts'), read('b.ts')]).toEqual([MAIN, STYLE]);
  });

  it('if one is gone', async () => {
    const { editBoth, read, path } = run();
    renameSync(path, `${path}.old`);
    await expect(editBoth()).rejects.toThrow('b.ts could not be written');
    expect(read('a.ts')).toBe(MAIN);
  });

  it('if the second fails when the first has been replaced', () => {
    const { root, read } = run();
    const revisions = ['one', 'two'].map((after) => ({ name: 'b.ts', before: STYLE, after }));
    expect(() => new Disk(root).save(revisions)).toThrow('has changed meanwhile');
    expect([read('b.ts'), readdirSync(root)]).toEqual([STYLE, ['a.ts', 'b.ts', 'node_modules']]);
  });

  it('if one is not UTF-8', async () => {
    const bytes = Buffer.from(`// Größe\n${STYLE}`, 'latin1');
    const { editBoth, path } = run(bytes);
    await expect(editBoth()).rejects.toThrow('b.ts was not written, because it is not UTF-8.');
    expect(readFileSync(path)).toEqual(bytes);
  });

  it.each(['another project', 'node_modules'])('through a link into %s', async (where) => {
    const { editBoth, path, root, project } = run();
    const target = where === 'node_modules' ? join(root, 'node_modules/c/b.ts') : run().path;
    renameSync(path, `${path}.old`);
    symlinkSync(target, path);
    await expect(editBoth()).rejects.toThrow('lies outside the project or in node_modules');
    expect([project.mark('b.ts', STYLE), readFileSync(target, 'utf8')]).toEqual([undefined, STYLE]);
  });

  it.each([
    [{ name: 'node_modules/c/b.ts' }, 'has changed meanwhile'],
    [{ version: 'older' }, 'has changed meanwhile'],
    [{ site: 1, path: ['x'] }, 'has not marked that place'],
    [{ site: 7 }, 'has not marked that place'],
    [{ path: ['width'] }, 'is computed'],
    [{ path: [] }, 'must name an option'],
    [{ path: ['__proto__'] }, 'No option can be called'],
  ])('for a request with %j', (fault, refusal) => {
    const { project, read } = run();
    const edit = {
      name: 'b.ts',
      version: versionIn(project.mark('b.ts', STYLE)!.code),
      site: 0,
      path: ['radius'],
      value: 2,
    };
    expect(() => project.carryOut({ action: 'write', edits: [{ ...edit, ...fault }] })).toThrow(refusal);
    expect([read('b.ts'), read('node_modules/c/b.ts')]).toEqual([STYLE, STYLE]);
  });

  it('for a value that is no literal, or that other code reads', async () => {
    const { set, made, read } = run(`${STYLE}export const half = style.radius / 2;`);
    for (const value of [Number.NaN, () => 1, { top: new Date() }])
      await expect(set(made, 'x', value)).rejects.toThrow('is no literal');
    await expect(set(made, ['style', 'radius'], 2)).rejects.toThrow('other code reads style.radius');
    expect(read('a.ts')).toBe(MAIN);
  });

  it('once the server is gone', async () => {
    const { set, made, inbox } = run();
    await set(made, 'x', 2);
    inbox.emit('vite:ws:disconnect');
    await expect(set(made, 'x', 3)).rejects.toThrow('The dev server cannot be reached');
  });
});

it("keeps a file's permissions", async () => {
  const { editBoth, path } = run();
  chmodSync(path, 0o775);
  await editBoth();
  expect(statSync(path).mode & 0o777).toBe(0o775);
});

it.each<[string, string, object, boolean]>([
  ['::1', 'http://localhost:5173', {}, true],
  ['::ffff:127.0.0.1', 'http://127.0.0.1:5173', {}, true],
  ['192.0.2.1', 'http://192.0.2.1:5173', {}, true],
  ['192.0.2.2', 'http://192.0.2.1:5173', {}, false],
  ['192.0.2.2', 'http://localhost:5173', {}, false],
  ['::1', 'http://localhost:8080', {}, false],
  ['::1', 'http://localhost.example:5173', {}, false],
  ['::1', 'http://localhost:5173', { 'x-forwarded-for': '192.0.2.2' }, false],
  ['::1', 'null', {}, false],
])('decides whether a socket from %s, of a page at %s with %j, may write', (remoteAddress, origin, more, may) => {
  const socket = { remoteAddress, localAddress: '::ffff:192.0.2.1', localPort: 5173 };
  expect(isOwnPage({ headers: { origin, ...more }, socket }, 5173)).toBe(may);
});

it("writes for the dev server's own page, and for no other socket that Vite lets in", async () => {
  const { root, read } = devProject({ 'b.ts': STYLE });
  const server = await createServer({
    root,
    logLevel: 'silent',
    plugins: [banneret()],
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  onTestFinished(() => server.close());
  await server.listen();
  const address = `127.0.0.1:${(server.httpServer!.address() as AddressInfo).port}`;
  const { code } = (await server.environments.client.transformRequest('/b.ts'))!;
  const version = /"?version"?: ?"(.*?)"/.exec(code)![1];
  const askFrom = async (origin?: string) => {
    const socket = new WebSocket(`ws://${address}/?token=${server.config.webSocketToken}`, 'vite-hmr', { origin });
    await once(socket, 'message');
    const body = { action: 'write', edits: [{ name: 'b.ts', version, site: 0, path: ['radius'], value: 2 }] };
    socket.send(JSON.stringify({ type: 'custom', event: EVENTS.request, data: { id: 1, body } }));
    return JSON.parse((await once(socket, 'message'))[0]).data.body;
  };
  for (const origin of [undefined, 'http://127.0.0.1:1'])
    expect((await askFrom(origin)).refusal).toMatch(/^Only the dev server's own page/);
  expect(read('b.ts')).toBe(STYLE);
  await askFrom(`http://${address}`);
  expect(read('b.ts')).toBe(STYLE.replace('radius: 1', 'radius: 2'));
});

it('adds nothing to a build', async () => {
  const { root } = devProject({
    'b.ts': `${STYLE}console.log(style);`,
    'index.html': '<script type="module" src="/b.ts"></script>',
  });
  const built = async (plugins: any[]) => {
    const { output }: any = await build({ root, plugins, logLevel: 'silent', build: { write: false } });
    return output.map((file: any) => file.code ?? file.source);
  };
  expect(await built([banneret()])).toEqual(await built([]));
});

it('says that it needs a newer Vite, where that has no parser to import', () => {
  const { root } = devProject({ 'node_modules/vite/index.js': "exports.version = '7.1.0';" });
  const stdin = { contents: "import banneret from 'banneret/vite'; banneret();", resolveDir: process.cwd() };
  const outfile = join(root, 'config.mjs');
  buildSync({ stdin, outfile, bundle: true, platform: 'node', format: 'esm', external: ['vite'] });
  expect(String(spawnSync(process.execPath, [outfile]).stderr)).toContain('needs Vite 8, and this is 7.1.0');
});
