/** The server's only view of time. */
export interface Clock {
  /** In milliseconds, from any origin. */
  now(): number;
  /** Returns the function that cancels the call. */
  after(ms: number, call: () => void): () => void;
}

/** The longest delay that `setTimeout` takes; past it, the call would come at once. */
const MAX_DELAY = 2 ** 31 - 1;

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, call) {
    const timeout = setTimeout(call, Math.min(ms, MAX_DELAY));
    return () => clearTimeout(timeout);
  },
};

/** Time stands still, so no timer can make one run of a game differ from another. */
export const stoppedClock: Clock = { now: () => 0, after: () => () => {} };
