import type { Size } from '@banneret/dispatch';
import type { Drawable } from '../drawing/drawable';
import type { ImageStyle } from './fit';
import type { ImageLoad } from './image-source';

/** What a `Picture` needs to treat a frame of an atlas as it does an image. */
export interface SizedArt {
  /** In units. */
  readonly size: Size;
  readonly load: ImageLoad;
  /** The same frame, with what `style` sets. */
  styled(style: ImageStyle): Drawable;
}

let known: WeakMap<Drawable, SizedArt> | undefined;

/** The drawables that have a size of their own. */
export function sizedArt(): WeakMap<Drawable, SizedArt> {
  known ??= new WeakMap();
  return known;
}
