import type { Rect, Size } from '@banneret/dispatch';
import type { GivenHints, LayoutHints } from './hints';

/** One answer of `measureContent`. */
export interface Measurement extends Size {
  readonly maxWidth: number;
  /** For a fluid widget: the hints that it had when it was asked. */
  readonly hints?: LayoutHints;
}

/**
 * The box that a layout worked out for a child, before it was put on whole pixels. `x` and `y` are what that rounding left over.
 *
 * Its count is the part `'slotCount'`. It takes an item from a `draggable` of its group if it is empty or has an `onDrop`. An item
 * that goes to a `dropTarget` leaves the slot, with `onChange(undefined)`, unless the target's `onDrop` has given the slot another,
 * such as the rest of a stack.
 */
export interface Slot extends Rect {
  /** Whether the height was settled without the child's content, so that percentages can refer to it. */
  readonly definite: boolean;
}

/** What layout remembers about one widget. A widget that has a size of its own and is in no layout needs none. */
export class LayoutState {
  /** In pixels, for the room that its parent has or is trying. */
  hints: LayoutHints;
  /** Its hints as they were given, if they are fluid. */
  given: GivenHints | undefined;
  /** It is kept only for a widget that holds fluid ones. */
  slot: Slot | undefined;
  /** The latest answers, which are all that its parent can be relying on unless `forgotten` is set. */
  measurements: Measurement[] = [];
  forgotten = false;

  constructor(hints: LayoutHints) {
    this.hints = hints;
  }
}
