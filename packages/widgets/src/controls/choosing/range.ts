import { BanneretError } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';

/** Refuses limits that are not finite, or the wrong way round. */
export function checkRange(owner: unknown, min: number, max: number): void {
  if (checkNumber(owner, 'min', min) > checkNumber(owner, 'max', max))
    throw new BanneretError('INVALID_OPTION', `${owner} has min ${min} above max ${max}; swap them.`);
  checkNumber(owner, 'the distance from min to max', max - min);
}

/** How far `value` lies from `min` to `max`, from 0 to 1. */
export function shareOf(value: number, min: number, max: number): number {
  return max > min ? (value - min) / (max - min) : 0;
}
