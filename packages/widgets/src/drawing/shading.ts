import type { Rect } from '@banneret/dispatch';
import type { CssGradient } from '../css/gradient';
import { pixelsOf } from '../css/syntax';
import type { Color, Colors } from './colors';

/** A radius that is as good as 0, and can still be divided by. */
const TINY = 1e-3;

/** A gradient at its place, in a back end's units. Each point has a number, and takes the colour that the stops have there. */
export interface Shading {
  readonly kind: CssGradient['kind'];
  /** Where that number is 0: the start of a linear gradient, or the centre of another. */
  readonly x: number;
  readonly y: number;
  /** Linear: the way from there to where it is 1. Radial: the radii of the ellipse on which it is 1. */
  readonly dx: number;
  readonly dy: number;
  /** Conic: where it starts, in turns clockwise from the top. It is 1 after one more turn. */
  readonly angle: number;
  /** In rising order, and not only from 0 to 1. Colours are mixed premultiplied. */
  readonly stops: readonly { readonly at: number; readonly color: Color }[];
  /** Whether the stretch from the first stop to the last repeats. If not, their colours go on. */
  readonly repeats: boolean;
}

/** Fits a gradient to a box, as CSS does. */
export function shadingOf(gradient: CssGradient, box: Rect, colors: Colors): Shading {
  const { kind, angle, centre, repeats } = gradient;
  const x = pixelsOf(centre[0], box.width);
  const y = pixelsOf(centre[1], box.height);
  const [dx, dy] = kind === 'linear' ? lineAcross(gradient, box) : radiiAround(x, y, gradient, box);
  const length = kind === 'linear' ? Math.hypot(dx, dy) : dx;
  const back = kind === 'linear' ? 0.5 : 0;
  const places = spreadOut(gradient.stops.map(({ at }) => at && at[0] / length + at[1]));
  const stops = gradient.stops.map(({ color }, index) => ({ at: places[index] ?? 0, color: colors.of(color) }));
  return { kind, x: box.x + x - back * dx, y: box.y + y - back * dy, dx, dy, angle, stops, repeats };
}

/** The line through the middle of a box that is just long enough for two corners to have the first and the last colour. */
function lineAcross({ angle, corner }: CssGradient, { width, height }: Rect): [number, number] {
  const heading = corner ? Math.atan2(corner[0] * height, -corner[1] * width) : 2 * Math.PI * angle;
  const sin = Math.sin(heading);
  const cos = Math.cos(heading);
  const length = Math.max(TINY, Math.abs(width * sin) + Math.abs(height * cos));
  return [sin * length, -cos * length];
}

function radiiAround(x: number, y: number, { size, circle }: CssGradient, { width, height }: Rect): [number, number] {
  const { abs, max, min } = Math;
  if (typeof size !== 'string') return [max(TINY, pixelsOf(size[0], width)), max(TINY, pixelsOf(size[1], height))];
  const pick = size.startsWith('closest') ? min : max;
  const across = max(TINY, pick(abs(x), abs(width - x)));
  const down = max(TINY, pick(abs(y), abs(height - y)));
  const toSide = size.endsWith('side');
  if (!circle) return toSide ? [across, down] : [across * Math.SQRT2, down * Math.SQRT2];
  const radius = toSide ? pick(across, down) : Math.hypot(across, down);
  return [radius, radius];
}

/** Gives every stop a place: none lies before an earlier one, and those without share the room between their neighbours. */
function spreadOut(given: readonly (number | undefined)[]): number[] {
  const places = [given[0] ?? 0];
  for (let at = 1; at < given.length; at++) {
    const place = given[at] ?? (at === given.length - 1 ? 1 : undefined);
    if (place === undefined) continue;
    const from = places.at(-1) ?? 0;
    const steps = at + 1 - places.length;
    for (let step = 1; step <= steps; step++) places.push(from + (Math.max(0, place - from) * step) / steps);
  }
  return places;
}
