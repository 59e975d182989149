import type { KeyInput, Point } from '@banneret/dispatch';
import type { Widget } from '@banneret/widgets';
import { DIRECTIONS, type Direction } from '@banneret/widgets/controls';

/** Below this the stick is at rest, and what is held is the direction pad. */
const LEAST_TILT = 0.3;

const identityOf = ({ code, key }: KeyInput): string => code || key.toLowerCase();

/** Adds up the directions that keys and gamepads are holding. */
export class HeldDirections {
  readonly #owner: Widget;
  readonly #held = new Map<string, { readonly way: Direction; readonly pad: boolean }>();

  constructor(owner: Widget) {
    this.#owner = owner;
  }

  /** How many keys and buttons are held. */
  get count(): number {
    return this.#held.size;
  }

  /** The exact tilt, if what holds a direction is a gamepad's stick. */
  get tilt(): Point | undefined {
    const stick = this.#owner.stage?.events.stick('left') ?? { x: 0, y: 0 };
    const length = Math.hypot(stick.x, stick.y);
    if (length < LEAST_TILT || ![...this.#held.values()].some(({ pad }) => pad)) return undefined;
    return { x: stick.x / Math.max(1, length), y: stick.y / Math.max(1, length) };
  }

  /** Where they point together. It is at most 1 long. */
  get sum(): Point {
    const ways = [...new Set([...this.#held.values()].map(({ way }) => DIRECTIONS[way]))];
    const [x, y] = [ways.reduce((sum, way) => sum + way.x, 0), ways.reduce((sum, way) => sum + way.y, 0)];
    const length = Math.hypot(x, y) || 1;
    return this.tilt ?? { x: x / length, y: y / length };
  }

  press(event: KeyInput, way: Direction): void {
    this.#held.set(identityOf(event), { way, pad: /^Gamepad(Up|Down|Left|Right)$/.test(event.key) });
  }

  /** Says whether it was held. */
  release(event: KeyInput): boolean {
    return this.#held.delete(identityOf(event));
  }

  clear(): void {
    this.#held.clear();
  }
}
