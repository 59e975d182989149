import { BanneretError } from '@banneret/dispatch';
import { checkChoice, checkFunction, checkNumber, checkObject, refuse } from '@banneret/dispatch/internal';
import { checkDrawable, type Drawable } from '../drawing/drawable';
import { checkSides, type Padding, toInsets } from '../geometry/insets';
import { checkLength } from '../geometry/length';
import { checkWidget } from '../node/node';
import { checkColor } from '../theme/colors';
import type { OptionDescription, OptionKind } from './description';

/** Checks a value for one option in the name of `owner`, and returns what is to be kept. */
export type Parser = (value: unknown, owner: unknown, name: string) => unknown;

const parseFunction: Parser = (value, owner, name) => {
  checkFunction(owner, name, value);
  return value;
};

const PARSERS: Readonly<Record<OptionKind, (description: OptionDescription) => Parser>> = {
  boolean: () => Boolean,
  number:
    ({ min, max, integer }) =>
    (value, owner, name) => {
      const number = checkNumber(owner, name, value, min, max);
      return integer && !Number.isInteger(number)
        ? refuse(owner, name, value, 'a whole number', 'INVALID_NUMBER')
        : number;
    },
  length:
    ({ min }) =>
    (value, owner, name) =>
      checkLength(owner, name, value, min),
  text: () => String,
  string: () => (value, owner, name) => (typeof value === 'string' ? value : refuse(owner, name, value, 'a string')),
  choice:
    ({ choices = [] }) =>
    (value, owner, name) =>
      checkChoice(owner, name, value, choices),
  color: () => (value, owner) => {
    checkColor(owner, value as string);
    return value;
  },
  drawable: () => (value, owner, name) => checkDrawable(owner, name, value as Drawable) || undefined,
  insets: () => (value, owner, name) => {
    checkSides(owner, name, value);
    return toInsets(owner, value as Padding, name);
  },
  callback: () => parseFunction,
  factory: () => parseFunction,
  function: () => parseFunction,
  widget: () => (value, owner, name) => (value === null ? null : checkWidget(owner, name, value as never).receiver),
  list: () => (value, owner, name) => (Array.isArray(value) ? value : refuse(owner, name, value, 'an array')),
  record: () => (value, owner, name) => ({ ...(checkObject(owner, name, value) as object) }),
  look: () => (value) => value,
  style: () => (value) => value,
  any: () => (value) => value,
};

/** The kinds that have a use for `null`, or must refuse it. To the others it means their default. */
const TAKE_NULL: readonly OptionKind[] = ['boolean', 'number', 'length', 'widget', 'any'];

export function checkKind(owner: unknown, name: string, kind: OptionKind | undefined): OptionKind {
  return checkChoice(owner, `the kind of its option ${name}`, kind, Object.keys(PARSERS)) as OptionKind;
}

/** What checks the values of an option. It returns `undefined` for one that stands for the default. */
export function parserOf(description: OptionDescription): Parser {
  const { withdrawn } = description;
  if (withdrawn)
    return (value, owner, name) => {
      if (value === undefined || value === description.default) return undefined;
      throw new BanneretError('INVALID_OPTION', `${owner} takes no ${name}, because ${withdrawn}; leave it out.`);
    };
  const parse = description.parse ?? PARSERS[description.kind](description);
  if (TAKE_NULL.includes(description.kind)) return parse;
  return (value, owner, name) => (value === null ? undefined : parse(value, owner, name));
}

/** Whether options of this kind are bundles of values, of which a new one with the same fields is no change. */
export function isComparedByFields(kind: OptionKind | undefined): boolean {
  return kind === 'record' || kind === 'insets' || kind === 'look' || kind === 'style';
}

/** Whether writing `value` over `old` changes nothing. A list or an object that comes again may have been changed in place. */
export function isSameValue(kind: OptionKind, value: unknown, old: unknown): boolean {
  if (typeof value !== 'object' || value === null || kind === 'widget') return Object.is(value, old);
  return isComparedByFields(kind) && value !== old && sameFields(value, old);
}

export function sameFields(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((it, at) => sameFields(it, b[at]));
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => sameFields(Reflect.get(a, key), Reflect.get(b, key)));
}

export function isPlain(value: unknown): value is object {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}
