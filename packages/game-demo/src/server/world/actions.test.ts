import { describe, expect, it } from 'vitest';
import { isExplored } from '../../rules/fog';
import { content, field, pikes, Table } from '../../test-support/games';

/** Red and blue take turns, with heroes at 2,2 and 10,2. */
function game(red: object = {}, extra: Record<string, any> = {}, blue: object = {}) {
  const scenario = field([2, 10], extra);
  Object.assign(scenario.heroes[0]!, red);
  Object.assign(scenario.heroes[1]!, blue);
  return new Table({ scenario });
}
const counts = (army: any[]) => army.map((stack) => stack?.count ?? 0).slice(0, 3);

describe('walking', () => {
  it('costs movement, lifts the fog, and picks up what lies at the end', () => {
    const table = game({}, { objects: [{ kind: 'pile', at: [6, 2], resource: 'wood', amount: 4 }] });
    expect(table.try('red', table.march('redHero', 5))).toBe('TILE_OCCUPIED');
    expect(isExplored(table.state, 'red', { x: 11, y: 2, z: 0 })).toBe(false);
    table.do('red', table.march('redHero', 4));
    expect(table.state.heroes.redHero).toMatchObject({ movement: 800, position: { x: 6 } });
    expect(table.state.players.red!.resources.wood).toBe(19);
    expect([11, 12].map((x) => isExplored(table.state, 'red', { x, y: 2, z: 0 }))).toEqual([true, false]);
  });

  it('is refused for a leap, too long a way, another’s hero, or out of turn', () => {
    const table = game({ movement: 250 });
    expect(table.try('red', { type: 'MoveHero', hero: 'redHero', path: [{ x: 4, y: 2, z: 0 }] })).toBe('BAD_PATH');
    expect(table.try('red', table.march('redHero', 3))).toBe('NO_MOVEMENT');
    expect(table.try('red', table.march('blueHero', 1))).toBe('NOT_YOURS');
    expect(table.try('blue', table.march('blueHero', 1))).toBe('NOT_YOUR_TURN');
  });

  it('stops at the first guarded tile and fights the guard', () => {
    const table = game(
      { army: pikes(200) },
      { objects: [{ kind: 'monster', at: [6, 3], creature: 'mudskip', count: 3 }] },
    );
    table.do('red', table.march('redHero', 6));
    // Three Mudskips of 10 health, at 3 experience a point.
    expect(table.state.heroes.redHero).toMatchObject({ position: { x: 5 }, movement: 900, experience: 90 });
    expect(Object.values(table.state.objects).map(({ kind }) => kind)).toEqual(['town', 'town']);
  });

  it('gets a site’s reward once', () => {
    const table = game({}, { objects: [{ kind: 'site', at: [3, 2], site: 'tiltingYard' }] });
    for (const steps of [1, 1, -1]) table.do('red', table.march('redHero', steps));
    expect(table.state.heroes.redHero!.stats.attack).toBe(3);
  });
});

describe('battles', () => {
  it('must beat a town’s hero and garrison together, and then win the game and the loser’s artifacts', () => {
    const towns = field([2, 10]).towns.map((town, i) => (i ? { ...town, at: [10, 2], garrison: pikes(7) } : town));
    const table = game({ army: pikes(500) }, { towns }, { artifacts: ['hagstone'] });
    table.do('red', table.march('redHero', 8));
    expect(table.ofType('Battle').map(({ report }) => report.defender.losses)).toEqual([pikes(17)]);
    expect(table.state.heroes.redHero!.equipped).toEqual({ neck: 'hagstone' });
    expect(table.state.towns.blueTown).toMatchObject({ owner: 'red', garrison: Array(7).fill(null) });
    expect(table.state.winners).toEqual(['red']);
  });

  it('keep a defender’s level-up for their own turn, blocking nobody else', () => {
    const table = game({ army: pikes(30) }, {}, { army: pikes(500) });
    table.do('red', table.march('redHero', 8));
    expect(table.state.heroes.blueHero!.level).toBe(2);
    expect(table.try('blue', { type: 'Answer', query: 1, choice: 0 })).toBe('NO_SUCH_QUERY');
    table.do('red', { type: 'EndTurn', day: 1 });

    const query: any = table.handler.queries.openFor('blue')!.query;
    expect(table.try('blue', { type: 'EndTurn', day: 1 })).toBe('QUERY_OPEN');
    expect(table.try('blue', table.march('blueHero', 1))).toBe('QUERY_OPEN');
    expect(table.try('blue', { type: 'Answer', query: query.id, choice: 2 })).toBe('BAD_CHOICE');
    table.do('blue', { type: 'Answer', query: query.id, choice: 1 });
    expect(table.ofType('SkillLearned')).toMatchObject([{ hero: 'blueHero', skill: query.skills[1] }]);
    expect(table.try('blue', { type: 'EndTurn', day: 1 })).toBeNull();
  });
});

describe('towns', () => {
  it('build once a day, in order, for a price', () => {
    const table = game();
    const build = (building: string) => table.try('red', { type: 'Build', town: 'redTown', building });
    expect(['belfry', 'emberPit', 'tavern', 'slingRange', 'fort'].map(build)).toEqual([
      'MISSING_BUILDING',
      'NOT_AVAILABLE',
      'ALREADY_BUILT',
      null,
      'BUILT_TODAY',
    ]);
    expect(table.state.players.red!.resources).toEqual({ gold: 6500, wood: 10, ore: 15 });
    expect(table.state.towns.redTown!.stock).toEqual({ pikehand: 14, slinger: 8 });
  });

  it('recruit into the garrison or a visiting hero, and teach the guild’s spells', () => {
    const table = game({ at: [2, 0] });
    const recruit = (count: number, hero?: string) =>
      table.try('red', { type: 'Recruit', town: 'redTown', creature: 'pikehand', count, hero });
    expect([recruit(4), recruit(9, 'redHero'), recruit(2), recruit(1, 'blueHero')]).toEqual([
      null,
      null,
      'NOT_AVAILABLE',
      'NOT_YOURS',
    ]);
    expect(table.state.players.red!.resources.gold).toBe(7500 - 13 * 60);
    expect([table.state.towns.redTown!.garrison[0], table.state.heroes.redHero!.army[0]]).toEqual([
      ...pikes(4),
      ...pikes(19),
    ]);
    table.do('red', { type: 'Build', town: 'redTown', building: 'mageGuild' });
    expect(table.state.towns.redTown!.spells).toHaveLength(4);
    expect(table.state.heroes.redHero!.spells).toEqual(expect.arrayContaining(table.state.towns.redTown!.spells));
  });
});

describe('stacks and artifacts', () => {
  const move = (table: Table, from: string, a: number, to: string, b: number, count?: number) =>
    table.try('red', { type: 'MoveStack', from: { holder: from, slot: a }, to: { holder: to, slot: b }, count });

  it('split, swap and merge, but leave no hero without troops', () => {
    const table = game({ at: [2, 0], army: [...pikes(10), { creature: 'slinger', count: 5 }] });
    const army = () => counts(table.state.heroes.redHero!.army);
    expect([move(table, 'redHero', 0, 'redHero', 2, 3), army()]).toEqual([null, [7, 5, 3]]);
    expect([move(table, 'redHero', 0, 'redHero', 1, 3), army()]).toEqual(['NO_ROOM', [7, 5, 3]]);
    expect([move(table, 'redHero', 0, 'redHero', 1), army()]).toEqual([null, [5, 7, 3]]);
    expect([move(table, 'redHero', 2, 'redHero', 1), army()]).toEqual([null, [5, 10, 0]]);
    expect([move(table, 'redHero', 0, 'redTown', 1), counts(table.state.towns.redTown!.garrison)]).toEqual([
      null,
      [0, 5, 0],
    ]);
    expect(move(table, 'redHero', 1, 'redTown', 0)).toBe('LAST_STACK');
    expect(move(table, 'redHero', 1, 'blueTown', 0, 1)).toBe('NOT_YOURS');
    table.do('red', table.march('redHero', 1));
    expect(move(table, 'redTown', 1, 'redHero', 0)).toBe('TOO_FAR');
  });

  it('go only in their own slot, and displace what is worn to the backpack', () => {
    const table = game({ artifacts: ['billhook', 'clinkerBlade'] });
    const shift = (from: unknown, to: unknown) =>
      table.try('red', {
        type: 'MoveArtifact',
        from: { hero: 'redHero', slot: from },
        to: { hero: 'redHero', slot: to },
      });
    expect([shift(0, 'head'), shift(1, 'weapon'), shift(0, 'weapon')]).toEqual(['WRONG_SLOT', 'EMPTY_SLOT', null]);
    expect(table.state.heroes.redHero).toMatchObject({ equipped: { weapon: 'clinkerBlade' }, backpack: ['billhook'] });
    shift('weapon', 99);
    expect(table.state.heroes.redHero!.backpack).toEqual(['billhook', 'clinkerBlade']);
    expect(table.state.heroes.redHero!.equipped).toEqual({});
  });
});

describe('spells', () => {
  const caster = (mana = 500) => game({ spells: Object.keys(content.spells), mana });
  const cast = (table: Table, spell: string, target?: object) =>
    table.try('red', { type: 'CastSpell', hero: 'redHero', spell, target });

  it('cost mana, and work once a day', () => {
    const table = caster(12);
    expect(['tailwind', 'tailwind', 'galeMarch', 'toString'].map((spell) => cast(table, spell))).toEqual([
      null,
      'ALREADY_CAST',
      'NO_MANA',
      'NOT_AVAILABLE',
    ]);
    expect(table.state.heroes.redHero).toMatchObject({ mana: 7, movement: 1500 });
    table.skipTo(2);
    expect(cast(table, 'tailwind')).toBeNull();
  });

  it('reveal, conjure, summon, blink and recall', () => {
    const table = caster();
    for (const spell of ['cloudTower', 'crucible', 'kindle']) cast(table, spell);
    expect(isExplored(table.state, 'red', { x: 20, y: 2, z: 0 })).toBe(true);
    expect(table.state.players.red!.resources.gold).toBe(7600);
    expect(table.state.heroes.redHero!.army[1]).toEqual({ creature: 'cinderling', count: 2 });
    expect([8, 7].map((x) => cast(table, 'skipStep', { x, y: 2, z: 0 }))).toEqual(['BAD_TARGET', null]);
    expect(table.state.heroes.redHero!.position.x).toBe(7);
    cast(table, 'hearthRoad');
    expect(table.state.heroes.redHero!.position).toEqual({ x: 2, y: 0, z: 0 });
  });
});
