import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { darkTheme, lightTheme } from 'banneret';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { serveExamples } from '../../examples/server/example-server';
import { lacksChromium, skipWithout } from '../test-support/chromium';
import { lacksEngines, originOf, ROOT, screenshotOf, useChromium } from './test-support/pages';

const GRASS = '#3f7d4e';
const has = (path: string) => existsSync(join(ROOT, path));
const noEngines = lacksEngines();
const lacksBuild = skipWithout(has('dist/lib/browser.js'), 'the built toolkit', 'run "npm run build"');

let server: Server;
beforeAll(async () => {
  server = await serveExamples(ROOT, 0);
});
afterAll(() => void server.close());

describe('the server of the examples', () => {
  it('serves every page that its index links to', async () => {
    const links = [...(await (await fetch(originOf(server))).text()).matchAll(/<a href="(.+?)"/g)];
    const statuses = await Promise.all(links.map(async ([, path]) => (await fetch(originOf(server) + path)).status));
    expect(statuses).toEqual(Array(9).fill(200));
  });

  it.each(['/package.json', '/dist/lib/..%2f..%2fpackage.json', '/constructor', '/%'])(
    'does not serve %s',
    async (path) => {
      expect((await fetch(originOf(server) + path)).status).toBe(404);
    },
  );
});

describe.skipIf(lacksChromium())('the examples in Chromium', () => {
  const { visit } = useChromium();

  async function openExample(path: string) {
    const page = await visit(originOf(server) + path, { hasTouch: true });
    // The mirror's elements lie where their widgets are drawn.
    const boxOf = async (name: string) => (await page.getByRole('button', { name, exact: true }).boundingBox())!;
    const button = await boxOf('End turn');
    const game = (await page.locator('#game canvas').first().boundingBox())!;
    return { page, boxOf, button, game };
  }

  for (const [name, path, skip] of [
    ['PixiJS', '/pixi', noEngines],
    ['three.js', '/three', noEngines],
    ['Phaser', '/phaser', noEngines],
    ['a canvas loop', '/canvas', false],
    ['no bundler', '/examples/no-bundler/index.html', lacksBuild],
  ] as const) {
    it.skipIf(skip)(`shares the picture, the mouse and touch with ${name}`, async () => {
      const { page, boxOf, button, game } = await openExample(path);
      const clicks = async () => {
        await page.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        return Number(await page.textContent('#clicks'));
      };
      const colorAt = await screenshotOf(page);
      expect(colorAt(button.x + 4, button.y + 16)).toBe(darkTheme.accent);
      expect(colorAt(game.x + 22, game.y + 40)).toBe(darkTheme.surface);
      expect(colorAt(game.x + 320, game.y + 40)).toBe(GRASS);

      for (const [before, click] of [
        [0, (x: number, y: number) => page.mouse.click(x, y)],
        [1, (x: number, y: number) => page.touchscreen.tap(x, y)],
      ] as const) {
        await click(button.x + 20, button.y + 16);
        const ok = await boxOf('OK');
        const dimmed = await screenshotOf(page);
        expect(dimmed(ok.x + 6, ok.y + 16)).toBe(darkTheme.accent);
        // The scrim lets 40% of the grass's green through: 0.4 × 125 + 0.6 × 8.
        expect(Math.abs(Number.parseInt(dimmed(game.x + 600, game.y + 20).slice(3, 5), 16) - 55)).toBeLessThan(3);
        await click(game.x + 600, game.y + 20);
        await click(ok.x + 20, ok.y + 16);
        await page.getByRole('alertdialog').waitFor({ state: 'detached' });
        expect(await clicks()).toBe(before);

        await click(button.x + button.width + 20, button.y + 100);
        await expect.poll(clicks, { timeout: 20_000 }).toBe(before + 1);
      }
    });

    it.skipIf(skip)(`fits a phone, and lets Tab go through ${name}`, async () => {
      const page = await visit(originOf(server) + path, { hasTouch: true, viewport: { width: 390, height: 720 } });
      const button = page.getByRole('button', { name: 'End turn' });
      await button.waitFor({ state: 'attached' });
      await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<a href="/" id="after">After</a>'));
      const stops: string[] = [];
      while (stops.at(-1) !== 'After' && stops.length < 6) {
        await page.keyboard.press('Tab');
        stops.push(
          await page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent!),
        );
      }
      expect(stops.slice(-2)).toEqual(['End turn', 'After']);
      for (const [width, height] of [
        [844, 390],
        [390, 720],
      ] as const) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
      await page.evaluate(async () => {
        for (let left = 10; left > 0; left--) await new Promise(requestAnimationFrame);
      });
      const { x, y } = (await button.boundingBox())!;
      await page.touchscreen.tap(x + 20, y + 16);
      const ok = (await page.getByRole('button', { name: 'OK' }).boundingBox())!;
      expect(ok.x + ok.width).toBeLessThan(390);
    });
  }

  it('runs the live gallery: its theme, its tabs and a prompt', async () => {
    const page = await visit(`${originOf(server)}/gallery`);
    const click = async (role: 'combobox' | 'option' | 'tab' | 'button', name: string) => {
      const { x, y, width, height } = (await page.getByRole(role, { name, exact: true }).boundingBox())!;
      await page.mouse.click(x + width / 2, y + height / 2);
    };
    await click('combobox', 'Look');
    await click('option', 'Light');
    await expect.poll(async () => (await screenshotOf(page))(4, 4), { timeout: 20_000 }).toBe(lightTheme.background);
    await click('tab', 'Popups');
    await click('button', 'prompt');
    await page.getByRole('alertdialog').waitFor();
    await page.keyboard.type('Maud');
    await expect
      .poll(() => page.getByRole('alertdialog').getByRole('textbox').inputValue(), { timeout: 20_000 })
      .toBe('Maud');
    await page.keyboard.press('Enter');
    await page.getByRole('alertdialog').waitFor({ state: 'detached' });
  });

  it.skipIf(noEngines)('uploads the texture for three.js only when the interface has changed', async () => {
    const { page, button } = await openExample('/three');
    const uploads = await page.evaluateHandle(async () => {
      const uploads = { count: 0 };
      const { prototype } = WebGL2RenderingContext as any;
      for (const name of ['texImage2D', 'texSubImage2D']) {
        const upload = prototype[name];
        prototype[name] = function (...args: unknown[]) {
          uploads.count++;
          return upload.apply(this, args);
        };
      }
      return uploads;
    });
    const afterFrames = () =>
      uploads.evaluate(async (uploads) => {
        for (let left = 6; left > 0; left--) await new Promise(requestAnimationFrame);
        return uploads.count;
      });
    expect(await afterFrames()).toBe(0);
    await page.mouse.move(button.x + 20, button.y + 16);
    // The button eases into its hover, and then the uploads end.
    const hasRested = async () => {
      const before = await afterFrames();
      return before === (await afterFrames());
    };
    await expect.poll(hasRested).toBe(true);
    const afterHover = await afterFrames();
    expect(afterHover).toBeGreaterThan(0);
    expect(await afterFrames()).toBe(afterHover);
  });
});
