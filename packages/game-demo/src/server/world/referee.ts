import { type Colour, heroesOf, playerOf, playersInGame } from '../../rules/game-state';
import type { PackOf } from '../../rules/packs';
import type { GameContext } from '../game-context';
import type { QueryQueue } from '../query-queue';
import type { Careers } from './careers';

/** Decides who is out and who has won. */
export class Referee {
  readonly #game: GameContext;
  readonly #careers: Careers;
  readonly #queries: QueryQueue;

  constructor(game: GameContext, careers: Careers, queries: QueryQueue) {
    this.#game = game;
    this.#careers = careers;
    this.#queries = queries;
  }

  review(): void {
    const { state } = this.#game;
    if (state.winners) return;
    const landed = new Set(Object.values(state.towns).map(({ owner }) => owner));
    for (const { colour, daysWithoutTown } of playersInGame(state)) {
      if (landed.has(colour)) continue;
      if (heroesOf(state, colour).length === 0) this.eliminate(colour, 'conquered');
      else if (daysWithoutTown >= state.content.rules.daysWithoutTown) this.eliminate(colour, 'homeless');
    }
    const left = playersInGame(state);
    const sidesAtStart = new Set(Object.values(state.players).map(({ team }) => team)).size;
    const sidesLeft = new Set(left.map(({ team }) => team)).size;
    if (sidesLeft === 0 || (sidesLeft === 1 && sidesAtStart > 1)) this.declareWinners(left.map(({ colour }) => colour));
  }

  eliminate(player: Colour, reason: PackOf<'PlayerOut'>['reason']): void {
    for (const hero of heroesOf(this.#game.state, player)) this.#careers.lose(hero, 'defeated');
    this.#queries.dropAllOf(player);
    this.#game.sendAndApply({ type: 'PlayerOut', player, reason });
  }

  /** Ends the game in favour of these players and their allies. */
  declareWinners(players: readonly Colour[]): void {
    const { state } = this.#game;
    const teams = players.map((player) => playerOf(state, player).team);
    const winners = playersInGame(state).filter(({ team }) => teams.includes(team));
    this.#game.sendAndApply({ type: 'GameOver', winners: winners.map(({ colour }) => colour) });
  }
}
