// 10,000 still buttons in Node, beside the other canvas libraries.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { figure, marked, publish, table } from '../markdown';
import type { Options } from '../options';
import { median } from '../statistics';
import type { Times } from './measure';

const ROUNDS = 5;
const LIBRARIES = { banneret: 'Banneret', konva: 'Konva', leafer: 'Leafer', babylon: 'Babylon GUI' };

/** Where there are several fair `measures`, the row shows the one with our least lead. */
const ROWS: readonly { title: string; measures: (keyof Times)[]; scale?: number; leastLead?: number }[] = [
  { title: 'Build (ms)', measures: ['build'], leastLead: 5 },
  { title: '… and first paint', measures: ['firstPaint'] },
  { title: 'Pointer move (µs)', measures: ['move'], scale: 1000, leastLead: 7 },
  { title: 'Click (µs)', measures: ['click'], scale: 1000, leastLead: 7 },
  { title: 'One change (ms)', measures: ['relabel', 'relabelDrawn'], leastLead: 2 },
  { title: 'Destroy (ms)', measures: ['destroy'], leastLead: 3 },
];
const MOST_HEAP = 700;

class Runner {
  readonly rounds: Times[] = [];
  heap = Number.NaN;
  readonly title: string;
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;

  constructor(name: string, title: string) {
    this.title = title;
    this.#child = fork(new URL('./process.ts', import.meta.url), [name], {
      execArgv: [...process.execArgv, '--expose-gc', '--max-old-space-size=4096'],
    });
    this.#ended = once(this.#child, 'exit');
  }

  /** Without a request, it waits until the process is ready. */
  async ask<T>(request?: 'time' | 'audit'): Promise<T> {
    if (request) this.#child.send(request);
    const reply = await Promise.race([once(this.#child, 'message'), this.#ended.then(() => undefined)]);
    if (!reply) throw new Error(`The process of ${this.title} has ended.`);
    return reply[0];
  }

  close(): void {
    this.#child.kill();
  }
}

/** Banneret comes first. */
function buttonsTable(runners: readonly Runner[]): string {
  const leadOf = ([ours = Number.NaN, ...peers]: number[]): number => Math.min(...peers) / ours;
  const rows = ROWS.map(({ title, measures, scale = 1, leastLead }) => {
    const values = measures
      .map((measure) => runners.map(({ rounds }) => scale * median(rounds.map((times) => times[measure]))))
      .reduce((a, b) => (leadOf(b) < leadOf(a) ? b : a));
    const lead = marked(`${figure(leadOf(values), 2)}×`, leadOf(values) < (leastLead ?? 1));
    return [title, ...values.map((value) => figure(value, 2)), leastLead ? `${lead} (${leastLead})` : lead];
  });
  const heaps = runners.map(({ heap }) => heap);
  const heapCells = heaps.map((heap, at) => marked(figure(heap), at === 0 && heap > MOST_HEAP));
  return table(
    ['', ...runners.map(({ title }) => title), 'Lead (target)'],
    [...rows, ['Heap each (bytes)', ...heapCells, `${figure(leadOf(heaps), 2)}× (${MOST_HEAP} bytes)`]],
  );
}

/** Gives every library a round in turn, so that noise falls on all alike. The first round only warms up. */
export async function buttons(options: Options): Promise<void> {
  const runners = Object.entries(LIBRARIES).map(([name, title]) => new Runner(name, title));
  try {
    await Promise.all(runners.map((runner) => runner.ask()));
    if (!options.quick) for (const runner of runners) await runner.ask('time');
    for (let round = 0; round < (options.rounds ?? (options.quick ? 1 : ROUNDS)); round++)
      for (const runner of runners) runner.rounds.push(await runner.ask('time'));
    for (const runner of runners) runner.heap = await runner.ask('audit');
    publish(options, 'buttons', buttonsTable(runners));
  } finally {
    for (const runner of runners) runner.close();
  }
}
