import type { Point, PointerButton, PointerKind } from '@banneret/dispatch';
import { modifiersOf, originOf, swallow } from './dom';
import type { Page } from './page';
import type { PageFocus } from './page-focus';

/** These two go by the DOM's `button`. Back, forward and a pen's eraser have a bit in `buttons`, but no name in the interface. */
const BUTTON_NAMES: readonly PointerButton[] = ['left', 'middle', 'right'];
const BUTTON_BITS: readonly number[] = [1, 4, 2, 8, 16, 32];
/** Three lines, a usual notch of the wheel, then scroll about as far as a notch that is reported in pixels. */
const LINE_PIXELS = 32;

/**
 * Sends pointers and the wheel to the interface. Whatever it takes is kept from the game, along with the mouse, touch and
 * click events that the browser derives from it. A release belongs to whoever had the press.
 */
export class PointerInput {
  readonly #page: Page;
  readonly #focus: PageFocus;
  /** The element that captures the pointers which the interface holds. */
  readonly #captor: Element;
  /** For each pointer that went down here: its held buttons, and whether the interface took each. */
  readonly #held = new Map<number, Map<number, boolean>>();
  /** Touch events number the fingers in their own way, so a taken finger is recognised by where it went down. */
  #takenTouches: PointerEvent[] = [];
  readonly #takenFingers = new Set<number>();
  #tookLastEvent = false;
  #tookLastPress = false;
  /** For each pointer whose left button the interface holds: what the game was not sent of that press. */
  readonly #withheld = new Map<number, { readonly press: PointerEvent; touch?: TouchEvent; finger?: Touch }>();
  /** The copy of such an event that is on its way to the game. */
  #passing: Event | undefined;

  constructor(page: Page, focus: PageFocus, captor: Element) {
    this.#page = page;
    this.#focus = focus;
    this.#captor = captor;
    page.on('pointerdown pointermove pointerup pointercancel', (event: PointerEvent) => {
      if (event === this.#passing) return;
      if (event.type === 'pointerdown') this.#tookLastPress = false;
      this.#tookLastEvent = this.#route(event);
      // The defaults (focus, selection, scrolling) belong to the mouse and touch events that follow.
      if (this.#tookLastEvent) swallow(event, true);
    });
    page.on('pointerout', (event: PointerEvent) => {
      if (!this.#isHere(event) || this.#held.has(event.pointerId) || event.pointerType === 'touch') return;
      if (event.relatedTarget !== page.target) page.deliver({ type: 'pointerleave' });
    });
    page.on('mousedown mousemove mouseup', (event: MouseEvent) => {
      if (this.#tookLastEvent && this.#isHere(event)) swallow(event);
    });
    page.on('click auxclick dblclick contextmenu', (event: MouseEvent) => {
      // WebKit aims the click of a drag that ends outside at an ancestor. A click by a key or a script has no `detail`.
      if (this.#tookLastPress && (this.#isHere(event) || event.detail)) swallow(event);
    });
    page.on('touchstart touchmove touchend touchcancel', (event: TouchEvent) => this.#touch(event));
    page.on('wheel', (event: WheelEvent) => this.#wheel(event));
  }

  /** Gives the game a press that was kept from it, as the events that it would have had, and leaves it the rest of that drag. */
  passPressOn(id: number): void {
    const { press, touch, finger } = this.#withheld.get(id) ?? {};
    if (!press || !this.#withheld.delete(id)) return;
    this.#held.get(id)?.set(0, false);
    this.#tookLastEvent = this.#tookLastPress = false;
    if (this.#captor.hasPointerCapture(id)) this.#captor.releasePointerCapture(id);
    this.#pass(new PointerEvent('pointerdown', press));
    if (!touch || !finger) return this.#pass(new MouseEvent('mousedown', press));
    this.#takenFingers.delete(finger.identifier);
    const fingers = { touches: [...touch.touches], targetTouches: [...touch.targetTouches], changedTouches: [finger] };
    this.#pass(new TouchEvent('touchstart', { ...fingers, bubbles: true, cancelable: true, composed: true }));
  }

  #pass(event: Event): void {
    this.#passing = event;
    this.#page.target.dispatchEvent(event);
    this.#passing = undefined;
  }

  get #isLocked(): boolean {
    return !!this.#page.target.ownerDocument.pointerLockElement;
  }

  #isHere(event: Event): boolean {
    return !this.#isLocked && [this.#page.target, this.#captor].includes(originOf(event) as Element);
  }

  #pointOf(event: MouseEvent): Point {
    const box = this.#page.screen;
    const { width, height } = this.#page.host;
    return {
      x: (event.clientX - box.x) * (width / box.width) || 0,
      y: (event.clientY - box.y) * (height / box.height) || 0,
    };
  }

  /** Says whether the event is the interface's. */
  #route(event: PointerEvent): boolean {
    const { type, pointerId: id, button } = event;
    const bit = BUTTON_BITS[button];
    const moved = type === 'pointermove';
    let buttons = this.#held.get(id);
    // A release outside a frame, or over a native menu, never arrives.
    if (buttons && (type === 'pointercancel' || type === 'pointerdown' || (moved && !event.buttons))) {
      const ours = [...buttons.values()].every(Boolean);
      this.#held.delete(id);
      this.#withheld.delete(id);
      buttons = undefined;
      this.#page.deliver({ type: 'pointercancel', pointer: kindOf(event), id });
      if (type === 'pointercancel') return ours;
    }
    if (!buttons && !(this.#isHere(event) && (type === 'pointerdown' || (moved && !event.buttons)))) return false;

    // While one button is held, the others go down and up as moves.
    const isDown = bit !== undefined && (type === 'pointerdown' || (moved && (event.buttons & bit) > 0));
    if (isDown && !buttons?.has(button)) return this.#press(event);
    if (!isDown && buttons?.has(button)) return this.#release(event, buttons);
    if (!moved) return false;
    const taken = this.#send(event);
    return buttons ? [...buttons.values()].every(Boolean) : taken;
  }

  #press(event: PointerEvent): boolean {
    const { pointerId: id } = event;
    const captor = this.#captor;
    const buttons = this.#held.get(id) ?? new Map<number, boolean>();
    // The text that is being composed is committed while the widget that it is meant for still has the focus.
    this.#page.field.composer?.blur();
    const taken = this.#send(event, 'pointerdown');
    this.#tookLastPress = taken;
    if (taken && event.button === 0) this.#withheld.set(id, { press: event });
    if (taken && kindOf(event) !== 'mouse') this.#takenTouches = [...this.#takenTouches.slice(-9), event];
    // A pointer that a script made up cannot be captured.
    if (taken && buttons.size === 0 && event.isTrusted && captor.isConnected && !this.#isLocked)
      captor.setPointerCapture(id);
    this.#held.set(id, buttons.set(event.button, taken));
    this.#focus.notePress(taken);
    const field = this.#followField();
    // A phone opens its keyboard only for a field that is focused during the touch itself.
    if (taken) (field ?? this.#page.target).focus({ preventScroll: true });
    return taken;
  }

  #release(event: PointerEvent, buttons: Map<number, boolean>): boolean {
    const ours = !!buttons.get(event.button);
    buttons.delete(event.button);
    if (event.button === 0) this.#withheld.delete(event.pointerId);
    if (buttons.size === 0) this.#held.delete(event.pointerId);
    this.#send(event, 'pointerup');
    if (ours) this.#followField()?.focus({ preventScroll: true });
    return ours;
  }

  /** Brings the hidden field up to date, and returns it if a widget takes text. */
  #followField(): HTMLElement | undefined {
    this.#page.followField(this.#page.link?.textField());
    return this.#page.field.element;
  }

  /** A button that has no name is sent as a move, which tells whether the interface is under the pointer. */
  #send(event: PointerEvent, type?: 'pointerdown' | 'pointerup'): boolean {
    const common = { ...this.#pointOf(event), ...modifiersOf(event), pointer: kindOf(event), id: event.pointerId };
    const button = BUTTON_NAMES[event.button];
    return this.#page.deliver(type && button ? { type, button, ...common } : { type: 'pointermove', ...common });
  }

  #touch(event: TouchEvent): void {
    if (event === this.#passing) return;
    const starts = event.type === 'touchstart';
    const ours = [...event.changedTouches].map((finger) => {
      const { identifier, clientX, clientY } = finger;
      const isSame = (press: PointerEvent): boolean =>
        this.#held.has(press.pointerId) && Math.hypot(press.clientX - clientX, press.clientY - clientY) < 2;
      const press = starts ? this.#takenTouches.find(isSame) : undefined;
      if (press) this.#takenFingers.add(identifier);
      else if (starts) this.#takenFingers.delete(identifier);
      if (press) this.#withheld.set(press.pointerId, { press, touch: event, finger });
      return this.#takenFingers.has(identifier);
    });
    if (!ours.includes(true)) return;
    // One event may carry a finger of each side, and the game must not lose its own.
    if (!ours.includes(false)) swallow(event);
    else if (event.cancelable) event.preventDefault();
  }

  #wheel(event: WheelEvent): void {
    if (!this.#isHere(event)) return;
    const { width, height } = this.#page.host;
    // Firefox gives the pixels that it would scroll by only if a delta is read before `deltaMode`.
    const { deltaX, deltaY, deltaMode } = event;
    const unit = (side: number): number => [1, LINE_PIXELS, side][deltaMode] ?? 1;
    const turn = { dx: deltaX * unit(width), dy: deltaY * unit(height) };
    if (this.#page.deliver({ type: 'wheel', ...this.#pointOf(event), ...modifiersOf(event), ...turn })) swallow(event);
  }
}

function kindOf({ pointerType }: PointerEvent): PointerKind {
  return pointerType === 'touch' || pointerType === 'pen' ? pointerType : 'mouse';
}
