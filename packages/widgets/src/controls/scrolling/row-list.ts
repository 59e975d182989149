import type { Scroller } from './scroller';

/** What the input and the focus of a list's rows need of that list. */
export interface RowList<K> extends Scroller {
  readonly rowHeight: number;
  readonly selectionMode: 'none' | 'single' | 'multiple';
  readonly onChange: ((value: K | undefined, selection: readonly K[]) => void) | undefined;
  readonly onActivate: ((value: K) => void) | undefined;
  scrollToIndex(position: number): void;
}
