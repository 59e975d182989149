import type { SeatKind } from '../../packages/game-demo/src/net/protocol';
import { isOpenGround } from '../../packages/game-demo/src/rules/board';
import { positionOf, tilesAround } from '../../packages/game-demo/src/rules/game-map';
import { Random } from '../../packages/game-demo/src/rules/random';
import type { SavedGame } from '../../packages/game-demo/src/server/saved-game';
import type { Config } from '../../packages/game-demo/src/server/setup/config';
import { createGame } from '../../packages/game-demo/src/server/setup/create-game';
import { generateScenario } from '../../packages/game-demo/src/server/setup/map-generator';

export interface Scale {
  size: number;
  players: number;
  heroesEach: number;
}

const SEED = 1;

/** A generated game in which each player's heroes are strewn within `spread` tiles of their town. */
export function largeGame(
  base: Config,
  { size, players, heroesEach }: Scale,
  kind: SeatKind,
  spread: number,
): SavedGame {
  // The contact check is to run on every day that is measured.
  const simturns = { ...base.settings.simturns, optionalTurns: 1_000_000 };
  const config = { ...base, settings: { ...base.settings, simturns } };
  const seats = new Array<SeatKind>(players).fill(kind);
  const scenario = generateScenario(config.content, { seed: SEED, players, size, teams: [] });
  const { state } = createGame({ config, seed: SEED, seats, scenario });
  const random = new Random(SEED);
  const taken = new Set<number>();
  for (const leader of [...scenario.heroes]) {
    const free = tilesAround(state.map, leader.at, spread).filter(
      (tile) => !taken.has(tile) && isOpenGround(state, positionOf(state.map, tile)),
    );
    for (const tile of random.shuffled(free).slice(0, heroesEach - 1)) {
      taken.add(tile);
      scenario.heroes.push({ ...leader, at: positionOf(state.map, tile) });
    }
  }
  return createGame({ config, seed: SEED, seats, scenario });
}
