import { applyPack } from '../../packages/game-demo/src/rules/apply-pack';
import type { GameState } from '../../packages/game-demo/src/rules/game-state';
import { readConfig } from '../../packages/game-demo/src/server/files/config-files';
import { largeGame } from '../server/large-game';

/** The large game on its first day, with the whole map revealed to red. */
export function largestMap(configFolder: string): GameState {
  const { state } = largeGame(readConfig(configFolder), { size: 144, players: 8, heroesEach: 8 }, 'ai', 24);
  applyPack(state, { type: 'SetFog', team: state.players.red?.team ?? 0, explored: true });
  return state;
}
