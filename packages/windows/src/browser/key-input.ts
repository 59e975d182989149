import type { HiddenField } from './hidden-field';
import { modifiersOf, originOf, type Page, swallow } from './page';

/** The `keyCode` of a key that an input method or an on-screen keyboard has used up. */
const PROCESSED = 229;

/** What key input needs from its host. */
export interface KeyHost {
  /** Whether keys that are aimed at `origin` are meant for the interface. */
  hears(origin: EventTarget | undefined): boolean;
  /** Brings the page's focus in step with the interface's. */
  settleFocus(): void;
}

/** Sends keys to the interface, and keeps those that it takes from the game. A release belongs to whoever had the press. */
export function listenToKeys(page: Page, field: HiddenField, host: KeyHost): void {
  /** For each key that is down: whether the game was kept from it, and whether the interface heard of it. */
  const held = new Map<string, { taken: boolean; sent: boolean }>();

  page.on('keydown', (event: KeyboardEvent): void => {
    const { key, code, repeat } = event;
    const origin = originOf(event);
    // Autofill sends key events that have no key.
    if (!key || !host.hears(origin)) return;
    host.settleFocus();
    const modifiers = modifiersOf(event);
    const command = modifiers.ctrl || modifiers.meta;
    const typing = field.element !== undefined;
    const pastes = command ? key.toLowerCase() === 'v' : modifiers.shift && key === 'Insert';
    // The mirror's text boxes do their own editing.
    const editsItself = origin !== field.element && origin instanceof Element && origin.matches('input,textarea');
    const beyondText = /^(Enter|Escape|Tab)$/.test(key) || (origin instanceof HTMLInputElement && /Up|Down/.test(key));
    const native =
      event.isComposing ||
      event.keyCode === PROCESSED ||
      (editsItself ? !beyondText : typing && (pastes || /^(Dead|Unidentified)$/.test(key)));

    field.keySent = !native;
    const taken = native || page.deliver({ type: 'keydown', key, code, repeat, ...modifiers });
    held.set(code || key, { taken, sent: !native });
    // A printable key's default is what brings its text.
    if (taken) swallow(event, native || (typing && !command && [...key].length === 1));
    if (taken && !native) host.settleFocus();
  });

  page.on('keyup', (event: KeyboardEvent): void => {
    const { key, code } = event;
    const press = held.get(code || key);
    held.delete(code || key);
    field.keySent = false;
    if (press?.sent) page.deliver({ type: 'keyup', key, code, ...modifiersOf(event) });
    if (press?.taken) swallow(event);
  });
}
