// One library in a page of its own.
import type { Contender } from './contender';
import { type Figures, measureRound } from './measure';
import { type Arrangement, makeScene } from './scene';

const makeCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height });

const CONTENDERS: Record<string, () => Promise<Contender>> = {
  raw: async (): Promise<Contender> => (await import('./contenders/raw')).create(makeCanvas),
  banneret: async (): Promise<Contender> => (await import('./contenders/banneret')).create(makeCanvas),
  konva: async (): Promise<Contender> => (await import('./contenders/konva')).create(makeCanvas),
  babylon: async (): Promise<Contender> => (await import('./contenders/babylon')).create(makeCanvas),
  pixi: async (): Promise<Contender> => (await import('./contenders/pixi')).create(makeCanvas),
  leafer: async (): Promise<Contender> =>
    (await import('./contenders/leafer')).create(await import('leafer-ui'), document.body),
};

let contender: Contender | undefined;

export async function round(name: string, arrangement: Arrangement, count: number): Promise<Figures> {
  contender ??= await CONTENDERS[name]?.();
  if (!contender) throw new Error(`There is no contender called ${name}.`);
  return measureRound(contender, makeScene(arrangement, count));
}
