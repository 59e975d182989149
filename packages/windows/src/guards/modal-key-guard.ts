import type { InputFate, RawInput } from '@banneret/dispatch';
import type { InputGuard } from '../engine/engine';
import { WindowBase } from '../stack/window-base';
import type { WindowHandler } from '../stack/window-handler';

const PRESSES: readonly RawInput['type'][] = [
  'keydown',
  'gamepaddown',
  'text',
  'composition',
  'gamepadstick',
  'gamepadtrigger',
];

/**
 * Keeps keys, text and gamepads from the game while a modal dialog is open. A release follows its press, so a key
 * that was down before the dialog opened is still let go. An engine has this guard by default.
 *
 * The browser keeps the function keys, and those with Ctrl or Meta.
 */
export const modalKeyGuard: InputGuard = ({ events, windows }) => {
  events.intercept((event, next) => {
    const fate = next(event);
    return fate === 'game' && PRESSES.includes(event.type) && isModal(windows) ? fateUnderModal(event) : fate;
  });
};

/** Whose an event is that no widget has taken, while something shuts the game out. */
export function fateUnderModal(event: RawInput): InputFate {
  if (!PRESSES.includes(event.type)) return 'game';
  return isBrowserKey(event) ? 'nobody' : 'interface';
}

/** Whether a modal window is open. */
export function isModal(windows: WindowHandler): boolean {
  return windows.findWindows(WindowBase).some((window) => window.describe()?.modal);
}

/** The browser must still get its own keys, such as F5 and Ctrl+R. */
function isBrowserKey(event: RawInput): boolean {
  return 'key' in event && (event.ctrl || event.meta || /^F\d/.test(event.key));
}
