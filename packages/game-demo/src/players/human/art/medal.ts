import type { Drawable } from 'banneret';
import type { Emblem } from './icons';
import { paintArt } from './pen';

const DISC = `
  #e3b94d E50 50 46 46
  $ E50 50 39 39
  #ffffff28! M15 46Q20 14 50 13Q80 14 85 46Q50 32 15 46Z`;

export function medal([icon, ground]: Emblem): Drawable {
  return (ctx: CanvasRenderingContext2D, width: number, height: number): void => {
    const size = Math.min(width, height);
    const [x, y] = [(width - size) / 2, (height - size) / 2];
    paintArt(ctx, DISC, x, y, size, ground);
    paintArt(ctx, icon, x + size * 0.24, y + size * 0.24, size * 0.52, '#fff8e6');
  };
}
