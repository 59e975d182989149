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

  /** Calls `action`, and reports what it throws. */
  guard<T>(action: () => T): T | undefined {
    try {
      return action();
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
