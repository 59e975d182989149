import {
  afterLayout,
  BanneretError,
  type Brush,
  type Cancel,
  type ClassOptions,
  checkNumber,
  clamp,
  type Description,
  Events,
  type HandlerResult,
  type KeyInput,
  type LookDescription,
  notify,
  type OptionProperties,
  type OptionTable,
  optionValues,
  type Part,
  type PointerInput,
  type Rect,
  refuse,
  rtlBrush,
  type ShortcutInput,
  type Size,
  setDefaults,
  Widget,
} from '../../core';
import { controlHeightIn, well } from '../looks';
import { focusedWidget, holdsFocusable, spokenName } from '../tree-queries';
import { RowFocus } from './row-focus';
import { RowInput } from './row-input';
import { columnsIn, RowLayout, type SelectionMode } from './row-layout';
import { RowPool } from './row-pool';
import { RowSelection } from './row-selection';
import { ROW_SOURCE, type RowSource } from './row-source';
import { checkMembers, type ScrollAlign, Scroller, type ScrollerOptions } from './scroller';

/** How many rows high a list is that was given no height. */
const DEFAULT_ROWS = 8;

const LIST: Part = { name: 'list', look: well };

/** The border of a list, as a child so that it is drawn over the rows. */
class ListBorder extends Widget {
  override describeLook(): LookDescription {
    return { box: LIST, whole: this.parent };
  }

  override paintWith(brush: Brush): void {
    brush.part(LIST, 0, 0, this.width, this.height, { only: 'border' });
  }
}

/** What every {@link VirtualList} takes. `K` is what stands for a row. */
export interface VirtualListOptions<K> extends ScrollerOptions {
  /** The height of every row. Default: the theme's `controlHeight`. */
  readonly rowHeight?: number;
  /** Default `'single'`. */
  readonly selectionMode?: SelectionMode;
  /** The row that starts selected. */
  readonly value?: K;
  /** `false` leaves out the background and the border. */
  readonly framed?: boolean;
  /** Called with the row that was selected last and all that are, when the player changes them or a change of the data does. */
  readonly onChange?: (value: K | undefined, selection: readonly K[]) => void;
  /** Called when the player double-clicks a row, or presses `accept` on it. */
  readonly onActivate?: (value: K) => void;
}

export interface VirtualList<K>
  extends OptionProperties<Omit<VirtualListOptions<K>, 'value'>, ScrollerOptions, 'rowHeight' | 'selectionMode'> {
  /** The row that was selected last, if any is selected. Setting another selects that row alone. */
  value: K | undefined;
}

/**
 * Rows of one height, of which only those in view exist, and their selection. A {@link RowSource} says what the rows are;
 * {@link ListView}, {@link Table} and {@link TreeView} each bring their own. The parts are `'list'`, `'listRow'` and
 * `'listRowSelected'`.
 *
 * The directions, the page keys, Home and End move the selection. The arrow keys stay in the list at its ends, and a gamepad's
 * directions lead out. Typing goes to the next row that starts so, among the next 5,000, unless the letter is bound in the key map.
 * Among controls in its rows, the focus goes row by row, past up to 500 rows that have none.
 *
 * Under `'multiple'`, a tap, Space, the gamepad's A or Ctrl with a click adds or removes a row. Shift selects a range, Ctrl with an
 * arrow moves without selecting, and Ctrl+A selects all.
 *
 * The selection follows its items, and one that has gone is dropped. Without `keyOf`, it is dropped when `count` shrinks, and is
 * kept otherwise only if the selected rows are seen to read as before.
 *
 * @example
 * ```ts
 * import { Label, VirtualList } from 'banneret';
 *
 * const names = ['Adela', 'Brand', 'Corin'];
 * new VirtualList(
 *   { value: 'Brand' },
 *   {
 *     count: () => names.length,
 *     valueAt: (position) => names[position] ?? '',
 *     positionOf: (name: string) => names.indexOf(name),
 *     createRow: () => new Label(),
 *     bindRow: (row: Label, position) => {
 *       row.text = names[position] ?? '';
 *     },
 *   },
 * );
 * ```
 */
export class VirtualList<K, Options = VirtualListOptions<K>> extends Scroller<Options> {
  static override options: ClassOptions = {
    rowHeight: {
      kind: 'number',
      min: 1,
      get: (list) => list.#options.rowHeight ?? Math.max(1, controlHeightIn(list)),
    },
    framed: { kind: 'boolean', default: true, changed: (list) => list.#updateBorder() },
    selectionMode: {
      kind: 'choice',
      choices: ['none', 'single', 'multiple'],
      default: 'single',
      changed: (list) => list.#narrowSelection(),
    },
    value: {
      kind: 'any',
      affects: 'none',
      reportedBy: 'onChange',
      check: (options, list) =>
        checkSelection(list, listed(options.value), options, (row) =>
          (list as VirtualList<unknown>).hasRow(row, options),
        ),
      get: (list) => list.#selected.latest,
      changed: (list) => list.#takeValue(),
    },
    onChange: { kind: 'callback' },
    onActivate: {
      kind: 'callback',
      changed: (list, before) => !before.onActivate !== !list.onActivate && list.invalidateLayout(),
    },
  } satisfies OptionTable<VirtualList<unknown>>;

  readonly #options: Readonly<VirtualListOptions<K>> = optionValues(this);
  readonly #pool: RowPool<K>;
  readonly #rows: RowLayout<K>;
  readonly #source: RowSource<K>;
  readonly #selected: RowSelection<K>;
  readonly #input: RowInput<K>;
  readonly #rowFocus: RowFocus<K>;
  #border: Widget | undefined;
  /** Set while `onChange` is owed for a change that the data has made to the selection. */
  #cancelReport: Cancel | undefined;
  /** In a list without keys, what the current row was called before a `refresh`. It is empty if the program has chosen that row since the last layout. */
  #formerName: string | undefined;
  /** What all the rows in view were called then. */
  #formerNames: readonly (string | undefined)[] | undefined;

  /**
   * The source is asked nothing during construction, except about the option `value`. A subclass whose source reads `this`
   * should leave that option out, and set `value` afterwards.
   */
  constructor(options: VirtualListOptions<K>, source: RowSource<K>) {
    checkMembers(new.target.name, 'its source', ROW_SOURCE, source);
    super(options, {
      measure: (width) => ({
        width: source.minRowWidth?.() ?? 0,
        height: Math.ceil(source.count() / columnsIn(width, source.cellWidth?.())) * this.rowHeight,
      }),
      headerHeight: () => source.headerHeight?.() ?? 0,
      scrolled: () => this.#scrolled(),
      // A double click has no release, so a second press that may be a drag of the bar must stay an ordinary one.
      pressed: (event) => this.#input.press(event) && this.addUsedEvents(Events.DOUBLECLICK, { inPlace: true }),
      // The focus ring is drawn inside a row.
      revealMargin: 0,
    });
    this.#source = source;
    this.#selected = new RowSelection(source, this.#options.value);
    this.#rows = new RowLayout(this, source);
    this.#pool = new RowPool(this.#rows, {
      describe: (content, position) => this.#describeRow(content, position),
      lookOf: (position) => this.#input.lookOf(position),
    });
    this.#input = new RowInput(this.#rows, this.#selected, this.#pool);
    this.#rowFocus = new RowFocus(this.#rows, this.#selected, this.#pool);
    this.#updateBorder();
    try {
      this.#check(listed(this.#options.value));
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** Every selected row, in the order in which they were selected. */
  get selection(): readonly K[] {
    return this.#selected.values;
  }

  set selection(values: readonly K[]) {
    if (!Array.isArray(values)) refuse(this, 'selection', values, 'an array');
    this.#check(values);
    this.#select(values);
  }

  /** Shows the rows in view afresh, after their data has changed. If that changes the selection, `onChange` hears of it in the next frame. */
  refresh(): void {
    if (this.#selected.update((added) => added !== 0 && this.#hasShifted(added))) this.#reportLater();
    if (this.#selected.isKeyless) {
      this.#formerName ??= this.#currentName;
      this.#formerNames ??= this.#namesInView;
    }
    this.#pool.outdate();
    // The row that has the focus ring may have gone.
    if (this.focused) this.redraw();
    this.invalidateLayout();
  }

  /** Scrolls the row at a position into view: by the least, or to the top, middle or bottom. Past the ends, it goes to them. */
  scrollToIndex(index: number, align: ScrollAlign = 'nearest'): void {
    const position = clamp(Math.floor(checkNumber(this, 'the index to scroll to', index)), 0, this.#source.count() - 1);
    this.#rows.scrollTo(position, align);
  }

  override clickPressed(event: PointerInput): HandlerResult {
    if (this.#input.positionAt(event) < 0) this.removeUsedEvents(Events.DOUBLECLICK);
    return super.clickPressed(event);
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.#input.release(event);
  }

  override clickCancel(): void {
    super.clickCancel();
    this.#input.cancelPress();
  }

  override clickDouble(event: PointerInput): HandlerResult {
    return this.#input.doubleClick(event);
  }

  override mouseMoved(event: PointerInput): HandlerResult {
    this.#input.pointAt(event.pointer === 'touch' ? undefined : event);
    return super.mouseMoved(event);
  }

  override hover(on: boolean): HandlerResult {
    if (on) this.#input.updateHover();
    else this.#input.pointAt(undefined);
    return super.hover(on);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (this.#rowFocus.jump(event.shortcut)) return;
    return this.#input.keyPressed(event, () => super.keyPressed(event));
  }

  override keyNamePressed(event: KeyInput): HandlerResult {
    return this.#input.keyNamePressed(event);
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (focused) this.addUsedEvents(Events.KEY_NAME, { inPlace: true });
    else this.removeUsedEvents(Events.KEY_NAME & ~(this.#options.used ?? 0));
  }

  override nextFocus(from: Widget, shortcut: string): Widget | undefined {
    // A search through the rows may hand the focused one to another widget.
    return this.#rowFocus.step(from, shortcut) ?? super.nextFocus(focusedWidget(this) ?? from, shortcut);
  }

  override measureContent(maxWidth: number): Size {
    const rows = clamp(this.#source.count(), 1, DEFAULT_ROWS);
    const height = (this.#source.headerHeight?.() ?? 0) + rows * this.rowHeight;
    return { width: Math.min(maxWidth, this.theme.spacing * 30), height };
  }

  override arrangeChildren(): void {
    super.arrangeChildren();
    this.#selected.start();
    const { y, width, height } = this.viewport;
    const ringWasOnRow = this.#ringRow !== undefined;
    this.#border?.setBounds(0, 0, this.width, this.height);
    this.#pool.setBounds(0, y, width, height);
    this.#input.updateHover();
    try {
      this.#rowFocus.keepThrough(() => this.#pool.update());
    } finally {
      // While its row is out of view the ring goes around the whole list, outside what scrolling repaints.
      if (this.focused && ringWasOnRow !== (this.#ringRow !== undefined)) this.redraw();
    }
    this.#dropIfReordered();
    setDefaults<ScrollerOptions>(this, {
      focusable: this.#input.interactive || (this.maxScrollY > 0 && !holdsFocusable(this)),
    });
  }

  override describeLook(): LookDescription {
    return { ...super.describeLook(), ...(this.#border && { box: LIST, placesBox: true }) };
  }

  override paintWith(brush: Brush): void {
    if (this.#border) brush.part(LIST, 0, 0, this.width, this.height, { only: 'background' });
    super.paintWith(brush);
  }

  override paintFocus(brush: Brush): void {
    const row = this.#ringRow;
    if (!row) return super.paintFocus(brush);
    const { theme, viewport: view } = this;
    const pen = rtlBrush(brush, this);
    const [x, width] = this.#source.cellWidth ? [row.x + 1, row.width - 2] : [3, view.width - 6];
    pen.withClip(0, view.y, view.width, view.height, () =>
      pen.focusRing(theme, x, view.y + row.y + 1, width, row.height - 2, Math.max(0, theme.radius - 1)),
    );
  }

  override describe(): Description {
    const { selectionMode } = this;
    if (selectionMode === 'none') return this.describeAs({ role: 'list', name: '' });
    return this.describeAs({ role: 'listbox', name: '', multiselectable: selectionMode === 'multiple' });
  }

  /** The position of the row that the keys move from, or -1. */
  protected get currentPosition(): number {
    return this.#selected.cursorPosition;
  }

  /** The widget that shows that row, while it has one. */
  protected get currentRow(): Widget | undefined {
    return this.#pool.rowAt(this.currentPosition)?.children.at(-1);
  }

  /**
   * Whether it would have the row `value` with these options, which may not be in effect yet. A subclass whose rows are among its
   * options overrides this, and reads only `options`, since it is asked during construction too.
   */
  protected hasRow(value: K, _options: VirtualListOptions<K>): boolean {
    return !(#selected in this) || this.#selected.exists(value);
  }

  /** A `refresh` for a list without keys that was given its count again, which may be the same count of other items. */
  protected recount(): void {
    if (this.#selected.update((added) => this.#hasShifted(added))) this.#reportLater();
    this.refresh();
  }

  /** Has the widgets of its rows made anew, after the function that makes them has changed. */
  protected recreateRows(): void {
    this.#pool.discard();
    this.invalidateLayout();
  }

  /** Hands the selection of some rows to the values that now stand for them. Call it before `refresh`. */
  protected renameRows(successors: ReadonlyMap<K, K>): void {
    this.#selected.move((value) => successors.get(value) ?? value);
  }

  /** The box of the row that has the focus ring, while that is in view. */
  get #ringRow(): Rect | undefined {
    return this.#pool.visibleBoundsOf(this.#selected.cursorPosition);
  }

  #scrolled(): void {
    this.invalidateLayout();
    // Damage to the rows alone would cut the frame around them, and take a copy to repair.
    this.#border?.redraw();
  }

  #describeRow(content: Widget, position: number): Description {
    const source = this.#source;
    if (position >= source.count()) return { role: 'group', name: '' };
    const selects = this.selectionMode !== 'none';
    return {
      posInSet: position + 1,
      setSize: source.count(),
      disabled: !this.inputEnabled || !this.#rows.isEnabled(position),
      ...(selects && { selected: this.#selected.has(source.valueAt(position)) }),
      ...(this.focused && position === this.currentPosition && { current: true }),
      ...(source.describeRow?.(content, position) ?? {
        role: selects ? 'option' : 'listitem',
        name: spokenName(content),
      }),
    };
  }

  #check(values: readonly K[]): void {
    checkSelection(this, values, this.#options, (value) => this.hasRow(value, this.#options));
  }

  /** Whether the selected rows of a list without keys may now be other items. Rows that are added shift all those after them. */
  #hasShifted(added: number): boolean {
    if (added < 0) return true;
    const positions = this.selection.map((value) => this.#source.positionOf(value));
    const last = positions.reduce((most, position) => Math.max(most, position), this.currentPosition);
    const same = this.#pool.readsTheSame(last);
    return added > 0 ? !same : same === false;
  }

  #updateBorder(): void {
    this.#border?.dispose();
    this.#border = this.#options.framed ? new ListBorder({ parent: this, width: 0, height: 0 }) : undefined;
  }

  #narrowSelection(): void {
    const { selectionMode } = this.#options;
    if (selectionMode !== 'multiple') this.#select(selectionMode === 'none' ? [] : this.#selected.values.slice(-1));
  }

  /** The value that it has already leaves a wider selection alone. */
  #takeValue(): void {
    const { value } = this.#options;
    if (value === undefined || value !== this.#selected.latest) this.#select(listed(value));
    else this.#selected.confirm(value);
    this.#trustSelection();
  }

  #trustSelection(): void {
    this.#formerName = '';
    this.invalidateLayout();
  }

  get #currentName(): string | undefined {
    return this.#pool.rowAt(this.currentPosition)?.describe()?.name;
  }

  get #namesInView(): (string | undefined)[] {
    return this.#pool.children.map((row) => row.describe()?.name);
  }

  /** Without keys, a row that has changed cannot be told from another item, unless its name has moved to another row, or from one. */
  #dropIfReordered(): void {
    const [former, before = []] = [this.#formerName, this.#formerNames];
    this.#formerName = this.#formerNames = undefined;
    if (!former || former === this.#currentName) return;
    const [name, now] = [this.#currentName, this.#namesInView];
    const hasMovedHere = before.some((other, at) => other === name && now[at] !== name);
    if (!hasMovedHere && !now.includes(former)) return;
    if (this.#selected.move(() => undefined)) this.#reportLater();
    this.#input.showSelection();
  }

  /** A program that sets the selection need not be told what became of the old one. */
  #select(values: readonly K[]): void {
    this.#dropReport();
    this.#selected.replace(values);
    this.#trustSelection();
    this.#input.showSelection();
  }

  /** Not at once, because the program is in the middle of changing its data, and may be about to set the selection too. */
  #reportLater(): void {
    this.#cancelReport ??= afterLayout(this, () => {
      this.#dropReport();
      notify(this, () => this.onChange?.(this.#selected.latest, this.#selected.values));
    });
  }

  #dropReport(): void {
    this.#cancelReport?.();
    this.#cancelReport = undefined;
  }
}

function listed<K>(value: K | undefined): K[] {
  return value === undefined ? [] : [value];
}

/** Refuses a selection that is too large for the mode, or has a row that does not exist. */
function checkSelection<K>(
  list: unknown,
  values: readonly K[],
  { selectionMode = 'single' }: VirtualListOptions<K>,
  exists: (value: K) => boolean,
): void {
  if (values.length > { none: 0, single: 1, multiple: Infinity }[selectionMode]) {
    const message = `${list} cannot select ${values.length} of its rows while its selectionMode is '${selectionMode}'; change that option.`;
    throw new BanneretError('INVALID_OPTION', message);
  }
  for (const value of values) if (!exists(value)) refuse(list, 'its selection', value, 'a row that it has');
}
