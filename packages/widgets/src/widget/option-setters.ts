import type { Widget } from './widget';
import type { WidgetOptions } from './widget-options';

/** The key under which a class declares the type of its options. It exists for the compiler alone. */
export declare const OPTIONS: unique symbol;

/** Carries the type of a class's options. Any object fits it, so it has no say in which widgets are assignable to which. */
export type Takes<Options> = readonly [Options] | object;

/**
 * Applies one option to a live widget, where `undefined` means its default. A function that stands for several options is
 * called once, and finds them in `changes`. An option that cannot change has the reason in place of a function.
 */
export type OptionSetter<Options, Name extends keyof Options> =
  ((value: Options[Name] | undefined, changes: Partial<Options>) => void) | string;

/** A setter for each option that a class adds, and for those that it inherits and treats in its own way. They run in this order. */
export type OptionSetters<Options, Inherited = WidgetOptions> = {
  readonly [Name in Exclude<keyof Options, keyof Inherited>]: OptionSetter<Options, Name>;
} & { readonly [Name in keyof Options & keyof Inherited]?: OptionSetter<Options, Name> };

/** A method that gives the setters of one class, bound to the widget that it is called on. */
type SettersMethod = () => object;

const methods = new WeakMap<object, Set<SettersMethod>>();

/**
 * Tells `configure` about the options of the class whose constructor calls this. A class of users' own simply has setters. The
 * stock classes cannot, because subclasses own every name that they were released without, and a member with a symbol for its
 * key would keep bundlers from dropping the class.
 */
export function declareOptions(widget: Widget, setters: SettersMethod): void {
  const known = methods.get(widget.constructor);
  if (known) known.add(setters);
  else methods.set(widget.constructor, new Set([setters]));
}

/** The setters that the classes of `widget` have declared, from the base down. */
export function declaredSetters(widget: Widget): object[] {
  return [...(methods.get(widget.constructor) ?? [])].map((method) => method.call(widget));
}
