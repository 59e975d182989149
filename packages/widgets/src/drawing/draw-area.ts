import type { Rect } from '@banneret/dispatch';
import type { Brush } from './brush';
import type { ImageLike } from './drawable';

/** Stretches a part of an image over a box, and shows nothing of what lies around that part. */
export function drawArea(brush: Brush, image: ImageLike, area: Rect, to: Rect, pixelated: boolean | undefined): void {
  // Smoothing reads half a pixel around what it enlarges, and in an atlas that is other art.
  const within = (start: number, length: number, whole: number, room: number): [number, number] =>
    pixelated || length <= 0 || length >= whole || Math.round(room * brush.scale) <= length
      ? [start, length]
      : [start + 0.5, Math.max(length - 1, 1e-3)];
  const drawn = brush.onPixels(to.x, to.y, to.width, to.height);
  const [x, width] = within(area.x, area.width, image.width, drawn.width);
  const [y, height] = within(area.y, area.height, image.height, drawn.height);
  brush.image(image, to.x, to.y, to.width, to.height, { area: { x, y, width, height }, pixelated });
}
