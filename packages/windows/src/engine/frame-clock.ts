import type { Host } from './host';

/** After a pause, such as a hidden tab, time goes on from where it was instead of leaping. */
const MAX_STEP_MS = 100;

/** Measures the time between frames, and paces them. */
export class FrameClock {
  readonly #host: Host;
  #lastFrame: number | undefined;
  #deadline: number | undefined;

  constructor(host: Host) {
    this.#host = host;
  }

  /** The milliseconds since the last measured frame. */
  step(): number {
    const now = this.#now();
    const step = Math.max(0, Math.min(now - (this.#lastFrame ?? now), MAX_STEP_MS));
    this.#lastFrame = now;
    return step;
  }

  /** Starts counting deadlines from now. */
  restart(): void {
    this.#deadline = this.#now();
  }

  /** Waits for the next deadline. Each follows from the last, so small delays do not add up; a long one is not made up for. */
  wait(fps: number): Promise<void> {
    const now = this.#now();
    const due = (this.#deadline ?? now) + 1000 / fps;
    this.#deadline = now - due > MAX_STEP_MS ? now : due;
    const ms = Math.max(0, this.#deadline - now);
    return this.#host.wait?.(ms) ?? new Promise((resolve: () => void): unknown => setTimeout(resolve, ms));
  }

  #now(): number {
    return this.#host.now?.() ?? performance.now();
  }
}
