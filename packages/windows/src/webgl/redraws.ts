// When widgets last asked to be painted again, which is when a texture that is kept of their own drawing goes out of date.
import type { Rect } from '@banneret/dispatch';
import { boxOf, emptyBox, overlaps } from '@banneret/dispatch/internal';
import { CLIPS, shortcuts, type WidgetNode } from '@banneret/widgets/internal';

/** Readings of the clock below. */
interface Changes {
  own: number;
  /** A widget that is redrawn may count on its descendants being painted with it. */
  descendants: number;
  /** Anything in its tree has changed or moved. */
  tree: number;
}

/** Only for the widgets that somebody has asked about. */
const changes: WeakMap<WidgetNode, Changes> = /* @__PURE__ */ new WeakMap();
let clock = 0;
let frameStart = 0;

/** Starts a frame, and gives the reading for what it paints. Whatever changes from now on has a later one. */
export function beginPainting(): number {
  frameStart = ++clock;
  return frameStart;
}

/** When what `node` itself paints last changed. */
export function ownChangeOf(node: WidgetNode): number {
  shortcuts.ownChanged = noteOwn;
  let last = changesOf(node).own;
  for (let above = node.parent; above; above = above.parent) last = Math.max(last, changesOf(above).descendants);
  return last;
}

/** When anything that the tree of `node` paints last changed. */
export function treeChangeOf(node: WidgetNode): number {
  shortcuts.treeChanged = noteTree;
  return Math.max(ownChangeOf(node), changesOf(node).tree);
}

function changesOf(node: WidgetNode): Changes {
  let known = changes.get(node);
  if (!known) {
    known = { own: frameStart, descendants: frameStart, tree: frameStart };
    changes.set(node, known);
  }
  return known;
}

function noteOwn(node: WidgetNode, part?: Rect): void {
  const known = changes.get(node);
  if (known) known.own = ++clock;
  if (known && reachesChildren(node, part)) known.descendants = clock;
  shortcuts.treeChanged?.(node);
}

/** A scroll bar lies beside the viewport. */
function reachesChildren(node: WidgetNode, part: Rect | undefined): boolean {
  if (!part || !(node.flags & CLIPS)) return true;
  return overlaps(boxOf({ ...part, x: node.left + part.x, y: node.top + part.y }), node.viewport(emptyBox()));
}

function noteTree(node: WidgetNode): void {
  for (let above: WidgetNode | null = node; above; above = above.parent) {
    const known = changes.get(above);
    if (known) known.tree = ++clock;
  }
}
