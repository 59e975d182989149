import { expect, it } from 'vitest';
import { field, Table } from '../test-support/games';
import { outcome } from './local-game';

it('sums up a game that nobody has won by what each side holds', () => {
  const objects = ['red', 'red', 'blue', undefined].map((owner, x) => ({
    kind: 'mine',
    at: [x, 4],
    resource: 'ore',
    owner,
  }));
  expect(outcome(new Table({ scenario: field([2, 30], { objects }) }).state)).toBe(
    'The game stops on day 1: red holds 1 town and 2 mines; blue holds 1 town and 1 mine.',
  );
});
