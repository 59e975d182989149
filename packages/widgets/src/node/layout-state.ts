import type { Size } from '@banneret/dispatch';
import type { LayoutHints } from './hints';

/** One answer of `measureContent`. */
export interface Measurement extends Size {
  readonly maxWidth: number;
}

/** What layout remembers about one widget. A widget that has a size of its own and is in no layout needs none. */
export class LayoutState {
  hints: LayoutHints;
  /** The latest answers, which are all that its parent can be relying on unless `forgotten` is set. */
  measurements: Measurement[] = [];
  forgotten = false;

  constructor(hints: LayoutHints) {
    this.hints = hints;
  }
}
