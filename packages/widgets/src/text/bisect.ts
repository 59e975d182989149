/** The last whole number between `low` and `high` that passes `test`, or `low`. Neither end is tested. */
export function lastWhere(low: number, high: number, test: (at: number) => boolean): number {
  let passes = low;
  for (let fails = high; fails - passes > 1; ) {
    const middle = (passes + fails) >> 1;
    if (test(middle)) passes = middle;
    else fails = middle;
  }
  return passes;
}
