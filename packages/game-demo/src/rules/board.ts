import type { Terrain } from './content';
import { isOnMap, type Position, tileCount, tileOf, tilesAround } from './game-map';
import { type GameState, heroAt, type MapObject, type Monster, objectAt } from './game-state';

/** The map in flat arrays, indexed by tile. It is derived from a state, and is never sent or saved. */
export interface Board {
  /** 0 where nobody can walk. */
  costs: Uint16Array;
  hasObject: Uint8Array;
  /** How many monsters stand on the tile or beside it. */
  guards: Uint8Array;
}

const boards = new WeakMap<GameState, Board>();

export function boardOf(state: GameState): Board {
  let board = boards.get(state);
  if (!board) {
    board = buildBoard(state);
    boards.set(state, board);
  }
  return board;
}

function buildBoard(state: GameState): Board {
  const size = tileCount(state.map);
  const board = { costs: new Uint16Array(size), hasObject: new Uint8Array(size), guards: new Uint8Array(size) };
  const costs = new Map(Object.values(state.content.terrains).map(({ symbol, cost }) => [symbol, cost]));
  const symbols = state.map.levels.flat().join('');
  for (let tile = 0; tile < size; tile++) board.costs[tile] = costs.get(symbols.charAt(tile)) ?? 0;
  for (const object of Object.values(state.objects)) mark(state, board, object, 1);
  return board;
}

function mark(state: GameState, board: Board, object: MapObject, change: 1 | -1): void {
  board.hasObject[tileOf(state.map, object.position)] = change > 0 ? 1 : 0;
  if (object.kind !== 'monster') return;
  for (const tile of tilesAround(state.map, object.position, 1))
    board.guards[tile] = (board.guards[tile] ?? 0) + change;
}

/** With `removeObject`, the only way to change which tiles hold objects: both keep the board in step. */
export function addObject(state: GameState, object: MapObject): void {
  mark(state, boardOf(state), object, 1);
  state.objects[tileOf(state.map, object.position)] = object;
}

export function removeObject(state: GameState, position: Position): void {
  const object = objectAt(state, position);
  if (!object) return;
  mark(state, boardOf(state), object, -1);
  delete state.objects[tileOf(state.map, position)];
}

/** The id and the definition of the terrain at a position, or undefined off the map. */
export function terrainAt(state: GameState, { x, y, z }: Position): [string, Terrain] | undefined {
  const symbol = state.map.levels[z]?.[y]?.[x];
  return Object.entries(state.content.terrains).find(([, terrain]) => terrain.symbol === symbol);
}

/** The monsters that attack a hero who steps here. */
export function guardsOf(state: GameState, position: Position): Monster[] {
  if (!boardOf(state).guards[tileOf(state.map, position)]) return [];
  return tilesAround(state.map, position, 1)
    .map((tile) => state.objects[tile])
    .filter((object) => object?.kind === 'monster');
}

/** Whether a tile is walkable, empty and unguarded. */
export function isOpenGround(state: GameState, position: Position): boolean {
  if (!isOnMap(state.map, position)) return false;
  const { costs, hasObject, guards } = boardOf(state);
  const tile = tileOf(state.map, position);
  return costs[tile] !== 0 && !hasObject[tile] && !guards[tile] && !heroAt(state, position);
}
