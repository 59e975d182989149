import type { Listener } from './listener';
import type { Lists } from './lists';
import { beginChange, endChange } from './owed-calls';

/** The one listener that is asked first about keys, and alone about text. */
export class Focus {
  current: Listener | null = null;
  /** Told about each change at once, before the receivers are. */
  onChange: ((lost: Listener | null, gained: Listener | null) => void) | undefined;
  readonly #lists: Lists;

  constructor(lists: Lists) {
    this.#lists = lists;
  }

  set(listener: Listener | null): void {
    const lost = this.current;
    if (lost === listener) return;
    this.current = listener;
    beginChange();
    this.onChange?.(lost, listener);
    if (lost) this.#lists.owe(lost, 'focusChanged', false);
    if (listener) this.#lists.owe(listener, 'focusChanged', true);
    endChange();
  }

  /** Takes the focus from `listener`, if it has it. */
  takeFrom(listener: Listener): void {
    if (this.current === listener) this.set(null);
  }
}
