import { type PathDrawableOptions, Picture, pathDrawable } from 'banneret';
import { expect, it } from 'vitest';
import { codeOf, mount, pixelAt, pixelsOf } from '../../../../test/test-support/screen';

/** Draws an icon in blue, in a box of 68 × 48. */
const show = (data: string, options?: PathDrawableOptions) =>
  mount(() => new Picture({ image: pathDrawable(data, options), width: 68, height: 48, style: { color: 'blue' } })).ui;

it('fills the largest square in the middle of its box with the colour of the text', () => {
  const ui = show('M0 0H12V24H0Z');
  expect([9, 10, 33, 34].map((x) => pixelAt(ui, x, 47)[2])).toEqual([0, 255, 255, 0]);
});

it('scales its line with its size, and then has no fill', () => {
  const ui = show('M2 2H10V10H2Z', { size: 12, stroke: 'currentColor', width: 1 });
  expect([5, 6, 9, 10].map((y) => pixelAt(ui, 34, y)[2])).toEqual([0, 255, 255, 0]);
});

it("scales neither an arc's angle nor its flags, also where a minifier has run them together", () => {
  const twiceAsLarge = pixelsOf(show('M 8 24 a 12 6 30 1 0 20 -1 l -1 0.5 Z', { size: 48 }));
  expect(twiceAsLarge.some(Boolean)).toBe(true);
  expect(pixelsOf(show('M4,12a6 3 30 101e1-.5l-.5.25z')).equals(twiceAsLarge)).toBe(true);
});

it.each(['', '<svg/>', 'icon.svg', 'M0 0 x', 'M0 0 A1 1 0 2 0 4 4', undefined])('refuses the path %j', (data) => {
  expect(codeOf(() => pathDrawable(data as string))).toBe('INVALID_OPTION');
});
