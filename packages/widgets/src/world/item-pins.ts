import { BanneretError } from '@banneret/dispatch';
import { checkNumber, quote, refuse } from '@banneret/dispatch/internal';
import { DISPOSED } from '../node/flags';
import type { WidgetNode } from '../node/node';
import type { ChildRun } from '../state/child-run';
import { Widget } from '../widget/widget';
import { constructOne } from './construct';
import { Entry, ItemPin, type WorldEntry } from './item-pin';
import type { Moves } from './moves';
import type { Viewer } from './viewer';

/** What the pins of items read of their layer's options. */
export interface ItemOptions<T> {
  readonly items?: Iterable<T> | (() => Iterable<T>) | undefined;
  readonly key?: ((item: T) => unknown) | undefined;
  readonly create?: ((item: T, entry: WorldEntry<T>) => Widget) | undefined;
  readonly priority?: ((item: T) => number) | undefined;
  readonly declutter: string;
  readonly offscreen: string;
}

export function isIterable(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value;
}

/** Keeps a pin for each item of a layer that is in view, and for no other. */
export class ItemPins<T> {
  /** In no particular order, so the layer may sort them. */
  readonly pins: ItemPin<T>[] = [];
  readonly #byKey = new Map<unknown, ItemPin<T>>();
  readonly #run: ChildRun;
  readonly #moves: Moves;
  readonly #viewer: Viewer<T>;
  readonly #options: ItemOptions<T>;
  #round = 0;
  /** How many pins have been found in this round. */
  #found = 0;

  constructor(run: ChildRun, moves: Moves, viewer: Viewer<T>, options: ItemOptions<T>) {
    this.#run = run;
    this.#moves = moves;
    this.#viewer = viewer;
    this.#options = options;
  }

  /** Projects every item, and makes and disposes of widgets to match. */
  update(): void {
    const viewer = this.#viewer;
    const keepsAll = this.#options.offscreen === 'edge';
    this.#round++;
    this.#found = 0;
    try {
      for (const item of this.#read()) if (viewer.lookAt(item) && (keepsAll || viewer.isInView)) this.#keep(item);
    } catch (error) {
      viewer.reportOnce('items', error);
    }
    if (this.#found < this.pins.length) this.#dropMissing();
  }

  pinOf(item: T): ItemPin<T> | undefined {
    const { key } = this.#options;
    return this.#byKey.get(key ? key(item) : item);
  }

  /** Disposes of every widget, so that the next update makes them anew. */
  clear(): void {
    this.#round++;
    this.#dropMissing();
  }

  #read(): Iterable<T> {
    const { items = [] } = this.#options;
    const list = typeof items === 'function' ? items() : items;
    return isIterable(list)
      ? list
      : refuse(this.#run.parent.receiver, 'its items', list, 'an array or another iterable');
  }

  #keep(item: T): void {
    const { key: keyOf, priority, declutter } = this.#options;
    const layer = this.#run.parent;
    try {
      const key = keyOf ? keyOf(item) : item;
      let pin = this.#byKey.get(key);
      if (pin?.round === this.#round) throw this.#duplicate(key);
      if (!pin?.isInLayer) pin = layer.flags & DISPOSED ? undefined : this.#create(key, item);
      else pin.follow(this.#viewer.sighting);
      if (!pin) return;
      pin.round = this.#round;
      pin.index = this.#found++;
      if (pin.item !== item) pin.item = pin.entry.item = item;
      if (priority && declutter !== 'none') pin.priority = checkNumber(layer.receiver, 'a priority', priority(item));
      else pin.priority = 0;
    } catch (error) {
      this.#viewer.reportOnce(error instanceof BanneretError ? error.code : 'item', error);
    }
  }

  #duplicate(key: unknown): BanneretError {
    const problem = `The items of ${this.#run.parent.receiver} have the key ${quote(key)} twice`;
    return new BanneretError('DUPLICATE_KEY', `${problem}; give each item its own.`);
  }

  #create(key: unknown, item: T): ItemPin<T> {
    // The game's `create` may look at other things, as `spawn` does.
    const sighting = { ...this.#viewer.sighting };
    const entry = new Entry(item);
    const pin = new ItemPin(this.#construct(entry), this.#moves, key, entry);
    pin.follow(sighting);
    this.#byKey.set(key, pin);
    this.pins.push(pin);
    return pin;
  }

  /** An empty widget stands in for one that cannot be made, or that would be tried again on every frame. */
  #construct(entry: Entry<T>): WidgetNode {
    try {
      return constructOne(this.#run, () => this.#options.create?.(entry.item, entry));
    } catch (error) {
      this.#viewer.reportOnce('create', error);
      return constructOne(this.#run, () => new Widget({ visible: false }));
    }
  }

  #dropMissing(): void {
    const { pins } = this;
    const missing: ItemPin<T>[] = [];
    let kept = 0;
    for (const pin of pins) {
      if (pin.round === this.#round) pins[kept++] = pin;
      else missing.push(pin);
    }
    pins.length = kept;
    for (const pin of missing) {
      if (this.#byKey.get(pin.key) === pin) this.#byKey.delete(pin.key);
      try {
        pin.release();
      } catch (error) {
        this.#viewer.reportOnce('dispose', error);
      }
    }
  }
}
