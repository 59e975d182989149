import { type GameMap, type Position, tileCount, tileOf, tilesAround } from './game-map';
import { type Colour, type GameState, playerOf } from './game-state';
import { entry } from './lookup';

export function uniformFog(map: GameMap, explored: boolean): number[] {
  return new Array<number>(Math.ceil(tileCount(map) / 32)).fill(explored ? -1 : 0);
}

/** The bits that say what a player has seen. Allies share them. */
export function exploredBy(state: GameState, player: Colour): number[] {
  return entry(state.explored, String(playerOf(state, player).team));
}

export function hasTile(bits: readonly number[], tile: number): boolean {
  return (((bits[tile >> 5] ?? 0) >> (tile & 31)) & 1) === 1;
}

export function addTiles(bits: number[], tiles: readonly number[]): void {
  for (const tile of tiles) bits[tile >> 5] = (bits[tile >> 5] ?? 0) | (1 << (tile & 31));
}

/** A tile that has been seen once stays in view, with all that is on it. */
export function isExplored(state: GameState, player: Colour, position: Position): boolean {
  return hasTile(exploredBy(state, player), tileOf(state.map, position));
}

/** The tiles within `radius` of any of the places that the player has not seen yet. */
export function hiddenAround(state: GameState, player: Colour, places: readonly Position[], radius: number): number[] {
  const explored = exploredBy(state, player);
  const hidden = new Set<number>();
  for (const place of places) {
    for (const tile of tilesAround(state.map, place, radius)) if (!hasTile(explored, tile)) hidden.add(tile);
  }
  return [...hidden];
}
