import { describe, expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { useFixture } from './test-support/pages';

/** Set `PROGRAMS` to a multiple for a longer search. */
const programs = 2 * Number(process.env.PROGRAMS ?? 1);

describeInBrowsers('a frame', (browser) => {
  // WebKitGTK has only whole ratios.
  describe.each(browser === 'WebKit' ? [1, 2] : [1, 1.25])('at a pixel ratio of %s', (pixelRatio) => {
    const { open } = useFixture(browser, { pixelRatio });

    it('equals a full repaint in random programs', async () => {
      const tab = await open();
      const mismatches = [];
      for (let at = 0; at < programs; at++) {
        const result = await tab.evaluate(
          (seed) => {
            const engine = new B.Engine({ host: new B.BrowserHost({ canvas }) });
            const result = { ...runRepaintProgram(engine, seed, 50), width: canvas.width };
            engine.dispose();
            return result;
          },
          pixelRatio * 1000 + at,
        );
        expect(result.width).toBe(400 * pixelRatio);
        expect(result.changes).toBeGreaterThan(20);
        mismatches.push(...result.mismatches);
      }
      expect(mismatches).toEqual([]);
    });

    it('leaves nothing behind of a radio button that has moved', async () => {
      const tab = await open();
      const painted = await tab.evaluate(async () => {
        const hasPaint = () => host.context.getImageData(0, 0, 190, 200).data.some(Boolean);
        await start({ canvas }, () => new B.RadioGroup({ x: 20, y: 60, options: ['North'] }));
        const before = hasPaint();
        engine.windows.topWindow()!.children[0]!.moveBy(200, 0);
        await nextFrames();
        return [before, hasPaint()];
      });
      expect(painted).toEqual([true, false]);
    });

    it('would be seen to differ if a widget changed without asking for a repaint', async () => {
      const tab = await open();
      const { mismatches } = await tab.evaluate(() => {
        const engine = new B.Engine({ host: new B.BrowserHost({ canvas }) });
        addForgetfulWidget(engine);
        return runRepaintProgram(engine, 0, 10);
      });
      expect(mismatches).not.toEqual([]);
    });
  });
});
