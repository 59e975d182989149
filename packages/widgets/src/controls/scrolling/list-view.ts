import { BanneretError } from '@banneret/dispatch';
import { checkFunctions, checkNumber, quote } from '@banneret/dispatch/internal';
import type { Description } from '../../widget/description';
import { Widget } from '../../widget/widget';
import { VirtualList, type VirtualListOptions } from './virtual-list';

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
  readonly #createRow: () => R;
  readonly #bindRow: (row: R, index: number) => void;
  readonly #rowPadding: number | undefined;
  #count: number;

  constructor(options: ListViewOptions<R>) {
    checkFunctions(new.target.name, options, [], ['createRow', 'bindRow']);
    const owner = new.target.name;
    const count = checkCount(owner, options?.count);
    checkNumber(owner, 'rowPadding', options.rowPadding ?? 0, 0);
    super(options);
    this.#count = count;
    this.#createRow = options.createRow;
    this.#bindRow = options.bindRow;
    this.#rowPadding = options.rowPadding;
    this.$startWith(options.value);
  }

  /** How many rows there are. Setting it binds the rows in view again, and drops those past the end from the selection. */
  get count(): number {
    return this.#count;
  }

  set count(count: number) {
    this.#count = checkCount(this, count);
    this.refresh();
  }

  override describe(): Description {
    const { selectionMode } = this;
    if (selectionMode === 'none') return this.describeAs({ role: 'list', name: '' });
    return this.describeAs({ role: 'listbox', name: '', multiselectable: selectionMode === 'multiple' });
  }

  /** @internal */
  protected override get $rowCount(): number {
    return this.#count;
  }

  /** @internal */
  protected override get $rowPadding(): number {
    return this.#rowPadding ?? Math.round(this.theme.spacing * 1.25);
  }

  /** @internal */
  protected override $valueAt(position: number): number {
    return position;
  }

  /** @internal */
  protected override $positionOf(index: number): number {
    return Number.isInteger(index) && index >= 0 && index < this.#count ? index : -1;
  }

  /** @internal */
  protected override $createContent(): Widget {
    const row: unknown = this.#createRow();
    if (row instanceof Widget) return row;
    throw new BanneretError('INVALID_OPTION', `The createRow of ${this} returned ${quote(row)}; return a widget.`);
  }

  /** @internal */
  protected override $bindContent(content: Widget, position: number): void {
    if (position < this.#count) this.#bindRow(content as R, position);
  }

  /** @internal */
  protected override $describeRow(content: Widget): Description {
    return { role: this.selectionMode === 'none' ? 'listitem' : 'option', name: wordsIn(content).join(' ') };
  }
}

function checkCount(owner: unknown, count: number): number {
  if (Number.isSafeInteger(count) && count >= 0) return count;
  throw new BanneretError(
    'INVALID_NUMBER',
    `${owner} got ${quote(count)} for count; give a whole number of at least 0.`,
  );
}

/** The names of what is drawn in a row, which together are the row's name. */
function wordsIn(widget: Widget): string[] {
  if (widget.recActions === 0) return [];
  const name = widget.describe()?.name;
  return name ? [name] : widget.children.flatMap(wordsIn);
}
