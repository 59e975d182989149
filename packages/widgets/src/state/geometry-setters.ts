import type { Point } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import { PLACED, WINDOW } from '../node/flags';
import type { Anchor, LayoutHints } from '../node/hints';
import { nodeOf } from '../node/node';
import { place } from '../passes/placement';
import type { OptionSetters } from '../widget/option-setters';
import type { Widget } from '../widget/widget';

type Geometry = LayoutHints & Partial<Point>;

const HINTS = [
  'width',
  'height',
  'minWidth',
  'maxWidth',
  'minHeight',
  'maxHeight',
  'grow',
  'alignSelf',
  'columnSpan',
] as const;

/** The `x` and `y` that anchored widgets go back to, since an anchor overwrites their own. */
const unanchored = new WeakMap<Widget, Partial<Point>>();

/** The setters of a widget's place and size. They depend on each other, so each group is applied as one. */
export function geometrySetters(widget: Widget): OptionSetters<Geometry, unknown> {
  const size = (_: unknown, changes: Geometry): void => setSize(widget, changes);
  const position = (_: unknown, changes: Geometry): void => setPosition(widget, changes);
  const hints = Object.fromEntries(HINTS.map((name) => [name, size])) as Record<(typeof HINTS)[number], typeof size>;
  return { ...hints, anchor: position, x: position, y: position };
}

function setSize(widget: Widget, changes: Geometry): void {
  const before = widget.layoutHints;
  const given = HINTS.filter((name) => name in changes);
  widget.setLayoutHints(Object.fromEntries(given.map((name) => [name, changes[name]])));
  if (before.width !== widget.layoutHints.width || before.height !== widget.layoutHints.height) resetSize(widget);
}

/** Gives a widget that no layout places the size with which it would have been constructed. */
function resetSize(widget: Widget): void {
  const node = nodeOf(widget);
  const { width = 0, height = 0 } = widget.layoutHints;
  if (!(node.flags & PLACED)) place(node, node.x, node.y, width, height);
}

function setPosition(widget: Widget, changes: Geometry): void {
  const node = nodeOf(widget);
  const was = widget.layoutHints.anchor;
  const { x, y } = { ...ownPosition(widget, was, unanchored.get(widget)), ...changes };
  const to = [
    checkNumber(widget, 'x', x === undefined ? 0 : x),
    checkNumber(widget, 'y', y === undefined ? 0 : y),
  ] as const;
  let anchor = 'anchor' in changes ? changes.anchor : was;
  if (node.flags & WINDOW && (!anchor || (!('anchor' in changes) && isCentring(was))))
    anchor = { centerX: x === undefined ? 0 : undefined, centerY: y === undefined ? 0 : undefined };
  widget.setLayoutHints({ anchor });
  // Moving drops the anchor.
  widget.moveTo(...to);
  widget.setLayoutHints({ anchor });
  if (anchor) unanchored.set(widget, { x, y });
  if (was && !anchor) resetSize(widget);
}

/** Its `x` and `y`, on each axis that no anchor decides. */
function ownPosition({ x, y }: Point, anchor: Anchor | undefined, kept: Partial<Point> = {}): Partial<Point> {
  if (typeof anchor === 'string') return kept;
  const { left, right, centerX, top, bottom, centerY } = anchor ?? {};
  return {
    x: (left ?? right ?? centerX) === undefined ? x : kept.x,
    y: (top ?? bottom ?? centerY) === undefined ? y : kept.y,
  };
}

/** Whether this is the anchor that a window gives itself, on the axes where it has no `x` or `y`. */
function isCentring(anchor: Anchor | undefined): boolean {
  return (
    typeof anchor === 'object' && Object.keys(anchor).join() === 'centerX,centerY' && !anchor.centerX && !anchor.centerY
  );
}
