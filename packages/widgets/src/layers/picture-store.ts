import type { Surfaces } from '../drawing/services';
import type { PictureBudget } from '../node/scene';
import type { KeptPicture } from './kept-picture';

/** More unused canvases than this are left to the garbage collector. */
const MAX_SPARE = 64;
/** A picture of up to this many pixels is kept as a bitmap. A larger one keeps its canvas, so that a change needs no new memory. */
const MAX_BITMAP = 256 * 256;

/** Gives pictures their pixels, and keeps as many as the budget allows. */
export class PictureStore {
  /** Counts the frames. */
  frame = 0;
  readonly #surfaces: Surfaces;
  readonly #budget: PictureBudget;
  readonly #kept = new Set<KeptPicture>();
  readonly #spare: CanvasRenderingContext2D[] = [];
  /** The canvases that bitmaps are painted on: one for each picture that is open at once. */
  readonly #easels: CanvasRenderingContext2D[] = [];
  #makesBitmaps = typeof OffscreenCanvas === 'function';
  /** The language of the host's canvases, which picks among fonts. */
  #lang = '';
  #bytes = 0;
  /** The frame in which a search found nothing more to drop. */
  #fullAt = -1;

  constructor(surfaces: Surfaces, budget: PictureBudget) {
    this.#surfaces = surfaces;
    this.#budget = budget;
  }

  /**
   * Has `draw` paint `picture` on a clear canvas of this many pixels. If the budget has no room, it lasts only until {@link endUse}.
   * A small one becomes a bitmap where the platform has them, which a browser draws in half the time of a canvas.
   */
  paint(picture: KeptPicture, width: number, height: number, draw: (surface: CanvasRenderingContext2D) => void): void {
    const old = picture.surface;
    picture.usedAt = Math.max(picture.usedAt, this.frame);
    if (old?.canvas.width === width && old.canvas.height === height) {
      old.clearRect(0, 0, width, height);
      return draw(old);
    }
    this.release(picture);
    const bytes = 4 * width * height;
    if (this.#makeRoom(bytes)) {
      this.#kept.add(picture);
      this.#bytes += bytes;
      picture.bytes = bytes;
    }
    if (this.#makesBitmaps && !picture.isRead && width * height <= MAX_BITMAP) {
      picture.image = this.#bitmapOf(width, height, draw);
      if (picture.image) return;
    }
    const spare = picture.isRead ? undefined : this.#spare.pop();
    if (spare) Object.assign(spare.canvas, { width, height });
    picture.surface = spare ?? this.#surfaces.createSurface(width, height);
    picture.image = picture.surface.canvas;
    draw(picture.surface);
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
    picture.surface = picture.image = null;
    picture.paintedAt = -1;
    if (!surface) return (image as ImageBitmap | null)?.close();
    // A canvas holds its pixels until it is collected, unless it is made small.
    Object.assign(surface.canvas, { width: 1, height: 1 });
    if (!picture.isRead && this.#spare.length < MAX_SPARE) this.#spare.push(surface);
  }

  /** Drops pictures until the budget holds again, which the backdrop may have taken more of. */
  beginFrame(): void {
    this.frame++;
    if (this.#room < 0) this.#drop(0, Infinity);
  }

  #bitmapOf(width: number, height: number, draw: (surface: CanvasRenderingContext2D) => void): ImageBitmap | null {
    const easel = this.#easels.pop() ?? this.#createEasel();
    if (!easel) return null;
    const canvas = easel.canvas as unknown as OffscreenCanvas;
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    if (this.#lang) Object.assign(easel, { lang: this.#lang });
    draw(easel);
    try {
      const bitmap = canvas.transferToImageBitmap();
      this.#easels.push(easel);
      return bitmap;
    } catch {
      // A picture from another origin may be refused. Canvases do as well.
      this.#makesBitmaps = false;
      return null;
    }
  }

  #createEasel(): CanvasRenderingContext2D | undefined {
    // An offscreen context has all that painting uses.
    const easel = new OffscreenCanvas(1, 1).getContext('2d') as unknown as CanvasRenderingContext2D;
    this.#lang = this.#surfaces.createSurface(1, 1).canvas.lang;
    this.#makesBitmaps = !this.#lang || 'lang' in easel;
    return this.#makesBitmaps ? easel : undefined;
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
