import { checkChoice } from './errors/checks';
import type { Point } from './geometry';
import { GAMEPAD_SIDES, type GamepadSide, type RawStick, type RawTrigger } from './raw-input';

const CENTRE: Point = /* @__PURE__ */ Object.freeze({ x: 0, y: 0 });

export type RawTilt = RawStick | RawTrigger;

/** How far from its rest an event has a stick or a trigger. */
export function strengthOf({ tilt }: RawTilt): number {
  return typeof tilt === 'number' ? tilt : Math.hypot(tilt.x, tilt.y);
}

/** The event that brings the same stick or trigger back to its rest. */
export function releaseOf(event: RawTilt): RawTilt {
  return event.type === 'gamepadstick' ? { ...event, tilt: CENTRE } : { ...event, tilt: 0 };
}

/** The latest event of each stick and trigger that is not at rest. */
export class Tilts {
  #held: readonly RawTilt[] = [];

  /** Notes an event, and says whether its stick or trigger was away from its rest before. */
  note(event: RawTilt): boolean {
    const { type, side, pad = 0 } = event;
    const others = this.#held.filter((it) => it.type !== type || it.side !== side || (it.pad ?? 0) !== pad);
    const wasHeld = others.length < this.#held.length;
    this.#held = strengthOf(event) > 0 ? [...others, event] : others;
    return wasHeld;
  }

  clear(): void {
    this.#held = [];
  }

  stick(side: GamepadSide, pad?: number): Point {
    return (this.#strongest('gamepadstick', side, pad) as RawStick | undefined)?.tilt ?? CENTRE;
  }

  trigger(side: GamepadSide, pad?: number): number {
    return (this.#strongest('gamepadtrigger', side, pad) as RawTrigger | undefined)?.tilt ?? 0;
  }

  #strongest(type: RawTilt['type'], side: GamepadSide, pad: number | undefined): RawTilt | undefined {
    checkChoice('A gamepad', 'its side', side, GAMEPAD_SIDES);
    let strongest: RawTilt | undefined;
    for (const event of this.#held) {
      const matches = event.type === type && event.side === side && (pad === undefined || pad === (event.pad ?? 0));
      if (matches && (!strongest || strengthOf(event) > strengthOf(strongest))) strongest = event;
    }
    return strongest;
  }
}
