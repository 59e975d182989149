import { BanneretError } from '@banneret/dispatch';
import type { Shadow } from '../css/values';
import { castBoxShadow, KEPT_SHADOW_PIXELS, type SlicedShadow } from './canvas-shadow';

const MOST_SHADOWS = 128;
/** The slot of the scratch canvas whose pixels are read. A browser keeps that one off the GPU. */
export const READ_SLOT = -1;

type Create = (width: number, height: number, isRead?: boolean) => CanvasRenderingContext2D;

/** The canvases that effects work on, and those that hold large shadows. */
export class Canvases {
  readonly #create: Create;
  readonly #report: (error: Error) => void;
  readonly #shadows = new Map<string, HTMLCanvasElement>();
  #shadowPixels = 0;
  readonly #scratch = new Map<number, CanvasRenderingContext2D>();

  constructor(create: Create, report: (error: Error) => void) {
    this.#create = create;
    this.#report = report;
  }

  /** A clear canvas, which is good until its `slot` is asked for again. */
  scratch(slot: number, width: number, height: number): CanvasRenderingContext2D {
    const ctx = this.#scratch.get(slot) ?? this.#create(width, height, slot === READ_SLOT);
    this.#scratch.set(slot, ctx);
    if (ctx.canvas.width === width && ctx.canvas.height === height) ctx.clearRect(0, 0, width, height);
    else Object.assign(ctx.canvas, { width, height });
    return ctx;
  }

  /** Lets `change` rewrite the pixels of a canvas, unless the browser withholds them. */
  changePixels(ctx: CanvasRenderingContext2D, change: (data: Uint8ClampedArray) => void): void {
    let pixels: ImageData;
    try {
      pixels = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
    } catch {
      // A canvas that has shown such an image can never be read again.
      this.#scratch.clear();
      const problem = 'A filter, a tint or a backdropBlur cannot read an image from another origin';
      return this.#report(new BanneretError('FOREIGN_IMAGE', `${problem}; load it with CORS.`));
    }
    change(pixels.data);
    ctx.putImageData(pixels, 0, 0);
  }

  /** The picture that the slices of a shadow are cut from. */
  shadow({ box, width, height }: SlicedShadow, shadow: Shadow, scale: number): HTMLCanvasElement {
    const key = JSON.stringify([box, shadow, scale]);
    const known = this.#shadows.get(key);
    if (known) return known;
    if (this.#shadowPixels + width * height > KEPT_SHADOW_PIXELS || this.#shadows.size >= MOST_SHADOWS) this.#forget();
    const ctx = this.#create(width, height);
    ctx.canvas.addEventListener?.('contextrestored', () => this.#forget());
    ctx.scale(scale, scale);
    castBoxShadow(ctx, box, shadow);
    this.#shadows.set(key, ctx.canvas);
    this.#shadowPixels += width * height;
    return ctx.canvas;
  }

  #forget(): void {
    // A canvas holds its pixels until it is collected, unless it is made small.
    for (const canvas of this.#shadows.values()) canvas.width = 1;
    this.#shadows.clear();
    this.#shadowPixels = 0;
  }
}
