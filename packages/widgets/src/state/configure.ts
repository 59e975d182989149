import { BanneretError } from '@banneret/dispatch';
import { asOneChange, checkObject, quote } from '@banneret/dispatch/internal';
import { checkWidget } from '../widget/check-widget';
import {
  type Adapter,
  type CheckedSetter,
  declaredSetters,
  type OPTIONS,
  refuseChange,
  type Takes,
} from '../widget/option-setters';
import type { Widget } from '../widget/widget';
import { baseSetters, type LiveOptions } from './base-setters';

/** Options by name, as the code that applies them sees them. */
export type Values = Readonly<Record<string, unknown>>;

type Setter = ((value: unknown, changes: Values) => void) | CheckedSetter<unknown, Values>;

/** What one class says about its options. */
type Table = Readonly<Record<string, Setter | Adapter<unknown, Values> | string | undefined>>;

/** How one option reaches a widget: through the adapters of its classes, from the base down, to one setter. */
interface Route {
  readonly name: string;
  readonly adapters: readonly Adapter<unknown, Values>[];
  readonly setter: Setter;
}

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

type Declared<W extends Widget> = Extract<W[typeof OPTIONS], readonly unknown[]>[0];

/** What {@link configure} takes for a widget of type `W`: its constructor's options, and whatever else can be assigned. */
export type OptionsOf<W extends Widget> = Partial<Declared<W>> & LiveOptions & Omit<Properties<W>, keyof Declared<W>>;

/**
 * Changes options of a live widget, and returns it. It ends as if it had been constructed with them: `undefined` means an
 * option's default, and no callback is called. If a value is refused, no option of a stock class has changed.
 * A class of your own takes part through its setters and public fields.
 *
 * @example
 * ```ts
 * import { Button, configure } from 'banneret';
 *
 * const retreat = new Button({ text: 'Retreat' });
 * configure(retreat, { variant: 'danger', visible: false });
 * ```
 */
export function configure<W extends Widget>(widget: W, options: NoInfer<OptionsOf<W>>): W;
/** The same for `this` in a subclass, whose own members the compiler cannot list yet. */
export function configure<Options>(
  widget: Widget & { readonly [OPTIONS]?: Takes<Options> },
  options: NoInfer<Partial<Options> & LiveOptions>,
): Widget;
export function configure(widget: Widget, options: Values): Widget {
  checkWidget('configure', 'its widget', widget);
  configurer(widget, Object.keys(checkObject('configure', 'its options', options)))(options);
  return widget;
}

/** Returns what applies any of the options in `names` to `widget`. A name that it cannot take is refused now. */
export function configurer(widget: Widget, names: readonly string[]): (changes: Values) => void {
  const routes = routesOf(widget, names);
  return (changes) => {
    if (widget.disposed) return;
    const steps = plan(
      routes.filter(({ name }) => name in changes),
      changes,
    );
    asOneChange(() => {
      for (const step of steps) step();
    });
  };
}

/** It is apart from `configurer`, so that a binding does not keep the setters of all the other options alive. */
function routesOf(widget: Widget, names: readonly string[]): Route[] {
  const tables = [...baseSetters(widget), ...declaredSetters(widget)] as Table[];
  const known = new Set(tables.flatMap((table) => Object.keys(table).filter((name) => names.includes(name))));
  const others = inOrderOfClass(
    widget,
    names.filter((name) => !known.has(name)),
  );
  return [...known, ...others].map((name) => routeOf(widget, name, tables));
}

/** Checks all that can be checked, and returns the steps that make the changes. */
function plan(routes: readonly Route[], changes: Values): (() => void)[] {
  const passed = { ...changes };
  for (const { name, adapters } of routes)
    passed[name] = adapters.reduceRight((value, { pass }) => (pass ? pass(value) : value), changes[name]);
  // A function that stands for several options makes one step.
  const steps = new Map<object, () => void>();
  for (const { name, setter } of routes) {
    if (steps.has(setter)) continue;
    const value = passed[name];
    steps.set(setter, typeof setter === 'function' ? () => setter(value, passed) : setter.plan(value, passed));
  }
  for (const { name, adapters } of routes)
    for (const { after } of adapters) if (after) steps.set(after, () => after(changes[name], changes));
  return [...steps.values()];
}

function routeOf(widget: Widget, name: string, tables: readonly Table[]): Route {
  let setter: Setter | string | undefined;
  let adapters: Adapter<unknown, Values>[] = [];
  for (const table of tables) {
    const entry = Object.hasOwn(table, name) ? table[name] : undefined;
    if (typeof entry === 'object' && !('plan' in entry)) adapters.push(entry);
    else if (entry) [setter, adapters] = [entry, []];
  }
  if (typeof setter === 'string') refuseChange(widget, name, setter);
  return { name, adapters, setter: setter ?? memberSetter(widget, name) };
}

function memberSetter(widget: Widget, name: string): Setter {
  const member = memberOf(widget, name);
  if (member?.set) return (value) => Reflect.set(widget, name, value);
  if (member?.writable && Object.hasOwn(widget, name)) {
    // A field cannot ask for a repaint, as a setter can.
    return (value) => {
      Reflect.set(widget, name, value);
      if (!/^on[A-Z]/.test(name)) widget.redraw();
    };
  }
  throw new BanneretError(
    'INVALID_OPTION',
    `${widget} has no option ${quote(name)} that can change; check the name, or give your class a setter for it.`,
  );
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

function memberOf(widget: Widget, name: string): PropertyDescriptor | undefined {
  const owner = lineageOf(widget)
    .filter((level) => Object.hasOwn(level, name))
    .at(-1);
  return owner && Object.getOwnPropertyDescriptor(owner, name);
}
