/** Looks up an id that came from outside, so that "constructor" and its like find nothing. */
export function lookUp<T>(table: Readonly<Record<string, T>>, id: string): T | undefined {
  return Object.hasOwn(table, id) ? table[id] : undefined;
}

/** Looks up an id that is known to be there, and throws if it is not. */
export function entry<T>(table: Readonly<Partial<Record<string, T>>>, id: string): T {
  const value = table[id];
  if (value === undefined) throw new Error(`The game has nothing with the id "${id}".`);
  return value;
}
