// A project in a folder of its own, with the plugin's server and any number of its pages in this process.
import { EventEmitter } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import * as banneret from 'banneret';
import * as components from 'banneret/react';
import { createDriver } from 'banneret/testing';
import { transformSync } from 'esbuild';
import * as react from 'react';
import * as jsx from 'react/jsx-runtime';
import { onTestFinished } from 'vitest';
import { findSourceEditor, SOURCE_EDITOR } from '../../inspector/source-editor';
import { RUNTIME } from '../mark';
import { Pages } from '../pages';
import { Project } from '../project';
import { Page } from '../vite-page';

const PACKAGES = { banneret, 'banneret/react': components, react, 'react/jsx-runtime': jsx };
const HANDSHAKE = { headers: { origin: 'http://localhost:5173' }, socket: { remoteAddress: '::1', localPort: 5173 } };
const compiled = new Map<string, string>();

export function devProject(files: Record<string, string | Buffer>) {
  const root = mkdtempSync(join(tmpdir(), 'banneret-vite-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const read = (name: string) => readFileSync(join(root, name), 'utf8');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const ws = new EventEmitter();
  const project = new Project(root, (swap) => pages.offer(swap));
  const logged: string[] = [];
  const config = { logger: { error: (text: string) => logged.push(text) } };
  const pages: Pages = new Pages({ ws, config } as any, (request) => project.carryOut(request));

  /** Runs modules as a bundler would. Without a page, they are not marked. */
  function loader(page?: Page) {
    const modules = new Map<string, { exports: any }>();
    const packages: Record<string, object> = { ...PACKAGES, [RUNTIME]: { __esModule: true, default: page } };
    return function load(name: string): any {
      if (modules.has(name)) return modules.get(name)!.exports;
      const source = (page && project.mark(name, read(name))?.code) ?? read(name);
      const loader = name.endsWith('.ts') ? 'ts' : 'tsx';
      if (!compiled.has(source))
        compiled.set(source, transformSync(source, { loader, format: 'cjs', target: 'es2022', jsx: 'automatic' }).code);
      const module = { exports: {} };
      modules.set(name, module);
      const require = (id: string) => packages[id] ?? load(`${posix.join(posix.dirname(name), id)}.ts`);
      new Function('module', 'require', compiled.get(source)!.replace(/^#!/, '//'))(module, require);
      return module.exports;
    };
  }

  function openPage() {
    const inbox = new EventEmitter();
    const copy = (message: unknown) => message && JSON.parse(JSON.stringify(message));
    const client = {
      socket: {},
      send: (event: string, it: unknown) => queueMicrotask(() => inbox.emit(event, copy(it))),
    };
    const send = (event: string, it: unknown) => queueMicrotask(() => ws.emit(event, copy(it), client));
    ws.emit('connection', client.socket, HANDSHAKE);
    const page = new Page();
    page.connect(Promise.resolve({ on: inbox.on.bind(inbox) as any, send }), { root, base: '/' });
    const editor = findSourceEditor()!;
    onTestFinished(() => void Reflect.deleteProperty(globalThis, SOURCE_EDITOR));
    const set = (target: object, path: string | (string | number)[], value: any) =>
      editor.write([{ target, path: [path].flat(), value }]);
    return { editor, set, load: loader(page), inbox };
  }

  /** Saves a file as an editor does, and says whether the pages go on without a reload. */
  async function saveByHand(name: string, from: string, to: string) {
    await new Promise(setImmediate);
    if (!read(name).includes(from)) throw new Error(`${name} has no ${from}.`);
    writeFileSync(join(root, name), read(name).replace(from, to));
    return project.follow(name);
  }

  return { root, read, logged, project, openPage, saveByHand, loadPlain: () => loader() };
}

/** Shows what `build` constructs in an engine of its own, and gives what it returns. */
export function show<T = any>(build: (window: banneret.WindowBase) => T, theme?: banneret.Theme) {
  const ui = createDriver({ width: 200, height: 120, theme });
  let made: any;
  ui.engine.windows.pushWindow(new banneret.WindowBase().build((window) => void (made = build(window))));
  ui.advance(0);
  return { ui, made: made as T };
}
