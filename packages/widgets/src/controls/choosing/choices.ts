import { type OptionTable, refuse, type Widget } from '../../core';
import { reportChange } from '../control';

/** One of the things to choose from in a {@link RadioGroup}, a {@link Select} or {@link Tabs}. */
export interface Choice<T = string> {
  /** What `value` becomes when it is chosen. No two choices may share one. */
  readonly value: T;
  /** What it says. */
  readonly text: string;
  /** `false` greys it out. */
  readonly inputEnabled?: boolean;
}

/**
 * A list of choices. A plain string is both the value and the text of one.
 *
 * A `value` that no choice has is refused. When the choices are replaced, the value stays if it is among them.
 */
export type Choices<T = string> = readonly (Choice<T> | (T & string))[];

/** The properties of what has choices. */
export interface Chooser<T> {
  /** What there is to choose from. When it is set, the value stays if one of the new options has it. */
  get options(): readonly Choice<T>[];
  set options(options: Choices<T>);
  /** The value of the choice that is made, if one is. A value that no choice has is refused. */
  value: T | undefined;
  /** Called when the player makes another choice. */
  onChange: ((value: T) => void) | undefined;
}

/** The options of a {@link Chooser}. `get` gives the value in effect, and `changed` follows the choices and the value. */
export function choiceOptions<W extends Chooser<unknown>>(
  get: (widget: W) => unknown,
  changed: (widget: W, before: Partial<W>) => void,
): OptionTable<W> {
  return {
    options: { kind: 'list', required: true, affects: 'none', parse: parseChoices, changed },
    value: { kind: 'any', affects: 'none', reportedBy: 'onChange', check: checkChosen, get, changed },
    onChange: { kind: 'callback' },
  };
}

/** A checked copy of `choices`, each in its long form. */
function parseChoices(choices: unknown, owner: unknown, name: string): Choice<unknown>[] {
  if (!Array.isArray(choices)) refuse(owner, name, choices, 'an array');
  const seen = new Set<unknown>();
  return Array.from(choices, (given) => {
    const choice = typeof given === 'string' ? { value: given, text: given } : given;
    if (choice?.value === undefined || Number.isNaN(choice.value) || typeof choice.text !== 'string')
      refuse(owner, `one of its ${name}`, given, 'a string, or an object with a value and a text');
    if (seen.has(choice.value)) refuse(owner, `two of its ${name}`, choice.value, 'each its own value');
    seen.add(choice.value);
    return { ...choice };
  });
}

function checkChosen({ options, value }: Readonly<Chooser<unknown>>, owner: unknown): void {
  if (value === undefined || findChoice(options, value) >= 0) return;
  const texts = options.slice(0, 5).map((choice) => JSON.stringify(choice.text));
  if (options.length > 5) texts.push('…');
  refuse(owner, 'value', value, texts.length > 0 ? `that of ${texts.join(', ')}` : 'it choices first');
}

/** The place of `value` among `choices`, or -1 if it is not there. */
export function findChoice<T>(choices: readonly Choice<T>[], value: T | undefined): number {
  return choices.findIndex((choice) => choice.value === value);
}

/** The next choice after `from`, going by `way`, that is not greyed out; -1 if there is none. */
export function nextChoice<T>(choices: readonly Choice<T>[], from: number, way: 1 | -1): number {
  for (let at = from + way; at >= 0 && at < choices.length; at += way) {
    if (choices[at]?.inputEnabled !== false) return at;
  }
  return -1;
}

/** The place of `value` among `choices`, or else that of the first which is not greyed out; -1 if there is neither. */
export function choiceOrFirst<T>(choices: readonly Choice<T>[], value: T | undefined): number {
  const index = findChoice(choices, value);
  return index >= 0 ? index : nextChoice(choices, -1, 1);
}

/** The next choice as `nextChoice` finds it, but past the last it comes round to the first. */
export function nextChoiceRound<T>(choices: readonly Choice<T>[], from: number, way: 1 | -1): number {
  const next = nextChoice(choices, from, way);
  return next >= 0 ? next : nextChoice(choices, way > 0 ? -1 : choices.length, way);
}

export function sameChoices<T>(a: readonly Choice<T>[], b: readonly Choice<T>[]): boolean {
  const same = ({ value, text, inputEnabled }: Choice<T>, at: number): boolean =>
    value === b[at]?.value && text === b[at]?.text && inputEnabled === b[at]?.inputEnabled;
  return a === b || (a.length === b.length && a.every(same));
}

/** Makes a choice for the player, unless it is made already. */
export function choose<T>(chooser: Widget & Chooser<T>, choice: Choice<T> | undefined): void {
  if (!choice || choice.value === chooser.value) return;
  chooser.value = choice.value;
  reportChange(chooser, () => chooser.onChange?.(choice.value));
}
