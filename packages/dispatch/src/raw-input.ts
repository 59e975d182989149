import { BanneretError } from './errors/banneret-error';
import { quote } from './errors/checks';
import type { KeyInput, Modifiers, PointerKind } from './events';
import type { Point } from './geometry';

/** A mouse button. A finger and a pen press `'left'`. */
export type PointerButton = 'left' | 'right' | 'middle';

/** The buttons of the standard gamepad, in the order in which browsers number them. */
export const GAMEPAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  'Up',
  'Down',
  'Left',
  'Right',
] as const;

/** A button of the standard gamepad. */
export type GamepadButtonName = (typeof GAMEPAD_BUTTONS)[number];

/** Which pointer a raw event is about. */
export interface RawPointerSource extends Partial<Modifiers> {
  /** What is pointing. Default `'mouse'`. */
  readonly pointer?: PointerKind;
  /** Tells fingers apart. Default 0. */
  readonly id?: number;
}

/** A pointer moved. */
export interface RawPointerMove extends RawPointerSource, Point {
  /** The kind of event. */
  readonly type: 'pointermove';
}

/** A button or a finger went down or up. */
export interface RawPointerButton extends RawPointerSource, Point {
  /** The kind of event. */
  readonly type: 'pointerdown' | 'pointerup';
  /** Default `'left'`. */
  readonly button?: PointerButton;
}

/** A pointer was taken away (every pointer, if none is named), left the screen, or the page lost focus. */
export interface RawInterruption extends RawPointerSource {
  /** The kind of event. */
  readonly type: 'pointercancel' | 'pointerleave' | 'blur';
}

/** The wheel turned. */
export interface RawWheel extends RawPointerSource, Point {
  /** The kind of event. */
  readonly type: 'wheel';
  /** Pixels to the right. */
  readonly dx: number;
  /** Pixels downward. */
  readonly dy: number;
}

/** A key went down or up. */
export interface RawKey extends Partial<Modifiers> {
  /** The kind of event. */
  readonly type: 'keydown' | 'keyup';
  /** As the DOM's `KeyboardEvent.key`. */
  readonly key: string;
  /** As the DOM's `KeyboardEvent.code`. */
  readonly code?: string;
  /** Whether this comes from holding the key down. */
  readonly repeat?: boolean;
}

/** Text was committed (`'text'`), or is still being composed (`'composition'`). */
export interface RawText {
  /** The kind of event. */
  readonly type: 'text' | 'composition';
  /** The text. An empty composition ends composing. */
  readonly text: string;
}

/** A gamepad button went down or up. A host also reports the left stick as the four directions, and the triggers as `LT` and `RT`. */
export interface RawGamepad {
  /** The kind of event. */
  readonly type: 'gamepaddown' | 'gamepadup';
  /** Which button. */
  readonly button: GamepadButtonName;
  /** Which gamepad. Default 0. */
  readonly pad?: number;
  /** Whether this comes from holding the button down. */
  readonly repeat?: boolean;
}

/** Which of a gamepad's two sticks, or of its two triggers. */
export type GamepadSide = 'left' | 'right';

/** A stick has moved. */
export interface RawStick {
  /** The kind of event. */
  readonly type: 'gamepadstick';
  /** Which stick. */
  readonly side: GamepadSide;
  /** How far it leans to the right and down, from -1 to 1. Both are 0 at rest. */
  readonly tilt: Point;
  /** Which gamepad. Default 0. */
  readonly pad?: number;
}

/** A trigger has moved. */
export interface RawTrigger {
  /** The kind of event. */
  readonly type: 'gamepadtrigger';
  /** Which trigger. */
  readonly side: GamepadSide;
  /** How far it is pulled, from 0 to 1. */
  readonly tilt: number;
  /** Which gamepad. Default 0. */
  readonly pad?: number;
}

/** Input as a host reports it: plain data, so that it can be recorded and replayed. */
export type RawInput =
  | RawPointerMove
  | RawPointerButton
  | RawInterruption
  | RawWheel
  | RawKey
  | RawText
  | RawGamepad
  | RawStick
  | RawTrigger;

export const GAMEPAD_SIDES: readonly GamepadSide[] = ['left', 'right'];

/** A key or a gamepad button, as a handler gets it. */
export function keyOf(event: RawKey | RawGamepad): KeyInput {
  if ('button' in event) {
    const { button, pad = 0, repeat } = event;
    return keyOf({ type: 'keydown', key: `Gamepad${button}`, code: `Gamepad${pad}${button}`, repeat });
  }
  const { key, code = '', ctrl, shift, alt, meta } = event;
  return { key, code, ctrl: !!ctrl, shift: !!shift, alt: !!alt, meta: !!meta, repeat: !!event.repeat };
}

/** The event with its distances divided by `scale`. */
export function scaledDown(event: RawInput, scale: number): RawInput {
  if (scale === 1 || !('x' in event)) return event;
  const point = { x: event.x / scale, y: event.y / scale };
  return event.type === 'wheel'
    ? { ...event, ...point, dx: event.dx / scale, dy: event.dy / scale }
    : { ...event, ...point };
}

/** The first field of `event` that is missing or wrong. */
function wrongField(event: RawInput): string | undefined {
  switch (event.type) {
    case 'wheel':
      if (!Number.isFinite(event.dx)) return 'dx';
      return Number.isFinite(event.dy) ? wrongPoint(event) : 'dy';
    case 'pointerdown':
    case 'pointerup': {
      const { button = 'left' } = event;
      return button === 'left' || button === 'right' || button === 'middle' ? wrongPoint(event) : 'button';
    }
    case 'pointermove':
      return wrongPoint(event);
    case 'pointercancel':
    case 'pointerleave':
    case 'blur':
      return undefined;
    case 'keydown':
    case 'keyup':
      if (typeof event.key !== 'string') return 'key';
      return typeof (event.code ?? '') === 'string' ? undefined : 'code';
    case 'text':
    case 'composition':
      return typeof event.text === 'string' ? undefined : 'text';
    case 'gamepaddown':
    case 'gamepadup':
      return GAMEPAD_BUTTONS.includes(event.button) ? undefined : 'button';
    case 'gamepadstick':
      return isWithin(event.tilt?.x, -1) && isWithin(event.tilt.y, -1) ? wrongSide(event) : 'tilt';
    case 'gamepadtrigger':
      return isWithin(event.tilt, 0) ? wrongSide(event) : 'tilt';
    default:
      return 'type';
  }
}

function isWithin(tilt: number, least: number): boolean {
  return Number.isFinite(tilt) && tilt >= least && tilt <= 1;
}

function wrongSide({ side, pad = 0 }: RawStick | RawTrigger): string | undefined {
  if (!GAMEPAD_SIDES.includes(side)) return 'side';
  return Number.isInteger(pad) && pad >= 0 ? undefined : 'pad';
}

function wrongPoint({ x, y, pointer = 'mouse' }: Point & RawPointerSource): string | undefined {
  if (!Number.isFinite(x)) return 'x';
  if (!Number.isFinite(y)) return 'y';
  return pointer === 'mouse' || pointer === 'touch' || pointer === 'pen' ? undefined : 'pointer';
}

/** Refuses an event that is not a {@link RawInput}. */
export function checkRawInput(event: RawInput): void {
  const field = event ? wrongField(event) : 'type';
  if (field === undefined) return;
  const value = quote((event as unknown as Record<string, unknown> | undefined)?.[field]);
  throw new BanneretError('INVALID_INPUT', `An input event has ${value} for ${field}; see RawInput for its shape.`);
}
