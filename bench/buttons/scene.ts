export const WIDTH = 1920;
export const HEIGHT = 1080;
export const COUNT = 10_000;
export const COLORS = { rest: '#39445a', hover: '#485672', text: '#eef1f6' };
export const FONT_FAMILY = 'Arial';

/** A button, placed within its group. */
export interface Tile {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly text: string;
}

export interface Group {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly tiles: readonly Tile[];
}

/** A point on the screen, and the button that is there. */
export interface Probe {
  readonly x: number;
  readonly y: number;
  readonly id: number;
}

export interface Scene {
  readonly groups: readonly Group[];
  /** The size of every button. */
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  readonly fontSize: number;
  readonly probes: readonly Probe[];
}

const CELL = { width: 19, height: 10 };
const PROBES = 20_000;

/** Ten by ten groups of ten by ten buttons, which fill the screen. */
export function makeScene(): Scene {
  const placeOf = (at: number, scale: number): { x: number; y: number } => ({
    x: (at % 10) * CELL.width * scale,
    y: Math.floor(at / 10) * CELL.height * scale,
  });
  const groups = Array.from({ length: COUNT / 100 }, (_, group) => ({
    ...placeOf(group, 10),
    width: CELL.width * 10,
    height: CELL.height * 10,
    tiles: Array.from({ length: 100 }, (_, at) => {
      const id = group * 100 + at;
      return { id, ...placeOf(at, 1), text: String(id % 1000) };
    }),
  }));
  let state = COUNT;
  const random = (below: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  const [width, height] = [CELL.width - 1, CELL.height - 1];
  const probes = Array.from({ length: PROBES }, () => {
    const id = random(COUNT);
    const [group, tile] = [placeOf(Math.floor(id / 100), 10), placeOf(id % 100, 1)];
    // Libraries differ about edges and corners, so probes keep clear of them.
    return { id, x: group.x + tile.x + 2 + random(width - 4), y: group.y + tile.y + 2 + random(height - 4) };
  });
  return { groups, width, height, radius: 3, fontSize: 7, probes };
}
