import type { Rect } from '@banneret/dispatch';
import { clamp } from '@banneret/dispatch/internal';
import { type Color, cssOf, mixColors } from './colors';
import type { Shading } from './shading';

/** A canvas mixes colours without regard to their opacity, so a stretch in which that changes is cut into this many. */
const STEPS = 12;
/** Stripes that repeat more often than this are finer than any screen shows. */
const MAX_REPEATS = 1024;

/** Fills the path of `ctx`, which lies within `box`, with a gradient. It may leave a transform on the context. */
export function fillWithShading(ctx: CanvasRenderingContext2D, shading: Shading, box: Rect): void {
  const { kind, x, y, dx, dy, angle } = shading;
  const [across, down] = [Math.abs(box.x + box.width / 2 - x), Math.abs(box.y + box.height / 2 - y)];
  const end = kind === 'radial' ? Math.hypot((across + box.width / 2) / dx, (down + box.height / 2) / dy) : 1;
  let style: CanvasGradient;
  if (kind === 'linear') style = ctx.createLinearGradient(x, y, x + dx, y + dy);
  else if (kind === 'conic') style = ctx.createConicGradient(2 * Math.PI * (angle - 0.25), x, y);
  else {
    ctx.transform(1, 0, 0, dy / dx, x, y);
    style = ctx.createRadialGradient(0, 0, 0, 0, 0, dx * end);
  }
  const stops = unrolled(shading, end);
  const add = (at: number, color: Color): void => style.addColorStop(at / end, cssOf(color));
  for (const [index, to] of stops.slice(1).entries()) {
    const from = stops[index] ?? to;
    const [first, last] = [Math.max(0, from.at), Math.min(end, to.at)];
    const steps = from.color[3] === to.color[3] ? 1 : STEPS;
    for (let step = 0; first < last && step <= steps; step++) {
      const at = Math.min(last, first + ((last - first) * step) / steps);
      // A clear colour has lost its hue, so it is taken from just beside the stop.
      add(at, mixColors(from.color, to.color, clamp((at - from.at) / (to.at - from.at), 1e-6, 1 - 1e-6)));
    }
  }
  ctx.fillStyle = style;
  ctx.fill();
}

/** Stops that cover the numbers from 0 to `end`. */
function unrolled({ stops, repeats }: Shading, end: number): Shading['stops'] {
  const [first, last] = [stops[0], stops.at(-1)];
  if (!first || !last) return [];
  const period = last.at - first.at;
  if (!repeats || !(end / period < MAX_REPEATS))
    return [{ ...first, at: Math.min(0, first.at) }, ...stops, { ...last, at: Math.max(end, last.at) }];
  const start = Math.floor(-first.at / period);
  return Array.from({ length: Math.ceil(end / period) + 1 }, (_, round) =>
    stops.map(({ at, color }) => ({ at: at + (start + round) * period, color })),
  ).flat();
}
