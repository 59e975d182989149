import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { lacksChromium } from '../test-support/chromium';
import { CANVAS, takeCalls, takeGame, useFixture } from './test-support/pages';

describe.skipIf(lacksChromium())('who gets a device in Chromium', () => {
  const { open } = useFixture();

  /** Adds `pad`, and `run`, which starts an engine with one focused button that notes its clicks and the keys that it leaves. */
  async function openWithPad(html = CANVAS) {
    const page = await open(html);
    await page.evaluate(() => {
      const pad = { mapping: 'standard', axes: [0, 0], buttons: [{ pressed: false }] };
      navigator.getGamepads = () => [pad as any];
      const holdA = (pressed: boolean) => Object.assign(pad.buttons[0]!, { pressed }) && nextFrames(4);
      const run = (name: string, options: object, x = 0) =>
        start(options, () => new B.Button({ x, width: 40, onClick: () => calls.push([name]) }).focus(), {
          guards: [],
          onUnhandled: (event: any) => event.type === 'keydown' && calls.push([`${name} left ${event.key}`]),
        });
      Object.assign(window, { pad, holdA, run });
    });
    return page;
  }
  const tapA = (page: Page) => page.evaluate('holdA(true).then(() => holdA(false))');

  it('gives a key and a pad to one of two engines: the oldest, then the one that was clicked', async () => {
    const page = await openWithPad(CANVAS + CANVAS);
    await page.evaluate(`run('one', { canvas }).then(() => run('two', { canvas: canvas.nextSibling }))`);
    await page.keyboard.press('q');
    await tapA(page);
    expect(await takeCalls(page)).toEqual(['one left q', 'one']);
    await page.mouse.click(10, 310);
    await page.keyboard.press('q');
    expect(await takeCalls(page)).toEqual(['two', 'two left q']);
    await page.evaluate('engine.dispose()');
    await page.mouse.click(600, 10);
    await page.keyboard.press('q');
    expect(await takeCalls(page)).toEqual(['one left q']);
  });

  it('gives a key to one of two engines over the same game, and to none that is hidden', async () => {
    const page = await openWithPad();
    await page.evaluate(`run('hud', { over: canvas }).then(() => run('panel', { over: canvas }, 100))`);
    for (const x of [110, 300]) {
      await page.mouse.click(x, 10);
      await page.keyboard.press('q');
    }
    await page.evaluate('canvas.style.display = "none"');
    await page.keyboard.press('q');
    expect(await takeCalls(page)).toEqual(['panel', 'panel left q', 'hud left q']);
  });

  it('takes no press from an A or an Enter that was down before the engine was made', async () => {
    const page = await openWithPad();
    await page.evaluate('holdA(true)');
    await page.keyboard.down('Enter');
    await page.evaluate(`run('go', { canvas })`);
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.evaluate('holdA(false)');
    expect(await takeCalls(page)).toEqual([]);
    await tapA(page);
    expect(await takeCalls(page)).toEqual(['go']);
  });

  it('ignores a pad while the page has no focus, and what is still held when it returns', async () => {
    const page = await openWithPad();
    // The driver keeps every page focused.
    await page.evaluate(`run('go', { canvas }).then(() => void (document.hasFocus = () => false))`);
    await tapA(page);
    await page.evaluate('holdA(true).then(() => delete document.hasFocus && nextFrames()).then(() => holdA(false))');
    expect(await takeCalls(page)).toEqual([]);
    await page.evaluate('pad.mapping = ""; pad.axes = [0.25, 0]');
    await tapA(page);
    expect([await takeCalls(page), await page.evaluate('engine.events.stick("left")')]).toEqual([
      ['go'],
      { x: 0.25, y: 0 },
    ]);
  });

  it("keeps the mouse's back button and a pen's eraser on a widget from the game", async () => {
    const page = await openWithPad();
    await page.evaluate(`run('go', { over: canvas })`);
    const session = await page.context().newCDPSession(page);
    const pressAt = async (x: number) => {
      // The page has no history to go forward in.
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await session.send('Input.dispatchMouseEvent', { type, x, y: 10, button: 'forward', clickCount: 1 });
      // The protocol has no eraser.
      await page.evaluate((clientX) => {
        for (const [pointerType, button, held] of [
          ['mouse', 3, 8],
          ['pen', 5, 32],
        ] as const)
          for (const [type, buttons] of [
            ['pointerdown', held],
            ['pointerup', 0],
          ] as const)
            canvas.dispatchEvent(
              new PointerEvent(type, { pointerType, button, buttons, clientX, clientY: 10, bubbles: true }),
            );
      }, x);
      return takeGame(page);
    };
    expect([await pressAt(10), await takeCalls(page)]).toEqual([[], []]);
    expect((await pressAt(200)).filter((type) => type.startsWith('pointer'))).toHaveLength(6);
  });

  it('ends the typing at a click elsewhere in the page', async () => {
    const page = await open();
    await page.evaluate(() => start({ canvas }, () => new B.TextInput({ onChange: (text) => calls.push([text]) })));
    await page.mouse.click(10, 10);
    await page.keyboard.type('a');
    await page.mouse.click(600, 500);
    await page.keyboard.type('b');
    expect(await takeCalls(page)).toEqual(['a']);
  });

  it('slides a field above the keyboard from within a frame', async () => {
    const page = await open(
      '<body style="margin:0"><div style="height:100px"></div><iframe style="border:0;height:450px"></iframe>',
    );
    const tops = await page.evaluate(async () => {
      const inner = document.querySelector('iframe')!.contentDocument!;
      inner.body.style.margin = '0';
      const canvas = Object.assign(inner.body.appendChild(inner.createElement('canvas')), { height: 440 });
      await start({ canvas }, () => new B.TextInput({ y: 400, width: 200, height: 40 }).focus());
      B.avoidKeyboard(engine);
      const topWith = async (height: number) => {
        Object.defineProperty(visualViewport, 'height', { value: height, configurable: true });
        await nextFrames(4);
        return Math.round(canvas.getBoundingClientRect().top);
      };
      return [await topWith(300), await topWith(600)];
    });
    // The field ends at 100 + 440, which with the margin of 8 is 248 below the keyboard's top.
    expect(tops).toEqual([-248, 0]);
  });
});
