import type { WidgetNode } from '../node/node';
import { holdsFrost } from '../passes/paint/frost';
import { hasScrim } from './layer-content';
import type { PicturePlan } from './layer-picture';
import type { NodeTransform } from './node-transform';
import type { Pose } from './shape';
import { OFFSET, type Slides } from './slides';

/** The pose by which a world layer holds a widget on its point. Its offset lies in a row of the layer's table. */
export class Slide implements Pose {
  readonly slides: Slides;
  readonly row: number;
  readonly rotation = 0;
  scaleX = 1;
  scaleY = 1;
  readonly originX = 0.5;
  readonly originY = 0.5;
  opacity = 1;

  constructor(slides: Slides, node: WidgetNode) {
    this.slides = slides;
    this.row = slides.add(node);
  }

  get offsetX(): number {
    return this.slides.read(this.row, OFFSET);
  }

  get offsetY(): number {
    return this.slides.read(this.row, OFFSET + 1);
  }

  /** Keeps a back end's canvas or texture in its row, unless showing the widget takes more than a copy of those pixels. */
  keep({ node, shape, effects }: NodeTransform, drawn: object, plan: PicturePlan, indexedIn: number): void {
    if (this.scaleX === 1 && shape.opacity === 1 && !effects && !hasScrim(node) && !holdsFrost(node))
      this.slides.keep(this.row, drawn, plan, indexedIn);
  }

  /** Something other than its offset has changed. */
  dropPicture(): void {
    this.slides.dropPicture(this.row);
  }

  /** The widget's box may have changed too. */
  reset(): void {
    this.slides.reset(this.row);
  }
}
