/*
 * A receiver that stops listening is owed calls such as `clickCancel`, and those may do anything. They wait until the
 * change that caused them is complete, so no handler ever meets a half-changed tree, and run before that change returns.
 */
const owed: (() => void)[] = [];
let depth = 0;

/** Starts a change. These nest, and each needs its {@link endChange}. */
export function beginChange(): void {
  depth++;
}

/** Ends a change. The outermost makes the calls that are owed. */
export function endChange(): void {
  if (--depth > 0) return;
  while (owed.length > 0) owed.shift()?.();
}

/** Runs `action` as one change. */
export function asOneChange(action: () => void): void {
  depth++;
  try {
    action();
  } finally {
    endChange();
  }
}

/** Whether a call that is owed now would be made at once. */
export function nothingWaits(): boolean {
  return depth === 0 && owed.length === 0;
}

/** Makes a call, which must not throw, as soon as no change is under way. */
export function owe(call: () => void): void {
  depth++;
  owed.push(call);
  endChange();
}
