import type { EventDispatcher, Rect, Size } from '@banneret/dispatch';
import type { TextMeasurer } from '../drawing/text-measurer';
import type { Widget } from './widget';

/** Where cut and copied text goes. */
export interface Clipboard {
  /** The text that is on the clipboard. */
  readText(): string | Promise<string>;
  /** Puts text on the clipboard. */
  writeText(text: string): void;
}

/** What a host needs to know about the field that is being typed in, to place an input method or a keyboard. */
export interface TextFieldState {
  /** The caret, in screen coordinates. */
  readonly caret: Rect;
  /** The text that a copy would take. Empty for a password. */
  readonly selectedText: string;
  /** Whether Enter makes a new line. */
  readonly multiline: boolean;
  /** Which on-screen keyboard suits it. */
  readonly kind: 'text' | 'password' | 'number';
  /** Whether a number may be negative, so that its keyboard needs a minus. */
  readonly signed?: boolean;
  /** What the host calls the element that takes the typing, if the theme has a word for it. */
  readonly name?: string;
}

/** What a widget can reach while it is in an engine. Its size is the screen's. */
export interface Stage extends Size {
  /** The parent of tooltips, toasts and popups. It is in front of every window, and always listening. */
  readonly overlay: Widget;
  /** The part of the screen that no notch, rounded corner or system bar covers. It is the same object until it changes. */
  readonly safeArea: Rect;
  /** The lists. */
  readonly events: EventDispatcher;
  /** Measures text, and remembers the results. */
  readonly measurer: TextMeasurer;
  /** The host's clipboard. */
  readonly clipboard: Clipboard;
  /** Milliseconds of engine time so far. */
  readonly time: number;
  /** Whether the player has asked for less animation. */
  readonly reducedMotion: boolean;
  /** How many timers and tweens are running. */
  readonly timerCount: number;
  /** The window that is listening, if there is one. */
  readonly topWindow: Widget | undefined;
  /** Calls `action`, and returns its result. What it throws or rejects with goes to `onError`, as a handler's error does. */
  attempt<T>(action: () => T): T | undefined;
  /** Activates, lays out and focuses whatever is waiting for that, as the engine does before each event. */
  settle(): void;
  /** The one instance of `type` that this engine keeps, which is constructed when it is first asked for. It is for what the widgets of a kind share. */
  service<T extends object>(type: new (stage: Stage) => T): T;
  /** Has a screen reader say `text`, where the host has one. */
  announce(text: string, urgent?: boolean): void;
}
