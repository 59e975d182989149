// Chooses what edits a field, by its description.
import type { Anchor } from '@banneret/widgets';
import { edgesIn, isPlain, readStyle } from '@banneret/widgets/internal';
import type { Field } from '../model/fields';
import { isLiteral, printLiteral, readLiteral, rounded } from '../model/literals';
import type { Palette } from '../model/palette';
import { colorPicker } from './color-picker';
import { filterEditor, shadowEditor } from './effect-editors';
import { element, setChoices } from './elements';
import { FillEditor, previewOf } from './fill-editor';
import { type Input, rangeInput, type Steps, scrubBy, textInput } from './inputs';

/** Gets what makes a field's new value. That may throw, if what was typed is no value. */
export type Setter = (make: () => unknown) => void;

/** What edits one field. */
export interface FieldInputs {
  readonly main: Input<unknown>;
  /** Makes the larger editor that can be unfolded beneath it. */
  readonly createEditor?: (() => Input<unknown>) | undefined;
  /** A value as an image in CSS, for the button that unfolds that. */
  readonly paint?: (value: unknown) => string;
}

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const EDGES = ['left', 'centerX', 'right', 'top', 'centerY', 'bottom'] as const;

/** `caption` is the element that shows the field's name. A number is changed by dragging along it. */
export function inputsFor(field: Field, caption: HTMLElement, palette: Palette, setBy: Setter): FieldInputs {
  const { name, kind } = field;
  const set = (value: unknown): void => setBy(() => value);
  const typed = (read: (text: string) => unknown, multiline = false): Input<unknown> => {
    const input = textInput(
      name,
      (text) => setBy(() => (text.trim() || kind === 'text' ? read(text) : undefined)),
      undefined,
      multiline,
    );
    return { element: input.element, show: (value) => input.show(textOf(value)) };
  };
  const css = (): Input<unknown> => typed((text) => (/^\s*[[{]/.test(text) ? readLiteral(text) : text.trim()));
  const paint = (value: unknown): string => previewOf(palette, value);
  const syntax = field.syntax ?? kind;

  switch (syntax) {
    case 'boolean':
      return { main: checkbox(name, set) };
    case 'choice':
      return { main: dropDown(field, set) };
    case 'number':
    case 'length':
    case 'borderWidth':
    case 'backdropBlur':
    case 'radius':
      return { main: numberInput(name, field.syntax ? { min: 0 } : field, caption, setBy) };
    case 'text':
    case 'string':
      return { main: typed(String, kind === 'text') };
    case 'insets':
      return { main: sidesInput(name, set) };
    case 'color':
    case 'borderColor':
    case 'tint':
      return { main: css(), paint, createEditor: () => asText(colorPicker(name, palette, set, false)) };
    case 'background':
    case 'mask':
      return { main: css(), paint, createEditor: () => new FillEditor(name, palette, set) };
    case 'boxShadow':
    case 'textShadow':
      return { main: css(), createEditor: () => shadowEditor(name, syntax, palette, set) };
    case 'filter':
      return { main: css(), createEditor: () => filterEditor(name, set) };
    case 'look':
      return { main: css() };
    default:
      return {
        main: typed(readLiteral),
        createEditor: () => (name === 'anchor' ? anchorEditor(set) : literalEditor(name, setBy)),
      };
  }
}

function textOf(value: unknown): string {
  if (value === undefined || typeof value === 'string') return value ?? '';
  if (typeof value === 'number') return String(rounded(value));
  return isLiteral(value) ? printLiteral(value) : printLiteral(value).replace(/\/\* (.*?) \*\//g, '$1');
}

function asText({ element, show }: Input<string>): Input<unknown> {
  return { element, show: (value) => show(textOf(value)) };
}

/** Pixels become a number, and nothing takes the value away. All else is left for the option to check. */
function readNumber(text: string): unknown {
  const digits = text.trim().replace(/(?<=\d)px$/, '');
  return digits === '' ? undefined : Number.isFinite(Number(digits)) ? Number(digits) : readLiteral(text);
}

function checkbox(name: string, set: (value: boolean) => void): Input<unknown> {
  const box = element('input', { type: 'checkbox', 'aria-label': name });
  box.addEventListener('input', () => set(box.checked));
  return { element: box, show: (value) => Object.assign(box, { checked: Boolean(value) }) };
}

function dropDown({ name, choices = [], default: usual }: Field, set: (value: unknown) => void): Input<unknown> {
  const select = element('select', { 'aria-label': name });
  const all = usual === undefined && !choices.includes(undefined) ? [undefined, ...choices] : choices;
  select.addEventListener('input', () => set(all[select.selectedIndex]));
  const texts = all.map((choice) => [textOf(choice), textOf(choice)] as const);
  return { element: select, show: (value) => setChoices(select, texts, textOf(value)) };
}

function numberInput(name: string, { min, max, step }: Steps, caption: HTMLElement, setBy: Setter): Input<unknown> {
  const span = (max ?? Infinity) - (min ?? -Infinity);
  const steps = { min, max, step: step ?? (span <= 2 ? 0.01 : undefined) };
  const input = textInput(name, (text) => setBy(() => readNumber(text)), steps);
  const range = span < Infinity ? rangeInput(`${name} slider`, steps, (value) => setBy(() => value)) : undefined;
  scrubBy(caption, input);
  return {
    element: range ? element('div', { class: 'line ranged' }, input.element, range.element) : input.element,
    show(value) {
      input.show(textOf(value));
      range?.show(Number(value));
    },
  };
}

/** A small field for each key of a record of lengths, whose caption is dragged too. */
function lengthsInput(
  name: string,
  keys: readonly string[],
  captionOf: (key: string) => string,
  set: (lengths: Record<string, unknown>) => void,
): Input<Readonly<Record<string, unknown>>> {
  let lengths: Readonly<Record<string, unknown>> = {};
  const inputs = keys.map((key) => {
    const input = textInput(
      `${name} ${key}`,
      (text) => set({ ...lengths, [key]: /^\s*[[{'"]/.test(text) ? text : readNumber(text) }),
      {},
    );
    const caption = element('span', { 'aria-hidden': true, title: key }, captionOf(key));
    scrubBy(caption, input);
    return { key, input, cell: element('div', { class: 'cell' }, caption, input.element) };
  });
  return {
    element: element('div', { class: `cells of${keys.length}` }, ...inputs.map(({ cell }) => cell)),
    show(value) {
      lengths = value;
      for (const { key, input } of inputs) input.show(textOf(value[key]));
    },
  };
}

/** One field for all sides and one for each. It writes a number if they are equal, and otherwise those that are not 0. */
function sidesInput(name: string, set: (value: unknown) => void): Input<unknown> {
  const isEven = (sides: Record<string, unknown>): boolean => SIDES.every((side) => sides[side] === sides.top);
  const all = textInput(name, (text) => set(/^\s*[[{'"]/.test(text) ? text : readNumber(text)), {});
  const each = lengthsInput(
    name,
    SIDES,
    (side) => side.charAt(0).toUpperCase(),
    (given) => {
      const sides = Object.fromEntries(SIDES.map((side) => [side, given[side] ?? 0]));
      set(isEven(sides) ? sides.top : Object.fromEntries(Object.entries(sides).filter(([, length]) => length !== 0)));
    },
  );
  each.element.prepend(element('div', { class: 'cell' }, all.element));
  all.element.placeholder = 'all';
  return {
    element: each.element,
    show(value) {
      // A style may give the sides as CSS does.
      const given = typeof value === 'string' ? readStyle(name, { margin: value }).values.margin : value;
      const sides = Object.fromEntries(
        SIDES.map((side) => [side, (isPlain(given) ? Reflect.get(given, side) : given) ?? 0]),
      );
      all.show(isEven(sides) ? textOf(sides.top) : '');
      each.show(sides);
    },
  };
}

/** Data on several lines. */
function literalEditor(name: string, setBy: Setter): Input<unknown> {
  const input = textInput(
    `${name} in full`,
    (text) => setBy(() => (text.trim() ? readLiteral(text) : undefined)),
    undefined,
    true,
  );
  return { element: input.element, show: (value) => input.show(value === undefined ? '' : printLiteral(value, '')) };
}

function anchorEditor(set: (value: unknown) => void): Input<unknown> {
  const edges = lengthsInput('anchor', EDGES, String, (lengths) => {
    const tied = Object.entries(lengths).filter(([, length]) => length !== undefined);
    set(tied.length > 0 ? Object.fromEntries(tied) : undefined);
  });
  return { element: edges.element, show: (value) => edges.show({ ...edgesIn(value as Anchor | undefined) }) };
}
