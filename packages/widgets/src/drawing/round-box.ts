import type { Point, Rect } from '@banneret/dispatch';
import { pixelsOf } from '../css/syntax';
import type { Radius } from '../css/values';
import { snap } from '../geometry/snap';

/** A box whose corners are quarters of ellipses. */
export interface RoundBox extends Rect {
  /** The x and y radius of each corner, clockwise from the top left. No two corners overlap. */
  readonly radii: readonly number[];
}

export function roundBox({ x, y, width, height }: Rect, radius: Radius): RoundBox {
  const radii = Array.from({ length: 8 }, (_, at) =>
    typeof radius === 'number' ? radius : pixelsOf(radius[at] ?? [0, 0], at % 2 ? height : width),
  );
  return fitted(x, y, width, height, radii);
}

/** The same shape with each edge moved out by `by`, or in, and then shifted. A sharp corner stays sharp, as in a CSS shadow. */
export function spreadBox({ x, y, width, height, radii }: RoundBox, by: number, dx = 0, dy = 0): RoundBox {
  const grown = radii.map((radius) => radius + (radius < by ? by * (1 + (radius / by - 1) ** 3) : by));
  return fitted(x + dx - by, y + dy - by, Math.max(0, width + 2 * by), Math.max(0, height + 2 * by), grown);
}

/** Where corners would overlap, all of them shrink alike. */
function fitted(x: number, y: number, width: number, height: number, wanted: readonly number[]): RoundBox {
  const radii = wanted.map((radius) => Math.max(0, radius));
  const room = (side: number, a: number, b: number): number => side / ((radii[a] ?? 0) + (radii[b] ?? 0) || side || 1);
  const factor = Math.min(1, room(width, 0, 2), room(height, 3, 5), room(width, 4, 6), room(height, 7, 1));
  return { x, y, width, height, radii: radii.map((radius) => radius * factor) };
}

/** Whether `point` lies in one of the corners that are rounded off. */
export function isRoundedOff({ x, y, width, height, radii }: RoundBox, point: Point): boolean {
  return [0, 1, 2, 3].some((corner) => {
    const across = 1 - (corner === 1 || corner === 2 ? x + width - point.x : point.x - x) / (radii[2 * corner] ?? 0);
    const down = 1 - (corner >= 2 ? y + height - point.y : point.y - y) / (radii[2 * corner + 1] ?? 0);
    return across > 0 && down > 0 && Math.hypot(across, down) > 1;
  });
}

/** The width of a border in whole device pixels, of which it has at least one. */
export function borderOnPixels(box: Rect, width: number, scale: number): number {
  return width > 0 ? Math.min(Math.max(snap(width, scale), 1 / scale), box.width / 2, box.height / 2) : 0;
}

/** Makes the outlines of some boxes the path of `ctx`. */
export function traceRoundBoxes(ctx: CanvasRenderingContext2D, ...boxes: readonly RoundBox[]): void {
  ctx.beginPath();
  for (const box of boxes) trace(ctx, box);
}

function trace(ctx: CanvasRenderingContext2D, { x, y, width, height, radii }: RoundBox): void {
  if (width <= 0 || height <= 0) return;
  ctx.moveTo(x, y + (radii[1] ?? 0));
  for (let corner = 0; corner < 4; corner++) {
    const [rx = 0, ry = 0] = radii.slice(2 * corner);
    const right = corner === 1 || corner === 2;
    const low = corner >= 2;
    const cornerX = right ? x + width : x;
    const cornerY = low ? y + height : y;
    const start = ((corner + 2) * Math.PI) / 2;
    if (rx <= 0 || ry <= 0) ctx.lineTo(cornerX, cornerY);
    else ctx.ellipse(cornerX + (right ? -rx : rx), cornerY + (low ? -ry : ry), rx, ry, 0, start, start + Math.PI / 2);
  }
  ctx.closePath();
}
