import { Events, motionInput, type PointerInput } from './events';
import { distance } from './geometry';
import { Contact, Gestures } from './gestures';
import { rankOf } from './hit-index';
import type { Listener } from './listener';
import type { Capture, Lists } from './lists';
import { beginChange, endChange } from './owed-calls';
import type { PointerButton, RawPointerSource } from './raw-input';
import { EventHandlers } from './receiver';

const DOUBLE_CLICK_MS = 400;
const LONG_TOUCH_MS = 500;
/** How far a pointer may wander and still count as resting. */
const MOUSE_SLOP = 4;
const TOUCH_SLOP = 10;

const takeFirst = (): boolean => true;

/** Presses, and everything that follows from one: capture, drags, popups, double clicks and gestures. */
export class Pointers implements Capture {
  /** Told where a left press has arrived, or that it hit no handler and what blocked it, before any handler is. */
  onPress: ((listener: Listener | null, blocker?: Listener | null) => void) | undefined;
  /** Told where the walk of a left press has ended. */
  afterPress: ((stop: Listener | null) => void) | undefined;
  /** Grows whenever {@link Pointers.pressed} may have changed. */
  changes = 0;
  readonly #lists: Lists;
  readonly #contacts: Contact[] = [];
  readonly #gestures: Gestures;
  /** The press that a second one would make a double click of. */
  #previous: { listener: Listener; contact: Contact } | null = null;

  constructor(lists: Lists) {
    this.#lists = lists;
    this.#gestures = new Gestures(lists, this.#contacts);
  }

  /** What the left presses that are under way have landed on. */
  get pressed(): (Listener | null)[] {
    return this.#contacts.map(({ target }) => target);
  }

  /** Says whether the interface took the press. */
  down(event: PointerInput, id: number, button: PointerButton): boolean {
    const stale = this.#find(event, id, button);
    if (stale) this.#lift(stale, false);
    const contact = new Contact(id, button, event);
    this.#contacts.push(contact);
    const dragged = button === 'right' ? this.#find(event, id, 'left') : undefined;
    if (dragged?.dragging && dragged.strayed) {
      this.#takeOver(dragged);
      return true;
    }

    const dragList = dragListOf(contact);
    if (button !== 'middle') contact.drag = this.#peek(event, dragList);
    contact.wouldPan = this.#pannedBy(contact);
    const dragRank = contact.drag ? rankOf(contact.drag, dragList) : 0;
    const panFirst = contact.wouldPan !== null && rankOf(contact.wouldPan, Events.GESTURE) >= dragRank;
    const wanted = contact.drag ?? contact.wouldPan ?? (contact.isTouch ? this.#peek(event, Events.SHOW_POPUP) : null);
    if (this.#joinPinch(contact, panFirst ? null : contact.drag)) return true;

    let stop: Listener | null;
    if (button === 'left') stop = this.#press(contact);
    else if (button === 'right') stop = this.#showPopup(contact);
    else stop = this.#lists.walk(event, Events.GESTURE, takeFirst);

    // The receiver of the press keeps the pointer: nothing behind it is dragged.
    const holder = contact.press ?? contact.popup;
    if (holder?.hears(dragList)) contact.drag = holder;
    else if (stop && stop !== contact.drag && dragRank < stop.stamp) contact.drag = null;
    if (panFirst && (!holder || holder === contact.wouldPan || holder !== contact.drag)) contact.drag = null;
    // A second finger that a receiver was not told of must not steer its drag, or end it.
    if (!holder && stop && this.#contacts.some((other) => other !== contact && other.drag === stop))
      contact.drag = null;
    if (button === 'left' && !contact.wouldPan?.worldAround?.()) contact.world = stop?.worldAround?.();
    contact.unhandled = !stop && !wanted;
    return !contact.unhandled;
  }

  /**
   * If this move makes a drag of a press in the world, and nothing there wants it, cancels that press and makes it again behind the
   * layer. Returns the press if it is the game's now.
   */
  passDragOn(event: PointerInput, id: number): PointerInput | undefined {
    const contact = this.#find(event, id, 'left');
    if (!contact?.world || contact.drag || contact.popup || contact.gesture || !strays(contact, event))
      return undefined;
    const lists = this.#lists;
    const { stampLimit } = lists;
    this.#lift(contact, false);
    this.#previous = null;
    lists.stampLimit = contact.world.stamp;
    const taken = this.down(contact.origin, id, 'left');
    lists.stampLimit = stampLimit;
    return taken ? this.passDragOn(event, id) : contact.origin;
  }

  /** Says whether the interface holds this pointer (true), the game does (false), or nobody. */
  move(event: PointerInput, id: number): boolean | undefined {
    if (this.#contacts.length === 0) return undefined;
    let held: boolean | undefined;
    for (const contact of [...this.#contacts]) {
      if (contact.id !== id || contact.origin.pointer !== event.pointer) continue;
      held = held !== false && !contact.unhandled;
      if (!contact.unhandled) this.#follow(contact, event);
    }
    return held;
  }

  /** Says whether the release is the interface's. It is the game's only if the press was. */
  up(event: PointerInput, id: number, button: PointerButton): boolean {
    const contact = this.#find(event, id, button);
    if (!contact) return true;
    contact.at = event;
    this.#lift(contact, true);
    return !contact.unhandled;
  }

  /** Keeps the rest of a press from the game, which was not told of its start. */
  withhold(event: PointerInput, id: number, button: PointerButton): void {
    const contact = this.#find(event, id, button);
    if (contact) contact.unhandled = false;
  }

  /** Cancels the contacts that match, and says whether all of them were the interface's. */
  cancel({ pointer, id }: RawPointerSource): boolean {
    let ours = true;
    for (const contact of [...this.#contacts]) {
      if ((id ?? contact.id) !== contact.id || (pointer ?? contact.origin.pointer) !== contact.origin.pointer) continue;
      ours &&= !contact.unhandled;
      this.#lift(contact, false);
    }
    return ours;
  }

  /** Lets time pass, which ends the wait for a double click and turns a resting finger into a popup. */
  advance(ms: number): void {
    const first = this.#previous?.contact;
    if (first && !this.#contacts.includes(first)) first.age += ms;
    if (first && first.age > DOUBLE_CLICK_MS) this.#previous = null;
    if (this.#contacts.length === 0) return;
    for (const contact of [...this.#contacts]) {
      const waiting = contact.age < LONG_TOUCH_MS && contact.isTouch && contact.button === 'left';
      contact.age += ms;
      if (!waiting || contact.age < LONG_TOUCH_MS || contact.strayed || contact.unhandled || contact.gesture) continue;
      this.#showPopup(contact);
      if (!contact.popup) continue;
      contact.pausedDrag = contact.drag;
      this.#takeOver(contact);
    }
  }

  release(listener: Listener, lists: number): void {
    if (this.#previous?.listener === listener && lists & Events.LCLICK) this.#previous = null;
    for (const contact of this.#contacts) {
      if (contact.press === listener && lists & Events.LCLICK) this.#endPress(contact, false);
      if (contact.popup === listener && lists & Events.SHOW_POPUP) this.#endPopup(contact);
      if (contact.gesture === listener && lists & Events.GESTURE) this.#gestures.end(contact);
      if (contact.wouldPan === listener && lists & Events.GESTURE) contact.wouldPan = null;
      if (contact.drag === listener && lists & dragListOf(contact)) this.#endDrag(contact, false);
    }
  }

  #find(event: PointerInput, id: number, button: PointerButton): Contact | undefined {
    for (const it of this.#contacts)
      if (it.id === id && it.button === button && it.origin.pointer === event.pointer) return it;
    return undefined;
  }

  /** Who would be offered an event of `list` first. */
  #peek(event: PointerInput, list: number): Listener | null {
    const stop = this.#lists.mayHave(list) ? this.#lists.walk(event, list, takeFirst) : null;
    const listener = stop?.standIn?.() ?? stop;
    return listener?.hears(list) ? listener : null;
  }

  /** A finger and the middle button pan any view, and the left button only one that asks for that. */
  #pannedBy({ origin, button, isTouch }: Contact): Listener | null {
    if (button === (isTouch ? 'left' : 'middle')) return this.#peek(origin, Events.GESTURE);
    const view = button === 'left' ? this.#peek(origin, Events.GESTURE) : null;
    return view?.receiver.pansByMouse ? view : null;
  }

  #press(contact: Contact): Listener | null {
    const lists = this.#lists;
    const previous = this.#previous;
    const slop = contact.isTouch ? 2 * TOUCH_SLOP : MOUSE_SLOP;
    const repeats = previous && distance(previous.contact.origin, contact.origin) <= slop ? previous.listener : null;
    this.#previous = null;
    let offered = false;
    const stop = lists.walk(contact.origin, Events.LCLICK, (listener) => {
      offered = true;
      // One press at a time for each receiver, so that every release has its press.
      if (this.#contacts.some((other) => other.press === listener)) return true;
      this.onPress?.(listener);
      if (!listener.hears(Events.LCLICK)) return true;
      if (listener === repeats && listener.mask & Events.DOUBLECLICK)
        return lists.call(listener, 'clickDouble', contact.origin);
      contact.press = listener;
      if (lists.call(listener, 'clickPressed', contact.origin)) return true;
      contact.press = null;
      return false;
    });
    if (!offered) this.onPress?.(null, stop);
    contact.target = stop;
    this.changes++;
    this.afterPress?.(stop);
    if (contact.press) this.#previous = { listener: contact.press, contact };
    return stop;
  }

  #showPopup(contact: Contact): Listener | null {
    return this.#lists.walk(contact.origin, Events.SHOW_POPUP, (listener) => {
      if (this.#contacts.some((other) => other.popup === listener)) return true;
      contact.popup = listener;
      if (this.#lists.call(listener, 'showPopupWindow', contact.origin)) return true;
      contact.popup = null;
      return false;
    });
  }

  /**
   * A second finger makes a pinch if both would pan the same receiver. `dragged` is what it would drag instead. The first finger
   * gives up its own drag only for a receiver that has a use for a pinch, and two fingers may still drag two things.
   */
  #joinPinch(contact: Contact, dragged: Listener | null): boolean {
    const target = contact.wouldPan;
    if (!target || !contact.isTouch) return false;
    const { gesturePinch } = target.receiver;
    const pinches = gesturePinch !== undefined && gesturePinch !== EventHandlers.prototype.gesturePinch;
    const isFree = ({ drag, popup }: Contact): boolean => !popup && (!drag || (pinches && (dragged ?? drag) === drag));
    const first = this.#contacts.find(
      (other) => other !== contact && (other.gesture ?? other.wouldPan) === target && isFree(other),
    );
    if (!first || !(first.gesture || this.#gestures.begin(first))) return false;
    contact.gesture = first.gesture;
    contact.drag = null;
    this.#takeOver(first);
    return true;
  }

  #follow(contact: Contact, event: PointerInput): void {
    let from = contact.at;
    contact.at = event;
    contact.strayed ||= strays(contact, event);
    if (contact.strayed && this.#previous?.contact === contact) this.#previous = null;
    // A menu that the long touch has opened covers the receiver, and then the drag stays over.
    if (contact.strayed && contact.pausedDrag && contact.pausedDrag === this.#peek(contact.origin, Events.DRAG)) {
      contact.drag = contact.pausedDrag;
      contact.pausedDrag = null;
      this.#endPopup(contact);
    }
    if (contact.drag) this.#drag(contact, from);
    if (contact.strayed && contact.wouldPan && !contact.gesture && !contact.drag && !contact.popup) {
      contact.wouldPan = null;
      if (this.#gestures.begin(contact)) this.#takeOver(contact);
      from = contact.origin;
    }
    this.#gestures.move(contact, from);
  }

  #drag(contact: Contact, from: PointerInput): void {
    const list = dragListOf(contact);
    const motion = motionInput(from, contact.at);
    const offer = (listener: Listener): boolean => {
      contact.drag = listener;
      contact.dragging = list === Events.DRAG;
      if (this.#lists.call(listener, list === Events.DRAG ? 'mouseDragged' : 'mouseDraggedPopup', motion)) return true;
      contact.drag = null;
      contact.dragging = false;
      return false;
    };
    const first = contact.drag;
    const rank = first?.stampIn(list);
    if (first && !offer(first)) this.#lists.walk(contact.origin, list, offer, rank);
  }

  /** A pan, a popup or the right button takes the contact from its press. */
  #takeOver(contact: Contact): void {
    this.#endDrag(contact, false);
    this.#previous = null;
    this.#endPress(contact, false);
  }

  #lift(contact: Contact, released: boolean): void {
    const { press } = contact;
    const onIt = released && press !== null && this.#lists.accepts(press, contact.at, Events.LCLICK);
    beginChange();
    this.#endPopup(contact);
    this.#gestures.end(contact);
    this.#endDrag(contact, released);
    // Those handlers run while the press still stands, so one that deactivates its receiver cancels it.
    endChange();
    const at = this.#contacts.indexOf(contact);
    if (at === 0) this.#contacts.shift();
    else if (at > 0) this.#contacts.splice(at, 1);
    this.#endPress(contact, onIt);
  }

  #endPress(contact: Contact, releasedOnIt: boolean): void {
    const { press } = contact;
    contact.press = contact.target = null;
    this.changes++;
    if (press && releasedOnIt) this.#lists.owe(press, 'clickReleased', contact.at);
    else if (press) this.#lists.owe(press, 'clickCancel');
  }

  #endDrag(contact: Contact, dropped: boolean): void {
    const { drag, dragging } = contact;
    contact.drag = null;
    contact.dragging = false;
    if (drag && dragging) this.#lists.owe(drag, 'dragEnded', dropped);
  }

  #endPopup(contact: Contact): void {
    const { popup } = contact;
    contact.popup = null;
    if (popup) this.#lists.owe(popup, 'closePopupWindow');
  }
}

function strays({ origin, isTouch }: Contact, to: PointerInput): boolean {
  return distance(origin, to) > (isTouch ? TOUCH_SLOP : MOUSE_SLOP);
}

function dragListOf(contact: Contact): number {
  return contact.button === 'left' ? Events.DRAG : Events.DRAG_POPUP;
}
