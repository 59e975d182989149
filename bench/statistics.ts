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
