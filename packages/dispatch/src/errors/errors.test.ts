import { expect, it } from 'vitest';
import { BanneretError } from './banneret-error';
import { checkChoice, checkMask, checkNumber, quote } from './checks';

it.each<[unknown, string]>([
  ['a "b"', '"a \\"b\\""'],
  ['x'.repeat(60), `"${'x'.repeat(60)}"`],
  ['x'.repeat(61), `"${'x'.repeat(60)}…"`],
  [Object.create(null), 'an object'],
  [null, 'null'],
  [Symbol('s'), 'Symbol(s)'],
])('quotes value %# briefly, and without running its code', (value, expected) => {
  expect(quote(value)).toBe(expected);
});

it('names the owner, the option, the value and the fix', () => {
  expect(() => checkNumber('Bar', 'x', '1')).toThrow('Bar got "1" for x; give a finite number. [INVALID_NUMBER]');
  expect(() => checkNumber('Bar', 'gap', -1, 0)).toThrow('Bar got -1 for gap; give a finite number of at least 0.');
  expect(() => checkChoice('Bar', 'fit', 'c', ['a', 'b'])).toThrow('Bar got "c" for fit; use a, b. [INVALID_OPTION]');
  expect(() => checkMask('Bar', 'used', 4, 3)).toThrow('Bar got 4 for used; join its constants with |.');
  expect(new BanneretError('CYCLE', 'Round.')).toMatchObject({ name: 'BanneretError', code: 'CYCLE' });
});
