import type { Colour, GameState } from '../rules/game-state';
import type { DialogQuery, LevelUpQuery } from '../rules/queries';
import type { PendingQuery, SavedGame } from './saved-game';

/** The questions that players have yet to answer, oldest first. */
export class QueryQueue {
  readonly #state: GameState;
  #pending: PendingQuery[];
  #lastId: number;

  constructor(state: GameState, saved: SavedGame['queries']) {
    this.#state = state;
    this.#pending = saved.pending;
    this.#lastId = saved.lastId;
  }

  ask(query: Omit<LevelUpQuery, 'id'> | Omit<DialogQuery, 'id'>, rewards?: PendingQuery['rewards']): void {
    this.#pending.push({ query: { ...query, id: ++this.#lastId }, ...(rewards && { rewards }) });
  }

  /** The query that blocks a player now. One for a player who is not acting waits for their turn. */
  openFor(player: Colour): PendingQuery | undefined {
    return this.#state.acting.includes(player) ? this.#pending.find(({ query }) => query.player === player) : undefined;
  }

  levelUpOf(hero: string): PendingQuery | undefined {
    return this.#pending.find(({ query }) => query.kind === 'levelUp' && query.hero === hero);
  }

  remove(pending: PendingQuery): void {
    this.#pending = this.#pending.filter((each) => each !== pending);
  }

  dropAllOf(player: Colour): void {
    this.#pending = this.#pending.filter(({ query }) => query.player !== player);
  }

  save(): SavedGame['queries'] {
    return { lastId: this.#lastId, pending: this.#pending };
  }
}
