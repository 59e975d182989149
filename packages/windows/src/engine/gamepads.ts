import { GAMEPAD_BUTTONS, type Point, type RawInput } from '@banneret/dispatch';
import { clamp, GAMEPAD_SIDES } from '@banneret/dispatch/internal';

/** The stick must pass the first to press a direction, and fall below the second to release it, so it cannot flutter. */
const PRESS_TILT = 0.5;
const RELEASE_TILT = 0.3;
const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 100;
const FIRST_DIRECTION = 12;
/** A pad that the browser has no mapping for begins with its face buttons. The rest could be anything. */
const UNMAPPED_BUTTONS = 4;
const FIRST_TRIGGER = 6;
/** No stick or trigger comes back to exactly 0. Within these it counts as at rest. */
const STICK_DEAD_ZONE = 0.15;
const TRIGGER_DEAD_ZONE = 0.02;
const AT_REST: Point = { x: 0, y: 0 };

/** What is read of a gamepad. */
export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { pressed: boolean; value?: number }[];
}

/** What is kept about one gamepad from poll to poll. */
interface Pad {
  /** For each held button: when it repeats next, or `'ignored'` if it was down while the interface was not listening. */
  readonly held: Map<number, number | 'ignored'>;
  /** Whether its first axes are known to be a stick. A pedal or a throttle rests at one end, and must not repeat for ever. */
  hasStick: boolean;
  /** What was last reported for the left and the right. */
  readonly sticks: Point[];
  readonly triggers: number[];
}

/** Turns the state of the gamepads into tilts, presses, repeats and releases. */
export class Gamepads {
  readonly #pads: (Pad | undefined)[] = [];

  /**
   * A pad that is missing from `states` has been unplugged, and its buttons are released. So are all buttons unless `listening`,
   * and one that is down then counts only after it has been let go.
   */
  poll(states: readonly (PadState | null)[], now: number, push: (event: RawInput) => void, listening = true): void {
    for (let index = 0; index < Math.max(states.length, this.#pads.length); index++) {
      const state = states[index]?.mapping === 'xr-standard' ? undefined : states[index];
      if (!state && !this.#pads[index]) continue;
      const pad = this.#pads[index] ?? {
        held: new Map(),
        hasStick: false,
        sticks: [AT_REST, AT_REST],
        triggers: [0, 0],
      };
      this.#pads[index] = state ? pad : undefined;
      const [x = 0, y = 0] = state?.axes ?? [];
      const isStandard = state?.mapping === 'standard';
      pad.hasStick ||= isStandard || Math.hypot(x, y) < RELEASE_TILT;
      // The tilt comes first, so that whoever gets a direction can read it.
      reportTilts(listening ? state : undefined, pad, index, push);

      const tilts = [-y, y, -x, x];
      GAMEPAD_BUTTONS.forEach((button, at) => {
        const due = pad.held.get(at);
        const tilt = tilts[at - FIRST_DIRECTION] ?? 0;
        // On a diagonal, only the stronger direction is pressed.
        const tilted = due === undefined ? tilt > PRESS_TILT && tilt === Math.max(...tilts) : tilt > RELEASE_TILT;
        const down = tilted || ((isStandard || at < UNMAPPED_BUTTONS) && state?.buttons[at]?.pressed);
        const repeat = typeof due === 'number';
        if (!down || !listening) {
          if (repeat) push({ type: 'gamepadup', button, pad: index });
          if (down) pad.held.set(at, 'ignored');
          else pad.held.delete(at);
        } else if (due === undefined || (repeat && at >= FIRST_DIRECTION && pad.hasStick && now >= due)) {
          pad.held.set(at, now + (repeat ? REPEAT_INTERVAL_MS : REPEAT_DELAY_MS));
          push({ type: 'gamepaddown', button, pad: index, repeat });
        }
      });
    }
  }
}

/** Reports the sticks and triggers that have moved. Of a pad without a mapping, only the first stick is known. */
function reportTilts(
  state: PadState | null | undefined,
  pad: Pad,
  index: number,
  push: (event: RawInput) => void,
): void {
  const isStandard = state?.mapping === 'standard';
  GAMEPAD_SIDES.forEach((side, at) => {
    const known = isStandard || (at === 0 && pad.hasStick);
    const [x, y] = [rounded(state?.axes[2 * at]), rounded(state?.axes[2 * at + 1])];
    const tilt = known && Math.hypot(x, y) > STICK_DEAD_ZONE ? { x, y } : AT_REST;
    if (tilt.x !== pad.sticks[at]?.x || tilt.y !== pad.sticks[at].y)
      push({ type: 'gamepadstick', side, tilt, pad: index });
    pad.sticks[at] = tilt;

    const pull = isStandard ? rounded(state.buttons[FIRST_TRIGGER + at]?.value) : 0;
    const pulled = pull > TRIGGER_DEAD_ZONE ? pull : 0;
    if (pulled !== pad.triggers[at]) push({ type: 'gamepadtrigger', side, tilt: pulled, pad: index });
    pad.triggers[at] = pulled;
  });
}

/** Three decimals are finer than a thumb, and keep a recording short. */
function rounded(axis = 0): number {
  return Math.round(clamp(axis, -1, 1) * 1000) / 1000 || 0;
}
