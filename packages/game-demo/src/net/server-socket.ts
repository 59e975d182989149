import { randomBytes } from 'node:crypto';
import type { RawData, WebSocket } from 'ws';
import { refuse } from '../rules/requests';
import type { Clock } from '../server/clock';
import { type ConnectionListener, Inbox } from './connection';
import { type Rate, RateLimit } from './rate-limit';
import { FAREWELLS, type Farewell, HEARTBEAT_MS, type SocketMessage } from './socket-protocol';

export interface SocketLimits {
  messageBytes: number;
  /** Pings and pongs count too. */
  messages: Rate;
  /** For each link, since every new connection is sent the whole game. */
  connections: Rate;
  /** How much may wait for a client to read it. */
  backlogBytes: number;
}

export const SOCKET_LIMITS: SocketLimits = {
  messageBytes: 16 * 1024,
  messages: { burst: 200, perSecond: 40 },
  connections: { burst: 20, perSecond: 1 },
  backlogBytes: 8 * 2 ** 20,
};

const MISSED_PINGS = 2;
/** How long a client has to take its last messages and answer a farewell. */
const FAREWELL_MS = 3000;
const NOT_JSON = refuse('MALFORMED', 'A message must be JSON, in a text frame.');

/** The server's end of a WebSocket. It drops a client that floods it, does not read, or has silently gone. */
export class ServerSocket {
  readonly #socket: WebSocket;
  readonly #limits: SocketLimits;
  readonly #clock: Clock;
  readonly #rate: RateLimit;
  readonly #inbox = new Inbox<unknown>();
  /** One request causes many messages, which go out as one frame. */
  readonly #batch: string[] = [];
  /** Only a client that reads can echo this. */
  #challenge = randomBytes(8);
  #missedPings = 0;
  #cancelTimer: () => void;

  constructor(socket: WebSocket, limits: SocketLimits, clock: Clock) {
    this.#socket = socket;
    this.#limits = limits;
    this.#clock = clock;
    this.#rate = new RateLimit(limits.messages);
    this.#cancelTimer = clock.after(HEARTBEAT_MS, () => this.#beat());
    socket.on('message', (data, isBinary) => this.#count() && this.#receive(data, isBinary));
    socket.on('ping', (data) => this.#count() && socket.pong(data));
    socket.on('pong', (data) => this.#count() && this.#answered(data));
    // A frame that is too large or is not WebSocket at all. `ws` has already sent the close code that says which.
    socket.on('error', () => this.#end());
    socket.on('close', () => {
      this.#inbox.close();
      this.#cancelTimer();
    });
  }

  get isOpen(): boolean {
    return this.#inbox.isOpen;
  }

  send(message: SocketMessage): void {
    if (this.isOpen && this.#batch.push(JSON.stringify(message)) === 1) queueMicrotask(() => this.#flush());
  }

  listen(listener: ConnectionListener<unknown>): void {
    this.#inbox.listen(listener);
  }

  /** Closes the socket after what has been sent, and says why. */
  hangUp(farewell: Farewell): void {
    if (!this.isOpen) return;
    this.#flush();
    this.#socket.close(FAREWELLS[farewell], farewell);
    this.#end();
  }

  #count(): boolean {
    if (!this.#rate.allows(this.#clock.now())) this.hangUp('flood');
    return this.isOpen;
  }

  #receive(data: RawData, isBinary: boolean): void {
    const message = isBinary ? undefined : parseJson(data.toString());
    if (message === undefined) this.send({ type: 'reply', id: null, refusal: NOT_JSON });
    else this.#inbox.push(message);
  }

  #flush(): void {
    if (this.#batch.length === 0) return;
    const frame = `[${this.#batch.splice(0).join(',')}]`;
    if (this.#socket.bufferedAmount > this.#limits.backlogBytes) this.#cut();
    else this.#socket.send(frame);
  }

  #beat(): void {
    if (this.#missedPings++ >= MISSED_PINGS) {
      this.#cut();
      return;
    }
    this.#socket.ping(this.#challenge);
    // A page cannot see pings.
    this.#socket.send('[]');
    this.#cancelTimer = this.#clock.after(HEARTBEAT_MS, () => this.#beat());
  }

  #answered(echo: Buffer): void {
    if (!echo.equals(this.#challenge)) return;
    this.#missedPings = 0;
    this.#challenge = randomBytes(8);
  }

  #end(): void {
    if (!this.isOpen) return;
    this.#inbox.close();
    this.#cancelTimer();
    this.#cancelTimer = this.#clock.after(FAREWELL_MS, () => this.#cut());
  }

  #cut(): void {
    this.#inbox.close();
    this.#socket.terminate();
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
