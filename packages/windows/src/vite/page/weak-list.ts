/** A list that keeps none of its items alive. */
export class WeakList<T extends object> {
  #refs: WeakRef<T>[] = [];
  #pruneAt = 1024;

  add(item: T): void {
    if (this.#refs.push(new WeakRef(item)) < this.#pruneAt) return;
    this.#refs = this.#refs.filter((ref) => ref.deref());
    this.#pruneAt = 2 * this.#refs.length + 1024;
  }

  items(): T[] {
    return this.#refs.flatMap((ref) => ref.deref() ?? []);
  }
}
