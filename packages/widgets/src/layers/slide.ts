import type { WidgetNode } from '../node/node';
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
}
