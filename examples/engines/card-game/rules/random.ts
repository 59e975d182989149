/** Numbers from 0 up to 1, the same for the same seed, so that a deal can be played again. */
export function seededRandom(seed: number): () => number {
  const PRIME = 2 ** 31 - 1;
  let state = (Math.abs(Math.trunc(seed)) % (PRIME - 1)) + 1;
  const next = (): number => {
    state = (state * 48271) % PRIME;
    return state / PRIME;
  };
  // The first number of a small seed is always small.
  next();
  return next;
}
