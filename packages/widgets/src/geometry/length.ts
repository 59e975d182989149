import { checkNumber, refuse } from '@banneret/dispatch/internal';

/** A number of pixels, or a percentage of the room inside the parent's padding, such as `'50%'`. */
export type Length = number | `${number}%`;

const PERCENTAGE = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?%$/;

export function checkLength(owner: unknown, what: string, value: unknown, min = -Infinity): Length {
  if (typeof value !== 'string') return checkNumber(owner, what, value, min);
  const share = PERCENTAGE.test(value) ? Number.parseFloat(value) : Number.NaN;
  if (Number.isFinite(share) && share >= min) return value as Length;
  const wanted = `a number or a percentage such as '50%'${min > -Infinity ? `, of at least ${min}` : ''}`;
  return refuse(owner, what, value, wanted, 'INVALID_NUMBER');
}

/** `length` in pixels. A percentage of a `whole` that is not known has none. */
export function toPixels(length: Length | undefined, whole: number | undefined): number | undefined {
  if (typeof length !== 'string') return length;
  return whole === undefined ? undefined : (Number.parseFloat(length) * whole) / 100;
}
