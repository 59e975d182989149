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
  readonly #valueAt: (position: number) => K;
  readonly #positionOf: (value: K) => number;
  #selected = new Set<K>();

  constructor(valueAt: (position: number) => K, positionOf: (value: K) => number) {
    this.#valueAt = valueAt;
    this.#positionOf = positionOf;
  }

  /** In the order in which they were selected. */
  get values(): K[] {
    return [...this.#selected];
  }

  has(value: K): boolean {
    return this.#selected.has(value);
  }

  replace(values: readonly K[]): void {
    this.#selected = new Set(values);
    this.cursor = this.anchor = this.latest = values.at(-1);
  }

  /** Drops the rows that no longer exist. */
  keep(exists: (value: K) => boolean): void {
    this.latest = undefined;
    for (const value of this.#selected) {
      if (exists(value)) this.latest = value;
      else this.#selected.delete(value);
    }
  }

  /** Says whether the selection changed. */
  pick(position: number, kind: PickKind): boolean {
    const value = this.#valueAt(position);
    const from = kind === 'range' && this.anchor !== undefined ? this.#positionOf(this.anchor) : -1;
    this.cursor = value;
    if (from < 0) this.anchor = value;
    if (kind === 'point') return false;
    const before = this.#selected;
    const next = new Set<K>(kind === 'toggle' ? before : []);
    if (from >= 0) for (let at = from; at !== position; at += Math.sign(position - from)) next.add(this.#valueAt(at));
    if (!next.delete(value)) next.add(value);
    const values = [...next];
    if (next.size === before.size && values.every((one: K): boolean => before.has(one))) return false;
    this.#selected = next;
    this.latest = values.at(-1);
    return true;
  }
}
