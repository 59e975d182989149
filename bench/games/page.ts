// One contender in a page of its own. `tab.ts` calls it.
import { type CanvasCalls, countCanvasCalls } from '../gl-calls';
import { timed } from '../statistics';
import { type ContenderName, GROUND, type Mark, type Player, type Scene } from './scene';
import { cards } from './scenes/cards';
import { empty } from './scenes/empty';
import { inventory } from './scenes/inventory';
import { plates } from './scenes/plates';
import { table } from './scenes/table';
import { transitions } from './scenes/transitions';
import { tree } from './scenes/tree';

const SCENES = {
  plates: () => plates(500, 500),
  lone: () => plates(1, 1),
  hud: () => plates(500, 500, true),
  few: () => plates(200, 200),
  crowd: () => plates(10_000, 200),
  cards,
  empty,
  inventory,
  transitions,
  table,
  tree,
} satisfies Record<string, () => Scene>;

export type SceneName = keyof typeof SCENES;

/** Calls `action` in each of `count` animation frames, and resolves when the browser has finished the last. */
function inFrames(count: number, action: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const next = (left: number): void => {
      if (left === 0) return void setTimeout(resolve);
      requestAnimationFrame(() => {
        try {
          action();
          next(left - 1);
        } catch (error) {
          reject(error);
        }
      });
    };
    next(count);
  });
}

export class Run {
  readonly #scene: Scene;
  #player: Player = { step() {} };
  #frame = 0;

  constructor(scene: SceneName) {
    this.#scene = SCENES[scene]();
    document.body.style.cssText = `margin: 0; overflow: hidden; background: ${GROUND}`;
  }

  /** Builds the scene, with its renderer, and returns the milliseconds that this took. */
  async build(name: ContenderName): Promise<number> {
    const create = this.#scene.contenders[name];
    if (!create) throw new Error(`This scene has no contender called ${name}.`);
    const start = performance.now();
    this.#player = await create();
    return performance.now() - start;
  }

  /** The milliseconds of each of so many frames, until its calls are submitted. */
  async play(count: number): Promise<number[]> {
    const samples: number[] = [];
    await inFrames(count, () => samples.push(timed(() => this.#player.step(this.#frame++))));
    return samples;
  }

  /** What each of so many frames asks of canvases. */
  async count(count: number): Promise<CanvasCalls[]> {
    const counts: CanvasCalls[] = [];
    await inFrames(count, () => counts.push(countCanvasCalls(() => this.#player.step(this.#frame++))));
    return counts;
  }

  /** Ends the scene's transitions, which would otherwise run on during another contender's round. */
  async finish(): Promise<void> {
    if (this.#scene.eases) await this.#settle();
  }

  /** How many calls ten frames make once everything has come to rest. */
  async callsAtRest(): Promise<number | undefined> {
    const { idle } = this.#player;
    if (!idle) return undefined;
    await this.#settle();
    return countCanvasCalls(() => {
      for (let at = 0; at < 10; at++) idle(1000 / 60);
    }).calls;
  }

  stillPaints(): number | undefined {
    return this.#player.stillPaints?.();
  }

  marks(): Mark[] {
    return this.#scene.marks(this.#frame - 1);
  }

  #settle(): Promise<void> {
    return inFrames(1, () => {
      for (const animation of document.getAnimations()) animation.finish();
      for (let at = 0; at < 2; at++) this.#player.idle?.(5000);
    });
  }
}
