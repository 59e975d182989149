import { type Box, emptyBox, encloses, overlaps, setBox } from '@banneret/dispatch/internal';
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
  readonly #whole: boolean;

  constructor(areas: readonly Box[], whole: boolean) {
    this.areas = areas;
    this.#whole = whole;
  }

  touchesOwn(node: WidgetNode): boolean {
    return this.#any(overlaps, ownExtentOf(node, node.left, node.top, extent));
  }

  enclosesOwn(node: WidgetNode): boolean {
    return this.#any(encloses, ownExtentOf(node, node.left, node.top, extent));
  }

  touchesTree(node: WidgetNode): boolean {
    return this.#any(overlaps, extentOf(node, node.left, node.top, extent));
  }

  enclosesTree(node: WidgetNode): boolean {
    return this.#any(encloses, extentOf(node, node.left, node.top, extent));
  }

  /** In tree order, at least those children of `node` that reach in. */
  childrenOf(node: WidgetNode): readonly (WidgetNode | null)[] {
    const { children } = node;
    if (!children || (this.#whole && !(node.flags & CLIPS))) return children?.nodes ?? [];
    const x = node.left + children.originX;
    const y = node.top + children.originY;
    // The extra unit covers rounding between relative and screen coordinates.
    return children.within(() =>
      this.areas.map(({ left, top, right, bottom }) => ({
        left: left - x - 1,
        top: top - y - 1,
        right: right - x + 1,
        bottom: bottom - y + 1,
      })),
    );
  }

  #any(test: (area: Box, box: Box) => boolean, box: Box): boolean {
    setBox(box, box.left + NOISE, box.top + NOISE, box.right - NOISE, box.bottom - NOISE);
    for (const area of this.areas) if (test(area, box)) return true;
    return false;
  }
}
