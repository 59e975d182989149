/** The value below which `share` of the samples lie. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = [...samples].sort((a: number, b: number): number => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (samples: readonly number[]): number => percentile(samples, 0.5);

/** The milliseconds that `action` takes. */
export function timed(action: () => void): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/** The mean milliseconds of `step`, over `count` calls or as many as fit in `budget`. The clock is read once a `batch`. */
export function timedEach(
  count: number,
  batch: number,
  budget: number,
  step: (at: number) => void,
): { ms: number; done: number } {
  const start = performance.now();
  let done = 0;
  while (done < count && performance.now() - start < budget)
    for (const end = Math.min(count, done + batch); done < end; ) step(done++);
  return { ms: (performance.now() - start) / done, done };
}

/** The median of five runs of {@link timedEach}, which share the budget and go on counting where the last one stopped. */
export function timedInSlices(count: number, batch: number, budget: number, step: (at: number) => void): number {
  let at = 0;
  const next = (): void => step(at++);
  return median(Array.from({ length: 5 }, (): number => timedEach(count, batch, budget / 5, next).ms));
}

/** A run that did not do the work has no figure. */
export function check(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The benchmark's own check failed: ${what}.`);
}
