import { BanneretError } from '@banneret/dispatch';
import { checkFunctions, checkObject, quote, refuse } from '@banneret/dispatch/internal';
import { checkWidget, nodeOf, type WidgetNode } from '../node/node';
import type { Transition } from '../theme/motion';
import { checkMotion } from '../theme/theme';
import { attach } from '../widget/attachments';
import { Widget } from '../widget/widget';
import { ChildRun } from './child-run';
import { checkSource, isSubscribable, openFeed, type Source } from './feed';
import { onDispose } from './on-dispose';
import { Watchers } from './watchers';

/** Where an item of {@link each} stands. Its fields follow the list, so a binding can read them. */
export interface EachEntry<T> {
  /** The latest item with this key. It differs from the first where the state is replaced rather than changed. */
  readonly item: T;
  /** Its place in the list. */
  readonly index: number;
}

/** What {@link each} takes. */
export interface EachOptions<T> {
  /** What tells an item from the others. Default: the item itself. */
  readonly key?: (item: T) => unknown;
  /** Constructs the widgets of a new item. */
  readonly create: (item: T, entry: EachEntry<T>) => unknown;
  /** How items come and go, apart from those that are there at first. For those that move, `glide` the container. */
  readonly transition?: Transition;
}

/** What {@link when} takes. */
export interface WhenOptions<T> {
  /** Constructs the widgets for a value. */
  readonly create: (value: Exclude<T, false | 0 | '' | null | undefined>) => unknown;
  /** Constructs what is there in their place while there is no value. */
  readonly otherwise?: () => unknown;
  /** How they come and go, apart from those that are there at first. */
  readonly transition?: Transition;
}

/**
 * Keeps a child in `container` for each item of a list, in the list's order, and returns the container. The child of a key stays, with its
 * focus and state, for as long as the key does. The children stand where the call does, among any others.
 *
 * @example
 * ```ts
 * import { Button, each, Row } from 'banneret';
 *
 * const hand = [{ id: 1, name: 'Strike' }, { id: 2, name: 'Guard' }];
 * each(new Row({ gap: 8 }), () => hand, { key: (card) => card.id, create: (card) => new Button({ text: card.name }) });
 * ```
 */
export function each<W extends Widget, T>(container: W, items: Source<Iterable<T>>, options: EachOptions<T>): W {
  check('each', container, items, options, ['key']);
  const toArray = (list: unknown): readonly T[] => {
    if (Array.isArray(list)) return list;
    if (typeof list === 'object' && list !== null && Symbol.iterator in list) return [...(list as Iterable<T>)];
    return refuse(container, 'its items', list, 'an array or another iterable');
  };
  // A set or a map's values are read into an array, so that a change in place is noticed.
  const source = isSubscribable(items) ? items : (): readonly T[] => toArray(items());
  keep(container, source, toArray, options);
  return container;
}

/**
 * Keeps some children in `container` for as long as a value is truthy, and returns the container. They are made anew whenever it is
 * another value, so it also switches between pages.
 *
 * @example
 * ```ts
 * import { Column, Label, when } from 'banneret';
 *
 * const state: { target?: { name: string } } = {};
 * when(new Column(), () => state.target, {
 *   create: (target) => new Label({ text: target.name }),
 *   otherwise: () => new Label({ text: 'Choose a target' }),
 * });
 * ```
 */
export function when<W extends Widget, T>(container: W, value: Source<T>, options: WhenOptions<T>): W {
  check('when', container, value, options, ['otherwise']);
  const { create, otherwise, transition } = options;
  // In an array of its own, a value is told from the last by identity alone.
  const source = isSubscribable(value) ? value : (): unknown[] => [value()];
  const toItems = (read: unknown): unknown[] => [(source === value ? read : (read as unknown[])[0]) || undefined];
  keep(container, source, toItems, {
    create: (item) => (item ? create(item as Parameters<typeof create>[0]) : otherwise?.()),
    transition,
  });
  return container;
}

function check<Options extends { readonly create: unknown; readonly transition?: Transition }>(
  caller: string,
  container: Widget,
  source: unknown,
  options: Options,
  optional: readonly (keyof Options & string)[],
): void {
  checkWidget(caller, 'its container', container);
  checkSource(caller, 'its source', source);
  checkFunctions(caller, checkObject(caller, 'its options', options), optional, ['create']);
  checkMotion(caller, 'transition', options.transition);
}

/** The children of one key. */
interface Row<T> {
  readonly entry: { item: T; index: number };
  readonly nodes: readonly WidgetNode[];
}

function byKey<T>(container: Widget, items: readonly T[], keyOf?: (item: T) => unknown): Map<unknown, T> {
  const keyed = new Map<unknown, T>();
  for (const item of items) {
    const key = keyOf ? keyOf(item) : item;
    if (keyed.has(key)) {
      const problem = `has the key ${quote(key)} twice, at ${[...keyed.keys()].indexOf(key)} and ${keyed.size}`;
      throw new BanneretError('DUPLICATE_KEY', `The list of ${container} ${problem}; give each item its own.`);
    }
    keyed.set(key, item);
  }
  return keyed;
}

/** Keeps a run of children in `container`, one or more for each key among the items of `source`. */
function keep<T>(
  container: Widget,
  source: Source<unknown>,
  toItems: (value: unknown) => readonly T[],
  { key: keyOf, create, transition }: EachOptions<T>,
): void {
  if (container.disposed) return;
  const watchers = attach(container, Watchers);
  const run = new ChildRun(container);
  const feed = openFeed(source, (error) => watchers.report(error));
  let rows: Map<unknown, Row<T>> | undefined;

  const attempt = <R>(action: () => R): R | undefined => {
    try {
      return action();
    } catch (error) {
      return void watchers.report(error);
    }
  };
  const createRow = (entry: Row<T>['entry']): Row<T> | undefined => {
    const construct = (): unknown => {
      const result = create(entry.item, entry);
      if (result instanceof Widget && !nodeOf(result).parent) (run.parent.receiver as Widget).addChild(result);
      return result;
    };
    const nodes = attempt(() => run.construct(construct));
    if (rows) for (const node of nodes ?? []) attempt(() => transition?.enter(node.receiver));
    return nodes && { entry, nodes };
  };
  /** Makes the children match `wanted`, and says whether any came, went or moved. */
  const show = (wanted: Map<unknown, T>): boolean => {
    const gone = [...(rows ?? [])].flatMap(([key, row]) => (wanted.has(key) ? [] : row));
    for (const node of gone.flatMap(({ nodes }) => nodes)) {
      // A child that the program has moved elsewhere is no longer the list's.
      if (node.parent !== run.parent) continue;
      attempt(() => transition?.leave(node.receiver));
      attempt(() => node.receiver.dispose());
    }
    const next = new Map<unknown, Row<T>>();
    let changed = gone.length > 0;
    for (const [key, item] of wanted) {
      if (container.disposed) return true;
      const [index, known] = [next.size, rows?.get(key)];
      const row = known ?? createRow({ item, index });
      if (!row) continue;
      changed ||= known?.entry.index !== index;
      Object.assign(row.entry, { item, index });
      next.set(key, row);
    }
    rows = next;
    const order = changed ? [...next.values()].flatMap(({ nodes }) => nodes) : [];
    run.arrange(order, (work) => watchers.afterRound(work));
    return changed;
  };
  // A repeated key leaves all as it was.
  const update = (): boolean =>
    feed.hasNews() && attempt(() => show(byKey(container, toItems(feed.value), keyOf))) === true;
  watchers.add({ probes: [feed], update });
  onDispose(container, () => feed.close());
  update();
}
