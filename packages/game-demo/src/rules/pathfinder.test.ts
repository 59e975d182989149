import { describe, expect, it } from 'vitest';
import { field, newGame, pikes } from '../test-support/games';
import { findPath, moveRequest, PathSearch, reachableTiles } from './pathfinder';

function world(surface: string[], extra: Record<string, any> = {}, movement?: number) {
  const heroes = [{ id: 'hero', owner: 'red', class: 'marshal', at: [0, 0], army: pikes(1), movement }];
  const { state } = newGame({ scenario: field([0], { map: { surface }, towns: [], heroes, ...extra }) });
  const hero = state.heroes.hero!;
  const to = (x: number, y: number, z = 0, options: object = { ignoreFog: true }) =>
    findPath(state, hero, { x, y, z }, options);
  return { state, hero, to };
}

describe('the pathfinder', () => {
  it('charges for terrain, and more for a diagonal', () => {
    const { to } = world(['.=s^', '^^^.']);
    expect(to(3, 1)!.map(({ movement }) => movement)).toEqual([1200 - 65, 1200 - 65 - 150, 1200 - 65 - 150 - 141]);
    expect([to(3, 0), to(9, 9)]).toEqual([null, null]);
  });

  it('takes a longer road that is quicker', () => {
    expect(
      world(['.sss.', '====='])
        .to(4, 0)!
        .map(({ y }) => y),
    ).toEqual([1, 1, 1, 0]);
  });

  it('gives the day of each step, and asks to walk only today’s', () => {
    const { to, hero } = world(['.'.repeat(20)], {}, 250);
    const path = to(16, 0)!;
    expect(path.map(({ day }) => day)).toEqual([0, 0, ...Array(12).fill(1), 2, 2]);
    expect(moveRequest(hero, path)!.path).toEqual([
      { x: 1, y: 0, z: 0 },
      { x: 2, y: 0, z: 0 },
    ]);
  });

  it('goes through gates', () => {
    const map = { surface: ['..^..'], underground: ['_____'] };
    const objects = [1, 3].map((x) => ({ kind: 'gate', at: [x, 0], exit: [x, 0, 1] }));
    expect(
      world([], { map, objects })
        .to(4, 0)!
        .map(({ x, z }) => `${x}/${z}`),
    ).toEqual(['1/0', '1/1', '2/1', '3/1', '3/0', '4/0']);
  });

  it('leads to a guard but not past one, unless told to ignore guards', () => {
    const { to } = world(['.......', '.......'], {
      objects: [{ kind: 'monster', at: [3, 1], creature: 'mudskip', count: 1 }],
    });
    expect(to(3, 1)).toHaveLength(3);
    expect(to(6, 0)).toBeNull();
    expect(to(6, 0, 0, { ignoreFog: true, ignoreGuards: true })).toHaveLength(6);
  });

  it('knows only what is explored', () => {
    const { to } = world(['.'.repeat(20)]);
    expect([to(5, 0, 0, {})?.length, to(6, 0, 0, {})]).toEqual([5, null]);
  });

  it('visits only what is in reach, however large the map', () => {
    const { state, hero } = world(Array(144).fill('.'.repeat(144)), {}, 200);
    expect(reachableTiles(state, hero).sort((a, b) => a - b)).toEqual([0, 1, 2, 144, 145, 288]);
  });

  it('refuses to read a search that a later one has overwritten', () => {
    const { state, hero } = world(['...']);
    const first = new PathSearch(state, hero);
    reachableTiles(state, hero);
    expect(() => first.pathTo(1)).toThrow(/overwritten/);
  });
});
