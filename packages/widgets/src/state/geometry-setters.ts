import type { Point } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import { PLACED, WINDOW } from '../node/flags';
import { type Anchor, type LayoutHints, readHints } from '../node/hints';
import { nodeOf } from '../node/node';
import { place } from '../passes/placement';
import { type OptionSetters, together } from '../widget/option-setters';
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
  return {
    ...together(
      HINTS,
      (changes: Geometry) => {
        const hints = Object.fromEntries(HINTS.filter((name) => name in changes).map((name) => [name, changes[name]]));
        readHints(widget, { ...widget.layoutHints, ...hints });
        return hints;
      },
      (hints) => setSize(widget, hints),
    ),
    ...together(
      ['anchor', 'x', 'y'],
      ({ anchor, x = 0, y = 0 }: Geometry) => [
        readHints(widget, { anchor }),
        checkNumber(widget, 'x', x),
        checkNumber(widget, 'y', y),
      ],
      (_, changes) => setPosition(widget, changes),
    ),
  };
}

function setSize(widget: Widget, hints: LayoutHints): void {
  const before = widget.layoutHints;
  widget.setLayoutHints(hints);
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
  const own = ownPosition(widget, was, unanchored.get(widget));
  const { x, y } = { ...own, ...changes };
  let anchor = 'anchor' in changes ? changes.anchor : was;
  if (node.flags & WINDOW && (!anchor || (!('anchor' in changes) && isCentring(was))))
    anchor = { centerX: x === undefined ? 0 : undefined, centerY: y === undefined ? 0 : undefined };
  if (anchor) unanchored.set(widget, { x, y });
  const reanchored = JSON.stringify(anchor) !== JSON.stringify(was);
  if (!reanchored && x === own.x && y === own.y) return;
  // Moving drops the anchor.
  widget.moveTo(x ?? 0, y ?? 0);
  widget.setLayoutHints({ anchor });
  if (was && reanchored) resetSize(widget);
  widget.invalidateLayout();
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
