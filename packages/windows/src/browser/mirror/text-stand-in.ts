import { type TextBox, textEditorOf } from '@banneret/widgets';
import type { Page } from '../page';

/**
 * A native field that stands in for a text box. A screen reader can follow a caret only in a native field, so editing
 * happens there, and each edit is repeated in the widget as input. The widget's text has the last word.
 */
export class TextStandIn {
  readonly element: HTMLInputElement | HTMLTextAreaElement;
  readonly #widget: TextBox;
  readonly #page: Page;
  #composing = false;
  /** The selection when the two were last in step, which tells whose has moved since. */
  #selection = '';

  constructor(widget: TextBox, page: Page) {
    this.#widget = widget;
    this.#page = page;
    const { multiline, kind } = widget.describeTextField() ?? {};
    const element = document.createElement(multiline ? 'textarea' : 'input');
    if (kind === 'password') element.setAttribute('type', 'password');
    if (kind === 'number') element.inputMode = 'decimal';
    element.autocomplete = 'off';
    this.element = element;

    element.addEventListener('compositionupdate', (event) => {
      this.sync();
      this.#composing = true;
      page.deliver({ type: 'composition', text: (event as CompositionEvent).data });
    });
    element.addEventListener('compositionend', () => {
      this.#composing = false;
      // A widget that has lost the focus has committed the composition itself.
      if (!widget.focused) return;
      page.deliver({ type: 'composition', text: '' });
      this.#repeatEdit();
    });
    element.addEventListener('input', () => {
      if (this.#composing) return;
      widget.focus();
      this.#repeatEdit();
    });
  }

  /** Copies the widget's text here, and the selection from whichever side moved it. */
  sync(): void {
    if (this.#composing) return;
    const { element } = this;
    const widget = this.#widget;
    element.readOnly = widget.readOnly || !widget.inputEnabled;
    const start = element.selectionStart ?? 0;
    const end = element.selectionEnd ?? 0;
    if (element.value !== this.#text) element.value = this.#text;
    else if (this.#selection && this.#selection !== `${start},${end}`) widget.select(start, end);
    if (element.selectionStart !== widget.selectionStart || element.selectionEnd !== widget.selectionEnd)
      element.setSelectionRange(widget.selectionStart, widget.selectionEnd);
    this.#selection = `${widget.selectionStart},${widget.selectionEnd}`;
  }

  get #text(): string {
    // A description will not do: it never has a password, or a half-typed number.
    return textEditorOf(this.#widget).text;
  }

  #repeatEdit(): void {
    const widget = this.#widget;
    const before = this.#text;
    const after = this.element.value;
    if (widget.focused && after !== before) {
      const shorter = Math.min(before.length, after.length);
      const behindCaret = Math.min(shorter, after.length - (this.element.selectionEnd ?? 0));
      let [head, tail] = [0, 0];
      while (tail < behindCaret && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
      while (head + tail < shorter && before[head] === after[head]) head++;
      widget.select(head, before.length - tail);
      // The widget selects whole characters only, so an edit within one replaces everything.
      if (widget.selectionStart !== head || widget.selectionEnd !== before.length - tail) {
        [head, tail] = [0, 0];
        widget.selectAll();
      }
      const text = after.slice(head, after.length - tail);
      if (text) this.#page.deliver({ type: 'text', text });
      else for (const type of ['keydown', 'keyup'] as const) this.#page.deliver({ type, key: 'Backspace' });
    }
    this.#selection = '';
    this.sync();
  }
}
