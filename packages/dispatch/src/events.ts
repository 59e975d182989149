import type { Point } from './geometry';

/**
 * The fourteen lists, one bit each. Join them with `|` for the `used` option and for `activateElement`.
 *
 * A second press within 400 ms is a double click. A finger that rests for 500 ms is a long touch, and one that moves 10 pixels is a
 * pan. A finger hovers over nothing.
 *
 * - The right button cancels a drag that is under way, with `dragEnded(false)` and `clickCancel`, and does nothing else.
 * - A finger that moves on after a long touch closes the popup and drags what it was pressed on, unless a menu now covers that.
 * - A second finger does not steer a drag. If a receiver with `gesturePinch` would pan under both fingers, it gets the pinch and the
 *   drag is cancelled, unless each finger is on a `DRAG` receiver of its own.
 * - Between overlapping receivers, the new one's `hover(true)` may come before the old one's `hover(false)`.
 * - A widget that moves in answer to the hover, as a card that lifts, keeps the pointer until that leaves.
 * - A key with several names is offered under each in turn, the toolkit's first. Its release goes to whoever took it, if that still
 *   listens.
 */
export const Events = {
  /** `clickPressed`, `clickReleased` and `clickCancel`: the left button, or a finger. */
  LCLICK: 1,
  /** `clickDouble`, in place of the second press. */
  DOUBLECLICK: 2,
  /** `showPopupWindow` and `closePopupWindow`: the right button held, or a long touch. */
  SHOW_POPUP: 4,
  /** `hover`. */
  HOVER: 8,
  /** `mouseMoved`. */
  MOVE: 16,
  /** `mouseDragged`: moves with the left button held. */
  DRAG: 32,
  /** `mouseDraggedPopup`: moves with the right button held. */
  DRAG_POPUP: 64,
  /** `wheelScrolled`. */
  WHEEL: 128,
  /** `gesture`, `gesturePanning` and `gesturePinch`: fingers, or the middle button held. */
  GESTURE: 256,
  /** `keyPressed` and `keyReleased`: named shortcuts, from keys and gamepads. */
  KEYBOARD: 512,
  /** `keyNamePressed` and `keyNameReleased`: the keys themselves. */
  KEY_NAME: 1024,
  /** `textInputted` and `textEdited`, while focused. */
  TEXTINPUT: 2048,
  /** `tick`, once a frame. */
  TIME: 4096,
  /** `inputModeChanged`. */
  INPUT_MODE_CHANGE: 8192,
} as const;

/** Every list. */
export const ALL_EVENTS = 0x3fff;
/** A hidden fifteenth list: the receivers that block the pointer. */
export const BLOCKS = 0x4000;
/** The lists whose events have a point. */
export const POINTER_LISTS = 0x1ff | BLOCKS;

/**
 * Return this from a handler to let the walk go on to the next receiver.
 *
 * A receiver that passes a press gets no release. One that passes `hover(true)` stays hovered.
 */
export const PASS_THROUGH: unique symbol = Symbol('PASS_THROUGH');

/**
 * What a handler returns: nothing to take the event, or {@link PASS_THROUGH}. Any other value takes it too. It differs from `unknown`
 * only in that a handler may end without a `return`.
 */
export type HandlerResult = void | undefined | null | NonNullable<unknown>;

/** What the player last used. */
export type InputMode = 'mouse' | 'touch' | 'keyboard' | 'gamepad';

/** What is pointing. */
export type PointerKind = 'mouse' | 'touch' | 'pen';

/** The modifier keys that are held. */
export interface Modifiers {
  /** Control. */
  readonly ctrl: boolean;
  /** Shift. */
  readonly shift: boolean;
  /** Alt, or Option. */
  readonly alt: boolean;
  /** Command, or the Windows key. */
  readonly meta: boolean;
}

/** A pointer event, in screen coordinates. */
export interface PointerInput extends Point, Modifiers {
  /** What is pointing. */
  readonly pointer: PointerKind;
}

/** A drag, a pan or a turn of the wheel. */
export interface MotionInput extends PointerInput {
  /** Horizontal distance since the last such event. */
  readonly dx: number;
  /** Vertical distance since the last such event. */
  readonly dy: number;
}

/** Two fingers moving together or apart. The point lies midway between them. */
export interface PinchInput extends PointerInput {
  /** Their distance now, divided by their distance at the last such event. */
  readonly scale: number;
}

/** A key, named as the DOM names it. A gamepad button is `GamepadA`, `GamepadUp` and so on. */
export interface KeyInput extends Modifiers {
  /** The key's meaning, such as `'e'` or `'ArrowUp'`. */
  readonly key: string;
  /** The key's place, such as `'KeyE'`; empty if unknown. */
  readonly code: string;
  /** Whether this comes from holding the key down. */
  readonly repeat: boolean;
}

/** A key or button that the key map gave a name. */
export interface ShortcutInput extends KeyInput {
  /** The name in the key map, such as `'accept'`. */
  readonly shortcut: string;
}

/** The pointer event for a point that may lack the other fields. */
export function pointerInput(from: Point & Partial<PointerInput>): PointerInput {
  return {
    x: from.x,
    y: from.y,
    pointer: from.pointer ?? 'mouse',
    ctrl: from.ctrl === true,
    shift: from.shift === true,
    alt: from.alt === true,
    meta: from.meta === true,
  };
}

/** The motion that leads from `from` to `to`. */
export function motionInput(from: Point, to: PointerInput): MotionInput {
  return { ...to, dx: to.x - from.x, dy: to.y - from.y };
}
