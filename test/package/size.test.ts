import { expect, it } from 'vitest';
import { cardGameSize, gzippedSize, minified, ONE_BUTTON_PAGE, ONE_BUTTON_WEBGL_PAGE } from '../../scripts/bundle-size';

const EVERYTHING = `export * from 'banneret'; export * from 'banneret/browser';`;

it('keeps a page with one button within 36 kB, gzipped', () => {
  expect(gzippedSize(ONE_BUTTON_PAGE, process.cwd())).toBeLessThanOrEqual(36_000);
});

it('keeps the same page on WebGL within 50 kB', () => {
  expect(minified(ONE_BUTTON_WEBGL_PAGE, process.cwd())).toContain('drawArraysInstanced');
  expect(gzippedSize(ONE_BUTTON_WEBGL_PAGE, process.cwd())).toBeLessThanOrEqual(50_000);
});

it('leaves layers, transforms and animation out of that page', () => {
  const marks = ['offsetX', 'stiffness', 'backOut', 'slideUp', 'transferToImageBitmap', 'globalCompositeOperation'];
  const [page, all] = [ONE_BUTTON_PAGE, EVERYTHING].map((program) => minified(program, process.cwd()));
  expect(marks.filter((mark) => all!.includes(mark))).toEqual(marks);
  expect(marks.filter((mark) => page!.includes(mark))).toEqual([]);
});

it('keeps the whole toolkit within 175 kB, gzipped', () => {
  expect(gzippedSize(EVERYTHING, process.cwd())).toBeLessThanOrEqual(175_000);
});

it('keeps the card game within 175 kB, with both back ends and without its art and PixiJS', () => {
  expect(cardGameSize(process.cwd())).toBeLessThanOrEqual(175_000);
});
