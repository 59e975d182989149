import { BanneretError } from '@banneret/dispatch';
import {
  checkChoice,
  checkFunction,
  checkNumber,
  checkObject,
  clamp,
  quote,
  refuse,
} from '@banneret/dispatch/internal';
import { type Curve, type Spring, springCurve, timedCurve } from './curves';
import { type Easing, Easings } from './easings';

const DEFAULT_MS = 200;

/** How long a movement takes, and how it goes. Give `duration` and `easing`, or `spring`. */
export interface Timing {
  /** In milliseconds of engine time. Default 200. */
  readonly duration?: number;
  /** Default `Easings.easeOut`. With keyframes, it shapes each step. */
  readonly easing?: Easing;
  /** Moves it as a spring would, which keeps the speed that it had. `true` takes the defaults. */
  readonly spring?: Spring | boolean;
}

/** A timing that has been checked, with its defaults filled in. */
export interface CheckedTiming extends Timing {
  readonly duration: number;
  readonly easing: Easing;
  readonly spring?: Required<Spring>;
}

export function checkTiming(owner: unknown, timing: Timing): CheckedTiming {
  const { duration = DEFAULT_MS, easing = Easings.easeOut, spring } = checkObject(owner, 'its options', timing);
  checkNumber(owner, 'duration', duration, 0);
  checkFunction(owner, 'easing', easing);
  if (spring === undefined || spring === false) return { duration, easing };
  if (timing.duration !== undefined || timing.easing !== undefined) {
    const given = timing.duration === undefined ? 'an easing' : `a duration of ${quote(duration)}`;
    throw new BanneretError('INVALID_OPTION', `${owner} got both a spring and ${given}; give one of them.`);
  }
  const { stiffness = 300, damping = 22, mass = 1 } = spring === true ? {} : checkObject(owner, 'spring', spring);
  for (const [name, value] of Object.entries({ stiffness, damping, mass })) checkNumber(owner, name, value, 0.001);
  return { duration, easing, spring: { stiffness, damping, mass } };
}

/** What `animate` and `tween` take for their timing. */
export interface AnimationOptions extends Timing {
  /** The milliseconds to wait first. Default 0. */
  readonly delay?: number;
  /** How many more times it plays, or `Infinity`. Default 0. */
  readonly repeat?: number;
  /** Whether every second play runs backwards. */
  readonly yoyo?: boolean;
}

export type CheckedAnimation = CheckedTiming & Omit<AnimationOptions, keyof Timing>;

/** A checked copy of the timing of an animation with at most `keyframes` for one value. */
export function checkAnimation(owner: unknown, options: AnimationOptions, keyframes: number): CheckedAnimation {
  const timing = checkTiming(owner, options);
  const { delay = 0, repeat = 0, yoyo = false } = options;
  checkNumber(owner, 'delay', delay, 0);
  checkChoice(owner, 'yoyo', yoyo, [true, false]);
  if (repeat !== Infinity && !(Number.isInteger(repeat) && repeat >= 0))
    refuse(owner, 'repeat', repeat, 'a whole number of at least 0, or Infinity', 'INVALID_NUMBER');
  if (timing.spring && keyframes > 2)
    throw new BanneretError('INVALID_OPTION', `${owner} got a spring and more than two keyframes; give a duration.`);
  return { ...timing, delay, repeat, yoyo };
}

/** The clock of one animation, which plays any number of curves together. */
export class Playback {
  /** The time since the delay ended. */
  time: number;
  readonly #options: CheckedAnimation;
  /** The length of one way, which for springs is that of the slowest. */
  #period = 0;
  /** Under reduced motion it is over in one frame. */
  #reduced = false;

  constructor(options: CheckedAnimation) {
    this.#options = options;
    this.time = -(options.delay ?? 0);
  }

  /** Lets `ms` pass for an animation of `widget`, and says whether the delay is over. */
  advance(ms: number, widget: { readonly stage?: { readonly reducedMotion: boolean } }): boolean {
    this.time += ms;
    this.#reduced = widget.stage?.reducedMotion === true;
    return this.#reduced || this.time >= 0;
  }

  /** Whether every play is over. Frames of 1000 / 60 ms must add up to a whole second. */
  get done(): boolean {
    return this.#reduced || !(this.time < this.#period * ((this.#options.repeat ?? 0) + 1) - 1e-6);
  }

  /** A curve through `frames`. A spring starts at `speed`, in units a millisecond. */
  addCurve(frames: readonly number[], speed: number): Curve {
    const { spring, duration, easing } = this.#options;
    const curve = spring
      ? springCurve(frames[0] ?? 0, frames[1] ?? 0, speed, spring)
      : timedCurve(frames, duration, easing);
    this.#period = Math.max(this.#period, curve.duration);
    return curve;
  }

  valueOn(curve: Curve): number {
    const { repeat = 0, yoyo } = this.#options;
    if (!this.done) return this.#valueAt(curve, this.time);
    return yoyo && (repeat === Infinity || repeat % 2 === 1) ? curve.from : curve.to;
  }

  /** In units a millisecond. */
  speedOf(curve: Curve): number {
    return (this.#valueAt(curve, this.time + 0.001) - this.#valueAt(curve, this.time)) / 0.001;
  }

  #valueAt(curve: Curve, time: number): number {
    const way = Math.floor(time / this.#period);
    const ms = clamp(time - way * this.#period, 0, this.#period);
    return this.#options.yoyo && way % 2 === 1 ? curve.back(ms) : curve.at(ms);
  }
}
