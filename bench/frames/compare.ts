import type { Browser } from 'playwright-core';
import { openModule } from '../chromium';
import { figure, table, verdict } from '../report/markdown';
import { median, percentile } from '../statistics';
import { largestMap } from './largest-map';
import type { BackEnd } from './page';

export interface FramesOptions {
  readonly warmUp: number;
  readonly count: number;
  /** The names of the workloads to run. Default: all. */
  readonly only: readonly string[] | undefined;
  /** The folder of the strategy game's settings. */
  readonly config: string;
}

const ENTRY = new URL('./page.ts', import.meta.url);

/** Runs each workload on each back end, in a page of its own. A floor is written by hand, for Canvas 2D alone. */
export async function compareFrames(browser: Browser, { warmUp, count, only, config }: FramesOptions): Promise<string> {
  const cellsOf = async (name: string, backEnd: BackEnd, target?: number): Promise<string[]> => {
    const page = await openModule(browser, ENTRY);
    const game = name === 'map' ? [largestMap(config)] : [];
    const samples = await page.call<number[]>('run', name, backEnd, warmUp, count, ...game);
    await page.close();
    const worst = percentile(samples, 0.99);
    return [figure(median(samples)), figure(worst), target ? verdict(worst < target) : ''];
  };
  const rows: string[][] = [];
  const index = await openModule(browser, ENTRY);
  for (const [name, title] of await index.call<[string, string][]>('names')) {
    if (only && !only.includes(name)) continue;
    if (name.endsWith('Floor')) rows.push([title, ...(await cellsOf(name, 'canvas')), '', '', '']);
    else rows.push([title, ...(await cellsOf(name, 'canvas', 4)), ...(await cellsOf(name, 'webgl', 2))]);
  }
  const heading = [
    'Canvas 2D: median (ms)',
    '99th percentile',
    'Under 4',
    'WebGL: median (ms)',
    '99th percentile',
    'Under 2',
  ];
  return table(['', ...heading], rows);
}
