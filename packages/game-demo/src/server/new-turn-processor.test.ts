import { describe, expect, it } from 'vitest';
import { content, field, Table } from '../test-support/games';

const odds = (double: number, plague: number, bonus: number) => ({
  creatures: { monthDoubleProbability: double, monthPlagueProbability: plague, weekBonusProbability: bonus },
});
const QUIET = odds(0, 0, 0);
const town = (id: string, x: number, more: object) => ({ id, at: [x, 0], faction: 'vale', ...more });
/** Pikehands grow by 14 a week and Slingers by 8. */
const twoDwellings = () =>
  field([2], { towns: [town('home', 2, { owner: 'red', buildings: ['drillYard', 'slingRange'] })] });

describe('a new day', () => {
  it('pays and refills nothing on day 1, and both on day 2', () => {
    const scenario = field([2], { objects: [{ kind: 'mine', at: [5, 0], resource: 'ore', owner: 'red' }] });
    Object.assign(scenario.heroes[0]!, { movement: 150, mana: 3 });
    const table = new Table({ scenario });
    expect(table.ofType('NewTurn')[0]).toMatchObject({ day: 1, weekType: 'normal' });
    expect(table.ofType('NewTurn')[0]!.income).toEqual({});
    expect(table.state.players.red!.resources).toEqual({ gold: 7500, wood: 15, ore: 15 });
    expect(table.state.heroes.redHero).toMatchObject({ movement: 150, mana: 3 });
    expect(table.state.towns.redTown!.stock).toEqual({ pikehand: 14 });

    table.skipTo(2);
    expect(table.ofType('NewTurn')[1]).toEqual({
      type: 'NewTurn',
      day: 2,
      income: { red: { gold: 500, wood: 0, ore: 2 } },
      heroes: { redHero: { movement: 1200, mana: 4 } },
    });
    expect(table.state.players.red!.resources).toEqual({ gold: 8000, wood: 15, ore: 17 });
  });

  it('fires map and town events when their player starts, and repeats them', () => {
    const events = [
      { day: 2, every: 2, players: ['blue'], title: 'Toll', text: 'Pay.', resources: { wood: -10 } },
      { day: 1, town: 'redTown', title: 'Levy', text: 'Come.', creatures: { pikehand: 6 } },
    ];
    const table = new Table({ scenario: field([2, 60], { events }), hotseat: true });
    expect(table.state.towns.redTown!.stock.pikehand).toBe(20);
    table.skipTo(2);
    expect(table.state.players.blue!.resources.wood).toBe(15);
    table.endTurn('red');
    expect(table.state.players.blue!.resources.wood).toBe(5);
    table.skipTo(6);
    expect(table.state.players.blue!.resources.wood).toBe(0);
    expect(table.ofType('EventFired').map(({ player }) => player)).toEqual(['red', 'blue', 'blue']);
  });

  it('puts out a player who has had no town for seven days', () => {
    const scenario = field([2, 60]);
    scenario.towns.pop();
    const table = new Table({ scenario });
    table.skipTo(7);
    expect(table.state.players.blue).toMatchObject({ out: false, daysWithoutTown: 6 });
    table.skipTo(8);
    expect(table.state).toMatchObject({ day: 7, winners: ['red'] });
  });
});

describe('a new week', () => {
  it('grows dwellings as usual, and by half in neutral towns', () => {
    const towns = [town('home', 2, { owner: 'red' }), town('free', 9, {})];
    const table = new Table({ scenario: field([2], { towns }), settings: QUIET });
    table.skipTo(8);
    expect(table.ofType('NewTurn').at(-1)!.stock).toEqual({ home: { pikehand: 28 }, free: { pikehand: 21 } });
  });

  it('doubles only the chosen creature in a month of double growth', () => {
    const table = new Table({ scenario: twoDwellings(), settings: odds(100, 0, 0) });
    table.skipTo(29);
    const { weekType, creature } = table.ofType('NewTurn').at(-1)!;
    expect(weekType).toBe('doubleGrowth');
    const expected = creature === 'pikehand' ? { pikehand: 140, slinger: 40 } : { pikehand: 70, slinger: 80 };
    expect(table.state.towns.home!.stock).toEqual(expected);
  });

  it('grows nothing and halves every stock in a plague', () => {
    const table = new Table({ scenario: twoDwellings(), settings: odds(0, 100, 0) });
    table.skipTo(29);
    expect(table.state.towns.home!.stock).toEqual({ pikehand: 28, slinger: 16 });
    expect(table.ofType('SpawnMonster')).toEqual([]);
  });

  it('gives bonus growth only to a creature that some town can recruit', () => {
    const table = new Table({ scenario: twoDwellings(), settings: odds(0, 0, 100) });
    table.skipTo(8);
    const { pikehand, slinger } = table.state.towns.home!.stock;
    expect([pikehand! - 28, slinger! - 16].sort()).toEqual([0, 5]);
    table.skipTo(200);
    const favoured = table.ofType('NewTurn').filter(({ weekType }) => weekType === 'bonusGrowth');
    expect(new Set(favoured.map(({ creature }) => creature))).toEqual(new Set(['pikehand', 'slinger']));
  });

  it('belongs to the Deity of Fire whatever the roll, except on day 1', () => {
    const towns = [{ id: 'home', at: [2, 0], faction: 'ember', owner: 'red', buildings: ['emberPit', 'deityOfFire'] }];
    const table = new Table({
      scenario: field([2, 100], { towns: [...towns, town('far', 100, { owner: 'blue' })] }),
      settings: odds(0, 100, 100),
    });
    table.skipTo(8);
    expect(table.state.towns.home!.stock).toEqual({ cinderling: 16 + 16 + 15 });
    table.skipTo(29);
    const weeks = table.ofType('NewTurn').flatMap(({ weekType }) => weekType ?? []);
    expect(weeks).toEqual(['normal', ...Array(4).fill('deityOfFire')]);
    // 120 × 5 tiles, less two towns and two heroes.
    expect(table.ofType('SpawnMonster').map(({ creature }) => creature)).toEqual(['cinderling', 'cinderling']);
  });

  it('grows monsters by a tenth up to the limit, and gives portals a creature', () => {
    const objects = [100, 3990].map((count, i) => ({
      kind: 'monster',
      at: [10 + i * 5, 4],
      creature: 'mudskip',
      count,
    }));
    const towns = [town('home', 2, { owner: 'red', buildings: ['summoningPortal'] })];
    const table = new Table({ scenario: field([2], { objects, towns }), settings: QUIET });
    const counts = () => Object.values(table.state.objects).flatMap((o) => (o.kind === 'monster' ? o.count : []));
    table.skipTo(7);
    expect(counts()).toEqual([100, 3990]);
    table.skipTo(8);
    expect(counts()).toEqual([110, 4000]);
    expect(table.ofType('SetPortal')).toHaveLength(2);
    const { creature, count } = table.state.towns.home!.portal!;
    expect(table.try('red', { type: 'Recruit', town: 'home', creature, count })).toBeNull();
    expect(table.try('red', { type: 'Recruit', town: 'home', creature, count: 1 })).toBe('NOT_AVAILABLE');
  });
});

describe('over many months', () => {
  const MONTHS = 400;
  const towns = [town('home', 2, { owner: 'red' }), town('walled', 8, { buildings: ['fort'] }), town('open', 12, {})];
  let played: Table | undefined;
  function play() {
    played ??= new Table({ scenario: field([2], { towns }) });
    played.skipTo(MONTHS * 28 + 1);
    return { table: played, weeks: played.ofType('NewTurn').filter(({ day, weekType }) => weekType && day > 1) };
  }

  /** Within 3.5 standard deviations of the binomial. */
  function expectShare(hits: number, trials: number, p: number) {
    expect(Math.abs(hits - trials * p)).toBeLessThan(3.5 * Math.sqrt(trials * p * (1 - p)));
  }

  it('has each week type as often as it is configured to', () => {
    const { weeks } = play();
    const monthly = weeks.filter(({ day }) => day % 28 === 1).map(({ weekType }) => weekType);
    const others = weeks.filter(({ day }) => day % 28 !== 1).map(({ weekType }) => weekType);
    expect([monthly.length, others.length]).toEqual([MONTHS, MONTHS * 3]);
    expect(new Set(monthly)).toEqual(new Set(['normal', 'doubleGrowth', 'plague']));
    expect(new Set(others)).toEqual(new Set(['normal', 'bonusGrowth']));
    expectShare(monthly.filter((type) => type === 'doubleGrowth').length, MONTHS, 0.4);
    expectShare(monthly.filter((type) => type === 'plague').length, MONTHS, 0.1);
    expectShare(others.filter((type) => type === 'bonusGrowth').length, MONTHS * 3, 0.25);
  });

  it('reinforces neutral towns with a fort twice as often as those without', () => {
    const { table, weeks } = play();
    const times = (holder: string) => table.ofType('SetArmy').filter((pack) => pack.holder === holder).length;
    expectShare(times('walled'), weeks.length, 0.8);
    expectShare(times('open'), weeks.length, 0.4);
  });

  it('spawns wanderers in packs of their own, after NewTurn, in months of double growth only', () => {
    const game = new Table({ seats: ['human'], seed: 5, settings: { map: { size: 36 } } });
    game.skipTo(12 * 28 + 1);
    let morning = game.ofType('NewTurn')[0]!;
    const days = new Set<number>();
    for (const pack of game.packs) {
      if (pack.type === 'NewTurn') morning = pack;
      if (pack.type !== 'SpawnMonster') continue;
      expect(pack.creature).toBe(morning.creature);
      days.add(morning.day);
    }
    const doubles = game.ofType('NewTurn').filter(({ weekType }) => weekType === 'doubleGrowth');
    expect(doubles.length).toBeGreaterThan(0);
    expect([...days]).toEqual(doubles.map(({ day }) => day));
  });
});

describe('the small print', () => {
  it('fills the mana of a hero who spends the night at a mage guild', () => {
    const scenario = field([2], { towns: [town('home', 2, { owner: 'red', buildings: ['mageGuild'] })] });
    Object.assign(scenario.heroes[0]!, { at: [2, 0], mana: 0 });
    const table = new Table({ scenario });
    table.skipTo(2);
    expect(table.state.heroes.redHero!.mana).toBe(10);
  });

  it('picks tomorrow’s week when it is given no day', () => {
    const table = new Table({ scenario: field([2]), settings: odds(0, 100, 0) });
    table.skipTo(28);
    expect(table.handler.newTurn.pickWeekType().weekType).toBe('plague');
  });

  it('says nothing of monsters that are at the limit', () => {
    const objects = [{ kind: 'monster', at: [10, 4], creature: 'mudskip', count: 4000 }];
    const table = new Table({ scenario: field([2], { objects }), settings: QUIET });
    table.skipTo(8);
    expect(table.ofType('SetMonsters')).toEqual([]);
  });

  it('puts each band of wanderers on a free tile of its own, at a modest strength', () => {
    const table = new Table({
      scenario: field([2]),
      settings: { ...odds(100, 0, 0), neutrals: { freeTilesPerMonster: 10 } },
    });
    table.skipTo(29);
    const bands = table.ofType('SpawnMonster');
    // 22 × 5 tiles, less a town and a hero.
    expect(new Set(bands.map(({ position }) => `${position.x},${position.y}`)).size).toBe(10);
    // A Pikehand's strength is √30, and a band's is from 80 to 240.
    expect(bands.filter(({ count }) => count < 15 || count > 44)).toEqual([]);
  });
});

describe('what must not happen', () => {
  it('counts no days without a town for a player who has one, and starts again from none', () => {
    const scenario = field([2, 60]);
    Object.assign(scenario.towns[1]!, { at: [62, 2], owner: undefined });
    const table = new Table({ scenario });
    table.skipTo(3);
    table.do('blue', table.march('blueHero', 2));
    table.skipTo(5);
    expect(table.ofType('SetDaysWithoutTown').map(({ player, days }) => `${player} ${days}`)).toEqual([
      'blue 1',
      'blue 2',
    ]);
    expect(table.state.players.blue!.daysWithoutTown).toBe(0);
  });

  it('refreshes a tavern at the end of day 7, and on no other day', () => {
    const table = new Table({ scenario: field([2]) });
    const refreshes = [7, 8, 14].map((day) => {
      table.skipTo(day);
      return table.ofType('SetTavern').length;
    });
    expect(refreshes).toEqual([1, 2, 2]);
  });

  it('opens no portal in a town without one, and sends defenders only to a neutral town', () => {
    const towns = [town('home', 2, { owner: 'red' }), town('free', 9, { garrison: [] })];
    const settings = { neutrals: { defendersWithoutFortProbability: 100 } };
    const table = new Table({ scenario: field([2], { towns }), settings });
    table.skipTo(8);
    expect(table.ofType('SetPortal')).toEqual([]);
    const [only, ...others] = table.ofType('SetArmy');
    expect([only!.holder, others]).toEqual(['free', []]);
    const { creature, count } = only!.army[0]!;
    expect(count).toBe(Math.ceil(content.creatures[creature]!.growth / 2));
  });

  it('has no week of bonus growth where nothing can be recruited, and still a month of double growth', () => {
    const towns = [town('home', 2, { owner: 'red', buildings: ['hall'] })];
    const table = new Table({ scenario: field([2], { towns }), settings: odds(100, 0, 100) });
    table.skipTo(29);
    expect(table.ofType('NewTurn').flatMap(({ weekType }) => weekType ?? [])).toEqual([
      ...Array(4).fill('normal'),
      'doubleGrowth',
    ]);
  });

  it('never rolls a week whose probability is 0', () => {
    const table = new Table({ scenario: field([2]), settings: QUIET });
    const types = [8, 29].flatMap((day) =>
      Array.from({ length: 1000 }, () => table.handler.newTurn.pickWeekType(day).weekType),
    );
    expect(new Set(types)).toEqual(new Set(['normal']));
  });

  it('counts neither water, an object nor a hero as free ground for wanderers', () => {
    // Of 21 tiles of grass, a town and a hero leave 19: one too few for a second band.
    const map = {
      surface: ['....~~~~', '....~~~~', '....~~~~', '....~~~~', '....~~~~', '.~~~~~~~', '~~~~~~~~', '~~~~~~~~'],
    };
    const settings = { ...odds(100, 0, 0), neutrals: { freeTilesPerMonster: 10 } };
    const table = new Table({ scenario: field([2], { map }), settings });
    table.skipTo(29);
    expect(table.ofType('SpawnMonster')).toHaveLength(1);
  });
});
