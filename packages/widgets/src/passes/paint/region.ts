import { type Box, emptyBox, encloses, overlaps, setBox } from '@banneret/dispatch/internal';
import { Actions } from '../../node/actions';
import { extentOf, ownExtentOf } from '../../node/children';
import { CLIPS, defaults, FOCUS_RING, PAINTS_FREELY, type WidgetNode } from '../../node/node';

const extent = emptyBox();

/** Some boxes of device pixels, and which widgets reach into them. */
export class Region {
  readonly #boxes: readonly Box[];
  readonly #scale: number;
  /** It is the whole screen, where nearly every child is wanted and an index saves nothing. */
  readonly #whole: boolean;

  constructor(boxes: readonly Box[], scale: number, whole: boolean) {
    this.#boxes = boxes;
    this.#scale = scale;
    this.#whole = whole;
  }

  touchesOwn(node: WidgetNode): boolean {
    return this.#touches(ownExtentOf(node, node.left, node.top, extent));
  }

  enclosesOwn(node: WidgetNode): boolean {
    this.#toPixels(ownExtentOf(node, node.left, node.top, extent));
    return this.#boxes.some((box: Box): boolean => encloses(box, extent));
  }

  touchesTree(node: WidgetNode): boolean {
    return this.#touches(extentOf(node, node.left, node.top, extent));
  }

  /** In paint order, at least those children of `node` that reach in. */
  childrenOf(node: WidgetNode): readonly (WidgetNode | null)[] {
    const { children } = node;
    if (!children || (this.#whole && !(node.flags & CLIPS))) return children?.nodes ?? [];
    const scale = this.#scale;
    const x = node.left + children.originX;
    const y = node.top + children.originY;
    // The extra unit covers rounding between relative and screen coordinates.
    return children.within((): Box[] =>
      this.#boxes.map(
        (box: Box): Box => ({
          left: box.left / scale - x - 1,
          top: box.top / scale - y - 1,
          right: box.right / scale - x + 1,
          bottom: box.bottom / scale - y + 1,
        }),
      ),
    );
  }

  /** Whether an edge of the region crosses something that the tree of `node` draws. A clip there would change its pixels. */
  cuts(node: WidgetNode): boolean {
    if (!this.touchesTree(node)) return false;
    // What lies wholly within one box is not cut, and neither is anything that it clips.
    if (this.#boxes.some((box: Box): boolean => encloses(box, extent))) return false;
    if (this.#cutsOwn(node)) return true;
    for (const child of this.childrenOf(node))
      if (child && child.recActions & Actions.SHOWALL && this.cuts(child)) return true;
    return false;
  }

  #cutsOwn(node: WidgetNode): boolean {
    const widget = node.receiver;
    const free = (node.flags & (PAINTS_FREELY | FOCUS_RING)) !== 0 || widget.paint !== defaults.methods.paint;
    if ((!free && widget.paintWith === defaults.methods.paintWith) || !this.touchesOwn(node)) return false;
    const inset = free ? Infinity : widget.$flatInset() + 1;
    const { left, top, width, height } = node;
    const flat = this.#toPixels(
      setBox(emptyBox(), left + inset, top + inset, left + width - inset, top + height - inset),
    );
    return this.#boxes.some(
      (box: Box): boolean => overlaps(box, extent) && !encloses(box, extent) && !encloses(flat, box),
    );
  }

  /** Leaves `box` in device pixels. */
  #touches(box: Box): boolean {
    this.#toPixels(box);
    for (const own of this.#boxes) if (overlaps(own, box)) return true;
    return false;
  }

  #toPixels(box: Box): Box {
    const scale = this.#scale;
    return setBox(box, box.left * scale, box.top * scale, box.right * scale, box.bottom * scale);
  }
}
