import { isIPv4, isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

/** Takes an address, or the host name of a URL. */
export function isLoopback(name: string): boolean {
  const bare = name.replace(/^\[(.*)\]$/, '$1').replace(/^::ffff:/, '');
  return bare === 'localhost' || bare === '::1' || (isIPv4(bare) && bare.startsWith('127.'));
}

function parseUrl(text: string): URL | undefined {
  return URL.canParse(text) ? new URL(text) : undefined;
}

/**
 * Whether a `Host` header names this machine's loopback, or the name that the server was told to listen on. Another
 * site can point its own name at 127.0.0.1, and its pages then pass the check of the origin, but not this one.
 */
export function isLocalHostHeader(header: string | undefined, ownName: string): boolean {
  const name = parseUrl(`http://${header ?? ''}`)?.hostname;
  return name !== undefined && (isLoopback(name) || name === ownName.toLowerCase());
}

/** Whether a request comes from this server's own page. Only programs that are not browsers send no origin. */
export function isOwnOrigin(origin: string | undefined, hostHeader: string | undefined): boolean {
  if (origin === undefined) return true;
  const url = parseUrl(origin);
  return url !== undefined && /^https?:$/.test(url.protocol) && url.host === hostHeader?.toLowerCase();
}

/** What links start with. An address that means "everywhere" gives way to the machine's first on a network. */
export function originOf(
  host: string,
  { address, port }: { address: string; port: number },
  interfaces: () => Partial<Record<string, NetworkInterfaceInfo[]>>,
): string {
  const outward = (): string | undefined =>
    Object.values(interfaces())
      .flat()
      .find((each) => each?.family === 'IPv4' && !each.internal)?.address;
  const name = address === '0.0.0.0' || address === '::' ? (outward() ?? '127.0.0.1') : host;
  return `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
}
