import { type Box, emptyBox, encloses, grow, overlaps } from '@banneret/dispatch/internal';
import { childrenNear } from '../../node/child-index';
import { extentOf, ownExtentOf } from '../../node/children';
import { CLIPS } from '../../node/flags';
import type { WidgetNode } from '../../node/node';

/** Damage is rounded to whole pixels and divided by the scale again. This much is noise from that. */
const NOISE = 1e-7;

const extent = emptyBox();

/** Some areas to paint, in the coordinates of `pos`, and which widgets reach into them. */
export class Region {
  readonly areas: readonly Box[];
  /** It is all of its target, where nearly every child is wanted and an index saves nothing. */
  readonly isWhole: boolean;
  /** How far past its extent a widget counts as reaching. */
  readonly #reach: number;

  constructor(areas: readonly Box[], whole: boolean, fringe = 0) {
    this.#reach = fringe - NOISE;
    this.areas = areas;
    this.isWhole = whole;
  }

  /** True only if the point lies within an area. Most widgets that move show their corner, which takes far less to find than their extent. */
  holds(x: number, y: number): boolean {
    const first = this.areas[0];
    return first !== undefined && x > first.left && x < first.right && y > first.top && y < first.bottom;
  }

  touchesOwn(node: WidgetNode): boolean {
    return this.#any(overlaps, ownExtentOf(node, node.left, node.top, extent));
  }

  enclosesOwn(node: WidgetNode): boolean {
    return this.#any(encloses, ownExtentOf(node, node.left, node.top, extent));
  }

  touchesTree(node: WidgetNode): boolean {
    // This saves gathering the bounds of children that all move on every frame.
    if (node.children && !node.space && this.touchesOwn(node)) return true;
    return this.#any(overlaps, extentOf(node, node.left, node.top, extent));
  }

  enclosesTree(node: WidgetNode): boolean {
    return this.#any(encloses, extentOf(node, node.left, node.top, extent));
  }

  /** In tree order, at least those children of `node` that reach in. */
  childrenOf(node: WidgetNode): readonly (WidgetNode | null)[] {
    const indexed = !this.isWhole || node.flags & CLIPS;
    // The extra unit covers rounding between relative and screen coordinates.
    return (indexed && childrenNear(node, this.areas, 1 + this.#reach)) || (node.children?.nodes ?? []);
  }

  #any(test: (area: Box, box: Box) => boolean, box: Box): boolean {
    grow(box, this.#reach);
    for (const area of this.areas) if (test(area, box)) return true;
    return false;
  }
}
