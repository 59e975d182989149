import { PROTOCOL_VERSION, type SeatKind, type ServerConnection, type ServerMessage } from '../net/protocol';
import type { Colour } from '../rules/game-state';
import { isRefusal, type Refusal, refuse } from '../rules/requests';
import { capitalise } from '../rules/text';
import { ClientSession, type Status } from './client-session';
import type { Clock } from './clock';
import { announce, type GameContext } from './game-context';
import { idOf, parseEnvelope } from './request-schema';
import type { Seats } from './seats';

/** What the switchboard needs of `GameHandler`. */
export interface SwitchboardHost extends GameContext {
  readonly running: boolean;
  handleRequest(player: Colour, request: unknown): Refusal | null;
  /** Lets the game react to a change of seats. */
  settle(): void;
}

/** The connections of a game: which seats each one plays, and what becomes of a seat whose connection is lost. */
export class Switchboard {
  readonly #game: SwitchboardHost;
  readonly #seats: Seats;
  readonly #clock: Clock;
  readonly #sessions = new Set<ClientSession>();
  readonly #cancelGrace = new Map<Colour, () => void>();

  constructor(game: SwitchboardHost, seats: Seats, clock: Clock) {
    this.#game = game;
    this.#seats = seats;
    this.#clock = clock;
  }

  /** Sends a client the game and listens to it. `onClosed` is not called after `hangUp`. */
  open(connection: ServerConnection, kind: SeatKind, onClosed: (session: ClientSession) => void): ClientSession {
    const session = new ClientSession(connection, kind);
    const { state, settings } = this.#game;
    this.#sessions.add(session);
    connection.send({ type: 'welcome', protocol: PROTOCOL_VERSION, state, settings });
    connection.listen({
      message: (message: unknown): void => {
        if (!this.#sessions.has(session)) return;
        const refusal = this.#receive(session, message);
        connection.send({ type: 'reply', id: idOf(message), refusal });
      },
      closed: (): void => {
        if (this.#sessions.delete(session)) onClosed(session);
      },
    });
    return session;
  }

  /** Gives a connection those of the seats that are human, taking them from whoever has them. */
  admit(connection: ServerConnection, wanted: readonly Colour[]): void {
    const players = this.#seats.colours.filter((player) => wanted.includes(player) && this.#seats.isHuman(player));
    const returning = players.filter((player) => this.#seats.hasLeft(player));
    for (const session of this.#sessions) this.#withdraw(session, players);
    this.open(connection, 'human', (session) => this.#onDropped(session)).players = players;
    this.#seats.seatTogether(players);
    for (const player of players) {
      this.#cancelGrace.get(player)?.();
      this.#seats.setPresence(player, 'present');
    }
    for (const player of returning) this.#announce(player, 'is back');
  }

  hangUp(session: ClientSession): void {
    this.#sessions.delete(session);
    session.connection.close();
  }

  broadcast(message: ServerMessage): void {
    for (const { connection } of this.#sessions) connection.send(message);
  }

  sendTo(player: Colour, message: ServerMessage): void {
    for (const { connection, players } of this.#sessions) if (players.includes(player)) connection.send(message);
  }

  update(status: Status): void {
    const kicked = status.seats.filter((seat) => seat.status === 'kicked').map(({ colour }) => colour);
    for (const session of this.#sessions) {
      if (session.kind === 'human') this.#withdraw(session, kicked);
      if (this.#sessions.has(session)) session.update(status);
    }
  }

  close(): void {
    for (const cancel of this.#cancelGrace.values()) cancel();
    for (const session of this.#sessions) this.hangUp(session);
  }

  #receive(session: ClientSession, message: unknown): Refusal | null {
    const envelope = parseEnvelope(message);
    if (isRefusal(envelope)) return envelope;
    if (!session.players.includes(envelope.player))
      return refuse('NOT_YOUR_SEAT', `You do not play ${envelope.player}.`);
    return this.#game.handleRequest(envelope.player, envelope.request);
  }

  /** A human's connection that is left with no seat is closed. */
  #withdraw(session: ClientSession, players: readonly Colour[]): void {
    if (!session.players.some((player) => players.includes(player))) return;
    session.players = session.players.filter((player) => !players.includes(player));
    if (session.kind === 'ai' || session.players.length > 0) return;
    session.connection.send({ type: 'control', players: [] });
    this.hangUp(session);
  }

  #onDropped({ players }: ClientSession): void {
    const grace = this.#game.settings.timers.reconnectGraceSeconds * 1000;
    for (const player of players) {
      this.#seats.setPresence(player, 'dropped');
      this.#announce(player, 'has lost the connection');
      const cancel = this.#clock.after(grace, () => {
        this.#seats.setPresence(player, 'standIn');
        if (this.#seats.isHuman(player)) this.#announce(player, 'is still away, so the AI plays the seat meanwhile');
        this.#game.settle();
      });
      this.#cancelGrace.set(player, cancel);
    }
    this.#game.settle();
  }

  #announce(player: Colour, news: string): void {
    if (this.#game.running) announce(this.#game, 'seat', `${capitalise(player)} ${news}.`, [player]);
  }
}
