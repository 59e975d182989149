import { describe, expect, it } from 'vitest';
import type { Colour } from '../rules/game-state';
import { connectLocalAi, delivered, field, Table, TestClock } from '../test-support/games';
import { connectTo } from '../test-support/screens';

/** Two humans who act at once, as `serve` hosts them. The grace time is 60 seconds. */
function hosted(settings = {}) {
  const clock = new TestClock();
  const ai = { connect: connectLocalAi, clock: new TestClock() };
  const table = new Table({ scenario: field([2, 60]), settings }, { clock, ai, pauseWhenEmpty: true });
  const wait = async (seconds: number) => {
    await delivered();
    clock.advance(seconds);
    await delivered();
  };
  return { table, wait, join: (player: Colour) => connectTo(table.handler, [player]) };
}

describe('the grace time', () => {
  it.each([
    ['both left together', 0],
    ['the AI had already stood in', 100],
  ])('starts again when one player comes back from a break, if %s', async (_, lead) => {
    const { table, wait, join } = hosted();
    const [red, blue] = [join('red'), join('blue')];
    table.endTurn('blue');
    blue.close();
    await wait(lead);
    red.close();
    await wait(3600);
    join('red');
    table.endTurn('red');
    const { gold } = table.state.players.blue!.resources;
    await wait(59);
    expect([table.state.day, table.state.ended, table.state.players.blue!.resources.gold]).toEqual([2, [], gold]);
    await wait(1);
    expect(table.state.ended).toEqual(['blue']);
  });

  it('does not start again for a reload by the player who stayed', async () => {
    const { table, wait, join } = hosted();
    const red = join('red');
    await wait(60);
    red.close();
    await wait(2);
    join('red');
    expect(table.handler.seats.presence('blue')).toBe('standIn');
  });

  it('runs for a link that is never opened, from when somebody waits for it', async () => {
    const { table, wait, join } = hosted();
    await wait(3600);
    join('red');
    await wait(59);
    expect(table.state.ended).toEqual([]);
    await wait(1);
    expect(table.state.ended).toEqual(['blue']);
  });

  it.each<[Colour, string]>([
    ['blue', 'votePassed'],
    ['red', 'voteFailed'],
  ])('holds red’s vote open while %s reloads, and no longer', async (player, outcome) => {
    const { table, wait, join } = hosted();
    const pages: any = { red: join('red'), blue: join('blue') };
    table.endTurn(player);
    table.say('red', '!vote simturns abort');
    pages[player].close();
    await wait(59);
    join(player).close();
    await wait(59);
    expect(table.state.vote).toMatchObject({ awaitingPlayers: ['blue'] });
    await wait(1);
    expect([table.state.vote, table.ofType('Announcement').at(-1)!.topic]).toEqual([null, outcome]);
  });

  it('lets a vote that is called meanwhile wait for the absent', async () => {
    const { table, wait, join } = hosted();
    join('red');
    join('blue').close();
    await wait(1);
    table.say('red', '!vote simturns abort');
    expect(table.state.vote).toMatchObject({ awaitingPlayers: ['blue'] });
  });

  it('stops the turn timer of a player who is away, which a player alone at a screen cannot do otherwise', async () => {
    const { table, wait, join } = hosted({ timers: { turnSeconds: 30 } });
    join('red');
    table.endTurn('red');
    await wait(40);
    const blue = join('blue');
    table.do('blue', { type: 'Sit', seated: false });
    await wait(10);
    blue.close();
    await wait(50);
    join('blue');
    expect(table.handler.timers.describe().blue).toEqual({ turnMs: 20_000, reserveMs: 0, running: true });
  });
});
