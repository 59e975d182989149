/** Where the exceptions of handlers go, so that one bad handler stops nothing else. */
export class Faults {
  /** Takes each exception as it happens. Without it, the first is kept for {@link Faults.rethrow}. */
  onError: ((error: unknown) => void) | undefined;
  #kept: [unknown] | null = null;
  #depth = 0;

  report(error: unknown): void {
    try {
      if (!this.onError) throw error;
      this.onError(error);
    } catch (unhandled) {
      this.#kept ??= [unhandled];
    }
  }

  /** Returns what a callback returned. If that is a promise that rejects, `onError` gets the reason. */
  watch<T>(result: T): T {
    if (result instanceof Promise && this.onError) result.catch(this.onError);
    return result;
  }

  /** Calls `action`, and reports what it throws or rejects with. */
  guard<T>(action: () => T): T | undefined {
    try {
      return this.watch(action());
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** Starts a piece of work that must complete before anything is thrown. These nest. */
  enter(): void {
    this.#depth++;
  }

  /** Ends that work. The outermost throws what was kept. */
  rethrow(): void {
    const kept = this.#kept;
    if (--this.#depth > 0 || !kept) return;
    this.#kept = null;
    throw kept[0];
  }
}
