import { expect, it } from 'vitest';
import { gzippedSize, ONE_BUTTON_PAGE } from '../../scripts/bundle-size';

// The goal for this page is 20 kB, which docs/performance.md shows is not met. The budget keeps it from growing.
it('keeps a page with one button within 33 kB, gzipped', () => {
  expect(gzippedSize(ONE_BUTTON_PAGE, process.cwd())).toBeLessThanOrEqual(33_000);
});

it('keeps the whole toolkit within 82 kB, gzipped', () => {
  expect(gzippedSize(`export * from 'banneret'; export * from 'banneret/browser';`, process.cwd())).toBeLessThanOrEqual(
    82_000,
  );
});
