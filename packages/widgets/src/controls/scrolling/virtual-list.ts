import {
  BanneretError,
  containsPoint,
  Events,
  type HandlerResult,
  type KeyInput,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import { checkChoice, checkFunctions, checkNumber, clamp, quote } from '@banneret/dispatch/internal';
import type { Brush } from '../../drawing/brush';
import { outlineIn } from '../../theme/colors';
import type { Description } from '../../widget/description';
import { Widget } from '../../widget/widget';
import { holdsFocusable } from '../focus-within';
import { RowPool } from './row-pool';
import { type PickKind, RowSelection } from './row-selection';
import { Scroller, type ScrollerOptions } from './scroller';

/** How many rows high a list is that was given no height. */
const DEFAULT_ROWS = 8;

/** How many rows the player can select. */
export type SelectionMode = 'none' | 'single' | 'multiple';

/** What a {@link ListView}, a {@link Table} and a {@link TreeView} take. `K` is what stands for a row. */
export interface VirtualListOptions<K> extends ScrollerOptions {
  /** The height of every row. Default: the theme's `controlHeight`. */
  readonly rowHeight?: number;
  /** Default `'single'`. */
  readonly selectionMode?: SelectionMode;
  /** The row that starts selected. */
  readonly value?: K;
  /** `false` leaves out the background and the border. */
  readonly framed?: boolean;
  /** Called when the player changes the selection, with the row that was selected last and all that are. */
  readonly onChange?: (value: K | undefined, selection: readonly K[]) => void;
  /** Called when the player double-clicks a row, or presses `accept` on it. */
  readonly onActivate?: (value: K) => void;
}

/** The border, as a child so that it is drawn over the rows. */
class ListBorder extends Widget {
  override paintWith(brush: Brush): void {
    const { theme, width, height } = this;
    if (theme.skins.list) return;
    const color = outlineIn(theme, this.inputEnabled ? 'normal' : 'disabled');
    brush.box(0, 0, width, height, theme.radius, undefined, color, theme.borderWidth);
  }
}

/**
 * What a {@link ListView}, a {@link Table} and a {@link TreeView} share: rows of one height, of which only those in view
 * exist, and their selection. A position counts rows from the top; a value of type `K` stands for a row wherever it is.
 * The skins are `'list'`, `'listRow'` and `'listRowSelected'`.
 */
export abstract class VirtualList<K> extends Scroller {
  /** Called when the player changes the selection, with the row that was selected last and all that are. */
  onChange: ((value: K | undefined, selection: readonly K[]) => void) | undefined;
  /** Called when the player double-clicks a row, or presses `accept` on it. */
  onActivate: ((value: K) => void) | undefined;
  /** How many rows the player can select. */
  readonly selectionMode: SelectionMode;
  readonly #rowHeight: number | undefined;
  readonly #decidesFocusable: boolean;
  readonly #pool: RowPool;
  readonly #border: Widget | undefined;
  readonly #selected = new RowSelection<K>(
    (position: number): K => this.$valueAt(position),
    (value: K): number => this.$positionOf(value),
  );
  #pressed: K | undefined;
  #pointer: Point | undefined;
  #hovered = -1;

  constructor(options: VirtualListOptions<K>) {
    checkFunctions(new.target.name, options, ['onChange', 'onActivate']);
    const { rowHeight, selectionMode = 'single' } = options;
    if (rowHeight !== undefined) checkNumber(new.target.name, 'rowHeight', rowHeight, 1);
    checkChoice(new.target.name, 'selectionMode', selectionMode, ['none', 'single', 'multiple']);
    super(options);
    this.onChange = options.onChange;
    this.onActivate = options.onActivate;
    this.selectionMode = selectionMode;
    this.#rowHeight = rowHeight;
    this.#decidesFocusable = options.focusable === undefined;
    this.#pool = new RowPool(this, {
      create: (): Widget => this.$createContent(),
      bind: (content: Widget, position: number): void => this.$bindContent(content, position),
      describe: (content: Widget, position: number): Description => this.#describeRow(content, position),
      paint: (brush: Brush, row: Widget, position: number): void => this.#paintRow(brush, row, position),
    });
    if (options.framed !== false) this.#border = new ListBorder({ parent: this, width: 0, height: 0 });
  }

  /** The height of every row. */
  get rowHeight(): number {
    return this.#rowHeight ?? Math.max(1, this.theme.controlHeight);
  }

  /** The row that was selected last, if any is selected. Setting it selects that row alone, and does not scroll. */
  get value(): K | undefined {
    return this.#selected.latest;
  }

  set value(value: K | undefined) {
    this.selection = value === undefined ? [] : [value];
  }

  /** Every selected row, in the order in which they were selected. */
  get selection(): readonly K[] {
    return this.#selected.values;
  }

  set selection(values: readonly K[]) {
    const most = { none: 0, single: 1, multiple: Infinity }[this.selectionMode];
    if (values.length > most) {
      const message = `${this} cannot select ${values.length} of its rows while its selectionMode is '${this.selectionMode}'; change that option.`;
      throw new BanneretError('INVALID_OPTION', message);
    }
    for (const value of values) {
      if (!this.$hasRow(value))
        throw new BanneretError('INVALID_OPTION', `${this} has no row ${quote(value)}; select one that it has.`);
    }
    this.#selected.replace(values);
    this.redraw();
  }

  /** Shows the rows in view afresh, after their data has changed. */
  refresh(): void {
    this.#selected.keep((value: K): boolean => this.$hasRow(value));
    this.#pool.outdate();
    this.invalidateLayout();
  }

  /** Scrolls the row at a position into view: by the least, or to the top, middle or bottom. Past the ends, it goes to them. */
  scrollToIndex(index: number, align: 'nearest' | 'start' | 'center' | 'end' = 'nearest'): void {
    const position = clamp(Math.floor(checkNumber(this, 'the index to scroll to', index)), 0, this.$rowCount - 1);
    checkChoice(this, 'align', align, ['nearest', 'start', 'center', 'end']);
    const share = { nearest: undefined, start: 0, center: 0.5, end: 1 }[align];
    this.$revealStretch((): [number, number] => [position * this.rowHeight, this.rowHeight], share);
  }

  override clickPressed(event: PointerInput): HandlerResult {
    if (this.$positionAt(event) < 0) this.removeUsedEvents(Events.DOUBLECLICK);
    return super.clickPressed(event);
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    const pressed = this.#pressed;
    this.#pressed = undefined;
    const position = this.$positionAt(event);
    if (position >= 0 && this.$valueAt(position) === pressed) this.$rowClicked(position, event);
  }

  override clickCancel(): void {
    super.clickCancel();
    this.#pressed = undefined;
  }

  override clickDouble(event: PointerInput): HandlerResult {
    const position = this.$positionAt(event);
    if (position < 0) return;
    const again = this.$valueAt(position) === this.#selected.cursor && !(event.ctrl || event.meta || event.shift);
    if (again && this.$activatesOnDoubleClick(position, event)) this.$activateRow(position);
    else this.$rowClicked(position, event);
  }

  override mouseMoved(event: PointerInput): HandlerResult {
    this.#pointer = event.pointer === 'touch' ? undefined : event;
    this.#updateHover();
    return super.mouseMoved(event);
  }

  override hover(on: boolean): HandlerResult {
    if (!on) this.#pointer = undefined;
    this.#updateHover();
    return super.hover(on);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (!this.focused || !this.$interactive || this.$rowCount === 0) return super.keyPressed(event);
    const position = this.$cursorPosition;
    const multiple = this.selectionMode === 'multiple';
    if (event.shortcut === 'accept') {
      if (event.repeat) return;
      const at = position >= 0 ? position : this.#firstInView;
      if (multiple && event.key !== 'Enter') return this.#pick(at, 'toggle');
      if (!this.#selected.has(this.$valueAt(at))) this.#pick(at, 'only');
      return this.disposed || at >= this.$rowCount || this.$activateRow(at);
    }
    const target = this.#targetOf(event.shortcut, position);
    if (target === undefined) return super.keyPressed(event);
    if (target === position) return event.repeat || PASS_THROUGH;
    this.$moveCursor(target, event);
  }

  /** Shift with a key that moves selects a range, and Ctrl+A selects all. The key map has no names for these. */
  override keyNamePressed(event: KeyInput): HandlerResult {
    if (!this.focused || this.$rowCount === 0) return PASS_THROUGH;
    if ((event.ctrl || event.meta) && event.key.toLowerCase() === 'a') {
      this.#selected.anchor = this.$valueAt(0);
      return this.#pick(this.$rowCount - 1, 'range');
    }
    const plain = { ...event, shift: false };
    const shortcuts = event.shift ? (this.stage?.events.keyMap.shortcutsFor(plain) ?? []) : [];
    for (const shortcut of shortcuts) {
      const target = this.#targetOf(shortcut, this.$cursorPosition);
      if (target === undefined) continue;
      this.#reveal(target);
      return this.#pick(target, 'range');
    }
    return PASS_THROUGH;
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (focused && this.selectionMode === 'multiple') this.addUsedEvents(Events.KEY_NAME);
    else this.removeUsedEvents(Events.KEY_NAME);
  }

  override measureContent(maxWidth: number): Size {
    const rows = clamp(this.$rowCount, 1, DEFAULT_ROWS);
    return { width: Math.min(maxWidth, this.theme.spacing * 30), height: this.$headerHeight + rows * this.rowHeight };
  }

  override arrangeChildren(): void {
    const { $rowCount: count, rowHeight } = this;
    this.$fitContent((): Size => ({ width: this.$leastRowWidth, height: count * rowHeight }), this.$headerHeight);
    const { y, width, height } = this.viewport;
    this.#border?.setBounds(0, 0, this.width, this.height);
    this.#pool.setBounds(0, y, width, height);
    this.#pool.update({
      count,
      rowHeight,
      rowWidth: Math.max(width, this.$leastRowWidth),
      padding: this.$rowPadding,
      scrollX: Math.round(this.scrollX),
      scrollY: Math.round(this.scrollY),
    });
    this.#updateHover();
    if (this.#decidesFocusable) this.focusable = this.$interactive || (this.maxScrollY > 0 && !holdsFocusable(this));
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height } = this;
    const state = this.inputEnabled ? 'normal' : 'disabled';
    if (this.#border && !brush.skin(theme, 'list', state, 0, 0, width, height))
      brush.box(0, 0, width, height, theme.radius, theme.field);
    super.paintWith(brush);
  }

  override paintFocus(brush: Brush): void {
    const row = this.#pool.rowAt(this.$cursorPosition);
    const { theme, viewport } = this;
    if (!row || row.y + row.height <= 0 || row.y >= viewport.height) return super.paintFocus(brush);
    brush.withClip(0, viewport.y, viewport.width, viewport.height, (): void => {
      const [y, width] = [viewport.y + row.y, viewport.width];
      brush.box(3, y + 1, width - 6, row.height - 2, Math.max(0, theme.radius - 1), undefined, theme.focusRing, 2);
    });
  }

  /**
   * How many rows there are.
   * @internal
   */
  protected abstract get $rowCount(): number;

  /**
   * What stands for the row at a position.
   * @internal
   */
  protected abstract $valueAt(position: number): K;

  /**
   * Where the row that `value` stands for is, or -1 if it is not among those shown.
   * @internal
   */
  protected abstract $positionOf(value: K): number;

  /**
   * Makes a widget that can show any row.
   * @internal
   */
  protected abstract $createContent(): Widget;

  /**
   * Makes such a widget show the row at a position.
   * @internal
   */
  protected abstract $bindContent(content: Widget, position: number): void;

  /**
   * The role and name of a row, and any states besides its selection and its place.
   * @internal
   */
  protected abstract $describeRow(content: Widget, position: number): Description;

  /**
   * Selects the first `value`, from a subclass's constructor. If it is refused, the half-made list leaves the tree.
   * @internal
   */
  protected $startWith(value: K | undefined): void {
    try {
      this.value = value;
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /**
   * Whether `value` stands for a row that may be selected.
   * @internal
   */
  protected $hasRow(value: K): boolean {
    return this.$positionOf(value) >= 0;
  }

  /**
   * The height above the rows that does not scroll up and down.
   * @internal
   */
  protected get $headerHeight(): number {
    return 0;
  }

  /**
   * The width below which the rows scroll sideways.
   * @internal
   */
  protected get $leastRowWidth(): number {
    return 0;
  }

  /**
   * The room at each side of a row's content.
   * @internal
   */
  protected get $rowPadding(): number {
    return 0;
  }

  /** @internal */
  protected override get $revealMargin(): number {
    return 0;
  }

  /**
   * The position of the row that the keys move from, or -1.
   * @internal
   */
  protected get $cursorPosition(): number {
    return this.#selected.cursor === undefined ? -1 : this.$positionOf(this.#selected.cursor);
  }

  /**
   * The position of the row at a point on the screen, or -1.
   * @internal
   */
  protected $positionAt(point: Point): number {
    const box = this.#pool.pos;
    if (!containsPoint(box, point)) return -1;
    const position = Math.floor((point.y - box.y + Math.round(this.scrollY)) / this.rowHeight);
    return position < this.$rowCount ? position : -1;
  }

  /**
   * Goes to a row for a key, and selects it. A gamepad only points among many, so that `accept` can add each one.
   * @internal
   */
  protected $moveCursor(position: number, event: ShortcutInput): void {
    this.#reveal(position);
    this.#pick(position, this.selectionMode === 'multiple' && event.key.startsWith('Gamepad') ? 'point' : 'only');
  }

  /**
   * Selects a row for a click. A finger has no modifier keys, so among many each tap adds or removes one.
   * @internal
   */
  protected $rowClicked(position: number, event: PointerInput): void {
    const toggles = event.ctrl || event.meta || event.pointer === 'touch';
    this.#pick(
      position,
      this.selectionMode !== 'multiple' ? 'only' : event.shift ? 'range' : toggles ? 'toggle' : 'only',
    );
  }

  /**
   * Whether a second click on a row activates it, or is just another click.
   * @internal
   */
  protected $activatesOnDoubleClick(_position: number, _event: PointerInput): boolean {
    return this.onActivate !== undefined;
  }

  /**
   * Does what a double click on a row does.
   * @internal
   */
  protected $activateRow(position: number): void {
    this.onActivate?.(this.$valueAt(position));
  }

  /** @internal */
  protected override $contentPressed(event: PointerInput): void {
    const position = this.$positionAt(event);
    if (position < 0) return;
    this.#pressed = this.$valueAt(position);
    // A double click has no release, so a second press that may be a drag of the bar must stay an ordinary one.
    this.addUsedEvents(Events.DOUBLECLICK);
  }

  /** @internal */
  protected override $scrolled(): void {
    this.invalidateLayout();
    // Damage to the rows alone would cut the frame around them, and take a copy to repair.
    this.redraw();
  }

  /**
   * Whether the rows answer the player. If not, the keys only scroll.
   * @internal
   */
  protected get $interactive(): boolean {
    return this.selectionMode !== 'none' || this.onActivate !== undefined;
  }

  get #firstInView(): number {
    return Math.min(this.$rowCount - 1, Math.ceil(this.scrollY / this.rowHeight));
  }

  #targetOf(shortcut: string, from: number): number | undefined {
    const last = this.$rowCount - 1;
    const page = Math.max(1, Math.floor(this.viewport.height / this.rowHeight) - 1);
    if (shortcut === 'home' || shortcut === 'end') return shortcut === 'home' ? 0 : last;
    const step =
      shortcut === 'up' || shortcut === 'down' ? 1 : shortcut === 'pageUp' || shortcut === 'pageDown' ? page : 0;
    if (step === 0) return undefined;
    return from < 0
      ? this.#firstInView
      : clamp(from + (shortcut === 'up' || shortcut === 'pageUp' ? -step : step), 0, last);
  }

  /** Brings a row into view here, and in the views that this one scrolls in. */
  #reveal(position: number): void {
    const { rowHeight, scrollY: before } = this;
    this.$revealStretch((): [number, number] => [position * rowHeight, rowHeight]);
    const { y, width } = this.viewport;
    this.scrollIntoView({ x: 0, y: y + position * rowHeight - this.scrollY, width, height: rowHeight });
    if (this.scrollY !== before) this.onScroll?.(this.scrollX, this.scrollY);
  }

  /** Changes the selection for the player. */
  #pick(position: number, kind: PickKind): void {
    const selected = this.#selected;
    this.redraw();
    if (selected.pick(position, this.selectionMode === 'none' ? 'point' : kind))
      this.onChange?.(selected.latest, selected.values);
  }

  #updateHover(): void {
    const position = this.#pointer && this.$interactive ? this.$positionAt(this.#pointer) : -1;
    if (position === this.#hovered) return;
    this.#pool.rowAt(this.#hovered)?.redraw();
    this.#pool.rowAt(position)?.redraw();
    this.#hovered = position;
  }

  #paintRow(brush: Brush, { theme, width, height }: Widget, position: number): void {
    if (position >= this.$rowCount) return;
    const selected = this.#selected.has(this.$valueAt(position));
    const held = this.controlState === 'pressed' && this.#pressed === this.$valueAt(position);
    const state = !this.inputEnabled ? 'disabled' : position !== this.#hovered ? 'normal' : held ? 'pressed' : 'hover';
    if (brush.skin(theme, selected ? 'listRowSelected' : 'listRow', state, 0, 0, width, height)) return;
    if (!selected && state !== 'hover' && state !== 'pressed') return;
    const touched = held ? theme.controlPressed : theme.controlHover;
    const fill = state === 'disabled' ? theme.controlDisabled : selected ? theme.selection : touched;
    brush.box(3, 1, width - 6, height - 2, Math.max(0, theme.radius - 1), fill);
  }

  #describeRow(content: Widget, position: number): Description {
    const setSize = this.$rowCount;
    if (position >= setSize) return { role: 'group', name: '' };
    return {
      posInSet: position + 1,
      setSize,
      disabled: !this.inputEnabled,
      ...(this.selectionMode !== 'none' && { selected: this.#selected.has(this.$valueAt(position)) }),
      ...this.$describeRow(content, position),
    };
  }
}
