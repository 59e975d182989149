import { Dialog, type Engine, Events, formatBinding, type KeyInput, Label, type RawInput } from 'banneret';

const MODIFIERS = ['Control', 'Shift', 'Alt', 'Meta'];
/** Without the keys of these shortcuts, a player could not get back to the settings. */
const MENU_SHORTCUTS = ['accept', 'next', 'previous', 'up', 'down', 'left', 'right'];

/** Waits for one key or gamepad button. The `KEY_NAME` list hears the keys themselves, whatever they are bound to. */
export class KeyPrompt extends Dialog {
  readonly #hint: Label;
  readonly #onKey: (binding: string) => void;

  constructor(engine: Engine, title: string, onKey: (binding: string) => void) {
    super({ title, used: Events.KEY_NAME });
    this.#onKey = onKey;
    this.#hint = new Label({ parent: this, text: 'Press a key or a gamepad button.' });
    // The lists hear a gamepad only through the key map. The press is left to end here before the prompt closes.
    this.onClose = engine.observe({
      onInput: (event: RawInput) => {
        if (event.type === 'gamepaddown' && !event.repeat) engine.post(() => this.#answer(`Gamepad${event.button}`));
      },
    });
  }

  override keyNamePressed(event: KeyInput): void {
    if (event.repeat || MODIFIERS.includes(event.key)) return;
    if (this.engine?.events.keyMap.shortcutsFor(event).includes('cancel')) this.close();
    else this.#answer(formatBinding(event));
  }

  #answer(binding: string): void {
    if (!this.active) return;
    if (MENU_SHORTCUTS.some((name) => this.engine?.events.keyMap.keysFor(name).includes(binding))) {
      this.#hint.text = 'The menus need that one. Press another.';
      this.stage?.announce(this.#hint.text);
      return;
    }
    this.close();
    this.#onKey(binding);
  }
}
