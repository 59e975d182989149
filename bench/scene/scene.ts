export const WIDTH = 1920;
export const HEIGHT = 1080;
export const COLORS = { rest: '#39445a', hover: '#485672', text: '#eef1f6' };
export const FONT_FAMILY = 'Arial';
export const ARRANGEMENTS = ['groups', 'flat', 'heap'] as const;

export type Arrangement = (typeof ARRANGEMENTS)[number];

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

/** A point on the screen, and the button that is on top there. */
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

const PROBES = 20_000;

export function makeScene(arrangement: Arrangement, count: number): Scene {
  let state = count;
  const random = (below: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  const across = Math.ceil(Math.sqrt(count / 100));
  const cellWidth = Math.floor(WIDTH / across / 10);
  const cellHeight = Math.floor(HEIGHT / Math.ceil(count / 100 / across) / 10);
  const [width, height] = [cellWidth - 1, cellHeight - 1];
  const blocks = Array.from(
    { length: count / 100 },
    (_: unknown, block: number): Group => ({
      x: (block % across) * cellWidth * 10,
      y: Math.floor(block / across) * cellHeight * 10,
      width: cellWidth * 10,
      height: cellHeight * 10,
      tiles: Array.from({ length: 100 }, (_: unknown, at: number): Tile => {
        const id = block * 100 + at;
        return { id, x: (at % 10) * cellWidth, y: Math.floor(at / 10) * cellHeight, text: String(id % 1000) };
      }),
    }),
  );
  const onScreen = blocks.flatMap((block: Group): Tile[] =>
    block.tiles.map(
      (tile: Tile): Tile =>
        arrangement === 'heap'
          ? { ...tile, x: random(WIDTH - width), y: random(HEIGHT - height) }
          : { ...tile, x: block.x + tile.x, y: block.y + tile.y },
    ),
  );

  // The answer that every library must give, from painting ids in order.
  const top = new Int32Array(WIDTH * HEIGHT).fill(-1);
  for (const { id, x, y } of onScreen)
    for (let row = y; row < y + height; row++) top.fill(id, row * WIDTH + x, row * WIDTH + x + width);
  // Libraries differ about edges and corners, so probes keep clear of them.
  const clearance = Math.min(2, Math.floor((height - 1) / 2));
  const probes: Probe[] = [];
  while (probes.length < PROBES) {
    const [x, y] = [random(WIDTH), random(HEIGHT)];
    const id = top[y * WIDTH + x] ?? -1;
    const corners = [-WIDTH - 1, -WIDTH + 1, WIDTH - 1, WIDTH + 1];
    if (id >= 0 && corners.every((step: number): boolean => top[y * WIDTH + x + step * clearance] === id))
      probes.push({ x, y, id });
  }
  const groups = arrangement === 'groups' ? blocks : [{ x: 0, y: 0, width: WIDTH, height: HEIGHT, tiles: onScreen }];
  return {
    groups,
    width,
    height,
    radius: Math.min(3, height >> 1),
    fontSize: Math.min(14, Math.max(2, height - 2)),
    probes,
  };
}
