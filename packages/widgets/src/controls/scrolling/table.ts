import {
  type Brush,
  type ClassOptions,
  checkChoice,
  clamp,
  configure,
  type Description,
  type HandlerResult,
  type LookDescription,
  mirrorKey,
  notify,
  type OptionProperties,
  type OptionTable,
  optionValues,
  PASS_THROUGH,
  type Part,
  type ShortcutInput,
  type Size,
  Widget,
} from '../../core';
import { reportChange } from '../control';
import { isGamepad } from '../keys';
import { AT_REST, controlHeightIn, DIVIDER } from '../looks';
import { formatNumber } from '../text/locale';
import { holdsFocusable } from '../tree-queries';
import { positionOfIndex } from './row-source';
import { type ScrollAlign, viewportOf } from './scroller';
import { columnWidths, leastWidth, readColumns, sortedOrder, type TableColumn, type TableSort } from './table-columns';
import { Cell, ColumnHeader, HeaderRow, TableLine } from './table-parts';
import { VirtualList, type VirtualListOptions } from './virtual-list';

const HEADER: Part = {
  name: 'tableHeader',
  look: ({ radius }) => ({ background: 'surfaceRaised', radius: [radius, radius, 0, 0] }),
};

/** What a {@link Table} takes. A row is known by its index in `rows`, however the table is sorted. */
export interface TableOptions<T> extends VirtualListOptions<number> {
  /** The columns, from left to right. */
  readonly columns: readonly TableColumn<T>[];
  /** The data. The table never changes or reorders this array. */
  readonly rows: readonly T[];
  /** What identifies a row, such as its id, so that the selection follows it when `rows` changes. Default: the row itself, or a copy that reads the same in its place. */
  readonly keyOf?: (row: T) => unknown;
  /** How it is sorted. Default: in the order of `rows`. */
  readonly sort?: TableSort;
  /** Called when the player sorts it. */
  readonly onSort?: (sort: TableSort) => void;
}

export interface Table<T> extends OptionProperties<TableOptions<T>, VirtualListOptions<number>> {}

/**
 * Rows of data under headers that sort them. Like a {@link ListView}, it makes only the rows in view. Its own parts are
 * `'tableHeader'` and `'columnHeader'`.
 *
 * `up` from the first row reaches the headers, and a header is `':selected'` while the table is sorted by it. `right` leads to the
 * controls in a row's cells, or else through the cells. Columns without a width shrink to 64 pixels, and then the table scrolls
 * sideways.
 *
 * @example
 * ```ts
 * import { Table } from 'banneret';
 *
 * new Table({
 *   rows: [{ name: 'Pikeman', cost: 60 }, { name: 'Archer', cost: 100 }],
 *   columns: [
 *     { text: 'Unit', cell: (unit) => unit.name },
 *     { text: 'Cost', cell: (unit) => unit.cost, width: 80, align: 'right' },
 *   ],
 * });
 * ```
 */
export class Table<T> extends VirtualList<number, TableOptions<T>> {
  static override options: ClassOptions = () => {
    const changed = (table: Table<unknown>): void => table.refresh();
    return {
      columns: { kind: 'list', required: true, parse: readColumns, changed },
      rows: { kind: 'list', required: true, affects: 'none', changed },
      keyOf: { kind: 'function', affects: 'none', changed },
      sort: { kind: 'record', affects: 'none', reportedBy: 'onSort', check: checkSort, changed },
      onSort: { kind: 'callback' },
    } satisfies OptionTable<Table<unknown>>;
  };

  readonly #options: TableOptions<T> = optionValues(this);
  readonly #headerView: Widget;
  readonly #headerRow: HeaderRow;
  #count = 0;
  /** The locale that its rows were sorted and written in. */
  #locale: string | undefined;
  /** While it is sorted: the index at each position, and the position of each index. */
  #order: Uint32Array | undefined;
  #positions: Uint32Array | undefined;
  /** The cell of the current row that the keys have gone to, or -1 for the whole row. */
  #column = -1;

  constructor(options: TableOptions<T>) {
    super(options, {
      count: () => this.#count,
      valueAt: (position) => this.#indexAt(position),
      positionOf: (index) => (positionOfIndex(index, this.#count) < 0 ? -1 : (this.#positions?.[index] ?? index)),
      has: (index) => this.hasRow(index, this.#options),
      keyOf: (index) => this.#keyOf(index),
      isCopy: (before, now) => this.#isCopy(before as T, now as T),
      createRow: () => new TableLine(this.#widthsIn),
      bindRow: (line: TableLine, position) => this.#bindRow(line, position),
      describeRow: (line) => {
        const texts = cellsOf(line).map((cell) => cell.text);
        return { role: 'row', name: texts.join(' '), ...(this.#currentCell && { current: false }) };
      },
      headerHeight: () => controlHeightIn(this),
      minRowWidth: () => leastWidth(this.#options.columns),
    });
    this.#headerView = new Widget({ parent: this, clip: true, width: 0, height: 0 });
    this.#headerRow = new HeaderRow(this.#widthsIn, this.#headerView);
    // The headers are read before the rows.
    this.lowerChild(this.#headerView);
    this.#reread();
  }

  /** Sorts and shows the rows afresh, after the array or what is in it has changed. */
  override refresh(): void {
    this.#reread();
  }

  /** Scrolls the row with this index in `rows` into view, wherever the sort has put it. */
  override scrollToIndex(index: number, align?: ScrollAlign): void {
    super.scrollToIndex(this.#positions?.[index] ?? index, align);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (this.focused && !isGamepad(event) && this.#moveAmongCells(mirrorKey(this, event.shortcut))) return;
    const leavesTop = this.focused && event.shortcut === 'up' && !event.repeat;
    const header = leavesTop ? this.#headers.find((one) => one.focusable) : undefined;
    const result = header && this.currentPosition === 0 ? PASS_THROUGH : super.keyPressed(event);
    return header && result === PASS_THROUGH ? header.focus() : result;
  }

  override paintFocus(brush: Brush): void {
    const cell = this.#currentCell?.pos;
    if (!cell) return super.paintFocus(brush);
    const { x, y } = this.pos;
    const view = viewportOf(this);
    brush.withClip(view.x - x, view.y - y, view.width, view.height, () =>
      brush.focusRing(this.theme, cell.x - x + 3, cell.y - y + 1, cell.width - 6, cell.height - 2, this.theme.radius),
    );
  }

  override themeChanged(): void {
    if (this.theme.locale !== this.#locale) this.refresh();
  }

  override measureContent(maxWidth: number): Size {
    const wanted = leastWidth(this.#options.columns, this.theme.spacing * 15) + this.barSize;
    return { width: Math.min(maxWidth, wanted), height: super.measureContent(maxWidth).height };
  }

  override arrangeChildren(): void {
    super.arrangeChildren();
    const { y: height, width } = this.viewport;
    this.#headerView.setBounds(0, 0, width, height);
    this.#headerRow.setBounds(-Math.round(this.scrollX), 0, Math.max(width, leastWidth(this.#options.columns)), height);
  }

  override describeLook(): LookDescription {
    const look = super.describeLook();
    return { ...look, parts: [...(look.parts ?? []), HEADER, DIVIDER] };
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const height = Math.min(controlHeightIn(this), this.height);
    brush.withinBorder(this.width, this.height, () => {
      brush.part(HEADER, 0, 0, this.width, height, AT_REST);
      if (height >= 1 && !brush.peek(HEADER, AT_REST).isArt) brush.part(DIVIDER, 0, height - 1, this.width, 1, AT_REST);
    });
  }

  override describe(): Description {
    return this.describeAs({ role: 'grid', name: '', multiselectable: this.selectionMode === 'multiple' });
  }

  protected override hasRow(index: number, { rows }: TableOptions<T>): boolean {
    return positionOfIndex(index, rows.length) >= 0;
  }

  #reread(): void {
    const { rows, columns, sort } = this.#options;
    const column = sort && columns[sort.column];
    if (sort && !column) return void configure<TableOptions<T>>(this, { sort: undefined });
    this.#locale = this.theme.locale;
    this.#count = rows.length;
    this.#order = sort && column && sortedOrder(rows, column, sort.direction, this.#locale);
    this.#positions = this.#order && inverseOf(this.#order);
    this.#headerRow.fill(columns, () => new ColumnHeader(this, this.#headerRow));
    for (const [at, { text, align, sortable }] of columns.entries()) {
      const direction = at === sort?.column ? sort.direction : 'none';
      this.#headers[at]?.bind(text, align, direction, sortable === false ? undefined : () => this.#sortBy(at));
    }
    super.refresh();
  }

  #keyOf(index: number): unknown {
    const { rows, keyOf } = this.#options;
    return keyOf && index < rows.length ? keyOf(rows[index] as T) : rows[index];
  }

  #isCopy(before: T, now: T): boolean {
    const { columns, keyOf } = this.#options;
    // Rows of another shape, which have come with other columns, cannot be read by these.
    const alike = !keyOf && String(Object.keys(Object(before))) === String(Object.keys(Object(now)));
    return alike && typeof before === 'object' && columns.every(({ cell }) => cell(before) === cell(now));
  }

  get #currentCell(): Cell | undefined {
    return this.focused ? (this.currentRow?.children[this.#column] as Cell | undefined) : undefined;
  }

  /** Says whether the shortcut was used. In a row that has controls, `right` leads to those instead. */
  #moveAmongCells(shortcut: string): boolean {
    const row = this.currentRow;
    const last = this.#options.columns.length - 1;
    const moves = { left: this.#column - 1, right: this.#column + 1, ...(this.#column >= 0 && { home: 0, end: last }) };
    if (!row || !Object.hasOwn(moves, shortcut) || holdsFocusable(row)) return false;
    this.#column = clamp(Reflect.get(moves, shortcut), -1, last);
    this.#currentCell?.scrollIntoView();
    this.redraw();
    return true;
  }

  #indexAt(position: number): number {
    return this.#order?.[position] ?? position;
  }

  #bindRow(line: TableLine, position: number): void {
    const index = this.#indexAt(position);
    const { rows, columns } = this.#options;
    const row = rows[index] as T;
    line.fill(columns, () => new Cell(line, (cell) => cell === this.#currentCell));
    for (const [at, cell] of cellsOf(line).entries()) {
      // The array may have shrunk without a `refresh`.
      const column = index < rows.length ? columns[at] : undefined;
      const value = column?.cell(row) ?? '';
      cell.bind(typeof value === 'number' ? formatNumber(value, this.theme.locale) : String(value), column?.align);
      const widget = cell.hold(this, column);
      if (widget) notify(this, () => column?.bindCell?.(widget, row, index));
    }
  }

  get #headers(): readonly ColumnHeader[] {
    return this.#headerRow.children as readonly ColumnHeader[];
  }

  readonly #widthsIn = (width: number): number[] => columnWidths(this.#options.columns, width);

  #sortBy(column: number): void {
    const again = this.#options.sort?.column === column && this.#options.sort.direction === 'ascending';
    const sort: TableSort = { column, direction: again ? 'descending' : 'ascending' };
    this.sort = sort;
    reportChange(this, () => this.onSort?.(sort));
  }
}

function inverseOf(order: Uint32Array): Uint32Array {
  const positions = new Uint32Array(order.length);
  for (const [position, index] of order.entries()) positions[index] = position;
  return positions;
}

function cellsOf(line: Widget): readonly Cell[] {
  return line.children as readonly Cell[];
}

function checkSort({ sort, columns }: TableOptions<unknown>, owner: unknown): void {
  if (!sort) return;
  checkChoice(owner, 'the column to sort by', sort.column, [...columns.keys()]);
  checkChoice(owner, 'the direction to sort in', sort.direction, ['ascending', 'descending']);
}
