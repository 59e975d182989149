import type { Size } from '@banneret/dispatch';
import { checkNumber, clamp } from '@banneret/dispatch/internal';
import type { TextMeasurer } from '../../drawing/text-measurer';
import { Actions } from '../../node/actions';
import { childListOf } from '../../node/children';
import { AUTO_HEIGHT, AUTO_WIDTH, MEASURE_DIRTY, MEASURES, PLACED, ROUNDS_CHILDREN } from '../../node/flags';
import { flexes, type GivenHints, hasFluidHints, hasRareHints, hintsIn, type LayoutHints } from '../../node/hints';
import { LayoutState, type Measurement } from '../../node/layout-state';
import type { WidgetNode } from '../../node/node';
import { sameFields } from '../../options/kinds';
import { isGiven } from '../../options/values';
import { place } from '../placement';
import { countFluid, dependsOnRoom, invalidateLayout, notifyParent, sizesFromContent } from './invalidation';
import { marginsIn, ownPlace } from './margins';
import { type Base, resolveHints, rounded, withTrialBox } from './percentages';

/** Wider than any screen, and finite, because a widget may answer with all the room that it is offered. */
export const AMPLE = 1e6;

/** In place of a width to measure within: asks how narrow the content can be without overflowing. */
export const LEAST = -1;

/** More than the rounding error in a sum of lengths. */
export const NOISE = 1e-6;

/** Layouts within layouts may each try a width of their own on a widget. Forgetting those would take exponential time. */
const REMEMBERED_WIDTHS = 64;

/** With more answers than this, telling the parent of a change is cheaper than checking each. */
const CHECKED_WIDTHS = 4;

/** Whether `room` is a real width, and not what is left of an offer without a limit. */
export function isLimited(room: number): boolean {
  return room < AMPLE / 2;
}

/** Gives a new node the size and the hints of its options. */
export function initLayout(node: WidgetNode): void {
  const { options } = node;
  const { width, height, x, y } = options;
  if (typeof width === 'number') node.width = width;
  else node.flags |= AUTO_WIDTH;
  if (typeof height === 'number') node.height = height;
  else node.flags |= AUTO_HEIGHT;
  const relative = typeof width === 'string' || typeof height === 'string';
  const findsItsPlace =
    x === undefined || y === undefined || node.receiver.constrainBounds !== node.base.constrainBounds;
  if (relative || hasRareHints(options) || findsItsPlace) keepHints(node, hintsIn(options));
}

/** A node without a layout state has no percentages. */
export function hintsOf(node: WidgetNode): LayoutHints {
  return node.layout?.hints ?? (hintsIn(node.options) as LayoutHints);
}

/** Its own options are stronger than a style, so an `x` and a `y` of its own set aside the anchor that a style gives it. */
function givenHintsOf(node: WidgetNode): GivenHints {
  const { options, extras } = node;
  const anchor = extras?.defaults?.get('anchor');
  const isSetAside = anchor?.inEffect && anchor.styled && isGiven(node, 'x') && isGiven(node, 'y');
  return isSetAside ? { ...hintsIn(options), anchor: Object.getPrototypeOf(options).anchor } : hintsIn(options);
}

/** Follows a change to the options that are hints. A size that it had of its own, and has lost, starts from nothing again. */
export function updateHints(node: WidgetNode): void {
  const { flags, options } = node;
  const given = givenHintsOf(node);
  const before: GivenHints = node.layout?.given ??
    node.layout?.hints ?? {
      width: flags & AUTO_WIDTH ? undefined : node.width,
      height: flags & AUTO_HEIGHT ? undefined : node.height,
    };
  if (sameFields(given, before)) return;
  node.setFlag(AUTO_WIDTH, typeof given.width !== 'number');
  node.setFlag(AUTO_HEIGHT, typeof given.height !== 'number');
  if (node.layout || node.flags & (AUTO_WIDTH | AUTO_HEIGHT) || hasRareHints(given)) keepHints(node, given);
  if ((given.anchor || given.margin) && node.parent) childListOf(node.parent).hasAnchors = true;
  const sideFor = (name: 'width' | 'height', auto: number): number => {
    const side = given[name];
    if (typeof side !== 'number') return flags & (auto | PLACED) ? node[name] : 0;
    return side === before[name] ? node[name] : side;
  };
  const { x = node.x, y = node.y } = before.margin && !given.margin ? options : node;
  place(node, x, y, sideFor('width', AUTO_WIDTH), sideFor('height', AUTO_HEIGHT));
  invalidateLayout(node);
  notifyParent(node);
}

/** Percentages count as not given until the parent is laid out. */
function keepHints(node: WidgetNode, given: GivenHints): void {
  const was = dependsOnRoom(node);
  node.layout ??= new LayoutState(given as LayoutHints);
  node.layout.hints = given as LayoutHints;
  node.layout.given = hasFluidHints(given) ? given : undefined;
  if (node.layout.given) resolveHints(node, {});
  if (was !== dependsOnRoom(node)) countFluid(node.parent, was ? -1 : 1);
}

export function setBounds(node: WidgetNode, x: number, y: number, width: number, height: number): void {
  const widget = node.receiver;
  checkNumber(widget, 'x', x);
  checkNumber(widget, 'y', y);
  checkNumber(widget, 'width', width, 0);
  checkNumber(widget, 'height', height, 0);
  needLayout(node).slot = undefined;
  node.flags |= PLACED;
  place(node, x, y, width, height);
}

export function preferredSize(node: WidgetNode, maxWidth: number): Size {
  const { hints } = needLayout(node);
  if (hints.width !== undefined || dependsOnRoom(node)) {
    const width = fitWidth(node, maxWidth);
    return { width, height: heightFor(node, width) };
  }
  const content = measured(node, clampWidth(hints, maxWidth));
  return { width: clampWidth(hints, content.width), height: clampHeight(hints, hints.height ?? content.height) };
}

/** Its own width, or else CSS's `fit-content` within `room`. No height is asked for, and no question depends on `room`. */
export function fitWidth(node: WidgetNode, room: number): number {
  const { hints } = needLayout(node);
  if (hints.width !== undefined) return clampWidth(hints, hints.width);
  const most = contentWidth(node, AMPLE);
  const byRatio = hints.aspectRatio && hints.height !== undefined && node.options.height !== undefined;
  if (byRatio && hasAutoMinimum(node, 'minWidth'))
    return clampWidth(hints, Math.max(most, measured(node, LEAST).width));
  return clampWidth(hints, most <= room ? most : clamp(contentWidth(node, LEAST), Math.max(0, room), most));
}

/** The width of its content with `AMPLE` room or the `LEAST`, or what its ratio makes of its height. */
export function contentWidth(node: WidgetNode, offer: number): number {
  const { hints } = needLayout(node);
  if (!hints.aspectRatio) return measured(node, offer).width;
  if (hints.height === undefined) return withinRatio(node, measured(node, offer).width);
  return rounded(node, clampHeight(hints, hints.height) * hints.aspectRatio);
}

/** `width`, within what the ratio of `node` makes of the limits on its height. */
export function withinRatio(node: WidgetNode, width: number): number {
  const { aspectRatio: ratio, minHeight = 0, maxHeight = Infinity } = needLayout(node).hints;
  return ratio ? rounded(node, clamp(width, minHeight * ratio, maxHeight * ratio)) : width;
}

/** Whether it stays as large as its content needs, as a flex item of CSS does unless it clips or is given a least size. */
export function hasAutoMinimum({ options }: WidgetNode, limit: 'minWidth' | 'minHeight'): boolean {
  return flexes(options) && options[limit] === undefined && !options.clip;
}

/**
 * The size of a node that no layout places, as CSS's `fit-content` has it: its own if that fits `room`, and else all of the
 * room. One that starts outside its parent has no room to fit.
 */
export function sizeWithin(node: WidgetNode, room: number): Size {
  if (dependsOnRoom(node)) return preferredSize(node, room > 0 ? room : Infinity);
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
    const { left, top, right, bottom } = marginsIn(child.layout?.hints.margin);
    const beside = ownPlace(child, 'x') + left + right;
    // A layout offers no width at all to find out how narrow the content can become.
    const size = sizeWithin(child, maxWidth ? maxWidth - beside : 1);
    width = Math.max(width, beside + size.width);
    height = Math.max(height, ownPlace(child, 'y') + top + size.height + bottom);
  });
  return { width, height };
}

/** Whether it is drawn and has no anchor. */
export function isInFlow(node: WidgetNode): unknown {
  return node.recActions & Actions.SHOWALL && !node.layout?.hints.anchor;
}

export function heightFor(node: WidgetNode, width: number): number {
  const { hints } = needLayout(node);
  if (hints.height !== undefined) return clampHeight(hints, hints.height);
  if (!hints.aspectRatio) return clampHeight(hints, contentHeight(node, width));
  const holdsContent = hasAutoMinimum(node, 'minHeight') && node.options.height === undefined;
  return clampHeight(hints, Math.max(holdsContent ? contentHeight(node, width) : 0, heightByRatio(node, width)));
}

export function heightByRatio(node: WidgetNode, width: number): number {
  const ratio = node.layout?.hints.aspectRatio;
  return ratio ? rounded(node, width / ratio) : 0;
}

/** Where edges are rounded afterwards, content must fit the narrower of the widths that it may get. */
export function contentHeight(node: WidgetNode, width: number): number {
  const { parent } = node;
  const roundedLater = parent && parent.flags & ROUNDS_CHILDREN && parent.children?.fluid;
  const keepsFractions = node.flags & ROUNDS_CHILDREN && node.children?.fluid;
  return measured(node, roundedLater && !keepsFractions ? Math.floor(width + NOISE) : width).height;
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
  if (answersHold(node, before)) return;
  if (layout) layout.forgotten = false;
  notifyParent(node);
}

/** Whether a changed node would give its parent the answers that it gave `before`. */
function answersHold(node: WidgetNode, before: readonly Measurement[]): boolean {
  if (!node.layout || node.layout.forgotten || dependsOnRoom(node) || before.length > CHECKED_WIDTHS) return false;
  // A layout that has placed it without asking relies on no answer.
  if (before.length === 0) return (node.flags & PLACED) !== 0;
  return before.every((old) => {
    const { width, height } = measured(node, old.maxWidth);
    return width === old.width && height === old.height;
  });
}

/** The size of a node's content within a width, from memory if it was asked before. */
export function measured(node: WidgetNode, maxWidth: number): Size {
  const { scene, receiver: widget } = node;
  if (!scene || !(node.flags & MEASURES)) return { width: 0, height: 0 };
  if (node.flags & MEASURE_DIRTY) remeasure(node);
  const layout = needLayout(node);
  const { hints } = layout;
  const fluid = dependsOnRoom(node);
  for (const known of layout.measurements)
    if (known.maxWidth === maxWidth && (!fluid || sameHeights(hints, known.hints))) return known;
  // If the answer is an exception, the parent must hear of the next change.
  const { forgotten } = layout;
  layout.forgotten = true;
  const { measurer } = scene.services;
  const size = fluid
    ? withTrialBox(node, trialBox(node, maxWidth), () => ask(node, maxWidth, measurer))
    : ask(node, maxWidth, measurer);
  const width = checkNumber(widget, 'its measured width', size.width, 0);
  const height = checkNumber(widget, 'its measured height', size.height, 0);
  const answer = fluid ? { maxWidth, width, height, hints } : { maxWidth, width, height };
  if (layout.measurements.push(answer) > REMEMBERED_WIDTHS) layout.measurements.shift();
  else layout.forgotten = forgotten;
  return answer;
}

function ask({ receiver: widget }: WidgetNode, maxWidth: number, measurer: TextMeasurer): Size {
  if (maxWidth === LEAST) return { width: widget.measureLeastWidth(measurer), height: 0 };
  return widget.measureContent(maxWidth, measurer);
}

/** The sides of a fluid node that are settled while it is measured. A limited width is the very one that it would get. */
function trialBox(node: WidgetNode, maxWidth: number): Base {
  const { hints } = needLayout(node);
  const width = maxWidth !== LEAST && isLimited(maxWidth) ? maxWidth : undefined;
  const height = hints.height ?? (hints.aspectRatio && width !== undefined ? heightByRatio(node, width) : undefined);
  return { width, height: height === undefined ? undefined : clampHeight(hints, height) };
}

/** The heights that a fluid node is tried with vary, and its answers may depend on them. */
function sameHeights(a: LayoutHints, b: LayoutHints = {}): boolean {
  return (
    a.height === b.height &&
    a.minHeight === b.minHeight &&
    a.maxHeight === b.maxHeight &&
    a.aspectRatio === b.aspectRatio
  );
}

function needLayout(node: WidgetNode): LayoutState {
  node.layout ??= new LayoutState(hintsOf(node));
  return node.layout;
}
