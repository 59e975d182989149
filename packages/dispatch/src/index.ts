/**
 * Input without a tree: geometry, raw input, the listener lists, hover, capture, focus, gestures and shortcuts.
 *
 * @module banneret/dispatch
 */
export { BanneretError, type ErrorCode } from './errors/banneret-error';
export { EventDispatcher } from './event-dispatcher';
export {
  Events,
  type HandlerResult,
  type InputMode,
  type KeyInput,
  type Modifiers,
  type MotionInput,
  PASS_THROUGH,
  type PinchInput,
  type PointerInput,
  type PointerKind,
  type ShortcutInput,
} from './events';
export { containsPoint, type Point, type Rect, type Size } from './geometry';
export { InputQueue } from './input-queue';
export type { InputFate, Interceptor } from './interceptors';
export { formatBinding, type KeyBindings, KeyMap } from './key-map';
export {
  GAMEPAD_BUTTONS,
  type GamepadButtonName,
  type GamepadSide,
  type PointerButton,
  type RawGamepad,
  type RawInput,
  type RawInterruption,
  type RawKey,
  type RawPointerButton,
  type RawPointerMove,
  type RawPointerSource,
  type RawStick,
  type RawText,
  type RawTrigger,
  type RawWheel,
} from './raw-input';
export { EventHandlers, type Receiver } from './receiver';
