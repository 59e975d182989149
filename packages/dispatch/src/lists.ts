import { BanneretError } from './errors/banneret-error';
import { Faults } from './errors/faults';
import { BLOCKS, Events, PASS_THROUGH, POINTER_LISTS } from './events';
import type { Point } from './geometry';
import { HitIndex, rankOf } from './hit-index';
import { HitTest, type Listener, type ListOwner } from './listener';
import { ListenerList } from './listener-list';
import { beginChange, endChange, nothingWaits, owe } from './owed-calls';
import type { EventHandlers } from './receiver';

const LIST_COUNT = 15;
/** The lists by which a game moves its camera. Widgets in the world do not block them. */
const CAMERA_LISTS = Events.WHEEL | Events.GESTURE | Events.DRAG | Events.DRAG_POPUP | Events.SHOW_POPUP;

/** Something that remembers listeners between events, and must let go of one that stops hearing some lists. */
export interface Capture {
  release(listener: Listener, lists: number): void;
}

/** Offers an event to one listener, and says whether it was taken. */
export type Offer = (listener: Listener) => boolean;

/** Who is listening, in which order, and the walk that finds the receiver of an event. */
export class Lists implements ListOwner {
  readonly faults: Faults = new Faults();
  readonly captures: Capture[] = [];
  /** The stamp of the latest join. */
  newest = 0;
  /** Walks see only stamps below this, so a receiver that joins does not get the event in flight. */
  stampLimit = 1;
  readonly #index = new HitIndex();
  /** The lists without a point, and the members of the pointer lists that may be hit anywhere. */
  readonly #plain: ListenerList[] = Array.from({ length: LIST_COUNT }, (): ListenerList => new ListenerList());
  /** Every list that has ever had a member. */
  #everUsed = 0;

  /** Lets the walks that follow see everybody who has joined so far. */
  beginEvent(): void {
    this.stampLimit = this.newest + 1;
  }

  /** Puts `listener` at the front of each list in `mask`. With `adding`, it keeps the place from which it may block later. */
  join(listener: Listener, mask: number, adding = false): void {
    if (listener.mask !== 0 && listener.owner !== this) {
      const problem = `${listener.receiver} listens in another engine; deactivate it there first.`;
      throw new BanneretError('WRONG_ENGINE', problem);
    }
    this.unfile(listener);
    const stamp = ++this.newest;
    if (adding || listener.mask & ~mask) {
      listener.stamps ??= new Array<number>(LIST_COUNT).fill(listener.stamp);
      for (let bit = 0; bit < LIST_COUNT; bit++) if (mask & (1 << bit)) listener.stamps[bit] = stamp;
    } else {
      listener.stamp = stamp;
      listener.stamps = null;
    }
    this.fileUnder(listener, listener.mask | mask);
  }

  leave(listener: Listener, mask: number): void {
    const lost = listener.mask & mask;
    if (lost) {
      this.#eachPlain(listener, lost, false);
      listener.mask &= ~lost;
      if (!(listener.mask & POINTER_LISTS)) this.#index.remove(listener);
    }
    this.release(listener, mask);
  }

  /** Ends the presses, hover and so on that `listener` holds through the lists in `mask`. */
  release(listener: Listener, mask: number): void {
    beginChange();
    for (const capture of this.captures) capture.release(listener, mask);
    endChange();
  }

  moved(listener: Listener): void {
    this.#index.moved(listener, this.newest);
  }

  /** Once `moved` has been called for a listener, it is found wherever it goes for as long as this stays the same. */
  get indexVersion(): number {
    return this.#index.grids;
  }

  /** False only if nobody is on `list`. */
  mayHave(list: number): boolean {
    return (this.#everUsed & list) !== 0;
  }

  /** A copy of one list, front first. */
  listenersOf(list: number): Listener[] {
    const found = list & POINTER_LISTS ? this.#index.all().filter((it) => (it.mask & list) !== 0) : [];
    for (let it = this.behind(list, Infinity); it; it = this.behind(list, it.stampIn(list))) found.push(it);
    return found.sort((a, b) => b.stampIn(list) - a.stampIn(list));
  }

  /** The members whose reach is not known, among whom is every receiver that is no widget. */
  unindexed(): Set<Listener> {
    return new Set(this.#plain.flatMap((list) => list.members()));
  }

  /** The next member of a list without a point. */
  behind(list: number, stamp: number): Listener | null {
    return this.#plain[31 - Math.clz32(list)]?.behind(stamp) ?? null;
  }

  /** Tells everybody on a list without a point, apart from those that are greyed. */
  callAll<K extends keyof EventHandlers>(list: number, handler: K, ...args: Parameters<EventHandlers[K]>): void {
    for (let it = this.behind(list, this.stampLimit); it; ) {
      const stamp = it.stampIn(list);
      if (!it.greyed) this.#invoke(it, handler, args);
      it = this.behind(list, stamp);
    }
  }

  /**
   * Offers an event to those on `list` that accept `point`, front first, until one takes it.
   * Returns the listener at which the walk ended: the taker, a greyed member or a blocker.
   */
  walk(point: Point, list: number, offer: Offer, from: number = this.stampLimit): Listener | null {
    for (let below = from; ; ) {
      const listener = this.#candidate(point, list, below);
      if (!listener) return null;
      below = rankOf(listener, list);
      if (!this.accepts(listener, point, list) || rankOf(listener, list) !== below) continue;
      const standIn = listener.standIn?.();
      if (standIn?.hears(list)) offer(standIn);
      else if (list & CAMERA_LISTS && !listener.hears(list) && listener.worldAround?.()) continue;
      if (!listener.hears(list)) return this.#offerToScrollers(listener, point, list, offer) ?? listener;
      if (offer(listener)) return listener;
    }
  }

  accepts(listener: Listener, point: Point, list: number): boolean {
    try {
      return listener.accepts(point, list);
    } catch (error) {
      this.faults.report(error);
      return false;
    }
  }

  /** Calls a handler, and says whether it took the event. One that is missing, or throws, takes it. */
  call<K extends keyof EventHandlers>(listener: Listener, handler: K, ...args: Parameters<EventHandlers[K]>): boolean {
    return this.#invoke(listener, handler, listener.space?.localize(handler, args) ?? args);
  }

  #invoke({ receiver }: Listener, handler: keyof EventHandlers, args: unknown[]): boolean {
    try {
      const method = receiver[handler] as ((...args: unknown[]) => unknown) | undefined;
      return this.faults.watch(method?.apply(receiver, args)) !== PASS_THROUGH;
    } catch (error) {
      this.faults.report(error);
      return true;
    }
  }

  /** Calls a handler as soon as no change to the tree or the lists is under way. */
  owe<K extends keyof EventHandlers>(listener: Listener, handler: K, ...args: Parameters<EventHandlers[K]>): void {
    // By the time of the call, the receiver may have left the transforms that the event was made under.
    const local = listener.space?.localize(handler, args) ?? args;
    if (nothingWaits()) this.#invoke(listener, handler, local);
    else owe(() => this.#invoke(listener, handler, local));
  }

  /** A blocker never keeps the wheel or a pan from the views that it scrolls in: a list of buttons could not move. */
  #offerToScrollers(blocker: Listener, point: Point, list: number, offer: Offer): Listener | null {
    if (list !== Events.WHEEL && list !== Events.GESTURE) return null;
    for (let view = blocker.clipper; view; view = view.clipper) {
      const behind = view.hears(list) && view.stampIn(list) < rankOf(blocker, list);
      if (behind && this.accepts(view, point, list) && offer(view)) return view;
    }
    return null;
  }

  #candidate(point: Point, list: number, below: number): Listener | null {
    let best = this.behind(list, below);
    let blocker = this.behind(BLOCKS, below);
    while (blocker && blocker.mask & list) blocker = this.behind(BLOCKS, blocker.stampIn(BLOCKS));
    if (blocker && (!best || rankOf(blocker, list) > rankOf(best, list))) best = blocker;
    return this.#index.find(point, list, best ? rankOf(best, list) : 0, below) ?? best;
  }

  fileUnder(listener: Listener, mask: number): void {
    listener.owner = this;
    listener.mask = mask;
    if (mask === 0) return;
    this.#everUsed |= mask;
    try {
      listener.hitTest = listener.chooseHitTest();
    } catch {
      // Its `hitBounds` threw. The walk reads that again, and reports the error there.
      listener.hitTest = HitTest.ANYWHERE;
    }
    if (mask & POINTER_LISTS && listener.hitTest !== HitTest.ANYWHERE) this.#index.add(listener, this.newest);
    this.#eachPlain(listener, mask, true);
  }

  unfile(listener: Listener): void {
    if (listener.mask === 0) return;
    this.#eachPlain(listener, listener.mask, false);
    this.#index.remove(listener);
  }

  #eachPlain(listener: Listener, mask: number, add: boolean): void {
    let lists = listener.hitTest === HitTest.ANYWHERE ? mask : mask & ~POINTER_LISTS;
    for (; lists !== 0; lists &= lists - 1) {
      const list = lists & -lists;
      const plain = this.#plain[31 - Math.clz32(list)];
      if (add) plain?.add(listener, listener.stampIn(list));
      else plain?.remove(listener.stampIn(list));
    }
  }
}

/** Lets listeners trade places in their lists. `change` rewrites their stamps. */
export function restamp(lists: Lists, listeners: readonly Listener[], change: () => void): void {
  for (const listener of listeners) lists.unfile(listener);
  change();
  for (const listener of listeners) lists.fileUnder(listener, listener.mask);
}
