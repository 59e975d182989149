import type { Rect } from '@banneret/dispatch';
import type { Brush } from './brush';
import type { ImageLike } from './drawable';

/** Stretches a part of an image over a box, and shows nothing of what lies around that part. */
export function drawArea(brush: Brush, image: ImageLike, area: Rect, to: Rect, pixelated: boolean | undefined): void {
  // Smoothing reads half a pixel around what it enlarges, and in an atlas that is other art.
  const insetOf = (length: number, whole: number, room: number): number =>
    pixelated || length <= 0 || length >= whole || Math.round(room * brush.scale) <= length ? 0 : 0.5;
  const drawn = brush.onPixels(to.x, to.y, to.width, to.height);
  const across = insetOf(area.width, image.width, drawn.width);
  const down = insetOf(area.height, image.height, drawn.height);
  const x = area.x + across;
  const y = area.y + down;
  const width = across ? Math.max(area.width - 1, 1e-3) : area.width;
  const height = down ? Math.max(area.height - 1, 1e-3) : area.height;
  brush.image(image, to.x, to.y, to.width, to.height, { area: { x, y, width, height }, pixelated });
}
