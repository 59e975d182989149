import type { SelectionMode } from './list-selection';
import type { ScrollerOptions } from './scroller';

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
  /** Called when the player changes the selection, with the row that was selected last and all that are. */
  readonly onChange?: (value: K | undefined, selection: readonly K[]) => void;
  /** Called when the player double-clicks a row, or presses `accept` on it. */
  readonly onActivate?: (value: K) => void;
}
