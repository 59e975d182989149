import type { Listener } from '@banneret/dispatch/internal';
import { WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';
import { visibleBounds } from '../widget/screen-space';
import type { Widget } from '../widget/widget';

/**
 * Whether `listener` is a control that has been put away where no scrolling shows it: in a drawer that a transform has slid off the
 * screen, or in a section that is clipped shut. What is merely scrolled out of view is not, and neither is all of a window that slides in.
 */
export function isStowed(listener: Listener): boolean {
  if (!(listener instanceof WidgetNode) || !(listener.space || listener.clipper)) return false;
  const widget = listener.receiver as Widget;
  if (listener.width * listener.height === 0 || !widget.describe()) return false;
  let shown: WidgetNode = listener;
  for (let view = listener.parent; view && !visibleBounds(shown.receiver as Widget); view = view.parent) {
    const scrolls = view.clipper !== listener.clipper && view.receiver.revealArea !== view.base.revealArea;
    if (scrolls) shown = view;
  }
  return !visibleBounds(shown.receiver as Widget) && visibleBounds(listener.treeTop.receiver as Widget) !== undefined;
}

/** Whether a spotlight keeps the keys from `listener`. */
export function isInShade({ spotlit, overlay }: Scene, listener: Listener): boolean {
  if (!spotlit) return false;
  return !(listener instanceof WidgetNode && (listener.isWithin(spotlit) || listener.isWithin(overlay)));
}
