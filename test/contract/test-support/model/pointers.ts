import type { ModelEngine } from './engine';
import { DRAG, DRAG_POPUP, GESTURE, LCLICK, type Point, type Pointer, SHOW_POPUP } from './spec';
import type { ModelWidget } from './widget';

const LONG_TOUCH_MS = 500;
const [MOUSE_SLOP, TOUCH_SLOP] = [4, 10];

const distance = (a: Point, b: Point) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const strays = ({ origin, touch }: Held, to: Point) => distance(origin, to) > (touch ? TOUCH_SLOP : MOUSE_SLOP);
const midway = (a: Pointer, b: Point) => ({ ...a, x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** A button or a finger that is down, and the widgets that hold it. */
class Held {
  at: Pointer;
  age = 0;
  game = false;
  strayed = false;
  dragged = false;
  press: ModelWidget | null = null;
  popup: ModelWidget | null = null;
  drag: ModelWidget | null = null;
  pausedDrag: ModelWidget | null = null;
  wouldPan: ModelWidget | null = null;
  pan: ModelWidget | null = null;
  /** The world layer in which it went down. */
  world: ModelWidget | undefined;
  readonly touch: boolean;
  readonly dragList: number;

  constructor(
    /** Which mouse, finger or pen it is. */
    readonly source: string,
    readonly button: string,
    readonly origin: Pointer,
  ) {
    this.at = origin;
    this.touch = origin.pointer !== 'mouse';
    this.dragList = button === 'left' ? DRAG : DRAG_POPUP;
  }
}

/** Presses, popups, drags, pans and pinches. `down`, `up` and `cancel` say whether the event was the interface's. */
export class ModelPointers {
  private held: Held[] = [];

  constructor(private readonly engine: ModelEngine) {}

  down(source: string, button: string, point: Pointer) {
    const { lists } = this.engine;
    for (const stale of this.held.filter((it) => it.source === source && it.button === button)) this.lift(stale, false);
    const held = new Held(source, button, point);
    this.held.push(held);
    // The right button cancels a drag, and does nothing else.
    const dragging = this.held.find((it) => it.source === source && it.drag && it.dragged && it.strayed);
    if (button === 'right' && dragging) {
      this.takeOver(dragging);
      return true;
    }

    if (button !== 'middle') held.drag = lists.first(held.dragList, point);
    if (button === (held.touch ? 'left' : 'middle')) held.wouldPan = lists.first(GESTURE, point);
    if (button === 'left' && !held.touch && lists.first(GESTURE, point)?.spec.zooms)
      held.wouldPan = lists.first(GESTURE, point);
    const dragPlace = lists.placeOf(held.drag, held.dragList);
    const panInFront = held.wouldPan && lists.placeOf(held.wouldPan, GESTURE) >= dragPlace;
    const wanted = held.drag || held.wouldPan || (held.touch && lists.first(SHOW_POPUP, point));
    if (this.joinPinch(held, panInFront ? null : held.drag)) return true;

    const stop =
      button === 'left'
        ? this.press(held)
        : button === 'right'
          ? this.showPopup(held)
          : lists.walk(GESTURE, point, () => true);

    // Whoever took the press gets the drag if it can, and keeps it from what lies behind.
    const holder = held.press ?? held.popup;
    if (holder?.hears(held.dragList)) held.drag = holder;
    else if (stop && stop !== held.drag && stop.activatedAt > dragPlace) held.drag = null;
    // A pan in front wins, except over a control inside it that drags, such as a slider.
    const dragsItself = holder && holder === held.drag && holder !== held.wouldPan;
    if (panInFront && !dragsItself) held.drag = null;
    if (!holder && stop && this.held.some((other) => other !== held && other.drag === stop)) held.drag = null;
    if (button === 'left' && !held.wouldPan?.world) held.world = stop?.world;
    held.game = !stop && !wanted;
    return !held.game;
  }

  /** Says who holds this pointer. */
  move(source: string, point: Pointer): 'game' | 'interface' | 'nobody' {
    this.passDragOn(source, point);
    const buttons = this.held.filter((held) => held.source === source);
    for (const held of buttons) if (!held.game) this.follow(held, point);
    return buttons.some((held) => held.game) ? 'game' : buttons.length > 0 ? 'interface' : 'nobody';
  }

  up(source: string, button: string, point: Pointer) {
    const held = this.held.find((it) => it.source === source && it.button === button);
    if (!held) return true;
    held.at = point;
    this.lift(held, true);
    return !held.game;
  }

  /** Cancels one pointer, or all of them. */
  cancel(source?: string) {
    const cancelled = this.held.filter((held) => held.source === (source ?? held.source));
    for (const held of cancelled) this.lift(held, false);
    return !cancelled.some((held) => held.game);
  }

  /** A finger that rests long enough asks for a popup. */
  advance(ms: number) {
    for (const held of [...this.held]) {
      const due = held.age < LONG_TOUCH_MS && held.age + ms >= LONG_TOUCH_MS;
      held.age += ms;
      if (!due || !held.touch || held.button !== 'left' || held.strayed || held.game || held.pan) continue;
      this.showPopup(held);
      if (held.popup) held.pausedDrag = held.drag;
      if (held.popup) this.takeOver(held);
    }
  }

  release(widget: ModelWidget, lists: number) {
    for (const held of this.held) {
      if (held.press === widget && lists & LCLICK) this.endPress(held, false);
      if (held.popup === widget && lists & SHOW_POPUP) this.endPopup(held);
      if (held.pan === widget && lists & GESTURE) this.endPan(held);
      if (held.wouldPan === widget && lists & GESTURE) held.wouldPan = null;
      if (held.drag === widget && lists & held.dragList) this.endDrag(held, false);
    }
  }

  /** A press in the world that becomes a drag which nothing there wants is made again, behind the layer. */
  private passDragOn(source: string, point: Pointer) {
    const held = this.held.find((it) => it.source === source && it.button === 'left');
    if (!held?.world || held.drag || held.popup || held.pan || !strays(held, point)) return;
    this.lift(held, false);
    if (this.engine.lists.from(held.world, () => this.down(source, 'left', held.origin)))
      this.passDragOn(source, point);
    else this.engine.script.unhandled({ type: 'pointerdown' });
  }

  /** `widget` holds the pointer while its handler runs, and afterwards unless it passes. */
  private offer(held: Held, role: 'press' | 'popup' | 'drag' | 'pan', widget: ModelWidget, call: () => boolean) {
    held[role] = widget;
    if (call()) return true;
    held[role] = null;
    return false;
  }

  private press(held: Held) {
    const { lists, focus } = this.engine;
    if (!lists.first(LCLICK, held.origin)) {
      const stop = lists.walk(LCLICK, held.origin, () => true);
      focus.followPress(null);
      return stop;
    }
    return lists.walk(LCLICK, held.origin, (widget) => {
      // A widget has one press at a time.
      if (this.held.some((other) => other.press === widget)) return true;
      focus.followPress(widget);
      if (!widget.hears(LCLICK)) return true;
      return this.offer(held, 'press', widget, () => widget.call('clickPressed', widget.locate(held.origin)));
    });
  }

  private showPopup(held: Held) {
    return this.engine.lists.walk(
      SHOW_POPUP,
      held.origin,
      (widget) =>
        this.held.some((other) => other.popup === widget) ||
        this.offer(held, 'popup', widget, () => widget.call('showPopupWindow', widget.locate(held.origin))),
    );
  }

  private follow(held: Held, point: Pointer) {
    let from = held.at;
    held.at = point;
    held.strayed ||= strays(held, point);
    if (held.strayed && held.pausedDrag && held.pausedDrag === this.engine.lists.first(DRAG, held.origin)) {
      [held.drag, held.pausedDrag] = [held.pausedDrag, null];
      this.endPopup(held);
    }
    if (held.drag) this.drag(held, held.drag, from);
    if (held.strayed && held.wouldPan && !held.pan && !held.drag && !held.popup) {
      held.wouldPan = null;
      if (this.beginPan(held)) this.takeOver(held);
      from = held.origin;
    }
    if (held.pan) this.pan(held, held.pan, from);
  }

  /** A widget that passes a drag hands it to those behind it, where the press began. */
  private drag(held: Held, first: ModelWidget, from: Point) {
    const { lists } = this.engine;
    const left = held.button === 'left';
    const offer = (widget: ModelWidget) =>
      this.offer(held, 'drag', widget, () => {
        held.dragged = left;
        return widget.call(left ? 'mouseDragged' : 'mouseDraggedPopup', widget.motion(from, held.at));
      });
    const place = lists.placeOf(first, held.dragList);
    if (!offer(first)) lists.walk(held.dragList, held.origin, offer, place);
  }

  /** Another finger in the same gesture. */
  private partner(held: Held) {
    return this.held.find((other) => other !== held && other.pan === held.pan);
  }

  private beginPan(held: Held) {
    let taken = false;
    this.engine.lists.walk(GESTURE, held.origin, (widget) => {
      const start = () => !!this.partner(held) || widget.call('gesture', true, widget.motion(held.origin, held.at));
      taken = this.offer(held, 'pan', widget, start);
      return taken;
    });
    return taken;
  }

  /** A second finger on what the first would pan makes a pinch, unless the first holds a popup, or each is on a drag of its own. */
  private joinPinch(held: Held, wouldDrag: Held['drag']) {
    if (!held.wouldPan || !held.touch) return false;
    const first = this.held.find(
      (other) =>
        other !== held &&
        (other.pan ?? other.wouldPan) === held.wouldPan &&
        !(other.drag && wouldDrag && other.drag !== wouldDrag) &&
        !other.popup,
    );
    if (!first || !(first.pan || this.beginPan(first))) return false;
    [held.pan, held.drag] = [first.pan, null];
    this.takeOver(first);
    return true;
  }

  private pan(held: Held, widget: ModelWidget, from: Pointer) {
    const other = this.partner(held)?.at;
    if (!other) return void widget.call('gesturePanning', widget.motion(from, held.at));
    const centre = midway(held.at, other);
    widget.call('gesturePanning', widget.motion(midway(from, other), centre));
    const scale = Math.max(1, distance(held.at, other)) / Math.max(1, distance(from, other));
    if (held.pan) widget.call('gesturePinch', { ...widget.locate(centre), scale });
  }

  /** A pan or a popup takes the pointer from the press. */
  private takeOver(held: Held) {
    this.endDrag(held, false);
    this.endPress(held, false);
  }

  private lift(held: Held, released: boolean) {
    const onIt = released && held.press?.accepts(held.at) === true;
    this.engine.change(() => {
      this.endPopup(held);
      this.endPan(held);
      this.endDrag(held, released);
    });
    this.held = this.held.filter((other) => other !== held);
    this.endPress(held, onIt);
  }

  private endPress(held: Held, onIt: boolean) {
    const { press } = held;
    held.press = null;
    if (onIt) press?.owe('clickReleased', press.locate(held.at));
    else press?.owe('clickCancel');
  }

  private endPopup(held: Held) {
    const { popup } = held;
    held.popup = null;
    popup?.owe('closePopupWindow');
  }

  private endDrag(held: Held, dropped: boolean) {
    const { drag, dragged } = held;
    [held.drag, held.dragged] = [null, false];
    if (dragged) drag?.owe('dragEnded', dropped);
  }

  /** A gesture ends with its last finger. */
  private endPan(held: Held) {
    const { pan, at } = held;
    const last = !this.partner(held);
    held.pan = null;
    if (last) pan?.owe('gesture', false, pan.motion(at, at));
  }
}
