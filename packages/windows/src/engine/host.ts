import type { RawInput, RawPointerButton, Size } from '@banneret/dispatch';
import { checkFunction, checkObject } from '@banneret/dispatch/internal';
import type { Clipboard, TextFieldState } from '@banneret/widgets';
import type { Frost, PaintFrame, Scene } from '@banneret/widgets/internal';
import type { DISPLAY, Display } from '../screen/display';

/** What an engine offers its host. */
export interface HostLink {
  /** Dispatches an event at once, and says whether the interface took it. */
  deliver(event: RawInput): boolean;
  /** The field that is being typed in right now. A phone opens its keyboard only during the touch, not at the next frame. */
  textField(): TextFieldState | undefined;
  /** Says that Tab has come in from outside, so that the first control takes the focus, or the last. */
  enterFocus(backwards: boolean): void;
  /** Says that the player has turned to something outside the interface, so that no widget keeps the focus. */
  dropFocus(): void;
  /** Says that a font has loaded, so that all text is measured and drawn again. */
  fontsChanged(): void;
  /** Says that the canvas has lost its picture. */
  pictureLost(): void;
}

/** What an engine tells its host at the end of a frame. The object is reused. */
export interface FrameReport {
  /** Whether any pixel was painted. */
  readonly changed: boolean;
  /** The CSS cursor that the hovered widget asks for. */
  readonly cursor: string | undefined;
  /** The field that is being typed in, if any. */
  readonly textField: TextFieldState | undefined;
  /** The engine's `scale`: multiply screen coordinates by it to get the host's. */
  readonly scale: number;
  /**
   * Where widgets have a `backdropBlur`, once any has.
   * @internal
   */
  readonly frosts?: readonly Frost[];
}

/**
 * All that an engine needs from the world: a canvas, and optionally input, pacing and services.
 * The size is in the units of the host's input, and is read again on every frame.
 */
export interface Host extends Size {
  /** Canvas pixels for each unit. The canvas is `Math.round(width * pixelRatio)` pixels wide. */
  readonly pixelRatio: number;
  /** Where the engine paints. Its picture must last from frame to frame, and nothing else may draw on it. */
  readonly context: CanvasRenderingContext2D;
  /** Default: one in memory. */
  readonly clipboard?: Clipboard;
  /** Whether the system asks for less animation. */
  readonly reducedMotion?: boolean;
  /** Whether the screen is worked mainly by touch, so that the engine begins in that mode. */
  readonly isTouchScreen?: boolean;
  /** @internal */
  readonly [DISPLAY]?: Display;
  /** Makes another canvas of the same kind, of this many pixels. `isRead` says that its pixels will often be read back. */
  createSurface(width: number, height: number, isRead?: boolean): CanvasRenderingContext2D;
  /** Makes a path for those canvases from SVG path data, where `Path2D` is no global. */
  createPath?(data: string): Path2D;
  /**
   * Gives the back end that paints `scene` in place of Canvas 2D.
   * @internal
   */
  createBackend?(scene: Scene): PaintFrame;
  /** Called once, by the engine's constructor. */
  connect?(link: HostLink): void;
  /** Hands over the input that has come since the last frame. */
  fetchEvents?(push: (event: RawInput) => void): void;
  /** Called when Tab would come round from the last control, or Shift+Tab from the first. If it returns true, the focus has left the interface. */
  passFocusOn?(): boolean;
  /** Called when a press on a widget in the world turns out to begin a drag. A host that kept the press from the game gives it that now. */
  passPressOn?(press: RawPointerButton): void;
  /** Shows the frame. */
  present?(frame: FrameReport): void;
  /** The time in milliseconds. Default: `performance.now()`. */
  now?(): number;
  /** Waits about `ms` for the next frame. Default: a timeout. */
  wait?(ms: number): Promise<void>;
  /** Lets go of whatever it holds. Called by the engine's `dispose`. */
  dispose?(): void;
}

/**
 * Calls `repaint` each time that a surface from `host.createSurface` comes back blank, as it does after a browser's graphics
 * process has crashed. The next frame paints the whole screen again. Where surfaces are never lost, it does nothing.
 */
export function onSurfaceRestored(surface: CanvasRenderingContext2D, repaint: () => void): void {
  const canvas = checkObject('onSurfaceRestored', "the surface's canvas", surface?.canvas);
  checkFunction('onSurfaceRestored', 'repaint', repaint);
  canvas.addEventListener?.('contextrestored', () => repaint());
}
