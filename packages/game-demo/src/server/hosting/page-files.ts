import { readdirSync, readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { onDisk } from '../files/disk';

const PLAIN_TEXT = 'text/plain; charset=utf-8';
const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

const POLICY = [
  "default-src 'none'",
  ...['script', 'style', 'font', 'img', 'connect'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
];

const HEADERS = {
  'Content-Security-Policy': POLICY.join('; '),
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'no-referrer',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cache-Control': 'no-cache',
};

export function respond(response: ServerResponse, status: number, body: string | Buffer, type = PLAIN_TEXT): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': type, 'Content-Length': Buffer.byteLength(body) });
  response.end(body);
}

/** The page's own files. They are read once, so nothing in a request ever reaches the disk. */
export class PageFiles {
  readonly #files = new Map<string, { type: string; body: Buffer }>();

  constructor(folder: string) {
    onDisk(folder, 'read', () => {
      for (const name of readdirSync(folder)) {
        const type = TYPES[extname(name)];
        if (type) this.#files.set(`/${name}`, { type, body: readFileSync(join(folder, name)) });
      }
    });
  }

  serve({ method, url = '' }: IncomingMessage, response: ServerResponse): void {
    const [path = ''] = url.split('?');
    const file = this.#files.get(path === '/' ? '/index.html' : path);
    if (method !== 'GET' && method !== 'HEAD')
      respond(response.setHeader('Allow', 'GET, HEAD'), 405, 'Only GET and HEAD are served.\n');
    else if (file) respond(response, 200, file.body, file.type);
    else respond(response, 404, 'There is no such file.\n');
  }
}
