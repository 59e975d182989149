import { emptyBox, setBox } from '@banneret/dispatch/internal';
import { childListOf, outdateExtent } from '../node/children';
import type { SlideList } from '../node/layer';
import type { WidgetNode } from '../node/node';
import { damageAround } from '../passes/damage';
import { type NodeTransform, transformFor } from './node-transform';
import type { Slide } from './slide';

/** If more widgets than this move, the damage merges their areas anyway. */
const FEW = 24;

/** The slides of one world layer. While many of them move, the damage and the extents hear of that once a frame, and not from each. */
export class Slides implements SlideList {
  readonly #layer: WidgetNode;
  /** The slides by where their widgets came in the last paint. */
  readonly #painted: (Slide | undefined)[] = [];
  /** Where the kept pictures that have moved in this round were and are. */
  readonly #swept = emptyBox();
  #sweptNode: WidgetNode | undefined;
  #moves = 0;
  #areMany = false;
  #indexVersion = -1;

  constructor(layer: WidgetNode) {
    this.#layer = layer;
    childListOf(layer).slides = this;
  }

  /** Begins a round of moves, which {@link endMoves} must end. */
  beginMoves(): void {
    this.#areMany = this.#moves > FEW;
    this.#moves = 0;
    this.#indexVersion = this.#layer.scene?.lists.indexVersion ?? -1;
  }

  move(slide: Slide, x: number, y: number): void {
    this.#moves++;
    if (this.#areMany && slide.drawn) return this.#sweep(slide, x, y);
    const transform = transformFor(slide.node);
    transform.beginChange();
    slide.offsetX = x;
    slide.offsetY = y;
    transform.endChange(false);
  }

  endMoves(): void {
    const node = this.#sweptNode;
    if (!node) return;
    this.#sweptNode = undefined;
    childListOf(this.#layer).extents = null;
    outdateExtent(node);
    damageAround(node, this.#swept);
    setBox(this.#swept, Infinity, Infinity, -Infinity, -Infinity);
  }

  kept(at: number, child: WidgetNode): Slide | undefined {
    let slide = this.#painted[at];
    // `NodeTransform` is the only implementation of a transform.
    if (slide?.node !== child) this.#painted[at] = slide = (child.extras?.nodeTransform as NodeTransform)?.slide;
    return slide?.drawn && slide;
  }

  /** Lets go of the slides of widgets that have gone. */
  forget(): void {
    this.#painted.length = 0;
  }

  #sweep(slide: Slide, x: number, y: number): void {
    const { offsetX, offsetY } = slide;
    const { min, max } = Math;
    const swept = this.#swept;
    swept.left = min(swept.left, slide.pictureLeft + min(x, offsetX));
    swept.top = min(swept.top, slide.pictureTop + min(y, offsetY));
    swept.right = max(swept.right, slide.pictureRight + max(x, offsetX));
    swept.bottom = max(swept.bottom, slide.pictureBottom + max(y, offsetY));
    this.#sweptNode = slide.node;
    slide.offsetX = x;
    slide.offsetY = y;
    if (slide.indexedIn !== this.#indexVersion) slide.indexedIn = transformFor(slide.node).reindex();
  }
}
