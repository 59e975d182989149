import { clamp, emptyBox, isEmpty, setBox } from '@banneret/dispatch/internal';
import type { WidgetNode } from '../node/node';
import type { ItemPin } from './item-pin';
import { Occupancy } from './occupancy';

/** How widgets that would overlap give way to each other. */
export type Declutter = 'none' | 'fade' | 'stack';

/** One that has given way goes back only when it is clear by this much, and has been for this long. Units that jostle then cause no flicker. */
const CLEARANCE = 6;
const WAIT_MS = 200;
const FADE_MS = 150;
/** The time in which a widget goes 63% of the way to its place in a stack. */
const GLIDE_MS = 60;
/** Between two widgets in a stack. */
const GAP = 2;

/** In a tie, one that is seen keeps its place. Otherwise two at nearly the same depth would take turns. */
function byRightToBeSeen(a: ItemPin, b: ItemPin): number {
  return b.priority - a.priority || standingOf(b) - standingOf(a) || a.depth - b.depth || a.index - b.index;
}

function standingOf({ isNew, hasRoom }: ItemPin): number {
  return !hasRoom ? 0 : isNew ? 1 : 2;
}

/** The sort is stable, so a stack keeps its order however the depths change. Newcomers go on top, the nearest first. */
function byPlaceInStack(a: ItemPin, b: ItemPin): number {
  return b.priority - a.priority || Number(a.isNew) - Number(b.isNew) || (a.isNew ? a.depth - b.depth : 0);
}

/** Gives the pins of one layer room in the order of their priority, and fades or raises those that find none. */
export class Declutterer {
  /** In the order in which they were last given room. */
  readonly #queue: ItemPin[] = [];
  readonly #taken = new Occupancy();
  readonly #area = emptyBox();

  /** Moves the boxes of `pins` and sets their opacity, `ms` after the last call. */
  arrange(pins: readonly ItemPin[], mode: Declutter, layer: WidgetNode, ms: number, atOnce: boolean): void {
    if (mode === 'none') return this.#forget();
    const queue = this.#enlist(pins, layer).sort(mode === 'fade' ? byRightToBeSeen : byPlaceInStack);
    this.#putFocusFirst(layer);
    this.#taken.clear(layer.width, layer.height);
    for (const pin of queue) {
      const competes = pin.isVisible && !isEmpty(pin);
      const lift = !competes ? 0 : mode === 'stack' ? this.#liftFor(pin) : this.#isClear(pin) ? 0 : undefined;
      pin.waited = lift === undefined || pin.hasRoom ? 0 : pin.waited + ms;
      pin.hasRoom = lift !== undefined && (pin.hasRoom || pin.waited >= WAIT_MS);
      if (pin.hasRoom) pin.wantedLift = lift ?? 0;
      pin.moveBy(0, -pin.wantedLift);
      if (competes && pin.hasRoom) this.#taken.add(pin);
    }
    for (const pin of queue) ease(pin, pin.isNew || atOnce ? Infinity : ms);
  }

  #forget(): void {
    if (this.#queue.length === 0) return;
    for (const pin of this.#queue.splice(0))
      Object.assign(pin, { isNew: true, hasRoom: true, opacity: 1, lift: 0, wantedLift: 0 });
  }

  #enlist(pins: readonly ItemPin[], layer: WidgetNode): ItemPin[] {
    const queue = this.#queue;
    let kept = 0;
    for (const pin of queue) if (pin.node.parent === layer) queue[kept++] = pin;
    queue.length = kept;
    for (const pin of pins) if (pin.isNew) queue.push(pin);
    return queue;
  }

  /** What the player is working with by keys must not fade from under them. */
  #putFocusFirst(layer: WidgetNode): void {
    let child = layer.scene?.focus.current as WidgetNode | null | undefined;
    while (child && child.parent !== layer) child = child.parent;
    const at = child ? this.#queue.findIndex(({ node }) => node === child) : -1;
    if (at > 0) this.#queue.unshift(...this.#queue.splice(at, 1));
  }

  #isClear({ left, top, right, bottom, hasRoom }: ItemPin): boolean {
    const clearance = hasRoom ? 0 : CLEARANCE;
    return !this.#taken.find(
      setBox(this.#area, left - clearance, top - clearance, right + clearance, bottom + clearance),
    );
  }

  /** How far up the first free place is, unless the layer ends before that. */
  #liftFor({ left, top, right, bottom, wantedLift }: ItemPin): number | undefined {
    const clearance = wantedLift > 0 ? CLEARANCE : 0;
    const area = setBox(this.#area, left - clearance, top, right + clearance, bottom + clearance);
    let lift = 0;
    for (let other = this.#taken.find(area); other; other = this.#taken.find(area)) {
      lift = Math.max(lift, bottom - other.top + GAP);
      area.top = top - lift;
      area.bottom = bottom - lift;
      if (area.top < 0) return undefined;
    }
    return lift;
  }
}

/** Takes a pin, whose box is where it is to end, a step of `ms` towards that. */
function ease(pin: ItemPin, ms: number): void {
  const left = (pin.wantedLift - pin.lift) * Math.exp(-ms / GLIDE_MS);
  pin.lift = Math.abs(left) < 0.25 || pin.opacity === 0 ? pin.wantedLift : pin.wantedLift - left;
  pin.moveBy(0, pin.wantedLift - pin.lift);
  pin.opacity = clamp(pin.opacity + (pin.hasRoom ? ms : -ms) / FADE_MS, 0, 1);
  pin.isNew = false;
}
