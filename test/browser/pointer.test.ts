import { describe, expect, it } from 'vitest';
import { lacksChromium } from '../test-support/chromium';
import { CANVAS, takeCalls, takeGame, touchScreenOf, useFixture } from './test-support/pages';

describe.skipIf(lacksChromium())('pointers in Chromium', () => {
  const { open } = useFixture();
  const TALL = `${CANVAS}<div style="height:3000px"></div>`;

  /** A probe at (20, 20), 100 × 60, over a game's canvas. */
  async function overGame(lists: string[], html = CANVAS, options = {}) {
    const page = await open(html, options);
    await page.evaluate((lists) => {
      const used = lists.reduce((mask, name) => mask | (B.Events as any)[name], 0);
      return start({ over: canvas }, () => probe({ used, cursor: 'grab' }));
    }, lists);
    return page;
  }

  it('keeps every event of a click, a double click and the other buttons from the game', async () => {
    const page = await overGame(['LCLICK', 'SHOW_POPUP']);
    await page.mouse.dblclick(50, 50);
    await page.mouse.click(50, 50, { button: 'right' });
    await page.mouse.click(50, 50, { button: 'middle' });
    const click = ['clickPressed', 'clickReleased'];
    expect(await takeCalls(page)).toEqual([...click, ...click, 'showPopupWindow', 'closePopupWindow']);
    expect(await takeGame(page)).toEqual([]);

    await page.mouse.click(200, 200);
    expect(await takeGame(page)).toEqual(['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']);
    await page.mouse.click(200, 200, { button: 'right' });
    expect(await takeGame(page)).toContain('contextmenu');
    expect(await takeCalls(page)).toEqual([]);
  });

  it('leaves a drag that starts in the game with the game, even after a blur', async () => {
    const page = await overGame(['LCLICK', 'DRAG']);
    await page.mouse.move(200, 200);
    await page.mouse.down();
    await page.evaluate(() => canvas.addEventListener('mousemove', (event) => game.push(`move ${event.clientX}`)));
    await page.mouse.move(50, 50);
    await page.evaluate(() => dispatchEvent(new Event('blur')));
    await page.mouse.move(60, 50);
    await page.mouse.up();
    expect((await takeGame(page)).join()).toBe('pointerdown,mousedown,move 50,move 60,pointerup,mouseup,click');
    expect(await takeCalls(page)).toEqual([]);
  });

  it('follows its own drag outside the canvas, and keeps the release', async () => {
    const page = await overGame(['LCLICK', 'DRAG']);
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.mouse.move(600, 500);
    await page.mouse.up();
    expect(await page.evaluate(() => calls)).toMatchObject([
      ['clickPressed', { x: 50, y: 50 }],
      ['mouseDragged', { x: 600, y: 500 }],
      ['clickCancel'],
    ]);
    expect(await takeGame(page)).toEqual([]);
  });

  it('tells buttons apart while another is held', async () => {
    const page = await overGame(['LCLICK', 'SHOW_POPUP']);
    await page.mouse.move(50, 50);
    await page.mouse.down({ button: 'right' });
    await page.mouse.down();
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();
    expect(await takeCalls(page)).toEqual(['showPopupWindow', 'clickPressed', 'closePopupWindow', 'clickReleased']);
    expect(await takeGame(page)).toEqual([]);
  });

  it.each(['blur', 'hidden'])('ends a drag when the page is %s', async (how) => {
    const page = await overGame(['LCLICK', 'DRAG']);
    await page.mouse.move(50, 50);
    await page.mouse.down();
    await page.evaluate((how) => {
      if (how === 'blur') return dispatchEvent(new Event('blur'));
      Object.defineProperty(document, 'hidden', { value: true });
      return document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
    }, how);
    await page.mouse.move(80, 50);
    await page.mouse.up();
    expect(await takeCalls(page)).toEqual(['clickPressed', 'clickCancel']);
  });

  it('turns all three wheel modes into pixels, and scrolls the page only beside a widget', async () => {
    const page = await overGame(['WHEEL'], TALL);
    await page.mouse.move(50, 50);
    await page.mouse.wheel(0, 40);
    await page.waitForFunction(() => calls.length === 1);
    await page.evaluate(() => {
      for (const deltaMode of [1, 2])
        canvas.dispatchEvent(new WheelEvent('wheel', { deltaMode, deltaX: 1, deltaY: 2, clientX: 50, clientY: 50 }));
    });
    expect(await page.evaluate(() => calls.map(([, { dx, dy }]) => `${dx},${dy}`))).toEqual([
      '0,40',
      '32,64',
      '400,600',
    ]);
    expect(await takeGame(page)).toEqual([]);
    await page.mouse.move(200, 200);
    await page.mouse.wheel(0, 70);
    await page.waitForFunction(() => scrollY === 70);
    expect(await takeGame(page)).toEqual(['wheel']);
  });

  describe('by touch', () => {
    const overGameByTouch = async (lists: string[], html = CANVAS) => {
      const page = await overGame(lists, html, { hasTouch: true });
      return { page, touch: await touchScreenOf(page) };
    };

    it('keeps a tap from the game, and gives it a tap beside with its mouse events', async () => {
      const { page } = await overGameByTouch(['LCLICK']);
      await page.touchscreen.tap(50, 50);
      expect(await takeCalls(page)).toEqual(['clickPressed', 'clickReleased']);
      expect(await takeGame(page)).toEqual([]);
      await page.touchscreen.tap(200, 200);
      await page.waitForFunction(() => game.includes('click'));
      expect((await takeGame(page)).join()).toBe('pointerdown,touchstart,pointerup,touchend,mousedown,mouseup,click');
    });

    it('lets one finger press a widget while another is in the game', async () => {
      const { page, touch } = await overGameByTouch(['LCLICK']);
      await touch('touchStart', [0, 200, 200]);
      await touch('touchStart', [0, 200, 200], [1, 50, 50]);
      await touch('touchEnd', [1, 50, 50]);
      await touch('touchEnd');
      expect(await takeCalls(page)).toEqual(['clickPressed', 'clickReleased']);
      expect(await takeGame(page)).toEqual(['pointerdown', 'touchstart', 'pointerup', 'touchend']);
    });

    it('shows a popup for a long press', async () => {
      const { page, touch } = await overGameByTouch(['LCLICK', 'SHOW_POPUP']);
      await touch('touchStart', [0, 50, 50]);
      await page.waitForFunction(() => calls.length === 3);
      await touch('touchEnd');
      expect(await takeCalls(page)).toEqual(['clickPressed', 'showPopupWindow', 'clickCancel', 'closePopupWindow']);
      expect(await takeGame(page)).toEqual([]);
    });

    it('pans a widget without scrolling the page, and scrolls the page beside it', async () => {
      const { page, touch } = await overGameByTouch(['GESTURE'], TALL);
      await touch('touchStart', [0, 50, 70]);
      await touch('touchMove', [0, 50, 10]);
      await touch('touchEnd');
      expect(await page.evaluate(() => calls[1])).toMatchObject(['gesturePanning', { dx: 0, dy: -60 }]);
      expect(await page.evaluate(() => scrollY)).toBe(0);
      await touch('touchStart', [0, 200, 280]);
      for (const y of [240, 200, 160]) await touch('touchMove', [0, 200, y]);
      await page.waitForFunction(() => scrollY > 0);
    });

    it('pinches with two fingers', async () => {
      const { page, touch } = await overGameByTouch(['GESTURE']);
      await touch('touchStart', [0, 40, 50], [1, 80, 50]);
      await touch('touchMove', [0, 40, 50], [1, 120, 50]);
      await touch('touchEnd');
      const pinches = await page.evaluate(() => calls.filter(([name]) => name === 'gesturePinch'));
      expect(pinches).toMatchObject([['gesturePinch', { scale: 2 }]]);
      expect(await takeGame(page)).toEqual([]);
    });

    it('cancels the press when the system takes the touch', async () => {
      const { page, touch } = await overGameByTouch(['LCLICK']);
      await touch('touchStart', [0, 50, 50]);
      await touch('touchCancel');
      expect(await takeCalls(page)).toEqual(['clickPressed', 'clickCancel']);
    });
  });
});
