import { describe, expect, it } from 'vitest';
import { content, newGame } from '../../test-support/games';
import { generateScenario } from './map-generator';
import { parseScenario } from './scenario';

const CASES = [36, 37, 50, 72].flatMap((size) => [1, 2, 5, 8].map((players) => [size, players] as const));

describe('the map generator', () => {
  it.each([...CASES, [144, 8] as const])(
    'makes a valid map of %i tiles a side for %i, with everything reachable',
    (size, players) => {
      for (const seed of size > 50 ? [players] : [1, 2, 3, 4]) {
        const scenario = generateScenario(content, { seed, size, players, teams: [] });
        const asFile = JSON.parse(
          JSON.stringify(scenario, (key, value) =>
            key === 'at' || key === 'exit' ? [value.x, value.y, value.z] : value,
          ),
        );
        expect(parseScenario(asFile, 'generated', content).towns.filter(({ owner }) => owner)).toHaveLength(players);

        const levels = [scenario.map.surface, scenario.map.underground!];
        expect(levels.flatMap((rows) => [rows.length, rows[0]!.length])).toEqual(Array(4).fill(size));
        const key = ({ x, y, z }: any) => `${x},${y},${z}`;
        const gates = new Map(
          scenario.objects.flatMap((o) => (o.kind === 'gate' ? [[key(o.at), key(o.exit)] as const] : [])),
        );
        const reached = new Set([key(scenario.towns[0]!.at)]);
        for (const tile of reached) {
          const [x, y, z] = tile.split(',').map(Number) as [number, number, number];
          reached.add(gates.get(tile) ?? tile);
          for (let i = 0; i < 9; i++) {
            const next = { x: x + (i % 3) - 1, y: y + Math.floor(i / 3) - 1, z };
            if (!'T^~#'.includes(levels[z]![next.y]?.[next.x] ?? '#')) reached.add(key(next));
          }
        }
        expect([...scenario.towns, ...scenario.objects].filter(({ at }) => !reached.has(key(at)))).toEqual([]);
        expect(gates.size).toBeGreaterThan(0);
      }
    },
  );

  it('gives the same map for the same seed, and another for another', () => {
    const [a, again, b] = [7, 7, 8].map((seed) => generateScenario(content, { seed, size: 36, players: 2, teams: [] }));
    expect(again).toEqual(a);
    expect(b!.map).not.toEqual(a!.map);
  });

  it('puts seats in teams', () => {
    const { state } = newGame({ seats: ['ai', 'ai', 'ai'], settings: { map: { size: 36, teams: [1, 2, 1] } } });
    expect(Object.values(state.players).map(({ team }) => team)).toEqual([1, 2, 1]);
  });
});
