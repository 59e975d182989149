import type { ServerConnection } from '../net/protocol';
import type { Colour } from '../rules/game-state';
import type { ClientSession } from './client-session';
import type { Clock } from './clock';
import type { GameContext } from './game-context';
import type { Seats } from './seats';
import type { Switchboard } from './switchboard';

export interface AiOptions {
  /** Starts an AI client. It is called when an AI's turn first comes, and again after each crash or hang. */
  connect(): ServerConnection;
  /** Times the AI's turns, even where the game's own clock is stopped. */
  clock: Clock;
}

/** Keeps one AI client running for all the seats that need it. If it dies or hangs, it forfeits the turn and no more. */
export class AiSupervisor {
  readonly #game: GameContext;
  readonly #seats: Seats;
  readonly #switchboard: Switchboard;
  readonly #options: AiOptions;
  readonly #forfeit: (players: Colour[]) => void;
  readonly #watched = new Map<Colour, { day: number; cancel: () => void }>();
  #session: ClientSession | undefined;

  constructor(
    game: GameContext,
    seats: Seats,
    switchboard: Switchboard,
    options: AiOptions,
    forfeit: (players: Colour[]) => void,
  ) {
    this.#game = game;
    this.#seats = seats;
    this.#switchboard = switchboard;
    this.#options = options;
    this.#forfeit = forfeit;
  }

  /** `called` are the players whose move it is. */
  update(called: readonly Colour[]): void {
    const { state, settings } = this.#game;
    const players = this.#seats.colours.filter((player) => this.#seats.isPlayedByAi(player));
    const due = players.filter((player) => called.includes(player));
    for (const [player, { day, cancel }] of this.#watched) {
      if (due.includes(player) && day === state.day) continue;
      cancel();
      this.#watched.delete(player);
    }
    for (const player of due.filter((each) => !this.#watched.has(each))) {
      const cancel = this.#options.clock.after(settings.timers.aiTurnSeconds * 1000, () => this.#onFailure());
      this.#watched.set(player, { day: state.day, cancel });
    }
    if (due.length > 0)
      this.#session ??= this.#switchboard.open(this.#options.connect(), 'ai', () => this.#onFailure());
    if (this.#session) this.#session.players = players;
  }

  #onFailure(): void {
    if (this.#session) this.#switchboard.hangUp(this.#session);
    this.#session = undefined;
    this.#forfeit([...this.#watched.keys()]);
  }
}
