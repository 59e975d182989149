import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import type { CanvasCalls } from '../gl-calls';
import { check, mean, median } from '../statistics';
import type { SceneName } from './page';
import { profile } from './profile';
import { checkAlike, checkMarks, decode, type Pixels } from './same-work';
import type { ContenderName } from './scene';
import { Tab } from './tab';

export interface Entry {
  readonly scene: SceneName;
  readonly contender: ContenderName;
}

export interface Plan {
  /** The page's script. */
  readonly script: string;
  readonly rounds: number;
  /** In each round. A round of twice as many warms up. */
  readonly frames: number;
  /** In how many new pages each first frame is timed. */
  readonly starts: number;
  /** A folder for each contender's screenshot. */
  readonly pictures?: string;
  readonly profile?: boolean;
}

/** One contender's frame. Times are milliseconds. */
export interface Result extends Entry, CanvasCalls {
  /** Until the calls are submitted: by the clock in the median frame, and in mean processor time. */
  readonly script: number;
  readonly scriptCpu: number;
  /** All of the main thread's processor time. */
  readonly main: number;
  /** From one frame to the next. With no GPU, it mostly measures the software that stands in for one. */
  readonly interval: number;
  /** The first frame's script by the clock, and the same with the building of the renderer and the scene. */
  readonly first: number;
  readonly start: number;
  /** The first frame's `main`. */
  readonly firstMain: number;
  readonly callsAtRest: number | undefined;
  /** How many widgets that stand still are painted. */
  readonly stillPaints: number | undefined;
}

interface Runner extends Entry {
  readonly who: string;
  readonly tab: Tab;
  readonly starts: { first: number; start: number; firstMain: number }[];
  readonly rounds: { script: number; scriptCpu: number; main: number; interval: number }[];
}

const COUNTED_FRAMES = 5;

/** Opens a page, builds the scene in it, and times its first frame. */
async function start(browser: Browser, entry: Entry, plan: Plan): Promise<[Tab, Runner['starts'][number]]> {
  const tab = await Tab.open(browser, plan.script, entry.scene);
  const build = await tab.call('build', entry.contender);
  const before = await tab.usage();
  const first = mean(await tab.call('play', 1));
  const firstMain = (await tab.usage()).main - before.main;
  // A screenshot waits for the frame to be drawn, which would otherwise take a core from the next contender's start.
  await tab.page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  return [tab, { first, start: build + first, firstMain }];
}

async function playRound({ tab, who, scene, contender }: Runner, frames: number): Promise<Runner['rounds'][number]> {
  const before = await tab.usage();
  const start = performance.now();
  const samples = await tab.call('play', frames);
  const interval = (performance.now() - start) / frames;
  const after = await tab.usage();
  await tab.call('finish');
  const restyles = after.restyles - before.restyles;
  // A CSS transition waits a frame or two for the compositor before it begins.
  if (contender.startsWith('html') && scene !== 'empty')
    check(restyles >= frames / 2, `${who} changed its styles in only ${restyles} of ${frames} frames`);
  return {
    interval,
    script: median(samples),
    scriptCpu: (after.script - before.script) / frames,
    main: (after.main - before.main) / frames,
  };
}

/** Checks what the last timed frame left on the screen. Each contender is also held to the first of its scene. */
async function checkPictures(runners: readonly Runner[], folder: string | undefined): Promise<void> {
  const shots: (Runner & { pixels: Pixels })[] = [];
  for (const runner of runners) {
    const png = await runner.tab.page.screenshot();
    if (folder) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${runner.scene}-${runner.contender}.png`), png);
    }
    shots.push({ ...runner, pixels: await decode(png) });
  }
  for (const { who, scene, tab, pixels } of shots) {
    const marks = await tab.call('marks');
    check(marks.length > 0, `${who} has nothing to be checked by`);
    checkMarks(who, pixels, marks);
    const first = shots.find((shot) => shot.scene === scene);
    if (first && first.who !== who) checkAlike(who, pixels, first.who, first.pixels);
  }
}

async function summarise({ scene, contender, who, tab, starts, rounds }: Runner): Promise<Result> {
  const paintsBefore = await tab.call('stillPaints');
  check(paintsBefore !== 0, `${who} never painted the widgets whose paints it counts`);
  const counts = await tab.call('count', COUNTED_FRAMES);
  const paints = await tab.call('stillPaints');
  check(
    contender.startsWith('html') || scene === 'empty' || counts.every(({ draws }) => draws > 0),
    `${who} had frames in which it drew nothing`,
  );
  const counted = (name: keyof CanvasCalls): number => mean(counts.map((count) => count[name]));
  return {
    scene,
    contender,
    script: median(rounds.map(({ script }) => script)),
    scriptCpu: median(rounds.map(({ scriptCpu }) => scriptCpu)),
    main: median(rounds.map(({ main }) => main)),
    interval: median(rounds.map(({ interval }) => interval)),
    first: median(starts.map(({ first }) => first)),
    start: median(starts.map(({ start }) => start)),
    firstMain: median(starts.map(({ firstMain }) => firstMain)),
    calls: counted('calls'),
    draws: counted('draws'),
    uploads: counted('uploads'),
    bytes: counted('bytes'),
    copies: counted('copies'),
    stillPaints: paints && (paints - (paintsBefore ?? 0)) / COUNTED_FRAMES,
    callsAtRest: await tab.call('callsAtRest'),
  };
}

/** Gives every entry a start or a round in turn, so that noise falls on all alike. Then checks that they did the same work. */
export async function compare(browser: Browser, entries: readonly Entry[], plan: Plan): Promise<Result[]> {
  const runners: Runner[] = [];
  try {
    const starts = entries.map((): Runner['starts'] => []);
    for (let left = plan.starts; left > 0; left--)
      for (const [at, entry] of entries.entries()) {
        const [tab, times] = await start(browser, entry, plan);
        const own = starts[at] ?? [];
        own.push(times);
        if (left > 1) await tab.page.close();
        else runners.push({ ...entry, who: `${entry.scene}/${entry.contender}`, tab, starts: own, rounds: [] });
      }
    for (const runner of runners) await playRound(runner, 2 * plan.frames);
    for (let round = 0; round < plan.rounds; round++)
      for (const runner of runners) runner.rounds.push(await playRound(runner, plan.frames));
    await checkPictures(runners, plan.pictures);
    for (const { who, tab } of plan.profile ? runners : [])
      console.log(`${who}\n\n${await profile(tab, 2 * plan.frames, () => tab.call('play', 2 * plan.frames))}\n`);
    const results: Result[] = [];
    for (const runner of runners) results.push(await summarise(runner));
    return results;
  } finally {
    for (const { tab } of runners) await tab.page.close();
  }
}
