import { fork } from 'node:child_process';
import { once } from 'node:events';
import { median } from '../statistics';
import type { Figures } from './measure';
import type { Arrangement } from './scene';

/** One library in a process or a page of its own. */
export interface Runner {
  readonly name: string;
  /** With `weigh`, the round also measures the heap, if it can. */
  round(arrangement: Arrangement, count: number, weigh?: boolean): Promise<Figures>;
  close(): unknown;
}

/** The medians of one scene, by library. */
export type SceneResult = Record<string, Figures>;

export async function inNode(name: string): Promise<Runner> {
  const child = fork(new URL('./node-process.ts', import.meta.url), [name], {
    execArgv: [...process.execArgv, '--expose-gc', '--max-old-space-size=8192'],
  });
  const died = once(child, 'exit').then((): never => {
    throw new Error(`The process of ${name} has ended.`);
  });
  const reply = async (): Promise<Figures> => (await Promise.race([once(child, 'message'), died]))[0];
  await reply();
  return {
    name,
    round: (arrangement: Arrangement, count: number, weigh = false): Promise<Figures> => {
      child.send([arrangement, count, weigh]);
      return reply();
    },
    close: (): void => child.disconnect(),
  };
}

/** Gives every library a round in turn, so that noise falls on all alike. The first round only warms up. */
export async function compare(
  runners: readonly Runner[],
  arrangement: Arrangement,
  count: number,
  rounds: number,
): Promise<SceneResult> {
  const samples = runners.map((): Figures[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [at, runner] of runners.entries()) samples[at]?.push(await runner.round(arrangement, count));
  }
  // Weighing collects garbage in the middle of a round, so the heap has a round of its own, whose times are not used.
  const heaps: Figures['heap'][] = [];
  for (const runner of runners) heaps.push((await runner.round(arrangement, count, true)).heap);
  const summarise = ([first, ...warm]: Figures[]): Figures => {
    const rows = Object.keys(first ?? {}) as (keyof Figures)[];
    const medians = rows.map((row: keyof Figures): [string, number] => [
      row,
      median(warm.map((figures: Figures): number => figures[row] ?? Number.NaN)),
    ]);
    return { ...Object.fromEntries(medians), coldBuild: first?.build };
  };
  return Object.fromEntries(
    runners.map(({ name }: Runner, at: number): [string, Figures] => [
      name,
      { ...summarise(samples[at] ?? []), heap: heaps[at] },
    ]),
  );
}
