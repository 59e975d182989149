import type { IncomingMessage } from 'node:http';

/** What is known of a socket when it connects. */
export interface Handshake {
  readonly headers: IncomingMessage['headers'];
  readonly socket: Pick<IncomingMessage['socket'], 'localAddress' | 'localPort' | 'remoteAddress'>;
}

const PROXY_HEADERS: readonly string[] = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

/**
 * Whether a socket belongs to a page of the dev server at `port`, in a browser on this machine. Vite itself also lets in other
 * devices, programs that name no origin, and whatever comes through a tunnel, which connects from this machine.
 */
export function isOwnPage({ headers, socket }: Handshake, port: number | undefined): boolean {
  if (!headers.origin || !URL.canParse(headers.origin) || PROXY_HEADERS.some((name) => name in headers)) return false;
  const origin = new URL(headers.origin);
  const own = plain(socket.localAddress);
  const isHere = (host: string): boolean => host !== '' && (host === own || /^(127(\.\d+){3}|::1)$/.test(host));
  const isLocalName = /(^|\.)localhost$/.test(origin.hostname) || isHere(plain(origin.hostname));
  const originPort = Number(origin.port || (origin.protocol === 'https:' ? 443 : 80));
  return isHere(plain(socket.remoteAddress)) && isLocalName && originPort === port;
}

function plain(address: string = ''): string {
  return address.replace(/^::ffff:|^\[|\]$/g, '');
}
