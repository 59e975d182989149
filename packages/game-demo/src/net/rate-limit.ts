export interface Rate {
  /** How many may come at once, after a rest. */
  burst: number;
  perSecond: number;
}

/** A token bucket. */
export class RateLimit {
  readonly #rate: Rate;
  #left: number;
  #since: number | undefined;

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  /** Counts one event at `now`, in milliseconds, unless it is one too many. */
  allows(now: number): boolean {
    const { burst, perSecond } = this.#rate;
    this.#left = Math.min(burst, this.#left + ((now - (this.#since ?? now)) * perSecond) / 1000);
    this.#since = now;
    if (this.#left < 1) return false;
    this.#left--;
    return true;
  }
}
