import type { RawGamepad, RawKey } from '@banneret/dispatch';
import { WindowBase } from '../stack/window-base';
import type { InputGuard } from './input-guard';
import { withheldKeys } from './withheld-keys';

/**
 * Keeps keys, text and gamepad buttons from the game while a modal dialog is open. A release follows its press, so a key
 * that was down before the dialog opened is still let go. Give it in an engine's `guards`.
 */
export const modalKeyGuard: InputGuard = ({ events, windows }) => {
  const withheld = new Set<string>();
  withheldKeys.set(events, withheld);
  const modal = (): boolean => windows.findWindows(WindowBase).some((window) => window.describe()?.modal);
  events.router.withhold = (event) => {
    switch (event.type) {
      case 'keydown':
      case 'gamepaddown': {
        const key = identityOf(event);
        if (!event.repeat && modal()) withheld.add(key);
        else if (!event.repeat) withheld.delete(key);
        return withheld.has(key) || modal() ? !isBrowserKey(event) : undefined;
      }
      case 'keyup':
      case 'gamepadup':
        return withheld.delete(identityOf(event)) || undefined;
      case 'text':
      case 'composition':
        return modal() || undefined;
      default:
        return undefined;
    }
  };
};

function identityOf(event: RawKey | RawGamepad): string {
  return 'key' in event ? event.code || event.key.toLowerCase() : `Gamepad${event.pad ?? 0}${event.button}`;
}

/** The browser must still get its own keys, such as F5 and Ctrl+R. */
function isBrowserKey(event: RawKey | RawGamepad): boolean {
  return 'key' in event && (event.ctrl || event.meta || /^F\d/.test(event.key));
}
