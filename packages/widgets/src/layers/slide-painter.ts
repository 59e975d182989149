import { type Box, EVERYWHERE, emptyBox } from '@banneret/dispatch/internal';
import { sizeOf } from '../drawing/damage';
import type { Target } from '../drawing/target';
import type { Areas, SlideList } from '../node/layer';
import type { WidgetNode } from '../node/node';
import { compositorOf, nearestPixel } from './compositor';
import { KeptPicture } from './kept-picture';
import type { NodeTransform } from './node-transform';
import { END, OFFSET, type Slides, START } from './slides';

/** Draws a kept picture with its corner on a pixel, and says whether it could. */
export type DrawKept = (picture: object, x: number, y: number) => boolean;

/** Paints the children of one world layer, from their rows where it can. */
export class SlidePainter implements SlideList<WidgetNode> {
  readonly #slides: Slides;
  /** The rows, by where their widgets came in the last paint. */
  readonly #painted: number[] = [];

  constructor(slides: Slides) {
    this.#slides = slides;
  }

  paint(
    children: readonly (WidgetNode | null)[],
    target: Target,
    region: Areas,
    paintChild: (child: WidgetNode) => void,
  ): void {
    const resets = this.#slides.layer.scene?.damage.resets;
    const draw: DrawKept = (picture, x, y) => {
      if (!(picture instanceof KeptPicture) || picture.paintedAt !== resets) return false;
      compositorOf(target).draw(picture, { a: 1, b: 0, c: 0, d: 1, e: x, f: y }, 1);
      picture.usedAt = picture.store.frame;
      return true;
    };
    this.paintWith(draw, children, target, region, paintChild);
  }

  /** Paints some children in order: with `draw` if their picture suits the target and lies within the region, or else with `paintChild`. */
  paintWith(
    draw: DrawKept,
    children: readonly (WidgetNode | null)[],
    { scale, origin }: Pick<Target, 'scale' | 'origin'>,
    { areas, isWhole }: Areas,
    paintChild: (child: WidgetNode) => void,
  ): void {
    const slides = this.#slides;
    const { left, top, right, bottom }: Box = isWhole ? EVERYWHERE : largestOf(areas);
    for (let at = 0; at < children.length; at++) {
      const child = children[at];
      if (!child) continue;
      const row = this.#rowOf(child, at);
      const picture = row >= 0 && scale === slides.density && !origin ? slides.pictures[row] : undefined;
      if (picture !== undefined) {
        const dx = slides.read(row, OFFSET);
        const dy = slides.read(row, OFFSET + 1);
        const x = slides.read(row, START) + dx;
        const y = slides.read(row, START + 1) + dy;
        const isInside =
          x >= left && y >= top && slides.read(row, END) + dx <= right && slides.read(row, END + 1) + dy <= bottom;
        if (isInside && draw(picture, nearestPixel(x * scale), nearestPixel(y * scale))) continue;
      }
      if (child.parent === slides.layer) paintChild(child);
    }
  }

  /** The row of `child`, or -1. The child is not read if it came at the same place in the last paint. */
  #rowOf(child: WidgetNode, at: number): number {
    const slides = this.#slides;
    const last = this.#painted[at];
    if (last !== undefined && slides.nodes[last] === child) return last;
    // `NodeTransform` is the only implementation of a transform.
    const slide = (child.extras?.nodeTransform as NodeTransform | undefined)?.slide;
    if (slide?.slides !== slides) return -1;
    this.#painted[at] = slide.row;
    return slide.row;
  }
}

/** Where a crowd moves, that is the area which holds it. */
function largestOf(areas: readonly Box[]): Box {
  return areas.reduce((largest, area) => (sizeOf(area) > sizeOf(largest) ? area : largest), areas[0] ?? emptyBox());
}
