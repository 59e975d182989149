import { restamp } from '@banneret/dispatch/internal';
import { ACTIVE } from '../node/flags';
import { nodeOf } from '../node/node';
import type { Widget } from './widget';

/** Joins lists at the place that it took when it was activated, so that it stays behind its children and later siblings. */
export function listenInPlace(widget: Widget, mask: number): void {
  const node = nodeOf(widget);
  node.used |= mask;
  if (node.scene && node.flags & ACTIVE && mask & ~node.mask)
    restamp(node.scene.lists, [node], () => (node.mask |= mask));
}
