import { createRequire } from 'node:module';
import type { BrowserContextOptions } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { bundle } from '../../examples/server/bundle';
import { lacksChromium } from '../test-support/chromium';
import { ROOT, screenshotOf, takeCalls, takeGame, touchScreenOf, useChromium } from './test-support/pages';

declare const inspector: import('banneret').Inspector;
declare function design(setup: object): Promise<void>;

describe.skipIf(lacksChromium())('the inspector in Chromium', () => {
  const { visit, errors } = useChromium();
  let script = '';
  beforeAll(async () => {
    script = await bundle(ROOT, 'test/browser/test-support/inspector-fixture.ts', {
      format: 'iife',
      ignoreAnnotations: true,
    });
  });

  async function open(setup = {}, options: BrowserContextOptions = {}) {
    const page = await visit('about:blank', { viewport: { width: 760, height: 700 }, ...options });
    await page.setContent(
      '<meta name="viewport" content="width=device-width"><body style="margin:0"><canvas width="320" height="280">',
    );
    await page.addScriptTag({ content: script });
    await page.evaluate((it) => design(it), setup);
    const named = (role: Parameters<typeof page.getByRole>[0], name: string) =>
      page.getByRole(role, { name, exact: true });
    return {
      page,
      named,
      press: (name: string) => named('button', name).click(),
      async type(name: string, text: string) {
        await named('textbox', name).fill(text);
        await page.keyboard.press('Enter');
      },
      async colors(...points: [number, number][]) {
        await page.evaluate(() => nextFrames(2));
        const at = await screenshotOf(page);
        return points.map((point) => at(...point));
      },
      async code() {
        await named('tab', 'Code').click();
        return named('region', 'Edits as code').textContent();
      },
    };
  }

  it.each([{}, { webgl: true, react: true }])('picks, restyles and drags a turned button, with %j', async (setup) => {
    const { page, named, press, type, colors, code } = await open(setup);
    await press('Select');
    // Only the turned button is here.
    await page.mouse.click(90, 20);
    await type('background', '#ff0000');
    await press(':hover');
    await type('background', '#0000ff');
    expect(await colors([90, 20])).toEqual(['#0000ff']);
    await press(':hover');
    await page.mouse.move(90, 40);
    await page.mouse.down();
    await page.mouse.move(190, 50, { steps: 4 });
    await page.mouse.up();
    expect(await colors([190, 30], [90, 20])).toEqual(['#ff0000', '#ffffff']);
    await press('Undo');
    expect(await colors([190, 30], [90, 20])).toEqual(['#ffffff', '#ff0000']);
    await press('Redo');

    await page.mouse.click(50, 160);
    await page.getByText('from card, 2 widgets').waitFor();
    await press('Edit background');
    await press('accent');
    expect(await colors([50, 160], [130, 160])).toEqual(['#f0b84b', '#f0b84b']);
    await press('Override');
    await type('background', '#ff0000');
    expect(await colors([50, 160], [130, 160])).toEqual(['#ff0000', '#f0b84b']);
    await press('Undo');
    await named('group', 'Option background').getByRole('button', { name: 'card' }).click();
    await page.getByText('An edit here changes 2 widgets.').waitFor();
    expect((await code())?.replace(/\s+/g, ' ')).toBe(
      `// Button "Hire" { style: { rotation: '90deg', background: '#ff0000', ':hover': { background: '#0000ff' }, }, x: 140, y: 50, } ` +
        `// In the theme's styles card: { background: 'accent' },`,
    );
    expect([await takeCalls(page), await takeGame(page)]).toEqual([[], []]);
  });

  it('is worked by keys alone, edits a control of the user’s own, and leaves the game its focus and its text', async () => {
    const { page, named, code } = await open();
    const { keyboard } = page;
    const tabTo = async (name: string) => {
      const focused = () => document.activeElement?.shadowRoot?.activeElement?.ariaLabel;
      for (let left = 80; (await page.evaluate(focused)) !== name; left--) {
        expect(left, name).toBeGreaterThan(0);
        await keyboard.press('Tab');
      }
    };
    await page.mouse.click(150, 235);
    await keyboard.type('hal');
    await takeGame(page);
    await named('searchbox', 'Search widgets').click();
    await keyboard.type('gauge');
    await keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Gauge "<img src=x onerror=alert(1)>"' }).waitFor();
    await tabTo('level');
    await keyboard.press('Shift+ArrowUp');
    await tabTo('needle');
    await keyboard.press('ArrowDown');
    await tabTo('Edit glow');
    await keyboard.press('Enter');
    await named('slider', 'glow offset').waitFor();
    await tabTo('glow offset');
    await keyboard.press('ArrowRight');
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core/axe.min.js') });
    const faults = async () => (await (window as any).axe.run('[data-banneret-inspector]')).violations;
    expect((await page.evaluate(faults)).map(({ id, nodes }: any) => `${id}: ${nodes[0].html}`).join()).toBe('');
    await tabTo('radius');
    await keyboard.type('-3');
    await keyboard.press('Enter');
    expect(await page.getByRole('alert').textContent()).toMatch(/got -3 for radius; give .* not negative\.$/);
    // The refused text is taken back by the next frame.
    await expect.poll(() => page.locator('input[aria-label=radius]').inputValue()).not.toBe('-3');
    await keyboard.type('7');
    await keyboard.press('Enter');
    await keyboard.press('Control+z');
    expect(await code()).toContain("{\n  level: 0.6,\n  needle: 'wide',\n  glow: '1px 4px 12px #00000080',\n}");
    expect(await takeGame(page)).toEqual([]);
    await keyboard.press('Escape');
    await keyboard.type('f');
    const left = () => [
      (engine.events.focused as any).value,
      engine.windows.overlay.children.length,
      inspector.disposed,
    ];
    expect(await page.evaluate(left)).toEqual(['half', 0, true]);
    expect(await page.locator('[data-banneret-inspector]').count()).toBe(0);
  });

  it('tries another size and language, audits them, and puts both back', async () => {
    const { page, named, press } = await open({ options: { languages: { Arabic: { direction: 'rtl' } } } });
    const screen = async () => {
      await page.evaluate(() => nextFrames(3));
      return page.evaluate(() => [engine.stage.width, engine.stage.height, engine.theme.direction]);
    };
    await page.evaluate(() => {
      new B.Button({ parent: engine.windows.topWindow(), text: 'Far', x: 300, y: 100, width: 80 });
      inspector.onLanguage = (name) => {
        calls.push([name]);
        if (name) throw new Error('No such words.');
      };
    });
    await named('tab', 'Audit').click();
    await page.getByRole('button', { name: /^off-screen Button "Far"/ }).waitFor();
    await named('combobox', 'Screen size').selectOption('Phone, turned');
    await named('combobox', 'Language').selectOption('Arabic');
    expect(await screen()).toEqual([844, 390, 'rtl']);
    await page.getByRole('button', { name: /^off-screen/ }).waitFor({ state: 'detached' });
    await press('Close inspector');
    expect(await screen()).toEqual([320, 280, undefined]);
    expect(await takeCalls(page)).toEqual(['Arabic', undefined]);
    expect(errors.splice(0)).toEqual(['No such words.']);
  });

  it('flashes damage until a widget is picked, and leaves the game its clicks', async () => {
    const { page, colors } = await open({ options: { flashDamage: true } });
    await page.mouse.click(90, 20);
    expect(await takeCalls(page)).toEqual(['hire']);
    await page.evaluate(() => {
      const [card] = engine.windows.topWindow()!.children;
      B.everyFrame(card!, () => card!.redraw());
    });
    expect(await colors([50, 160])).not.toEqual(['#008000']);
    await page.evaluate(() => inspector.pick(engine.windows.topWindow()!.children[0]));
    expect(await colors([50, 160])).toEqual(['#008000']);
  });

  it('is worked by touch on a small phone, among 10,000 widgets', async () => {
    const { page, named, code } = await open(
      {},
      { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true },
    );
    const touch = await touchScreenOf(page);
    await page.evaluate(() => {
      const parent = new B.Widget({ parent: engine.windows.topWindow(), y: 400 });
      for (let at = 0; at < 10_000; at++) new B.Widget({ parent, name: `unit ${at}` });
    });
    await named('tab', 'Tree').tap();
    await named('searchbox', 'Search widgets').fill('unit');
    expect(await page.getByRole('treeitem').count()).toBeLessThan(10);
    await named('searchbox', 'Search widgets').fill('unit 9999');
    await page.getByRole('treeitem').tap();
    await named('button', 'Select').tap();
    await named('heading', 'Widget "unit 9999"').waitFor();
    await page.touchscreen.tap(50, 160);
    await touch('touchStart', [0, 82, 182]);
    await touch('touchMove', [0, 92, 202]);
    await touch('touchEnd', [0, 92, 202]);
    expect(await code()).toBe('// Panel\n{ width: 70, height: 60 }');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
