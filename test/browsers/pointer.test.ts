import { expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { CANVAS, takeCalls, takeErrors, takeGame, useFixture } from './test-support/pages';

describeInBrowsers('the pointer and the wheel, shared with a game', (browser) => {
  const { open } = useFixture(browser);
  const TALL = `${CANVAS}<div style="height:3000px"></div>`;

  /** A probe at (20, 20), 100 × 60, over a game's canvas. */
  async function overGame(lists: string[], html = CANVAS) {
    const tab = await open(html);
    await tab.evaluate((lists) => {
      const used = lists.reduce((mask, name) => mask | (B.Events as any)[name], 0);
      return start({ over: canvas }, () => probe({ used, cursor: 'grab' }));
    }, lists);
    return tab;
  }

  it('keeps every event of a double click from the game, and leaves it a click beside', async () => {
    const tab = await overGame(['LCLICK']);
    await tab.mouse.doubleClick(50, 50);
    expect(await takeGame(tab)).toEqual([]);
    await tab.mouse.click(200, 200);
    expect(await takeGame(tab)).toEqual(['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']);
    expect(await takeCalls(tab)).toEqual(['clickPressed', 'clickReleased', 'clickPressed', 'clickReleased']);
  });

  // WebKit's driver can release only the left button.
  if (browser !== 'WebKit')
    it('keeps the other buttons from the game, and leaves it a context menu beside', async () => {
      const tab = await overGame(['LCLICK', 'SHOW_POPUP']);
      await tab.mouse.click(50, 50, 'right');
      await tab.mouse.click(50, 50, 'middle');
      expect(await takeGame(tab)).toEqual([]);
      // The browser's own menu would outlive the test.
      await tab.evaluate(() => addEventListener('contextmenu', (event) => event.preventDefault()));
      await tab.mouse.click(250, 200, 'right');
      expect(await takeGame(tab)).toContain('contextmenu');
      expect(await takeCalls(tab)).toEqual(['showPopupWindow', 'closePopupWindow']);
    });

  it('leaves a drag that starts in the game with the game', async () => {
    const tab = await overGame(['LCLICK', 'DRAG']);
    await tab.mouse.move(200, 200);
    await tab.mouse.down();
    await tab.evaluate(() => canvas.addEventListener('mousemove', (event) => game.push(`move ${event.clientX}`)));
    await tab.mouse.move(50, 50);
    await tab.mouse.up();
    expect((await takeGame(tab)).join()).toBe('pointerdown,mousedown,move 50,pointerup,mouseup,click');
    expect(await takeCalls(tab)).toEqual([]);
  });

  it('follows its own drag outside the canvas', async () => {
    const tab = await overGame(['LCLICK', 'DRAG']);
    await tab.mouse.move(50, 50);
    await tab.mouse.down();
    await tab.mouse.move(600, 500);
    await tab.mouse.up();
    expect(await tab.evaluate(() => calls)).toMatchObject([
      ['clickPressed', { x: 50, y: 50 }],
      ['mouseDragged', { x: 600, y: 500 }],
      ['clickCancel'],
    ]);
  });

  it("gives the page no click when a slider's drag ends outside the canvas", async () => {
    const tab = await open(`${CANVAS}<div style="height:290px"></div>`);
    await tab.evaluate(() =>
      start({ canvas }, () => new B.Slider({ width: 200, height: 40, max: 10, onChange: (to) => calls.push([to]) })),
    );
    await tab.mouse.move(100, 20);
    await tab.mouse.down();
    await tab.mouse.move(600, 500);
    await tab.mouse.up();
    expect((await takeCalls(tab)).at(-1)).toBe(10);
    expect(await takeGame(tab)).toEqual([]);
  });

  it("leaves alone what lands on the page's own elements above the canvas", async () => {
    const button = '<button style="position:absolute;left:30px;top:30px;width:30px;height:30px">A</button>';
    const tab = await overGame(['LCLICK'], CANVAS + button);
    await tab.mouse.click(100, 70);
    expect(await takeCalls(tab)).toEqual(['clickPressed', 'clickReleased']);
    await tab.mouse.click(45, 45);
    expect(await takeGame(tab)).toContain('click');
    expect(await takeCalls(tab)).toEqual([]);
  });

  it("shows the widget's cursor, and gives the game's back when the pointer leaves", async () => {
    const tab = await overGame(['HOVER'], '<canvas width="400" height="300" style="cursor:crosshair"></canvas>');
    const cursor = () => tab.evaluate(() => nextFrames().then(() => canvas.style.cursor));
    await tab.mouse.move(50, 50);
    expect(await cursor()).toBe('grab');
    await tab.mouse.move(600, 500);
    expect(await cursor()).toBe('crosshair');
    expect(await tab.evaluate(() => calls.flat())).toEqual(['hover', true, 'hover', false]);
  });

  it('gives a widget the wheel in pixels, and scrolls the page only beside it', async () => {
    const tab = await overGame(['WHEEL'], TALL);
    await tab.mouse.move(50, 50);
    await tab.mouse.wheel(0, 120);
    await expect.poll(() => tab.evaluate(() => calls)).toMatchObject([['wheelScrolled', { dx: 0, dy: 120 }]]);
    expect(await tab.evaluate(() => nextFrames().then(() => scrollY))).toBe(0);
    expect(await takeGame(tab)).toEqual([]);
    await tab.mouse.move(200, 200);
    await tab.mouse.wheel(0, 120);
    await expect.poll(() => tab.evaluate(() => scrollY)).toBe(120);
    expect(await takeGame(tab)).toEqual(['wheel']);
  });

  it('reports what a handler throws, and still keeps the click from the game', async () => {
    const tab = await open();
    await tab.evaluate(() =>
      start({ over: canvas }, () => new B.Button({ width: 90, height: 40, onClick: () => JSON.parse('{') })),
    );
    await tab.mouse.click(20, 20);
    expect(await takeGame(tab)).toEqual([]);
    expect(await takeErrors(tab)).toHaveLength(1);
  });
});
