import type { Drawable } from 'banneret';
import type { Content } from '../../../rules/content';
import type { Town } from '../../../rules/game-state';
import { entry } from '../../../rules/lookup';
import { RIDER, tintOf } from './heraldry';
import { noise, paintArt, pick } from './pen';
import { GRASS, GROUNDS, type Ground } from './scenery';
import { buildingArt, townArt } from './structures';

type Sky = readonly [high: string, low: string];
const DAY: Sky = ['#6fa8d8', '#f3e6c0'];
const SKIES: Record<string, Sky> = { ember: ['#4a2c40', '#f0985a'], fen: ['#5f8f98', '#dde6b8'] };
export const DAWN: Sky = ['#35508a', '#ffcf8a'];
export const DUSK: Sky = ['#1c1a2c', '#8a4a4a'];
const CLOUD = '#ffffff70! M6 60Q8 48 24 50Q30 34 48 40Q64 32 72 48Q92 46 94 60Z';

/** Sky, a far range and two hills, with the horizon a little below the middle. */
function paintLand(ctx: CanvasRenderingContext2D, width: number, height: number, sky: Sky, ground: Ground): void {
  const air = ctx.createLinearGradient(0, 0, 0, height * 0.62);
  air.addColorStop(0, sky[0]);
  air.addColorStop(1, sky[1]);
  ctx.fillStyle = air;
  ctx.fillRect(0, 0, width, height);
  const along = (step: number, draw: (x: number, roll: (salt: number) => number) => void): void => {
    for (let at = -1; at * step < width; at++) draw(at * step, (salt) => noise(at, 7, salt));
  };
  along(height * 0.7, (x, roll) =>
    paintArt(ctx, CLOUD, x, height * (roll(1) * 0.25 - 0.14), height * (0.3 + roll(2) * 0.2)),
  );
  const ridge = (level: number, swell: number, colour: string, step: number): void => {
    ctx.beginPath();
    ctx.moveTo(-step, height);
    along(step, (x, roll) => ctx.lineTo(x + step * roll(level * 100), height * (level - swell * roll(level * 50))));
    ctx.lineTo(width + step, height * level);
    ctx.lineTo(width + step, height);
    ctx.fillStyle = colour;
    ctx.fill();
  };
  ridge(0.56, 0.26, `${sky[0]}70`, height * 0.2);
  ridge(0.62, 0.18, `${sky[0]}a0`, height * 0.26);
  ridge(0.66, 0.05, ground.patches[1] ?? ground.colour, height * 0.4);
  along(height * 0.09, (x, roll) => {
    const tree = pick(ground.trees, roll(3));
    const size = height * (0.13 + roll(4) * 0.07);
    if (tree && roll(5) < 0.6) paintArt(ctx, tree, x, height * (0.69 + roll(6) * 0.03) - size, size);
  });
  ridge(0.77, 0.05, ground.colour, height * 0.5);
  along(height * 0.12, (x, roll) => {
    paintArt(ctx, pick(ground.litter, roll(7)) ?? CLOUD, x, height * (0.78 + roll(8) * 0.16), height * 0.07);
  });
}

/** A town with all that stands in it. Later buildings stand farther from the middle. */
export function townscape(content: Content, town: Town): Drawable {
  return (ctx: CanvasRenderingContext2D, width: number, height: number): void => {
    const ground = GROUNDS[entry(content.factions, town.faction).terrain] ?? GRASS;
    paintLand(ctx, width, height, SKIES[town.faction] ?? DAY, ground);
    const tint = tintOf(town.owner);
    paintArt(ctx, townArt(town.faction), width / 2 - height * 0.47, height * 0.04, height * 0.94, tint);
    const pairs = Math.ceil(town.buildings.length / 2);
    const step = Math.min(height * 0.56, (width / 2 - height * 0.98) / Math.max(1, pairs - 1));
    const plots = town.buildings.map((id, at) => ({ id, side: at % 2 ? 1 : -1, rank: at >> 1 }));
    for (const { id, side, rank } of plots.sort((a, b) => (b.rank % 2) - (a.rank % 2))) {
      const size = height * (rank % 2 ? 0.46 : 0.52);
      const x = width / 2 + side * (height * 0.72 + rank * step) - size / 2;
      paintArt(
        ctx,
        buildingArt(entry(content.buildings, id), town.faction),
        x,
        height * (rank % 2 ? 0.85 : 0.98) - size,
        size,
        tint,
      );
    }
  };
}

/** A rider on the way to a town, under the given sky. */
export function journey(tint: string, sky: Sky, faction = 'vale'): Drawable {
  return (ctx: CanvasRenderingContext2D, width: number, height: number): void => {
    paintLand(ctx, width, height, sky, GRASS);
    const size = Math.min(height * 0.5, width * 0.28);
    paintArt(ctx, townArt(faction), width * 0.84 - size / 2, height * 0.85 - size, size, tint);
    paintArt(ctx, RIDER, width * 0.15 - size * 0.45, height * 0.97 - size * 0.9, size * 0.9, tint);
    if (sky !== DUSK) return;
    ctx.fillStyle = '#14122080';
    ctx.fillRect(0, 0, width, height);
  };
}
