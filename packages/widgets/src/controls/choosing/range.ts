import { BanneretError, checkNumber, clamp, type OptionTable, optionValues, type Part, type Widget } from '../../core';

/** The limits of a bar or a slider, and the value that it was given. */
export interface ValueRange {
  /** Default 0. */
  readonly min?: number;
  readonly max: number;
  readonly step?: number;
  readonly value?: number;
}

/** The value that was given, within the limits. */
export function valueWithin({ min = 0, max, value = min }: ValueRange): number {
  return clamp(value, min, max);
}

/**
 * The options `min`, `max` and `value`. The value is kept as it was given, since other limits may let it through, and `shownOf` says
 * what it comes to. A game writes it on every frame, so only a change of that result is painted. `moved` hears of any write.
 */
export function rangeOptions<W extends Widget & ValueRange>(
  usualMax: number,
  shownOf: (range: ValueRange) => number,
  moved?: (widget: W) => void,
): OptionTable<W> {
  const get = (widget: W): number => shownOf(optionValues<ValueRange>(widget));
  const changed = (widget: W, { value }: Partial<W>): void => {
    const { min, max, step } = optionValues<ValueRange>(widget);
    if (shownOf({ min, max, step, value }) !== get(widget)) widget.redraw();
    moved?.(widget);
  };
  return {
    min: { kind: 'number', default: 0, affects: 'paint', check: checkRange, changed: moved },
    max: { kind: 'number', default: usualMax, affects: 'paint', check: checkRange, changed: moved },
    value: { kind: 'number', affects: 'none', get, changed },
  };
}

export function checkOrder({ min = -Infinity, max = Infinity }: Partial<ValueRange>, owner: unknown): void {
  if (min > max) throw new BanneretError('INVALID_OPTION', `${owner} has min ${min} above max ${max}; swap them.`);
}

function checkRange({ min = 0, max }: ValueRange, owner: unknown): void {
  checkOrder({ min, max }, owner);
  checkNumber(owner, 'the distance from min to max', max - min);
}

/** How far `value` lies from `min` to `max`, from 0 to 1. */
export function shareOf(value: number, { min = 0, max }: ValueRange): number {
  return max > min ? (value - min) / (max - min) : 0;
}

/** The colour of the text on a bar or in a ring, whose own `color` is that of its fill. */
export const PROGRESS_TEXT: Part = {
  name: 'progressText',
  skin: 'base',
  look: () => ({ color: 'text', ':disabled': { color: 'textDisabled' } }),
};
