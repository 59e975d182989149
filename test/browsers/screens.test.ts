import { expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { takeCalls, useFixture } from './test-support/pages';

const FULL = '<canvas style="display:block;width:100vw;height:100vh"></canvas>';
const [RED, BLUE, WHITE] = ['#ff0000', '#0000ff', '#ffffff'];

describeInBrowsers('screens of any shape', (browser) => {
  const { open } = useFixture(browser);

  it('lays the mirror over the letterboxed screen', async () => {
    const tab = await open(FULL);
    const box = await tab.evaluate(async () => {
      await start({ canvas }, () => new B.Button({ x: 20, y: 20, width: 50, height: 30, text: 'OK' }));
      new B.ScreenReaderMirror(engine);
      B.fitScreen(engine, { width: 200, height: 100, wholePixels: true });
      await nextFrames(10);
      const { x, y, width, height } = document.querySelector('[role=button]')!.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    });
    expect(box).toEqual([110, 210, 150, 90]);
  });

  it.each(['canvas', 'over'])('letterboxes by whole pixels, as %s', async (option) => {
    const tab = await open(FULL);
    await tab.evaluate(async (option) => {
      await start({ [option]: canvas }, () => [probe({}), probe({ y: -40, height: 40 })], { background: '#00f' });
      B.fitScreen(engine, { width: 200, height: 100, wholePixels: true });
      await nextFrames();
    }, option);
    // Three pixels a unit in 700 × 600 put the screen from (50, 150) to (650, 450), and the probe from (110, 210).
    const colorAt = await tab.screenshot();
    expect([colorAt(49, 150), colorAt(50, 149), colorAt(650, 449), colorAt(649, 450)]).toEqual(Array(4).fill(WHITE));
    expect([colorAt(50, 150), colorAt(649, 449), colorAt(109, 210), colorAt(110, 210)]).toEqual([
      BLUE,
      BLUE,
      BLUE,
      RED,
    ]);
    await tab.mouse.click(200, 100);
    expect(await takeCalls(tab)).toEqual([]);
    await tab.mouse.click(113, 216);
    expect(await tab.evaluate(() => calls[0]![1])).toMatchObject({ x: 21, y: 22 });

    const sizes = () =>
      tab.evaluate(() => nextFrames(5).then(() => [host.width, host.canvas.width, host.canvas.height]));
    await tab.resize(590, 280);
    expect(await sizes()).toEqual([200, 400, 200]);
    await tab.evaluate(() => B.fitScreen(engine, undefined));
    expect(await sizes()).toEqual([590, 590, 280]);
  });

  it('keeps the size of a canvas that has no CSS', async () => {
    const tab = await open();
    const seen = await tab.evaluate(async () => {
      await start({ canvas }, () => {});
      B.fitScreen(engine, { width: 100, height: 150 });
      await nextFrames(6);
      return [canvas.offsetWidth, canvas.offsetHeight, canvas.width, canvas.height];
    });
    expect(seen).toEqual([400, 300, 200, 300]);
  });

  it.runIf(browser === 'Chromium')("keeps a SafeArea clear of the browser's insets", async () => {
    const tab = await open(FULL);
    await tab.driver.devTools!('Emulation.setSafeAreaInsetsOverride', { insets: { left: 48, bottom: 20 } });
    const box = await tab.evaluate(async () => {
      await start({ canvas }, () => new B.SafeArea().build(() => new B.Panel({ anchor: 'fill' })));
      B.fitScreen(engine, { width: 350, height: 200, mode: 'expand' });
      await nextFrames();
      const { x, y, width, height } = engine.windows.topWindow()!.children[0]!.children[0]!.pos;
      return [x, y, width, height];
    });
    expect(box).toEqual([24, 0, 326, 290]);
  });

  // No driver has an on-screen keyboard, so the visual viewport is made to report one.
  it.each(['canvas', 'over'])('slides a field above the keyboard and back, as %s', async (option) => {
    const tab = await open(FULL);
    const tops = await tab.evaluate(async (option) => {
      let field!: import('banneret').Widget;
      await start({ [option]: canvas }, () => (field = new B.TextInput({ y: 500, width: 200, height: 40 })));
      const end = B.avoidKeyboard(engine);
      const topWith = async (height: number, offsetTop = 0, scale = 1) => {
        for (const [name, value] of Object.entries({ height, offsetTop, scale }))
          Object.defineProperty(visualViewport, name, { value, configurable: true });
        await nextFrames(4);
        return Math.round(host.canvas.getBoundingClientRect().top);
      };
      const unfocused = await topWith(300);
      field.focus();
      const [covered, panned, pinched, closed] = [
        await topWith(300),
        await topWith(300, 200),
        await topWith(300, 0, 2),
        await topWith(600),
      ];
      await topWith(300);
      end();
      return { unfocused, covered, panned, pinched, closed, ended: await topWith(300) };
    }, option);
    expect(tops).toEqual({ unfocused: 0, covered: -248, panned: -48, pinched: 0, closed: 0, ended: 0 });
  });
});
