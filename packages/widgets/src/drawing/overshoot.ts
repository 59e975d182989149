import { fringeAt } from '../geometry/snap';

/** Only a browser has this class, and only a browser's canvas may be drawn by a GPU. */
const MAY_USE_GPU = 'Path2D' in globalThis;

/**
 * How many device pixels a widget's painting may touch outside its box. On a GPU, Skia smooths a curve that is one pixel
 * wide into the pixel beyond, at any scale and even past a clip that fits the curve.
 */
export function overshootAt(scale: number): number {
  return MAY_USE_GPU ? 1 : fringeAt(scale);
}
