import { describe, expect, it } from 'vitest';
import { lacksChromium } from '../test-support/chromium';
import { useFixture } from './test-support/pages';

/** Set `PROGRAMS` to a multiple for a longer search. */
const programs = 2 * Number(process.env.PROGRAMS ?? 1);

// The suite for all three browsers has the other ratios.
describe.skipIf(lacksChromium())('a frame in Chromium', () => {
  const { open } = useFixture();

  it.each([1.5, 2])('equals a full repaint in random programs, at a pixel ratio of %s', async (ratio) => {
    const page = await open(undefined, { deviceScaleFactor: ratio });
    await page.evaluate(() => rasterisePathsOneByOne());
    const mismatches = [];
    for (let at = 0; at < programs; at++) {
      const result = await page.evaluate(
        (seed) => {
          const engine = new B.Engine({ host: new B.BrowserHost({ canvas }) });
          const result = { ...runRepaintProgram(engine, seed, 50), width: canvas.width };
          engine.dispose();
          return result;
        },
        ratio * 1000 + at,
      );
      expect(result.width).toBe(400 * ratio);
      expect(result.changes).toBeGreaterThan(20);
      mismatches.push(...result.mismatches);
    }
    expect(mismatches).toEqual([]);
  });
});
