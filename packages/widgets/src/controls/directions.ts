/** The way on the screen that each of the four shortcuts points. */
export const DIRECTIONS = { up: { x: 0, y: -1 }, down: { x: 0, y: 1 }, left: { x: -1, y: 0 }, right: { x: 1, y: 0 } };

/** One of the four directions. */
export type Direction = keyof typeof DIRECTIONS;

export function isDirection(name: string): name is Direction {
  return Object.hasOwn(DIRECTIONS, name);
}
