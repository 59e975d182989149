import type { Size } from '@banneret/dispatch';
import { type Box, emptyBox, setBox, unite } from '@banneret/dispatch/internal';
import type { Insets } from '../geometry/insets';
import { CLIPS, PAINTS_SCRIM, TRANSFORMED } from './flags';
import type { Layer, SlideList } from './layer';
import type { WidgetNode } from './node';
import type { NodeOwner } from './owner';

const NO_BASE: Partial<Size> = {};

/** What a list needs of the index of its children's extents. */
export interface ExtentIndex {
  /** Notes that what `node` covers has changed. */
  outdate(node: WidgetNode): void;
  /** Adds the extents of the children that it holds to `bounds`, and returns how many slots those are. */
  gather(bounds: Box): number;
}

/**
 * The children of one widget, with the area that they cover.
 * Areas are relative to the children's origin, so moving or scrolling the parent outdates none of it.
 */
export class ChildList {
  /** In paint order. Removal leaves a hole; closing the holes makes a new array, so a cascade can keep to the old one. */
  nodes: (WidgetNode | null)[] = [];
  /** The array that the innermost cascade over these children keeps to, if there is one. */
  walked: (WidgetNode | null)[] | null = null;
  insets: Insets | null = null;
  scrollX = 0;
  scrollY = 0;
  /** Whether any has had an anchor or a margin, so that its place may follow the parent's size. */
  hasAnchors = false;
  /** How many have fluid hints, or hold a widget that has. */
  fluid = 0;
  /** What their percentages refer to, if any is fluid. */
  base: Partial<Size> = NO_BASE;
  /** Keeps their picture while they scroll. */
  layer: Layer | null = null;
  /** Draws them quickly, if they are those of a world layer. */
  slidePainter: SlideList<WidgetNode> | null = null;
  /** Called before they scroll. */
  onScroll: (() => void) | null = null;
  /** Sorts some of them for painting, if any has a `zIndex`. */
  paintOrder: ((nodes: readonly (WidgetNode | null)[]) => readonly (WidgetNode | null)[]) | null = null;
  /** What `widgets` last gave, until the children change. */
  snapshot: readonly NodeOwner[] | null = null;
  /** It holds until they are reordered. */
  extents: ExtentIndex | null = null;
  #holes = 0;
  readonly #bounds = emptyBox();
  #stale = false;

  /** The children's origin, from the parent's left edge. */
  get originX(): number {
    return (this.insets?.left ?? 0) - this.scrollX;
  }

  get originY(): number {
    return (this.insets?.top ?? 0) - this.scrollY;
  }

  get childWidgets(): readonly NodeOwner[] {
    this.snapshot ??= Object.freeze(this.present().map((node) => node.receiver));
    return this.snapshot;
  }

  add(node: WidgetNode): void {
    node.index = this.nodes.push(node) - 1;
    this.snapshot = null;
  }

  remove(node: WidgetNode): void {
    this.nodes[node.index] = null;
    this.snapshot = null;
    if (++this.#holes * 2 >= this.nodes.length) this.reorder(this.present());
  }

  /** Puts all the children in this order. It is a new array, so a cascade that is under way keeps to the old one. */
  reorder(nodes: WidgetNode[]): void {
    nodes.forEach((child, index) => {
      child.index = index;
    });
    this.nodes = nodes;
    this.#holes = 0;
    this.snapshot = this.extents = null;
  }

  /** Makes `node` the last child. A cascade that is under way still finds it where it was. */
  raise(node: WidgetNode): void {
    if (this.walked === this.nodes) this.reorder(this.present());
    this.remove(node);
    this.add(node);
  }

  /** Notes that what `node` covers has changed. Returns false if the bounds were out of date already, so the ancestors know. */
  outdate(node: WidgetNode): boolean {
    this.extents?.outdate(node);
    const wasFresh = !this.#stale;
    this.#stale = true;
    return wasFresh;
  }

  /** At least the area that the children and their descendants may paint. */
  get bounds(): Box {
    const bounds = this.#bounds;
    if (!this.#stale) return bounds;
    this.#stale = false;
    Object.assign(bounds, emptyBox());
    const extent = emptyBox();
    for (const node of this.nodes.slice(this.extents?.gather(bounds)))
      if (node) unite(bounds, extentOf(node, node.ownOffset, node.y, extent));
    return bounds;
  }

  present(): WidgetNode[] {
    return this.nodes.filter((node: WidgetNode | null): node is WidgetNode => node !== null);
  }
}

/** What `node` itself may paint, if its corner is at `x` and `y`. */
export function ownExtentOf(node: WidgetNode, x: number, y: number, out: Box): Box {
  const { margin } = node;
  return setBox(out, x - margin, y - margin, x + node.width + margin, y + node.height + margin);
}

/** What `node` and its descendants may paint in its parent's coordinates, if its corner is at `x` and `y`. */
export function extentOf(node: WidgetNode, x: number, y: number, out: Box): Box {
  contentExtentOf(node, x, y, out);
  // A scrim covers the screen wherever its window is.
  if ((node.flags & (TRANSFORMED | PAINTS_SCRIM)) === TRANSFORMED) node.space?.projectPaint(out, x, y);
  return out;
}

/** The same, before its own transform. */
export function contentExtentOf(node: WidgetNode, x: number, y: number, out: Box): Box {
  const { children } = node;
  if (!children || node.flags & CLIPS) return ownExtentOf(node, x, y, out);
  const { left, top, right, bottom } = children.bounds;
  const dx = x + node.childOrigin;
  const dy = y + children.originY;
  ownExtentOf(node, x, y, out);
  const { min, max } = Math;
  return setBox(
    out,
    min(out.left, left + dx),
    min(out.top, top + dy),
    max(out.right, right + dx),
    max(out.bottom, bottom + dy),
  );
}

/** Tells the ancestors of `node` that what it covers has changed. */
export function outdateExtent(node: WidgetNode): void {
  for (let child = node; child.parent?.children?.outdate(child) && !(child.parent.flags & CLIPS); )
    child = child.parent;
}

export function childListOf(node: WidgetNode): ChildList {
  node.children ??= new ChildList();
  return node.children;
}
