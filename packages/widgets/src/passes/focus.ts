import type { Rect } from '@banneret/dispatch';
import { ACTIVE, WINDOW, type WidgetNode } from '../node/node';

/** Focuses `node` now if it is listening, and else leaves a wish on the top of its tree. */
export function takeFocus(node: WidgetNode): void {
  const { stage, treeTop } = node;
  if (node.greyed) return;
  const reachable = stage && node.flags & ACTIVE && (treeTop === stage.topWindow || !(treeTop.flags & WINDOW));
  treeTop.needExtras().focusWish = reachable ? undefined : node;
  if (!reachable) return;
  stage.router.focus.set(node);
  node.receiver.scrollIntoView();
}

export function dropFocus(node: WidgetNode): void {
  const { extras } = node.treeTop;
  if (extras?.focusWish === node) extras.focusWish = undefined;
  node.stage?.router.focus.drop(node);
}

/** Asks each ancestor, innermost first, to show `part` of `node`. Each one's scrolling moves it for the next. */
export function reveal(node: WidgetNode, part: Rect | undefined): void {
  if (node.stage?.postponeReveal(node, part)) return;
  const { x, y, width, height } = part ?? { x: 0, y: 0, width: node.width, height: node.height };
  for (let view = node.parent; view; view = view.parent)
    view.receiver.revealArea({ x: node.left + x, y: node.top + y, width, height });
}
