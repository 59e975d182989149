import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describe, expect, it } from 'vitest';
import { lacksChromium } from '../test-support/chromium';
import { screenshotOf, useFixture } from './test-support/pages';

const RED = '#ff0000';
const WHITE = '#ffffff';

describe.skipIf(lacksChromium())('the screen in Chromium', () => {
  const { open } = useFixture();
  const sizes = () => nextFrames(4).then(() => [host.width, host.height, host.canvas.width, host.canvas.height]);

  // Each shows a screen of 200 × 150 twice as large, with its corner at (40, 20) once the page is scrolled by 500.
  const SCALED = {
    'a CSS size': [
      'width:400px;height:300px;margin:510px 30px;border:4px solid;padding:6px',
      { width: 200, height: 150 },
    ],
    'a transform': ['width:200px;height:150px;margin:520px 40px;transform:scale(2);transform-origin:0 0', {}],
  } as const;

  describe.each([1, 1.5, 2])('at a pixel ratio of %s', (ratio) => {
    it.each([
      ['canvas', 'a CSS size'],
      ['canvas', 'a transform'],
      ['over', 'a transform'],
    ] as const)('is sharp and is hit where it is seen, as %s scaled by %s in a scrolled page', async (option, how) => {
      const [style, fixed] = SCALED[how];
      const html = `<canvas style="display:block;${style}"></canvas><div style="height:900px"></div>`;
      const page = await open(html, { deviceScaleFactor: ratio });
      await page.evaluate(([option, fixed]) => start({ [option]: canvas, ...fixed }, () => probe({})), [
        option,
        fixed,
      ] as const);
      await page.evaluate(() => scrollTo(0, 500));
      expect(await page.evaluate(sizes)).toEqual([200, 150, 400 * ratio, 300 * ratio]);

      // The probe covers (20, 20) to (120, 80), so it is seen from (80, 60) to (280, 180).
      const colorAt = await screenshotOf(page);
      const [left, top, right, bottom] = [80 * ratio, 60 * ratio, 280 * ratio, 180 * ratio] as const;
      expect([colorAt(left, top), colorAt(right - 1, bottom - 1)]).toEqual([RED, RED]);
      expect([colorAt(left - 1, top), colorAt(left, top - 1), colorAt(right, bottom - 1)]).toEqual([
        WHITE,
        WHITE,
        WHITE,
      ]);

      for (const [x, y] of [
        [79, 60],
        [80, 60],
        [278, 178],
        [280, 178],
      ] as const)
        await page.mouse.click(x, y);
      const presses = await page.evaluate(() => calls.filter(([name]) => name === 'clickPressed').map(([, at]) => at));
      expect(presses).toMatchObject([
        { x: 20, y: 20 },
        { x: 119, y: 79 },
      ]);
    });
  });

  it('keeps the size of a canvas that has no CSS while the pixel ratio changes', async () => {
    const page = await open(undefined, { deviceScaleFactor: 2 });
    await page.evaluate(() => start({ canvas }, () => probe({})));
    expect(await page.evaluate(sizes)).toEqual([400, 300, 800, 600]);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 700,
      height: 600,
      deviceScaleFactor: 1.5,
      mobile: false,
    });
    expect(await page.evaluate(sizes)).toEqual([400, 300, 600, 450]);
    expect(await page.evaluate(() => [...host.context.getImageData(179, 119, 2, 1).data])).toEqual([
      255, 0, 0, 255, 0, 0, 0, 0,
    ]);
  });

  it('follows a canvas that is sized by the page, and one that starts hidden', async () => {
    const page = await open('<canvas width="200" height="100" style="display:none;width:50%"></canvas>');
    await page.evaluate(() => start({ canvas }, () => probe({})));
    await page.evaluate(() => canvas.style.setProperty('display', 'block'));
    expect(await page.evaluate(sizes)).toEqual([350, 175, 350, 175]);
    await page.setViewportSize({ width: 500, height: 600 });
    expect(await page.evaluate(sizes)).toEqual([250, 125, 250, 125]);
    expect((await screenshotOf(page))(50, 50)).toBe(RED);
  });

  it("stays above a game's canvas that moves within a scaled parent, and hides with it", async () => {
    const page = await open(
      '<div style="transform:scale(0.5);transform-origin:0 0"><canvas style="display:block"></canvas></div>',
    );
    await page.evaluate(() => start({ over: canvas }, () => probe({})));
    await page.evaluate(() => canvas.style.setProperty('margin-left', '200px'));
    expect(await page.evaluate(sizes)).toEqual([300, 150, 150, 75]);
    expect(await page.evaluate(() => host.canvas.getBoundingClientRect().toJSON())).toMatchObject({
      x: 100,
      y: 0,
      width: 150,
      height: 75,
    });
    expect((await screenshotOf(page))(120, 20)).toBe(RED);
    await page.evaluate(() =>
      nextFrames(0)
        .then(() => canvas.style.setProperty('display', 'none'))
        .then(() => nextFrames()),
    );
    expect(await page.evaluate(() => getComputedStyle(host.canvas).visibility)).toBe('hidden');
  });

  it("divides input by the engine's scale", async () => {
    const page = await open();
    await page.evaluate(() => start({ canvas }, () => probe({}), { scale: 2 }));
    await page.mouse.click(200, 100);
    expect(await page.evaluate(() => calls[0])).toMatchObject(['clickPressed', { x: 100, y: 50 }]);
  });

  it.each(['a style sheet', 'a script'])('measures text again when a font comes late from %s', async (source) => {
    const file = createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-400-normal.woff2');
    const page = await open();
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route('**/late.woff2', (route) => released.then(() => route.fulfill({ body: readFileSync(file) })));
    if (source === 'a script')
      await page.evaluate(
        () => void new FontFace('Late', 'url(late.woff2)').load().then((font) => document.fonts.add(font)),
      );
    else await page.addStyleTag({ content: '@font-face { font-family: Late; src: url(late.woff2) }' });
    await page.evaluate(() =>
      start({ canvas }, () => new B.Label({ text: 'iiiiiiiiii' }), {
        theme: B.createTheme({ fontFamily: 'Late, monospace' }),
      }),
    );
    const width = () => page.evaluate(() => engine.windows.topWindow()!.children[0]!.width);
    const before = await width();
    release();
    // An "i" is less than half as wide in Inter as in any monospaced font.
    await expect.poll(width, { timeout: 20_000 }).toBeLessThan(before / 1.8);
  });

  it('runs each frame in an animation frame, and paints nothing while nothing changes', async () => {
    const page = await open();
    const seen = await page.evaluate(async () => {
      await start({ over: canvas }, () => probe({}));
      const frames: [unknown, boolean][] = [];
      await new Promise<void>((resolve) =>
        engine.observe({
          onFrame: (_, changed) => frames.push([document.timeline.currentTime, changed]) === 10 && resolve(),
        }),
      );
      const count = frames.length;
      window.requestAnimationFrame = () => 0;
      await new Promise((resolve) => setTimeout(resolve, 300));
      return {
        distinct: new Set(frames.slice(0, 10).map(([time]) => time)).size,
        painted: frames.some(([, changed]) => changed),
        later: frames.length - count,
      };
    });
    expect(seen).toMatchObject({ distinct: 10, painted: false });
    expect(seen.later).toBeLessThanOrEqual(1);
  });

  it('follows the wish for less motion', async () => {
    const page = await open(undefined, { reducedMotion: 'reduce' });
    await page.evaluate(() => start({ canvas }, () => {}));
    expect(await page.evaluate(() => engine.reducedMotion)).toBe(true);
  });

  it.each(['canvas', 'over'])('leaves no listener or element behind, given %s', async (option) => {
    const page = await open(undefined, { deviceScaleFactor: 2 });
    const session = await page.context().newCDPSession(page);
    const snapshot = async () => {
      const listeners = [];
      for (const expression of ['window', 'document', 'document.fonts', 'canvas']) {
        const { result } = await session.send('Runtime.evaluate', { expression });
        const found = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
        listeners.push(found.listeners.map(({ type }) => type));
      }
      return {
        listeners,
        html: await page.evaluate(() => document.body.innerHTML.replace(/: |;/g, (it) => (it === ';' ? '' : ':'))),
      };
    };
    const before = await snapshot();
    await page.evaluate(async (option) => {
      await start({ [option]: canvas }, () => new B.TextInput({ width: 100, height: 30 }));
      new B.ScreenReaderMirror(engine);
    }, option);
    await page.mouse.click(20, 20);
    await page.evaluate(() => nextFrames());
    expect(await snapshot()).not.toEqual(before);
    await page.evaluate(() => {
      engine.dispose();
      return loop;
    });
    expect(await snapshot()).toEqual(before);
  });

  it('names what is wrong with its options', async () => {
    const page = await open();
    const messages = await page.evaluate(() => {
      const taken = document.createElement('canvas');
      taken.getContext('bitmaprenderer');
      return [{}, { canvas: null }, { canvas, over: canvas }, { canvas: taken }, { canvas, width: Number.NaN }].map(
        (options) => {
          try {
            return new B.BrowserHost(options as any);
          } catch (error) {
            return (error as Error).message;
          }
        },
      );
    });
    const one = 'BrowserHost needs one element of a page; give it canvas or over. [INVALID_OPTION]';
    expect(messages).toEqual([
      one,
      one,
      one,
      expect.stringContaining("give a game's canvas as over"),
      expect.stringContaining('NaN for width'),
    ]);
  });
});
