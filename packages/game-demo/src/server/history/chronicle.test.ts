import { describe, expect, it } from 'vitest';
import type { Colour } from '../../rules/game-state';
import { emptyHistory, remember } from '../../rules/history';
import { field, pikes, Table } from '../../test-support/games';
import { decodeSave, encodeSave } from '../files/save-file';

const entries = (table: Table, player: Colour) => table.handler.chronicle.of(player)!.entries;
const lines = (table: Table, player: Colour) => entries(table, player).map(({ text }) => text);
const alerts = (table: Table, player: Colour) =>
  entries(table, player).flatMap(({ text, alert }) => (alert ? [text] : []));

/** A field whose heroes are Ann, who is red, and Bo. */
function named(xs: number[], ann: object = {}, extra: object = {}, bo: object = {}) {
  const scenario = field(xs, extra);
  Object.assign(scenario.heroes[0]!, { name: 'Ann', ...ann });
  Object.assign(scenario.heroes[1]!, { name: 'Bo', ...bo });
  return scenario;
}

describe('a history', () => {
  it('holds what is public and what is its player’s own, and comes back from a save', () => {
    const objects = [{ kind: 'pile', at: [3, 2], resource: 'gold', amount: 1500 }];
    const table = new Table({ scenario: named([2, 60], {}, { objects }) });
    table.do('red', table.march('redHero', 1));
    table.say('red', '!cheaters');
    table.say('blue', 'Hail');
    const loaded = new Table(decodeSave(encodeSave(table.handler.save()), 'save'));
    expect(lines(loaded, 'red')).toEqual(['Ann finds 1,500 gold.', 'Nobody has cheated.', 'Hail']);
    expect(lines(loaded, 'blue')).toEqual(['Hail']);
  });

  it('is bounded, and no flood of chat pushes out the news', () => {
    const table = new Table({ scenario: field([2, 60]) });
    table.skipTo(2);
    for (let line = 1; line <= 250; line++) table.say('blue', `Line ${line}`);
    expect(lines(table, 'red')).toHaveLength(201);
    expect(lines(table, 'red').slice(0, 2)).toEqual([expect.stringMatching(/^Day 2 brings/), 'Line 51']);
  });

  it.each([
    [1, 40],
    [3000, 3],
  ])('keeps the reports of the latest battles of %i blows, %i of them', (blows, kept) => {
    const history = emptyHistory();
    const battle: any = { blows: Array(blows) };
    for (let id = 1; id <= 450; id++) remember(history, { id, day: 1, kind: 'news', from: null, text: '', battle });
    expect(history.entries).toHaveLength(400);
    expect(history.entries.findIndex((entry) => entry.battle)).toBe(400 - kept);
  });

  it('tells of a lost town and a lost mine, to their owner alone', () => {
    const scenario = named([2, 10, 90], { at: [8, 0] });
    scenario.objects = [{ kind: 'mine', at: [9, 0], resource: 'gold', owner: 'blue' }];
    Object.assign(scenario.towns[1]!, { name: 'Ford' });
    const table = new Table({ scenario });
    table.do('red', table.march('redHero', 1));
    table.do('red', table.march('redHero', 1));
    expect(alerts(table, 'blue').slice(1)).toEqual([
      'You have lost the Gold Mine to red.',
      'You have lost Ford to red.',
    ]);
    expect(lines(table, 'red').at(-1)).toBe('Ann takes Ford.');
    expect(lines(table, 'green').join()).not.toMatch(/Ford|Mine/);
  });

  it('tells both sides of a battle, of the artifacts that change hands, and of the hero who is lost', () => {
    const table = new Table({ scenario: named([2, 3], { army: pikes(99) }, {}, { artifacts: ['kettleHelm'] }) });
    table.do('red', table.march('redHero', 1));
    expect(lines(table, 'red').slice(1, 3)).toEqual(["Ann attacks Blue's Bo, and wins.", 'Ann takes the Kettle Helm.']);
    expect(lines(table, 'blue').slice(1)).toEqual([
      "Red's Ann attacks Bo, and wins.",
      "Red's Ann takes the Kettle Helm.",
      'Bo is lost.',
    ]);
    expect(entries(table, 'blue')[1]!.battle).toMatchObject({ winner: 'attacker', loot: ['kettleHelm'] });
  });

  it('says what an event really took, and what a spell really gave', () => {
    const events = [{ day: 1, title: 'Tax', text: 'Pay up.', players: ['red'], resources: { gold: -9000, ore: 2 } }];
    const table = new Table({ scenario: named([2, 60], { spells: ['kindle'], mana: 99 }, { events }) });
    table.do('red', { type: 'Answer', query: 1, choice: 0 });
    table.do('red', { type: 'CastSpell', hero: 'redHero', spell: 'kindle' });
    expect(lines(table, 'red')).toEqual([
      'Tax: Pay up.',
      'You gain 2 ore.',
      'You lose 7,500 gold.',
      'Ann casts Kindle.',
      'Ann is joined by 2 × Cinderling.',
    ]);
  });
});

describe('the experience that a hero with Lore is shown', () => {
  const meet = (object: object) => {
    const table = new Table({
      scenario: named([2, 60], { skills: { lore: 1 }, army: pikes(99) }, { objects: [{ at: [3, 2], ...object }] }),
    });
    table.do('red', table.march('redHero', 1));
    return { table, gained: () => table.state.heroes.redHero!.experience };
  };

  it('is what a fight gives', () => {
    const { table, gained } = meet({ kind: 'monster', creature: 'pikehand', count: 10 });
    const expected = (table.state.content.creatures.pikehand!.health * 10 * 3 * 110) / 100;
    expect([table.ofType('Battle')[0]!.report.experience, gained()]).toEqual([expected, expected]);
  });

  it('is what a chest gives', () => {
    const { table, gained } = meet({ kind: 'chest', gold: 1000, experience: 420 });
    expect(table.handler.queries.openFor('red')!.query).toMatchObject({
      options: [expect.anything(), 'Gain 462 experience'],
    });
    table.do('red', { type: 'Answer', query: 1, choice: 1 });
    expect(gained()).toBe(462);
  });

  it('is what a waystone gives', () => {
    const { table, gained } = meet({ kind: 'site', site: 'waystone' });
    expect([lines(table, 'red')[1], gained()]).toEqual(['Ann gains 550 experience.', 550]);
  });
});

describe('players who take turns', () => {
  it.each([
    ['in contact', [2, 10], {}, ['Red and blue take turns. They could meet within a day.']],
    [
      'with no days for it',
      [2, 60],
      { optionalTurns: 0 },
      ['Red and blue take turns. This game allows no acting at once.'],
    ],
    ['apart', [2, 60], {}, []],
  ])('are told why, in a game that starts %s', (_, xs, simturns, told) => {
    const table = new Table({ scenario: field(xs), settings: { simturns } });
    expect([alerts(table, 'red'), alerts(table, 'blue')]).toEqual([told, told]);
  });

  it('are told why when it happens later', () => {
    const table = new Table({ scenario: field([2, 31, 120]), settings: { simturns: { optionalTurns: 2 } } });
    table.do('red', table.march('redHero', 8));
    table.skipTo(3);
    const ended = 'Simultaneous turns have ended: everybody now acts in turn. Acting at once was allowed until day 2.';
    expect(alerts(table, 'blue')).toEqual(['Red and blue now act in turn. They could meet within a day.', ended]);
    expect(alerts(table, 'green')).toEqual([ended]);
  });

  it('are told nothing where they never could act at once', () => {
    expect(lines(new Table({ scenario: field([2, 10]), seats: ['human', 'ai'] }), 'red')).toEqual([]);
  });
});
