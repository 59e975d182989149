/** A colour that a game animates is a new key on every frame. */
const MOST_KEYS = 512;

/** Keeps the JSON of an object apart from a string that reads the same. */
const AS_JSON: unique symbol = Symbol('JSON');

/** One step of a cache that is keyed by a row of values, and keeps no object alive. */
export class Memo<T> {
  value: T | undefined;
  #objects: WeakMap<object, Memo<T>> | undefined;
  #others: Map<unknown, Memo<T>> | undefined;

  at(key: unknown): Memo<T> {
    const isObject = typeof key === 'object' && key !== null;
    if (isObject) this.#objects ??= new WeakMap();
    else if (!this.#others || this.#others.size > MOST_KEYS) this.#others = new Map();
    const steps = (isObject ? this.#objects : this.#others) as Map<unknown, Memo<T>>;
    const known = steps.get(key);
    if (known) return known;
    const step = new Memo<T>();
    steps.set(key, step);
    return step;
  }

  /** What `make` gave for a row of data that equals `row`. Anything with a function or an instance in it is made anew. */
  forData(row: readonly unknown[], make: () => T): T {
    let step: Memo<T> = this;
    for (const data of row) {
      const next = step.#atData(data);
      if (!next) return make();
      step = next;
    }
    step.value ??= make();
    return step.value;
  }

  #atData(data: unknown): Memo<T> | undefined {
    if (typeof data !== 'object' && typeof data !== 'function') return this.at(data);
    let isPlain = true;
    const key = JSON.stringify(data, (_, value: unknown) => {
      const kind = typeof value === 'object' && value ? Object.getPrototypeOf(value) : undefined;
      isPlain &&= kind ? kind === Object.prototype || kind === Array.prototype : typeof value !== 'function';
      return isPlain ? (value ?? null) : undefined;
    });
    return isPlain ? this.at(AS_JSON).at(key) : undefined;
  }
}
