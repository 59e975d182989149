import { GAMEPAD_BUTTONS, type RawInput } from '@banneret/dispatch';
import { padAxes } from '../engine/stick';

/** The stick must pass the first to press a direction, and fall below the second to release it, so it cannot flutter. */
const PRESS_TILT = 0.5;
const RELEASE_TILT = 0.3;
const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 100;
const FIRST_DIRECTION = 12;

/** What is read of a gamepad. */
export type PadState = Pick<Gamepad, 'mapping' | 'axes'> & { readonly buttons: readonly { pressed: boolean }[] };

/** Turns the state of the standard gamepads into presses, repeats and releases. */
export class Gamepads {
  /** For each pad, and each of its held buttons: when it repeats next. */
  readonly #due: (number | undefined)[][] = [];

  /** A pad that is missing from `pads` has been unplugged, and its buttons are released. */
  poll(pads: readonly (PadState | null)[], now: number, push: (event: RawInput) => void): void {
    for (let pad = 0; pad < Math.max(pads.length, this.#due.length); pad++) {
      const state = pads[pad]?.mapping === 'standard' ? pads[pad] : null;
      padAxes[pad] = state?.axes;
      if (!state && !this.#due[pad]) continue;
      const due = this.#due[pad] ?? [];
      this.#due[pad] = due;
      const [x = 0, y = 0] = state?.axes ?? [];
      const tilts = [-y, y, -x, x];
      GAMEPAD_BUTTONS.forEach((button, at) => {
        const next = due[at];
        const repeat = next !== undefined;
        const tilt = tilts[at - FIRST_DIRECTION] ?? 0;
        // On a diagonal, only the stronger direction is pressed.
        const tilted = repeat ? tilt > RELEASE_TILT : tilt > PRESS_TILT && tilt === Math.max(...tilts);
        if (!tilted && !state?.buttons[at]?.pressed) {
          if (repeat) push({ type: 'gamepadup', button, pad });
          due[at] = undefined;
        } else if (!repeat || (at >= FIRST_DIRECTION && now >= next)) {
          due[at] = now + (repeat ? REPEAT_INTERVAL_MS : REPEAT_DELAY_MS);
          push({ type: 'gamepaddown', button, pad, repeat });
        }
      });
    }
  }
}
