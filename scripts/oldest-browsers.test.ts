import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { firstVersionWith, neededFeatures, oldestBrowsersTable } from './oldest-browsers';
import { platformFeaturesOf } from './platform-features';
import { syntaxFeaturesOf } from './syntax-features';

it("finds a member by its owner's type, through mixins and destructuring, and not by its name alone", () => {
  const folder = mkdtempSync(join(tmpdir(), 'banneret-features-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'uses.ts');
  writeFileSync(
    file,
    `export function use(ctx: CanvasRenderingContext2D, list: readonly number[], unused: OffscreenCanvas) {
      const { letterSpacing } = ctx;
      ({ toSorted() {} }).toSorted();
      return structuredClone([list.at(-1), Object.hasOwn(ctx, letterSpacing)]);
    }`,
  );
  const found = platformFeaturesOf([file], { lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'], types: [] }).flat();
  expect(found).toEqual(
    expect.arrayContaining([
      'api.CanvasRenderingContext2D.letterSpacing',
      'api.structuredClone',
      'javascript.builtins.Array.at',
      'javascript.builtins.Object.hasOwn',
    ]),
  );
  expect(found.filter((key) => /toSorted|\.OffscreenCanvas$/.test(key))).toEqual([]);
});

it('finds syntax in code, and not in strings', () => {
  expect(syntaxFeaturesOf('class A { static { b ??= /(?<!c)/ } } "d?.e"')).toEqual([
    'javascript.classes.static.initialization_blocks',
    'javascript.operators.nullish_coalescing_assignment',
    'javascript.regular_expressions.lookbehind_assertion',
  ]);
});

it('gives each browser the latest of the first versions, and refuses what one lacks', () => {
  expect(firstVersionWith('javascript.builtins.Array.at', 'safari')).toBe(15.4);
  const table = oldestBrowsersTable(['javascript.builtins.Array.at', 'javascript.builtins.Intl.Segmenter']);
  expect(table).toContain('| Chrome | 92 | `Array.at` |');
  expect(table).toContain('| Firefox | 125 | `Intl.Segmenter` |');
  expect(() => oldestBrowsersTable(['api.USB'])).toThrow('Firefox lacks api.USB');
});

it("holds the manual's table of oldest browsers to the compatibility data", () => {
  expect(readFileSync('docs/browser.md', 'utf8')).toContain(oldestBrowsersTable(neededFeatures()));
});
