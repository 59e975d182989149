import {
  type Box,
  boxOf,
  EVERYWHERE,
  emptyBox,
  encloses,
  intersect,
  isEmpty,
  overlaps,
  rectOf,
} from '@banneret/dispatch/internal';
import { blurred } from '../../drawing/blur';
import { clipTo } from '../../drawing/canvas-backend';
import { composite } from '../../drawing/canvas-effects';
import { type RoundBox, traceRoundBoxes } from '../../drawing/round-box';
import type { Target } from '../../drawing/target';
import { type Matrix, multiply, projectBox } from '../../geometry/matrix';
import { snap } from '../../geometry/snap';
import { Actions } from '../../node/actions';
import { CLIPS, TRANSFORMED } from '../../node/flags';
import type { WidgetNode } from '../../node/node';
import type { Scene } from '../../node/scene';
import type { Region } from './region';

/** Where a widget with a `backdropBlur` is seen. It reads only what lies within its `bounds`, and replaces what lies under its box. */
export interface Frost {
  /** In the coordinates of the widget's `pos`. */
  readonly box: RoundBox;
  readonly sigma: number;
  /** Takes those coordinates to the ones of `bounds` and `clip`. */
  readonly matrix: Matrix;
  readonly opacity: number;
  readonly bounds: Box;
  readonly clip: Box;
}

const NONE: readonly Frost[] = [];

/** The frost of `node` among the children of `within`, or on the screen, if any of it is seen there. */
function frostOf(node: WidgetNode, within: WidgetNode | null): Frost[] {
  let matrix: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };
  let clip = { ...EVERYWHERE };
  let opacity = 1;
  for (let at: WidgetNode | null = node; at && at !== within; at = at.parent) {
    if (!(at.recActions & Actions.SHOWALL)) return [];
    if (at !== node && at.flags & CLIPS && isEmpty(intersect(clip, at.viewport(emptyBox())))) return [];
    if (!(at.flags & TRANSFORMED) || !at.space) continue;
    const { left: x, top: y } = at;
    const { a, b, c, d, e, f, opacity: own } = at.space.shape;
    const aboutCorner = { a, b, c, d, e: x + e - a * x - c * y, f: y + f - b * x - d * y };
    matrix = multiply(aboutCorner, matrix);
    clip = projectBox(aboutCorner, clip);
    opacity *= own;
  }
  const box = node.shapeOnPixels();
  const bounds = projectBox(matrix, boxOf(box));
  const sigma = node.looks?.box.backdropBlur ?? 0;
  return opacity > 0 && !isEmpty(intersect(clip, bounds)) ? [{ box, sigma, matrix, opacity, bounds, clip }] : [];
}

/** Every frost that is seen, in screen coordinates. */
export function frostsOf(scene: Scene): readonly Frost[] {
  const { frosted } = scene;
  if (frosted.size === 0) return NONE;
  for (const node of frosted) if (node.scene !== scene || !node.looks?.box.backdropBlur) frosted.delete(node);
  return [...frosted].flatMap((node) => frostOf(node, null));
}

/** Whether `node` or a descendant may have a `backdropBlur`. */
export function holdsFrost(node: WidgetNode): boolean {
  const frosted = node.scene?.frosted;
  // A widget that has lost its blur stays in the set until the damage is next taken.
  if (frosted?.size)
    for (const inner of frosted) if (inner.looks?.box.backdropBlur && inner.isWithin(node)) return true;
  return false;
}

/** What to blur just before `node` is painted. The picture of a layer has nothing beneath it, so the frosts within it count too. */
export function frostsUnder(node: WidgetNode, region: Region | null): readonly Frost[] {
  const { scene, parent } = node;
  if (!scene?.frosted.size || !(node.flags & TRANSFORMED ? holdsFrost(node) : scene.frosted.has(node))) return NONE;
  const nodes = node.flags & TRANSFORMED ? [...scene.frosted].filter((it) => it.isWithin(node)) : [node];
  // Damage takes in all of a frost or none of it, unless the frost is clipped away.
  const isPainted = (it: WidgetNode): boolean =>
    !region ||
    !!parent?.space ||
    frostOf(it, null).some(({ bounds }) => region.areas.some((area) => overlaps(area, bounds)));
  return nodes.flatMap((it) => (it.looks?.box.backdropBlur && isPainted(it) ? frostOf(it, parent) : []));
}

export function paintFrost(
  { backend, services, origin, scale }: Target,
  { box, sigma, matrix, opacity, bounds, clip }: Frost,
): void {
  backend.push((ctx) => {
    if (origin) ctx.translate(-origin.x, -origin.y);
    const [x, y] = [snap(clip.left, scale), snap(clip.top, scale)];
    if (!encloses(clip, bounds)) clipTo(ctx, x, y, snap(clip.right, scale) - x, snap(clip.bottom, scale) - y);
    ctx.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    traceRoundBoxes(ctx, box);
    ctx.clip();
    const toPixels = ctx.getTransform();
    const { left, top, right, bottom } = projectBox(toPixels, boxOf(box));
    const { round } = Math;
    const pixels = { left: round(left), top: round(top), right: round(right), bottom: round(bottom) };
    if (isEmpty(intersect(pixels, { left: 0, top: 0, right: ctx.canvas.width, bottom: ctx.canvas.height }))) return;
    const area = rectOf(pixels);
    const place = [area.x, area.y, area.width, area.height] as const;
    const soft = blurred(ctx, area, sigma * Math.hypot(toPixels.a, toPixels.b), services.canvases);
    ctx.resetTransform();
    ctx.globalAlpha *= opacity;
    // Where the canvas is see-through, the sharp picture would show beneath a blurred one that was merely drawn over it.
    composite(ctx, 'destination-out', () => Object.assign(ctx, { fillStyle: '#000' }).fillRect(...place));
    composite(ctx, 'lighter', () => ctx.drawImage(soft.canvas, ...place));
  });
  backend.pop();
}
