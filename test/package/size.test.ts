import { expect, it } from 'vitest';
import { gzippedSize, minified, ONE_BUTTON_PAGE, ONE_BUTTON_WEBGL_PAGE } from '../../scripts/bundle-size';

it('keeps a page with one button within 92 kB, gzipped', () => {
  expect(gzippedSize(ONE_BUTTON_PAGE, process.cwd())).toBeLessThanOrEqual(92_000);
});

it('keeps the same page on WebGL within 114 kB', () => {
  expect(minified(ONE_BUTTON_WEBGL_PAGE, process.cwd())).toContain('drawArraysInstanced');
  expect(gzippedSize(ONE_BUTTON_WEBGL_PAGE, process.cwd())).toBeLessThanOrEqual(114_000);
});

it('leaves the layouts and the themes out of a page that imports none', () => {
  expect(minified(ONE_BUTTON_PAGE, process.cwd())).not.toMatch(/evenly|radial-gradient\(/);
});

it('bundles the inspector only into a page that imports it', () => {
  const inspected = `${ONE_BUTTON_PAGE}; import { Inspector } from 'banneret'; new Inspector({ engine });`;
  const [plain, withInspector] = [ONE_BUTTON_PAGE, inspected].map((page) => minified(page, process.cwd()));
  expect(withInspector).toContain('Close inspector');
  expect(plain).not.toContain('Close inspector');
});
