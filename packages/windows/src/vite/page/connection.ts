import { type Answer, EVENTS, type Numbered, type Outcome, type Request, type Swap } from '../protocol';

/** What is used of Vite's `import.meta.hot`. */
export interface Channel {
  on(event: string, listener: (message: never) => void): void;
  send(event: string, message?: unknown): void;
}

const LOST: Answer = { refusal: 'The dev server cannot be reached; start it, and reload the page.' };

/** The page's end of the channel to the dev server. */
export class Connection {
  readonly #channel: Channel;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #requests = 0;
  #isLost = false;

  constructor(channel: Channel, swap: (swap: Swap) => Outcome) {
    this.#channel = channel;
    channel.on(EVENTS.swap, ({ id, body }: Numbered<Swap>) => channel.send(EVENTS.outcome, { id, body: swap(body) }));
    channel.on(EVENTS.answer, ({ id, body }: Numbered<Answer>) => this.#waiting.get(id)?.(body));
    channel.on('vite:ws:disconnect', () => {
      this.#isLost = true;
      for (const answer of this.#waiting.values()) answer(LOST);
    });
    channel.send(EVENTS.hello);
  }

  /** Resolves to the name of the save. The server sends its swaps before it answers, so the page is up to date by then. */
  async ask(request: Request): Promise<string> {
    const id = ++this.#requests;
    const answer = await new Promise<Answer>((resolve) => {
      if (this.#isLost) return resolve(LOST);
      this.#waiting.set(id, resolve);
      this.#channel.send(EVENTS.request, { id, body: request });
    });
    this.#waiting.delete(id);
    if ('refusal' in answer) throw new Error(answer.refusal);
    return answer.save;
  }
}
