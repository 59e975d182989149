import { type CanvasBackend, setTransform } from '../drawing/canvas-backend';
import type { Target } from '../drawing/target';
import { type Matrix, multiply } from '../geometry/matrix';
import type { KeptPicture } from './kept-picture';

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-4;

/** The noise of arithmetic must not decide which way half a pixel is rounded. */
export const nearestPixel = (at: number): number => Math.round(at + 1e-3);

/** If `matrix` takes a picture's pixels to whole pixels, this puts it exactly on them, so that it is not smoothed, and says so. */
export function snapToPixels(matrix: Matrix): boolean {
  const { a, b, c, d } = matrix;
  const { round } = Math;
  if (a !== 1 || d !== 1 || b !== 0 || c !== 0) {
    if (!(isWhole(a) && isWhole(b) && isWhole(c) && isWhole(d)) || round(a) * round(d) === round(b) * round(c))
      return false;
    matrix.a = round(a);
    matrix.b = round(b);
    matrix.c = round(c);
    matrix.d = round(d);
  }
  matrix.e = nearestPixel(matrix.e);
  matrix.f = nearestPixel(matrix.f);
  return true;
}

/** Draws kept pictures. A run of them shares one `save`, so that an upright one costs a single call. */
class Compositor {
  readonly #backend: CanvasBackend;
  /** The map from the target's pixels to the canvas's, unless they are the same. */
  readonly #base: Matrix | undefined;
  readonly #baseAlpha: number;
  #opacity = 1;
  /** Whether the context counts in the canvas's own pixels. */
  #isReset = false;

  constructor({ backend, scale }: Target) {
    backend.endRun();
    const { context } = backend;
    const { a, b, c, d, e, f } = context.getTransform();
    const isPlain = Math.abs(a / scale - 1) + Math.abs(d / scale - 1) < 1e-6 && !b && !c && !e && !f;
    this.#backend = backend;
    this.#base = isPlain ? undefined : { a: a / scale, b: b / scale, c: c / scale, d: d / scale, e, f };
    this.#baseAlpha = context.globalAlpha;
  }

  /** `matrix` takes the picture's pixels to the target's, and may be changed. */
  draw({ image }: KeptPicture, matrix: Matrix, opacity: number): void {
    if (!image) return;
    const ctx = this.#backend.context;
    this.#backend.beginRun(this);
    if (opacity !== this.#opacity) ctx.globalAlpha = this.#baseAlpha * opacity;
    this.#opacity = opacity;
    const { a, b, c, d, e, f } = this.#onCanvas(matrix);
    const isUpright = a === 1 && d === 1 && !b && !c;
    if (!isUpright) setTransform(ctx, a, b, c, d, e, f);
    else if (!this.#isReset) setTransform(ctx, 1, 0, 0, 1, 0, 0);
    this.#isReset = isUpright;
    ctx.drawImage(image, isUpright ? e : 0, isUpright ? f : 0);
  }

  /** Pushes the state in which what would be painted on a picture, at `density` pixels to a unit, goes where that would be drawn. */
  enter(matrix: Matrix, density: number, opacity: number): void {
    const { a, b, c, d, e, f } = this.#onCanvas(matrix);
    this.#backend.push((ctx) => {
      setTransform(ctx, a * density, b * density, c * density, d * density, e, f);
      ctx.globalAlpha = this.#baseAlpha * opacity;
    });
  }

  #onCanvas(matrix: Matrix): Matrix {
    const result = this.#base ? multiply(this.#base, matrix) : matrix;
    snapToPixels(result);
    return result;
  }
}

export function compositorOf(target: Target): Compositor {
  const { run } = target.backend;
  return run instanceof Compositor ? run : new Compositor(target);
}
