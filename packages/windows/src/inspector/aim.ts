import { containsPoint, type Point } from '@banneret/dispatch';
import { type Box, boxOf, emptyBox, intersect, isEmpty } from '@banneret/dispatch/internal';
import { fromScreen, screenBounds, type Widget } from '@banneret/widgets';
import { nodeOf, type WidgetNode } from '@banneret/widgets/internal';

/** How many points along each side are tried on a widget whose middle is hidden. */
const SAMPLES = 24;

/** The middle of the part of `widget` that is on the screen and not clipped, if there is such a part. */
export function aimAt(widget: Widget): Point | undefined {
  const [middle] = pointsOn(widget, 1);
  if (middle) return middle;
  // What is left of a turned widget need not hold the middle of the upright box. It is convex, so it holds its own.
  const found = pointsOn(widget);
  const mean = (side: 'x' | 'y'): number => found.reduce((sum, point) => sum + point[side], 0) / found.length;
  return found.length > 0 ? { x: mean('x'), y: mean('y') } : undefined;
}

/** Those points of a grid over what is in sight of `widget` that lie on it. */
export function pointsOn(widget: Widget, perSide: number = SAMPLES): Point[] {
  const node = nodeOf(widget);
  const box = boxInSight(node, boxOf(screenBounds(widget)));
  if (isEmpty(box)) return [];
  const share = (step: number): number => (Math.floor(step) + 0.5) / perSide;
  return Array.from({ length: perSide ** 2 }, (_, at) => ({
    x: box.left + (box.right - box.left) * share(at % perSide),
    y: box.top + (box.bottom - box.top) * share(at / perSide),
  })).filter((point) => !node.isClippedAt(point) && containsPoint(widget.pos, fromScreen(widget, point)));
}

function boxInSight(node: WidgetNode, box: Box): Box {
  for (let above = node; above.parent; above = above.parent) if (above.recActions === 0) return emptyBox();
  for (let view = node.clipper; view; view = view.clipper) {
    const viewport = view.viewport(emptyBox());
    intersect(box, view.space?.boxOnScreen(viewport) ?? viewport);
  }
  return intersect(box, node.scene?.screen.viewport(emptyBox()) ?? emptyBox());
}
