import { clamp } from '@banneret/dispatch/internal';
import { isEnabled, type RowSource } from './row-source';

/** What the keys need to know of a list's view. */
export interface RowsInView {
  readonly count: number;
  /** The first row that is wholly in view. */
  readonly first: number;
  /** How many rows a page key moves by. */
  readonly page: number;
}

/** The row that a shortcut leads to from the row `from`, which is -1 for none. A shortcut that does not move has none. */
export function targetOf(shortcut: string, from: number, { count, first, page }: RowsInView): number | undefined {
  if (shortcut === 'home' || shortcut === 'end') return shortcut === 'home' ? 0 : count - 1;
  const step =
    shortcut === 'up' || shortcut === 'down' ? 1 : shortcut === 'pageUp' || shortcut === 'pageDown' ? page : 0;
  if (step === 0) return undefined;
  return from < 0 ? first : clamp(from + (shortcut === 'up' || shortcut === 'pageUp' ? -step : step), 0, count - 1);
}

/** Where a move from `from` to `target` ends if greyed rows are stepped over: further on, or else short of it, or -1. */
export function skipGreyed<K>(source: RowSource<K>, from: number, target: number): number {
  const count = source.count();
  const onward = target > from ? 1 : -1;
  for (const way of [onward, -onward]) {
    for (let at = target; at >= 0 && at < count; at += way) if (isEnabled(source, at)) return at;
  }
  return -1;
}
