import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { buildCardGame, buildColony, buildGallery } from '../../examples/server/static-pages';
import { lacksChromium, skipWithout } from '../test-support/chromium';
import { originOf, ROOT, screenshotOf, useChromium } from './test-support/pages';

const lacksPixi = skipWithout(
  existsSync(join(ROOT, 'examples/engines/node_modules/pixi.js')),
  'PixiJS',
  'run "npm ci --prefix examples/engines"',
);

describe.skipIf(lacksChromium() || lacksPixi)('the examples, built as static files into folders of a site', () => {
  const { visit, errors } = useChromium();
  let site: string;
  let server: Server;
  beforeAll(async () => {
    site = await mkdtemp(join(tmpdir(), 'banneret-'));
    await buildCardGame(join(site, 'play'));
    await buildColony(join(site, 'colony'));
    await buildGallery(join(site, 'try'));
    server = createServer(async ({ url = '' }, response) => {
      const file = await readFile(join(site, new URL(url, originOf(server)).pathname)).catch(() => undefined);
      const type = { '.js': 'text/javascript', '.css': 'text/css' }[extname(url)];
      response.writeHead(file ? 200 : 404, type && { 'content-type': type }).end(file);
    });
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  });
  afterAll(async () => {
    server?.close();
    await rm(site, { recursive: true });
  });

  it('fills the page with the gallery, whose inspector knows the classes by name', async () => {
    const page = await visit(`${originOf(server)}/try/index.html`, { viewport: { width: 640, height: 360 } });
    await page.getByRole('tab').first().waitFor({ state: 'attached' });
    expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 640, height: 360 });
    await page.getByRole('button', { name: 'Inspect' }).dispatchEvent('click');
    await page.getByRole('tab', { name: 'Tree' }).click();
    await page.getByRole('treeitem', { name: 'GalleryWindow' }).waitFor();
  });

  it('runs the colony over its scene', async () => {
    const page = await visit('about:blank', { viewport: { width: 320, height: 360 } });
    // The tutorial would dim the scene.
    await page.addInitScript("localStorage.setItem('farthing-isle.1.taught', 'true')");
    await page.goto(`${originOf(server)}/colony/index.html?seed=7`);
    await page.getByRole('button', { name: 'Mend', disabled: false }).waitFor({ state: 'attached' });
    await page.keyboard.press('2');
    await page.getByRole('button', { name: 'Mend', disabled: true }).waitFor({ state: 'attached' });
    // Between the bars lies the island, whose grass has more green than red or blue.
    const colorAt = await screenshotOf(page);
    const grass = Array.from({ length: 32 }, (_, at) => colorAt(10 * at, 225)).filter((color) => {
      const [red = '', green = '', blue = ''] = color.match(/\w\w/g) ?? [];
      return green > red && green > blue;
    });
    expect(grass.length).toBeGreaterThan(4);
  });

  it.each(['main.js', 'art/interface.json', 'art/letters.webp', 'art/figures.webp'])(
    'offers to try again when %s does not come',
    async (file) => {
      const page = await visit('about:blank', { viewport: { width: 320, height: 200 } });
      await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
      await page.goto(`${originOf(server)}/play/index.html`);
      const again = page.getByRole('button', { name: 'Try again' });
      await again.waitFor();
      // The page's console hears of the failure too.
      errors.length = 0;
      await again.click();
      await page.getByRole('button', { name: 'Set out' }).waitFor({ state: 'attached' });
    },
  );

  it.each(['canvas', 'webgl'])('plays a card on the back end %s', async (backEnd) => {
    const page = await visit(`${originOf(server)}/play/index.html?seed=4&backend=${backEnd}`, {
      viewport: { width: 640, height: 360 },
      reducedMotion: 'reduce',
    });
    const button = (name: string) => page.getByRole('button', { name }).first();
    // A new window takes no key until the presses have paused. An engine counts a slow frame as 100 ms.
    const pause = () =>
      page.evaluate(async () => {
        for (let [passed, last] = [0, performance.now()]; passed < 600; last = performance.now()) {
          await new Promise(requestAnimationFrame);
          passed += Math.min(100, performance.now() - last);
        }
      });
    for (const [way, lines] of [
      ['Set out', [/^Hoo!/, /^You will want/]],
      ['To the bridge', [/^Such a small/, /^Careful/]],
    ] as const) {
      await button(way).waitFor({ state: 'attached' });
      await pause();
      await button(way).press('Enter');
      for (const line of lines) {
        await page.getByText(line).waitFor({ state: 'attached' });
        await pause();
        await page.keyboard.press('Enter');
      }
    }
    await page.getByRole('button', { name: 'End turn', disabled: false }).waitFor({ state: 'attached' });

    // The card with the focus is lifted, and covers its neighbours.
    await button('Crook Strike').focus();
    await expect.poll(async () => (await button('Crook Strike').boundingBox())!.y).toBeLessThan(200);
    // The mirror's elements lie where their widgets are drawn.
    const queen = page.getByRole('progressbar', { name: 'The Moth Queen' });
    const [card, bar] = [(await button('Crook Strike').boundingBox())!, (await queen.boundingBox())!];
    const isRed = async () =>
      /^#[89a-f].[0-5].[0-6].$/.test((await screenshotOf(page))(bar.x + bar.width * 0.93, bar.y + bar.height * 0.6));
    await expect.poll(isRed).toBe(true);
    await page.mouse.move(card.x + 30, card.y + 50);
    await page.mouse.down();
    await page.mouse.move(bar.x + bar.width / 2, bar.y + 60, { steps: 3 });
    await page.mouse.up();
    await expect.poll(() => queen.getAttribute('aria-valuenow')).toBe('44');
    await expect.poll(isRed).toBe(false);
    // On WebGL, the interface shares PixiJS's canvas.
    expect(await page.locator('canvas').count()).toBe(backEnd === 'webgl' ? 1 : 2);
  });
});
