import { checkFunction } from '@banneret/dispatch/internal';

/** Refuses an option that is to be called later and cannot be, while the caller's line is still on the stack. */
export function checkFunctions<T>(
  owner: unknown,
  options: T,
  optional: readonly (keyof T & string)[],
  required: readonly (keyof T & string)[] = [],
): void {
  for (const name of [...required, ...optional]) {
    const value = options?.[name];
    if ((value ?? undefined) !== undefined || !optional.includes(name)) checkFunction(owner, name, value);
  }
}
