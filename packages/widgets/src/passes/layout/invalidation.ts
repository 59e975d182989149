import { ARRANGE_DIRTY, ARRANGES, AUTO_HEIGHT, AUTO_WIDTH, MEASURE_DIRTY, MEASURES, QUEUED } from '../../node/flags';
import type { WidgetNode } from '../../node/node';

const AUTO = AUTO_WIDTH | AUTO_HEIGHT;

export function sizesFromContent({ flags }: WidgetNode): boolean {
  return (flags & MEASURES) !== 0 && (flags & AUTO) !== 0;
}

/** Marks the content of `node` as changed. How far that spreads is found out when it is measured again. */
export function invalidateLayout(node: WidgetNode): void {
  if (node.layout || node.flags & ARRANGES || node.children?.hasAnchors || sizesFromContent(node)) {
    mark(node, MEASURE_DIRTY | ARRANGE_DIRTY);
  }
}

/** Tells the parent of `node`, if it cares, that what `node` asks for has changed. */
export function notifyParent({ parent }: WidgetNode): void {
  if (parent && (parent.flags & ARRANGES || sizesFromContent(parent))) mark(parent, MEASURE_DIRTY | ARRANGE_DIRTY);
}

export function sizeWasChanged(node: WidgetNode): void {
  if (node.flags & ARRANGES || node.children?.hasAnchors) mark(node, ARRANGE_DIRTY);
}

/** Queues a node that has come to another scene, where text may measure differently. */
export function requeue(node: WidgetNode): void {
  node.flags &= ~QUEUED;
  if (!node.scene) return;
  if (node.layout) {
    node.layout.measurements = [];
    node.layout.forgotten = true;
  }
  invalidateLayout(node);
}

export function mark(node: WidgetNode, dirt: number): void {
  node.flags |= dirt;
  if (node.flags & QUEUED || !node.scene) return;
  node.flags |= QUEUED;
  node.scene.layout.add(node);
}
