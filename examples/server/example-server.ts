import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { bundle } from './bundle';
import { cardGameFile } from './card-game';
import { colonyFile } from './colony';
import { CARD_GAME, COLONY, EXAMPLES, examplePage, failureScript, indexPage } from './pages';

/** The only files that are served as they are. */
const FILES = /^\/(examples\/style\.css|examples\/no-bundler\/index\.html|dist\/lib\/[\w-]+\.js)$/;
const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.fnt': 'text/plain',
  '.txt': 'text/plain',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** A script that says why an example could not be bundled. */
function explain({ message }: Error): string {
  const lacksEngine = /Could not resolve "(pixi\.js|three|phaser)"/.test(message);
  return failureScript(lacksEngine ? 'Run "npm ci --prefix examples/engines", then reload this page.' : message);
}

async function contentOf(root: string, path: string): Promise<string | Buffer | undefined> {
  if (path === '/') return indexPage();
  if (path.startsWith(CARD_GAME))
    return cardGameFile(root, path.slice(CARD_GAME.length) || 'index.html').catch(explain);
  if (path.startsWith(COLONY)) return colonyFile(root, path.slice(COLONY.length) || 'index.html').catch(explain);
  if (FILES.test(path)) return existsSync(join(root, path)) ? readFile(join(root, path), 'utf8') : undefined;
  const name = path.slice(1).replace(/\.js$/, '');
  const example = EXAMPLES.get(name);
  if (!example) return undefined;
  if (!path.endsWith('.js')) return examplePage(name, example);
  return bundle(root, example.entry).catch(explain);
}

/** Serves the examples of the repository at `root` on the loopback address. Port 0 picks a free one. */
export function serveExamples(root: string, port: number): Promise<Server> {
  const server = createServer(async (request: IncomingMessage, response: ServerResponse) => {
    const [path = ''] = (request.url ?? '').split('?');
    const content = await contentOf(root, path).catch((error: unknown) => console.error(error));
    const type = content === undefined ? 'text/plain' : (TYPES[extname(path)] ?? 'text/html');
    response.writeHead(content === undefined ? 404 : 200, {
      'content-type': type.startsWith('text/') ? `${type}; charset=utf-8` : type,
      'cache-control': 'no-store',
    });
    response.end(content ?? 'Not found.');
  });
  return new Promise((resolve: (server: Server) => void, reject: (error: Error) => void): void => {
    server.once('error', reject).listen(port, '127.0.0.1', () => resolve(server));
  });
}
