import type { Size } from '@banneret/dispatch';
import { checkNumber, clamp } from '@banneret/dispatch/internal';
import { Actions } from '../../node/actions';
import { childListOf } from '../../node/children';
import { AUTO_HEIGHT, AUTO_WIDTH, MEASURE_DIRTY, MEASURES, PLACED } from '../../node/flags';
import { hasRareHints, type LayoutHints, readHints, sizeHints } from '../../node/hints';
import { LayoutState, type Measurement } from '../../node/layout-state';
import type { WidgetNode } from '../../node/node';
import { place } from '../placement';
import { invalidateLayout, notifyParent, sizesFromContent } from './invalidation';

/** Layouts within layouts may each try a width of their own on a widget. Forgetting those would take exponential time. */
const REMEMBERED_WIDTHS = 64;

let answersHold: ((node: WidgetNode, before: readonly Measurement[]) => boolean) | undefined;

/** Called by `recheck.ts`. Without it, a parent hears of every change. */
export function useRecheck(check: typeof answersHold): void {
  answersHold = check;
}

export function initLayout(node: WidgetNode, options: LayoutHints): void {
  const { width, height } = options;
  if (width === undefined) node.flags |= AUTO_WIDTH;
  else node.width = checkNumber(node.receiver, 'width', width, 0);
  if (height === undefined) node.flags |= AUTO_HEIGHT;
  else node.height = checkNumber(node.receiver, 'height', height, 0);
  if (hasRareHints(options)) node.layout = new LayoutState(readHints(node.receiver, options));
}

export function hintsOf(node: WidgetNode): LayoutHints {
  const { flags, width, height, layout } = node;
  return layout?.hints ?? sizeHints(flags & AUTO_WIDTH ? undefined : width, flags & AUTO_HEIGHT ? undefined : height);
}

export function setHints(node: WidgetNode, changes: LayoutHints): void {
  const before = hintsOf(node);
  const keys = Object.keys(changes) as (keyof LayoutHints)[];
  if (keys.every((key) => changes[key] === before[key])) return;
  const hints = readHints(node.receiver, { ...before, ...changes });
  const sized = hints.width !== undefined && hints.height !== undefined;
  if (node.layout || !sized || hasRareHints(hints)) needLayout(node).hints = hints;
  node.setFlag(AUTO_WIDTH, hints.width === undefined);
  node.setFlag(AUTO_HEIGHT, hints.height === undefined);
  if (hints.anchor && node.parent) childListOf(node.parent).hasAnchors = true;
  place(node, node.x, node.y, changes.width ?? node.width, changes.height ?? node.height);
  invalidateLayout(node);
  notifyParent(node);
}

export function setBounds(node: WidgetNode, x: number, y: number, width: number, height: number): void {
  const widget = node.receiver;
  checkNumber(widget, 'x', x);
  checkNumber(widget, 'y', y);
  checkNumber(widget, 'width', width, 0);
  checkNumber(widget, 'height', height, 0);
  needLayout(node);
  node.flags |= PLACED;
  place(node, x, y, width, height);
}

export function preferredSize(node: WidgetNode, maxWidth: number): Size {
  const { hints } = needLayout(node);
  const limit = clampWidth(hints, maxWidth);
  if (hints.width !== undefined) {
    const width = clampWidth(hints, hints.width);
    return { width, height: heightFor(node, width) };
  }
  const content = measured(node, limit);
  return { width: clampWidth(hints, content.width), height: clampHeight(hints, hints.height ?? content.height) };
}

/**
 * The size of a node that no layout places, as CSS's `fit-content` has it: its own if that fits `room`, and else all of the
 * room. One that starts outside its parent has no room to fit.
 */
export function sizeWithin(node: WidgetNode, room: number): Size {
  const natural = preferredSize(node, Infinity);
  if (natural.width <= room || room <= 0) return natural;
  const width = Math.max(room, preferredSize(node, room).width);
  return { width, height: heightFor(node, width) };
}

/** How far the children in the flow reach to the right and down, where they stand by their own `x` and `y`. */
export function reachOfFlow(node: WidgetNode, maxWidth: number): Size {
  let width = 0;
  let height = 0;
  node.eachChild((child) => {
    if (!isInFlow(child)) return;
    // A layout offers no width at all to find out how narrow the content can become.
    const size = sizeWithin(child, maxWidth ? maxWidth - child.x : 1);
    width = Math.max(width, child.x + size.width);
    height = Math.max(height, child.y + size.height);
  });
  return { width, height };
}

/** Whether it is drawn and has no anchor. */
export function isInFlow(node: WidgetNode): unknown {
  return node.recActions & Actions.SHOWALL && !node.layout?.hints.anchor;
}

export function heightFor(node: WidgetNode, width: number): number {
  const { hints } = needLayout(node);
  return clampHeight(hints, hints.height ?? measured(node, width).height);
}

export function clampWidth(hints: LayoutHints, width: number): number {
  return clamp(width, hints.minWidth ?? 0, hints.maxWidth ?? Infinity);
}

export function clampHeight(hints: LayoutHints, height: number): number {
  return clamp(height, hints.minHeight ?? 0, hints.maxHeight ?? Infinity);
}

/** Measures a changed node again. Its parent hears of it only if an answer that it was given no longer holds. */
export function remeasure(node: WidgetNode): void {
  node.flags &= ~MEASURE_DIRTY;
  const { layout } = node;
  const before = layout?.measurements ?? [];
  if (layout) layout.measurements = [];
  if (!sizesFromContent(node)) return;
  if (answersHold?.(node, before)) return;
  if (layout) layout.forgotten = false;
  notifyParent(node);
}

/** The size of a node's content within a width, from memory if it was asked before. */
export function measured(node: WidgetNode, maxWidth: number): Size {
  const { scene, receiver: widget } = node;
  if (!scene || !(node.flags & MEASURES)) return { width: 0, height: 0 };
  if (node.flags & MEASURE_DIRTY) remeasure(node);
  const layout = needLayout(node);
  for (const known of layout.measurements) if (known.maxWidth === maxWidth) return known;
  // If the answer is an exception, the parent must hear of the next change.
  const { forgotten } = layout;
  layout.forgotten = true;
  const size = widget.measureContent(maxWidth, scene.services.measurer);
  const width = checkNumber(widget, 'its measured width', size.width, 0);
  const height = checkNumber(widget, 'its measured height', size.height, 0);
  const answer = { maxWidth, width, height };
  if (layout.measurements.push(answer) > REMEMBERED_WIDTHS) layout.measurements.shift();
  else layout.forgotten = forgotten;
  return answer;
}

function needLayout(node: WidgetNode): LayoutState {
  node.layout ??= new LayoutState(hintsOf(node));
  return node.layout;
}
