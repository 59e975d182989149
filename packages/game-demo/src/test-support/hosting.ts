import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';
import { type ClientOptions, WebSocket } from 'ws';
import type { Environment } from '../cli/command';
import { parseOptions } from '../cli/options';
import { startHosting } from '../cli/serve';
import { Terminal } from '../cli/terminal';
import { SOCKET_LIMITS, type SocketLimits } from '../net/server-socket';
import { SOCKET_PATH, SUBPROTOCOL } from '../net/socket-protocol';
import type { Clock } from '../server/clock';
import { CONFIG_FOLDER, connectLocalAi, field } from './games';
import { scratchFolder } from './scratch';

const CLI = fileURLToPath(new URL('../../../../dist/demo/cli.js', import.meta.url));

/** Waits until `check` stops throwing, however busy the machine is. */
export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 60_000, interval: 15 });

/** The links in a server's output, by the lowercased name of their seat. */
export function linksIn(output: string): Record<string, string> {
  const found = [...output.matchAll(/^ {2}(\w+).* (http:\S+)\n/gm)];
  return Object.fromEntries(found.map(([, seat, link]) => [seat!.toLowerCase(), link!]));
}

/** A folder with a stand-in for the page, and `field.json`, on which two players are days apart. */
export function hostFolder(files: Record<string, string | object> = {}): string {
  return scratchFolder({ 'page/index.html': '<p>Page', 'page/page.js': '1', 'field.json': field([2, 100]), ...files });
}

export function environmentIn(folder: string) {
  const output = { out: '', err: '' };
  const interruption = new AbortController();
  const stream = (name: 'out' | 'err') => ({ write: (text: string) => (output[name] += text) });
  const environment: Environment = {
    version: '1.2.3',
    configFolder: CONFIG_FOLDER,
    pageFolder: join(folder, 'page'),
    secretFile: join(folder, 'state', 'secret'),
    terminal: new Terminal(stream('out'), stream('err')),
    interrupted: interruption.signal,
    connectAi: connectLocalAi,
  };
  return { environment, output, interruption };
}

export const twoHumans = (folder: string) => ['--scenario', join(folder, 'field.json'), '--players', 'human,human'];

interface HostPlan {
  folder?: string;
  args?: string[];
  limits?: Partial<SocketLimits>;
  clock?: Clock;
}

/** A server in this process, on a free port of the loopback, until the test ends. */
export async function host({ folder = hostFolder(), args = twoHumans(folder), limits, clock }: HostPlan = {}) {
  const { environment, output } = environmentIn(folder);
  const { options } = parseOptions(['--port', '0', '--out', join(folder, 'out'), ...args]);
  const { room, close } = await startHosting(options, environment, { limits: { ...SOCKET_LIMITS, ...limits }, clock });
  onTestFinished(close);
  return { room, close, folder, output, links: linksIn(output.out) };
}

/** The built command, run in `folder` until the test ends. Resolves once it has printed its links. */
export async function spawnServer(folder: string, args: string[], nodeArgs: string[] = []) {
  const child = spawn(process.execPath, [...nodeArgs, CLI, 'serve', '--port', '0', ...args], {
    cwd: folder,
    env: { ...process.env, XDG_STATE_HOME: join(folder, 'state') },
  });
  const output = { out: '', err: '' };
  const exited = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await exited;
  });
  child.stderr.on('data', (data) => (output.err += data));
  await new Promise<void>((resolve, reject) => {
    child.stdout.on('data', (data) => {
      output.out += data;
      if (output.out.includes('Ctrl-C')) resolve();
    });
    void exited.then(() => reject(new Error(`The server has exited: ${output.err}`)));
  });
  return { child, output, exited, links: linksIn(output.out) };
}

/** A bare socket to a link, which keeps all that it is sent and never reconnects. */
export class Visitor {
  readonly socket: WebSocket;
  readonly heard: any[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  error = '';
  #lastId = 0;

  constructor(link: string, { offer, ...options }: ClientOptions & { offer?: string[] } = {}) {
    const { host, hash } = new URL(link);
    this.socket = new WebSocket(`ws://${host}${SOCKET_PATH}`, offer ?? [SUBPROTOCOL, hash.slice(1)], options);
    this.socket.on('message', (data) => this.heard.push(...JSON.parse(String(data))));
    this.socket.on('error', ({ message }) => (this.error = message));
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
    onTestFinished(() => this.socket.terminate());
  }

  static async seated(link: string, options?: ClientOptions) {
    const visitor = new Visitor(link, options);
    await visitor.next('control');
    return visitor;
  }

  all(type: string) {
    return this.heard.filter((message) => message.type === type);
  }

  /** The first message of that type from index `from` on, once it has come. */
  async next(type: string, from = 0): Promise<any> {
    for (;;) {
      const found = this.heard.slice(from).find((message) => message.type === type);
      if (found) return found;
      if (this.socket.readyState === WebSocket.CLOSED) throw new Error(`Closed before any ${type}. ${this.error}`);
      await new Promise<void>((resolve) => {
        const wake = () => {
          this.socket.off('message', wake).off('close', wake);
          resolve();
        };
        this.socket.on('message', wake).on('close', wake);
      });
    }
  }

  /** Sends JSON, or text and bytes as they are, and resolves to the next message of that type. */
  exchange(message: unknown, type: string) {
    const from = this.heard.length;
    this.socket.send(typeof message === 'string' || message instanceof Uint8Array ? message : JSON.stringify(message));
    return this.next(type, from);
  }

  /** The refusal's code, or null. */
  async ask(player: string, request: object) {
    const id = ++this.#lastId;
    let reply = await this.exchange({ type: 'request', id, player, request }, 'reply');
    while (reply.id !== id) reply = await this.next('reply', this.heard.indexOf(reply) + 1);
    return reply.refusal?.code ?? null;
  }

  say(player: string, text: string) {
    return this.ask(player, { type: 'Say', text });
  }
}
