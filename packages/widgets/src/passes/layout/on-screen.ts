import { clamp } from '@banneret/dispatch/internal';
import type { WidgetNode } from '../../node/node';
import { place } from '../placement';
import { NAMED_ANCHORS, offset } from './anchors';
import { heightFor, hintsOf } from './sizing';

/** Has a window, or a child of the overlay, shrink and move as far as it takes to stay on the screen. Its hints stay as given. */
export function keepOnScreen(node: WidgetNode): void {
  node.needExtras().place = placeOnScreen;
}

function placeOnScreen(node: WidgetNode, x: number, y: number, wanted: number, high: number): void {
  const screen = node.scene?.screen ?? node;
  const { anchor = {} } = hintsOf(node);
  const { top, bottom, centerY } = typeof anchor === 'string' ? NAMED_ANCHORS[anchor] : anchor;
  const width = Math.min(wanted, screen.width);
  const rewraps = width < wanted && (top === undefined || bottom === undefined);
  const height = Math.min(rewraps ? heightFor(node, width) : high, screen.height);
  const spare = screen.height - height;
  place(
    node,
    clamp(x, 0, screen.width - width),
    clamp(offset(spare, top, bottom, centerY) ?? y, 0, spare),
    width,
    height,
  );
}
