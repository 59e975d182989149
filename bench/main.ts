// npm run bench -- [part ...] [--sizes 1000,10000] [--arrangements groups] [--libraries banneret,raw] [--rounds 3] [--smoke] [--write]
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../test/test-support/chromium';
import { openModule } from './chromium';
import { compareFrames } from './frames/compare';
import type { MemoryResult } from './frames/memory';
import { compareCards } from './motion/compare';
import { drawChart } from './report/chart';
import { figure, fillIn, table, verdict } from './report/markdown';
import { growthRows, headlineTable, sceneTable } from './report/scene-tables';
import { compare, inChromium, inNode, type Runner, type SceneResult } from './scene/rounds';
import { ARRANGEMENTS, type Arrangement } from './scene/scene';
import { sizeTable } from './sizes';
import { median } from './statistics';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    sizes: { type: 'string' },
    arrangements: { type: 'string' },
    libraries: { type: 'string' },
    workloads: { type: 'string' },
    rounds: { type: 'string' },
    smoke: { type: 'boolean' },
    write: { type: 'boolean' },
  },
});
const sizes = flags.sizes?.split(',').map(Number) ?? (flags.smoke ? [100] : [100, 1000, 10_000, 100_000]);
const arrangements = ARRANGEMENTS.filter((name: Arrangement): boolean => flags.arrangements?.includes(name) ?? true);
/** The scenes that the targets are set for get more rounds. */
const roundsAt = (count: number): number => Number(flags.rounds ?? (flags.smoke ? 1 : count === 10_000 ? 7 : 3));
const chosen = (names: string[]): string[] =>
  names.filter((name: string): boolean => flags.libraries?.includes(name) ?? true);
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const CONFIG = here('../packages/game-demo/config');
const NAMES: Record<Arrangement, string> = {
  groups: 'In groups of 100',
  flat: 'Flat under one parent',
  heap: 'Heaped at random',
};

function publish(page: string, place: string, text: string): void {
  console.log(`${text}\n`);
  if (flags.write) fillIn(new URL(`../docs/${page}.md`, import.meta.url), place, text);
}

async function withRunners<T>(starting: Promise<Runner>[], use: (runners: Runner[]) => Promise<T>): Promise<T> {
  const runners = await Promise.all(starting);
  try {
    return await use(runners);
  } finally {
    for (const runner of runners) await runner.close();
  }
}

async function withChromium(use: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await launchChromium();
  try {
    await use(browser);
  } finally {
    await browser.close();
  }
}

async function scenes(): Promise<void> {
  const results = new Map<string, SceneResult>();
  const [main, rest]: [string[], string[]] = [[], []];
  for (const arrangement of arrangements) {
    for (const count of sizes) {
      console.error(`${NAMES[arrangement]}, ${count} buttons…`);
      const names = chosen(count > 10_000 ? ['raw', 'banneret'] : ['raw', 'banneret', 'konva', 'leafer', 'babylon']);
      const result = await withRunners(
        names.map(inNode),
        (runners: Runner[]): Promise<SceneResult> => compare(runners, arrangement, count, roundsAt(count)),
      );
      results.set(`${arrangement} ${count}`, result);
      const judged = count === 10_000 ? { overlapping: arrangement === 'heap' } : undefined;
      (judged ? main : rest).push(
        `### ${NAMES[arrangement]}, ${count.toLocaleString('en')} buttons\n\n${sceneTable(result, judged)}`,
      );
    }
  }
  const growth = arrangements.flatMap((name: Arrangement): string[][] =>
    growthRows(name, (count: number): SceneResult | undefined => results.get(`${name} ${count}`)),
  );
  publish(
    'performance',
    'machine',
    `Node ${process.version} on ${cpus().length} cores of ${cpus()[0]?.model}; the median of ${roundsAt(10_000)} rounds at 10,000 buttons in Node, and of ${roundsAt(0)} elsewhere.`,
  );
  publish('performance', 'scenes', main.join('\n\n'));
  publish(
    'performance',
    'growth',
    table(['Arrangement', '', 'Fewer buttons', 'At 100,000', 'Growth', 'At most 2×', 'Growth of raw'], growth),
  );
  publish('performance-sizes', 'scenes', rest.join('\n\n'));
  const charted = results.get('groups 10000');
  if (!flags.write || !charted) return;
  await drawChart(charted, here('../docs/images/benchmark.png'));
  fillIn(new URL('../README.md', import.meta.url), 'headline', headlineTable(charted));
}

async function chromium(browser: Browser): Promise<void> {
  const count = flags.smoke ? 100 : 10_000;
  const starting = chosen(['raw', 'banneret', 'konva', 'leafer', 'babylon', 'pixi']).map(
    (name: string): Promise<Runner> => inChromium(browser, name),
  );
  const result = await withRunners(
    starting,
    (runners: Runner[]): Promise<SceneResult> => compare(runners, 'groups', count, roundsAt(0)),
  );
  publish(
    'performance',
    'chromium',
    `Chromium ${browser.version()}, ${count.toLocaleString('en')} buttons in groups of 100.\n\n${sceneTable(result)}`,
  );
}

async function frames(browser: Browser): Promise<void> {
  const [warmUp, count] = flags.smoke ? [0, 12] : [60, 300];
  const only = flags.workloads?.split(',');
  publish('performance', 'frames', await compareFrames(browser, { warmUp, count, only, config: CONFIG }));
}

async function bindings(browser: Browser): Promise<void> {
  const page = await openModule(browser, new URL('./frames/page.ts', import.meta.url));
  const rows: string[][] = [];
  for (const [title, animated] of [
    ['Frames back to back', false],
    ['Animation frames, between which the caches go cold', true],
  ] as const) {
    const samples = await page.call<number[][]>('bindingsAtRest', flags.smoke ? 2 : 300, animated);
    const [idle = 0, bound = 0, byHand = 0] = samples.map(median);
    rows.push([title, figure(bound - idle), figure(byHand - idle), verdict(bound - idle < 0.05)]);
  }
  publish(
    'performance',
    'bindings',
    table(['', '1,000 bindings at rest add (ms)', 'Their functions alone, by hand', 'Under 0.05 ms'], rows),
  );
}

async function cards(browser: Browser): Promise<void> {
  const [count, frames] = flags.smoke ? [50, 4] : [1000, 40];
  publish('performance', 'cards', await compareCards(browser, count, roundsAt(10_000), frames));
}

function memory(): void {
  const args = [
    ...process.execArgv,
    '--expose-gc',
    '--min-semi-space-size=64',
    here('frames/memory.ts'),
    flags.smoke ? '20' : '10000',
  ];
  const { idleCalls, idleBytes, cycles, grownBytes }: MemoryResult = JSON.parse(
    execFileSync(process.execPath, args, { encoding: 'utf8' }),
  );
  const rows = [
    ['Canvas calls in idle frames, with the pointer on a button', String(idleCalls)],
    ['Bytes allocated by an idle frame', figure(idleBytes)],
    [
      `Bytes that the heap grew while a dialog opened and closed ${cycles.toLocaleString('en')} times`,
      figure(grownBytes[0]),
    ],
    ['… and in as many more', figure(grownBytes[1])],
  ];
  publish('performance', 'memory', table(['', 'Measured'], rows));
}

function server(): void {
  const args = [
    ...process.execArgv,
    '--expose-gc',
    here('server/main.ts'),
    CONFIG,
    ...(flags.smoke ? ['--smoke'] : []),
  ];
  publish('performance', 'server', execFileSync(process.execPath, args, { encoding: 'utf8' }).trim());
}

const PARTS: Record<string, () => unknown> = {
  scenes,
  chromium: (): Promise<void> => withChromium(chromium),
  cards: () => withChromium(cards),
  frames: (): Promise<void> => withChromium(frames),
  bindings: () => withChromium(bindings),
  memory,
  size: (): void => publish('performance', 'size', sizeTable()),
  server,
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part called ${name}; the parts are ${Object.keys(PARTS).join(', ')}.`);
  await part();
}
