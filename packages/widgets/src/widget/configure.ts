import { BanneretError } from '@banneret/dispatch';
import { asOneChange, checkObject, quote } from '@banneret/dispatch/internal';
import { checkWidget, nodeOf } from '../node/node';
import { schemaFor } from '../options/classes';
import type { DeclaredOptions, OptionsType, OptionValues, Values } from '../options/description';
import { isNearMiss } from '../options/near-miss';
import { changeDefaults, planChanges } from '../options/values';
import type { Widget } from './widget';

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

/** The members that can be assigned, apart from methods. */
type Properties<W> = {
  [Name in keyof W & string as Same<Pick<W, Name>, Readonly<Pick<W, Name>>> extends true
    ? never
    : W[Name] extends (...args: never[]) => unknown
      ? Name extends `on${Capitalize<string>}`
        ? Name
        : never
      : Name]?: W[Name];
};

/** What {@link configure} takes for a widget of type `W`: its constructor's options, and whatever else can be assigned. */
export type OptionsOf<W extends Widget> = Partial<DeclaredOptions<W>> & Omit<Properties<W>, keyof DeclaredOptions<W>>;

/**
 * Changes several options at once, and returns the widget. It ends as if it had been constructed with them: `undefined` means an
 * option's default, and no callback is called. If a value is refused, no option has changed. It also assigns the setters and
 * public fields of a class of your own.
 *
 * @example
 * ```ts
 * import { configure, Slider } from 'banneret';
 *
 * const troops = new Slider({ max: 10 });
 * configure(troops, { min: 20, max: 50, value: 30 });
 * ```
 */
export function configure<W extends Widget>(widget: W, options: NoInfer<OptionsOf<W>>): W;
/** The same for `this` in a subclass, whose own members the compiler cannot list yet. */
export function configure<Options>(
  widget: Widget & { readonly optionsType?: OptionsType<Options> },
  options: NoInfer<Partial<Options>>,
): Widget;
export function configure(widget: Widget, options: Readonly<Values>): Widget {
  checkWidget('configure', 'its widget', widget);
  configurer(widget, Object.keys(checkObject('configure', 'its options', options)))(options);
  return widget;
}

/** Returns what applies any of the options in `names` to `widget`. A name that it cannot take is refused now. */
export function configurer(widget: Widget, names: readonly string[]): (changes: Readonly<Values>) => void {
  const node = nodeOf(widget);
  const schema = schemaFor(widget);
  const members = inOrderOfClass(
    widget,
    names.filter((name) => isOwnMember(widget, name)),
  );
  return (changes) => {
    if (widget.disposed) return;
    const commit = planChanges(node, schema, changes);
    asOneChange(() => {
      commit();
      for (const name of members)
        if (name in changes)
          assign(widget, name, changes[name] ?? (name in node.options ? node.options[name] : changes[name]));
    });
  };
}

/**
 * The values of a widget's options, as they were given or by default. The object stays up to date. A class that others extend
 * reads its options here, so that a subclass's field of the same name cannot mislead it.
 */
export function optionValues<W extends Widget = never>(widget: NoInfer<W>): NoInfer<OptionValues<W>>;
/** The same, as the type that you name. */
export function optionValues<Options extends object>(widget: Widget): Options;
export function optionValues(widget: Widget): object {
  return checkWidget('optionValues', 'its widget', widget).options;
}

/**
 * Gives one widget defaults in place of those of its class, for an option that follows its theme or its content until the
 * program gives it. `undefined` goes back to the default of the class.
 */
export function setDefaults<Options>(
  widget: Widget & { readonly optionsType?: OptionsType<Options> },
  defaults: NoInfer<Partial<Options>>,
): void {
  changeDefaults(checkWidget('setDefaults', 'its widget', widget), schemaFor(widget), defaults as Values);
}

/** Whether `name` is a setter or a field that a class has besides its options, or in front of one. Refuses a name that is neither that nor an option. */
function isOwnMember(widget: Widget, name: string): boolean {
  const { options } = schemaFor(widget);
  const owner = lineageOf(widget)
    .filter((level) => Object.hasOwn(level, name))
    .at(-1);
  const member = owner && Object.getOwnPropertyDescriptor(owner, name);
  const assignable = member?.set !== undefined || (owner === widget && member?.writable === true);
  if (options.has(name)) return assignable && (owner === widget || !schemaFor(owner ?? widget).own.has(name));
  if (assignable) return true;
  const meant = [...options.keys()].find((known) => isNearMiss(name, known));
  const fix = meant ? `did you mean ${meant}?` : "check the name, or describe it in your class's static options.";
  throw new BanneretError('INVALID_OPTION', `${widget} has no option ${quote(name)}; ${fix}`);
}

function assign(widget: Widget, name: string, value: unknown): void {
  Reflect.set(widget, name, value);
  // A field cannot ask for a repaint, as a setter can.
  if (Object.hasOwn(widget, name)) widget.redraw();
}

/** The widget and its prototypes, from the base down. */
function lineageOf(widget: object): object[] {
  const above = Object.getPrototypeOf(widget);
  return above === Object.prototype ? [widget] : [...lineageOf(above), widget];
}

/** Setters run in the order in which their class has them, so that a class can put a limit before its value. */
function inOrderOfClass(widget: Widget, names: readonly string[]): readonly string[] {
  if (names.length < 2) return names;
  const members = lineageOf(widget).flatMap((level) => Object.getOwnPropertyNames(level));
  return [...names].sort((a, b) => members.indexOf(a) - members.indexOf(b));
}
