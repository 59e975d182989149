import type { Rect } from '@banneret/dispatch';
import type { Brush } from '../drawing/brush';
import type { ImageLike } from '../drawing/drawable';
import type { Insets } from '../geometry/insets';
import { snap } from '../geometry/snap';

/** How a nine-slice is cut and drawn. */
export interface Slicing {
  /** The part of the image to draw, in its own pixels. */
  readonly area: Rect;
  /** How much of each side is the border, in the image's pixels. */
  readonly border: Insets;
  /** How large a pixel of the border is drawn. */
  readonly scale: number;
  readonly pixelated: boolean | undefined;
}

/** Where one row or column of slices starts in the image and how long it is, then the same in the box. */
type Band = readonly [from: number, length: number, to: number, room: number];

/** Fits an image to a box at the origin. Its corners keep their size, unless the box is too small, and the rest stretches. */
export function drawNineSlice(brush: Brush, image: ImageLike, width: number, height: number, slicing: Slicing): void {
  const { area, border, scale, pixelated } = slicing;
  const { left, top, right, bottom } = border;
  const zoom = Math.min(scale, width / (left + right), height / (top + bottom));
  const box = brush.snapOrigin(width, height);
  const bands = (start: number, length: number, near: number, far: number, room: number): Band[] => {
    const first = Math.min(room, snap(near * zoom, brush.scale));
    const second = Math.max(first, room - snap(far * zoom, brush.scale));
    return [
      [start, near, 0, first],
      [start + near, length - near - far, first, second - first],
      [start + length - far, far, second, room - second],
    ];
  };
  for (const [y, sliceHeight, toY, down] of bands(area.y, area.height, top, bottom, box.height)) {
    for (const [x, sliceWidth, toX, across] of bands(area.x, area.width, left, right, box.width))
      brush.image(image, toX, toY, across, down, {
        area: { x, y, width: sliceWidth, height: sliceHeight },
        pixelated,
      });
  }
}
