import { type Box, BoxGrid, emptyBox, unite } from '@banneret/dispatch/internal';
import { type ChildList, type ExtentIndex, extentOf } from './children';
import type { WidgetNode } from './node';

/** So few children are cheaper to scan than to index. */
const FEW_CHILDREN = 24;
/** A grid is worth building once scanning has cost this many times the number of children. */
const REBUILD_AFTER = 3;

/** Finds the children under some damage. Those that have changed or come since its grid was built are scanned. */
class ChildIndex implements ExtentIndex {
  readonly #list: ChildList;
  #grid: BoxGrid | null = null;
  #bounds = emptyBox();
  #gridded = 0;
  /** The slots of the children that have changed since the grid was built. */
  readonly #moved = new Set<number>();
  #scanned = 0;
  /** How often a child has changed since the last search. */
  #changes = 0;

  constructor(list: ChildList) {
    this.#list = list;
  }

  outdate({ index }: WidgetNode): void {
    this.#changes++;
    if (index < this.#gridded) this.#moved.add(index);
  }

  gather(bounds: Box): number {
    const extent = emptyBox();
    unite(bounds, this.#bounds);
    for (const at of this.#moved) unite(bounds, this.#extentAt(at, extent));
    return this.#gridded;
  }

  /** In tree order, at least those children that reach into one of `areas`, which count from their origin. */
  within(areas: readonly Box[]): readonly (WidgetNode | null)[] {
    const { nodes } = this.#list;
    // While most of them keep moving, a grid would be out of date before it had paid for itself.
    if (2 * this.#changes > nodes.length) this.#clear();
    else this.#scanned += this.#moved.size + nodes.length - this.#gridded;
    this.#changes = 0;
    if (this.#scanned > REBUILD_AFTER * nodes.length) this.#rebuild();
    if (!this.#grid) return nodes;
    const found = [...this.#moved];
    for (const area of areas) this.#grid.search(area, found);
    for (let at = this.#gridded; at < nodes.length; at++) found.push(at);
    found.sort((a, b) => a - b);
    return found.map((at, order) => (at === found[order - 1] ? null : (nodes[at] ?? null)));
  }

  #extentAt(index: number, out: Box): Box {
    const node = this.#list.nodes[index];
    return node ? extentOf(node, node.ownOffset, node.y, out) : Object.assign(out, emptyBox());
  }

  #clear(): void {
    if (this.#moved.size > 0) this.#moved.clear();
    this.#scanned = this.#gridded = 0;
    this.#bounds = emptyBox();
    this.#grid = null;
  }

  #rebuild(): void {
    this.#clear();
    this.#gridded = this.#list.nodes.length;
    this.#grid = new BoxGrid(this.#gridded, (at, out) => {
      unite(this.#bounds, this.#extentAt(at, out));
    });
  }
}

/** In tree order, at least those children of `node` that come within `slack` of one of `areas`, if it has many. */
export function childrenNear(
  node: WidgetNode,
  areas: readonly Box[],
  slack: number,
): readonly (WidgetNode | null)[] | undefined {
  const { children } = node;
  if (!children || children.nodes.length <= FEW_CHILDREN) return undefined;
  const index = children.extents instanceof ChildIndex ? children.extents : new ChildIndex(children);
  children.extents = index;
  const x = node.left + node.childOrigin;
  const y = node.top + children.originY;
  return index.within(
    areas.map(({ left, top, right, bottom }) => ({
      left: left - x - slack,
      top: top - y - slack,
      right: right - x + slack,
      bottom: bottom - y + slack,
    })),
  );
}
