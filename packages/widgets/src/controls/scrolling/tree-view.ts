import {
  BanneretError,
  type Brush,
  type ClassOptions,
  checkFunction,
  type Description,
  type Drawable,
  type HandlerResult,
  type KeyInput,
  type LookDescription,
  mirrorKey,
  notify,
  type OptionProperties,
  type OptionTable,
  optionValues,
  type Part,
  type PointerInput,
  pointWithin,
  refuse,
  rtlBrush,
  type ShortcutInput,
  sendFeedback,
  type Theme,
  Widget,
} from '../../core';
import { markSide } from '../choosing/mark';
import { reportChange } from '../control';
import { isGamepad } from '../keys';
import { paintChevron, paintLine, textColorOf } from '../looks';
import { VirtualList, type VirtualListOptions } from './virtual-list';

/** One entry of a {@link TreeView}. It may carry fields of your own, and the view never changes it. */
export interface TreeItem {
  /** What it says. */
  readonly text: string;
  /** Drawn before the text. */
  readonly icon?: Drawable;
  /** The items below it. */
  readonly children?: readonly this[];
  /** Whether it starts open. */
  readonly expanded?: boolean;
}

/** What a {@link TreeView} takes. A row is known by its item. */
export interface TreeViewOptions<T extends TreeItem = TreeItem> extends VirtualListOptions<T> {
  /** The items at the top level. No item may be in the tree twice. */
  readonly items: readonly T[];
  /** What identifies an item among its siblings, so that a copy of it stays open and selected. Default: its text. */
  readonly keyOf?: (item: T) => unknown;
  /** Called when the player opens or closes an item. */
  readonly onExpand?: (item: T, expanded: boolean) => void;
}

/** Where the arrow of an item at `level` starts. Its text starts where the arrows of the next level do. */
function indentOf(theme: Theme, level: number): number {
  return theme.spacing / 2 + (level - 1) * (markSide(theme) + 2);
}

const EXPANDED: Part = { name: 'treeExpanded' };
const COLLAPSED: Part = { name: 'treeCollapsed' };

class TreeRow extends Widget {
  #place: Place<TreeItem> | undefined;
  #open = false;

  bind(place: Place<TreeItem> | undefined, open: boolean): void {
    this.#place = place;
    this.#open = open;
    this.redraw();
  }

  describeItem(): Description {
    const { item, level, posInSet, setSize, branch } = this.#place ?? {};
    const place = { level, posInSet, setSize };
    return { role: 'treeitem', name: item?.text ?? '', ...place, ...(branch && { expanded: this.#open }) };
  }

  override describeLook(): LookDescription {
    return { parts: [EXPANDED, COLLAPSED], whole: this.parent, conditions: {} };
  }

  override paintWith(given: Brush): void {
    const brush = rtlBrush(given, this);
    const { theme, width, height } = this;
    const place = this.#place;
    if (!place) return;
    const start = indentOf(theme, place.level);
    let x = indentOf(theme, place.level + 1) + 2;
    if (x > width) return;
    const color = textColorOf(brush, this);
    const side = Math.min(markSide(theme), height);
    const part = this.#open ? EXPANDED : COLLAPSED;
    const y = (height - side) / 2;
    const arrow = place.branch && (brush.part(part, start, y, side, side) ?? color);
    if (arrow && side > 10 && !brush.peek(part).isArt)
      paintChevron(brush, start + side / 2 + 1, height / 2, this.#open ? 'down' : 'right', arrow);
    const { icon, text } = place.item;
    if (icon && x + side <= width) brush.picture(icon, x, y, side, side, color);
    if (icon) x += side + theme.spacing * 0.75;
    paintLine(brush, this, text, { x, width: width - x - theme.spacing });
  }
}

export interface TreeView<T extends TreeItem = TreeItem>
  extends OptionProperties<TreeViewOptions<T>, VirtualListOptions<T>> {}

/**
 * Items within items, which open and close. Like a {@link ListView}, it makes only the rows in view. The skins of its
 * arrows are `'treeCollapsed'` and `'treeExpanded'`.
 *
 * The player opens and closes an item with its arrow, a double click, `accept`, or `right` and `left`.
 *
 * @example
 * ```ts
 * import { TreeView } from 'banneret';
 *
 * new TreeView({
 *   items: [{ text: 'Quests', expanded: true, children: [{ text: 'Find the ferryman' }] }, { text: 'Rumours' }],
 *   onChange: (item) => console.log(item?.text),
 * });
 * ```
 */
export class TreeView<T extends TreeItem = TreeItem> extends VirtualList<T, TreeViewOptions<T>> {
  static override options: ClassOptions = {
    items: {
      kind: 'list',
      required: true,
      check: ({ items }, tree) => survey(tree, items),
      changed: (tree) => tree.refresh(),
    },
    keyOf: { kind: 'function', affects: 'none' },
    value: { changed: (tree) => tree.#revealValue() },
    onExpand: { kind: 'callback' },
  } satisfies OptionTable<TreeView>;

  readonly #options: TreeViewOptions<T> = optionValues(this);
  /** Every item, each parent before its children. */
  #places: Map<T, Place<T>> = survey(this, this.#options.items);
  /** The rows, or nothing after a change: opening many items in a row then costs one walk. */
  #rows: Place<T>[] | undefined;
  readonly #open = new WeakMap<T, boolean>();

  constructor(options: TreeViewOptions<T>) {
    super(options, {
      count: () => this.#shown.length,
      // The list asks only about positions below the count.
      valueAt: (position) => this.#shown[position]?.item as T,
      positionOf: (item) => this.#positionOf(item),
      has: (item) => this.#places.has(item),
      createRow: () => new TreeRow(),
      bindRow: (row: TreeRow, position) => this.#bindRow(row, position),
      describeRow: (row: TreeRow) => row.describeItem(),
      rowClicked: (position, event) => this.#isOnArrow(position, event) && this.#toggle(position),
      rowKeyPressed: (position, event) => this.#moveSideways(position, event),
      rowActivated: (position) => this.#toggle(position),
    });
    this.#revealValue();
  }

  /** Reads the items afresh, after they have changed. A copy of an old one is open and selected as that was, unless its `expanded` has changed. */
  override refresh(): void {
    const { items, keyOf = ({ text }: T): string => text } = this.#options;
    const places = survey(this, items);
    const pairs = successors(this.#places, places, keyOf);
    for (const [old, item] of pairs) if (old.expanded === item.expanded) this.#open.set(item, this.isExpanded(old));
    this.#places = places;
    this.renameRows(pairs);
    this.#showOpen();
  }

  /** Whether an item is open. */
  isExpanded(item: T): boolean {
    return this.#open.get(item) ?? item.expanded === true;
  }

  /** Opens or closes an item. */
  setExpanded(item: T, expanded: boolean): void {
    this.#placeOf(item);
    if (expanded === this.isExpanded(item)) return;
    this.#open.set(item, expanded);
    if (this.#rows) this.#showOpen();
  }

  /** Opens the ancestors of an item, and scrolls it into view. */
  scrollToItem(item: T): void {
    const place = this.#placeOf(item);
    for (let above = place.parent; above; above = above.parent) {
      const closed = !this.isExpanded(above.item);
      this.#open.set(above.item, true);
      if (closed) this.#showOpen();
    }
    this.scrollToIndex(this.#positionOf(item));
  }

  /** The asterisk opens the current item and its siblings. */
  override keyNamePressed(event: KeyInput): HandlerResult {
    const current = event.key === '*' && this.focused ? this.#shown[this.currentPosition] : undefined;
    if (!current) return super.keyNamePressed(event);
    const siblings = this.#shown.filter(({ parent }) => parent === current.parent);
    const closed = siblings.filter(({ branch, item }) => branch && !this.isExpanded(item));
    for (const { item } of closed) this.setExpanded(item, true);
    this.scrollToItem(current.item);
    if (closed.length > 0) sendFeedback(this, 'change');
    for (const { item } of closed) notify(this, () => this.onExpand?.(item, true));
  }

  override describe(): Description {
    return this.describeAs({ role: 'tree', name: '', multiselectable: this.selectionMode === 'multiple' });
  }

  protected override hasRow(item: T, { items }: TreeViewOptions<T>): boolean {
    const known = #places in this && items === this.#options.items && this.#places.has(item);
    return known || survey(this, items).has(item);
  }

  #revealValue(): void {
    const { value } = this.#options;
    if (value && this.#places.has(value)) this.scrollToItem(value);
  }

  #bindRow(row: TreeRow, position: number): void {
    const place = this.#shown[position];
    row.bind(place, place !== undefined && this.isExpanded(place.item));
  }

  /** `right` opens a branch and then enters it. `left` closes it, and then goes to its parent. */
  #moveSideways(position: number, event: ShortcutInput): number | undefined {
    const shortcut = mirrorKey(this, event.shortcut);
    const place = this.#shown[position];
    const opens = shortcut === 'right';
    if (!place || !(opens || shortcut === 'left')) return undefined;
    if (this.isExpanded(place.item) !== opens && this.#toggle(position)) return position;
    const next = opens ? (place.branch ? this.#shown[position + 1] : undefined) : place.parent;
    // A gamepad has no Tab, so its directions lead out of the tree.
    return next?.position ?? (isGamepad(event) ? undefined : position);
  }

  #isOnArrow(position: number, event: PointerInput): boolean {
    const place = this.#shown[position];
    return place !== undefined && pointWithin(this, event).x < indentOf(this.theme, place.level + 1);
  }

  /** Opens or closes a row for the player, and says whether it is a branch, which can be. */
  #toggle(position: number): boolean {
    const place = this.#shown[position];
    if (!place?.branch) return false;
    const expanded = !this.isExpanded(place.item);
    this.setExpanded(place.item, expanded);
    reportChange(this, () => this.onExpand?.(place.item, expanded));
    return true;
  }

  #placeOf(item: T): Place<T> {
    const place = this.#places.get(item);
    if (place) return place;
    const message = `${this} has no item "${item?.text}"; give one of its items, or call refresh() after adding it.`;
    throw new BanneretError('INVALID_OPTION', message);
  }

  #positionOf(item: T): number {
    return this.#shown.length > 0 ? (this.#places.get(item)?.position ?? -1) : -1;
  }

  /** The rows. Reading this brings every `position` up to date. */
  get #shown(): readonly Place<T>[] {
    if (this.#rows) return this.#rows;
    const rows: Place<T>[] = [];
    for (const place of this.#places.values()) {
      const { parent } = place;
      const shown = !parent || (parent.position >= 0 && this.isExpanded(parent.item));
      place.position = shown ? rows.push(place) - 1 : -1;
    }
    this.#rows = rows;
    return rows;
  }

  #showOpen(): void {
    this.#rows = undefined;
    super.refresh();
  }
}

/** Where an item stands in the tree. */
export interface Place<T> {
  readonly item: T;
  readonly parent: Place<T> | undefined;
  readonly level: number;
  readonly posInSet: number;
  readonly setSize: number;
  readonly branch: boolean;
  /** Its row, or -1 while an ancestor is closed. */
  position: number;
}

/** Finds the place of every item, in reading order. It keeps a stack of its own, so that no tree is too deep. */
function survey<T extends TreeItem>(owner: unknown, items: readonly T[]): Map<T, Place<T>> {
  const places = new Map<T, Place<T>>();
  const waiting: Place<T>[] = [];
  const queue = (siblings: readonly T[], parent?: Place<T>): void => {
    if (!Array.isArray(siblings as unknown)) refuse(owner, parent ? 'children' : 'items', siblings, 'an array');
    const [level, setSize] = [(parent?.level ?? 0) + 1, siblings.length];
    for (let posInSet = setSize; posInSet >= 1; posInSet--) {
      const item = siblings[posInSet - 1] as T;
      if (typeof item?.text !== 'string') refuse(owner, 'an item', item, 'an object with a text');
      if (item.icon) checkFunction(owner, 'the icon of an item', item.icon);
      waiting.push({ item, parent, level, posInSet, setSize, branch: Boolean(item.children?.length), position: -1 });
    }
  };
  queue(items);
  for (let place = waiting.pop(); place; place = waiting.pop()) {
    if (places.has(place.item)) refuse(owner, 'two of its items', place.item.text, 'each place an object of its own');
    places.set(place.item, place);
    if (place.item.children) queue(place.item.children, place);
  }
  return places;
}

/** Pairs each item that has left a tree with the new one that stands for it: the next with its key, under the same parent. */
function successors<T extends TreeItem>(
  before: Map<T, Place<T>>,
  after: Map<T, Place<T>>,
  keyOf: (item: T) => unknown,
): Map<T, T> {
  const arrivals = new Map<T | undefined, Map<unknown, T[]>>();
  // Backwards, so that the first of those with one key is the first to be popped.
  for (const { item, parent } of [...after.values()].reverse()) {
    if (before.has(item)) continue;
    const byKey = arrivals.get(parent?.item) ?? new Map<unknown, T[]>();
    arrivals.set(parent?.item, byKey);
    if (!byKey.get(keyOf(item))?.push(item)) byKey.set(keyOf(item), [item]);
  }
  const pairs = new Map<T, T>();
  for (const { item, parent } of before.values()) {
    if (after.has(item)) continue;
    const siblings = arrivals.get(parent && (pairs.get(parent.item) ?? parent.item));
    const successor = siblings?.get(keyOf(item))?.pop();
    if (successor) pairs.set(item, successor);
  }
  return pairs;
}
