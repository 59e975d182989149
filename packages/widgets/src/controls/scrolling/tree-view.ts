import { BanneretError, type HandlerResult, type PointerInput, type ShortcutInput } from '@banneret/dispatch';
import { checkFunctions, quote } from '@banneret/dispatch/internal';
import type { Brush } from '../../drawing/brush';
import type { Drawable } from '../../drawing/drawable';
import { paintCaption } from '../../text/caption';
import { fontOf } from '../../text/font';
import type { Theme } from '../../theme/theme';
import type { Description } from '../../widget/description';
import { Widget } from '../../widget/widget';
import { markSide, paintChevron } from '../choosing/mark';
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
  /** Called when the player opens or closes an item. */
  readonly onExpand?: (item: T, expanded: boolean) => void;
}

/** Where an item stands in the tree. */
interface Place<T> {
  readonly item: T;
  readonly parent: Place<T> | undefined;
  readonly level: number;
  readonly posInSet: number;
  readonly setSize: number;
  readonly branch: boolean;
  /** Its row, or -1 while an ancestor is closed. */
  position: number;
}

/** Where the arrow of an item at `level` starts. Its text starts where the arrows of the next level do. */
function indentOf(theme: Theme, level: number): number {
  return theme.spacing / 2 + (level - 1) * (markSide(theme) + 2);
}

class TreeRow extends Widget {
  place: Place<TreeItem> | undefined;
  open = false;

  override paintWith(brush: Brush): void {
    const { theme, width, height, place, inputEnabled } = this;
    if (!place) return;
    const start = indentOf(theme, place.level);
    let x = indentOf(theme, place.level + 1) + 2;
    if (x > width) return;
    const color = inputEnabled ? theme.text : theme.textDisabled;
    const side = Math.min(markSide(theme), height);
    const skin = this.open ? 'treeExpanded' : 'treeCollapsed';
    const y = (height - side) / 2;
    if (
      place.branch &&
      !brush.skin(theme, skin, inputEnabled ? 'normal' : 'disabled', start, y, side, side) &&
      side > 10
    )
      paintChevron(brush, start + side / 2 + 1, height / 2, this.open ? 'down' : 'right', color);
    const { icon, text } = place.item;
    if (icon && x + side <= width) brush.picture(icon, x, y, side, side, color);
    if (icon) x += side + theme.spacing * 0.75;
    const room = width - x - theme.spacing;
    if (room > 0) paintCaption(brush, text, x, 0, room, height, { font: fontOf(theme), color });
  }
}

/**
 * Items within items, which open and close. Like a {@link ListView}, it makes only the rows in view. The skins of its
 * arrows are `'treeCollapsed'` and `'treeExpanded'`.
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
export class TreeView<T extends TreeItem = TreeItem> extends VirtualList<T> {
  /** Called when the player opens or closes an item. */
  onExpand: ((item: T, expanded: boolean) => void) | undefined;
  #items: readonly T[];
  /** Every item, each parent before its children. */
  #places: Map<T, Place<T>>;
  #shown: Place<T>[] = [];
  readonly #open = new WeakMap<T, boolean>();

  constructor(options: TreeViewOptions<T>) {
    checkFunctions(new.target.name, options, ['onExpand']);
    const places = survey(new.target.name, options?.items);
    super(options);
    this.onExpand = options.onExpand;
    this.#items = options.items;
    this.#places = places;
    this.#showOpen();
    this.$startWith(options.value);
    if (options.value) this.scrollToItem(options.value);
  }

  /** The items at the top level. When it is set, those that are still in the tree stay open and selected. */
  get items(): readonly T[] {
    return this.#items;
  }

  set items(items: readonly T[]) {
    this.#places = survey(this, items);
    this.#items = items;
    this.#showOpen();
  }

  /** Reads the items afresh, after their text or their children have changed. */
  override refresh(): void {
    this.#places = survey(this, this.#items);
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
    this.#showOpen();
  }

  /** Opens the ancestors of an item, and scrolls it into view. */
  scrollToItem(item: T): void {
    const place = this.#placeOf(item);
    for (let above = place.parent; above; above = above.parent) this.#open.set(above.item, true);
    if (place.position < 0) this.#showOpen();
    this.scrollToIndex(place.position);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const place = this.focused ? this.#shown[this.$cursorPosition] : undefined;
    const opens = event.shortcut === 'right';
    if (!place || !(opens || event.shortcut === 'left')) return super.keyPressed(event);
    if (place.branch && this.isExpanded(place.item) !== opens) return this.#toggle(place);
    const next = opens ? place.branch && this.#shown[place.position + 1] : place.parent;
    return next ? this.$moveCursor(next.position, event) : super.keyPressed(event);
  }

  override describe(): Description {
    return this.describeAs({ role: 'tree', name: '', multiselectable: this.selectionMode === 'multiple' });
  }

  /** @internal */
  protected override get $rowCount(): number {
    return this.#shown.length;
  }

  /** @internal */
  protected override get $interactive(): boolean {
    return true;
  }

  /** @internal */
  protected override $valueAt(position: number): T {
    // The list asks only about positions below `rowCount`.
    return this.#shown[position]?.item as T;
  }

  /** @internal */
  protected override $positionOf(item: T): number {
    return this.#places.get(item)?.position ?? -1;
  }

  /** @internal */
  protected override $hasRow(item: T): boolean {
    return this.#places.has(item);
  }

  /** @internal */
  protected override $createContent(): Widget {
    return new TreeRow();
  }

  /** @internal */
  protected override $bindContent(content: Widget, position: number): void {
    const row = content as TreeRow;
    const place = this.#shown[position];
    row.place = place;
    row.open = place !== undefined && this.isExpanded(place.item);
  }

  /** @internal */
  protected override $describeRow(content: Widget): Description {
    const { place, open } = content as TreeRow;
    const { level, posInSet, setSize } = place ?? {};
    const name = place?.item.text ?? '';
    return { role: 'treeitem', name, level, posInSet, setSize, ...(place?.branch && { expanded: open }) };
  }

  /** @internal */
  protected override $rowClicked(position: number, event: PointerInput): void {
    const place = this.#shown[position];
    if (place && this.#isOnArrow(place, event)) this.#toggle(place);
    else super.$rowClicked(position, event);
  }

  /** @internal */
  protected override $activatesOnDoubleClick(position: number, event: PointerInput): boolean {
    const place = this.#shown[position];
    return place?.branch ? !this.#isOnArrow(place, event) : super.$activatesOnDoubleClick(position, event);
  }

  /** @internal */
  protected override $activateRow(position: number): void {
    const place = this.#shown[position];
    if (!place) return;
    if (place.branch) this.#toggle(place);
    this.onActivate?.(place.item);
  }

  #isOnArrow({ branch, level }: Place<T>, { x }: PointerInput): boolean {
    return branch && x - this.pos.x < indentOf(this.theme, level + 1);
  }

  #toggle({ item }: Place<T>): void {
    const expanded = !this.isExpanded(item);
    this.setExpanded(item, expanded);
    this.onExpand?.(item, expanded);
  }

  #placeOf(item: T): Place<T> {
    const place = this.#places.get(item);
    if (place) return place;
    const message = `${this} has no item ${quote(item?.text)}; give one of its items, or call refresh() after adding it.`;
    throw new BanneretError('INVALID_OPTION', message);
  }

  #showOpen(): void {
    this.#shown = [];
    for (const place of this.#places.values()) {
      const { parent } = place;
      const shown = !parent || (parent.position >= 0 && this.isExpanded(parent.item));
      place.position = shown ? this.#shown.push(place) - 1 : -1;
    }
    super.refresh();
  }
}

/** Finds the place of every item, in reading order. It keeps a stack of its own, so that no tree is too deep. */
function survey<T extends TreeItem>(owner: unknown, items: readonly T[]): Map<T, Place<T>> {
  const places = new Map<T, Place<T>>();
  const waiting: Place<T>[] = [];
  const refuse = (problem: string): never => {
    throw new BanneretError('INVALID_OPTION', `${owner} got ${problem}.`);
  };
  const queue = (siblings: readonly T[], parent?: Place<T>): void => {
    if (!Array.isArray(siblings as unknown))
      refuse(`${quote(siblings)} for ${parent ? 'children' : 'items'}; give an array`);
    const [level, setSize] = [(parent?.level ?? 0) + 1, siblings.length];
    for (let posInSet = setSize; posInSet >= 1; posInSet--) {
      const item = siblings[posInSet - 1] as T;
      if (typeof item?.text !== 'string') refuse(`${quote(item)} for an item; give an object with a text`);
      waiting.push({ item, parent, level, posInSet, setSize, branch: Boolean(item.children?.length), position: -1 });
    }
  };
  queue(items);
  for (let place = waiting.pop(); place; place = waiting.pop()) {
    if (places.has(place.item))
      refuse(`the item ${quote(place.item.text)} twice; give each place an object of its own`);
    places.set(place.item, place);
    if (place.item.children) queue(place.item.children, place);
  }
  return places;
}
