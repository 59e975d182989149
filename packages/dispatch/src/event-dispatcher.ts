import { checkFunction, checkMask, checkNumber, refuse } from './errors/checks';
import { ALL_EVENTS, type InputMode } from './events';
import type { Point } from './geometry';
import type { Interceptor } from './interceptors';
import type { KeyMap } from './key-map';
import { LISTENER, Listener } from './listener';
import { checkRawInput, type GamepadSide, type PointerButton, type RawInput } from './raw-input';
import type { Receiver } from './receiver';
import { Router } from './router';

/**
 * Who is listening right now: one flat list for each bit of {@link Events}. An event walks one list from the front, and
 * the first receiver that wants it gets it. Nothing bubbles, and the widget tree is never read.
 *
 * Every `dispatch…` method says whether the interface took the event.
 */
export class EventDispatcher {
  /** @internal */
  readonly router: Router = new Router();
  readonly #plainReceivers = new WeakMap<Receiver, Listener>();

  /** The names of keys and gamepad buttons. Change it at any time. */
  get keyMap(): KeyMap {
    return this.router.keyboard.map;
  }

  /** What the player last used. */
  get inputMode(): InputMode {
    return this.router.mode;
  }

  /** The receiver that is asked first about keys, and alone about text. */
  get focused(): Receiver | undefined {
    return this.router.focus.current?.receiver;
  }

  /** Where the mouse or pen is, if it is on the screen. */
  get pointerPosition(): Point | undefined {
    return this.router.hover.point ?? undefined;
  }

  /** Those that see each event before the lists do, in the order in which they see it. An engine's guards come first. */
  get interceptors(): readonly Interceptor[] {
    return this.router.interceptors.all;
  }

  /** How far a stick leans, whoever has it, on the gamepad where it leans most. This is for controls; a game asks `stickOf`. */
  stick(side: GamepadSide): Point {
    return this.router.tilts.stick(side);
  }

  /** Adds an interceptor after the others, and returns the function that removes it. */
  intercept(interceptor: Interceptor): () => void {
    checkFunction('intercept', 'its interceptor', interceptor);
    return this.router.interceptors.add(interceptor);
  }

  /** Puts `receiver` at the front of each list in `mask`. */
  activateElement(receiver: Receiver, mask: number): void {
    this.router.lists.join(this.#listener(receiver), checkMask('activateElement', 'Events', mask, ALL_EVENTS));
  }

  /** Takes `receiver` out of each list in `mask`. It gets the `clickCancel` and `hover(false)` that it is owed. */
  deactivateElement(receiver: Receiver, mask: number): void {
    const listener = this.#listener(receiver);
    checkMask('deactivateElement', 'Events', mask, ALL_EVENTS);
    if (listener.owner === this.router.lists) this.router.lists.leave(listener, mask);
  }

  /** A copy of one list, front first. */
  listeners(list: number): Receiver[] {
    this.router.orderLists?.();
    return this.router.lists.listenersOf(checkList(list)).map((listener: Listener): Receiver => listener.receiver);
  }

  /** Where a walk of one pointer list would stop at `point`: at a member, or at something that blocks. No handler is called. */
  receiverAt(point: Point, list: number): Receiver | undefined {
    const { lists } = this.router;
    this.router.prepare?.();
    return lists.walk(point, checkList(list), () => true, lists.newest + 1)?.receiver;
  }

  /** Dispatches any raw event now, in screen coordinates. */
  dispatch(event: RawInput): boolean {
    checkRawInput(event);
    return this.router.dispatch(event) === 'interface';
  }

  /** Presses the left button. */
  dispatchMouseLeftButtonPressed(point: Point): boolean {
    return this.#button('pointerdown', 'left', point);
  }

  /** Releases the left button. */
  dispatchMouseLeftButtonReleased(point: Point): boolean {
    return this.#button('pointerup', 'left', point);
  }

  /** Presses the right button. */
  dispatchMouseRightButtonPressed(point: Point): boolean {
    return this.#button('pointerdown', 'right', point);
  }

  /** Releases the right button. */
  dispatchMouseRightButtonReleased(point: Point): boolean {
    return this.#button('pointerup', 'right', point);
  }

  /** Moves the mouse. */
  dispatchMouseMoved({ x, y }: Point): boolean {
    return this.dispatch({ type: 'pointermove', x, y });
  }

  /** Turns the wheel by `dx` and `dy` pixels. */
  dispatchMouseScrolled({ x, y }: Point, dx: number, dy: number): boolean {
    return this.dispatch({ type: 'wheel', x, y, dx, dy });
  }

  /** Lets `ms` pass: ticks everybody on the `TIME` list, and times double clicks and long touches. */
  dispatchTimer(ms: number): void {
    this.router.tick(checkNumber('dispatchTimer', 'ms', ms, 0));
  }

  #button(type: 'pointerdown' | 'pointerup', button: PointerButton, { x, y }: Point): boolean {
    return this.dispatch({ type, button, x, y });
  }

  #listener(receiver: Receiver): Listener {
    if (Object(receiver) !== receiver) refuse('EventDispatcher', 'a receiver', receiver, 'an object');
    const own = (receiver as { [LISTENER]?: Listener })[LISTENER];
    const listener = own ?? this.#plainReceivers.get(receiver) ?? new Listener(receiver);
    if (!own) this.#plainReceivers.set(receiver, listener);
    return listener;
  }
}

function checkList(list: number): number {
  if (list & ALL_EVENTS && !(list & (list - 1))) return list;
  return refuse('EventDispatcher', 'a list', list, 'exactly one of Events');
}
