import { BanneretError } from '@banneret/dispatch';
import { checkFunctions, checkNumber, quote } from '@banneret/dispatch/internal';
import type { Widget } from '../../widget/widget';
import { positionOfIndex } from './row-source';
import { selectInitial, VirtualList, type VirtualListOptions } from './virtual-list';

/** What a {@link ListView} takes. A row is known by its index. */
export interface ListViewOptions<R extends Widget = Widget> extends VirtualListOptions<number> {
  /** How many rows there are. */
  readonly count: number;
  /** Makes a widget that can show any row. It is called about as often as there are rows in view. */
  readonly createRow: () => R;
  /** Makes `row` show the row at `index`. It must set everything that differs between rows. */
  readonly bindRow: (row: R, index: number) => void;
  /** The room at each side of a row that has no width of its own. Default: a little over the theme's `spacing`. */
  readonly rowPadding?: number;
}

/**
 * A list of any length. It makes only the rows in view, and uses them again as it scrolls.
 *
 * @example
 * ```ts
 * import { Label, ListView } from 'banneret';
 *
 * new ListView({
 *   width: 240,
 *   height: 320,
 *   count: 1_000_000,
 *   createRow: () => new Label(),
 *   bindRow: (row, index) => {
 *     row.text = `Recruit ${index + 1}`;
 *   },
 * });
 * ```
 */
export class ListView<R extends Widget = Widget> extends VirtualList<number> {
  #count: number;

  constructor(options: ListViewOptions<R>) {
    checkFunctions(new.target.name, options, [], ['createRow', 'bindRow']);
    const owner = new.target.name;
    const count = checkCount(owner, options?.count);
    checkNumber(owner, 'rowPadding', options.rowPadding ?? 0, 0);
    const { createRow, bindRow, rowPadding } = options;
    super(
      { ...options, value: undefined },
      {
        count: () => this.#count,
        valueAt: (position) => position,
        positionOf: (index) => positionOfIndex(index, this.#count),
        createRow: () => createRow.call(this),
        bindRow: (row: R, position) => bindRow.call(this, row, position),
        rowPadding: () => rowPadding ?? Math.round(this.theme.spacing * 1.25),
      },
    );
    this.#count = count;
    selectInitial(this, options.value);
  }

  /** How many rows there are. Setting it binds the rows in view again, and drops those past the end from the selection. */
  get count(): number {
    return this.#count;
  }

  set count(count: number) {
    this.#count = checkCount(this, count);
    this.refresh();
  }
}

function checkCount(owner: unknown, count: number): number {
  if (Number.isSafeInteger(count) && count >= 0) return count;
  throw new BanneretError(
    'INVALID_NUMBER',
    `${owner} got ${quote(count)} for count; give a whole number of at least 0.`,
  );
}
