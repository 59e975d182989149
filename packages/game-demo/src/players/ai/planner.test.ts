import { describe, expect, it } from 'vitest';
import { createInProcessConnection } from '../../net/in-process';
import { isExplored } from '../../rules/fog';
import { copyJson } from '../../rules/json';
import { stoppedClock } from '../../server/clock';
import { field, newGame, playOut, stepAi, Table } from '../../test-support/games';
import { GameClient } from '../game-client';
import { AiPlayer } from './ai-player';
import { planNextRequest } from './planner';

const YEAR = 12 * 28;
const seeds = (count: number) => Array.from({ length: count }, (_, i) => i + 1);

describe('the AI', () => {
  it('beats a player who only ends turns in at least 19 of 20 games', () => {
    const wins = seeds(20).filter((seed) => {
      const [ai, idle] = seed % 2 ? (['red', 'blue'] as const) : (['blue', 'red'] as const);
      return playOut(newGame({ seed, seats: ['ai', 'ai'] }), YEAR, [idle]).state.winners?.join() === ai;
    });
    expect(wins.length).toBeGreaterThanOrEqual(19);
  });

  it('brings most games against itself to a winner within a year', () => {
    const decided = seeds(9).filter(
      (seed) => playOut(newGame({ seed, seats: ['ai', 'ai'] }), YEAR).state.winners?.length === 1,
    );
    expect(decided.length).toBeGreaterThanOrEqual(7);
  });

  it('explores, takes mines, builds, recruits, hires and fights in its first two weeks', () => {
    const table = new Table({ seats: ['ai', 'ai'] }, { lastDay: 14 });
    while (table.handler.running) stepAi(table.handler);
    const types = [...new Set(table.packs.map(({ type }) => type))];
    expect(types).toEqual(
      expect.arrayContaining(['TilesRevealed', 'Captured', 'Built', 'Recruited', 'HeroHired', 'Battle']),
    );
  });

  it('builds the Deity of Fire after the first month, and so brings its week', () => {
    const table = new Table({ seed: 4, seats: ['ai', 'ai'] }, { lastDay: 43 });
    while (table.handler.running) stepAi(table.handler);
    expect(table.ofType('NewTurn').find(({ weekType }) => weekType === 'deityOfFire')!.day).toBeGreaterThan(29);
  });

  it('scouts by what tileRevealed tells it, and plays worse without', async () => {
    const game = newGame({ scenario: field([2, 120]), seats: ['ai', 'ai'] });
    const explored = async (deaf: boolean) => {
      const connect = () => {
        const { server, client } = createInProcessConnection();
        const ears = deaf ? { tileRevealed() {} } : {};
        new GameClient(client, { createInterface: (seat) => Object.assign(new AiPlayer(seat), ears) });
        return server;
      };
      const table = new Table(game, { ai: { connect, clock: stoppedClock }, lastDay: 3 });
      await table.handler.stopped;
      table.handler.close();
      return { state: table.state, tiles: table.ofType('TilesRevealed').flatMap(({ tiles }) => tiles).length };
    };
    const [told, deaf] = [await explored(false), await explored(true)];
    expect(told.state).toEqual(playOut(game, 3).state);
    expect(deaf.tiles).toBeLessThan(told.tiles);
  });

  it('does not ride into the reach of a monster that the fog hides', () => {
    // The hero sees five tiles down a corridor, and the drakes on the sixth guard the fifth.
    const surface = ['T'.repeat(30), 'T'.repeat(30), '.'.repeat(30)];
    const scenario = field([0, 29], {
      map: { surface },
      towns: [],
      objects: [{ kind: 'monster', at: [6, 2], creature: 'kilnDrake', count: 50 }],
    });
    const table = new Table({ scenario, seats: ['ai', 'ai'] }, { lastDay: 1 });
    while (table.handler.running) stepAi(table.handler);
    expect(table.ofType('Battle')).toEqual([]);
    expect(table.state.heroes.redHero!.position.x).toBe(4);
  });

  it('plans the same whatever lies behind its fog, and changes nothing', () => {
    const { handler, state } = new Table(
      { seed: 4, seats: ['ai', 'ai', 'ai'], settings: { map: { size: 36 } } },
      { lastDay: 20 },
    );
    let removed = 0;
    while (handler.running) {
      const player = state.acting[0]!;
      const blind = copyJson(state);
      for (const table of [blind.objects, blind.heroes, blind.towns] as Record<string, any>[]) {
        for (const [id, { position }] of Object.entries(table)) {
          if (!isExplored(state, player, position)) removed += Number(delete table[id]);
        }
      }
      blind.map.levels = state.map.levels.map((rows, z) =>
        rows.map((row, y) =>
          [...row].map((symbol, x) => (isExplored(state, player, { x, y, z }) ? symbol : '=')).join(''),
        ),
      );
      const before = JSON.stringify(state);
      expect(planNextRequest(blind, player, 9)).toEqual(planNextRequest(state, player, 9));
      expect(JSON.stringify(state)).toBe(before);
      stepAi(handler);
    }
    expect(removed).toBeGreaterThan(1000);
  });
});
