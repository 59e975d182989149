import type { Point } from '@banneret/dispatch';
import { type Box, emptyBox, grow, setBox } from '@banneret/dispatch/internal';
import { CanvasBackend } from '../drawing/canvas-backend';
import { applyStep, composite } from '../drawing/canvas-effects';
import type { Effects } from '../drawing/effects';
import { type Target, toUnits } from '../drawing/target';
import { contentExtentOf } from '../node/children';
import { PAINTS_SCRIM, TRANSFORMED } from '../node/flags';
import type { WidgetNode } from '../node/node';
import { Painter } from '../passes/paint/painter';
import { Region } from '../passes/paint/region';

/** The most pixels along one side of a picture. */
export const MAX_SIDE = 8192;
/** A picture may always have this many pixels, however small the screen is. */
const SMALL_PICTURE = 1024 * 1024;

/** Whether what `node` paints itself is a scrim, which stays out of its picture. */
export function hasScrim({ flags, receiver, base }: WidgetNode): boolean {
  return (flags & PAINTS_SCRIM) !== 0 && receiver.showAll === base.showAll;
}

/** The effects of `node` itself. Those of its space may be an ancestor's. */
export function effectsOn({ flags, space }: WidgetNode): Effects | undefined {
  return flags & TRANSFORMED ? space?.effects : undefined;
}

/** What the picture of `node` holds, from its corner. */
export function contentBox(node: WidgetNode): Box {
  const { children } = node;
  const reach = effectsOn(node)?.reach ?? 0;
  if (!hasScrim(node)) return grow(contentExtentOf(node, 0, 0, emptyBox()), reach);
  if (!children) return emptyBox();
  const { left, top, right, bottom } = children.bounds;
  const { originX: x, originY: y } = children;
  return grow(setBox(emptyBox(), x + left, y + top, x + right, y + bottom), reach);
}

export function paintContent(painter: Painter, node: WidgetNode): void {
  if (hasScrim(node)) painter.clipped(node, () => painter.paintChildren(node));
  else painter.paintUntransformed(node);
}

/** Whether a picture of these pixels is small enough to be worth having. It may be as large as some `screens`. */
export function fitsPicture(
  { left, top, right, bottom }: Box,
  screen: Box,
  sideLimit = MAX_SIDE,
  screens = 2,
): boolean {
  const width = right - left;
  const height = bottom - top;
  const most = Math.max(SMALL_PICTURE, screens * screen.right * screen.bottom);
  return Math.max(width, height) <= sideLimit && width * height <= most;
}

/** The pixels that hold `box`, with a clear one all round so that the edges of a turned picture are smooth. */
export function pixelsAround(box: Box, scale: number, shiftX: number, shiftY: number): Box {
  return {
    left: Math.floor(box.left * scale + shiftX) - 1,
    top: Math.floor(box.top * scale + shiftY) - 1,
    right: Math.ceil(box.right * scale + shiftX) + 1,
    bottom: Math.ceil(box.bottom * scale + shiftY) + 1,
  };
}

/** Pictures within pictures are all open at once, so their nesting is limited. */
export const MAX_NESTED_PICTURES = 16;

type Outer = Pick<Target, 'services' | 'faults' | 'depth'>;

/** Where a picture lies among the widgets. */
export interface PicturePlace {
  /** The point at its corner, in the coordinates of `pos`. */
  readonly origin: Point;
  /** Its pixels for each unit. */
  readonly scale: number;
  readonly onScreenUse?: () => void;
  /** The only pixels to paint, and the region of the widgets that they show. */
  readonly patch?: { readonly pixels: Box; readonly region: Region } | undefined;
}

/** Has `paint` paint widgets on the canvas of a picture that will be drawn on `outer`. Says whether any took the context. */
export function paintPicture(
  surface: CanvasRenderingContext2D,
  { origin, scale, onScreenUse, patch }: PicturePlace,
  { services, faults, depth }: Outer,
  paint: (painter: Painter) => void,
): boolean {
  const { width, height } = surface.canvas;
  const bounds = toUnits({ left: 0, top: 0, right: width, bottom: height }, { scale, origin });
  const backend = new CanvasBackend(surface, scale, services.canvases);
  backend.push((ctx) => ctx.scale(scale, scale));
  try {
    const target = { backend, services, faults, scale, origin, bounds, depth: depth + 1, onScreenUse };
    paint(new Painter(target, patch?.region ?? new Region([bounds], false), patch?.pixels));
  } finally {
    backend.finish();
  }
  return backend.lendings > 0;
}

/** Paints the picture of `node` and its descendants, with its effects. Says whether any of them took the context. */
export function paintPictureOf(
  node: WidgetNode,
  surface: CanvasRenderingContext2D,
  place: PicturePlace,
  outer: Outer,
): boolean {
  const usesContext = paintPicture(surface, place, outer, (painter) => paintContent(painter, node));
  const effects = effectsOn(node);
  if (!effects) return usesContext;
  const { canvases } = outer.services;
  for (const step of effects.steps) applyStep(surface, step, place.scale, canvases);
  if (effects.mask.length === 0) return usesContext;
  const mask = canvases.scratch(0, surface.canvas.width, surface.canvas.height);
  paintPicture(mask, place, outer, (painter) => painter.paintMask(node, effects.mask));
  composite(surface, 'destination-in', () => surface.drawImage(mask.canvas, 0, 0));
  return usesContext;
}
