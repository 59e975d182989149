import { exploredBy, hasTile } from '../../rules/fog';
import { type GameMap, type Position, tileCount, tilesAround } from '../../rules/game-map';
import type { Colour, GameState } from '../../rules/game-state';

/** Whether the fog begins at one of a tile's four sides. */
export function bordersFog({ width, height }: GameMap, explored: readonly number[], tile: number): boolean {
  const x = tile % width;
  const y = Math.floor(tile / width) % height;
  return (
    (x > 0 && !hasTile(explored, tile - 1)) ||
    (x < width - 1 && !hasTile(explored, tile + 1)) ||
    (y > 0 && !hasTile(explored, tile - width)) ||
    (y < height - 1 && !hasTile(explored, tile + width))
  );
}

/**
 * The tiles that are worth scouting, which every search asks about. It is drawn once and then follows the fog as that
 * lifts. All of it can be worked out from the state, so it is no memory that a save would lack.
 */
export class Frontier {
  readonly #map: GameMap;
  readonly #explored: readonly number[];
  readonly #tiles: Uint8Array;

  constructor(state: GameState, player: Colour) {
    this.#map = state.map;
    this.#explored = exploredBy(state, player);
    this.#tiles = new Uint8Array(tileCount(state.map));
    for (let tile = 0; tile < this.#tiles.length; tile++) this.#chart(tile);
  }

  has(tile: number): boolean {
    return this.#tiles[tile] === 1;
  }

  /** Takes tiles that the state already has as explored. */
  advance(revealed: readonly Position[]): void {
    for (const position of revealed) for (const tile of tilesAround(this.#map, position, 1)) this.#chart(tile);
  }

  #chart(tile: number): void {
    this.#tiles[tile] = Number(bordersFog(this.#map, this.#explored, tile));
  }
}
