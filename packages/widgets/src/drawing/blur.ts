import type { Rect } from '@banneret/dispatch';
import { type Canvases, READ_SLOT } from './canvases';

/** A picture is halved for as long as its blur is this many pixels wide, so a wide blur costs less than a narrow one. */
const HALVE_FROM = 2.4;
/** Halving a picture and stretching it again blurs it by this variance, in its smaller pixels. */
const VARIANCE_OF_SCALING = 0.22;

/**
 * A Gaussian blur of some pixels of a canvas, whose edges are mirrored. It is on a scratch canvas, which may be smaller and is to be
 * stretched over the area again.
 */
export function blurred(
  source: CanvasRenderingContext2D,
  area: Rect,
  sigma: number,
  canvases: Canvases,
): CanvasRenderingContext2D {
  let [small, { x, y, width, height }] = [source, area];
  const level = Math.max(0, Math.floor(Math.log2(sigma / HALVE_FROM)) + 1);
  const [across, down] = [Math.ceil(width / 2 ** level), Math.ceil(height / 2 ** level)];
  // A canvas skips pixels when it shrinks by nearly a half, so the picture is first stretched to a size that halves exactly.
  for (let at = 0; at <= level; at++) {
    const next = canvases.scratch(at === level ? READ_SLOT : at, across * 2 ** (level - at), down * 2 ** (level - at));
    next.drawImage(small.canvas, x, y, width, height, 0, 0, next.canvas.width, next.canvas.height);
    [small, x, y, { width, height }] = [next, 0, 0, next.canvas];
  }
  if (sigma === 0) return small;
  const varianceAt = (zoom: number): number => Math.max(0.01, (sigma * zoom) ** 2 - (level ? VARIANCE_OF_SCALING : 0));
  canvases.changePixels(small, (data) => {
    const values = new Float32Array(data);
    for (let at = 0; at < data.length; at += 4)
      for (let channel = at; channel < at + 3; channel++) (values[channel] as number) *= data[at + 3] as number;
    const rows = blurRows(values, width, height, varianceAt(width / area.width));
    const both = blurRows(rows, height, width, varianceAt(height / area.height));
    for (let at = 0; at < data.length; at += 4) {
      const alpha = both[at + 3] as number;
      for (let channel = at; channel < at + 3; channel++) data[channel] = (both[channel] as number) / alpha;
      data[at + 3] = alpha;
    }
  });
  return small;
}

/** Blurs each row of premultiplied pixels, and returns the rows as columns. The casts in this file read indexes that are in range. */
function blurRows(from: Float32Array, width: number, height: number, variance: number): Float32Array {
  const radius = Math.ceil(3 * Math.sqrt(variance));
  const bell = Float32Array.from({ length: 2 * radius + 1 }, (_, at) =>
    Math.exp(-((at - radius) ** 2) / (2 * variance)),
  );
  const total = bell.reduce((sum, weight) => sum + weight);
  const mirrored = Int32Array.from({ length: width + 2 * radius }, (_, at) => {
    const x = (at + radius * (2 * width - 1)) % (2 * width);
    return 4 * Math.min(x, 2 * width - 1 - x);
  });
  const to = new Float32Array(from.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let tap = 0; tap < bell.length; tap++) {
        const at = 4 * y * width + (mirrored[x + tap] as number);
        const weight = bell[tap] as number;
        red += weight * (from[at] as number);
        green += weight * (from[at + 1] as number);
        blue += weight * (from[at + 2] as number);
        alpha += weight * (from[at + 3] as number);
      }
      const out = 4 * (x * height + y);
      to[out] = red / total;
      to[out + 1] = green / total;
      to[out + 2] = blue / total;
      to[out + 3] = alpha / total;
    }
  }
  return to;
}
