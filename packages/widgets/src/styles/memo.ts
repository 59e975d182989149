/** A colour that a game animates is a new key on every frame. */
const MOST_KEYS = 512;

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

  /** What `make` gave for data that equals `data`. Anything with a function or an instance in it is made anew. */
  forData(data: unknown, make: () => T): T {
    let isPlain = true;
    const check = (_: string, value: unknown): unknown => {
      const kind = typeof value === 'object' && value ? Object.getPrototypeOf(value) : undefined;
      isPlain &&= kind ? kind === Object.prototype || kind === Array.prototype : typeof value !== 'function';
      return isPlain ? (value ?? null) : undefined;
    };
    // Most data is a row of texts and numbers, and checking those takes longer than all the rest.
    const key = JSON.stringify(data, Array.isArray(data) && data.every(isPrimitive) ? undefined : check);
    if (!isPlain) return make();
    const step = this.at(key);
    step.value ??= make();
    return step.value;
  }
}

function isPrimitive(value: unknown): boolean {
  return Object(value) !== value;
}
