import { GESTURE, HOVER, LCLICK, MOVE, type Point, WHEEL } from './spec';
import type { ModelWidget } from './widget';

/** Offers an event, and says whether it was taken. */
export type Offer = (widget: ModelWidget) => boolean;

/** One act of joining, and the lists that the widget is still on because of it. */
interface Entry {
  widget: ModelWidget;
  lists: number;
  time: number;
}

/** Who is listening, and the walk. */
export class ModelLists {
  /** Every list at once, front first. */
  private entries: Entry[] = [];
  private time = 0;
  private eventTime = 0;
  /** The subtrees that the toolkit has activated since the last event, and when. */
  private readonly late = new Map<ModelWidget, number>();

  join(widget: ModelWidget, lists: number) {
    this.leave(widget, lists);
    this.entries.unshift({ widget, lists, time: ++this.time });
  }

  /** Puts `widget` at the front of all its lists. */
  raise(widget: ModelWidget) {
    this.join(widget, widget.used);
    widget.activatedAt = this.time;
  }

  leave(widget: ModelWidget, lists: number) {
    for (const entry of this.entries) if (entry.widget === widget) entry.lists &= ~lists;
    this.entries = this.entries.filter((entry) => entry.lists !== 0 || this.isBlockersPlace(entry));
  }

  /** Deals the places that these siblings and their descendants have out again, from the back, in this order. */
  tradePlaces(siblings: ModelWidget[]) {
    const held = this.entries.filter((entry) => entry.lists !== 0 || this.isBlockersPlace(entry)).reverse();
    const dealt = siblings.flatMap(({ subtree }) => held.filter((entry) => subtree.includes(entry.widget)));
    const times = dealt.map((entry) => entry.time).sort((a, b) => a - b);
    const blocking = dealt.filter((entry) => this.isBlockersPlace(entry));
    for (const [at, entry] of dealt.entries()) entry.time = times[at]!;
    for (const entry of blocking) entry.widget.activatedAt = entry.time;
    this.entries.sort((a, b) => b.time - a.time);
  }

  noteLate(widget: ModelWidget) {
    this.late.set(widget, this.time);
  }

  /** Takes each latecomer back until it is behind all that is painted after it, but never behind its own parent. */
  placeLate(painted: ModelWidget[]) {
    const cameAt = (widget: ModelWidget) => {
      const time = Math.max(...[widget, ...widget.ancestors].map((it) => this.late.get(it) ?? 0));
      return widget.activatedAt <= time ? time : 0;
    };
    const limits = painted.map((widget) => (cameAt(widget) ? cameAt(widget) + 1 : widget.activatedAt));
    const spots = new Map<ModelWidget, number>();
    const moves = painted.flatMap((widget, at) => {
      if (!cameAt(widget)) return [];
      const parent = widget.ancestors.find((above) => above.active);
      const floor = parent ? (spots.get(parent) ?? parent.activatedAt) : 0;
      const ahead = limits.slice(at).map((limit) => (limit >= floor ? limit : spots.has(parent!) ? floor : Infinity));
      spots.set(widget, Math.min(...ahead));
      const own = this.entries.filter((entry) => entry.widget === widget && entry.time <= cameAt(widget));
      return own.reverse().map((entry) => ({ entry, spot: spots.get(widget)! }));
    });
    this.late.clear();
    const blocking = this.entries.filter((entry) => this.isBlockersPlace(entry));
    for (const [at, { entry, spot }] of moves.entries()) entry.time = spot - 0.5 + at / 1e5;
    this.entries.sort((a, b) => b.time - a.time);
    if (moves.length > 0) for (const entry of this.entries.toReversed()) entry.time = ++this.time;
    for (const entry of blocking) entry.widget.activatedAt = entry.time;
  }

  members(list: number) {
    return this.entries.filter((entry) => entry.lists & list).map((entry) => entry.widget);
  }

  /** Where `widget` stands for an event of `list`. A higher place is further to the front, and 0 is nowhere. */
  placeOf(widget: ModelWidget | null, list: number) {
    return this.entries.find((entry) => entry.widget === widget && this.standsIn(entry, list))?.time ?? 0;
  }

  /** Whoever joins from now on does not get the event. */
  startEvent() {
    this.eventTime = ++this.time;
  }

  /** Runs `action` with walks that begin behind `widget`. */
  from<T>(widget: ModelWidget, action: () => T) {
    const { eventTime } = this;
    this.eventTime = widget.activatedAt;
    const result = action();
    this.eventTime = eventTime;
    return result;
  }

  /** Offers an event without a point, and says whether it was taken. */
  walkAll(list: number, offer: Offer) {
    return this.behind(this.eventTime).some(({ widget, lists }) => lists & list && !widget.greyed && offer(widget));
  }

  /** Offers an event at a point, and gives the widget at which the walk ended. */
  walk(list: number, point: Point, offer: Offer, from = this.eventTime): ModelWidget | null {
    for (const entry of this.behind(from)) {
      const { widget } = entry;
      if (!this.standsIn(entry, list) || !widget.accepts(point)) continue;
      // What stands in the world blocks only pointing and clicking.
      if (!widget.hears(list) && widget.world && ![LCLICK, HOVER, MOVE].includes(list)) continue;
      if (!widget.hears(list)) return this.offerToScrollers(widget, list, point, offer) ?? widget;
      if (offer(widget)) return widget;
    }
    return null;
  }

  /** Who would be offered an event first. */
  first(list: number, point: Point) {
    const widget = this.walk(list, point, () => true);
    return widget?.hears(list) ? widget : null;
  }

  /** What blocks the wheel or a pan does not keep it from the views that it lies in. */
  private offerToScrollers(blocker: ModelWidget, list: number, point: Point, offer: Offer) {
    if (list !== WHEEL && list !== GESTURE) return null;
    for (let view = blocker.clipper; view; view = view.clipper) {
      const waits = view.hears(list) && this.placeOf(view, list) < this.placeOf(blocker, list);
      if (waits && view.accepts(point) && offer(view)) return view;
    }
    return null;
  }

  private behind(time: number) {
    return this.entries.filter((entry) => entry.time < time);
  }

  private isBlockersPlace({ widget, time }: Entry) {
    return widget.active && widget.activatedAt === time;
  }

  /** Whether an event of `list` meets this entry, as a member or as a blocker. */
  private standsIn(entry: Entry, list: number) {
    const { used, blocksPointer } = entry.widget;
    return used & list ? (entry.lists & list) !== 0 : blocksPointer && this.isBlockersPlace(entry);
  }
}
