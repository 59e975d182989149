import { describe, expect, it } from 'vitest';
import { createInProcessConnection } from '../net/in-process';
import { planNextRequest } from '../players/ai/planner';
import { ARTIFACT_SLOTS } from '../rules/content';
import { COLOURS, type GameState } from '../rules/game-state';
import { Random } from '../rules/random';
import { content, delivered, field, stepAi, Table } from '../test-support/games';
import { mutate } from '../test-support/mutate';

/** A well-formed request about real things, with no regard for whose they are. */
function randomRequest(state: GameState, random: Random): object {
  const idIn = (table: object) => random.pick([...Object.keys(table), 'constructor']);
  const [hero, town] = [idIn(state.heroes), idIn(state.towns)];
  const at = { ...(Object.values(state.heroes).find(({ id }) => id === hero)?.position ?? { x: 1, y: 1, z: 0 }) };
  const step = () => ({ ...Object.assign(at, { x: at.x + random.int(-1, 1), y: at.y + random.int(-1, 1) }) });
  const armyPlace = () => ({ holder: random.pick([hero, hero, town]), slot: random.int(0, 3) });
  const artifactPlace = () => ({ hero, slot: random.pick([...ARTIFACT_SLOTS, 0, 1, 7]) });
  return random.pick([
    () => ({ type: 'MoveHero', hero, path: Array.from({ length: random.int(0, 3) }, step) }),
    () => ({ type: 'Build', town, building: idIn(content.buildings) }),
    () => ({ type: 'Recruit', town, creature: idIn(content.creatures), count: random.int(1, 6) }),
    () => ({
      type: 'HireHero',
      town,
      hero: random.pick(Object.values(state.players).flatMap((p) => p.tavern)).hero.id,
    }),
    () => ({
      type: 'MoveStack',
      from: armyPlace(),
      to: armyPlace(),
      ...(random.chance(50) && { count: random.int(1, 9) }),
    }),
    () => ({ type: 'MoveArtifact', from: artifactPlace(), to: artifactPlace() }),
    () => ({ type: 'CastSpell', hero, spell: idIn(content.spells), target: step() }),
    () => ({ type: 'SetRetreat', hero, below: random.int(0, 100) }),
    () => ({ type: 'Answer', query: random.int(0, 9), choice: random.int(0, 2) }),
    () => ({ type: 'EndTurn', day: state.day + random.int(-9, 9) }),
  ])();
}

function expectSound(state: GameState) {
  const heroes = Object.values(state.heroes);
  const towns = Object.values(state.towns);
  const amounts = [
    ...Object.values(state.players).flatMap(({ resources }) => Object.values(resources)),
    ...heroes.flatMap(({ movement, mana }) => [movement, mana]),
    ...towns.flatMap(({ stock, portal }) => [...Object.values(stock), portal?.count ?? 0]),
    ...[...heroes.map(({ army }) => army), ...towns.map(({ garrison }) => garrison)]
      .flat()
      .map((stack) => (stack?.count ?? 1) - 1),
  ];
  expect(amounts.filter((amount) => !Number.isSafeInteger(amount) || amount < 0)).toEqual([]);
  expect(heroes.filter(({ army }) => army.length !== 7 || !army.some(Boolean))).toEqual([]);
  expect(new Set(heroes.map(({ position }) => JSON.stringify(position))).size).toBe(heroes.length);
}

describe('random and malformed requests', () => {
  it.each([1, 2, 3, 4])('never crash the server, or change anything when refused (seed %i)', (seed) => {
    const random = new Random(seed);
    const openingLines = ['giveSpells all', 'giveArtifacts all', 'giveMana all', 'giveResources all 9', 'teleport all'];
    const table = new Table(
      { seed, seats: ['human', 'human', 'ai'], settings: { cheatsAllowed: true, map: { size: 36 } } },
      { openingLines },
    );
    const { handler, state } = table;
    const everything = () => JSON.stringify({ ...handler.save(), state: { ...state, content: null, map: null } });
    const outcomes = new Set<string>();
    for (let round = 0; round < 150 && handler.running; round++) {
      let before = everything();
      for (let i = 0; i < 25 && handler.running; i++) {
        const player = random.chance(80) ? state.acting[0]! : random.pick(COLOURS);
        const sane = random.chance(5) ? planNextRequest(state, state.acting[0]!, 0) : randomRequest(state, random);
        const packs = table.packs.length;
        const code = table.try(player, random.chance(30) ? mutate(sane, random) : sane);
        outcomes.add(code ?? 'accepted');
        if (code) expect(table.packs).toHaveLength(packs);
        else before = everything();
      }
      expect(everything()).toBe(before);
      expectSound(state);
      if (handler.running) stepAi(handler);
    }
    expect(outcomes.size).toBeGreaterThan(15);
  });

  it('get a reply over a connection, whatever their shape', async () => {
    const table = new Table({ scenario: field([2]) });
    const { server, client } = createInProcessConnection();
    const replies: unknown[] = [];
    client.listen({ message: (m) => m.type === 'reply' && replies.push([m.id, m.refusal?.code]), closed() {} });
    table.handler.connect(server, ['red']);
    const request = (id: number, body: unknown) => ({ type: 'request', id, player: 'red', request: body });
    const endless = { type: 'MoveHero', hero: 'redHero', path: Array(100_000).fill(0) };
    for (const message of [null, 'hello', { id: 3 }, request(4, endless), request(5, { type: 'EndTurn', day: 1 })])
      client.send(message as any);
    await delivered();
    expect(replies).toEqual([
      [null, 'MALFORMED'],
      [null, 'MALFORMED'],
      [3, 'MALFORMED'],
      [4, 'MALFORMED'],
      [5, undefined],
    ]);
  });
});
