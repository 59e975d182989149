import { expect, it } from 'vitest';
import { describeInBrowsers } from './test-support/browsers';
import { useFixture } from './test-support/pages';

describeInBrowsers('editing', (browser) => {
  const { open } = useFixture(browser);

  async function openForm(mirror: boolean) {
    const tab = await open();
    await tab.evaluate(async (mirror) => {
      await start({ canvas }, () => {
        new B.TextArea({ ariaLabel: 'Notes', width: 120, height: 90, value: 'old '.repeat(12) });
        new B.Button({ y: 100, width: 90, height: 30, text: 'Full', onClick: () => canvas.requestFullscreen() });
        new B.NumberInput({ ariaLabel: 'Luck', y: 140, min: -3 });
      });
      if (mirror) new B.ScreenReaderMirror(engine);
    }, mirror);
    const press = async (...keys: string[]) => {
      for (const key of keys) await tab.keyboard.press(key);
    };
    const notes = () => tab.evaluate(() => (engine.windows.topWindow()!.children[0] as any).value);
    return { tab, press, notes };
  }

  it.each([false, true])('keeps the lines and the history of the widget, with mirror %s', async (mirror) => {
    const { tab, press, notes } = await openForm(mirror);
    await press('Tab', 'Control+Home', 'ArrowDown', 'End');
    const caret = await tab.evaluate(() => (engine.events.focused as any).selectionEnd);
    expect([caret > 12, caret < 36]).toEqual([true, true]);
    await press('Control+a', 'n', 'Enter', 'Tab', 'Control+z');
    expect(await notes()).toBe('n\n');
    await press('Tab');
    expect(await tab.evaluate(() => (document.activeElement as HTMLElement).inputMode)).toBe('text');
    await press('Tab', 'Control+z', 'Control+z', 'Control+z');
    expect(await notes()).toBe('old '.repeat(12));
  });

  it.each([false, true])('types in a full-screen canvas, with mirror %s', async (mirror) => {
    const { tab, press, notes } = await openForm(mirror);
    await tab.mouse.click(40, 115);
    await expect.poll(() => tab.evaluate(() => !!document.fullscreenElement), { timeout: 20_000 }).toBe(true);
    await tab.evaluate(() => {
      engine.windows.topWindow()!.children[0]!.focus();
      return nextFrames();
    });
    await press('Control+a', 'a', 'b', 'c', 'Backspace');
    expect(await notes()).toBe('ab');
    await tab.evaluate(() => document.exitFullscreen().then(() => nextFrames()));
    await press('d');
    expect(await notes()).toBe('abd');
  });

  it('reads the keys of macOS: Option as AltGr, and no release under Cmd', async () => {
    const { tab, press } = await openForm(false);
    await press('Tab');
    const seen = await tab.evaluate(() => {
      const send = (type: string, init: KeyboardEventInit) =>
        document.activeElement!.dispatchEvent(new KeyboardEvent(type, { bubbles: true, ...init }));
      for (const type of ['keydown', 'keyup']) send(type, { key: 'ArrowLeft', altKey: true, modifierAltGraph: true });
      const caret = (engine.events.focused as any).selectionEnd;
      send('keydown', { key: 'Meta', code: 'MetaLeft', metaKey: true });
      send('keydown', { key: 'a', code: 'KeyA', metaKey: true });
      raw.length = 0;
      send('keyup', { key: 'Meta', code: 'MetaLeft' });
      return [caret, ...raw.map(({ type, key }) => `${type} ${key}`)];
    });
    expect(seen).toEqual([44, 'keyup Meta', 'keyup a']);
  });
});
