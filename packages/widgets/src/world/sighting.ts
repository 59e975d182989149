import type { Point } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';

/** Nothing is of use at this size, and it keeps a point in the camera's own plane from covering the world. */
const MAX_SCALE = 1000;

/** Where something in the world is seen. `x` and `y` count from the top left corner of the layer, in any direction of writing. */
export interface Projection extends Point {
  /** How large its widget is drawn. Default 1. */
  readonly scale?: number;
  /** How far away it is. A smaller one is nearer, and in front. Default 0. */
  readonly depth?: number;
  /** Whether it lies behind the camera, where a perspective gives the opposite point. It then shows only at the edge. */
  readonly behind?: boolean;
}

/** The latest projection, checked and with its defaults. One is used for every item, so that a frame allocates nothing. */
export class Sighting implements Required<Projection> {
  x = 0;
  y = 0;
  scale = 1;
  depth = 0;
  behind = false;

  /** Takes the values of `projection`, and says whether all of them are finite. */
  read({ x, y, scale = 1, depth = 0, behind }: Projection): boolean {
    if (!(Number.isFinite(x) && Number.isFinite(y) && Number.isFinite(scale) && Number.isFinite(depth))) return false;
    this.x = x;
    this.y = y;
    this.scale = Math.min(Math.abs(scale), MAX_SCALE);
    this.depth = depth;
    this.behind = behind === true;
    return true;
  }
}

/** Refuses the first value of `projection` that is not finite. */
export function checkProjection(owner: unknown, { x, y, scale = 1, depth = 0 }: Projection): void {
  for (const [name, value] of Object.entries({ x, y, scale, depth }))
    checkNumber(owner, `the ${name} of a projection`, value);
}
