import { once } from 'node:events';
import { type RequestOptions, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { FAREWELLS } from '../../net/socket-protocol';
import { host, hostFolder, Visitor } from '../../test-support/hosting';
import { isLocalHostHeader, originOf } from './addresses';
import { listenFailure } from './web-server';

async function fetchRaw(link: string, options: RequestOptions) {
  const [response] = await once(request(new URL(link).origin, { agent: false, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the web server', () => {
  it('serves the page on the loopback, under a policy that allows only its own files', async () => {
    const { links } = await host();
    expect(links.red).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#[\w-]{32}$/);
    const { status, headers, body } = await fetchRaw(links.red!, { path: '/?from=chat' });
    expect([status, body, headers['content-type']]).toEqual([200, '<p>Page', 'text/html; charset=utf-8']);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(await fetchRaw(links.red!, { path: '/page.js', method: 'HEAD' })).toMatchObject({ status: 200, body: '' });
    expect((await fetchRaw(links.red!, { method: 'POST' })).status).toBe(405);
  });

  it('serves nothing else', async () => {
    const { links } = await host({ folder: hostFolder({ 'page/notes.txt': 'Mine', 'beside.js': 'Mine' }) });
    const paths =
      '/../beside.js /%2e%2e/beside.js /..\\beside.js //page.js /notes.txt /page.js%00 /% /__proto__ /socket';
    for (const path of paths.split(' ')) expect((await fetchRaw(links.red!, { path })).status, path).toBe(404);
  });

  it('refuses a socket from a foreign origin, even with a good token', async () => {
    const { links, room } = await host();
    const own = new URL(links.red!);
    for (const origin of ['http://elsewhere.invalid', 'null', 'http://127.0.0.1:1', `${own.origin}.invalid`]) {
      const visitor = new Visitor(links.red!, { origin });
      await visitor.closed;
      expect(visitor.error, origin).toContain('403');
    }
    expect(room.handler.seats.presence('red')).toBe('unclaimed');
    expect((await Visitor.seated(links.red!, { origin: own.origin })).all('control')[0].players).toEqual(['red']);
  });

  it('refuses a name that another site has pointed at the loopback', async () => {
    const { links } = await host();
    const headers = { Host: `elsewhere.invalid:${new URL(links.red!).port}` };
    expect((await fetchRaw(links.red!, { headers })).status).toBe(403);
    const visitor = new Visitor(links.red!, { headers, origin: `http://${headers.Host}` });
    await visitor.closed;
    expect(visitor.error).toContain('403');
  });

  it('tells a wrong token and an old page why, and nothing of the game', async () => {
    const { links } = await host();
    const token = new URL(links.red!).hash.slice(1);
    const offers: [string[], number][] = [
      [[], FAREWELLS.badLink],
      [['banneret.1'], FAREWELLS.badLink],
      [['banneret.1', token.slice(1)], FAREWELLS.badLink],
      [['banneret.1', token.slice(0, -1) + (token.endsWith('a') ? 'b' : 'a')], FAREWELLS.badLink],
      [['banneret.0', token], FAREWELLS.outdated],
    ];
    for (const [offer, code] of offers) {
      const visitor = new Visitor(links.red!, { offer });
      expect([await visitor.closed, visitor.heard]).toEqual([code, []]);
    }
  });
});

describe('addresses', () => {
  it('knows the names of the loopback, on any port', () => {
    const local = ['localhost', 'LOCALHOST:9', '127.0.0.1:80', '127.8.0.1', '[::1]:9', 'mine:9'];
    const foreign = [undefined, '', 'localhost.invalid', '127.0.0.1.invalid', '[::2]', 'a b'];
    expect([...local, ...foreign].filter((header) => isLocalHostHeader(header, 'Mine'))).toEqual(local);
  });

  it('puts an address that others can use in the links', () => {
    const card = (address: string, internal: boolean) => [{ family: 'IPv4', address, internal } as any];
    const interfaces = () => ({ lo: card('127.0.0.1', true), eth: card('192.0.2.7', false) });
    expect(originOf('0', { address: '0.0.0.0', port: 9 }, interfaces)).toBe('http://192.0.2.7:9');
    expect(originOf('::', { address: '::', port: 9 }, () => ({}))).toBe('http://127.0.0.1:9');
    expect(originOf('::1', { address: '::1', port: 9 }, interfaces)).toBe('http://[::1]:9');
    expect(originOf('localhost', { address: '::1', port: 9 }, interfaces)).toBe('http://localhost:9');
  });

  it.each(['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'])('blames --host for %s', (code) => {
    expect(listenFailure(Object.assign(new Error(), { code }), 'castle', 9)).toMatch(
      /^--host castle is not an address/,
    );
  });
});
