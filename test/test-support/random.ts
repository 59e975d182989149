/** A small seeded generator, for tests that must be the same on every run. */
export function seeded(seed: number) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x7f4a7c15) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const again = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((again ^ (again >>> 16)) >>> 0) / 2 ** 32;
  };
  const int = (min: number, max: number) => min + Math.floor(next() * (max - min + 1));
  return {
    next,
    int,
    chance: (share: number) => next() < share,
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)]!,
  };
}

export type Random = ReturnType<typeof seeded>;
