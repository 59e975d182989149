import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { Random } from '../rules/random';
import { stateHash } from '../server/files/save-file';
import { TestClock } from '../test-support/games';
import { eventually, host, Visitor } from '../test-support/hosting';
import { mutate } from '../test-support/mutate';
import { RateLimit } from './rate-limit';
import { FAREWELLS } from './socket-protocol';

const UNLIMITED = { burst: 1e9, perSecond: 1e9 };

async function table(plan: Parameters<typeof host>[0] = {}) {
  const { room, links, output } = await host(plan);
  const [red, blue] = [await Visitor.seated(links.red!), await Visitor.seated(links.blue!)];
  const blueStatus = () => room.handler.seats.presence('blue');
  const redPlaysOn = async () => expect(await red.ask('red', { type: 'EndTurn', day: 1 })).toBeNull();
  return { room, links, output, red, blue, blueStatus, redPlaysOn };
}

describe('a socket', () => {
  it('answers what is not JSON, or not a request, with an error and stays open', async () => {
    const { blue } = await table();
    const nested = '['.repeat(8000) + ']'.repeat(8000);
    for (const bad of ['', '{', 'null', '7', nested, Buffer.from('{}'), { type: 'request' }]) {
      expect(await blue.exchange(bad, 'reply')).toMatchObject({ id: null, refusal: { code: 'MALFORMED' } });
    }
    expect(await blue.say('red', 'Not mine')).toBe('NOT_YOUR_SEAT');
    expect(await blue.say('blue', 'Still here')).toBeNull();
  });

  it('takes a message of 16 KiB, and is closed for one byte more', async () => {
    const { blue, redPlaysOn } = await table();
    expect((await blue.exchange('x'.repeat(16_384), 'reply')).refusal.code).toBe('MALFORMED');
    blue.socket.send('x'.repeat(16_385));
    expect(await blue.closed).toBe(1009);
    await redPlaysOn();
  });

  it.each(['send', 'ping', 'pong'] as const)(
    'is dropped for a flood by %s, and the seat can be had again',
    async (how) => {
      const { blue, links, redPlaysOn } = await table({ clock: new TestClock() });
      let pongs = 0;
      blue.socket.on('pong', () => pongs++);
      for (let i = 0; i < 199; i++) blue.socket[how]('x');
      expect(await blue.say('blue', 'The 200th')).toBeNull();
      expect(pongs).toBe(how === 'ping' ? 199 : 0);
      blue.socket[how]('x');
      expect(await blue.closed).toBe(FAREWELLS.flood);
      await redPlaysOn();
      expect(await (await Visitor.seated(links.blue!)).say('blue', 'Sorry')).toBeNull();
    },
  );

  it('is dropped when too much waits for it to read', async () => {
    const limits = { messages: UNLIMITED, backlogBytes: 100_000 };
    const { blue, blueStatus, redPlaysOn } = await table({ limits, clock: new TestClock() });
    blue.socket.pause();
    // The system's own buffers take the first megabytes.
    const line = JSON.stringify({ type: 'request', id: 1, player: 'blue', request: { type: 'Say', text: '!help' } });
    await eventually(() => {
      if (blue.socket.bufferedAmount === 0) for (let i = 0; i < 1000; i++) blue.socket.send(line);
      expect(blueStatus()).toBe('dropped');
    });
    await redPlaysOn();
  });

  it('is dropped after two unanswered pings, whatever else it sends, while one that answers stays', async () => {
    const clock = new TestClock();
    const { red, blue, blueStatus, redPlaysOn } = await table({ clock });
    blue.socket.pause();
    for (let beat = 0; beat < 3; beat++) {
      expect(blueStatus()).toBe('present');
      blue.socket.pong('guess');
      const pinged = once(red.socket, 'ping');
      clock.advance(15);
      await pinged;
      await red.say('red', 'After my pong');
    }
    expect(blueStatus()).toBe('dropped');
    await redPlaysOn();
  });

  it('answers each of 3,000 mangled messages, and none that is refused changes the game', async () => {
    const { room, red, blue } = await table({ limits: { messages: UNLIMITED } });
    const random = new Random(6);
    const requests = [
      { type: 'MoveHero', hero: 'blueHero', path: [{ x: 101, y: 2, z: 0 }] },
      { type: 'Build', town: 'blueTown', building: 'fort' },
      { type: 'Recruit', town: 'blueTown', creature: 'pikehand', count: 1 },
      { type: 'MoveStack', from: { holder: 'blueHero', slot: 0 }, to: { holder: 'blueHero', slot: 1 }, count: 1 },
      { type: 'CastSpell', hero: 'blueHero', spell: 'blink', target: { x: 1, y: 1, z: 0 } },
      { type: 'Answer', query: 1, choice: 0 },
      { type: 'Say', text: '!vote simturns allow 2', target: 'blueHero' },
      { type: 'EndTurn', day: 9 },
    ].map((request) => ({ type: 'request', id: 1, player: 'blue', request }));
    const outcomes = new Set<string>();
    const ENVELOPE = /^(reply|lobbyRefusal|catalogue)$/;
    let before = JSON.stringify(room.handler.state);
    for (let i = 0; i < 3000; i++) {
      const forLobby = i % 10 === 0;
      const sample = forLobby ? { type: 'lobby', action: 'load', save: '../field.json' } : random.pick(requests);
      let text = JSON.stringify(mutate(sample, random));
      if (random.chance(20)) text = text.slice(0, random.int(0, text.length)) + text.slice(random.int(0, text.length));
      const visitor = forLobby ? red : blue;
      visitor.heard.length = 0;
      visitor.socket.send(text, { binary: random.chance(2) });
      while (!visitor.heard.some(({ type }) => ENVELOPE.test(type))) await once(visitor.socket, 'message');
      const answer = visitor.heard.find(({ type }) => ENVELOPE.test(type));
      const outcome = answer.type === 'reply' ? (answer.refusal?.code ?? 'accepted') : answer.type;
      outcomes.add(outcome);
      if (outcome === 'accepted') before = JSON.stringify(room.handler.state);
      else if (JSON.stringify(room.handler.state) !== before) expect.fail(`${text} was refused, but changed the game.`);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining(['accepted', 'MALFORMED', 'NOT_YOUR_SEAT', 'lobbyRefusal']));
    const hash = stateHash(room.handler.state);
    expect(await red.ask('red', { type: 'EndTurn', day: 1 })).toBeNull();
    expect(stateHash(room.handler.state)).not.toBe(hash);
  });
});

it('allows a burst, then the steady rate, and saves up no more than a burst', () => {
  const limit = new RateLimit({ burst: 3, perSecond: 2 });
  const tries = (now: number) => [1, 2, 3, 4, 5].filter(() => limit.allows(now)).length;
  expect([tries(0), tries(250), tries(500), tries(1500), tries(60_000)]).toEqual([3, 0, 1, 2, 3]);
});
