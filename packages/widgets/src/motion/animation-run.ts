import { clamp } from '@banneret/dispatch/internal';
import { transformFor } from '../layers/node-transform';
import { nodeOf } from '../node/node';
import { type Cancel, everyFrame } from '../time/timers';
import type { Widget } from '../widget/widget';
import { type Curve, springCurve, timedCurve } from './curves';
import type { CheckedTiming } from './timing';
import type { Field, Transform } from './transform';

/** For each field that moves: where it ends, or the keyframes from its start to its end. */
export type Keyframes = ReadonlyMap<Field, readonly number[]>;

/** How a run goes. */
export interface RunOptions extends CheckedTiming {
  readonly delay?: number;
  readonly repeat?: number;
  readonly yoyo?: boolean;
  /** Called once: with true if every field arrived, and with false as soon as one cannot. */
  readonly onEnd?: (arrived: boolean) => void;
}

interface Track {
  readonly frames: readonly number[];
  /** The speed that it takes over, in units a millisecond. */
  readonly speed: number;
  /** Made when the delay is over, from where the field is then. */
  curve?: Curve;
}

/** Drives some fields of a transform on engine time, until they arrive or another run takes them over. */
export class AnimationRun {
  readonly #widget: Widget;
  readonly #transform: Transform;
  readonly #options: RunOptions;
  readonly #tracks = new Map<Field, Track>();
  readonly #stop: Cancel[];
  #onEnd: RunOptions['onEnd'];
  /** The time since the delay ended. */
  #time: number;
  /** The length of one way, which for springs is that of the slowest. */
  #period = 0;

  constructor(widget: Widget, transform: Transform, keyframes: Keyframes, options: RunOptions) {
    this.#widget = widget;
    this.#transform = transform;
    this.#options = options;
    this.#onEnd = options.onEnd;
    this.#time = -(options.delay ?? 0);

    const node = nodeOf(widget);
    const scales = (['scaleX', 'scaleY'] as const).flatMap((field) =>
      keyframes.has(field) ? [transform[field], ...(keyframes.get(field) ?? [])].map(Math.abs) : [],
    );
    const extras = node.needExtras();
    extras.cleanups ??= new Set();
    extras.cleanups.add(this.cancel);
    extras.animationRuns ??= new Set();
    const runs = (extras.animationRuns as Set<AnimationRun>).add(this);
    this.#stop = [
      transformFor(node).beginAnimation(scales.reduce((peak, scale) => Math.max(peak, scale), 0)),
      everyFrame(widget, (ms) => this.#advance(ms)),
      () => extras.cleanups?.delete(this.cancel),
      () => runs.delete(this),
    ];
    for (const [field, frames] of keyframes) {
      const earlier = [...runs].find((run) => run.#transform === transform && run.#tracks.has(field));
      const speed = earlier ? earlier.#giveUp(field) : 0;
      this.#tracks.set(field, { frames, speed: this.#time < 0 ? 0 : speed });
      if (frames.length > 1) transform[field] = frames[0] ?? 0;
    }
    if (widget.disposed) this.cancel();
  }

  /** Leaves the fields where they are. */
  readonly cancel = (): void => this.#end(false);

  #advance(ms: number): void {
    this.#time += ms;
    const reduced = this.#widget.stage?.reducedMotion === true;
    if (this.#time < 0 && !reduced) return;
    try {
      for (const [field, track] of this.#tracks) track.curve ??= this.#curveFor(field, track);
      const { repeat = 0, yoyo } = this.#options;
      // Frames of 1000 / 60 ms must add up to a whole second.
      const done = reduced || !(this.#time < this.#period * (repeat + 1) - 1e-6);
      const endsAtStart = yoyo && (repeat === Infinity || repeat % 2 === 1);
      for (const [field, { curve }] of this.#tracks)
        if (curve)
          this.#transform[field] = done ? curve[endsAtStart ? 'from' : 'to'] : this.#valueAt(curve, this.#time);
      if (done) this.#end(true);
    } catch (error) {
      this.cancel();
      throw error;
    }
  }

  #curveFor(field: Field, { frames, speed }: Track): Curve {
    const { spring, duration, easing } = this.#options;
    const all = frames.length > 1 ? frames : [this.#transform[field], ...frames];
    const curve = spring ? springCurve(all[0] ?? 0, all[1] ?? 0, speed, spring) : timedCurve(all, duration, easing);
    this.#period = Math.max(this.#period, curve.duration);
    return curve;
  }

  #valueAt(curve: Curve, time: number): number {
    const way = Math.floor(time / this.#period);
    const ms = clamp(time - way * this.#period, 0, this.#period);
    return this.#options.yoyo && way % 2 === 1 ? curve.back(ms) : curve.at(ms);
  }

  /** Stops driving `field`, and returns how fast it was moving. */
  #giveUp(field: Field): number {
    const { curve, speed = 0 } = this.#tracks.get(field) ?? {};
    const STEP_MS = 0.001;
    const change = curve
      ? this.#valueAt(curve, this.#time + STEP_MS) - this.#valueAt(curve, this.#time)
      : speed * STEP_MS;
    this.#tracks.delete(field);
    if (this.#tracks.size === 0) this.cancel();
    this.#tell(false);
    return change / STEP_MS || 0;
  }

  #end(arrived: boolean): void {
    this.#tracks.clear();
    for (const stop of this.#stop.splice(0)) stop();
    this.#tell(arrived);
  }

  #tell(arrived: boolean): void {
    const onEnd = this.#onEnd;
    this.#onEnd = undefined;
    onEnd?.(arrived);
  }
}
