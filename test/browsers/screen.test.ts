import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { takeCalls, useFixture } from './test-support/pages';

const RED = '#ff0000';
const WHITE = '#ffffff';
const INTER = createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-400-normal.woff2');

describeInBrowsers('the screen', (browser) => {
  const { open, files } = useFixture(browser);
  const sizes = () => nextFrames(4).then(() => [host.width, host.height, host.canvas.width, host.canvas.height]);

  it('follows its box at once while it paints on every frame, and a padding within that box in eight frames', async () => {
    const tab = await open('<canvas style="display:block;box-sizing:border-box;width:200px;height:150px"></canvas>');
    const widths = await tab.evaluate(() => {
      const host = new B.BrowserHost({ canvas });
      const engine = new B.Engine({ host });
      const widthAfter = (frames: number) => {
        for (let frame = 0; frame < frames; frame++) {
          engine.windows.totalRedraw();
          engine.frame(16);
        }
        return host.width;
      };
      const before = widthAfter(18);
      canvas.style.width = '240px';
      const wider = widthAfter(1);
      canvas.style.padding = '10px';
      const padded = widthAfter(8);
      engine.frame(16);
      canvas.style.padding = '20px';
      return [before, wider, padded, widthAfter(1)];
    });
    expect(widths).toEqual([200, 240, 220, 200]);
  });

  it.each(['canvas', 'over'])(
    'is sharp and is hit where it is seen, as %s scaled in a scrolled page',
    async (option) => {
      const style = 'display:block;width:200px;height:150px;margin:520px 40px;transform:scale(2);transform-origin:0 0';
      const tab = await open(`<canvas style="${style}"></canvas><div style="height:900px"></div>`);
      await tab.evaluate((option) => start({ [option]: canvas }, () => probe({})).then(() => scrollTo(0, 500)), option);
      expect(await tab.evaluate(sizes)).toEqual([200, 150, 400, 300]);

      // The probe covers (20, 20) to (120, 80), so it is seen from (80, 60) to (280, 180).
      const colorAt = await tab.screenshot();
      expect([colorAt(80, 60), colorAt(279, 179)]).toEqual([RED, RED]);
      expect([colorAt(79, 60), colorAt(80, 59), colorAt(280, 179)]).toEqual([WHITE, WHITE, WHITE]);
      await tab.mouse.click(79, 60);
      await tab.mouse.click(278, 178);
      await tab.mouse.click(80, 60);
      await tab.mouse.click(280, 178);
      expect(
        await tab.evaluate(() => calls.filter(([name]) => name === 'clickPressed').map(([, at]) => at)),
      ).toMatchObject([
        { x: 119, y: 79 },
        { x: 20, y: 20 },
      ]);
    },
  );

  it.each(['canvas', 'over'])('follows the size of the window, as %s', async (option) => {
    const tab = await open('<canvas style="position:fixed;width:50%;height:50%"></canvas>');
    await tab.evaluate(
      (option) => start({ [option]: canvas }, () => probe({ anchor: { right: 0, bottom: 0 } })),
      option,
    );
    expect(await tab.evaluate(sizes)).toEqual([350, 300, 350, 300]);
    await tab.resize(844, 390);
    expect(await tab.evaluate(sizes)).toEqual([422, 195, 422, 195]);
    const colorAt = await tab.screenshot();
    expect([colorAt(322, 135), colorAt(421, 194), colorAt(321, 135)]).toEqual([RED, RED, WHITE]);
    await tab.mouse.click(420, 190);
    expect(await takeCalls(tab)).toEqual(['clickPressed', 'clickReleased']);
  });

  it.each(['a style sheet', 'a script'])('measures text again when a font comes late from %s', async (source) => {
    let release = () => {};
    files.set(
      '/late.woff2',
      new Promise((resolve) => {
        release = () => resolve(readFileSync(INTER));
      }),
    );
    const tab = await open();
    await tab.evaluate((source) => {
      if (source === 'a script')
        new FontFace('Late', 'url(late.woff2)').load().then((font) => document.fonts.add(font));
      else
        document.head.insertAdjacentHTML(
          'beforeend',
          '<style>@font-face { font-family: Late; src: url(late.woff2) }</style>',
        );
      const theme = B.createTheme({ fontFamily: 'Late, monospace' });
      return start({ canvas }, () => new B.Label({ text: 'iiiiiiiiii' }), { theme });
    }, source);
    const width = () => tab.evaluate(() => engine.windows.topWindow()!.children[0]!.width);
    const before = await width();
    release();
    // An "i" is less than half as wide in Inter as in any monospaced font.
    await expect.poll(width).toBeLessThan(before / 1.8);
  });

  /** A field at (20, 100), and a button at the corner that has been clicked to show the element in full screen. */
  async function openInFullScreen(selector: string, option: string) {
    const tab = await open(
      '<div style="width:400px;height:300px"><canvas style="display:block;width:100%;height:100%"></canvas></div>',
    );
    await tab.evaluate(
      (selector, option) =>
        start({ [option]: canvas }, () => {
          new B.TextInput({ x: 20, y: 100, width: 200, height: 40 });
          new B.Button({ width: 90, height: 40, onClick: () => document.querySelector(selector)!.requestFullscreen() });
          probe({ y: 200 });
        }),
      selector,
      option,
    );
    await tab.mouse.click(20, 20);
    await expect.poll(() => tab.evaluate(() => document.fullscreenElement?.localName)).toBe(selector);
    await expect.poll(() => tab.evaluate(() => [host.width - innerWidth, host.height - innerHeight])).toEqual([0, 0]);
    return tab;
  }

  it.each([
    ['canvas', 'canvas'],
    ['div', 'canvas'],
    ['div', 'over'],
  ])('is seen, clicked and typed in while the %s is in full screen, as %s', async (selector, option) => {
    const tab = await openInFullScreen(selector, option);
    try {
      await tab.evaluate(() => nextFrames());
      expect((await tab.screenshot())(50, 230)).toBe(RED);
      await tab.mouse.click(50, 230);
      expect(await takeCalls(tab)).toEqual(['clickPressed', 'clickReleased']);
      await tab.mouse.click(100, 120);
      await tab.keyboard.type('Eve');
      expect(await tab.evaluate(() => (engine.windows.topWindow()!.children[0] as any).value)).toBe('Eve');
    } finally {
      await tab.evaluate(() => document.exitFullscreen());
    }
    await expect.poll(() => tab.evaluate(sizes)).toEqual([400, 300, 400, 300]);
  });
});
