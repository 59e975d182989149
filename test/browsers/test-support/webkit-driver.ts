// Neither Puppeteer nor Playwright drives a stock WebKit, so this speaks W3C WebDriver to WebKitGTK's own server.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { vi } from 'vitest';
import { startDisplay } from './display';
import type { Driver, LaunchOptions } from './driver';

const KEYS: Record<string, string> = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Starts the server on a display and in a home of its own. */
async function startServer(program: string, xvfb: string, pixelRatio: number) {
  const display = await startDisplay(xvfb);
  const home = mkdtempSync(join(tmpdir(), 'banneret-webkit-'));
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY: display.name,
    GDK_SCALE: String(pixelRatio),
    NO_AT_BRIDGE: '1',
    GTK_A11Y: 'none',
  };
  const server = spawn(program, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' });
  return {
    async send(method: string, path: string, body?: object): Promise<any> {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit refused ${method} ${path}: ${value.error}. ${value.message}`);
      return value;
    },
    stop() {
      server.kill();
      // The browser ends with its display, if its session did not end it.
      display.stop();
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

export async function launchWebKitDriver(program: string, xvfb: string, options: LaunchOptions): Promise<Driver> {
  if (!Number.isInteger(options.pixelRatio)) throw new Error('WebKitGTK has only whole pixel ratios.');
  const server = await startServer(program, xvfb, options.pixelRatio);
  const { sessionId, capabilities } = await vi
    .waitFor(() => server.send('GET', '/status'), 30_000)
    .then(() => server.send('POST', '/session', { capabilities: { alwaysMatch: { timeouts: { script: 240_000 } } } }))
    .catch((error) => {
      server.stop();
      throw error;
    });
  const send = (method: string, path: string, body?: object) =>
    server.send(method, `/session/${sessionId}${path}`, body);
  const act = (type: string, ...actions: object[]) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const run = (expression: string) => send('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  const click = [
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  let pointer = { x: 0, y: 0 };
  let turns = 0;
  const move = (x: number, y: number) => {
    pointer = { x, y };
    return act('pointer', { type: 'pointerMove', duration: 0, x, y });
  };

  return {
    version: capabilities.browserVersion,
    // On a busy machine WebKit may answer before the page's modules have run, so the page itself is asked.
    async goto(url) {
      await run('void (window.isLeft = true)');
      await send('POST', '/url', { url });
      await vi.waitFor(
        async () => {
          const state = await run('window.isLeft ? "not begun" : document.readyState');
          if (state !== 'complete') throw new Error(`WebKit has not loaded ${url}: it is ${state}.`);
        },
        { timeout: 60_000 },
      );
    },
    run,
    move,
    async button(action, button) {
      // Its `pointerUp` releases the left button, whichever it names, so another would stay down for the whole session.
      if (button !== 'left') throw new Error(`WebKit's driver cannot release the ${button} button.`);
      await act('pointer', { type: action === 'down' ? 'pointerDown' : 'pointerUp', button: 0 });
    },
    doubleClick: (x, y) => move(x, y).then(() => act('pointer', ...click, ...click)),
    // WebKit sends only the change from a wheel's last delta, so each turn gets a new wheel.
    wheel: (deltaX, deltaY) =>
      send('POST', '/actions', {
        actions: [{ type: 'wheel', id: `wheel ${turns++}`, actions: [{ type: 'scroll', ...pointer, deltaX, deltaY }] }],
      }),
    key: (action, key) => act('key', { type: action === 'down' ? 'keyDown' : 'keyUp', value: KEYS[key] ?? key }),
    // WebDriver sizes the window, which is larger than the viewport by its bars.
    resize: (width, height) =>
      vi.waitFor(
        async () => {
          const [innerWidth, innerHeight] = await run('[innerWidth, innerHeight]');
          if (innerWidth === width && innerHeight === height) return;
          const outer = await send('GET', '/window/rect');
          const size = { width: outer.width + width - innerWidth, height: outer.height + height - innerHeight };
          await send('POST', '/window/rect', size);
          throw new Error(`WebKit's viewport is ${innerWidth} × ${innerHeight}, and not ${width} × ${height}.`);
        },
        { timeout: 30_000, interval: 200 },
      ),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    close: () => send('DELETE', '').finally(server.stop),
  };
}
