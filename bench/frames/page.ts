import { Engine } from 'banneret';
import { BrowserHost } from 'banneret/browser';
import type { GameState } from '../../packages/game-demo/src/rules/game-state';
import { check, timed } from '../statistics';
import { MAP_TITLE, scrollMap } from './map-workload';
import { motionWorkloads } from './motion-workloads';
import { startWorkload, workloads as stillWorkloads, type Workload } from './workloads';

const workloads: Record<string, Workload> = { ...stillWorkloads, ...motionWorkloads };

export const names = (): [string, string][] => [
  ...Object.entries(workloads).map(([name, { title }]): [string, string] => [name, title]),
  ['map', MAP_TITLE],
];

/** Our own time in each of `count` animation frames: the change, input, layout and the canvas calls. */
export async function run(name: string, warmUp: number, count: number, game?: GameState): Promise<number[]> {
  const canvas = document.body.appendChild(
    Object.assign(document.createElement('canvas'), { width: 1920, height: 1080 }),
  );
  canvas.style.cssText = 'display: block; width: 1920px; height: 1080px';
  const engine = new Engine({ host: new BrowserHost({ canvas }) });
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
