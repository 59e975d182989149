import { describe, expect, it } from 'vitest';
import { firstDifference } from '../test-support/screen';
import { runProgram } from './test-support/program';
import { modelWorld, realWorld, SCREEN } from './test-support/worlds';

/** Set `PROGRAMS` to a multiple for a longer search. */
const effort = Number(process.env.PROGRAMS ?? 1);

describe.each([
  { name: 'small trees', crowd: 12, frames: 40, seeds: 100 },
  { name: 'crowds, which the indexes serve', crowd: 150, frames: 60, seeds: 16 },
])('seeded random programs over $name', ({ crowd, frames, seeds }) => {
  it('give the same handler calls, lists and pixels as the plain model', () => {
    const seen = new Set<string>();
    for (let seed = 0; seed < seeds * effort; seed++) {
      const expected = runProgram(modelWorld, seed, crowd, frames);
      runProgram(realWorld, seed, crowd, frames).forEach((actual, frame) => {
        const where = `seed ${seed}, frame ${frame}`;
        expect(actual.calls, where).toEqual(expected[frame]!.calls);
        expect(actual.state, where).toEqual(expected[frame]!.state);
        expect(firstDifference(actual.pixels, expected[frame]!.pixels, SCREEN.width), where).toBeUndefined();
        for (const call of actual.calls) seen.add(call.replace(/ ?\d+ ?/, ''));
      });
    }
    expect([...seen]).toEqual(
      expect.arrayContaining([
        'clickReleased',
        'clickCancel',
        'hover false',
        'closePopupWindow',
        'game pointerup',
        'reparent',
        'stack',
      ]),
    );
  });
});
