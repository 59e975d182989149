import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, CDPSession, Page } from 'playwright-core';
import type { Run, SceneName } from './page';
import { HEIGHT, WIDTH } from './scene';

/** The page's script, with the built package or with the toolkit's source. */
export async function bundlePage(fromSource: boolean): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL('./page.ts', import.meta.url))],
    bundle: true,
    write: false,
    format: 'iife',
    globalName: 'bench',
    target: 'es2022',
    // An empty tsconfig has no paths, so `banneret` is the built package.
    ...(fromSource
      ? { tsconfig: fileURLToPath(new URL('../../tsconfig.json', import.meta.url)) }
      : { tsconfigRaw: {} }),
    logOverride: { 'ignored-bare-import': 'silent' },
  });
  return outputFiles[0]?.text ?? '';
}

/** What the main thread has done so far. The times are milliseconds of processor time. */
export interface Usage {
  readonly main: number;
  readonly script: number;
  readonly restyles: number;
}

/** A page that holds one {@link Run}. */
export class Tab {
  readonly page: Page;
  readonly session: CDPSession;
  readonly #errors: Error[] = [];

  constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
    page.on('pageerror', (error) => this.#errors.push(error));
  }

  static async open(browser: Browser, script: string, scene: SceneName): Promise<Tab> {
    const page = await browser.newPage({ viewport: { width: WIDTH, height: HEIGHT } });
    // An isolated page has a clock that is precise to 5 µs.
    const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
    await page.route('**/*', (route) => route.fulfill({ headers, contentType: 'text/html', body: '<!doctype html>' }));
    await page.goto('http://localhost/');
    const tab = new Tab(page, await page.context().newCDPSession(page));
    await page.addScriptTag({ content: `${script}\nvar run = new bench.Run('${scene}');` });
    await tab.session.send('Performance.enable', { timeDomain: 'threadTicks' });
    return tab;
  }

  async call<K extends keyof Run>(name: K, ...args: Parameters<Run[K]>): Promise<Awaited<ReturnType<Run[K]>>> {
    const result = await this.page.evaluate(`run.${name}(...${JSON.stringify(args)})`);
    if (this.#errors[0]) throw this.#errors[0];
    return result as Awaited<ReturnType<Run[K]>>;
  }

  async usage(): Promise<Usage> {
    const { metrics } = await this.session.send('Performance.getMetrics');
    const read = (metric: string): number => metrics.find(({ name }) => name === metric)?.value ?? Number.NaN;
    return {
      main: 1000 * read('TaskDuration'),
      script: 1000 * read('ScriptDuration'),
      restyles: read('RecalcStyleCount'),
    };
  }
}
