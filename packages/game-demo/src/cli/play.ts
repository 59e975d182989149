import type { ClientConnection } from '../net/protocol';
import { AiPlayer } from '../players/ai/ai-player';
import { GameClient } from '../players/game-client';
import { type Command, GAME_OPTIONS } from './command';
import { runLocalGame } from './local-game';
import { openGame } from './open-game';

/** Enough to see a new week begin. */
const DEFAULT_DAYS = 8;

export const play: Command = {
  name: 'play',
  summary: `a headless game of ${DEFAULT_DAYS} days, human against AI, told day by day (the default)`,
  options: GAME_OPTIONS,
  async run(options, environment) {
    const game = openGame(options, environment, 'human');
    const lastDay = options.days ?? game.state.day + DEFAULT_DAYS;
    await runLocalGame({ game, lastDay, story: true, playHumans }, options, environment);
  },
};

/** Plays the human seats. It resolves once the game has stopped and the client has seen every pack. */
function playHumans(connection: ClientConnection): Promise<void> {
  return new Promise((resolve, reject) => {
    const client = new GameClient(connection, { createInterface: (seat) => new AiPlayer(seat), onError: reject });
    client.observe({ disconnected: resolve });
  });
}
