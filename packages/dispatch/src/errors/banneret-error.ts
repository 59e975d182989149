/** What went wrong, as a value that programs may rely on. The manual explains each one. */
export type ErrorCode =
  | 'INVALID_NUMBER'
  | 'INVALID_OPTION'
  | 'FIXED_OPTION'
  | 'DUPLICATE_KEY'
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
  | 'BAD_ATLAS'
  | 'BAD_FONT'
  | 'BAD_KEY_BINDING'
  | 'BAD_RECORDING'
  | 'MISSING_CANVAS'
  | 'MISSING_WEBGL'
  | 'FOREIGN_IMAGE'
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
