import { checkRawInput, type RawInput } from './raw-input';

/** Raw input that waits for the next frame. */
export class InputQueue {
  readonly #events: (RawInput | undefined)[] = [];
  #head = 0;
  #tail = 0;

  /** How many events are waiting. */
  get length(): number {
    return this.#tail - this.#head;
  }

  /** Adds an event. A malformed one throws `INVALID_INPUT` here, where its sender can see it. */
  push(event: RawInput): void {
    checkRawInput(event);
    this.#events[this.#tail++] = event;
  }

  /** Takes the oldest event. */
  shift(): RawInput | undefined {
    if (this.#head === this.#tail) return undefined;
    const event = this.#events[this.#head];
    this.#events[this.#head++] = undefined;
    if (this.#head === this.#tail) {
      if (this.#tail > 256) this.#events.length = 0;
      this.#head = this.#tail = 0;
    }
    return event;
  }
}
