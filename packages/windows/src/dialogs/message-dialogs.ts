import type { Size } from '@banneret/dispatch';
import {
  Button,
  type ClassOptions,
  Column,
  type Description,
  Label,
  type OptionTable,
  onDispose,
  Row,
  ScrollView,
  TextInput,
  type Theme,
  wordsOf,
} from '@banneret/widgets';
import { checkOptions, clamp, markPart, refuse, whileOnStage } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';
import { checkEngine } from '../popups/engine-option';
import { Dialog } from './dialog';

const MIN_WIDTH = 260;
const MAX_WIDTH = 440;
const PADDING = 20;
/** The margins to the edges of a narrow screen. */
const MARGINS = 16;
/** The height of everything but the text, which scrolls if the rest of the screen is too small for it. */
const CHROME_HEIGHT = 200;

/** What {@link alert} and {@link confirm} take. */
export interface MessageOptions {
  /** The message. */
  readonly text: string;
  /** The text of a title bar. */
  readonly title?: string;
  /** Default `'OK'`. */
  readonly okText?: string;
  /** Default `'Cancel'`. */
  readonly cancelText?: string;
  /** That of the OK button. Default `'primary'`. With `'danger'`, for what cannot be undone, the focus starts on Cancel. */
  readonly variant?: 'primary' | 'danger';
  /** Theme tokens for the dialog, such as the language of the screen that asks. */
  readonly theme?: Partial<Theme>;
}

/** What {@link prompt} takes. */
export interface PromptOptions extends MessageOptions {
  /** The text to start with. It is selected, so typing replaces it. */
  readonly value?: string;
  /** Shown while the field is empty. */
  readonly placeholder?: string;
  /** The most characters that can be typed. */
  readonly maxLength?: number;
}

class MessageDialog extends Dialog {
  static override options: ClassOptions<MessageDialog> = {
    padding: { default: { left: PADDING, top: PADDING, right: PADDING, bottom: PADDING } },
  };

  agreed = false;
  readonly #text: string;
  readonly #body: Column;
  readonly #view: ScrollView;
  #nameButtons: (() => void) | undefined;

  constructor(
    engine: Engine,
    options: MessageOptions,
    cancellable: boolean,
    createField?: (agree: () => void) => TextInput,
  ) {
    const { text, title, okText, cancelText, variant = 'primary' } = options;

    super({ title, ariaLabel: title ?? text, theme: options.theme });
    this.#text = text;
    const agree = (): void => {
      this.agreed = true;
      this.close();
    };
    this.#body = new Column({ parent: this, gap: 16 });
    this.#view = new ScrollView({ parent: this.#body }).build(() => new Label({ text, wrap: true }));
    this.#fit(engine.stage.safeArea);
    this.#body.build(() => {
      const field = createField?.(agree);
      new Row({ gap: 8, justify: 'end', wrap: true }).build(() => {
        const cancel = cancellable ? new Button({ minWidth: 80, onClick: () => this.close() }) : undefined;
        const ok = new Button({ minWidth: 80, variant, onClick: agree });
        this.#nameButtons = () => {
          const words = wordsOf(this.theme);
          ok.text = okText ?? words.ok;
          if (cancel) cancel.text = cancelText ?? words.cancel;
        };
        for (const part of [this.#view, field, cancel, ok]) if (part) markPart(part, this);
        this.#nameButtons();
        (field ?? (variant === 'danger' ? cancel : undefined) ?? ok).focus();
      });
    });
  }

  override themeChanged(): void {
    super.themeChanged();
    this.#nameButtons?.();
  }

  override describe(): Description {
    return { ...super.describe(), role: 'alertdialog', description: this.#text };
  }

  override arrangeChildren(): void {
    if (this.stage) this.#fit(this.stage.safeArea);
  }

  #fit(screen: Size): void {
    const { left, right } = this.padding;
    const maxWidth = clamp(screen.width - left - right - MARGINS, 0, MAX_WIDTH);
    this.#body.setLayoutHints({ minWidth: Math.min(MIN_WIDTH, maxWidth), maxWidth });
    this.#view.setLayoutHints({ maxHeight: Math.max(40, screen.height - CHROME_HEIGHT) });
  }
}

/** Pushes `dialog`, and says whether the player agreed once it has closed, in whatever way. */
function ask(engine: Engine, dialog: MessageDialog): Promise<boolean> {
  return new Promise((resolve) => {
    const settle = (): void => {
      stopObserving();
      resolve(dialog.agreed);
    };
    // A push that is waiting for another change of the stack never happens if the engine goes first.
    const stopObserving = engine.observe({ onDispose: settle });
    onDispose(dialog, settle);
    if (engine.disposed) return dialog.dispose();
    // A popped window is disposed only when a frame ends, and the game may run no more of those.
    whileOnStage(dialog, () => settle);
    engine.windows.pushWindow(dialog);
  });
}

const MESSAGE_OPTIONS: OptionTable = {
  text: { kind: 'string', required: true },
  title: { kind: 'text', default: undefined },
  okText: { kind: 'text', default: undefined },
  cancelText: { kind: 'text', default: undefined },
  variant: { kind: 'choice', choices: ['primary', 'danger'] },
  theme: { kind: 'record' },
  // The field of a prompt checks these.
  value: { kind: 'any' },
  placeholder: { kind: 'any' },
  maxLength: { kind: 'any' },
};

function toOptions(caller: string, engine: Engine, message: string | PromptOptions): PromptOptions {
  checkEngine(caller, engine);
  if (typeof message === 'string') return { text: message };
  if (typeof message?.text !== 'string') refuse(caller, 'its message', message, 'a string, or an object with a text');
  return checkOptions<PromptOptions>(caller, MESSAGE_OPTIONS, message);
}

/** Shows a message, and resolves when the player has closed it. */
export function alert(engine: Engine, message: string | MessageOptions): Promise<void> {
  return ask(engine, new MessageDialog(engine, toOptions('alert', engine, message), false)).then(() => {});
}

/** Asks a question, and resolves with whether the player agreed. */
export function confirm(engine: Engine, message: string | MessageOptions): Promise<boolean> {
  return ask(engine, new MessageDialog(engine, toOptions('confirm', engine, message), true));
}

/** Asks for a line of text, and resolves with it, or with `undefined` if the player cancelled. */
export function prompt(engine: Engine, message: string | PromptOptions): Promise<string | undefined> {
  const options = toOptions('prompt', engine, message);
  const { text: ariaLabel, value, placeholder, maxLength } = options;
  let field: TextInput | undefined;
  const dialog = new MessageDialog(engine, options, true, (onSubmit) => {
    field = new TextInput({ ariaLabel, value, placeholder, maxLength, onSubmit });
    field.selectAll();
    return field;
  });
  return ask(engine, dialog).then((agreed) => (agreed ? field?.value : undefined));
}
