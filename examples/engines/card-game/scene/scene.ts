import { type Application, Assets, Container, Sprite, type Spritesheet, type Texture } from 'pixi.js';
import { FIGURE_SIZES } from '../battlefield';
import type { Cue, Game } from '../interface/game';
import type { FighterName } from '../rules/fight';
import { Figure } from './figure';
import { type Burst, Sparks } from './sparks';

/** The backdrop's size in units, and how far down it the deck of the bridge is. */
const BACKDROP = { width: 1200, height: 900, ground: 572 };

const glints = (tint: number, count: number, rise = 0): Burst => ({
  frame: 'glint',
  tint,
  count,
  rise,
  speed: 330 - rise,
  scale: [1.2, 0.1],
  seconds: 0.7,
});
const ring = (tint: number): Burst => ({ frame: 'ring', tint, scale: [0.7, 1.7], seconds: 0.6 });
const flash = (tint: number): Burst => ({ frame: 'glow', tint, scale: [2, 6], seconds: 0.45 });
const BURSTS: Partial<Record<Cue['kind'], readonly Burst[]>> = {
  damage: [{ frame: 'slash', tint: 0xfff1d0, scale: [0.6, 1.6], seconds: 0.35 }, flash(0xff5a3c), glints(0xffd58a, 16)],
  burn: [glints(0xff8a2a, 16, 130)],
  scorched: [flash(0xff7a1a), glints(0xff8a2a, 22, 160)],
  dazzle: [flash(0xd9b8ff), glints(0xe6ccff, 10)],
  guard: [ring(0x6fc0ff)],
  blocked: [ring(0xbfe6ff), glints(0xbfe6ff, 8)],
  oil: [flash(0xffb238), glints(0xffd26b, 12, 120)],
  fall: [flash(0xffffff), { ...glints(0x9dffe6, 44, 60), seconds: 1.3 }],
};
const FIREFLY: Burst = { frame: 'glow', tint: 0xc8ff9a, speed: 24, rise: 8, scale: [0, 0.32], seconds: 5 };

/** Draws the bridge and the fighters with PixiJS. It reads the game, and changes nothing in it. */
export async function addScene(app: Application, game: Game): Promise<void> {
  const [night, { textures }] = await Promise.all([
    Assets.load<Texture>('art/backdrop.webp'),
    Assets.load<Spritesheet>('art/figures.json'),
  ]);
  const world = app.stage.addChild(new Container());
  const backdrop = world.addChild(
    new Sprite({ texture: night, anchor: { x: 0.5, y: BACKDROP.ground / BACKDROP.height } }),
  );
  const names: FighterName[] = ['queen', 'mirecap', 'hero'];
  const figures = new Map(names.map((name) => [name, world.addChild(new Figure(name, textures))]));
  const sparks = world.addChild(new Sparks(textures));
  let [time, quake] = [0, 0];

  game.listeners.add(({ kind, who }) => {
    const figure = who && figures.get(who);
    if (!figure || game.engine.reducedMotion) return;
    if (kind === 'attack') figure.lunge = 1;
    if (kind === 'damage' || kind === 'scorched') figure.flinch = 1;
    if (kind === 'damage' && who === 'hero') quake = 1;
    const chest = { x: figure.x, y: figure.y - FIGURE_SIZES[who].height * figure.scale.y * 0.5 };
    for (const burst of BURSTS[kind] ?? []) sparks.burst(burst, chest);
  });

  app.ticker.add(({ deltaMS }) => {
    const seconds = deltaMS / 1000;
    const { width, height } = game.engine.stage;
    const { ground, scale, x } = game.battlefield;
    if (!game.engine.reducedMotion) {
      time += seconds;
      if (Math.random() < seconds * 3)
        sparks.burst(FIREFLY, { x: Math.random() * width, y: ground * (0.4 + Math.random()) });
    }
    quake = Math.max(0, quake - seconds * 3);
    world.scale = app.screen.width / width;
    world.x = 7 * quake * Math.sin(quake * 30);

    const below = BACKDROP.height - BACKDROP.ground;
    const cover = 1.02 * Math.max(width / BACKDROP.width, ground / BACKDROP.ground, (height - ground) / below);
    backdrop.setSize(BACKDROP.width * cover, BACKDROP.height * cover);
    backdrop.position.set(width / 2, ground);
    const standing = game.fight && [game.fight.hero, ...game.fight.foes].filter((fighter) => fighter.health);
    for (const [name, figure] of figures) {
      figure.position.set(x[name], ground);
      figure.scale = scale;
      figure.update(time, seconds, standing ? standing.some((fighter) => fighter.name === name) : name === 'hero');
    }
    sparks.update(seconds);
  });
}
