import { outdateExtent } from '../node/children';
import type { WidgetNode } from '../node/node';
import { damageTree } from './damage';
import { notifyParent } from './layout/invalidation';

/** Makes `node` its parent's first child. Its siblings are not damaged, and the lists stay as they are. */
export function lowerInTree(node: WidgetNode): void {
  const children = node.parent?.children;
  if (!children || node.index === 0) return;
  children.lower(node);
  outdateExtent(node);
  damageTree(node);
  notifyParent(node);
}
