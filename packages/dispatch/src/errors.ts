/** What went wrong, as a value that programs may rely on. The manual explains each one. */
export type ErrorCode =
  | 'INVALID_NUMBER'
  | 'INVALID_OPTION'
  | 'INVALID_INPUT'
  | 'LIMIT_EXCEEDED'
  | 'CYCLE'
  | 'DISPOSED'
  | 'NOT_A_CHILD'
  | 'WRONG_ENGINE'
  | 'ASYNC_SCOPE'
  | 'SCOPE_LEFT_OPEN'
  | 'NOT_TOP_WINDOW'
  | 'WINDOW_REUSED'
  | 'WINDOW_AS_CHILD'
  | 'TOO_FEW_WINDOWS'
  | 'FRAME_REENTERED'
  | 'NEVER_SETTLES'
  | 'UNKNOWN_TOKEN'
  | 'BAD_MARKUP'
  | 'BAD_KEY_BINDING'
  | 'BAD_RECORDING'
  | 'MISSING_CANVAS'
  | 'NOT_FOUND'
  | 'AMBIGUOUS'
  | 'NOT_REACHABLE'
  | 'PICTURE_MISMATCH';

/** Thrown on misuse. The message names the culprit, says what to do, and ends with the code. */
export class BanneretError extends Error {
  /** The stable name of the mistake. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(`${message} [${code}]`);
    this.name = 'BanneretError';
    this.code = code;
  }
}

/** A short form of any value, safe to put in a message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

/** Returns `value` if it is a finite number of at least `min`, and refuses it in the name of `owner` if not. */
export function checkNumber(owner: unknown, what: string, value: unknown, min = -Infinity): number {
  if (Number.isFinite(value) && (value as number) >= min) return value as number;
  const range = min === -Infinity ? '' : ` of at least ${min}`;
  throw new BanneretError('INVALID_NUMBER', `${owner} got ${quote(value)} for ${what}; give a finite number${range}.`);
}

/** Returns `value` if it is one of `choices`, and refuses it in the name of `owner` if not. */
export function checkChoice<T>(owner: unknown, what: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw new BanneretError('INVALID_OPTION', `${owner} got ${quote(value)} for ${what}; use ${choices.join(', ')}.`);
}

/** Returns `value` if it is made only of the low bits in `all`, and refuses it in the name of `owner` if not. */
export function checkMask(owner: unknown, what: string, value: number, all: number): number {
  if ((value & all) === value) return value;
  throw new BanneretError('INVALID_OPTION', `${owner} got ${quote(value)} for ${what}; join its constants with |.`);
}

/** Refuses, in the name of `owner`, a `value` that cannot be called. */
export function checkFunction(owner: unknown, what: string, value: unknown): void {
  if (typeof value === 'function') return;
  throw new BanneretError('INVALID_OPTION', `${owner} got ${quote(value)} for ${what}; give a function.`);
}
