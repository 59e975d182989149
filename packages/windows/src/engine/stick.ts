import type { Point } from '@banneret/dispatch';

/** The axes of each gamepad as they were last polled. A page has one set of gamepads. */
export const padAxes: (readonly number[] | undefined)[] = [];

/** How far the left stick of the gamepad that is tilted most leans, from -1 to 1 each way. */
export function leftStick(): Point {
  let most: Point = { x: 0, y: 0 };
  for (const axes of padAxes) {
    const [x = 0, y = 0] = axes ?? [];
    if (Math.hypot(x, y) > Math.hypot(most.x, most.y)) most = { x, y };
  }
  return most;
}
