import {
  BanneretError,
  type HandlerResult,
  PASS_THROUGH,
  type PointerInput,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import { checkChoice, checkFunctions, quote } from '@banneret/dispatch/internal';
import type { Brush } from '../../drawing/brush';
import { type CaptionStyle, paintCaption } from '../../text/caption';
import { fontOf } from '../../text/font';
import type { Description } from '../../widget/description';
import { notify } from '../../widget/notify';
import { Widget } from '../../widget/widget';
import { paintChevron } from '../choosing/mark';
import { Control } from '../control';
import { positionOfIndex } from './row-source';
import { barSizeIn } from './scroller';
import { columnWidths, leastWidth, readColumns, sortedOrder, type TableColumn, type TableSort } from './table-columns';
import { selectInitial, VirtualList, type VirtualListOptions } from './virtual-list';

/** The room that a header keeps for its arrow. */
const ARROW_ROOM = 14;

/** What a {@link Table} takes. A row is known by its index in `rows`, however the table is sorted. */
export interface TableOptions<T> extends VirtualListOptions<number> {
  /** The columns, from left to right. */
  readonly columns: readonly TableColumn<T>[];
  /** The data. The table never changes or reorders this array. */
  readonly rows: readonly T[];
  /** How it starts sorted. Default: in the order of `rows`. */
  readonly sort?: TableSort;
  /** Called when the player sorts it. */
  readonly onSort?: (sort: TableSort) => void;
}

type Align = CaptionStyle['align'];

const sideOf = (align: TableColumn<unknown>['align']): Align =>
  align === 'end' ? 'right' : align === 'start' ? 'left' : align;

class Cell extends Widget {
  readonly #align: Align;
  #text = '';

  constructor(align: Align) {
    super({ width: 0, height: 0 });
    this.#align = align;
  }

  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    if (text !== this.#text) this.redraw();
    this.#text = text;
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height } = this;
    const edge = theme.spacing * 1.25;
    const style = {
      font: fontOf(theme),
      color: this.inputEnabled ? theme.text : theme.textDisabled,
      align: this.#align,
    };
    if (width > 2 * edge) paintCaption(brush, this.text, edge, 0, width - 2 * edge, height, style);
  }

  override describe(): Description {
    return { role: 'gridcell', name: this.text };
  }
}

/** One widget for each column, side by side: the cells of a row, or the headers. */
class Line extends Widget {
  readonly #widthsIn: (width: number) => number[];

  constructor(widthsIn: (width: number) => number[], parent?: Widget) {
    super({ parent });
    this.#widthsIn = widthsIn;
  }

  override arrangeChildren(): void {
    let x = 0;
    this.#widthsIn(this.width).forEach((width, at) => {
      this.children[at]?.setBounds(x, 0, width, this.height);
      x += width;
    });
  }
}

class HeaderRow extends Line {
  override describe(): Description {
    return { role: 'row', name: '' };
  }
}

class ColumnHeader extends Control {
  readonly #text: string;
  readonly #align: Align;
  readonly #sort: (() => void) | undefined;
  readonly #table: Widget;
  #direction: TableSort['direction'] | 'none' = 'none';

  constructor(table: Widget, text: string, align: Align, sort: (() => void) | undefined) {
    super({ focusable: sort !== undefined });
    this.#table = table;
    this.#text = text;
    this.#align = align;
    this.#sort = sort;
  }

  showSort(direction: TableSort['direction'] | 'none'): void {
    if (direction !== this.#direction) this.redraw();
    this.#direction = direction;
  }

  override get focusOnPress(): boolean {
    return false;
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.#sort?.();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut === 'down' && this.#table.focusable) return this.#table.focus();
    if (event.shortcut !== 'accept') return PASS_THROUGH;
    if (!event.repeat) this.#sort?.();
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height } = this;
    const direction = this.#direction;
    const state = this.#sort || !this.inputEnabled ? this.controlState : 'normal';
    if (!brush.skin(theme, 'columnHeader', state, 0, 0, width, height) && (state === 'hover' || state === 'pressed'))
      brush.box(
        2,
        2,
        width - 4,
        height - 5,
        theme.radius,
        state === 'hover' ? theme.controlHover : theme.controlPressed,
      );
    const sorted = direction !== 'none';
    const color =
      state === 'disabled' ? theme.textDisabled : sorted || state !== 'normal' ? theme.text : theme.textMuted;
    const edge = theme.spacing * 1.25;
    const arrow = sorted ? ARROW_ROOM : 0;
    const room = width - 2 * edge - arrow;
    if (room <= 0) return;
    const right = this.#align === 'right';
    const style = { font: fontOf(theme, { bold: true }), color, align: this.#align };
    paintCaption(brush, this.#text, edge + (right ? arrow : 0), 0, room, height, style);
    if (!sorted || height < 10) return;
    const way = direction === 'ascending' ? 'up' : 'down';
    const spare = Math.max(0, room - brush.measurer.measure(this.#text, style.font).width);
    const x = right ? edge + spare + 5 : width - edge - 5 - (this.#align === 'center' ? spare / 2 : spare);
    paintChevron(brush, Math.round(x), height / 2, way, this.inputEnabled ? theme.accent : color);
  }

  override paintFocus(brush: Brush): void {
    const { theme, width, height } = this;
    brush.box(2, 2, width - 4, height - 5, theme.radius, undefined, theme.focusRing, 2);
  }

  override describe(): Description {
    return this.describeAs({ role: 'columnheader', name: this.#text, ...(this.#sort && { sort: this.#direction }) });
  }
}

/**
 * Rows of data under headers that sort them. Like a {@link ListView}, it makes only the rows in view. Its own skins are
 * `'tableHeader'` and `'columnHeader'`.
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
export class Table<T> extends VirtualList<number> {
  /** Called when the player sorts it. */
  onSort: ((sort: TableSort) => void) | undefined;
  readonly #columns: readonly TableColumn<T>[];
  readonly #hasBars: boolean;
  readonly #headerView: Widget;
  readonly #headerRow: Widget;
  #rows: readonly T[];
  #count = 0;
  #sort: TableSort | undefined;
  /** While it is sorted: the index at each position, and the position of each index. */
  #order: Uint32Array | undefined;
  #positions: Uint32Array | undefined;

  constructor(options: TableOptions<T>) {
    checkFunctions(new.target.name, options, ['onSort']);
    const columns = readColumns(new.target.name, options?.columns);
    checkRows(new.target.name, options.rows);
    checkSort(new.target.name, options.sort, columns.length);
    super(
      { ...options, value: undefined },
      {
        count: () => this.#count,
        valueAt: (position) => this.#indexAt(position),
        positionOf: (index) => this.#positionOf(index),
        createRow: () => this.#createRow(),
        bindRow: (line, position) => this.#bindRow(line, position),
        describeRow: (line) => ({
          role: 'row',
          name: cellsOf(line)
            .map((cell) => cell.text)
            .join(' '),
        }),
        headerHeight: () => this.theme.controlHeight,
        minRowWidth: () => leastWidth(columns),
      },
    );
    this.#hasBars = options.scrollBars !== false;
    this.onSort = options.onSort;
    this.#columns = columns;
    this.#rows = options.rows;
    this.#sort = options.sort;
    this.#headerView = new Widget({ parent: this, clip: true, width: 0, height: 0 });
    this.#headerRow = new HeaderRow(this.#widthsIn, this.#headerView).build(() => {
      for (const [at, { text, align, sortable }] of columns.entries())
        new ColumnHeader(this, text, sideOf(align), sortable === false ? undefined : () => this.#sortBy(at));
    });
    // The headers are read first, and the border is drawn last.
    for (const child of this.children) if (child !== this.#headerView) this.raiseChild(child);
    this.refresh();
    selectInitial(this, options.value);
  }

  /** The data. Setting it sorts again. The selection keeps its indices, apart from those past the end. */
  get rows(): readonly T[] {
    return this.#rows;
  }

  set rows(rows: readonly T[]) {
    this.#rows = checkRows(this, rows);
    this.refresh();
  }

  /** How it is sorted, if it is. */
  get sort(): TableSort | undefined {
    return this.#sort;
  }

  set sort(sort: TableSort | undefined) {
    checkSort(this, sort, this.#columns.length);
    this.#sort = sort;
    this.refresh();
  }

  /** Sorts and shows the rows afresh, after the array or what is in it has changed. */
  override refresh(): void {
    const sort = this.#sort || undefined;
    const column = sort && this.#columns[sort.column];
    const order = sort && column && sortedOrder(this.#rows, column, sort.direction);
    const positions = order && new Uint32Array(order.length);
    order?.forEach((index, position) => {
      if (positions) positions[index] = position;
    });
    this.#count = this.#rows.length;
    this.#order = order;
    this.#positions = positions;
    for (const [at, header] of this.#headers.entries()) header.showSort(at === sort?.column ? sort.direction : 'none');
    super.refresh();
  }

  /** Scrolls the row with this index in `rows` into view, wherever the sort has put it. */
  override scrollToIndex(index: number, align?: 'nearest' | 'start' | 'center' | 'end'): void {
    super.scrollToIndex(this.#positions?.[index] ?? index, align);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const result = super.keyPressed(event);
    if (result !== PASS_THROUGH || !this.focused || event.shortcut !== 'up') return result;
    const header = this.#headers.find((one) => one.focusable);
    return header ? header.focus() : PASS_THROUGH;
  }

  override measureContent(maxWidth: number): Size {
    const wanted = leastWidth(this.#columns, this.theme.spacing * 15) + (this.#hasBars ? barSizeIn(this.theme) : 0);
    return { width: Math.min(maxWidth, wanted), height: super.measureContent(maxWidth).height };
  }

  override arrangeChildren(): void {
    super.arrangeChildren();
    const { y: height, width } = this.viewport;
    this.#headerView.setBounds(0, 0, width, height);
    this.#headerRow.setBounds(-Math.round(this.scrollX), 0, Math.max(width, leastWidth(this.#columns)), height);
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const { theme, width } = this;
    const height = Math.min(theme.controlHeight, this.height);
    if (height < 1 || brush.skin(theme, 'tableHeader', this.inputEnabled ? 'normal' : 'disabled', 0, 0, width, height))
      return;
    brush.withClip(0, 0, width, height, () => brush.box(0, 0, width, this.height, theme.radius, theme.surfaceRaised));
    brush.box(0, height - 1, width, 1, 0, theme.border);
  }

  override describe(): Description {
    return this.describeAs({ role: 'grid', name: '', multiselectable: this.selectionMode === 'multiple' });
  }

  #indexAt(position: number): number {
    return this.#order?.[position] ?? position;
  }

  #positionOf(index: number): number {
    return positionOfIndex(index, this.#count) < 0 ? -1 : (this.#positions?.[index] ?? index);
  }

  #createRow(): Widget {
    return new Line(this.#widthsIn).build(() => {
      for (const { align } of this.#columns) new Cell(sideOf(align));
    });
  }

  #bindRow(line: Widget, position: number): void {
    const index = this.#indexAt(position);
    const row = this.#rows[index] as T;
    for (const [at, cell] of cellsOf(line).entries()) {
      // The array may have shrunk without a `refresh`.
      cell.text = index < this.#rows.length ? String(this.#columns[at]?.cell(row) ?? '') : '';
    }
  }

  get #headers(): readonly ColumnHeader[] {
    return this.#headerRow.children as readonly ColumnHeader[];
  }

  readonly #widthsIn = (width: number): number[] => columnWidths(this.#columns, width);

  #sortBy(column: number): void {
    const again = this.#sort?.column === column && this.#sort.direction === 'ascending';
    const sort: TableSort = { column, direction: again ? 'descending' : 'ascending' };
    this.sort = sort;
    notify(this, () => this.onSort?.(sort));
  }
}

function cellsOf(line: Widget): readonly Cell[] {
  return line.children as readonly Cell[];
}

function checkRows<T>(owner: unknown, rows: readonly T[]): readonly T[] {
  if (Array.isArray(rows)) return rows;
  throw new BanneretError('INVALID_OPTION', `${owner} got ${quote(rows)} for rows; give an array.`);
}

function checkSort(owner: unknown, sort: TableSort | undefined, columns: number): void {
  if (!sort) return;
  checkChoice(owner, 'the column to sort by', sort.column, [...Array(columns).keys()]);
  checkChoice(owner, 'the direction to sort in', sort.direction, ['ascending', 'descending']);
}
