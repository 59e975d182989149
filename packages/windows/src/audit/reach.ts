import { Events, type Point } from '@banneret/dispatch';
import { type Box, boxOf, clamp, EVERYWHERE, emptyBox, rectOf, setBox } from '@banneret/dispatch/internal';
import { Control, Scroller, VirtualList, type Widget } from '@banneret/widgets';
import { CLIPS, nodeOf, TRANSFORMED, WINDOW, type WidgetNode } from '@banneret/widgets/internal';
import { isMirrored } from '@banneret/widgets/kit';

/** Layouts round, and so does the measuring of ink, so an overlap or an overhang of this much does not count. */
export const SLACK = 1;

/** Where scrolling can bring a point. */
export interface Reach {
  /** Around all those places on the screen. */
  readonly box: Box;
  /** The innermost widget that hides the point wherever it is brought, if there is one. */
  readonly clippedBy: Widget | undefined;
}

/** Whether `widget` takes the wheel for a parent that scrolls, as the unseen part of a dialog that does not fit does. */
export function isScrollHandle(widget: Widget): boolean {
  const { parent } = widget;
  return (widget.used & Events.WHEEL) !== 0 && !(widget instanceof Control) && parent !== null && reveals(parent);
}

/** How far a player can move the children of `view` each way from where they are, if it scrolls. */
export function scrollRangeOf(view: Widget): Box | undefined {
  if (view.parent && isRowHolder(view)) return scrollRangeOf(view.parent);
  if (view instanceof Scroller) return rangeFrom(view, view.scrollX, view.scrollY, view.maxScrollX, view.maxScrollY);
  const { flags, children } = nodeOf(view);
  if (!(flags & CLIPS) && !reveals(view)) return undefined;
  // Another view does not say how far it goes, so it is trusted to show all that it holds.
  if (!(flags & WINDOW) && flags & CLIPS && (view.used & (Events.WHEEL | Events.GESTURE) || reveals(view)))
    return EVERYWHERE;
  if (!view.children.some(isScrollHandle)) return undefined;
  return rangeFrom(view, children?.scrollX ?? 0, children?.scrollY ?? 0, EVERYWHERE.right, EVERYWHERE.bottom);
}

/**
 * Follows a point in the coordinates of a widget's `pos` out to the screen, through each transform, view and clip. The views
 * around `companion` are left as they are, because that widget would move along.
 */
export function reachOf(widget: Widget, { x, y }: Point, companion?: Widget): Reach {
  let box = setBox(emptyBox(), x, y, x, y);
  let clippedBy: Widget | undefined;
  for (let child: WidgetNode = nodeOf(widget); child.parent; child = child.parent) {
    const view = child.parent;
    const owner = view.receiver as Widget;
    if (child.flags & TRANSFORMED && child.space) box = boxOf(child.space.seenFrom(view, rectOf(box)));
    if (owner.contains(companion)) continue;
    const range = isRowHolder(child.receiver as Widget) ? undefined : scrollRangeOf(owner);
    if (range)
      setBox(box, box.left + range.left, box.top + range.top, box.right + range.right, box.bottom + range.bottom);
    if (!range && !(view.flags & CLIPS)) continue;
    const viewport = view.flags & CLIPS ? view.viewport(emptyBox()) : boxOf(owner.pos);
    if (gapBetween(box, viewport) <= SLACK) keepWithin(box, viewport);
    else if (view.flags & CLIPS) clippedBy ??= owner;
  }
  return { box, clippedBy };
}

/** How far apart two boxes are, along the axis on which that is more. It is not positive if they touch. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [top, bottom].flatMap((y) => [left, right].map((x) => ({ x, y })));
}

function keepWithin(box: Box, { left, top, right, bottom }: Box): void {
  const [across, down] = [(x: number): number => clamp(x, left, right), (y: number): number => clamp(y, top, bottom)];
  setBox(box, across(box.left), down(box.top), across(box.right), down(box.bottom));
}

/** A list scrolls its rows within a part that clips them. */
function isRowHolder(widget: Widget): boolean {
  return widget.parent instanceof VirtualList && (nodeOf(widget).flags & CLIPS) !== 0;
}

function reveals(widget: Widget): boolean {
  return widget.revealArea !== nodeOf(widget).base.revealArea;
}

function rangeFrom(view: Widget, x: number, y: number, maxX: number, maxY: number): Box {
  const [left, right] = isMirrored(view) ? [-x, maxX - x] : [x - maxX, x];
  return { left, top: y - maxY, right, bottom: y };
}
