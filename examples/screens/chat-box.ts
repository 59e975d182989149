import {
  Button,
  Column,
  escapeMarkup,
  Panel,
  type PanelOptions,
  RichLabel,
  Row,
  ScrollView,
  TextInput,
} from 'banneret';

const MAX_LINES = 100;

/** A log that follows its newest line unless the player has scrolled back, over a field. */
export class ChatBox extends Panel {
  readonly #lines: Column;

  constructor(onSend: (text: string) => void, options: PanelOptions = {}) {
    super({ width: 360, height: 156, padding: 10, ...options });
    using _ = new Column({ parent: this, anchor: 'fill', gap: 8 }).construction();
    const log = new ScrollView({ ariaLabel: 'Chat', orientation: 'vertical', stickToEnd: true, grow: 1, height: 0 });
    this.#lines = new Column({ parent: log, gap: 4, padding: 2 });
    new Row({ gap: 8 }).build(() => {
      const send = (): void => {
        if (field.value.trim()) onSend(field.value.trim());
        field.value = '';
      };
      const field = new TextInput({ placeholder: 'Say something', maxLength: 200, grow: 1, onSubmit: send });
      new Button({ text: 'Send', onClick: send });
    });
  }

  /** Adds a line. Both the name and the text are a player's, so neither is read as markup. */
  add(name: string, text: string, color = 'accent'): void {
    const markup = `[b][color=${color}]${escapeMarkup(name)}[/color][/b] ${escapeMarkup(text)}`;
    new RichLabel({ parent: this.#lines, text: markup, wrap: true });
    if (this.#lines.children.length > MAX_LINES) this.#lines.children[0]?.dispose();
  }
}
