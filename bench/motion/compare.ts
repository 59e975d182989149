import type { Browser } from 'playwright-core';
import { openModule, type PageModule } from '../chromium';
import { figure, table, verdict } from '../report/markdown';
import { median, percentile } from '../statistics';

const TITLES = {
  banneret: 'Banneret on Canvas 2D',
  pixi: 'PixiJS 8, with sprites and bitmap text',
  raw: 'Kept pictures through `drawImage`, by hand',
};

/** Gives each contender's moving cards a round in turn. The first round only warms up. */
export async function compareCards(browser: Browser, count: number, rounds: number, frames: number): Promise<string> {
  const contenders: { name: string; title: string; page: PageModule; samples: number[] }[] = [];
  for (const [name, title] of Object.entries(TITLES)) {
    const page = await openModule(browser, new URL('./cards.ts', import.meta.url));
    await page.call('start', name, count);
    contenders.push({ name, title, page, samples: [] });
  }
  for (let round = 0; round <= rounds; round++) {
    for (const { page, samples } of contenders) {
      const taken = await page.call<number[]>('run', frames);
      if (round > 0) samples.push(...taken);
    }
  }
  for (const { page } of contenders) await page.close();
  const pixi = median(contenders.find(({ name }) => name === 'pixi')?.samples ?? []);
  return table(
    ['', 'Median (ms)', '99th percentile (ms)', 'Share of PixiJS', 'No more than PixiJS'],
    contenders.map(({ name, title, samples }) => [
      title,
      figure(median(samples)),
      figure(percentile(samples, 0.99)),
      figure(median(samples) / pixi),
      name === 'banneret' ? verdict(median(samples) <= pixi) : '',
    ]),
  );
}
