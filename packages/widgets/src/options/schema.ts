import { BanneretError } from '@banneret/dispatch';
import { checkObject, quote, refuse } from '@banneret/dispatch/internal';
import { measureReader } from '../css/measures';
import type { OptionDescription, OptionKind, OptionTable, Values } from './description';
import { checkKind, type Parser, parserOf } from './kinds';
import { adviceFor, belongsInStyle, isNearMiss, isSlipOf, wordFor } from './near-miss';

type Check = NonNullable<OptionDescription['check']>;
export type Hook = NonNullable<OptionDescription['changed']>;

/** One option of one class, with what it inherits filled in. */
export interface Option {
  readonly name: string;
  readonly description: OptionDescription;
  readonly parse: Parser;
  readonly checks: readonly Check[];
  readonly hooks: readonly Hook[];
}

const USUAL_DEFAULTS: Readonly<Values> = { boolean: false, text: '' };
const TAKE_TEXT: readonly OptionKind[] = ['string', 'text', 'any'];

/** The options of one class: its own table, laid over those of its bases. */
export class Schema {
  readonly options: Map<string, Option>;
  /** The prototype of every widget's values. */
  readonly defaults: Values = {};
  /** Every `changed` function in the order in which they run: from the base down, and then as their tables have them. */
  readonly hooks: Hook[];
  /** The options that the class's own table names. */
  readonly own: ReadonlySet<string>;
  readonly #required: Option[];
  /** A subclass without a table may hand `super` options of its own, which only a plain slip can be told from. */
  readonly #hasTable: boolean;
  /** The names that were found to be neither options nor misspellings. */
  readonly #foreign = new Set<string>();

  constructor(owner: string, table: OptionTable | undefined, base?: Schema) {
    this.options = new Map(base?.options);
    this.hooks = [...(base?.hooks ?? [])];
    this.own = new Set(Object.keys(table ?? {}));
    this.#hasTable = table !== undefined;
    for (const [name, entry] of Object.entries(checkObject(owner, 'its static options', table ?? {})))
      this.#add(owner, name, checkObject(owner, `the description of its option ${name}`, entry));
    for (const { name, description } of this.options.values()) this.defaults[name] = description.default;
    this.#required = [...this.options.values()].filter(({ description }) => description.required);
  }

  /** Checks all of `given`, and puts it into `values`, which inherits from `defaults`. */
  read(owner: unknown, given: object, values: Values): void {
    let checks: readonly Check[] | undefined;
    for (const name in given) {
      const option = this.options.get(name);
      const raw = (given as Values)[name];
      if (!option) this.checkSpelling(owner, name);
      const value = option && raw !== undefined ? option.parse(raw, owner, name) : undefined;
      if (!option || value === undefined) continue;
      values[name] = value;
      if (option.checks.length > 0) checks = checks ? [...checks, ...option.checks] : option.checks;
    }
    for (const option of this.#required) if (values[option.name] === undefined) refuseMissing(owner, option);
    if (checks) for (const check of new Set(checks)) check(values, owner);
  }

  /** Refuses a name that is no option, if it is a misspelling of one. A widget whose class describes its options also refuses the words of styles. */
  checkSpelling(owner: unknown, name: string): void {
    if (this.#foreign.has(name)) return;
    const isMisspelling = this.#hasTable ? isNearMiss : isSlipOf;
    const isStrict = this.#hasTable && this.options.has('style') && !(name in Object(owner));
    const meant = [...this.options.keys()].find((known) => isMisspelling(name, known)) ?? (isStrict && wordFor(name));
    const advice = isStrict && (belongsInStyle(name) ? 'put it in its style.' : adviceFor(name));
    const fix = meant ? `did you mean ${meant}?` : advice;
    if (fix) throw new BanneretError('INVALID_OPTION', `${owner} has no option ${quote(name)}; ${fix}`);
    this.#foreign.add(name);
  }

  /** A style has read its CSS before an option gets the value, so any that arrives here was given as an option. */
  #refusingCss(parse: Parser): Parser {
    return (value, owner, name) =>
      typeof value === 'string' && /\dpx/.test(value) && this.options.has('style')
        ? refuse(owner, name, value, 'plain numbers, or put this CSS in its style', 'INVALID_NUMBER')
        : parse(value, owner, name);
  }

  #add(owner: string, name: string, entry: Partial<OptionDescription>): void {
    const base = this.options.get(name);
    const kind = checkKind(owner, name, entry.kind ?? base?.description.kind);
    const inherited = kind === base?.description.kind ? base.description : undefined;
    const description: OptionDescription = Object.freeze({
      kind,
      default: USUAL_DEFAULTS[kind],
      affects: kind === 'callback' || kind === 'factory' ? 'none' : 'layout',
      ...inherited,
      ...entry,
    });
    const { check, changed } = entry;
    const parse = parserOf(description);
    if (changed && !this.hooks.includes(changed)) this.hooks.push(changed);
    this.options.set(name, {
      name,
      description,
      parse: measureReader(name) && !TAKE_TEXT.includes(kind) ? this.#refusingCss(parse) : parse,
      checks: [...(base?.checks ?? []), ...(check ? [check] : [])],
      hooks: [...(base?.hooks ?? []), ...(changed ? [changed] : [])],
    });
  }
}

/** Refuses a required option that is not there, in the words of its own check where that has any. */
export function refuseMissing(owner: unknown, { name, parse }: Option): never {
  parse(undefined, owner, name);
  return refuse(owner, name, undefined, 'one, since it has no default');
}

/**
 * Checks the options of a function as a constructor checks those of a widget, and returns a copy with the defaults filled in.
 * `owner` is what an error names.
 *
 * @example
 * ```ts
 * import { checkOptions } from 'banneret/kit';
 *
 * export function shake(options: { strength?: number }): number {
 *   return checkOptions<{ strength: number }>('shake', { strength: { kind: 'number', min: 0, default: 4 } }, options).strength;
 * }
 * ```
 */
export function checkOptions<Checked extends object>(
  owner: unknown,
  table: OptionTable<NoInfer<Checked>>,
  options: Partial<Checked>,
): Checked {
  const schema = new Schema(String(owner), table);
  const values = { ...schema.defaults };
  schema.read(owner, checkObject(owner, 'its options', options), values);
  return values as Checked;
}
