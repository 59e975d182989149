import { checkOptional } from '@banneret/dispatch/internal';
import type { Insets } from '../geometry/insets';
import type { Brush } from './brush';

/** What a canvas can draw: an image, a bitmap or another canvas, from a browser or from `@napi-rs/canvas`. */
export interface ImageLike {
  /** In pixels. */
  readonly width: number;
  /** In pixels. */
  readonly height: number;
}

/** An icon, a skin or a picture: anything that can draw itself at a given size. A plain function will do. */
export interface Drawable {
  /** Draws from the origin to `width` and `height`. `color` is that of the text beside it, for icons that follow it. */
  (ctx: CanvasRenderingContext2D, width: number, height: number, color: string): void;
  /** Set while it is waiting for an image. Whatever showed it is painted again when this settles. */
  loading?: PromiseLike<unknown> | undefined;
  /** As the skin of a button, a field or a panel, the room that it keeps between its edges and the content, in units. */
  padding?: Insets | undefined;
  /** Draws the same through a brush, which then needs no 2D context. `brushDrawable` makes both from this. */
  paintWith?(brush: Brush, width: number, height: number, color: string): void;
  /**
   * Whether its `paintWith` draws nothing outside its box, and so needs no clip.
   * @internal
   */
  readonly staysInBox?: boolean;
}

/** Refuses, in the name of `owner`, an icon or a skin that is given and cannot draw, such as the URL of an image. */
export function checkDrawable(owner: unknown, what: string, drawable: Drawable | undefined): Drawable | undefined {
  return checkOptional(owner, what, drawable, 'function', 'a function, such as imageDrawable(url)');
}
