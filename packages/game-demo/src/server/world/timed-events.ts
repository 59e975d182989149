import type { Colour, GameState } from '../../rules/game-state';
import { entry } from '../../rules/lookup';
import type { GameContext } from '../game-context';
import type { QueryQueue } from '../query-queue';
import type { TimedEvent } from '../saved-game';

/** Fires the scenario's events that are due for a player today. Each one shows a dialog. */
export function fireEvents(
  game: GameContext,
  queries: QueryQueue,
  events: readonly TimedEvent[],
  player: Colour,
): void {
  for (const event of events.filter((each) => isDue(game.state, each, player))) {
    const { title, text, resources, creatures, town } = event;
    game.sendAndApply({ type: 'EventFired', player, title, text });
    if (resources) game.sendAndApply({ type: 'ChangeResources', player, change: resources });
    if (town && creatures) {
      const housed = Object.entries(entry(game.state.towns, town).stock);
      const stock = Object.fromEntries(
        housed.map(([creature, count]) => [creature, count + (creatures[creature] ?? 0)]),
      );
      game.sendAndApply({ type: 'SetStock', town, stock });
    }
    queries.ask({ kind: 'dialog', topic: 'event', player, title, text, options: ['Continue'] });
  }
}

function isDue(state: GameState, { day, every, players, town }: TimedEvent, player: Colour): boolean {
  const since = state.day - day;
  if (since < 0 || (every ? since % every : since) !== 0) return false;
  return (players?.includes(player) ?? true) && (!town || entry(state.towns, town).owner === player);
}
