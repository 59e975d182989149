import type { Design, FieldState } from '../model/design';
import type { Field } from '../model/fields';
import { causeOf, type History } from '../model/history';
import { captionOf, type Layer } from '../model/layers';
import type { Place } from '../source-editor';
import { button, element, fill, finishEdit, icon, iconButton, setAttributes, setText } from './elements';
import { type FieldInputs, inputsFor } from './field-inputs';
import type { Input } from './inputs';

/** What a row asks of the tab that it is in. */
export interface RowOwner {
  readonly history: History;
  /** Unfolds the editor of one field, or folds it again. */
  toggleEditor(name: string): void;
  /** Has edits go into the named style that `layer` is part of, or without one into the widget alone. */
  editIn(layer?: Layer): void;
}

/** A link to a line of the program. */
export function placeLink(place: Place, ...before: Node[]): HTMLButtonElement {
  const whole = `${place.file}:${place.line}`;
  const attributes = { class: 'link', title: `Open ${whole}`, 'aria-label': `Open ${whole}` };
  return button(attributes, () => place.open(), ...before, whole.replace(/^.*\//, ''));
}

/** One field: its name, its value, where that comes from, and what edits it. */
export class FieldRow {
  readonly element: HTMLElement;
  readonly #field: Field;
  readonly #owner: RowOwner;
  readonly #inputs: FieldInputs;
  readonly #main: HTMLFieldSetElement;
  readonly #unfold: HTMLButtonElement | undefined;
  readonly #reset: HTMLButtonElement;
  readonly #note = element('div', { class: 'note' });
  readonly #error = element('div', { class: 'error', role: 'alert' });
  readonly #drawer = element('fieldset', { class: 'drawer', hidden: true });
  #editor: Input<unknown> | undefined;
  #noted = '';
  /** Why the value that is being entered cannot be taken. It is said only when the user has finished. */
  #refusal: string | undefined;

  constructor(design: Design, field: Field, owner: RowOwner) {
    const { name } = field;
    const { history } = owner;
    const caption = element('span', { class: 'caption', title: name }, name);
    const set = (make: () => unknown): void => {
      this.#refusal = undefined;
      setText(this.#error, '');
      try {
        history.preview(design, { [name]: make() });
      } catch (error) {
        this.#refusal = causeOf(error);
      }
      this.element.classList.toggle('refused', this.#refusal !== undefined);
    };
    this.#field = field;
    this.#owner = owner;
    this.#inputs = inputsFor(field, caption, design.palette, set);
    const { main, createEditor, paint } = this.#inputs;
    const attributes = { class: paint ? 'swatch' : 'tool', 'aria-label': `Edit ${name}`, title: `Edit ${name}` };
    this.#unfold = createEditor && button(attributes, () => owner.toggleEditor(name), !paint && icon('tune'));
    this.#main = element('fieldset', { class: 'line value' }, this.#unfold, main.element);
    this.#reset = iconButton('close', `Reset ${name}`, () => {
      set(() => undefined);
      finishEdit(this.#reset);
      this.#main.querySelector<HTMLElement>('input, select, textarea')?.focus();
    });
    const parts = [caption, this.#main, this.#reset, this.#note, this.#error, this.#drawer];
    this.element = element(
      'div',
      { class: `row ${field.kind}`, role: 'group', 'aria-label': `Option ${name}` },
      ...parts,
    );
    for (const type of ['change', 'cancel']) this.element.addEventListener(type, () => this.#finish(type === 'cancel'));
    // A field that ends with the text that it began with sends no change.
    this.element.addEventListener('focusout', ({ target }) => {
      if ((target as Element).matches('input:not([type]), textarea')) this.#finish(false);
    });
  }

  show(state: FieldState, isUnfolded: boolean): void {
    const { value, isSet, origin, lock } = state;
    const { main, createEditor, paint } = this.#inputs;
    const isOpen = isUnfolded && !lock;
    this.element.classList.toggle('set', isSet);
    this.element.classList.toggle('usual', !isSet && origin?.address === undefined);
    setAttributes(this.#main, {
      disabled: lock !== undefined,
      title: lock ?? (origin?.source === 'stock' ? 'From the stock look' : undefined),
    });
    setAttributes(this.#reset, { hidden: !isSet || lock !== undefined });
    main.show(value);
    this.#showNote(state);
    if (!this.#unfold || !createEditor) return;
    setAttributes(this.#unfold, { 'aria-expanded': isOpen });
    if (paint) this.#unfold.style.setProperty('--paint', paint(value));
    const opens = isOpen && this.#drawer.hidden;
    this.#drawer.hidden = !isOpen;
    this.element.classList.toggle('unfolded', isOpen);
    if (!isOpen) return;
    this.#editor ??= createEditor();
    this.#editor.show(value);
    if (!opens) return;
    fill(this.#drawer, this.#editor.element);
    if (this.element.matches(':focus-within')) this.element.scrollIntoView({ block: 'nearest' });
  }

  #finish(cancelled: boolean): void {
    const { history } = this.#owner;
    if (cancelled || this.#refusal) history.cancel();
    else history.commit();
    if (this.#refusal && !cancelled) setText(this.#error, this.#refusal);
    this.#refusal = undefined;
    this.element.classList.remove('refused');
  }

  #showNote({ origin, isOverridden, reach = 1, place, lock, value }: FieldState): void {
    const isWorthSaying = origin && origin.source !== 'stock' && (origin.source !== 'option' || isOverridden);
    const from = isWorthSaying ? (origin.source === 'option' ? 'its own option' : captionOf(origin)) : '';
    const locked = lock && place && place.state !== 'absent' && value !== undefined ? place : undefined;
    const noted = [from, isOverridden, reach, locked?.file, locked?.line].join();
    if (noted === this.#noted) return;
    this.#noted = noted;
    const { name } = this.#field;
    const link = { class: 'link', title: `Edit ${name} in this style` };
    const source = origin?.name ? button(link, () => this.#owner.editIn(origin), from) : from;
    const shared = reach > 1 && `, ${reach} widgets`;
    const alone = { class: 'link', title: 'Edit in this widget, and leave its style as it is' };
    this.#note.classList.toggle('warning', isOverridden);
    fill(
      this.#note,
      from && element('span', {}, isOverridden ? 'overridden by ' : 'from ', source, shared),
      shared && !locked && button(alone, () => this.#owner.editIn(), 'Override'),
      locked && placeLink(locked, icon('lock')),
    );
  }
}
