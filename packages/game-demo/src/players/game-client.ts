import {
  type ClientConnection,
  PROTOCOL_VERSION,
  type SeatInfo,
  type ServerMessage,
  type Timers,
} from '../net/protocol';
import { applyPack } from '../rules/apply-pack';
import type { Colour, GameState } from '../rules/game-state';
import { remember } from '../rules/history';
import { trackMoves } from '../rules/moves';
import type { Pack } from '../rules/packs';
import { type GameRequest, type Refusal, refuse } from '../rules/requests';
import type { Settings } from '../rules/settings';
import { ClientSeat } from './client-seat';
import type { GameInterface, PlayerSeat } from './game-interface';

/** Watches a client. While a promise from `beforePack` or `afterPack` is pending, later messages wait. */
export interface ClientObserver {
  beforePack?(pack: Pack, state: GameState): void | Promise<void>;
  afterPack?(pack: Pack, state: GameState): void | Promise<void>;
  /** `seats`, `timers`, `players` or a seat's history has changed. */
  statusChanged?(): void;
  disconnected?(): void;
}

export interface ClientOptions {
  /** Makes the player of a seat, when the server hands that seat to this connection. The cache is ready by then. */
  createInterface(seat: PlayerSeat, client: GameClient): GameInterface;
  /** Takes what a player or an observer throws. By default it becomes an unhandled rejection. */
  onError?(error: unknown): void;
}

const DISCONNECTED = refuse('DISCONNECTED', 'The connection to the server is closed.');

/**
 * The client's side of one connection: a cache of the game, kept by applying packs, and any number of seats. To
 * reconnect, make a new client: the server sends it all that it needs.
 */
export class GameClient {
  /** Resolves to true once the cache is filled, or to false if the connection closes first. */
  readonly ready: Promise<boolean>;
  seats: readonly SeatInfo[] = [];
  /** Empty if the game has no turn timer. */
  timers: Timers = {};
  /** The heroes who have ridden today. */
  movedHeroes = new Set<string>();

  readonly #connection: ClientConnection;
  readonly #options: ClientOptions;
  readonly #observers = new Set<ClientObserver>();
  readonly #ownSeats = new Map<Colour, ClientSeat>();
  readonly #replies = new Map<number, (refusal: Refusal | null) => void>();
  readonly #queue: (ServerMessage | { type: 'closed' })[] = [];
  #game: { state: GameState; settings: Settings } | undefined;
  #settleReady: (ready: boolean) => void = () => {};
  #draining = false;
  #closed = false;
  #lastRequest = 0;

  constructor(connection: ClientConnection, options: ClientOptions) {
    this.#connection = connection;
    this.#options = options;
    this.ready = new Promise((resolve) => {
      this.#settleReady = resolve;
    });
    connection.listen({
      message: (message: ServerMessage): void => this.#enqueue(message),
      closed: (): void => this.#enqueue({ type: 'closed' }),
    });
  }

  get state(): GameState {
    return this.#welcomed().state;
  }

  get settings(): Settings {
    return this.#welcomed().settings;
  }

  /** The seats that this client plays. */
  get players(): Colour[] {
    return [...this.#ownSeats.keys()];
  }

  /** Returns the function that stops observing. */
  observe(observer: ClientObserver): () => void {
    this.#observers.add(observer);
    return () => void this.#observers.delete(observer);
  }

  /** As `PlayerSeat.send`. An observer must not wait for it, because the reply waits for the observer. */
  send(player: Colour, request: GameRequest): Promise<Refusal | null> {
    if (this.#closed) return Promise.resolve(DISCONNECTED);
    const id = ++this.#lastRequest;
    this.#connection.send({ type: 'request', id, player, request });
    return new Promise((resolve) => this.#replies.set(id, resolve));
  }

  close(): void {
    this.#connection.close();
  }

  reportError(error: unknown): void {
    if (this.#options.onError) this.#options.onError(error);
    else void Promise.reject(error);
  }

  #welcomed(): { state: GameState; settings: Settings } {
    if (!this.#game) throw new Error('The client has no game yet; await its `ready` first.');
    return this.#game;
  }

  #enqueue(message: ServerMessage | { type: 'closed' }): void {
    this.#queue.push(message);
    if (!this.#draining) void this.#drain();
  }

  async #drain(): Promise<void> {
    this.#draining = true;
    for (let message = this.#queue.shift(); message; message = this.#queue.shift()) {
      try {
        if (message.type !== 'pack') this.#handle(message);
        else if (this.#observers.size === 0) this.#apply(message.pack);
        else await this.#applyObserved(message.pack);
      } catch (error) {
        this.reportError(error);
      }
    }
    this.#draining = false;
  }

  async #applyObserved(pack: Pack): Promise<void> {
    await this.#tell('beforePack', pack);
    applyPack(this.state, pack);
    await this.#tell('afterPack', pack);
    this.#tellSeats(pack);
  }

  #apply(pack: Pack): void {
    applyPack(this.state, pack);
    this.#tellSeats(pack);
  }

  #tellSeats(pack: Pack): void {
    trackMoves(this.movedHeroes, pack);
    for (const seat of this.#ownSeats.values()) seat.packApplied(pack);
  }

  /** An observer that throws must not cost the cache a pack. */
  async #tell(moment: 'beforePack' | 'afterPack', pack: Pack): Promise<void> {
    for (const observer of this.#observers) {
      try {
        await observer[moment]?.(pack, this.state);
      } catch (error) {
        this.reportError(error);
      }
    }
  }

  #handle(message: Exclude<ServerMessage, { type: 'pack' }> | { type: 'closed' }): void {
    switch (message.type) {
      case 'welcome':
        if (message.protocol !== PROTOCOL_VERSION) {
          this.close();
          throw new Error(`The server speaks protocol ${message.protocol} and this client ${PROTOCOL_VERSION}.`);
        }
        this.#game = { state: message.state, settings: message.settings };
        this.movedHeroes = new Set(message.movedHeroes);
        this.#settleReady(true);
        return;
      case 'control':
        this.#control(message.players);
        this.#statusChanged();
        return;
      case 'seats':
        this.seats = message.seats;
        this.#statusChanged();
        return;
      case 'timers':
        this.timers = message.timers;
        this.#statusChanged();
        return;
      case 'yourTurn':
        this.#ownSeats.get(message.player)?.startTurn(message.turn);
        return;
      case 'query':
        this.#ownSeats.get(message.player)?.setQuery(message.query);
        return;
      case 'notice':
        // Its text comes with the history.
        if (message.cheat) this.#ownSeats.get(message.player)?.toggleLocalCheat(message.cheat);
        return;
      case 'history':
      case 'told': {
        const seat = this.#ownSeats.get(message.player);
        if (!seat) return;
        if (message.type === 'history') seat.history = message.history;
        else for (const entry of message.entries) remember(seat.history, entry);
        this.#statusChanged();
        return;
      }
      case 'reply':
        if (message.id === null) return;
        this.#replies.get(message.id)?.(message.refusal);
        this.#replies.delete(message.id);
        return;
      case 'closed':
        this.#onClosed();
        return;
    }
  }

  #control(players: readonly Colour[]): void {
    for (const [colour, seat] of this.#ownSeats) {
      if (players.includes(colour)) continue;
      this.#ownSeats.delete(colour);
      seat.release();
    }
    for (const colour of players) {
      if (this.#ownSeats.has(colour)) continue;
      this.#ownSeats.set(colour, new ClientSeat(this, colour, (seat) => this.#options.createInterface(seat, this)));
    }
  }

  #statusChanged(): void {
    for (const observer of this.#observers) observer.statusChanged?.();
  }

  #onClosed(): void {
    this.#closed = true;
    this.#settleReady(false);
    for (const seat of this.#ownSeats.values()) seat.release();
    for (const resolve of this.#replies.values()) resolve(DISCONNECTED);
    this.#replies.clear();
    for (const observer of this.#observers) observer.disconnected?.();
  }
}
