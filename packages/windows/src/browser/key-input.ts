import { type HiddenField, isFullScreen } from './hidden-field';
import { modifiersOf, type Page, swallow } from './page';
import { focusNear } from './page-box';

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
  /** For each key that is down: whether the game was kept from it, and its press if the interface is owed a release. */
  const held = new Map<string, { taken: boolean; sent: KeyboardEvent | false }>();

  page.on('keydown', (event: KeyboardEvent) => {
    const { key, code, repeat } = event;
    // A closed shadow root hides an event's target, but keys go to the focus.
    const origin = focusNear(page.target) ?? (event.target as Element);
    // Autofill sends key events that have no key.
    if (!key || !(origin === field.element || host.hears(origin))) return;
    host.settleFocus();
    const modifiers = modifiersOf(event);
    const command = modifiers.ctrl || modifiers.meta;
    const printable = [...key].length === 1;
    const typing = field.element !== undefined;
    // On a layout with no Latin letters, paste is where it is on a US keyboard.
    const pastes = command ? /^(v|KeyV)$/i.test(key > '\u024f' ? code : key) : modifiers.shift && key === 'Insert';
    const native =
      event.isComposing || event.keyCode === PROCESSED || (typing && (pastes || /^(Dead|Unidentified)$/.test(key)));
    // Firefox reports the Option of macOS as AltGr too, but with a key that is no character it is a modifier.
    const alt = modifiers.alt || (!printable && event.altKey && !event.ctrlKey);

    field.keySent = !native;
    const taken = native || page.deliver({ type: 'keydown', key, code, repeat, ...modifiers, alt });
    held.set(code || key, { taken, sent: !native && event });
    if (!taken) return;
    const types = !native && typing && !command && printable;
    // A printable key's default is what brings its text, but Chromium and WebKit edit no field within a canvas.
    const typesItself = types && isFullScreen(page.target);
    swallow(event, native || (types && !typesItself));
    if (typesItself) field.type(key);
    if (!native) host.settleFocus();
  });

  page.on('keyup', (event: KeyboardEvent) => {
    const id = event.code || event.key;
    field.keySent = false;
    for (const [other, press] of held) {
      // macOS reports no release of a key while Cmd is down, other than a modifier's.
      if (!press.sent || !(other === id || (event.key === 'Meta' && !/^(Shift|Control|Alt)/.test(other)))) continue;
      const { key, code } = other === id ? event : press.sent;
      press.sent = false;
      page.deliver({ type: 'keyup', key, code, ...modifiersOf(event) });
    }
    if (held.get(id)?.taken) swallow(event);
    held.delete(id);
  });
}
