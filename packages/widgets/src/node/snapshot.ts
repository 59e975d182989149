/**
 * Stands for a frozen array that `list` makes only when more is asked of it than its length or one item. A loop that changes
 * a long list and reads it again each time would otherwise copy it each time.
 *
 * `peek` answers for an index while it can, and `list` must give the items as they were when this was called.
 */
export function lazySnapshot<T>(
  length: number,
  peek: (index: number) => T | undefined,
  list: (into: T[]) => void,
): readonly T[] {
  const items: T[] = [];
  // One handler serves every trap, so that nothing can see the array before it is filled.
  const trap =
    (_: object, name: 'get') =>
    (_items: T[], key: string | symbol, ...rest: [unknown]): unknown => {
      if (items.length === 0) {
        const quick =
          name === 'get' &&
          // `at` asks only for the length and one item.
          (key === 'length' ? length : key === 'at' ? items.at : typeof key === 'string' && peek(Number(key)));
        if (quick) return quick;
        list(items);
        Object.freeze(items);
      }
      return Reflect[name](items, key, ...rest);
    };
  return new Proxy(items, new Proxy({}, { get: trap }));
}
