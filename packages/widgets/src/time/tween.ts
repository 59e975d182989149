import { checkFunctions, checkNumber } from '@banneret/dispatch/internal';
import { notify } from '../widget/notify';
import type { Widget } from '../widget/widget';
import { type Cancel, everyFrame } from './timers';

/** Turns the share of time that has passed, from 0 to 1, into the share of the way that is done. */
export type Easing = (progress: number) => number;

/** The usual easings. */
export const Easings = {
  /** At one speed. */
  linear: (t: number): number => t,
  /** Starts slowly. */
  easeIn: (t: number): number => t ** 3,
  /** Ends slowly. */
  easeOut: (t: number): number => 1 - (1 - t) ** 3,
  /** Starts and ends slowly. */
  easeInOut: (t: number): number => (t < 0.5 ? 4 * t ** 3 : 1 - (2 - 2 * t) ** 3 / 2),
  /** Draws back before it starts. */
  backIn: (t: number): number => t * t * (2.7 * t - 1.7),
  /** Overshoots by a tenth, and comes back. */
  backOut: (t: number): number => 1 - (1 - t) ** 2 * (1 - 2.7 * t),
  /** Swings about its end a few times. */
  elasticOut: (t: number): number => 1 - (1 - t) * 2 ** (-7 * t) * Math.cos(6 * Math.PI * t),
  /** Lands, and bounces twice. */
  bounceOut: (t: number): number => 1 - (1 - t) ** 2 * Math.abs(Math.cos(2.5 * Math.PI * t * t)),
} as const;

/** What {@link tween} takes. */
export interface TweenOptions {
  /** Default 0. */
  readonly from?: number;
  /** Default 1. */
  readonly to?: number;
  /** In milliseconds of engine time. */
  readonly duration: number;
  /** Default `Easings.easeOut`. */
  readonly easing?: Easing;
  /** Gets the value on each frame. The last one is exactly `to`. */
  readonly onUpdate: (value: number) => void;
  /** Called after the last value, unless the tween was stopped. */
  readonly onDone?: () => void;
}

/** Moves a number from one value to another. It stops with `owner`, and under reduced motion it ends in one frame. */
export function tween(owner: Widget, options: TweenOptions): Cancel {
  const { from = 0, to = 1, duration, easing = Easings.easeOut, onUpdate, onDone } = options;
  checkNumber(owner, 'the start of a tween', from);
  checkNumber(owner, 'the end of a tween', to);
  checkNumber(owner, 'the duration of a tween', duration, 0);
  checkFunctions(owner, options, ['easing', 'onDone'], ['onUpdate']);
  let passed = 0;
  let cancelled = false;
  const stop = everyFrame(owner, (ms) => {
    passed += ms;
    const done = passed >= duration - 1e-6 || owner.stage?.reducedMotion === true;
    notify(owner, () => onUpdate(done ? to : from + (to - from) * easing(passed / duration)));
    if (done && !cancelled) notify(owner, () => onDone?.());
    return !done;
  });
  return () => {
    cancelled = true;
    stop();
  };
}
