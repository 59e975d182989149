import type { Surfaces } from '../drawing/target';
import type { PictureBudget } from '../node/scene';

/** More unused canvases than this are left to the garbage collector. */
const MAX_SPARE = 64;
/** A picture that has been drawn this often is likely to last. */
const USES_BEFORE_BITMAP = 16;

/** The pixels of a layer, while it has any. */
export class KeptPicture {
  surface: CanvasRenderingContext2D | null = null;
  /** The count of the damage's resets when it was painted, or -1 if what it shows has changed since. */
  paintedAt = -1;
  /** The frame that last showed it. */
  usedAt = 0;
  bytes = 0;
  /** A copy that is quicker to draw, if the platform has made one yet. */
  bitmap: ImageBitmap | null = null;
  /** How often it has been drawn since it was painted. */
  uses = 0;
  /** Grows each time that it is painted or released. */
  version = 0;
}

function dropBitmap(picture: KeptPicture): void {
  picture.bitmap?.close();
  picture.bitmap = null;
  picture.uses = 0;
  picture.version++;
}

/** A browser draws a bitmap about a third faster than a canvas, and the two share their pixels. */
function askForBitmap(picture: KeptPicture): void {
  const { surface, version } = picture;
  if (!surface || typeof createImageBitmap !== 'function') return;
  createImageBitmap(surface.canvas).then(
    (bitmap) => {
      if (picture.version === version) picture.bitmap = bitmap;
      else bitmap.close();
    },
    // The canvas does as well.
    () => {},
  );
}

/** Gives pictures their canvases, and keeps as many as the budget allows. */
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

  /** Gives `picture` a clear canvas of this many pixels. If the budget has no room, it lasts only until {@link endUse}. */
  prepare(picture: KeptPicture, width: number, height: number): CanvasRenderingContext2D {
    const old = picture.surface;
    dropBitmap(picture);
    picture.usedAt = Math.max(picture.usedAt, this.frame);
    if (old?.canvas.width === width && old.canvas.height === height) {
      old.clearRect(0, 0, width, height);
      return old;
    }
    this.release(picture);
    const bytes = 4 * width * height;
    if (this.#makeRoom(bytes)) {
      this.#kept.add(picture);
      this.#bytes += bytes;
      picture.bytes = bytes;
    }
    const spare = this.#spare.pop();
    if (spare) Object.assign(spare.canvas, { width, height });
    picture.surface = spare ?? this.#surfaces.createSurface(width, height);
    return picture.surface;
  }

  /** Says that `picture` has been drawn. */
  endUse(picture: KeptPicture): void {
    picture.usedAt = this.frame;
    if (picture.bytes === 0) this.release(picture);
    else if (++picture.uses === USES_BEFORE_BITMAP) askForBitmap(picture);
  }

  release(picture: KeptPicture): void {
    const { surface } = picture;
    dropBitmap(picture);
    this.#kept.delete(picture);
    this.#bytes -= picture.bytes;
    picture.bytes = 0;
    picture.surface = null;
    picture.paintedAt = -1;
    if (!surface) return;
    // A canvas holds its pixels until it is collected, unless it is made small.
    Object.assign(surface.canvas, { width: 1, height: 1 });
    if (this.#spare.length < MAX_SPARE) this.#spare.push(surface);
  }

  /** Drops pictures until the budget holds again, which the backdrop may have taken more of. */
  trim(): void {
    if (!this.#fits(0)) this.#drop(0, Infinity);
  }

  #fits(bytes: number): boolean {
    return this.#bytes + bytes <= Math.max(0, this.#budget.limit - this.#budget.backdrop);
  }

  #makeRoom(bytes: number): boolean {
    if (this.#fits(bytes)) return true;
    // Dropping a picture that is still in use would only have it painted again later in this frame.
    if (this.#fullAt !== this.frame) this.#drop(bytes, this.frame - 1);
    if (!this.#fits(bytes)) this.#fullAt = this.frame;
    return this.#fits(bytes);
  }

  #drop(bytes: number, usedBefore: number): void {
    const idle = [...this.#kept].filter(({ usedAt }) => usedAt < usedBefore).sort((a, b) => a.usedAt - b.usedAt);
    for (const picture of idle) if (!this.#fits(bytes)) this.release(picture);
  }
}
