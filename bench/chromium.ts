import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, Route } from 'playwright-core';

/** A module that is loaded in a page. */
export interface PageModule {
  call<T>(name: string, ...args: unknown[]): Promise<T>;
  close(): Promise<void>;
}

const bundles = new Map<string, Promise<string>>();

async function bundle(entry: string): Promise<string> {
  // An empty tsconfig has no paths, so `banneret` is the built package.
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'bench',
    target: 'es2022',
    tsconfigRaw: {},
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  return outputFiles[0]?.text ?? '';
}

/** Opens a page of 1920 × 1080 with `entry` in it. The page is isolated, which makes its clock precise to 5 µs. */
export async function openModule(browser: Browser, entry: URL): Promise<PageModule> {
  const file = fileURLToPath(entry);
  if (!bundles.has(file)) bundles.set(file, bundle(file));
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
  await page.route(
    '**/*',
    (route: Route): Promise<void> =>
      route.fulfill({ headers, contentType: 'text/html', body: '<!doctype html><body style="margin:0">' }),
  );
  await page.goto('http://localhost/');
  await page.addScriptTag({ content: await bundles.get(file) });
  return {
    call: <T>(name: string, ...args: unknown[]): Promise<T> =>
      page.evaluate(`bench.${name}(...${JSON.stringify(args)})`),
    close: (): Promise<void> => page.close(),
  };
}
