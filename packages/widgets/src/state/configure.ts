import { BanneretError } from '@banneret/dispatch';
import { asOneChange, checkObject, quote } from '@banneret/dispatch/internal';
import { checkWidget } from '../widget/check-widget';
import { declaredSetters, type OPTIONS, type Takes } from '../widget/option-setters';
import type { Widget } from '../widget/widget';
import { baseSetters, type LiveOptions } from './base-setters';

/** Options by name, as the code that applies them sees them. */
export type Values = Readonly<Record<string, unknown>>;

type Setter = (value: unknown, changes: Values) => void;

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
 * option's default, and no callback is called. A class of your own takes part through its setters and public fields.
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
  const declared: Record<string, Setter | string> = Object.assign(
    Object.create(null),
    ...baseSetters(widget),
    ...declaredSetters(widget),
  );
  const known = Object.keys(declared).filter((name) => names.includes(name));
  const setters = [
    ...known,
    ...inOrderOfClass(
      widget,
      names.filter((name) => !(name in declared)),
    ),
  ].map((name): [string, Setter] => [name, setterFor(widget, name, declared[name])]);
  return (changes) => {
    if (widget.disposed) return;
    const done = new Set<Setter>();
    asOneChange(() => {
      for (const [name, set] of setters) {
        if (!(name in changes) || done.has(set)) continue;
        done.add(set);
        set(changes[name], changes);
      }
    });
  };
}

function setterFor(widget: Widget, name: string, declared: Setter | string | undefined): Setter {
  if (typeof declared === 'function') return declared;
  if (declared) {
    throw new BanneretError(
      'FIXED_OPTION',
      `${widget} cannot change its ${name}, because ${declared}; construct a new one.`,
    );
  }
  if (isAssignable(widget, name)) return (value) => Reflect.set(widget, name, value);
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

function isAssignable(widget: Widget, name: string): boolean {
  const owner = lineageOf(widget)
    .filter((level) => Object.hasOwn(level, name))
    .at(-1);
  const member = owner && Object.getOwnPropertyDescriptor(owner, name);
  return member?.set !== undefined || (owner === widget && member?.writable === true);
}
