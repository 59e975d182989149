import assert from 'node:assert/strict';
import { fileURLToPath } from 'node:url';
import { createInProcessConnection } from '../../packages/game-demo/src/net/in-process';
import { planAnswer, planNextRequest } from '../../packages/game-demo/src/players/ai/planner';
import { tileCount } from '../../packages/game-demo/src/rules/game-map';
import { type Colour, type GameState, heroesOf, type Pair } from '../../packages/game-demo/src/rules/game-state';
import { PathSearch } from '../../packages/game-demo/src/rules/pathfinder';
import { readConfig } from '../../packages/game-demo/src/server/files/config-files';
import { GameHandler, turnCall } from '../../packages/game-demo/src/server/game-handler';
import { figure, judged, marked, table } from '../markdown';
import { median, timed } from '../statistics';
import { largeGame } from './large-game';

const quick = process.argv.includes('--quick');
const scale = quick ? { size: 36, players: 3, heroesEach: 2 } : { size: 144, players: 8, heroesEach: 8 };
const ROUNDS = quick
  ? { baseline: 1, contact: 2, days: 8, months: 2 }
  : { baseline: 3, contact: 30, days: 56, months: 12 };
const MONTH = quick ? 4 : 28;
const FRAME_MS = 1000 / 60;
/** Far enough for some neighbours to be in contact and others not. */
const SPREAD = 24;
const config = readConfig(fileURLToPath(new URL('../../packages/game-demo/config', import.meta.url)));

/** The plain version: for each pair, one search of the whole map for each hero of both. */
function baselineBlockedContacts(state: GameState, players: readonly Colour[]): Pair[] {
  const reachOf = (player: Colour): Uint8Array => {
    const marks = new Uint8Array(tileCount(state.map));
    for (const hero of heroesOf(state, player)) {
      new PathSearch(state, hero, { ignoreGuards: true, ignoreFog: true }).run((tile, day) => {
        if (day === 0) marks[tile] = 1;
      });
    }
    return marks;
  };
  const pairs = players.flatMap((a, index) => players.slice(index + 1).map((b): Pair => [a, b]));
  return pairs.filter(([a, b]) => {
    const [first, second] = [reachOf(a), reachOf(b)];
    return !first.some((mark, tile) => mark && second[tile]);
  });
}

function contactRow(): string[] {
  const handler = new GameHandler(largeGame(config, scale, 'human', SPREAD));
  handler.start();
  const { state, seats, turnOrder } = handler;
  assert.equal(Object.keys(state.heroes).length, scale.players * scale.heroesEach);
  let expected: Pair[] = [];
  const baseline = median(
    Array.from({ length: ROUNDS.baseline }, () =>
      timed(() => {
        expected = baselineBlockedContacts(state, seats.colours);
      }),
    ),
  );
  assert.deepEqual(turnOrder.computeBlockedContacts(), expected);
  const ours = median(Array.from({ length: ROUNDS.contact }, () => timed(() => turnOrder.computeBlockedContacts())));
  const lead = marked(`${figure(baseline / ours, 2)}×`, baseline / ours < 20);
  return ['Contact check', `${figure(ours, 2)} ms, ${lead} faster than plain searches`, '20×'];
}

/** The server's side only, with every pack serialised for a client in each seat. */
function newDayRow(): string[] {
  const handler = new GameHandler(largeGame(config, scale, 'human', SPREAD));
  const { state } = handler;
  for (const player of handler.seats.colours) handler.connect(createInProcessConnection().server, [player]);
  handler.start();
  const times: number[] = [];
  while (state.day <= ROUNDS.days) {
    const { day, acting } = state;
    const [player] = acting;
    assert.ok(player, 'somebody is always acting');
    const ms = timed(() => assert.equal(handler.handleRequest(player, { type: 'EndTurn', day }), null));
    if (state.day > day) times.push(ms);
  }
  const [usual, worst] = [median(times), Math.max(...times)].map((ms) => judged(ms, FRAME_MS));
  return ['A new day', `${usual} ms; at worst ${worst}`, '16.7 ms'];
}

interface Month {
  heroes: number;
  msPerDay: number;
  heapMb: number;
}

/** The planner runs in this thread, so that its time and its memory count too. */
function playYear(): Month[] {
  const handler = new GameHandler(largeGame(config, scale, 'ai', 8), { lastDay: ROUNDS.months * MONTH });
  const { state } = handler;
  let heroDays = 0;
  handler.observe({
    dayEnded() {
      heroDays += Object.keys(state.heroes).length;
    },
  });
  handler.start();
  const months: Month[] = [];
  while (handler.running) {
    const end = (months.length + 1) * MONTH;
    heroDays = 0;
    const ms = timed(() => {
      while (handler.running && state.day <= end) step(handler);
    });
    if (state.winners) break;
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    months.push({ heroes: heroDays / MONTH, msPerDay: ms / MONTH, heapMb: (heapUsed + arrayBuffers) / 2 ** 20 });
  }
  return months;
}

function step(handler: GameHandler): void {
  const [player] = handler.state.acting;
  assert.ok(player, 'somebody is always acting');
  const state = handler.viewOf(player);
  const query = handler.queries.openFor(player)?.query;
  const request = query
    ? { type: 'Answer', query: query.id, choice: planAnswer(state, query) }
    : planNextRequest(state, player, turnCall(state.day, player).seed);
  assert.equal(handler.handleRequest(player, request), null);
}

function yearRows(months: readonly Month[]): string[][] {
  const heaps = months.map(({ heapMb }) => heapMb);
  const costs = months.map(({ msPerDay, heroes }) => msPerDay / heroes);
  const half = months.length >> 1;
  const growth = Math.max(...heaps) / (heaps[0] ?? Number.NaN);
  const slowdown = median(costs.slice(half)) / median(costs.slice(0, half));
  return [
    [`Heap over ${months.length} months of AIs`, `grows ${judged(growth, 1.2, '×')}`, '1.2×'],
    ["… and a hero's day", `slows ${judged(slowdown, 2, '×')}`, '2×'],
  ];
}

const game = `${scale.players} players, ${scale.players * scale.heroesEach} heroes`;
console.log(table([game, 'Measured', 'Target'], [contactRow(), newDayRow(), ...yearRows(playYear())]));
