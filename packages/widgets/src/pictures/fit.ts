import type { Rect, Size } from '@banneret/dispatch';
import { checkChoice } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import { drawArea } from '../drawing/draw-area';
import type { ImageLike } from '../drawing/drawable';
import { snap } from '../geometry/snap';

/**
 * How an image is sized to its box, in whose middle it goes.
 *
 * - `'contain'`: as large as fits, in proportion.
 * - `'cover'`: fills the box in proportion, and is cut at its edges.
 * - `'fill'`: stretched to the box.
 * - `'none'`: at its own size.
 * - `'scaleDown'`: at its own size, or as `'contain'` if that is smaller.
 * - `'integer'`: as `'contain'`, rounded down so that each of its pixels covers a whole number of the screen's.
 */
export type Fit = 'contain' | 'cover' | 'fill' | 'none' | 'scaleDown' | 'integer';

/** How an image is drawn. */
export interface ImageStyle {
  /** Default `'contain'`. */
  readonly fit?: Fit;
  /** Whether it is scaled without smoothing, as pixel art should be. Default: only if `fit` is `'integer'`. */
  readonly pixelated?: boolean;
}

/** A checked copy of the style among some options. */
export function checkImageStyle(owner: unknown, { fit = 'contain', pixelated }: ImageStyle): Required<ImageStyle> {
  checkChoice(owner, 'fit', fit, ['contain', 'cover', 'fill', 'none', 'scaleDown', 'integer']);
  return { fit, pixelated: pixelated ?? fit === 'integer' };
}

function scaleFor(fit: Fit, across: number, down: number, density: number): number {
  const contained = Math.min(across, down);
  switch (fit) {
    case 'cover':
      return Math.max(across, down);
    case 'none':
      return 1;
    case 'scaleDown':
      return Math.min(1, contained);
    case 'integer':
      return Math.floor(contained * density + 1e-4) / density || contained;
    case 'contain':
    case 'fill':
      return contained;
  }
}

/** Where a picture of `size` goes in a box at the origin. `density` is the device pixels for each unit. */
export function fittedBox(size: Size, width: number, height: number, fit: Fit, density: number): Rect {
  const scale = scaleFor(fit, width / size.width, height / size.height, density);
  const along = (room: number, length: number): [number, number] => {
    const drawn = length * scale;
    const beyond = (drawn - room) * density;
    // What fills its box takes the box's own edges, so that it meets its neighbour.
    if (fit === 'fill' || (fit !== 'integer' && beyond > -0.5 && beyond < (fit === 'cover' ? 2 : 0.5)))
      return [0, room];
    return [snap((room - snap(drawn, density)) / 2, density), snap(drawn, density)];
  };
  const [[x, across], [y, down]] = [along(width, size.width), along(height, size.height)];
  return { x, y, width: across, height: down };
}

/** Draws an `area` of `image` into a box at the origin, with its edges on whole device pixels. */
export function drawFitted(
  brush: Brush,
  image: ImageLike | undefined,
  area: Rect,
  width: number,
  height: number,
  { fit, pixelated }: Required<ImageStyle>,
): void {
  if (!image || area.width <= 0 || area.height <= 0) return;
  const box = fittedBox(area, width, height, fit, brush.scale);
  drawArea(brush, image, area, box, pixelated);
}
