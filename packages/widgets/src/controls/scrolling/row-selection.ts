import { isEnabled, type RowSource } from './row-source';

/** How a row is picked: pointed at only, selected alone, added or removed, or as the end of a range. */
export type PickKind = 'point' | 'only' | 'toggle' | 'range';

/** Which rows of a list are selected. It keeps their values, so it holds while rows are sorted, opened and closed. */
export class RowSelection<K> {
  /** The row that the keys move from. */
  cursor: K | undefined;
  /** The row that a range is selected from. */
  anchor: K | undefined;
  /** The row that was selected last. */
  latest: K | undefined;
  readonly #source: RowSource<K>;
  #selected = new Set<K>();

  constructor(source: RowSource<K>) {
    this.#source = source;
  }

  /** The position of the row that the keys move from, or -1. */
  get cursorPosition(): number {
    return this.cursor === undefined ? -1 : this.#source.positionOf(this.cursor);
  }

  /** In the order in which they were selected. */
  get values(): K[] {
    return [...this.#selected];
  }

  has(value: K): boolean {
    return this.#selected.has(value);
  }

  /** Whether `value` stands for a row that may be selected. */
  exists(value: K): boolean {
    return this.#source.has?.(value) ?? this.#source.positionOf(value) >= 0;
  }

  replace(values: readonly K[]): void {
    this.#selected = new Set(values);
    this.cursor = this.anchor = this.latest = values.at(-1);
  }

  /** Drops the rows that no longer exist. */
  prune(): void {
    this.latest = undefined;
    for (const value of this.#selected) {
      if (this.exists(value)) this.latest = value;
      else this.#selected.delete(value);
    }
  }

  /** Says whether the selection changed. */
  pick(position: number, kind: PickKind): boolean {
    const source = this.#source;
    const value = source.valueAt(position);
    const from = kind === 'range' && this.anchor !== undefined ? source.positionOf(this.anchor) : -1;
    this.cursor = value;
    if (from < 0) this.anchor = value;
    if (kind === 'point') return false;
    const before = this.#selected;
    const next = new Set<K>(kind === 'toggle' ? before : []);
    for (let at = from; from >= 0 && at !== position; at += Math.sign(position - from)) {
      if (isEnabled(source, at)) next.add(source.valueAt(at));
    }
    if (!next.delete(value)) next.add(value);
    const values = [...next];
    if (next.size === before.size && values.every((one) => before.has(one))) return false;
    this.#selected = next;
    this.latest = values.at(-1);
    return true;
  }
}
