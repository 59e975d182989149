// One library in a process of its own. It measures a round whenever it is asked to.
import * as napi from '@napi-rs/canvas';
import type { Contender } from './contender';
import { measureRound } from './measure';
import { type Arrangement, makeScene } from './scene';

const makeCanvas = (width: number, height: number): HTMLCanvasElement =>
  napi.createCanvas(width, height) as unknown as HTMLCanvasElement;

async function load(name: string): Promise<Contender> {
  if (name !== 'leafer') return (await import(`./contenders/${name}.ts`)).create(makeCanvas);
  const library = await import('@leafer-ui/node');
  library.useCanvas('napi', napi);
  return (await import('./contenders/leafer')).create(library as never);
}

function heapUsed(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed: objects, arrayBuffers } = process.memoryUsage();
  return objects + arrayBuffers;
}

const contender = await load(process.argv[2] ?? '');
process.on('message', ([arrangement, count]: [Arrangement, number]): void => {
  process.send?.(measureRound(contender, makeScene(arrangement, count), heapUsed));
});
process.on('disconnect', (): never => process.exit());
process.send?.('ready');
