import type { ClientConnection, TurnCall } from '../../net/protocol';
import type { Position } from '../../rules/game-map';
import type { DialogQuery, LevelUpQuery } from '../../rules/queries';
import { GameClient } from '../game-client';
import type { GameInterface, PlayerSeat } from '../game-interface';
import { Frontier } from './frontier';
import { planAnswer, planNextRequest } from './planner';

/** Thinking is bounded in steps and not in time, so that a slow machine plays the same game as a fast one. */
export const MAX_STEPS_A_TURN = 400;

/** Plays a seat by asking the planner what to do until it says to end the turn. It remembers nothing that the state lacks. */
export class AiPlayer implements GameInterface {
  readonly #seat: PlayerSeat;
  #frontier: Frontier | undefined;

  constructor(seat: PlayerSeat) {
    this.#seat = seat;
  }

  async yourTurn({ day, seed }: TurnCall, signal: AbortSignal): Promise<void> {
    const seat = this.#seat;
    let refused = false;
    for (let step = 0; ; step++) {
      await seat.whenFree();
      if (signal.aborted) return;
      this.#frontier ??= new Frontier(seat.state, seat.colour);
      const givingUp = refused || step >= MAX_STEPS_A_TURN;
      const request = givingUp
        ? ({ type: 'EndTurn', day } as const)
        : planNextRequest(seat.state, seat.colour, seed, this.#frontier);
      const refusal = await seat.send(request);
      if (refusal?.code === 'QUERY_OPEN' && seat.openQuery) continue;
      if (request.type === 'EndTurn') return;
      refused = refusal !== null;
    }
  }

  tileRevealed(tiles: Position[]): void {
    this.#frontier?.advance(tiles);
  }

  fogReset(): void {
    this.#frontier = undefined;
  }

  async heroGotLevel(query: LevelUpQuery): Promise<number> {
    return planAnswer(this.#seat.state, query);
  }

  async showBlockingDialog(query: DialogQuery): Promise<number> {
    return planAnswer(this.#seat.state, query);
  }
}

/** A client whose every seat the AI plays. If it fails it hangs up, which costs it the turn. */
export function runAiClient(connection: ClientConnection, onError: (error: unknown) => void): GameClient {
  return new GameClient(connection, {
    createInterface: (seat) => new AiPlayer(seat),
    onError(error) {
      connection.close();
      onError(error);
    },
  });
}
