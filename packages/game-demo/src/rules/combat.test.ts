import { describe, expect, it } from 'vitest';
import { content } from '../test-support/games';
import { type Force, resolveBattle } from './combat';
import { Random } from './random';

const plain = { ...content.creatures.pikehand!, attack: 5, defence: 5, damage: [2, 2] as [number, number], health: 10 };
const fixed = { ...content, creatures: { spear: plain, bow: { ...plain, ranged: true } } };

function battle(attacker: Partial<Force>, defender: Partial<Force>) {
  const base = {
    name: '',
    owner: null,
    hero: null,
    town: null,
    army: [],
    attack: 0,
    defence: 0,
    luck: 0,
    morale: 0,
    archery: 0,
    retreatBelow: 0,
  };
  return resolveBattle(
    fixed,
    { attacker: { ...base, ...attacker }, defender: { ...base, ...defender } },
    { x: 0, y: 0, z: 0 },
    new Random(1),
  );
}
const army = (creature: string, count: number) => [{ creature, count }];

describe('a battle', () => {
  it('trades blows and answers until one side has fallen', () => {
    const report = battle({ army: army('spear', 10) }, { army: army('spear', 4) });
    // 10 × 2 kills two; the two left answer with 4 and strike for 4; the answer to that kills them.
    expect(report.blows.map(({ damage, killed }) => [damage, killed])).toEqual([
      [20, 2],
      [4, 0],
      [4, 0],
      [20, 2],
    ]);
    expect(report).toMatchObject({
      winner: 'attacker',
      experience: 120,
      attacker: { losses: [] },
      defender: { survivors: [null] },
    });
  });

  it('gives ranged stacks the first round, unanswered, and adds 5% for each point of attack', () => {
    const report = battle({ army: army('spear', 3) }, { army: army('bow', 10), attack: 10 });
    expect(report.blows).toMatchObject([{ round: 1, side: 'defender', damage: 30, killed: 3 }]);
    expect(report.winner).toBe('defender');
  });

  it('ends when a side falls below its order to retreat', () => {
    const report = battle({ army: army('spear', 10), retreatBelow: 70 }, { army: army('bow', 20) });
    expect(report).toMatchObject({
      winner: 'defender',
      retreated: true,
      rounds: 1,
      attacker: { survivors: army('spear', 6) },
    });
  });
});
