import { Dialog, Events, formatBinding, type KeyInput, Label } from 'banneret';

const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'];

/** Waits for one key or gamepad button. The `KEY_NAME` list hears the keys themselves, whatever they are bound to. */
export class KeyPrompt extends Dialog {
  readonly #onKey: (binding: string) => void;

  constructor(title: string, onKey: (binding: string) => void) {
    super({ title, used: Events.KEY_NAME });
    this.#onKey = onKey;
    new Label({ parent: this, text: 'Press a key or a gamepad button.' });
  }

  override keyNamePressed(event: KeyInput): void {
    if (event.repeat || MODIFIERS.includes(event.key)) return;
    this.close();
    if (!this.engine?.events.keyMap.shortcutsFor(event).includes('cancel')) this.#onKey(formatBinding(event));
  }
}
