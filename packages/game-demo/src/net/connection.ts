/**
 * One end of an ordered, two-way channel for plain JSON. `send` takes what it needs from the message before it
 * returns, never delivers during the call, and does nothing once the channel is closed.
 */
export interface Connection<Incoming, Outgoing> {
  send(message: Outgoing): void;
  /** Sets the one listener. Messages that came earlier are kept for it. */
  listen(listener: ConnectionListener<Incoming>): void;
  /** Closes both ends. Both listeners are told, after the messages that they have been sent. */
  close(): void;
}

export interface ConnectionListener<Incoming> {
  message(message: Incoming): void;
  closed(): void;
}

/** The receiving half of a connection: keeps what arrives until there is a listener, and reports the close once. */
export class Inbox<Incoming> {
  #listener: ConnectionListener<Incoming> | undefined;
  readonly #waiting: Incoming[] = [];
  #state: 'open' | 'closing' | 'closed' = 'open';
  #scheduled = false;

  get isOpen(): boolean {
    return this.#state === 'open';
  }

  listen(listener: ConnectionListener<Incoming>): void {
    this.#listener = listener;
    this.#schedule();
  }

  push(message: Incoming): void {
    if (!this.isOpen) return;
    this.#waiting.push(message);
    this.#schedule();
  }

  close(): void {
    if (!this.isOpen) return;
    this.#state = 'closing';
    this.#schedule();
  }

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    void Promise.resolve().then(() => this.#deliver());
  }

  #deliver(): void {
    this.#scheduled = false;
    const listener = this.#listener;
    if (!listener) return;
    for (const message of this.#waiting.splice(0)) listener.message(message);
    if (this.#state !== 'closing' || this.#waiting.length > 0) return;
    this.#state = 'closed';
    listener.closed();
  }
}
