import { Engine, type Recording, replayInput } from 'banneret';
import { NodeHost } from 'banneret/node';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { lacksChromium } from '../test-support/chromium';
import { buildJournalScene as buildSceneInNode } from './test-support/journal-scene';
import { CANVAS, takeCalls, takeGame, useFixture } from './test-support/pages';

const WAYS = [
  { mirror: false, by: 'click' },
  { mirror: true, by: 'click' },
  { mirror: true, by: 'Tab' },
];

describe.skipIf(lacksChromium()).each(WAYS)('keys and text in Chromium, by $by, mirror $mirror', ({ mirror, by }) => {
  const { open } = useFixture();
  const values = (page: Page) =>
    page.evaluate(() =>
      engine.windows
        .topWindow()!
        .children.slice(0, 2)
        .map((field: any) => field.value),
    );

  /** Two fields, of which the first has been clicked, and a button whose shortcut is "e". */
  async function openForm(options = {}, kind = 'TextInput') {
    const page = await open(`${CANVAS}<input>`, { permissions: ['clipboard-read', 'clipboard-write'] });
    await page.evaluate(
      ([options, kind]) =>
        start(
          { over: canvas },
          () => {
            new (B as any)[kind]({
              x: 100,
              y: 40,
              width: 200,
              height: 50,
              onSubmit: () => calls.push(['submit']),
              ...options,
            });
            new B.TextInput({ x: 100, y: 100, width: 200 });
            new B.Button({ y: 200, text: 'End turn', shortcut: 'endTurn', onClick: () => calls.push(['endTurn']) });
          },
          { keys: { endTurn: 'e' } },
        ),
      [options, kind] as const,
    );
    if (mirror) await page.evaluate(() => void new B.ScreenReaderMirror(engine));
    if (by === 'Tab') await page.keyboard.press('Tab');
    else await page.mouse.click(280, 55);
    const session = await page.context().newCDPSession(page);
    const compose = (text: string) =>
      session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    return { page, session, compose };
  }

  it('types into a field, with no shortcut and nothing for the game', async () => {
    const { page } = await openForm();
    await page.keyboard.type('Eve e!');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    await page.keyboard.type('ok');
    expect(await values(page)).toEqual(['Eve e', 'ok']);
    expect(await takeCalls(page)).toEqual(['submit']);
    expect(await takeGame(page)).toEqual([]);
  });

  it('gives the keys back once the field is left', async () => {
    const { page } = await openForm();
    await page.mouse.click(350, 280);
    await takeGame(page);
    await page.keyboard.type('ew');
    expect(await takeCalls(page)).toEqual(['endTurn']);
    expect(await takeGame(page)).toEqual(['keydown', 'keypress', 'keyup']);
    expect(await values(page)).toEqual(['', '']);
  });

  it("leaves the keys of the page's own inputs alone", async () => {
    const { page } = await openForm();
    await page.click('body > input');
    await page.evaluate(() => nextFrames());
    await page.keyboard.type('eel');
    expect(await page.inputValue('body > input')).toBe('eel');
    expect(await values(page)).toEqual(['', '']);
    await page.mouse.click(10, 210);
    await page.keyboard.type('e');
    expect(await takeCalls(page)).toEqual(['endTurn', 'endTurn']);
  });

  it('hears no key of the page with pageKeys off, until its canvas has the focus', async () => {
    const page = await open();
    await page.evaluate(() => start({ canvas, pageKeys: false }, () => probe({ used: B.Events.KEYBOARD })));
    await page.keyboard.press('Escape');
    await page.keyboard.press('Tab');
    expect(await takeCalls(page)).toEqual([]);
    await page.keyboard.press('Escape');
    expect(await takeCalls(page)).toEqual(['keyPressed', 'keyReleased']);
  });

  it('composes with an input method, whose Enter commits and does not submit', async () => {
    const { page, session, compose } = await openForm();
    await compose('に');
    await compose('にほん');
    expect(await page.evaluate(() => raw.at(-1))).toEqual({ type: 'composition', text: 'にほん' });
    expect(await values(page)).toEqual(['', '']);
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await session.send('Input.insertText', { text: '日本' });
    await session.send('Input.dispatchKeyEvent', {
      type: 'keyUp',
      key: 'Enter',
      code: 'Enter',
      windowsVirtualKeyCode: 13,
    });
    await compose('ご');
    await compose('');
    await page.keyboard.type('!');
    expect(await values(page)).toEqual(['日本!', '']);
    expect(await takeCalls(page)).toEqual([]);
    expect(await takeGame(page)).toEqual([]);
  });

  it('commits a composition to its own field when another is clicked', async () => {
    const { page, compose } = await openForm();
    await compose('한');
    await page.mouse.click(200, 110);
    await page.keyboard.type('b');
    expect(await values(page)).toEqual(['한', 'b']);
  });

  it('keeps the native field at the caret', async () => {
    const { page } = await openForm();
    const box = () =>
      page.evaluate(() => nextFrames().then(() => document.activeElement!.getBoundingClientRect().toJSON()));
    const empty = await box();
    expect([empty.left > 100, empty.left < 120, empty.top >= 40, empty.bottom <= 90]).toEqual([true, true, true, true]);
    await page.keyboard.type('mmmmm');
    const typed = await page.evaluate(() => {
      const ctx = host.createSurface(1, 1);
      ctx.font = B.fontOf(engine.theme);
      return ctx.measureText('mmmmm').width;
    });
    expect(Math.abs((await box()).left - empty.left - typed)).toBeLessThan(1.5);
  });

  it('types and deletes with an on-screen keyboard, which sends no usable keys', async () => {
    const { page, session } = await openForm();
    const key = { key: 'Unidentified', windowsVirtualKeyCode: 229 };
    await session.send('Input.insertText', { text: 'hello' });
    for (let times = 0; times < 2; times++) {
      await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key, commands: ['deleteBackward'] });
      await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    }
    await session.send('Input.insertText', { text: 'p' });
    expect(await values(page)).toEqual(['help', '']);
  });

  it("pastes once from the system's clipboard, and cuts to it", async () => {
    const { page } = await openForm();
    await page.evaluate(() => navigator.clipboard.writeText('<b>Aldric</b>'));
    await page.keyboard.press('ControlOrMeta+v');
    await page.keyboard.type('!');
    await page.evaluate(() => nextFrames());
    expect(await values(page)).toEqual(['<b>Aldric</b>!', '']);
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+x');
    expect(await values(page)).toEqual(['', '']);
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('<b>Aldric</b>!');
  });

  it('copies in a page that has no clipboard API', async () => {
    const { page } = await openForm({ value: 'Brenna' });
    await page.evaluate(() => void Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+x');
    await page.click('body > input');
    await page.keyboard.press('ControlOrMeta+v');
    expect([await page.inputValue('body > input'), ...(await values(page))]).toEqual(['Brenna', '', '']);
  });

  it('pastes on a Russian layout without reading the clipboard itself', async () => {
    const { page, session } = await openForm();
    await page.evaluate(async () => {
      await navigator.clipboard.writeText('щит');
      navigator.clipboard.readText = async () => 'asked';
    });
    const key = { key: 'м', code: 'KeyV', modifiers: 2, windowsVirtualKeyCode: 86 };
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
    await page.evaluate(() => nextFrames());
    expect(await values(page)).toEqual(['щит', '']);
  });

  it('makes one new line for Enter in a text area', async () => {
    const { page } = await openForm({}, 'TextArea');
    await page.keyboard.type('a\nb');
    expect(await values(page)).toEqual(['a\nb', '']);
  });

  it('types a password through a password field, which keeps none of it', async () => {
    const { page } = await openForm({ password: true });
    await page.keyboard.type('secret');
    expect(await values(page)).toEqual(['secret', '']);
    expect(await page.inputValue('input[type=password]:focus')).toBe(mirror ? '••••••' : ' ');
  });

  it('moves the focus and clicks with a gamepad that is plugged in late', async () => {
    const page = await open();
    await page.evaluate(async () => {
      await start({ canvas }, () => new B.Button({ text: 'Go', onClick: () => calls.push(['go']) }));
      const pad = { mapping: 'standard', axes: [0, 1], buttons: [{ pressed: false }] };
      navigator.getGamepads = () => [null, pad as any];
      await nextFrames(4);
      pad.buttons[0]!.pressed = true;
      await nextFrames(4);
    });
    expect(await takeCalls(page)).toEqual(['go']);
  });

  it('gives the same handler calls for one recording, live, replayed in Chromium and replayed in Node', async () => {
    const page = await open();
    const session = await page.evaluateHandle(() => {
      const engine = new B.Engine({ host: new B.BrowserHost({ canvas }) });
      const session = { engine, journal: buildJournalScene(engine), recorder: B.recordInput(engine) };
      engine.mainLoop();
      return session;
    });
    const { mouse, keyboard } = page;
    const drag = async (x: number, y: number, toX: number) => {
      await mouse.move(x, y);
      await mouse.down();
      await mouse.move(toX, y, { steps: 3 });
      await mouse.up();
    };
    await mouse.click(30, 76);
    await drag(28, 116, 210);
    await mouse.click(100, 156);
    await keyboard.type('Al\n');
    await mouse.dblclick(300, 100);
    await mouse.click(300, 120, { button: 'right' });
    await mouse.wheel(0, 50);
    await drag(240, 40, 500);
    await mouse.click(100, 36);
    await mouse.click(370, 30);
    await keyboard.press('Escape');
    const live = await session.evaluate(async ({ engine, journal, recorder }) => {
      await nextFrames();
      const result = { text: JSON.stringify(recorder.stop()), journal: [...journal] };
      engine.dispose();
      return result;
    });
    const heard = live.journal.join('\n');
    for (const call of [
      'music [true]',
      'volume [10]',
      'submit ["Al"]',
      'showPopupWindow',
      'wheelScrolled',
      'clickCancel',
      'closed',
    ])
      expect(heard).toContain(call);

    const inChromium = await page.evaluate((text) => {
      const engine = new B.Engine({ host: new B.BrowserHost({ canvas }) });
      const journal = buildJournalScene(engine);
      B.replayInput(engine, text);
      return journal;
    }, live.text);
    const { width, height }: Recording = JSON.parse(live.text);
    const engine = new Engine({ host: new NodeHost({ width, height }) });
    const inNode = buildSceneInNode(engine);
    replayInput(engine, live.text);
    expect(inNode).toEqual(inChromium);
    expect(inNode).toEqual(live.journal);
  });
});
