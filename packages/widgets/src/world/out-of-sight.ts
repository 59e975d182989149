import { type Box, boxOf, encloses } from '@banneret/dispatch/internal';
import type { Paint } from '../css/values';
import type { Colors } from '../drawing/colors';
import { Actions } from '../node/actions';
import { CLIPS, TRANSFORMED, WINDOW } from '../node/flags';
import type { WidgetNode } from '../node/node';
import { visibleBounds } from '../widget/screen-space';
import type { Widget } from '../widget/widget';

/** Whether nothing of `node` can be seen: it is hidden, off the screen, or under an opaque window. */
export function isOutOfSight(node: WidgetNode): boolean {
  const { scene, treeTop } = node;
  const seen = visibleBounds(node.receiver as Widget);
  if (!scene || !seen) return true;
  if (treeTop === scene.topWindow || !(treeTop.flags & WINDOW)) return false;
  const above = scene.screen.children?.nodes.slice(treeTop.index + 1) ?? [];
  return above.some((window) => hides(window, boxOf(seen), scene.services.colors));
}

/** Whether a background in the tree of `node` lets nothing of `area` through. What paint code draws cannot be known. */
function hides(node: WidgetNode | null, area: Box, colors: Colors): boolean {
  if (!node || !(node.recActions & Actions.SHOWALL) || node.flags & TRANSFORMED) return false;
  const { looks, children, left, top, width, height } = node;
  if (!encloses({ left, top, right: left + width, bottom: top + height }, area)) return false;
  // The slight radius of a stock look leaves only a few pixels at the corners.
  if (looks?.hasOwnRadius && looks.box.radius) return false;
  if (!looks?.inner && looks?.box.background.some((paint) => isOpaque(paint, colors))) return true;
  if (node.flags & CLIPS && !encloses(node.viewport({ ...area }), area)) return false;
  return children?.nodes.some((child) => hides(child, area, colors)) ?? false;
}

function isOpaque({ opacity, color, gradient }: Paint, colors: Colors): boolean {
  const isSolid = (css: string): boolean => colors.of(css)[3] === 1;
  return opacity === 1 && (color ? isSolid(color) : (gradient?.stops.every((stop) => isSolid(stop.color)) ?? false));
}
