import { Events } from './events';
import { containsPoint, emptyBox, type Point, type Rect, rectOf, setBox } from './geometry';
import type { Listener } from './listener';
import type { Capture, Lists } from './lists';

interface Hovered {
  readonly listener: Listener;
  /** Whether it let the walk go on. */
  passes: boolean;
  /** The latest walk that reached it. */
  round: number;
  /** Whether the pointer came in this frame, and has not pressed since. What happens to it now is an answer to the hover. */
  fresh: boolean;
  /** Where the pointer was when it came. */
  readonly cameAt: Point | null;
  /** Set if its answer to the hover takes it from under the pointer. It would fall back and be hovered again without end. */
  dodge: Dodge | undefined;
}

/** The box in which a listener got the hover, and the one that it has moved to. It keeps the hover in the first while it stays in the second. */
interface Dodge {
  readonly from: Rect;
  to?: Rect;
}

function placeOf({ left, top, width, height, space }: Listener): Rect {
  const box = setBox(emptyBox(), left, top, left + width, top + height);
  return rectOf(space ? space.boxOnScreen(box) : box);
}

/** Keeps `hover(true)` and `hover(false)` in pairs, and right for where the pointer is. */
export class Hover implements Capture {
  /** Where the pointer is, if it is on the screen. */
  point: Point | null = null;
  /** Grows with every change of its `listeners`. */
  changes = 0;
  readonly #lists: Lists;
  readonly #hovered: Hovered[] = [];
  /** What stopped the last walk without listening for the hover, as a panel does. */
  #blocker: Listener | null = null;
  #round = 0;
  /** Those that have got the hover and lost it in this frame, with the point at which the pointer rested meanwhile. */
  readonly #bounced = new Map<Listener, Point | null>();

  constructor(lists: Lists) {
    this.#lists = lists;
  }

  /** The listener that was hovered last. */
  get front(): Listener | undefined {
    return this.#hovered.at(-1)?.listener;
  }

  /** All that are hovered, and the blocker that the pointer is on. Whatever holds one of them has the pointer too. */
  get listeners(): (Listener | null)[] {
    return [...this.#hovered.map(({ listener }) => listener), this.#blocker];
  }

  /** Whether the pointer has only just come to a listener that passes `test`. */
  hasJustEntered<T>(test: (listener: Listener, argument: T) => boolean, argument: T): boolean {
    for (const { fresh, listener } of this.#hovered) if (fresh && test(listener, argument)) return true;
    return false;
  }

  /** Says that whatever comes next is no answer to the hover any more. */
  age(): void {
    for (const entry of this.#hovered) {
      entry.fresh = false;
      if (entry.dodge) entry.dodge.to ??= placeOf(entry.listener);
    }
    if (this.#bounced.size > 0) this.#bounced.clear();
  }

  /** Brings hover up to date, and says whether something stopped the walk. */
  update(): boolean {
    const round = ++this.#round;
    const stop = this.point && this.#lists.walk(this.point, Events.HOVER, this.#offer);
    const blocker = stop && !stop.greyed && !stop.hears(Events.HOVER) ? stop : null;
    if (blocker !== this.#blocker) this.changes++;
    this.#blocker = blocker;
    for (let at = this.#hovered.length - 1; at >= 0; at--) {
      const entry = this.#hovered[at];
      if (entry && entry.round < round && !this.#isDodging(entry)) this.#end(at);
    }
    return stop !== null;
  }

  release(listener: Listener, lists: number): void {
    const at = lists & Events.HOVER ? this.#indexOf(listener) : -1;
    if (at >= 0) this.#end(at);
  }

  readonly #offer = (listener: Listener): boolean => {
    const at = this.#indexOf(listener);
    let entry = at < 0 ? undefined : this.#hovered[at];
    if (!entry) {
      const stamp = listener.stampIn(Events.HOVER);
      this.#endThoseLeftBehind();
      if (!listener.hears(Events.HOVER) || listener.stampIn(Events.HOVER) !== stamp) return false;
      const dodge = this.#bounced.get(listener) === this.point ? { from: placeOf(listener) } : undefined;
      entry = { listener, passes: false, round: this.#round, fresh: true, cameAt: this.point, dodge };
      this.#hovered.push(entry);
      this.changes++;
      entry.passes = !this.#lists.call(listener, 'hover', true);
    }
    entry.round = this.#round;
    return !entry.passes;
  };

  /** What the pointer has left hears so first. What it is still over must wait: the newcomer may pass. */
  #endThoseLeftBehind(): void {
    for (let at = this.#hovered.length - 1; at >= 0; at--) {
      const entry = this.#hovered[at];
      if (!entry || !this.point || this.#isDodging(entry)) continue;
      if (!this.#lists.accepts(entry.listener, this.point, Events.HOVER)) this.#end(at);
    }
  }

  #isDodging({ listener, dodge }: Hovered): boolean {
    if (!dodge || !this.point || !containsPoint(dodge.from, this.point)) return false;
    const now = placeOf(listener);
    const { x, y, width, height } = dodge.to ?? now;
    const stays = x === now.x && y === now.y && width === now.width && height === now.height;
    return stays && !containsPoint(now, this.point);
  }

  #indexOf(listener: Listener): number {
    let at = this.#hovered.length - 1;
    while (at >= 0 && this.#hovered[at]?.listener !== listener) at--;
    return at;
  }

  #end(at: number): void {
    const entry = at === this.#hovered.length - 1 ? this.#hovered.pop() : this.#hovered.splice(at, 1)[0];
    this.changes++;
    if (entry?.fresh && entry.cameAt === this.point) this.#bounced.set(entry.listener, this.point);
    if (entry) this.#lists.owe(entry.listener, 'hover', false);
  }
}
