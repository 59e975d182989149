import { once } from 'node:events';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { ServerSocket, type SocketLimits } from '../../net/server-socket';
import { SOCKET_PATH, SUBPROTOCOL } from '../../net/socket-protocol';
import type { Clock } from '../clock';
import { InputError } from '../input-error';
import { isLocalHostHeader, isLoopback, isOwnOrigin, originOf } from './addresses';
import { type PageFiles, respond } from './page-files';

const MAX_CONNECTIONS = 256;
const REQUEST_MS = 10_000;

export interface WebServerOptions {
  host: string;
  /** 0 takes a free one. */
  port: number;
  files: PageFiles;
  limits: SocketLimits;
  clock: Clock;
  /** Takes each socket that comes from the page or from a program. Its token has not been checked. */
  onSocket(socket: ServerSocket, token: string): void;
}

export interface WebServer {
  /** Such as `http://127.0.0.1:8642`. */
  origin: string;
  loopback: boolean;
  /** Stops listening, and resolves once every socket has closed. */
  close(): Promise<void>;
}

/** Serves the page and accepts its sockets. Throws an `InputError` if it cannot listen there. */
export async function startWebServer(options: WebServerOptions): Promise<WebServer> {
  const { host, port, files, limits, clock, onSocket } = options;
  const server = createServer({ requestTimeout: REQUEST_MS, connectionsCheckingInterval: REQUEST_MS / 2 });
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new InputError(listenFailure(error, host, port));
  });
  // A server that listens on a port, and not on a pipe, has an address of this kind.
  const bound = server.address() as AddressInfo;
  const loopback = isLoopback(bound.address);
  const isForUs = ({ headers }: IncomingMessage): boolean => !loopback || isLocalHostHeader(headers.host, host);
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: limits.messageBytes,
    // `ServerSocket` answers pings. `ws` would cut a burst of them off at a limit of its own, and give no reason.
    autoPong: false,
  });

  // One connection that the system fails to accept must not end the game.
  server.on('error', () => {});
  server.on('request', (request, response) => {
    if (isForUs(request)) files.serve(request, response);
    else respond(response, 403, 'This server answers only to its own address.\n');
  });
  server.on('upgrade', (request, stream, head) => {
    const { origin, host: named, 'sec-websocket-protocol': offer = '' } = request.headers;
    if (!isForUs(request) || !isOwnOrigin(origin, named)) return turnAway(stream, 403);
    if (request.url !== SOCKET_PATH) return turnAway(stream, 404);
    // A page cannot read why an upgrade failed, so a bad link is let this far and told by a close code.
    sockets.handleUpgrade(request, stream, head, (accepted) => {
      const socket = new ServerSocket(accepted, limits, clock);
      const [protocol = '', token = ''] = offer.split(',').map((word) => word.trim());
      if (protocol === SUBPROTOCOL) onSocket(socket, token);
      else socket.hangUp(protocol.startsWith('banneret.') ? 'outdated' : 'badLink');
    });
  });

  return {
    origin: originOf(host, bound, networkInterfaces),
    loopback,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

function turnAway(stream: Duplex, status: number): void {
  stream.on('error', () => {});
  stream.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}

export function listenFailure({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use on ${host}; give another --port, or --port 0 for a free one.`;
  if (code === 'EACCES') return `Port ${port} needs a permission that this user lacks; give a --port above 1023.`;
  if (/^(EADDRNOTAVAIL|ENOTFOUND|EAI_\w+|EINVAL|EAFNOSUPPORT)$/.test(code ?? ''))
    return `--host ${host} is not an address of this machine; give one that is, or 0.0.0.0 for all of them.`;
  return `The server cannot listen on ${host}, port ${port}: ${message}.`;
}
