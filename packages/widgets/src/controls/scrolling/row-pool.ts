import { Events } from '@banneret/dispatch';
import type { Brush } from '../../drawing/brush';
import type { Description } from '../../widget/description';
import { Widget } from '../../widget/widget';

/** What a pool asks of its list. */
export interface RowSource {
  create(): Widget;
  bind(content: Widget, position: number): void;
  describe(content: Widget, position: number): Description;
  paint(brush: Brush, row: Widget, position: number): void;
}

/** The place of one row. It hears nothing: the list takes the pointer, so recycling never changes who is in front. */
class ListRow extends Widget {
  readonly #source: RowSource;
  content: Widget | undefined;
  /** The row that it shows, or -1. */
  position = -1;

  constructor(source: RowSource) {
    super({ width: 0, height: 0 });
    this.#source = source;
  }

  override paintWith(brush: Brush): void {
    if (this.position >= 0) this.#source.paint(brush, this, this.position);
  }

  override describe(): Description | undefined {
    return this.content && this.position >= 0 ? this.#source.describe(this.content, this.position) : undefined;
  }
}

/** Which rows a pool shows, and where. */
export interface RowWindow {
  readonly count: number;
  readonly rowHeight: number;
  readonly rowWidth: number;
  /** The room at each side of a row's content. */
  readonly padding: number;
  readonly scrollX: number;
  readonly scrollY: number;
}

/** Keeps just enough rows to cover its own height, and hands those that scroll out to the ones that scroll in. */
export class RowPool extends Widget {
  readonly #source: RowSource;
  /** From top to bottom. */
  #rows: ListRow[] = [];
  #stale = false;

  constructor(parent: Widget, source: RowSource) {
    super({ parent, clip: true, width: 0, height: 0 });
    this.#source = source;
  }

  /** Has every row bound again by the next `update`. */
  outdate(): void {
    this.#stale = true;
  }

  /** The place of a row, if it has one now. */
  rowAt(position: number): Widget | undefined {
    return this.#rows.find((row: ListRow): boolean => row.position === position);
  }

  update({ count, rowHeight, rowWidth, padding, scrollX, scrollY }: RowWindow): void {
    const size = this.height > 0 ? Math.min(count, Math.ceil(this.height / rowHeight) + 1) : 0;
    const first = Math.min(Math.floor(scrollY / rowHeight), count - size);
    this.#deal(first, size);
    const stale = this.#stale;
    this.#stale = false;
    const unbound: ListRow[] = [];
    this.#rows.forEach((row: ListRow, at: number): void => {
      const position = first + at;
      if (stale || row.position !== position) unbound.push(row);
      if (row.position !== position && row.position >= 0) {
        // A press, a hover or the focus belongs to the row that has gone, and must not pass to the one that comes.
        row.setInputEnabled(false);
        row.setInputEnabled(true);
      }
      row.position = position;
      row.setBounds(-scrollX, position * rowHeight - scrollY, rowWidth, rowHeight);
      if (row.content) fit(row.content, rowWidth, rowHeight, padding);
    });
    this.#bind(unbound);
  }

  /** Binds them all even if one throws, so that no row goes on showing another's data. */
  #bind(rows: readonly ListRow[]): void {
    const errors: unknown[] = [];
    for (const row of rows) {
      row.redraw();
      try {
        if (row.content && !row.disposed) this.#source.bind(row.content, row.position);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors[0];
  }

  /** Lines up `size` rows, keeping those that already show the right position. */
  #deal(first: number, size: number): void {
    const kept = new Map<number, ListRow>();
    const spare: ListRow[] = [];
    for (const row of this.children as readonly ListRow[]) {
      if (row.position >= first && row.position < first + size) kept.set(row.position, row);
      else spare.push(row);
    }
    const rows = Array.from(
      { length: size },
      (_: unknown, at: number): ListRow => kept.get(first + at) ?? spare.shift() ?? this.#make(),
    );
    for (const row of spare) row.dispose();
    this.#rows = rows;
    // Tab, a screen reader and the driver all read the rows in the order of the tree.
    const { children } = this;
    if (rows.some((row: ListRow, at: number): boolean => row !== children[at]))
      for (const row of rows) this.raiseChild(row);
  }

  #make(): ListRow {
    const scope = this.construction();
    const row = new ListRow(this.#source);
    try {
      row.build((): void => {
        row.content = this.#source.create();
      });
      if (row.content && row.content.parent !== row) row.addChild(row.content);
      letPointerThrough(row);
      return row;
    } catch (error) {
      row.dispose();
      throw error;
    } finally {
      scope[Symbol.dispose]();
    }
  }
}

/** A panel or a bar in a row must not keep clicks from the list, which blocks the pointer for them all. */
function letPointerThrough(widget: Widget): void {
  if (!(widget.used & Events.LCLICK)) widget.blocksPointer = false;
  widget.children.forEach(letPointerThrough);
}

/** Content fills its row, within the padding. With a width of its own it keeps its place, and with a height it is centred. */
function fit(content: Widget, rowWidth: number, rowHeight: number, padding: number): void {
  const { width, height = rowHeight, anchor } = content.layoutHints;
  if (anchor) return;
  const x = width === undefined ? padding : content.x;
  content.setBounds(x, Math.floor((rowHeight - height) / 2), width ?? Math.max(0, rowWidth - 2 * padding), height);
}
