import type { Part, Widget } from '@banneret/widgets';
import {
  bitsOf,
  isGiven,
  kindsOf,
  namesOf,
  nodeOf,
  sameFields,
  screenTestOf,
  skinOf,
} from '@banneret/widgets/internal';
import { type Address, isContainer, valueAt, within } from './addresses';

/** Styles that name each other more deeply than this are refused by the engine. */
const MAX_DEPTH = 16;

/** One object of values among those that make up a widget's look, such as the `':hover'` of a named style. */
export interface Layer {
  readonly values: Readonly<Record<string, unknown>>;
  /** What it is part of: the stock look, a skin, the defaults of the class, a named style, the widget's `style` or its options. */
  readonly source: 'stock' | 'skin' | 'default' | 'named' | 'inline' | 'option';
  /** The name of that named style. */
  readonly name?: string;
  /** The keys of the conditions that it lies under, from the outside in. */
  readonly keys: readonly string[];
  /** Where it is held, if it is the program's. */
  readonly address?: Address | undefined;
  /** The options for which a more particular part has a stock look, which comes first. */
  readonly outdone?: readonly string[];
}

/** The names under which a theme may style the box of `widget` and its inner parts. */
export function partNamesOf(widget: Widget): { box: string[]; inner: string[] } {
  const { box, parts = [] } = widget.describeLook();
  const names = (list: readonly Part[]): string[] => [...new Set(list.map(({ name }) => name))];
  return { box: names(kindsOf(box)), inner: names(parts.filter((part) => part !== box)) };
}

/** Every layer that may give `widget` a value in the state `bits`, from weakest to strongest, whether or not its conditions hold. */
export function layersOf(widget: Widget, bits: number): Layer[] {
  const node = nodeOf(widget);
  const { theme } = node;
  const { box } = widget.describeLook();
  const shadow = node.scene?.services.colors.deepen(theme.shadow) ?? theme.shadow;
  const stock: Layer[] = [];
  let named: Layer[] = [];
  for (const kind of kindsOf(box)) {
    const own = unfold(widget, kind.look?.(theme, shadow), { source: 'stock', keys: [] });
    const set = own.filter((layer) => holds(widget, layer, bits)).flatMap(({ values }) => Object.keys(values));
    named = named.map((layer) => ({ ...layer, outdone: [...(layer.outdone ?? []), ...set] }));
    named.push(...unfold(widget, namesOf(kind, bits), { source: 'named', keys: [] }));
    stock.push(...own);
  }
  const skin = skinOf(theme, box, bits);
  const options = (given: boolean): Layer['values'] => {
    const names: string[] = [];
    for (const name in node.options) if (isGiven(node, name) === given) names.push(name);
    return Object.fromEntries(names.map((name) => [name, node.options[name]]));
  };
  const { background, borderColor, borderWidth, radius, boxShadow } = options(false);
  return [
    ...stock,
    { source: 'skin', keys: [], values: skin ? { background: skin, radius: 0, boxShadow: 'none' } : {} },
    ...named,
    { source: 'default', keys: [], values: { background, borderColor, borderWidth, radius, boxShadow } },
    ...unfold(widget, node.options.style, { source: 'inline', keys: [], address: { target: widget, path: ['style'] } }),
    { source: 'option', keys: [], values: options(true), address: { target: widget, path: [] } },
  ];
}

/** The layers of a named style alone. */
export function layersOfStyle(widget: Widget, name: string): Layer[] {
  return unfold(widget, name, { source: 'named', keys: [] });
}

/** The program's own object for a named style. Widgets that override the same tokens share one theme, which may hold an equal one. */
export function styleNamed(widget: Widget, name: string): object | undefined {
  const used = valueAt({ target: widget.theme, path: ['styles', name] });
  for (let above: Widget | null = widget; above && used; above = above.parent) {
    const own = valueAt({ target: above, path: ['theme', 'styles', name] });
    if (sameFields(own, used)) return own as object;
  }
  return used as object | undefined;
}

function unfold(widget: Widget, choice: unknown, where: Omit<Layer, 'values'>, depth = 0): Layer[] {
  const { keys, address } = where;
  const inner = (style: unknown, key: string | number, more = keys): Layer[] =>
    unfold(widget, style, { ...where, keys: more, address: address && within(address, key) }, depth + 1);
  if (depth > 2 * MAX_DEPTH) return [];
  if (typeof choice === 'string') {
    const target = styleNamed(widget, choice);
    return target
      ? unfold(widget, target, { source: 'named', name: choice, keys, address: { target, path: [] } }, depth + 1)
      : [];
  }
  if (Array.isArray(choice)) return choice.flatMap((style, index) => inner(style, index));
  if (!isContainer(choice)) return [];
  const cases = Object.keys(choice).filter(isCondition);
  return [
    ...inner(choice.style, 'style'),
    { ...where, values: choice },
    ...cases.flatMap((key) => inner(choice[key], key, [...keys, key])),
  ];
}

export function isCondition(key: string | number): boolean {
  return /^[:@]/.test(String(key));
}

/** The conditions of which one must hold for a key such as `':hover, :focused'`. */
export function alternativesOf(key: string): string[] {
  return key.split(',').map((it) => it.trim());
}

/** Whether a layer counts in the state `bits` on the present screen. The condition `assumed` is taken to hold. */
export function holds({ stage }: Widget, { keys }: Layer, bits: number, assumed?: string): boolean {
  const screen = { width: stage?.width ?? 0, height: stage?.height ?? 0, mode: stage?.events.inputMode ?? 'mouse' };
  const isMet = (key: string): boolean =>
    key === assumed || (screenTestOf(key)?.(screen) ?? (bits & bitsOf(key)) === bitsOf(key));
  return keys.every((key) => alternativesOf(key).some(isMet));
}

/** The strongest of some layers that gives `name`. */
export function originOf(layers: readonly Layer[], name: string): Layer | undefined {
  return layers.findLast(
    ({ values, outdone }) => (values[name] ?? undefined) !== undefined && !outdone?.includes(name),
  );
}

/** A layer in a few words, such as `ability :hover`. */
export function captionOf({ source, name, keys, address }: Layer): string {
  const index = source === 'inline' && typeof address?.path[1] === 'number' ? `[${address.path[1]}]` : '';
  return [name ?? (source === 'inline' ? `style${index}` : source), ...keys].join(' ');
}
