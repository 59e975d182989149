import { expect, it } from 'vitest';
import { field, pikes, Table } from '../test-support/games';
import { Storyteller } from './story';

it('tells a day as a heading and a paragraph for each turn', () => {
  const objects = [
    { kind: 'mine', at: [9, 2], resource: 'ore', owner: 'blue' },
    { kind: 'monster', at: [12, 2], creature: 'mudskip', count: 1 },
  ];
  const scenario = field([2, 60], { objects });
  Object.assign(scenario.heroes[0]!, { name: 'Ida', army: pikes(99) });
  const table = new Table({ scenario, hotseat: true });
  table.endTurn('red');
  const lines: string[] = [];
  const storyteller = new Storyteller((line) => lines.push(line));
  table.handler.observe({ beforePack: (pack) => storyteller.tell(pack, table.state) });

  table.endTurn('blue');
  for (const steps of [4, 3, 2]) table.do('red', table.march('redHero', steps));
  table.say('blue', 'That was mine.');
  expect(lines).toEqual([
    '',
    'Day 2 (month 1, week 1)',
    '  Ida (red) rides 7 leagues. Ida takes a Quarry from blue. Ida attacks 1 × Mudskip and wins, without',
    '    a loss.',
    '  Blue says: That was mine.',
  ]);
});
