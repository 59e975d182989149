import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { lacksChromium } from '../test-support/chromium';
import { CANVAS, takeCalls, takeGame, touchScreenOf, useFixture } from './test-support/pages';

describe.skipIf(lacksChromium())('the world in Chromium', () => {
  const { open } = useFixture();

  /** A nameplate from (70, 60) to (130, 80) over a game's canvas, which notes the pointer's events as `pointerdown 80`. */
  async function openWorld(options = {}): Promise<Page> {
    const page = await open(CANVAS, options);
    await page.evaluate(() => {
      const seen: string[] = [];
      for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
        canvas.addEventListener(
          type,
          (it) => (it.buttons || type !== 'pointermove') && seen.push(`${type} ${it.clientX}`),
        );
      Object.assign(window, { seen });
      return start({ over: canvas }, () => {
        const create = () => new B.Button({ text: 'Ada', width: 60, height: 20, onClick: () => calls.push(['click']) });
        new B.WorldLayer({ items: [{ x: 100, y: 80 }], project: (unit) => unit, create });
        new B.Button({ text: 'Build', x: 200 });
      });
    });
    return page;
  }

  it("keeps a click on a nameplate, and gives the game's canvas the whole of a drag from it", async () => {
    const page = await openWorld();
    await page.mouse.click(80, 70);
    expect([await takeCalls(page), await takeGame(page)]).toEqual([['click'], []]);
    await page.mouse.down();
    await page.mouse.move(140, 70, { steps: 3 });
    await page.mouse.up();
    expect([await takeCalls(page), (await takeGame(page)).slice(0, 4)]).toEqual([
      [],
      ['pointerdown', 'mousedown', 'pointerup', 'mouseup'],
    ]);
    expect(await page.evaluate('seen')).toEqual([
      'pointerdown 80',
      'pointermove 120',
      'pointermove 140',
      'pointerup 140',
    ]);
  });

  it('does so for a finger, with its touch events', async () => {
    const page = await openWorld({ hasTouch: true });
    await page.evaluate(`canvas.style.touchAction = 'none'`);
    const touch = await touchScreenOf(page);
    await touch('touchStart', [1, 80, 70]);
    for (const x of [110, 140]) await touch('touchMove', [1, x, 70]);
    await touch('touchEnd');
    expect([await takeCalls(page), await takeGame(page)]).toEqual([
      [],
      ['pointerdown', 'touchstart', 'touchmove', 'touchmove', 'pointerup', 'touchend'],
    ]);
  });

  it('shows a screen reader only what a spotlight leaves, until it has clicked that', async () => {
    const page = await openWorld();
    await page.evaluate(`
      new B.ScreenReaderMirror(engine);
      B.spotlight(engine.windows.topWindow().children[0].children[0], { text: 'Pick her.' }).then((done) => calls.push([done]));
      nextFrames()`);
    const names = () => page.getByRole('button').evaluateAll((all) => all.map((it) => it.ariaLabel ?? it.textContent));
    expect([await names(), await page.getByRole('dialog', { name: 'Hint' }).textContent()]).toEqual([
      ['Ada'],
      'Pick her.',
    ]);
    await page.getByRole('button').dispatchEvent('click');
    await expect.poll(names).toEqual(['Ada', 'Build']);
    expect(await takeCalls(page)).toEqual(['click', true]);
  });
});
