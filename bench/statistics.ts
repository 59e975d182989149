export function median(samples: readonly number[]): number {
  const sorted = [...samples].sort((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** The milliseconds that `action` takes. */
export function timed(action: () => void): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** A run that did not do the work has no figure. */
export function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The benchmark's own check failed: ${what}.`);
}
