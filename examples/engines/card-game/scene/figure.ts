import { Container, Graphics, Sprite, type SpriteOptions, type Texture } from 'pixi.js';
import type { FighterName } from '../rules/fight';

export type Textures = Readonly<Record<string, Texture>>;

/** Puts the parts of a figure together, with its feet at the origin, and returns what moves them as the seconds pass. */
type Rig = (part: (frame: string, options: SpriteOptions) => Sprite) => (time: number) => void;

const RIGS: Readonly<Record<FighterName, Rig>> = {
  hero: (part) => {
    const light = part('glow', { anchor: 0.5, x: 72, y: -126, tint: 0xffa64a, blendMode: 'add' });
    const body = part('hero', { anchor: { x: 0.5, y: 0.98 } });
    const lantern = part('lantern', { anchor: { x: 0.5, y: 0.05 }, x: 72 });
    return (time) => {
      body.scale.y = 1 + 0.012 * Math.sin(time * 2);
      lantern.y = -154 * body.scale.y;
      lantern.rotation = 0.1 * Math.sin(time * 1.7);
      light.scale = 4 + 0.15 * Math.sin(time * 9) * Math.sin(time * 2.3);
    };
  },
  mirecap: (part) => {
    const body = part('mirecap', { anchor: { x: 0.5, y: 0.98 } });
    return (time) => body.scale.set(1 + 0.025 * Math.sin(time * 3), 1 - 0.03 * Math.sin(time * 3));
  },
  queen: (part) => {
    const aura = part('glow', { anchor: 0.5, y: -120, scale: 5, alpha: 0.5, tint: 0x9a4bff, blendMode: 'add' });
    const wings = [-1, 1].map((side) => ({ side, wing: part('wing', { anchor: { x: 0.02, y: 0.46 } }) }));
    const body = part('queen', { anchor: { x: 0.5, y: 0.5 } });
    return (time) => {
      aura.y = body.y = -122 + 6 * Math.sin(time * 1.8);
      for (const { side, wing } of wings) {
        wing.y = body.y;
        wing.scale.set(side * (0.8 + 0.1 * Math.sin(time * 3.6)), 0.92);
      }
    };
  },
};

/** One fighter in the scene. Set `lunge` or `flinch` to 1, and it plays out. */
export class Figure extends Container {
  lunge = 0;
  flinch = 0;
  readonly #body = new Container();
  readonly #idle: (time: number) => void;
  readonly #facing: number;

  constructor(name: FighterName, textures: Textures) {
    super({ alpha: 0 });
    this.addChild(new Graphics().ellipse(0, -2, 52, 8).fill({ color: 0x03040c, alpha: 0.45 }), this.#body);
    this.#idle = RIGS[name]((frame, options) =>
      this.#body.addChild(new Sprite({ ...options, texture: textures[frame] })),
    );
    this.#facing = name === 'hero' ? 1 : -1;
  }

  update(time: number, seconds: number, present: boolean): void {
    this.lunge = Math.max(0, this.lunge - seconds * 2.6);
    this.flinch = Math.max(0, this.flinch - seconds * 2.4);
    this.alpha = Math.max(0, Math.min(1, this.alpha + seconds * (present ? 2 : -1.4)));
    const thrust = 70 * Math.sin(Math.PI * this.lunge ** 3);
    this.#body.x = this.#facing * (thrust - 20 * this.flinch ** 2 * Math.cos(this.flinch * 18));
    this.#body.tint = [1, 1 - 0.7 * this.flinch, 1 - 0.7 * this.flinch];
    this.#idle(time);
  }
}
