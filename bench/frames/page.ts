import { Engine, WindowBase } from 'banneret';
import { BrowserHost } from 'banneret/browser';
import { WebGLHost } from 'banneret/webgl';
import type { GameState } from '../../packages/game-demo/src/rules/game-state';
import { check, timed } from '../statistics';
import { MAP_TITLE, scrollMap } from './map-workload';
import { motionWorkloads } from './motion-workloads';
import { bindLabels, stateWorkloads } from './state-workloads';
import { startWorkload, workloads as stillWorkloads, type Workload } from './workloads';

const workloads: Record<string, Workload> = { ...stillWorkloads, ...motionWorkloads, ...stateWorkloads };

export type BackEnd = 'canvas' | 'webgl';

export const names = (): [string, string][] => [
  ...Object.entries(workloads).map(([name, { title }]): [string, string] => [name, title]),
  ['map', MAP_TITLE],
];

/** Our own time in each of `count` animation frames: the change, input, layout and the back end's calls. */
export async function run(
  name: string,
  backEnd: BackEnd,
  warmUp: number,
  count: number,
  game?: GameState,
): Promise<number[]> {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 }),
  );
  canvas.style.cssText = 'display: block; width: 1920px; height: 1080px';
  const engine = new Engine({ host: backEnd === 'webgl' ? new WebGLHost({ canvas }) : new BrowserHost({ canvas }) });
  const workload = game ? scrollMap(game) : workloads[name];
  if (!workload) throw new Error(`There is no workload called ${name}.`);
  const step = startWorkload(engine, workload);
  const samples: number[] = [];
  let painted = 0;
  for (let frame = 0; frame < warmUp + count; frame++) {
    await new Promise(requestAnimationFrame);
    const ms = timed((): void => {
      step(frame);
      if (engine.frame(1000 / 60)) painted++;
    });
    samples.push(ms);
  }
  check(painted > 0.9 * samples.length, `only ${painted} of ${samples.length} frames of ${name} painted`);
  return samples.slice(warmUp);
}

/** What 1,000 bindings at rest add to a frame, and what calling their functions by hand does. The three take turns. */
export async function bindingsAtRest(count: number, animated: boolean): Promise<number[][]> {
  const start = (create: () => unknown, onUpdate?: () => void): Engine => {
    const host = new BrowserHost({ canvas: document.body.appendChild(document.createElement('canvas')) });
    const engine = new Engine({ host, onUpdate });
    engine.windows.pushWindow(new WindowBase().build(create));
    engine.frame(0);
    return engine;
  };
  const reads: (() => string)[] = [];
  const byHand = (): unknown => bindLabels().map((unit) => reads.push(() => unit.text));
  const engines = [
    start(() => {}),
    start(bindLabels),
    start(
      () => {},
      () =>
        check(
          reads.every((read) => read() !== ''),
          'a text is empty',
        ),
    ),
  ];
  new WindowBase().build(byHand);
  const samples = engines.map((): number[] => []);
  for (let round = 0; round < count; round++) {
    for (const [at, engine] of engines.entries()) {
      if (animated) await new Promise(requestAnimationFrame);
      // The clock is too coarse for one frame with warm caches.
      const frames = animated ? 1 : 20;
      const ms = timed(() => {
        for (let frame = 0; frame < frames; frame++) engine.updateFrame(1000 / 60);
      });
      samples[at]?.push(ms / frames);
    }
  }
  check(
    engines.every((engine) => !engine.frame(0)),
    'a frame at rest painted',
  );
  return samples;
}
