import { Container, type PointData, Sprite } from 'pixi.js';
import type { Textures } from './figure';

/** Some sprites that fly apart, grow and fade. Speeds are in units a second. */
export interface Burst {
  readonly frame: string;
  readonly tint: number;
  readonly count?: number;
  readonly speed?: number;
  readonly rise?: number;
  readonly scale: readonly [from: number, to: number];
  readonly seconds: number;
}

export class Sparks extends Container {
  readonly #textures: Textures;
  readonly #steps = new Set<(seconds: number) => void>();

  constructor(textures: Textures) {
    super();
    this.#textures = textures;
  }

  burst({ frame, tint, count = 1, speed = 0, rise = 0, scale: [from, to], seconds: life }: Burst, at: PointData): void {
    for (let made = 0; made < count; made++) {
      const [angle, pace] = [Math.random() * 2 * Math.PI, speed * (0.3 + Math.random())];
      const sprite = new Sprite({
        texture: this.#textures[frame],
        anchor: 0.5,
        rotation: -0.6,
        tint,
        blendMode: 'add',
        ...at,
      });
      let age = 0;
      const step = (seconds: number): void => {
        age += seconds / life;
        sprite.x += Math.cos(angle) * pace * seconds * (1 - age);
        sprite.y += (Math.sin(angle) * pace * (1 - age) - rise) * seconds;
        sprite.scale = from + (to - from) * Math.sqrt(age);
        sprite.alpha = 1 - age ** 2;
        if (age < 1) return;
        this.#steps.delete(step);
        sprite.destroy();
      };
      this.addChild(sprite);
      this.#steps.add(step);
    }
  }

  update(seconds: number): void {
    for (const step of this.#steps) step(seconds);
  }
}
