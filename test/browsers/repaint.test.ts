import { describe, expect, it } from 'vitest';
import type { Difference } from '../test-support/pixels';
import { describeInBrowsers, ratiosIn } from './test-support/browsers';
import { useFixture } from './test-support/pages';

/** Set `PROGRAMS` to a multiple for a longer search. */
const programs = 2 * Number(process.env.PROGRAMS ?? 1);

describeInBrowsers('a frame', (browser) => {
  describe.each(ratiosIn(browser))('at a pixel ratio of %s', (pixelRatio) => {
    const { open } = useFixture(browser, { pixelRatio });

    it('equals a full repaint in random programs', async () => {
      const tab = await open();
      if (browser === 'Chromium') await tab.evaluate(() => rasterisePathsOneByOne());
      const mismatches = [];
      for (let at = 0; at < programs; at++) {
        const result = await tab.evaluate(
          (seed) => {
            const engine = new B.Engine({ host: new B.BrowserHost({ canvas }) });
            const result = { ...runRepaintProgram(engine, seed, 30), width: canvas.width };
            engine.dispose();
            return result;
          },
          pixelRatio * 1000 + at,
        );
        expect(result.width).toBe(400 * pixelRatio);
        expect(result.changes).toBeGreaterThan(12);
        mismatches.push(...result.mismatches);
      }
      // WebKit smooths a path with four samples a pixel, and a sample that lies on the edge falls either way.
      // It also rounds a soft shadow a level differently on a second canvas, which adds up where shadows overlap.
      const isNoise = ({ pixels, by }: Difference) => browser === 'WebKit' && (by <= 3 || (pixels <= 2 && by <= 64));
      const wrong = mismatches.filter((mismatch) => !isNoise(mismatch));
      expect(wrong, JSON.stringify(wrong)).toEqual([]);
    });

    it('equals a full repaint with a crowd of moving cards, whose pictures become bitmaps', async () => {
      const tab = await open();
      const result = await tab.evaluate(async () => {
        const host = new B.BrowserHost({ canvas });
        const engine = new B.Engine({ host });
        const parent = new B.WindowBase();
        const cards = Array.from({ length: 150 }, (_, at) => {
          return new B.Button({ parent, x: (at * 97) % 350, y: (at * 41) % 270, text: `${at}` });
        });
        engine.windows.pushWindow(parent);
        const bitmaps = new Set();
        const { drawImage } = host.context;
        host.context.drawImage = (...args: any[]) => {
          if (args[0] instanceof ImageBitmap) bitmaps.add(args[0]);
          drawImage.apply(host.context, args as never);
        };
        for (let frame = 0; frame < 6; frame++) {
          for (const [at, card] of cards.entries())
            Object.assign(B.transformOf(card), { rotation: at + frame / 30, scale: 1 + Math.sin(at + frame / 9) / 10 });
          if (frame === 4) cards[149]!.text = 'new';
          bitmaps.clear();
          engine.frame(16);
          await nextFrames();
        }
        const painted = new Set();
        for (const card of cards)
          card.paintWith = (brush) => painted.add(card) && B.Button.prototype.paintWith.call(card, brush);
        const pixels = () => host.context.getImageData(0, 0, canvas.width, canvas.height).data;
        const before = pixels();
        engine.windows.totalRedraw();
        engine.windows.simpleRedraw();
        const after = pixels();
        return {
          differing: after.filter((byte, at) => byte !== before[at]).length,
          fromBitmaps: bitmaps.size > 100,
          painted: painted.size,
        };
      });
      expect(result).toEqual({ differing: 0, fromBitmaps: true, painted: 150 });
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
