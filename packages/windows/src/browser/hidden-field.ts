import type { Rect } from '@banneret/dispatch';
import type { TextFieldState } from '@banneret/widgets';
import { originOf, type Page, swallow } from './page';
import { cover, FLOATING, focusNear } from './page-box';

/** An on-screen keyboard reports no deletion in an empty field, so the field always holds this. */
const FILLER = ' ';

const KEY_FOR_EDIT: Readonly<Record<string, string>> = {
  deleteContentBackward: 'Backspace',
  deleteWordBackward: 'Backspace',
  deleteContentForward: 'Delete',
  insertLineBreak: 'Enter',
  insertParagraph: 'Enter',
};

/** An invisible native field at the caret. Input methods, on-screen keyboards and paste need one to talk to. */
export class HiddenField {
  /** It exists only while a widget takes text. */
  element: HTMLInputElement | HTMLTextAreaElement | undefined;
  /** The key that is down has been dispatched as a key, so the edit that it causes must not be sent as one too. */
  keySent = false;
  readonly #page: Page;
  #field: TextFieldState | undefined;
  #composing = false;

  constructor(page: Page) {
    this.#page = page;
    const on = <E extends Event>(types: string, listener: (event: E) => void): void =>
      page.on(types, (event: E): void => {
        if (originOf(event) !== this.element) return;
        swallow(event, true);
        listener(event);
      });

    on('compositionstart compositionupdate compositionend', ({ type, data }: CompositionEvent): void => {
      this.#composing = type !== 'compositionend';
      page.deliver({ type: 'composition', text: type === 'compositionupdate' ? data : '' });
      if (this.#composing) return;
      this.#type(data);
      this.#reset();
    });
    on('beforeinput', (event: InputEvent): void => {
      // Safari repeats a composition as edits of its own.
      if (this.#composing || event.inputType.includes('Composition')) return;
      const key = KEY_FOR_EDIT[event.inputType];
      swallow(event);
      if (!key) this.#type(event.data);
      else if (!this.keySent) this.#press(key);
    });
    on('input keypress', (): void => this.#reset());
    on('paste', (event: ClipboardEvent): void => {
      swallow(event);
      this.#type(event.clipboardData?.getData('text/plain').replace(/\r\n?/g, '\n'));
    });
    // These come from the browser's own menus. The keys for them are the widget's.
    on('copy cut', (event: ClipboardEvent): void => {
      const text = this.#field?.selectedText;
      swallow(event);
      if (!text) return;
      event.clipboardData?.setData('text/plain', text);
      if (event.type === 'cut') this.#press('Backspace');
    });
  }

  /** Makes, changes or removes the native field to suit the widget's. Says whether it made one. */
  follow(field: TextFieldState | undefined): boolean {
    const before = this.#field;
    this.#field = field;
    if (field?.kind === before?.kind) return false;
    const old = this.element;
    this.element = undefined;
    this.#composing = false;
    if (old && focusNear(old) === old) this.#page.target.focus({ preventScroll: true });
    old?.remove();
    if (!field) return false;

    // Only a real password field keeps a keyboard from learning what is typed.
    const secret = field.kind === 'password';
    const element = document.createElement(secret ? 'input' : 'textarea');
    if (secret) element.setAttribute('type', 'password');
    // Below 16 pixels, iOS zooms in on a focused field.
    element.style.cssText = `${FLOATING}opacity:0;font-size:16px;white-space:pre;overflow:hidden;resize:none`;
    element.inputMode = field.kind === 'number' ? 'decimal' : 'text';
    element.autocapitalize = element.autocomplete = 'off';
    element.spellcheck = false;
    element.tabIndex = -1;
    element.ariaLabel = 'Text';
    // Unless it has the focus, a screen reader would find it as a second, empty field.
    element.ariaHidden = 'true';
    element.onblur = (): void => element.setAttribute('aria-hidden', 'true');
    element.onfocus = (): void => element.removeAttribute('aria-hidden');
    this.#page.holder.append(element);
    this.element = element;
    this.#reset();
    return true;
  }

  /** Puts it at the caret, which is given in the viewport's pixels. */
  place(caret: Rect): void {
    if (this.element) cover(this.element, caret);
  }

  /** Commits the text that is being composed, while the widget that it is meant for still has the focus. */
  commit(): void {
    if (this.#composing) this.element?.blur();
  }

  #type(text: string | null | undefined): void {
    if (text) this.#page.deliver({ type: 'text', text });
  }

  #press(key: string): void {
    this.#page.deliver({ type: 'keydown', key, code: key });
    this.#page.deliver({ type: 'keyup', key, code: key });
  }

  #reset(): void {
    if (this.element && !this.#composing && this.element.value !== FILLER) this.element.value = FILLER;
  }
}
