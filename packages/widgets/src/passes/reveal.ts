import type { Rect } from '@banneret/dispatch';
import type { Faults } from '@banneret/dispatch/internal';
import { QUEUED } from '../node/flags';
import type { WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';

/** Asks each ancestor, innermost first, to show `part` of `node`. Each one's scrolling moves it for the next. */
export function reveal(node: WidgetNode, part: Rect | undefined): void {
  node.scene?.reveals.delete(node);
  if (node.scene && awaitsLayout(node)) {
    node.scene.reveals.set(node, part);
    return;
  }
  const { x, y, width, height } = part ?? { x: 0, y: 0, width: node.width, height: node.height };
  for (let view = node.parent; view; view = view.parent) {
    const area = { x: node.left + x, y: node.top + y, width, height };
    view.receiver.revealArea(node.space?.seenFrom(view, area) ?? area);
  }
}

/** The reveal pass: makes the calls of `scrollIntoView` that have waited for the layout. */
export function revealWaiting(waiting: Scene['reveals'], faults: Faults): void {
  const calls = [...waiting];
  waiting.clear();
  for (const [node, part] of calls) faults.guard(() => node.receiver.scrollIntoView(part));
}

/** Whether the layout may still move `node` within a view. */
function awaitsLayout(node: WidgetNode): boolean {
  let above: WidgetNode | null = node.clipper && node;
  while (above && !(above.flags & QUEUED)) above = above.parent;
  return above !== null;
}
