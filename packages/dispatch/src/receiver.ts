import type {
  HandlerResult,
  InputMode,
  KeyInput,
  MotionInput,
  PinchInput,
  PointerInput,
  ShortcutInput,
} from './events';
import type { Point, Rect } from './geometry';

/** Every handler, doing nothing. A widget overrides those of the lists that it uses. */
export class EventHandlers {
  /** `LCLICK`: the left button or a finger went down here. */
  clickPressed(_event: PointerInput): HandlerResult {}

  /** `LCLICK`: the press ended on this receiver. */
  clickReleased(_event: PointerInput): void {}

  /** `LCLICK`: the press ended any other way. */
  clickCancel(): void {}

  /** `DOUBLECLICK`: a second press. It replaces `clickPressed`, and no release follows. */
  clickDouble(_event: PointerInput): HandlerResult {}

  /** `SHOW_POPUP`: the right button went down, or a finger rested here. */
  showPopupWindow(_event: PointerInput): HandlerResult {}

  /** `SHOW_POPUP`: that button or finger was lifted, or the receiver stopped listening. */
  closePopupWindow(): void {}

  /** `HOVER`: the pointer arrived or left. Every `true` is followed by one `false`. */
  hover(_on: boolean): HandlerResult {}

  /** `MOVE`: the pointer moved over this receiver. */
  mouseMoved(_event: PointerInput): HandlerResult {}

  /** `DRAG`: the pointer moved, anywhere, after a left press that began here. */
  mouseDragged(_event: MotionInput): HandlerResult {}

  /** `DRAG`: a drag that moved has ended: `dropped` if the button was released, and not if it was cancelled. */
  dragEnded(_dropped: boolean): void {}

  /** `DRAG_POPUP`: the pointer moved, anywhere, after a right press that began here. */
  mouseDraggedPopup(_event: MotionInput): HandlerResult {}

  /** `WHEEL`: the wheel turned over this receiver. */
  wheelScrolled(_event: MotionInput): HandlerResult {}

  /** `GESTURE`: a pan or pinch began or ended. At the start, `dx` and `dy` give its direction. */
  gesture(_on: boolean, _event: MotionInput): HandlerResult {}

  /** `GESTURE`: the fingers moved. */
  gesturePanning(_event: MotionInput): void {}

  /** `GESTURE`: two fingers moved together or apart. */
  gesturePinch(_event: PinchInput): void {}

  /** `KEYBOARD`: a shortcut was pressed. Return `PASS_THROUGH` for those that are not yours. */
  keyPressed(_event: ShortcutInput): HandlerResult {}

  /** `KEYBOARD`: the shortcut that this receiver took was released. */
  keyReleased(_event: ShortcutInput): HandlerResult {}

  /** `KEY_NAME`: a key went down. Return `PASS_THROUGH` for those that are not yours. */
  keyNamePressed(_event: KeyInput): HandlerResult {}

  /** `KEY_NAME`: the key that this receiver took went up. */
  keyNameReleased(_event: KeyInput): HandlerResult {}

  /** `TEXTINPUT`: text was committed. */
  textInputted(_text: string): HandlerResult {}

  /** `TEXTINPUT`: the text that is still being composed changed. */
  textEdited(_text: string): HandlerResult {}

  /** `TIME`: a frame of `ms` milliseconds passed. */
  tick(_ms: number): void {}

  /** `INPUT_MODE_CHANGE`: the player took up another device. */
  inputModeChanged(_mode: InputMode): void {}

  /** The receiver gained or lost the focus. */
  focusChanged(_focused: boolean): void {}
}

/** Anything that can stand in a list. It need not be a widget, and needs only the handlers that it cares about. */
export interface Receiver extends Partial<EventHandlers> {
  /** Where it is, in screen coordinates. */
  readonly pos?: Rect;
  /** A rectangle, in screen coordinates, outside which `receiveEvent` would always say no and is not asked. */
  readonly hitBounds?: Rect | undefined;
  /** On the `GESTURE` list: whether a drag with the left mouse button pans it too, as a finger's does. */
  readonly pansByMouse?: boolean | undefined;
  /** Whether it wants an event at `point` from the list `kind`. Without this, it wants those inside `pos`. */
  receiveEvent?(point: Point, kind: number): boolean;
}
