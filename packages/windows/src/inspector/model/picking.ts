import type { Point } from '@banneret/dispatch';
import { type Insets, toScreen, Widget } from '@banneret/widgets';
import { marginsIn, nodeOf, PAINTS_FREELY, type WidgetNode, wholeOf } from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';
import { WindowBase } from '../../stack/window-base';
import { isDrawn } from '../outline';

/** The windows from the bottom up, and then what is in the overlay, without the widgets of the inspector itself. */
export function rootsOf({ windows }: Engine, own: readonly Widget[]): Widget[] {
  return [...windows.findWindows(WindowBase), ...windows.overlay.children.filter((child) => !own.includes(child))];
}

/**
 * The widgets that are seen at a point on the screen, whether or not they take input. Those that paint come first, front to back,
 * and then the boxes that only lay out. An inner part counts as its control.
 */
export function widgetsAt(roots: readonly Widget[], point: Point): Widget[] {
  const hits: WidgetNode[] = [];
  const visit = (node: WidgetNode | null): void => {
    if (!node || !isDrawn(node.receiver as Widget)) return;
    if (node.boxHolds(node.fromScreen(point)) && !node.isClippedAt(point)) hits.push(node);
    const { children } = node;
    if (children) for (const child of children.paintOrder?.(children.nodes) ?? children.nodes) visit(child);
  };
  for (const root of roots) visit(nodeOf(root));
  hits.reverse();
  const ordered = [...hits.filter(paints), ...hits];
  return [...new Set(ordered.map(({ receiver }) => wholeOf(receiver as Widget)))];
}

function paints({ flags, looks, receiver }: WidgetNode): boolean {
  if (flags & PAINTS_FREELY || looks?.hasOwnBox || looks?.box.background.length) return true;
  return receiver.paintWith !== Widget.prototype.paintWith;
}

/** The corners of a box on the screen, clockwise from its own top left. */
export type Quad = readonly Point[];

/** Where a widget's margin, its box and the room within its padding are seen. */
export function quadsOf(widget: Widget): Record<'margin' | 'box' | 'content', Quad> {
  const node = nodeOf(widget);
  const quad = (sides: Insets | undefined, outwards: number, mirrored = false): Quad => {
    const { left = 0, top = 0, right = 0, bottom = 0 } = sides ?? {};
    const [x0, y0] = [node.left - outwards * (mirrored ? right : left), node.top - outwards * top];
    const [x1, y1] = [
      node.left + node.width + outwards * (mirrored ? left : right),
      node.top + node.height + outwards * bottom,
    ];
    const corner = (x: number, y: number): Point => toScreen(widget, { x, y });
    return [corner(x0, y0), corner(x1, y0), corner(x1, y1), corner(x0, y1)];
  };
  return {
    margin: quad(marginsIn(node.layout?.hints.margin), 1, node.parent?.mirrored),
    box: quad(undefined, 0),
    content: quad(node.children?.insets ?? node.looks?.content.padding, -1, node.mirrored),
  };
}
