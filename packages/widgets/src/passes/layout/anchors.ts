import type { Size } from '@banneret/dispatch';
import type { Length } from '../../geometry/length';
import { ARRANGES, LIMITS_CHILDREN, WINDOW } from '../../node/flags';
import type { Anchor, AnchorEdges } from '../../node/hints';
import type { WidgetNode } from '../../node/node';
import { move, place } from '../placement';
import { dependsOnRoom, fitsParent } from './invalidation';
import { hasAutoMargin, marginsIn, ownPlace } from './margins';
import { assuming, type Base, insideOf, resolveHints } from './percentages';
import { clampHeight, clampWidth, heightFor, preferredSize, sizeWithin, updateHints, withinRatio } from './sizing';

const NAMED_ANCHORS: Record<'fill' | 'center', AnchorEdges<number>> = {
  fill: { left: 0, top: 0, right: 0, bottom: 0 },
  center: { centerX: 0, centerY: 0 },
};

/** The distances that the anchor of `node` gives. */
export function edgesOf(node: WidgetNode): AnchorEdges<number> {
  return edgesIn(node.layout?.hints.anchor);
}

/** The distances that an anchor stands for. */
export function edgesIn<Distance extends Length>(anchor: Anchor<Distance> | undefined): AnchorEdges<Distance | number> {
  return typeof anchor === 'string' ? NAMED_ANCHORS[anchor] : (anchor ?? {});
}

/** The box of `node` as the percentages of its children see it: without the height, if that comes from them. */
export function settledBox(node: WidgetNode): Base {
  const { flags, layout } = node;
  const { width, height } = layout?.slot ?? node;
  const { top, bottom } = edgesOf(node);
  const sizedByChildren = flags & LIMITS_CHILDREN || (flags & (ARRANGES | WINDOW)) === ARRANGES;
  const definite =
    layout?.slot?.definite ??
    (!sizedByChildren ||
      (layout?.hints.height ?? layout?.hints.aspectRatio ?? (top === undefined ? top : bottom)) !== undefined ||
      typeof node.options.height === 'number' ||
      height !== heightFor(node, width));
  return { width, height: definite ? height : undefined };
}

/** Sizes a node that no layout places, from its content and its anchor. */
export function placeByItself(node: WidgetNode): void {
  const { parent, layout } = node;
  if (!parent) return;
  if (layout) layout.slot = undefined;
  if (layout?.given) resolveHints(node, insideOf(parent, layout.given.anchor ? parent : settledBox(parent)));
  const hints = layout?.hints ?? {};
  const { left, top, right, bottom, centerX, centerY } = edgesOf(node);
  const inset = parent.children?.insets;
  const margin = marginsIn(hints.margin);
  const roomX = parent.width - (inset ? inset.left + inset.right : 0) - margin.left - margin.right;
  const roomY = parent.height - (inset ? inset.top + inset.bottom : 0) - margin.top - margin.bottom;
  const [ownX, ownY] = [ownPlace(node, 'x'), ownPlace(node, 'y')];
  const betweenX = roomX - (left ?? 0) - (right ?? 0);
  const betweenY = roomY - (top ?? 0) - (bottom ?? 0);

  // Opposite edges stretch it, unless it has a size and a margin that takes the rest, or a ratio decides its height.
  const [spansX, spansY] = [left !== undefined && right !== undefined, top !== undefined && bottom !== undefined];
  const wide = spansX && !(hints.width !== undefined && hasAutoMargin(hints.margin, true));
  const tall =
    spansY &&
    !(hints.height !== undefined && hasAutoMargin(hints.margin, false)) &&
    !(hints.aspectRatio && (wide || hints.width !== undefined));
  const [tiedX, tiedY] = [(left ?? right ?? centerX) !== undefined, (top ?? bottom ?? centerY) !== undefined];
  const stretchedHeight = tall ? clampHeight(hints, betweenY) : undefined;
  const wanted = (): Size =>
    tiedX ? preferredSize(node, Math.max(0, betweenX)) : sizeWithin(node, fitsParent(node) ? roomX - ownX : Infinity);
  const size = wide
    ? undefined
    : tall && dependsOnRoom(node)
      ? assuming(node, { height: stretchedHeight }, wanted)
      : wanted();
  const width = size?.width ?? clampWidth(hints, withinRatio(node, betweenX));
  const height = stretchedHeight ?? size?.height ?? heightFor(node, width);

  const shift = marginsIn(
    hints.margin,
    spansX || !tiedX ? betweenX - width : 0,
    spansY || !tiedY ? betweenY - height : 0,
  );
  const x = (offset(roomX - width, left, right, centerX) ?? ownX) + shift.left;
  const y = (offset(roomY - height, top, bottom, centerY) ?? ownY) + shift.top;
  const box = node.receiver.constrainBounds({ x, y, width, height });
  place(node, box.x, box.y, box.width, box.height);
}

/**
 * Moves a node at a program's request. That drops its anchor and its `'auto'` margins, and a size that it had from the anchor
 * becomes its own.
 */
export function moveFreely(node: WidgetNode, x: number, y: number): void {
  const { anchor, margin } = node.layout?.hints ?? {};
  const fixed = marginsIn(margin);
  Object.assign(node.options, { x: x - fixed.left, y: y - fixed.top });
  if (margin) Object.assign(node.options, { margin: fixed });
  if (anchor) {
    const { left, top, right, bottom } = edgesOf(node);
    // Until it has been laid out, it has no size to keep.
    const laidOut = node.scene !== null && node.width + node.height > 0;
    if (laidOut && left !== undefined && right !== undefined) Object.assign(node.options, { width: node.width });
    if (laidOut && top !== undefined && bottom !== undefined) Object.assign(node.options, { height: node.height });
    Object.assign(node.options, { anchor: undefined });
  }
  if (anchor || margin) updateHints(node);
  move(node, x, y);
}

/** Where an anchor puts something that is `spare` smaller than its room, if it has a say. */
export function offset(spare: number, start?: number, end?: number, center?: number): number | undefined {
  if (start !== undefined) return start;
  if (end !== undefined) return spare - end;
  return center === undefined ? undefined : Math.floor(spare / 2) + center;
}
