// The small inputs that every editor is made of. Each calls `set` as its value moves, and sends a `change` event when the edit is complete.
import type { Point } from '@banneret/dispatch';
import { clamp } from '@banneret/dispatch/internal';
import { rounded } from '../model/literals';
import { element, finishEdit, onArrows, onDrag, setText, shareOf } from './elements';

/** An element that shows and edits a value. */
export interface Input<T> {
  readonly element: HTMLElement;
  show(value: T): void;
}

/** How a number is stepped. */
export interface Steps {
  readonly step?: number | undefined;
  readonly min?: number | undefined;
  readonly max?: number | undefined;
}

/** A field of text. */
export interface TextInput extends Input<string> {
  readonly element: HTMLInputElement | HTMLTextAreaElement;
  /** Adds so many steps to the number in it. */
  nudge(steps: number): void;
}

/** What is being typed is never overwritten. With `steps`, Up and Down change a number and keep its unit. */
export function textInput(label: string, set: (text: string) => void, steps?: Steps, multiline = false): TextInput {
  const attributes = { 'aria-label': label, spellcheck: 'false', autocomplete: 'off', autocapitalize: 'off' };
  const field = multiline ? element('textarea', { ...attributes, rows: 1 }) : element('input', attributes);
  const plain: HTMLElement = field;
  let isTyping = false;
  const nudge = (by: number): void => {
    const [, digits = '0', unit = ''] = /^(-?[\d.]+)([a-z%]*)$/.exec(field.value || field.placeholder) ?? [];
    const { step = digits.includes('.') ? 0.1 : 1, min = -Infinity, max = Infinity } = steps ?? {};
    field.value = clamp(rounded(Number(digits) + by * step), min, max) + unit;
    set(field.value);
  };
  field.addEventListener('input', () => {
    isTyping = true;
    set(field.value);
  });
  for (const type of ['change', 'blur', 'cancel']) field.addEventListener(type, () => (isTyping = false));
  plain.addEventListener('keydown', (event) => {
    // Until the text is complete, undo is the field's own.
    if (isTyping && (event.ctrlKey || event.metaKey)) event.stopPropagation();
    if (event.isComposing) return;
    if (event.key === 'Enter' && !event.shiftKey) {
      event.preventDefault();
      finishEdit(field);
    } else if (event.key === 'Escape' && isTyping) {
      event.preventDefault();
      field.dispatchEvent(new Event('cancel', { bubbles: true }));
    }
  });
  if (steps) onArrows(field, ({ y }) => y !== 0 && nudge(-y));
  const show = (text: string): void => {
    if (!isTyping && field.value !== text) field.value = text;
    if ('rows' in field) field.rows = Math.min(14, field.value.split('\n').length);
  };
  return { element: field, nudge, show };
}

/** Has a drag along `handle` step the number in `input`. */
export function scrubBy(handle: HTMLElement, input: TextInput): void {
  handle.classList.add('scrub');
  onDrag(handle, () => {
    if (input.element.matches(':disabled')) return undefined;
    let taken = 0;
    return {
      move(_, travel) {
        const steps = Math.trunc(travel.x / 3);
        if (steps !== taken) input.nudge(steps - taken);
        taken = steps;
      },
      end: () => finishEdit(input.element),
    };
  });
}

export function rangeInput(label: string, { min, max, step }: Steps, set: (value: number) => void): Input<number> {
  const range = element('input', { type: 'range', 'aria-label': label, min, max, step });
  range.addEventListener('input', () => set(range.valueAsNumber));
  return { element: range, show: (value) => Object.assign(range, { value: String(value) }) };
}

/** A slider between its caption and its value. `owner` starts its name. */
export function sliderRow(owner: string, caption: string, steps: Steps, set: (value: number) => void): Input<number> {
  const range = rangeInput(`${owner} ${caption}`, steps, set);
  const reading = element('span', { class: 'reading' });
  return {
    element: element('div', { class: 'slider' }, element('span', {}, caption), range.element, reading),
    show(value) {
      range.show(value);
      setText(reading, String(rounded(value, 2)));
    },
  };
}

/** A square in which a point is dragged, from 0 to 1 each way. An arrow key moves it by `step`. */
export function padInput(label: string, step: number, set: (share: Point) => void): Input<Point> {
  const knob = element('i', { class: 'knob' });
  const pad = element('div', { class: 'pad', role: 'slider', tabindex: 0, 'aria-label': label }, knob);
  let at: Point = { x: 0, y: 0 };
  const show = (share: Point): void => {
    at = { x: clamp(share.x, 0, 1), y: clamp(share.y, 0, 1) };
    const [across, down] = [Math.round(at.x * 100), Math.round(at.y * 100)];
    Object.assign(knob.style, { left: `${at.x * 100}%`, top: `${at.y * 100}%` });
    Object.assign(pad, { ariaValueNow: `${across}`, ariaValueText: `${across}% across, ${down}% down` });
  };
  const moveTo = (share: Point): void => {
    show(share);
    set(at);
  };
  onDrag(pad, (press) => {
    moveTo(shareOf(pad, press));
    return { move: (event) => moveTo(shareOf(pad, event)), end: () => finishEdit(pad) };
  });
  onArrows(pad, ({ x, y }) => moveTo({ x: at.x + x * step, y: at.y + y * step }));
  return { element: pad, show };
}

/** Radio buttons in a row, by which one of a few things is chosen. Choosing is no edit, unless `choose` makes one. */
export function segments(
  label: string,
  choose: (index: number) => void,
): Input<readonly [captions: readonly string[], chosen: number]> {
  const group = element('div', { class: 'segments', role: 'radiogroup', 'aria-label': label });
  // The form keeps its buttons apart from those of other groups, which have the same name.
  const form = element('form', {}, group);
  const radios = (): HTMLInputElement[] => [...group.querySelectorAll('input')];
  group.addEventListener('input', ({ target }) => choose(radios().indexOf(target as HTMLInputElement)));
  form.addEventListener('submit', (event) => event.preventDefault());
  const segment = (caption: string): HTMLElement =>
    element('label', {}, element('input', { type: 'radio', name: 'segment' }), element('span', {}, caption));
  return {
    element: form,
    show([captions, chosen]) {
      if (group.textContent !== captions.join('')) group.replaceChildren(...captions.map(segment));
      for (const [index, radio] of radios().entries()) radio.checked = index === chosen;
    },
  };
}
