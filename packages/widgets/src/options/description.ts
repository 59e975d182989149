import type { LookOptions } from '../styles/style';

/**
 * What sort of value an option holds. It decides how a value is checked and compared.
 *
 * - `'text'` is shown to the player, so any value is turned into a string. A `'string'` must be one.
 * - A `'length'` is a number, or a percentage such as `'50%'`.
 * - A `'color'` is a CSS colour, or the name of one in the theme.
 * - `'insets'` is a number or some sides, and reads as all four sides.
 * - A `'callback'` reports what has happened, and a `'factory'` constructs widgets when they are needed. Another `'function'` is
 *   part of what is shown, so replacing it is a change.
 * - A `'record'` is a plain object of values, and equals another with the same fields.
 * - A `'look'` is a value as CSS has it, such as a `background` or a `boxShadow`, and a `'style'` is what `style` takes.
 */
export type OptionKind =
  | 'boolean'
  | 'number'
  | 'length'
  | 'text'
  | 'string'
  | 'choice'
  | 'color'
  | 'drawable'
  | 'insets'
  | 'callback'
  | 'factory'
  | 'function'
  | 'widget'
  | 'list'
  | 'record'
  | 'look'
  | 'style'
  | 'any';

/** Options by name, for code that works on any class. */
export type Values = Record<string, unknown>;

/** All that the toolkit knows about one option of the class `W`. */
export interface OptionDescription<W = unknown> {
  /** What sort of value it holds. */
  readonly kind: OptionKind;
  /** Its value while it is not given. A boolean without this entry is `false`, and a text is empty. */
  readonly default?: unknown;
  /** For a `'choice'`: the values that it takes. */
  readonly choices?: readonly unknown[];
  /** For a `'number'` or a `'length'`: the least that it takes. */
  readonly min?: number;
  /** For a `'number'`: the most that it takes. */
  readonly max?: number;
  /** For a `'number'`: whether it must be whole. */
  readonly integer?: boolean;
  /** For a `'look'`: the option of `Widget` whose CSS it shares, by which the inspector chooses its editor. */
  readonly syntax?: keyof LookOptions;
  /** Whether it must be given. */
  readonly required?: boolean;
  /** Why it cannot change after construction, as the end of a sentence that starts with "because". */
  readonly fixed?: string;
  /** For an inherited option: why this class does without it, in the same form. It is then refused, and `optionsOf` leaves it out. */
  readonly withdrawn?: string;
  /** What a change asks for. `'layout'` paints the widget again too, and is the default for all but callbacks and factories. */
  readonly affects?: 'layout' | 'paint' | 'none';
  /** If the player can change it: the callback that reports that. `bind` and React then keep it to the game's state. */
  readonly reportedBy?: string;
  /** For a widget that opens in the overlay: what React gives where the props do not, the widget around it or that one's engine. */
  readonly implied?: 'widget' | 'engine';
  /** Checks a given value in place of its kind, and returns what is to be kept. It is not called for `undefined`. */
  parse?(value: unknown, owner: unknown, name: string): unknown;
  /** Refuses options that do not go together. It gets all of them as they would be, before any has changed. */
  check?(options: Readonly<W>, owner: unknown): void;
  /** What the property reads as, where that is not simply what was given. Every write then counts as a change. */
  get?(widget: W): unknown;
  /**
   * Runs after a change, and not for the constructor. A function that several options share runs once for all of them. `before` has
   * the old value of each option that has changed.
   */
  changed?(widget: W, before: Partial<Readonly<W>>): void;
}

/**
 * The options that the class `W` describes. An entry for an inherited option gives only what differs, such as its `default`, and
 * its `check` and `changed` run after the inherited ones.
 */
export type OptionTable<W = unknown> = Readonly<Record<string, Partial<OptionDescription<W>>>>;

/** What `static options` holds: a table, or a function that makes it when the class is first used, which a bundler can drop with the class. */
export type ClassOptions<W = unknown> = OptionTable<W> | (() => OptionTable<W>);

/**
 * The properties for the options that `Options` adds to `Inherited`, to merge into the class as an interface of its name.
 * Booleans, and the options in `Defaulted`, never read as `undefined`.
 */
export type OptionProperties<Options, Inherited, Defaulted extends keyof Options = never> = {
  -readonly [Name in keyof Required<Options> as Exclude<Name, keyof Inherited>]: Name extends Defaulted
    ? Exclude<Options[Name], undefined>
    : Options[Name] extends boolean | undefined
      ? boolean
      : Options[Name];
};

/**
 * The type of a class's `optionsType`, which tells the compiler what `configure` and `bind` take for it. Any object fits it, so it
 * has no say in which widgets are assignable to which.
 */
export type OptionsType<Options> = readonly [Options] | object;

/** The options that the class `W` has named in its `optionsType`. */
export type DeclaredOptions<W extends { readonly optionsType?: unknown }> = Extract<
  W['optionsType'],
  readonly unknown[]
>[0];

/** What `optionValues` gives for a widget of the class `W`. */
export type OptionValues<W extends { readonly optionsType?: unknown }> = Readonly<
  Pick<W, keyof DeclaredOptions<W> & keyof W>
>;
