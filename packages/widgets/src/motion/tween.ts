import { checkFunction, checkNumber } from '@banneret/dispatch/internal';
import { type AnimationOptions, checkAnimation, Playback } from '../easing/timing';
import { type Cancel, everyFrame } from '../time/timers';
import { notify } from '../widget/notify';
import type { Widget } from '../widget/widget';

/** What {@link tween} takes. Its timing is that of `animate`. */
export interface TweenOptions extends AnimationOptions {
  /** Default 0. */
  readonly from?: number;
  /** Default 1. */
  readonly to?: number;
  /** Gets the value on each frame. The last one is exactly where it ends. */
  readonly onUpdate: (value: number) => void;
  /** Called after the last value, unless the tween was stopped. */
  readonly onDone?: () => void;
}

/** Moves a number from one value to another. It stops with `owner`, and under reduced motion it ends in one frame. */
export function tween(owner: Widget, options: TweenOptions): Cancel {
  const playback = new Playback(checkAnimation(owner, options, 2));
  const { from = 0, to = 1, onUpdate, onDone } = options;
  const ends = [checkNumber(owner, 'the start of a tween', from), checkNumber(owner, 'the end of a tween', to)];
  const curve = playback.addCurve(ends, 0);
  checkFunction(owner, 'onUpdate', onUpdate);
  if (onDone) checkFunction(owner, 'onDone', onDone);
  let cancelled = false;
  const stop = everyFrame(owner, (ms) => {
    if (!playback.advance(ms, owner)) return true;
    const { done } = playback;
    notify(owner, () => onUpdate(playback.valueOn(curve)));
    if (done && !cancelled) notify(owner, () => onDone?.());
    return !done;
  });
  return () => {
    cancelled = true;
    stop();
  };
}
