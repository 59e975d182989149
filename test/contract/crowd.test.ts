import { Engine } from 'banneret';
import { NodeHost } from 'banneret/node';
import { expect, it } from 'vitest';
import { CHANGES, runCrowdProgram } from '../test-support/crowd-program';
import { fonts, withInter } from '../test-support/screen';

/** Set `PROGRAMS` to a multiple for a longer search. */
const programs = 2 * Number(process.env.PROGRAMS ?? 1);

it('keeps a marching crowd on its points, under the pointer and rightly painted, whatever else changes', () => {
  const results = [1, 1.5].flatMap((pixelRatio) =>
    Array.from({ length: programs }, (_, at) => {
      const host = new NodeHost({ width: 400, height: 300, pixelRatio, fonts });
      return runCrowdProgram(new Engine({ host, theme: withInter() }), pixelRatio * 1000 + at, 14);
    }),
  );
  expect(results.flatMap(({ wrong }) => wrong)).toEqual([]);
  expect(new Set(results.flatMap(({ ran }) => ran))).toEqual(new Set(Object.keys(CHANGES)));
  expect(results.reduce((sum, { found }) => sum + found, 0)).toBeGreaterThan(4);
});
