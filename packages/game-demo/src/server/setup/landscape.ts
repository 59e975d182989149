import type { Content } from '../../rules/content';
import { distance, type GameMap, type Position, positionOf, tileOf, tilesAround } from '../../rules/game-map';
import { entry } from '../../rules/lookup';
import type { Random } from '../../rules/random';

/** A square map of two levels while it is being painted. Tiles hold terrain ids. */
export class Landscape {
  /** Gives the size only: its rows are empty. */
  readonly frame: GameMap;
  readonly #content: Content;
  readonly #random: Random;
  readonly #tiles: string[];

  constructor(content: Content, size: number, random: Random) {
    this.#content = content;
    this.#random = random;
    this.frame = { width: size, height: size, levels: [[], []] };
    this.#tiles = new Array<string>(size * size * 2).fill('rock');
  }

  at(tile: number): string {
    return this.#tiles[tile] ?? 'rock';
  }

  paint(tile: number, terrain: string): void {
    this.#tiles[tile] = terrain;
  }

  isWalkable(tile: number): boolean {
    return entry(this.#content.terrains, this.at(tile)).cost !== null;
  }

  around(tile: number, radius: number): number[] {
    return tilesAround(this.frame, positionOf(this.frame, tile), radius);
  }

  /** The tiles of an irregular patch. */
  patch(centre: number, size: number): number[] {
    const tiles = [centre];
    while (tiles.length < size) tiles.push(this.#random.pick(this.around(this.#random.pick(tiles), 1)));
    return tiles;
  }

  /** The tiles of a wandering line between two places on one level, both included, with no diagonal step. */
  trail(from: Position, to: Position): number[] {
    const at = { ...from };
    const tiles = [tileOf(this.frame, at)];
    while (distance(at, to) > 0) {
      const axis = this.#random.weighted(['x', 'y'] as const, (each) => Math.abs(to[each] - at[each]));
      for (let run = this.#random.int(1, 3); run > 0 && at[axis] !== to[axis]; run--) {
        at[axis] += Math.sign(to[axis] - at[axis]);
        tiles.push(tileOf(this.frame, at));
      }
    }
    return tiles;
  }

  /** Fills every walkable tile that cannot be reached from one of the `starts`. */
  fillPockets(starts: readonly number[]): void {
    const reached = new Set(starts);
    for (const tile of reached) for (const next of this.around(tile, 1)) if (this.isWalkable(next)) reached.add(next);
    for (let tile = 0; tile < this.#tiles.length; tile++) {
      if (this.isWalkable(tile) && !reached.has(tile))
        this.paint(tile, tile < this.#tiles.length / 2 ? 'forest' : 'rock');
    }
  }

  rows(level: number): string[] {
    const size = this.frame.width;
    return Array.from({ length: size }, (_, y) =>
      this.#tiles
        .slice((level * size + y) * size, (level * size + y + 1) * size)
        .map((terrain) => entry(this.#content.terrains, terrain).symbol)
        .join(''),
    );
  }
}
