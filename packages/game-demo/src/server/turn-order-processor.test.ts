import { describe, expect, it } from 'vitest';
import type { Colour, GameState, Hero } from '../rules/game-state';
import { Random } from '../rules/random';
import { field, pikes, stepAi, Table } from '../test-support/games';

// A hero covers 12 tiles of grass a day, so two are in contact when they are 24 tiles apart or fewer.
const APART = [2, 60];
const CLOSE = [2, 10];
const simturns = (settings: object) => ({ simturns: settings });
const topics = (table: Table) =>
  table.ofType('Announcement').map(({ topic, players }) => [topic, ...players].join(' '));

describe('who may act at once', () => {
  const allied = (xs: number[]) => field(xs, { players: xs.map(() => ({ faction: 'vale', team: 1 })) });
  it.each<[string, object, boolean]>([
    ['two humans far apart', { scenario: field(APART) }, true],
    ['two humans in contact', { scenario: field(CLOSE) }, false],
    ['heroes whose reach shares one tile', { scenario: field([2, 26]) }, false],
    ['heroes one tile farther apart', { scenario: field([2, 27]) }, true],
    [
      'the host and an AI',
      { scenario: field(APART), seats: ['human', 'ai'], settings: simturns({ requiredTurns: 5 }) },
      false,
    ],
    [
      'the host and an AI, if allowed',
      { scenario: field(APART), seats: ['ai', 'human'], settings: simturns({ allowHumanWithAI: true }) },
      true,
    ],
    [
      'the host and an AI in contact',
      { scenario: field(CLOSE), seats: ['human', 'ai'], settings: simturns({ allowHumanWithAI: true }) },
      false,
    ],
    [
      'two AIs',
      { scenario: field(APART), seats: ['ai', 'ai'], settings: simturns({ allowHumanWithAI: true, requiredTurns: 5 }) },
      false,
    ],
    [
      'two humans in hotseat',
      { scenario: field(APART), hotseat: true, settings: simturns({ requiredTurns: 5 }) },
      false,
    ],
    [
      'in contact, within the min limit',
      { scenario: field(CLOSE), settings: simturns({ requiredTurns: 1, optionalTurns: 0 }) },
      true,
    ],
    ['allies past the max limit', { scenario: allied(APART), settings: simturns({ optionalTurns: 0 }) }, false],
    ['far apart on the last optional day', { scenario: field(APART), settings: simturns({ optionalTurns: 1 }) }, true],
    ['allies in contact', { scenario: allied(CLOSE) }, true],
    [
      'allies in contact, if that counts',
      { scenario: allied(CLOSE), settings: simturns({ ignoreAlliedContacts: false }) },
      false,
    ],
  ])('%s', (_, plan, atOnce) => {
    const { handler, state } = new Table(plan);
    expect(handler.turnOrder.computeCanActSimultaneously('red', 'blue')).toBe(atOnce);
    expect(handler.turnOrder.isContactAllowed('blue', 'red')).toBe(!atOnce);
    expect(state.acting).toHaveLength(atOnce ? 2 : 1);
  });

  it('counts an undefended town only with countOwnedObjects', () => {
    const scenario = field(APART);
    scenario.towns[1]!.at = [9, 0];
    expect(new Table({ scenario }).state.acting).toEqual(['red', 'blue']);
    expect(new Table({ scenario, settings: simturns({ countOwnedObjects: true }) }).state.acting).toEqual(['red']);
  });

  it('lets a guest act beside an AI, which shares only the host’s connection', () => {
    const table = new Table({ scenario: field([2, 50, 100]), seats: ['ai', 'human', 'human'] });
    expect(table.state.blockedContacts).toEqual([
      ['red', 'green'],
      ['blue', 'green'],
    ]);
    expect(table.state.acting).toEqual(['blue', 'green']);
    table.endTurn('blue');
    expect(table.state.acting).toEqual(['green', 'red']);
  });

  it('keeps a player waiting behind one who is ahead of it and still waiting', () => {
    const table = new Table({ scenario: field([2, 22, 42]) });
    expect(table.state.blockedContacts).toEqual([['red', 'green']]);
    expect(table.state.acting).toEqual(['red']);
    table.endTurn('red');
    expect(table.state.acting).toEqual(['blue']);
  });
});

describe('contact', () => {
  it('is simultaneous three days apart, and in turn the next day one day apart', () => {
    const table = new Table({ scenario: field([2, 38]) });
    table.do('red', table.march('redHero', 12));
    table.do('blue', table.march('blueHero', -12));
    expect(table.state.acting).toEqual(['red', 'blue']);
    table.skipTo(2);
    expect(table.state.acting).toEqual(['red']);
    expect(topics(table)).toEqual(['simturnsEnded']);
    expect(table.ofType('Announcement')[0]!.text).toMatch(/^Simultaneous turns have ended/);
  });

  it('names each pair that leaves while others remain, and each that comes back', () => {
    const table = new Table({ scenario: field([20, 50, 120]) });
    table.do('red', table.march('redHero', 10));
    table.skipTo(2);
    table.do('red', table.march('redHero', -10));
    table.skipTo(3);
    expect(topics(table)).toEqual(['contactMade red blue', 'contactLost red blue']);
    expect(table.ofType('Announcement').map(({ text }) => text)).toEqual([
      'Red and blue now act in turn.',
      'Red and blue act at once again.',
    ]);
  });

  it.each([
    ['hero', { heroes: [{ id: 'scout', owner: 'blue', at: [5, 2], army: pikes(1) }] }],
    ['mine', { objects: [{ kind: 'mine', at: [5, 2], resource: 'ore', owner: 'blue' }] }],
    ['town', { towns: [{ id: 'outpost', at: [5, 2], faction: 'vale', owner: 'blue' }] }],
  ])('refuses a walk at a blocked player’s %s, with the reason and no movement spent', (_, extra) => {
    const scenario: any = field(APART);
    for (const [list, items] of Object.entries(extra)) scenario[list].push(...items);
    const table = new Table({ scenario, settings: simturns({ requiredTurns: 1, optionalTurns: 1 }) });
    const before = structuredClone(table.state);
    for (const steps of [3, 5]) {
      expect(table.handler.handleRequest('red', table.march('redHero', steps))).toEqual({
        code: 'CONTACT_BLOCKED',
        message: expect.stringMatching(/Red and blue act at the same time/),
      });
    }
    expect(table.state).toEqual(before);
    table.skipTo(2);
    expect(table.try('red', table.march('redHero', 3))).toBeNull();
  });

  it('refuses a visit to a blocked ally’s town', () => {
    const scenario = field(APART, { players: APART.map(() => ({ faction: 'vale', team: 1 })) });
    scenario.towns[1]!.at = [5, 2];
    const table = new Table({ scenario });
    expect(table.try('red', table.march('redHero', 3))).toBe('CONTACT_BLOCKED');
  });

  /** Relaxes every step until nothing improves. It knows the terrain costs and shares no code with the pathfinder. */
  function plainReach({ map, objects }: GameState, hero: Hero): string[] {
    const costs: Record<string, number> = { '.': 100, '=': 65, s: 150, _: 100 };
    const gates = Object.values(objects).filter((object) => object.kind === 'gate');
    const spent = new Map([[`${hero.position.x},${hero.position.y},${hero.position.z}`, 0]]);
    for (let changed = true; changed; ) {
      changed = false;
      for (const [key, so] of spent) {
        const [x, y, z] = key.split(',').map(Number) as [number, number, number];
        const moves: [string, number][] = gates
          .filter(({ position: p }) => p.x === x && p.y === y && p.z === z)
          .map(({ exit }) => [`${exit.x},${exit.y},${exit.z}`, 100]);
        for (const dx of [-1, 0, 1]) {
          for (const dy of [-1, 0, 1]) {
            const cost = costs[map.levels[z]![y + dy]?.[x + dx] ?? '#'];
            if (cost) moves.push([`${x + dx},${y + dy},${z}`, dx && dy ? Math.round(cost * Math.SQRT2) : cost]);
          }
        }
        for (const [to, cost] of moves) {
          if (so + cost > hero.movement || so + cost >= (spent.get(to) ?? Infinity)) continue;
          spent.set(to, so + cost);
          changed = true;
        }
      }
    }
    return [...spent.keys()];
  }

  it('agrees with a plain search on random maps of two levels', () => {
    const seen = { apart: 0, inContact: 0, acrossLevels: 0 };
    for (let seed = 0; seed < 150; seed++) {
      const random = new Random(seed);
      const level = (symbols: string) =>
        Array.from({ length: 18 }, () => Array.from({ length: 18 }, () => random.pick([...symbols])).join(''));
      const levels = [level('....==s^~'), level('___#')];
      const open = levels.flatMap((rows, z) =>
        rows.flatMap((row, y) => [...row].flatMap((s, x) => ('^~#'.includes(s) ? [] : [[x, y, z]]))),
      );
      const places = random.shuffled(open);
      const table = new Table({
        scenario: field([0, 0, 0], {
          map: { surface: levels[0], underground: levels[1] },
          towns: [],
          heroes: ['red', 'blue', 'green', 'red'].map((owner) => ({
            owner,
            at: places.pop(),
            army: pikes(1),
            movement: random.int(200, 1000),
          })),
          objects: [
            ...[0, 1, 2, 3, 4].map(() => ({ kind: 'gate', at: places.pop(), exit: places.pop() })),
            ...[0, 1, 2, 3, 4, 5].map(() => ({ kind: 'monster', at: places.pop(), creature: 'mudskip', count: 9 })),
          ],
        }),
      });
      const heroesOf = (player: Colour) => Object.values(table.state.heroes).filter(({ owner }) => owner === player);
      const reach = (player: Colour) => heroesOf(player).flatMap((hero) => plainReach(table.state, hero));
      for (const [a, b] of [
        ['red', 'blue'],
        ['green', 'red'],
        ['blue', 'green'],
      ] as const) {
        const theirs = new Set(reach(b));
        const expected = reach(a).some((tile) => theirs.has(tile));
        expect(table.handler.turnOrder.playersInContact(a, b), `seed ${seed}`).toBe(expected);
        expect(table.handler.turnOrder.isContactAllowed(a, b), `seed ${seed}`).toBe(expected);
        seen[expected ? 'inContact' : 'apart']++;
        if (expected && a === 'blue' && heroesOf(a)[0]!.position.z !== heroesOf(b)[0]!.position.z) seen.acrossLevels++;
      }
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(5);
  });

  it('searches each hero once a day, and never on a move', () => {
    const table = new Table({ seats: ['human', 'human', 'human', 'human'], settings: { map: { size: 48 } } });
    const { handler, state } = table;
    expect(handler.turnOrder.searchCount).toBe(4);
    while (state.day < 6) {
      const [day, before] = [state.day, handler.turnOrder.searchCount];
      stepAi(handler);
      expect(handler.turnOrder.searchCount - before).toBe(state.day === day ? 0 : Object.keys(state.heroes).length);
    }
    expect(table.ofType('HeroMoved').length).toBeGreaterThan(20);
  });
});

describe('End Turn', () => {
  it('is refused the second time, and leaves the next day untouched', () => {
    const table = new Table({ scenario: field(APART) });
    table.do('red', { type: 'EndTurn', day: 1 });
    expect(table.try('red', { type: 'EndTurn', day: 1 })).toBe('NOT_YOUR_TURN');
    table.do('blue', { type: 'EndTurn', day: 1 });
    expect(table.try('blue', { type: 'EndTurn', day: 1 })).toBe('WRONG_DAY');
    expect(table.state).toMatchObject({ day: 2, acting: ['red', 'blue'], ended: [] });
  });

  it('is not awaited from a player who is out', () => {
    const table = new Table({ scenario: field([2, 50, 100]), settings: { cheatsAllowed: true } });
    table.endTurn('red');
    table.endTurn('blue');
    table.say('green', 'loseGame');
    expect(table.state).toMatchObject({ day: 2, acting: ['red', 'blue'], winners: null });
  });
});

it('sends the blocked contacts only when they change, and starts no turn for a player who is out', () => {
  const table = new Table({ scenario: field([2, 50, 100]), settings: { cheatsAllowed: true }, hotseat: true });
  table.say('red', 'loseGame blue');
  table.skipTo(3);
  expect(table.ofType('TurnStarted').map(({ player }) => player)).toEqual(['red', 'green', 'red', 'green', 'red']);
  expect(table.ofType('SetBlockedContacts')).toEqual([]);
});
