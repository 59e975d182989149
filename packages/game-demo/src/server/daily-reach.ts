import { tileCount, tileOf } from '../rules/game-map';
import { COLOURS, type Colour, type GameState, heroesOf, ownerOf } from '../rules/game-state';
import { PathSearch } from '../rules/pathfinder';

/** The tiles that each player could reach today. A player's heroes are searched once, when first asked about. */
export class DailyReach {
  /** How many heroes have been searched. */
  searches = 0;
  readonly #state: GameState;
  readonly #countOwnedObjects: boolean;
  /** For each tile, one bit for each player who reaches it. */
  readonly #marks: Uint8Array;
  /** For each player who has been searched, the bits of those searched earlier whom they meet. */
  readonly #met = new Map<Colour, number>();

  constructor(state: GameState, countOwnedObjects: boolean) {
    this.#state = state;
    this.#countOwnedObjects = countOwnedObjects;
    this.#marks = new Uint8Array(tileCount(state.map));
  }

  overlap(a: Colour, b: Colour): boolean {
    return ((this.#metBy(a) & bitOf(b)) | (this.#metBy(b) & bitOf(a))) !== 0;
  }

  #metBy(player: Colour): number {
    const met = this.#met.get(player) ?? this.#mark(player);
    this.#met.set(player, met);
    return met;
  }

  #mark(player: Colour): number {
    const state = this.#state;
    const marks = this.#marks;
    const bit = bitOf(player);
    let met = 0;
    const mark = (tile: number): void => {
      const before = marks[tile] ?? 0;
      met |= before;
      marks[tile] = before | bit;
    };
    for (const hero of heroesOf(state, player)) {
      this.searches++;
      new PathSearch(state, hero, { days: 1, ignoreGuards: true, ignoreFog: true }).run(mark);
    }
    if (this.#countOwnedObjects) {
      for (const object of Object.values(state.objects)) {
        if (ownerOf(state, object) === player) mark(tileOf(state.map, object.position));
      }
    }
    return met;
  }
}

function bitOf(player: Colour): number {
  return 1 << COLOURS.indexOf(player);
}
