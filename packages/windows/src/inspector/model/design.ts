import { BanneretError } from '@banneret/dispatch';
import { nearestName, quote } from '@banneret/dispatch/internal';
import { type Condition, modernTheme, Widget } from '@banneret/widgets';
import {
  bitsOf,
  checkStyled,
  forceConditions,
  isPlain,
  nodeOf,
  readStyle,
  schemaFor,
} from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';
import { findSourceEditor, type Place } from '../source-editor';
import { type Address, intoExisting, isSameAddress, valueAt, type Write, within } from './addresses';
import { type Field, fieldsOf } from './fields';
import {
  alternativesOf,
  captionOf,
  holds,
  isCondition,
  type Layer,
  layersOf,
  layersOfStyle,
  originOf,
  partNamesOf,
  styleNamed,
} from './layers';
import { isLiteral } from './literals';
import { Palette } from './palette';
import { usersOf } from './users';

const SCREENS: readonly string[] = ['@portrait', '@landscape', '@width<700', '@height<440', '@touch', '@gamepad'];

/** What edits can go into. */
export interface Scope {
  /** It is unique among the scopes of one widget. */
  readonly caption: string;
  /** The name of a style in the theme, which need not exist yet. */
  readonly name?: string | undefined;
  /** Where the style is held. The widget itself has none. */
  readonly address?: Address | undefined;
}

/** Each edit goes to the program's own named style if that gives the value, and otherwise to the widget. */
const WHERE_SET: Scope = { caption: 'Where it is set' };
export const THIS_WIDGET: Scope = { caption: 'This widget' };

/** What is shown of one field. */
export interface FieldState {
  readonly value: unknown;
  /** Whether the value is held where an edit would go. */
  readonly isSet: boolean;
  /** The layer that gives the widget its value, if any does. */
  readonly origin: Layer | undefined;
  /** Whether that layer comes before the value that is set. */
  readonly isOverridden: boolean;
  /** How many widgets have the named style that an edit would go to, if that style was not chosen but gives the value. */
  readonly reach: number | undefined;
  /** Where an edit would be written, under the plugin. */
  readonly place: Place | undefined;
  /** Whether it holds what no literal can give, such as a function. */
  readonly isCode: boolean;
  /** Why it cannot be edited, if it cannot. */
  readonly lock: string | undefined;
}

/** The widget that is being designed, with where its edits go and under which conditions. */
export class Design {
  readonly engine: Engine;
  readonly widget: Widget;
  readonly fields: readonly Field[];
  readonly palette: Palette;
  /** The condition of the screen that edits go under, or nothing. */
  screen = '';

  /** The fields that it has planned edits for, which the source may not hold yet. */
  readonly #edited = new Set<string>();
  /** How many widgets each named style had when it was first shown. */
  readonly #reaches = new Map<object, number>();
  #scope = WHERE_SET.caption;
  #states: readonly Condition[] = [];

  constructor(engine: Engine, widget: Widget) {
    this.engine = engine;
    this.widget = widget;
    this.fields = fieldsOf(widget);
    this.palette = new Palette(widget);
  }

  get scope(): Scope {
    return this.scopes().find(({ caption }) => caption === this.#scope) ?? WHERE_SET;
  }

  set scope({ caption }: Scope) {
    this.#scope = caption;
  }

  /** The states that edits go under. They are forced on the widget, so that the edits can be seen. */
  get states(): readonly Condition[] {
    return this.#states;
  }

  set states(states: readonly Condition[]) {
    this.#states = states;
    forceConditions(nodeOf(this.widget), bitsOf(this.#stateKey));
  }

  /** The widget, the objects in its `style`, the named styles that it uses, and those that the theme could have for its parts. */
  scopes(): Scope[] {
    const layers = this.#layers();
    const { box, inner } = partNamesOf(this.widget);
    const inline = layers.filter(({ source, keys }) => source === 'inline' && keys.length === 0);
    const names = new Set([...layers.flatMap(({ name }) => name ?? []).reverse(), ...box.reverse(), ...inner]);
    const named = [...names].map((name): Scope => {
      const target = styleNamed(this.widget, name);
      const address = target ? { target, path: [] } : { target: this.engine.theme, path: ['styles', name] };
      return { caption: `Style "${name}"`, name, address };
    });
    return [
      WHERE_SET,
      THIS_WIDGET,
      ...inline.map((layer) => ({ caption: `Its ${captionOf(layer)}`, address: layer.address })),
      ...named,
    ];
  }

  /** The conditions of the screen that its styles ask about, and the usual ones. */
  screens(): string[] {
    const asked = this.#layers().flatMap(({ keys }) => keys.flatMap(alternativesOf));
    return [...new Set([...asked.filter((key) => key.startsWith('@')), ...SCREENS])];
  }

  /** How many widgets an edit in the present scope changes. It looks at every widget. */
  reach(): number {
    const { address = { target: this.widget, path: [] } } = this.scope;
    return usersOf(this.engine, within(address, 'cursor')).length;
  }

  /** What is shown of each field that can be given in the present scope. */
  read(): Map<Field, FieldState> {
    const { scope } = this;
    const all = this.#layers(scope);
    const layers = all.filter((layer) => holds(this.widget, layer, this.#bits, this.screen));
    const isPlainEdit = !scope.address && this.#conditions.length === 0;
    const fields = this.fields.filter((field) => isPlainEdit || field.fitsStyle);
    return new Map(
      fields.map((field) => {
        const address = this.#addressOf(field, scope, all);
        const style = scope === WHERE_SET && !(address.target instanceof Widget) ? address : undefined;
        return [field, { ...this.#stateOf(field, address, layers), reach: style && this.#reachOf(style) }];
      }),
    );
  }

  /** The writes that give some fields these values. It refuses a value that is bad, or one that is locked. */
  plan(changes: Readonly<Record<string, unknown>>): Write[] {
    const { scope, widget } = this;
    const layers = this.#layers(scope);
    const writes = Object.entries(changes).flatMap(([name, value]): Write[] => {
      const field = this.fields.find((it) => it.name === name);
      if (!field) throw new BanneretError('INVALID_OPTION', `${widget} has no option ${quote(name)}.`);
      this.#edited.add(name);
      const address = this.#addressOf(field, scope, layers);
      if (value !== undefined) this.#check(field, value, address);
      // An option comes before every style, so it moves into the style to let a condition change it.
      const option = { target: widget, path: [name] };
      const isInOwnStyle = !scope.address && address.target === widget && !isSameAddress(address, option);
      const moves = isInOwnStyle && value !== undefined ? valueAt(option) : undefined;
      const moved = [
        { ...option, value: undefined },
        { ...within(this.#inlineStyle(), name), value: moves },
      ];
      return [...(moves === undefined ? [] : moved), { ...address, value }];
    });
    const planned = intoExisting(writes);
    for (const { target, path, value } of planned) {
      const place = this.placeOf({ target, path });
      if (place?.state === 'locked' || (place && !isLiteral(value)))
        throw new BanneretError(
          'FIXED_OPTION',
          `${path.at(-1)} is locked at ${place.file}:${place.line}. ${place.reason ?? ''}`.trim(),
        );
    }
    return planned;
  }

  /** The address by which the source knows a value. A named style that has no place of its own is reached through the theme that holds it. */
  inSource(address: Address): Address {
    const { target, path } = address;
    const source = findSourceEditor();
    if (!source || target instanceof Widget || source.placeOf(target, path)) return address;
    const holders: Address[] = [{ target: this.engine.theme, path: ['styles'] }];
    for (let above: Widget | null = this.widget; above; above = above.parent)
      holders.push({ target: above, path: ['theme', 'styles'] });
    for (const holder of holders)
      for (const [name, style] of Object.entries(valueAt(holder) ?? {}))
        if (style === target) return within(holder, name, ...path);
    return address;
  }

  /** The name of the named style that `address` lies in, if it lies in one. */
  styleNameOf({ target, path }: Address): string | undefined {
    if (target === this.engine.theme) return String(path[1]);
    return this.scopes().find(({ name, address }) => name && address?.target === target)?.name;
  }

  placeOf(address: Address): Place | undefined {
    const { target, path } = this.inSource(address);
    return findSourceEditor()?.placeOf(target, path);
  }

  /** Takes back the states that it has forced. */
  dispose(): void {
    this.states = [];
  }

  get #stateKey(): string {
    return this.#states.map((state) => `:${state}`).join('');
  }

  get #conditions(): string[] {
    return [this.screen, this.#stateKey].filter(Boolean);
  }

  get #bits(): number {
    return (nodeOf(this.widget).looks?.conditions ?? 0) | bitsOf(this.#stateKey);
  }

  /** The style of an inner part has nothing to do with the layers of the widget's box. */
  #layers(scope?: Scope): Layer[] {
    const { widget } = this;
    const layers = layersOf(widget, this.#bits);
    const name = scope?.name;
    const isInner = name && partNamesOf(widget).inner.includes(name) && !layers.some((layer) => layer.name === name);
    return isInner ? layersOfStyle(widget, name) : layers;
  }

  #reachOf(style: Address): number {
    const reach = this.#reaches.get(style.target) ?? usersOf(this.engine, style).length;
    this.#reaches.set(style.target, reach);
    return reach;
  }

  #stateOf(field: Field, address: Address, layers: readonly Layer[]): Omit<FieldState, 'reach'> {
    const { widget } = this;
    const { name, get, fixed, kind } = field;
    const own = valueAt(address);
    const origin = originOf(name === 'style' ? layers.filter(({ source }) => source === 'option') : layers, name);
    const given = origin?.source === 'option' ? valueAt({ target: widget, path: [name] }) : origin?.values[name];
    const usual = get ? get(widget) : field.isOption ? nodeOf(widget).options[name] : field.default;
    const value = own ?? given ?? usual;
    const [write = address] = intoExisting([{ ...address, value: 0 }]);
    const place = this.placeOf(write);
    const isCode = /^(callback|factory|function|widget|drawable)$/.test(kind) || (kind !== 'look' && !isLiteral(value));
    // A binding or an assignment would overwrite what is written. The player may also have moved the widget, or changed its value.
    const isAssigned =
      place?.state === 'absent' && own !== undefined && !get && !field.reportedBy && !this.#edited.has(name);
    return {
      value,
      isSet: own !== undefined,
      origin,
      isOverridden: own !== undefined && !!origin?.address && !isSameAddress(within(origin.address, name), address),
      place,
      isCode,
      lock:
        (fixed && `It cannot change, because ${fixed}.`) ||
        (place?.state === 'locked' && (place.reason ?? 'It is computed.')) ||
        (isAssigned && 'The program sets it while it runs.') ||
        (isCode ? 'Only code can give it.' : undefined),
    };
  }

  /** The layer of a named style that gives `name` its value, unless that style is the toolkit's or the project does not hold it. */
  #ownStyleGiving(name: string, layers: readonly Layer[]): Address | undefined {
    const seen = layers.filter((layer) => name in layer.values && holds(this.widget, layer, this.#bits, this.screen));
    const { source, address } = originOf(seen, name) ?? {};
    const isStock = Object.values<object>(modernTheme.styles ?? {}).some((style) => style === address?.target);
    if (source !== 'named' || !address || isStock) return undefined;
    const value = within(address, name);
    const editor = findSourceEditor();
    const isOwn = !editor || editor.placeOf(value.target, value.path) || this.placeOf(value)?.state === 'literal';
    return isOwn ? address : undefined;
  }

  /** With no style or condition chosen, an edit goes to where the value that is seen is held. */
  #addressOf({ name, isOption, fitsStyle }: Field, scope: Scope, layers: readonly Layer[]): Address {
    const { widget } = this;
    const conditions = this.#conditions;
    const giver = scope === WHERE_SET && fitsStyle && name !== 'style' ? this.#ownStyleGiving(name, layers) : undefined;
    if (giver && conditions.length === 0) return within(giver, name);
    const style = giver ? { target: giver.target, path: [] } : scope.address;
    const option = { target: widget, path: [name] };
    const inline = layers.filter(({ source }) => source === 'inline');
    if (!style && conditions.length === 0) {
      if (!fitsStyle || valueAt(option) !== undefined) return option;
      const seen = originOf(
        inline.filter((layer) => holds(widget, layer, this.#bits)),
        name,
      )?.address;
      if (seen) return within(seen, name);
      if (isOption && !originOf(inline, name)) return option;
    }
    const root = style ?? this.#inlineStyle();
    const fitting = (style ? layers : inline).filter(({ address }) => {
      const rest = address?.target === root.target ? address.path.slice(root.path.length) : undefined;
      if (!style) return meansTheSame(address?.path.filter(isCondition) ?? [], conditions);
      return (
        rest &&
        isSameAddress(within(root, ...rest), address) &&
        rest.every(isCondition) &&
        meansTheSame(rest, conditions)
      );
    });
    const isLast = ({ address }: Layer): boolean => root.path.every((key, at) => address?.path[at] === key);
    const existing = originOf(fitting, name) ?? fitting.findLast(isLast);
    return within(existing?.address ?? within(root, ...conditions), name);
  }

  /** The last object in its `style`, or where one would be added. */
  #inlineStyle(): Address {
    const { style } = nodeOf(this.widget).options;
    const list: unknown[] = [style].flat();
    const index = isPlain(list.at(-1)) ? list.length - 1 : list.length;
    return { target: this.widget, path: !style || isPlain(style) ? ['style'] : ['style', index] };
  }

  /** An option checks its own value when it is assigned. This checks what an engine would only report later. */
  #check({ name, kind, syntax }: Field, value: unknown, address: Address): void {
    const { widget, palette } = this;
    if (!(address.target instanceof Widget) || address.path.length > 1) {
      const users = new Map([widget, ...usersOf(this.engine, address, false)].map((user) => [user.constructor, user]));
      for (const user of users.values())
        readStyle(user, { [name]: value }, (option, it) => checkStyled(user, schemaFor(user), option, it, true));
    }
    if (kind === 'color' || kind === 'style' || syntax) palette.check({ [syntax ?? kind]: value });
    const known = Object.keys(widget.theme.styles ?? {});
    const unknown = kind === 'style' && [value].flat().find((it) => typeof it === 'string' && !known.includes(it));
    if (typeof unknown !== 'string') return;
    const near = nearestName(unknown, known);
    const fix = near ? `did you mean ${quote(near)}?` : "add it to the theme's styles.";
    throw new BanneretError('UNKNOWN_TOKEN', `The theme has no style ${quote(unknown)}; ${fix}`);
  }
}

/** Whether some nested keys of a style stand for exactly these conditions, or list them among others. */
function meansTheSame(keys: readonly (string | number)[], conditions: readonly string[]): boolean {
  const pieces = (list: readonly string[]): string => String(list.flatMap((key) => key.split(/(?=:)/)).sort());
  const wanted = pieces(conditions);
  const ways = keys.reduce<string[][]>(
    (all, key) => all.flatMap((way) => alternativesOf(String(key)).map((it) => [...way, it])),
    [[]],
  );
  return ways.some((way) => pieces(way) === wanted);
}
