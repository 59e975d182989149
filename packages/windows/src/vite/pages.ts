import type { AddressInfo } from 'node:net';
import type { ViteDevServer, WebSocketClient } from 'vite';
import { type Handshake, isOwnPage } from './own-page';
import { type Answer, EVENTS, type Numbered, type Outcome, type Request, type Swap } from './protocol';

/** A page that is stopped in a debugger does not answer, and takes the swap when it goes on. */
const PATIENCE_MS = 5000;

/** The open pages, over Vite's own channel. Each is sent swaps, but only those on this machine may write. */
export class Pages {
  readonly #pages = new Set<WebSocketClient>();
  readonly #mayWrite = new WeakSet<object>();
  readonly #waiting = new Map<number, (page: WebSocketClient, outcome: Outcome) => void>();
  #swaps = 0;

  constructor({ ws, httpServer, config }: ViteDevServer, carryOut: (request: Request) => string) {
    ws.on('connection', (socket: object, handshake: Handshake) => {
      // As middleware, Vite has no server of its own, and shares the program's if that is handed to it.
      const { port } = (httpServer?.address() as AddressInfo | null) ?? { port: handshake.socket.localPort };
      if (isOwnPage(handshake, port)) this.#mayWrite.add(socket);
    });
    ws.on(EVENTS.hello, (_, page) => this.#pages.add(page));
    ws.on('vite:client:disconnect', (_, page) => {
      this.#pages.delete(page);
      for (const hear of this.#waiting.values()) hear(page, 'unused');
    });
    ws.on(EVENTS.outcome, (message: Numbered<Outcome> | undefined, page) => {
      if (!message) return;
      const { id, body } = message;
      const isRefused = typeof body === 'object' && body !== null;
      if (isRefused) config.logger.error(String(body.refusal), { timestamp: true });
      this.#waiting.get(id)?.(page, isRefused ? 'swapped' : body);
    });
    ws.on(EVENTS.request, (message: Numbered<Request> | undefined, page) => {
      if (message) page.send(EVENTS.answer, { id: message.id, body: this.#answer(page, () => carryOut(message.body)) });
    });
  }

  /** Says whether some page has dealt with the swap, and none needs a reload. */
  offer(swap: Swap): Promise<boolean> {
    const id = ++this.#swaps;
    const silent = new Set(this.#pages);
    const outcomes = new Set<Outcome>();
    return new Promise((resolve) => {
      const finish = (): void => {
        clearTimeout(timer);
        this.#waiting.delete(id);
        resolve(!outcomes.has('declined') && (outcomes.has('swapped') || (swap.byInspector && silent.size > 0)));
      };
      const timer = setTimeout(finish, silent.size > 0 ? PATIENCE_MS : 0).unref();
      this.#waiting.set(id, (page, outcome) => {
        if (silent.delete(page)) outcomes.add(outcome);
        if (silent.size === 0 || outcomes.has('declined')) finish();
      });
      for (const page of silent) page.send(EVENTS.swap, { id, body: swap });
    });
  }

  #answer(page: WebSocketClient, carryOut: () => string): Answer {
    if (!this.#mayWrite.has(page.socket))
      return { refusal: "Only the dev server's own page on its own machine may write files; open it at localhost." };
    try {
      return { save: carryOut() };
    } catch (error) {
      return { refusal: (error as Error).message };
    }
  }
}
