/** An icon, a skin or a picture: anything that can draw itself at a given size. A plain function will do. */
export interface Drawable {
  /** Draws from the origin to `width` and `height`. `color` is that of the text beside it, for icons that follow it. */
  (ctx: CanvasRenderingContext2D, width: number, height: number, color: string): void;
  /** Set while it is waiting for an image. Whatever showed it is painted again when this settles. */
  loading?: PromiseLike<unknown> | undefined;
}
