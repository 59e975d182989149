import type { Rect } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import { contentBox, fitsPicture, paintPictureOf, pixelsAround } from '../layers/layer-content';
import { FOCUS_RING } from '../node/flags';
import { checkWidget } from '../node/node';
import type { Widget } from '../widget/widget';

/** A picture of a widget and its descendants. */
export interface Snapshot {
  /** The pixels, for `brush.image`. */
  readonly canvas: CanvasRenderingContext2D['canvas'];
  /** Where they lie, from the widget's corner. */
  readonly area: Rect;
}

/**
 * Paints a widget once, without its transform and its focus ring, sharp enough to be shown at `zoom` times its size. A huge one gets
 * fewer pixels, and one that is in no engine has no picture.
 */
export function snapshotOf(widget: Widget, zoom = 1): Snapshot | undefined {
  const node = checkWidget('snapshotOf', 'its widget', widget);
  const { left, top, flags, scene } = node;
  if (!scene) return undefined;
  const box = contentBox(node);
  let scale = scene.damage.scale * checkNumber('snapshotOf', 'its zoom', zoom, 0.01);
  const pixelsAt = (): typeof box => pixelsAround(box, scale, left * scale, top * scale);
  while (!fitsPicture(pixelsAt(), scene.damage.screen) && scale > 1e-6) scale /= 2;
  const pixels = pixelsAt();
  const [width, height] = [Math.max(1, pixels.right - pixels.left), Math.max(1, pixels.bottom - pixels.top)];
  const surface = scene.surfaces.createSurface(width, height);
  const origin = { x: pixels.left / scale, y: pixels.top / scale };
  const outer = { services: scene.services, faults: scene.lists.faults, depth: 0 };
  node.setFlag(FOCUS_RING, false);
  try {
    paintPictureOf(node, surface, { origin, scale }, outer);
  } finally {
    node.setFlag(FOCUS_RING, (flags & FOCUS_RING) !== 0);
  }
  const area = { x: origin.x - left, y: origin.y - top, width: width / scale, height: height / scale };
  return { canvas: surface.canvas, area };
}
