import type { Box } from '@banneret/dispatch/internal';
import type { Surfaces } from '../drawing/services';
import type { PictureBudget } from '../node/scene';
import { clearArea } from '../passes/paint/repair';
import type { KeptPicture } from './kept-picture';

/** More unused canvases than this are left to the garbage collector. */
const MAX_SPARE = 128;
/** A picture of up to this many pixels is small. A larger one keeps its canvas, so that a change needs no new memory. */
const MAX_SMALL = 128 * 128;

/** Gives pictures their pixels, and keeps as many as the budget allows. */
export class PictureStore {
  /** Counts the frames. */
  frame = 0;
  readonly #surfaces: Surfaces;
  readonly #budget: PictureBudget;
  readonly #kept = new Set<KeptPicture>();
  readonly #spare: CanvasRenderingContext2D[] = [];
  #bytes = 0;
  /** The frame in which a search found nothing more to drop. */
  #fullAt = -1;

  constructor(surfaces: Surfaces, budget: PictureBudget) {
    this.#surfaces = surfaces;
    this.#budget = budget;
  }

  /** Has `draw` paint `picture` on a clear canvas of this many pixels. If the budget has no room, it lasts only until {@link endUse}. */
  paint(picture: KeptPicture, width: number, height: number, draw: (surface: CanvasRenderingContext2D) => void): void {
    const { surface: old, image } = picture;
    // One that has changed is likely to change again, and a canvas can be patched.
    const hasChanged = picture.paintedAt < 0 && image?.width === width && image.height === height;
    picture.usedAt = Math.max(picture.usedAt, this.frame);
    picture.bitmap = null;
    const surface = old && hasSize(old, width, height) ? old : this.#replaceSurface(picture, width, height);
    surface.clearRect(0, 0, width, height);
    draw(surface);
    const isSmall = width * height <= MAX_SMALL && picture.bytes > 0;
    if (isSmall && !hasChanged && typeof createImageBitmap === 'function') this.#freeze(picture, surface);
  }

  /** Clears some pixels of a picture that has its canvas, and has `draw` paint them again. */
  patch(picture: KeptPicture, pixels: Box, draw: (surface: CanvasRenderingContext2D) => void): void {
    const { surface } = picture;
    if (!surface) return;
    picture.usedAt = this.frame;
    picture.bitmap = null;
    clearArea(surface, pixels);
    draw(surface);
  }

  /** Says that `picture` has been drawn. */
  endUse(picture: KeptPicture): void {
    picture.usedAt = this.frame;
    if (picture.bytes === 0) this.release(picture);
  }

  release(picture: KeptPicture): void {
    const { surface, image } = picture;
    this.#kept.delete(picture);
    this.#bytes -= picture.bytes;
    picture.bytes = 0;
    picture.surface = picture.image = picture.bitmap = null;
    picture.paintedAt = -1;
    if (!surface) return (image as ImageBitmap | null)?.close();
    // A canvas holds its pixels until it is collected, unless it is made small.
    Object.assign(surface.canvas, { width: 1, height: 1 });
    this.#putAside(picture, surface);
  }

  /** Drops pictures until the budget holds again, which the backdrop may have taken more of. */
  beginFrame(): void {
    this.frame++;
    if (this.#room < 0) this.#drop(0, Infinity);
  }

  #replaceSurface(picture: KeptPicture, width: number, height: number): CanvasRenderingContext2D {
    this.release(picture);
    const bytes = 4 * width * height;
    if (this.#makeRoom(bytes)) {
      this.#kept.add(picture);
      this.#bytes += bytes;
      picture.bytes = bytes;
    }
    const spare = picture.isRead ? undefined : this.#spare.pop();
    if (spare && !hasSize(spare, width, height)) Object.assign(spare.canvas, { width, height });
    picture.surface = spare ?? this.#surfaces.createSurface(width, height, picture.isRead);
    picture.image = picture.surface.canvas;
    return picture.surface;
  }

  /** Turns a picture into a bitmap of the same pixels, which a browser draws in half the time. Its canvas can then serve another. */
  #freeze(picture: KeptPicture, surface: CanvasRenderingContext2D): void {
    const promised = createImageBitmap(surface.canvas);
    picture.bitmap = promised;
    const swap = (bitmap: ImageBitmap): void => {
      if (picture.bitmap !== promised) return bitmap.close();
      picture.image = bitmap;
      picture.surface = null;
      this.#putAside(picture, surface);
    };
    // If the browser refuses, the canvas does as well.
    promised.then(swap, () => {});
  }

  #putAside({ isRead }: KeptPicture, surface: CanvasRenderingContext2D): void {
    if (!isRead && this.#spare.length < MAX_SPARE) this.#spare.push(surface);
  }

  get #room(): number {
    return Math.max(0, this.#budget.limit - this.#budget.backdrop) - this.#bytes;
  }

  #makeRoom(bytes: number): boolean {
    if (bytes <= this.#room) return true;
    // Dropping a picture that is still in use would only have it painted again later in this frame.
    if (this.#fullAt !== this.frame) this.#drop(bytes, this.frame - 1);
    if (bytes > this.#room) this.#fullAt = this.frame;
    return bytes <= this.#room;
  }

  #drop(bytes: number, usedBefore: number): void {
    const idle = [...this.#kept].filter(({ usedAt }) => usedAt < usedBefore).sort((a, b) => a.usedAt - b.usedAt);
    for (const picture of idle) if (bytes > this.#room) this.release(picture);
  }
}

function hasSize({ canvas }: CanvasRenderingContext2D, width: number, height: number): boolean {
  return canvas.width === width && canvas.height === height;
}
