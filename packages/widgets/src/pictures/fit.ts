import type { Rect, Size } from '@banneret/dispatch';
import { checkChoice } from '@banneret/dispatch/internal';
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

/** Where a picture of `size` goes in a box at the origin. `density` is the device pixels for each unit. */
export function fittedBox(size: Size, width: number, height: number, fit: Fit, density: number): Rect {
  const contain = Math.min(width / size.width, height / size.height);
  const cover = Math.max(width / size.width, height / size.height);
  const integer = Math.floor(contain * density + 1e-4) / density || contain;
  const scale = { contain, cover, integer, fill: contain, none: 1, scaleDown: Math.min(1, contain) }[fit];
  const fills = (room: number, length: number): boolean => {
    const beyond = (length * scale - room) * density;
    return fit === 'fill' || (fit !== 'integer' && beyond > -0.5 && beyond < (fit === 'cover' ? 2 : 0.5));
  };
  // What fills its box takes the box's own edges, so that it meets its neighbour.
  const across = fills(width, size.width) ? width : snap(size.width * scale, density);
  const down = fills(height, size.height) ? height : snap(size.height * scale, density);
  return { x: snap((width - across) / 2, density), y: snap((height - down) / 2, density), width: across, height: down };
}
