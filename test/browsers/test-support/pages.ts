import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { bundle } from '../../../examples/server/bundle';
import { type BrowserName, useBrowser } from './browsers';
import type { Tab } from './tab';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const CANVAS = '<canvas width="400" height="300" style="display:block"></canvas>';

/** Keeps what a page throws, for `takeErrors`. WebDriver has no way to report it. */
export const ERROR_LOG = `<script>
  window.pageErrors = [];
  addEventListener('error', (event) => pageErrors.push(event.message));
  addEventListener('unhandledrejection', (event) => pageErrors.push(String(event.reason)));
</script>`;
const HEAD = `<!doctype html><html lang="en"><title>Test</title>${ERROR_LOG}<script type="module" src="/fixture.js"></script>`;
const TYPES: Record<string, string> = { '/': 'text/html; charset=utf-8', '/fixture.js': 'text/javascript' };

/**
 * Opens pages that have the given body and the globals of `entry`. An error in a page fails its test. What is put in
 * `files` is served at its path, and a promise holds the response back.
 */
export function useFixture(
  browser: BrowserName,
  { pixelRatio = 1, entry = 'test/browser/test-support/fixture.ts' } = {},
) {
  const visit = useBrowser(browser, { pixelRatio });
  const files = new Map<string, string | Uint8Array | Promise<string | Uint8Array>>();
  const server = createServer(async ({ url = '' }, response) => {
    const body = await files.get(url);
    const headers = { 'content-type': TYPES[url] ?? 'application/octet-stream', 'cache-control': 'no-store' };
    response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  });
  let tab: Tab | undefined;
  beforeAll(async () => {
    files.set('/fixture.js', await bundle(ROOT, entry));
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  });
  afterEach(async () => {
    if (tab) expect(await takeErrors(tab)).toEqual([]);
  });
  afterAll(() => void server.close().closeAllConnections());
  const open = async (body = CANVAS) => {
    files.set('/', `${HEAD}<body style="margin:0">${body}`);
    tab = await visit(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    return tab;
  };
  return { open, files };
}

/** What the page has thrown since this was last asked. */
export const takeErrors = (tab: Tab) => tab.evaluate((): string[] => (window as any).pageErrors.splice(0));
/** The names of the handlers that were called since this was last asked. */
export const takeCalls = (tab: Tab) => tab.evaluate(() => calls.splice(0).map(([name]) => name));
/** The events that the game saw since this was last asked. */
export const takeGame = (tab: Tab) => tab.evaluate(() => game.splice(0));
