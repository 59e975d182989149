// One library in a process of its own. It measures a round whenever it is asked to.
import { setTimeout } from 'node:timers/promises';
import * as napi from '@napi-rs/canvas';
import type { Contender } from './contender';
import { measureRound } from './measure';
import { type Arrangement, makeScene, type Scene } from './scene';

const makeCanvas = (width: number, height: number): HTMLCanvasElement =>
  napi.createCanvas(width, height) as unknown as HTMLCanvasElement;

async function load(name: string): Promise<Contender> {
  if (name !== 'leafer') return (await import(`./contenders/${name}.ts`)).create(makeCanvas);
  const library = await import('@leafer-ui/node');
  library.useCanvas('napi', napi);
  return (await import('./contenders/leafer')).create(library as never);
}

/** V8 keeps the hidden classes of dead objects, and the code that it compiled for them, through two collections. */
function collect(): void {
  for (let times = 0; times < 3; times++) globalThis.gc?.();
}

function heapUsed(): number {
  collect();
  const { heapUsed: objects, arrayBuffers } = process.memoryUsage();
  return objects + arrayBuffers;
}

const contender = await load(process.argv[2] ?? '');
// A process serves one scene. Were it made anew, the old one would leave the heap while the buttons are being weighed.
let scene: Scene | undefined;
process.on('message', async ([arrangement, count, weigh]: [Arrangement, number, boolean]): Promise<void> => {
  // The last round's compiler and collector threads run on for a moment, and hold on to its objects.
  await setTimeout(100);
  scene ??= makeScene(arrangement, count);
  collect();
  process.send?.(measureRound(contender, scene, weigh ? heapUsed : undefined));
});
process.on('disconnect', (): never => process.exit());
process.send?.('ready');
