import { transformOf } from '../motion/transform';
import { checkWidget, type WidgetNode } from '../node/node';
import type { Widget } from '../widget/widget';
import type { Moves } from './moves';
import { Pin } from './pin';

/** Where an item of a {@link WorldLayer} stands. Its fields follow the world, so a binding can read them. */
export interface WorldEntry<T> {
  /** The latest item with this key. It differs from the first where the state is replaced rather than changed. */
  readonly item: T;
  /** While it is held at the edge: the way to it, in radians clockwise from the top. */
  readonly angle: number | undefined;
  /** Keeps an arrow that is drawn pointing up turned to `angle`, or straight down while the item is in view, and returns it. */
  aim<W extends Widget>(arrow: W): W;
}

export class Entry<T> implements WorldEntry<T> {
  item: T;
  angle: number | undefined;
  #arrows: Widget[] | undefined;

  constructor(item: T) {
    this.item = item;
  }

  aim<W extends Widget>(arrow: W): W {
    checkWidget('aim', 'its arrow', arrow);
    this.#arrows = [...(this.#arrows ?? []), arrow];
    transformOf(arrow).rotation = this.angle ?? Math.PI;
    return arrow;
  }

  turnTo(angle: number | undefined): void {
    if (angle === this.angle) return;
    this.angle = angle;
    if (this.#arrows) for (const arrow of this.#arrows) transformOf(arrow).rotation = angle ?? Math.PI;
  }
}

/** The pin of an item, with what decluttering remembers of it from frame to frame. */
export class ItemPin<T = unknown> extends Pin {
  readonly key: unknown;
  readonly entry: Entry<T>;
  /** That of its entry, which a frame need then not read. */
  item: T;
  /** The last round of projections that found its item. */
  round = 0;
  priority = 0;
  /** Whether decluttering has yet to see it. It then starts as it is meant to end, with no fade. */
  isNew = true;
  /** Whether it has its place among the others, and so is seen or fading in. */
  hasRoom = true;
  /** For how many milliseconds there has been room for it again. */
  waited = 0;
  opacity = 1;
  /** How far a stack has it raised now, and how far it is to be. */
  lift = 0;
  wantedLift = 0;

  constructor(node: WidgetNode, moves: Moves, key: unknown, entry: Entry<T>) {
    super(node, moves);
    this.key = key;
    this.entry = entry;
    this.item = entry.item;
  }
}
