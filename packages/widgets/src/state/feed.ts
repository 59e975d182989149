import { refuse } from '@banneret/dispatch/internal';
import { isPlain } from '../options/kinds';
import { type Probe, UNKNOWN } from './polls';

/** A signal, a store or an observable. */
export interface Subscribable<T> {
  /** Calls `listener` with each new value. It returns a function that stops that, or something with `unsubscribe`. */
  subscribe(listener: (value: T) => void): unknown;
  /** The value, for a store that does not give it to a new listener at once. */
  getState?(): T;
}

/** Where a value comes from: a function, which is read once a frame, or anything with `subscribe`. */
export type Source<T> = (() => T) | Subscribable<T>;

/** A source, as something that can be asked for news. */
export abstract class Feed implements Probe {
  /** The latest value. */
  value: unknown = UNKNOWN;
  protected news = false;
  abstract readonly read: () => unknown;

  abstract notice(value: unknown): unknown;

  /** Whether the value has changed since the last call. */
  hasNews(): boolean {
    const { news } = this;
    this.news = false;
    return news;
  }

  close(): void {}
}

type Report = (error: unknown) => void;

/** `report` gets what the source throws. With `byFields`, a new object with the same fields is the same value, as with a padding. */
export function openFeed(source: Source<unknown>, report: Report, byFields = false): Feed {
  // Some stores are functions too.
  return isSubscribable(source) ? new SubscribedFeed(source, report) : new PolledFeed(source, report, byFields);
}

export function checkSource(owner: unknown, what: string, source: unknown): void {
  if (typeof source === 'function' || isSubscribable(source)) return;
  refuse(owner, what, source, 'a function that returns it, or something with subscribe');
}

export function isSubscribable(source: unknown): source is Subscribable<unknown> {
  return typeof (source as Partial<Subscribable<unknown>> | undefined)?.subscribe === 'function';
}

class PolledFeed extends Feed {
  readonly read: () => unknown;
  readonly #report: Report;
  readonly #byFields: boolean;
  /** What the function last returned, and a shallow copy of that, by which a change in place is noticed. */
  #last: unknown = UNKNOWN;
  #copy: object | undefined;
  #failing = false;

  constructor(read: () => unknown, report: Report, byFields: boolean) {
    super();
    this.read = read;
    this.#report = report;
    this.#byFields = byFields;
    try {
      this.notice(read());
    } catch (error) {
      this.fail(error);
    }
  }

  notice(value: unknown): unknown {
    this.#failing = false;
    if (!(this.#copy ? this.#matchesCopy(value, this.#copy) : Object.is(value, this.#last))) {
      this.news = true;
      this.value = value === this.#last ? asNew(value) : value;
      this.#last = value;
      this.#copy = Array.isArray(value) ? [...value] : isPlain(value) ? { ...value } : undefined;
    }
    return this.#copy ? UNKNOWN : value;
  }

  fail(error: unknown): void {
    // Once, not sixty times a second.
    if (!this.#failing) this.#report(error);
    this.#failing = true;
  }

  #matchesCopy(value: unknown, copy: object): boolean {
    if (Array.isArray(copy)) return Array.isArray(value) && sameItems(value, copy);
    return isPlain(value) && (value === this.#last || this.#byFields) && sameFields(value, copy);
  }
}

class SubscribedFeed extends Feed {
  #subscription: unknown;
  readonly read = (): boolean => this.news;

  constructor(source: Subscribable<unknown>, report: Report) {
    super();
    const listener = (...values: unknown[]): void => {
      const value = values.length > 0 ? values[0] : source.getState?.();
      // A store that hands out the same object again has changed it in place.
      const same = Object.is(value, this.value);
      this.news ||= !same || (typeof value === 'object' && value !== null);
      this.value = same ? asNew(value) : value;
    };
    try {
      this.#subscription = source.subscribe(listener);
      if (!this.news && source.getState) listener();
    } catch (error) {
      report(error);
    }
  }

  notice(): false {
    return false;
  }

  override close(): void {
    const subscription = this.#subscription;
    this.#subscription = undefined;
    if (typeof subscription === 'function') subscription();
    else (subscription as { unsubscribe?(): void } | undefined)?.unsubscribe?.();
  }
}

/** A setter may take the array that it already has for no change. */
function asNew(value: unknown): unknown {
  return Array.isArray(value) ? [...value] : value;
}

function sameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (!Object.is(a[at], b[at])) return false;
  return true;
}

function sameFields(a: object, b: object): boolean {
  for (const key in a) if (!Object.is(Reflect.get(a, key), Reflect.get(b, key))) return false;
  for (const key in b) if (!(key in a)) return false;
  return true;
}
