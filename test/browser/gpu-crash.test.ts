import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { bundle } from '../../examples/server/bundle';
import { field } from '../../packages/game-demo/src/test-support/games';
import { hostFolder, spawnServer, twoHumans } from '../../packages/game-demo/src/test-support/hosting';
import { findChromium, lacksChromium } from '../test-support/chromium';
import { CANVAS, ROOT, screenshotOf } from './test-support/pages';

describe.skipIf(lacksChromium())("after Chromium's GPU process crashes", () => {
  let browser: Browser;
  beforeAll(async () => {
    // The other suites paint in software, where a canvas has nothing to lose.
    const args = [
      '--enable-unsafe-swiftshader',
      '--use-angle=swiftshader',
      '--ignore-gpu-blocklist',
      '--enable-gpu-rasterization',
    ];
    browser = await chromium.launch({
      executablePath: findChromium()!,
      args: [...args, '--disable-gpu-process-crash-limit'],
    });
  });
  afterAll(() => browser?.close());

  async function newPage() {
    const page = await browser.newPage({ viewport: { width: 800, height: 500 }, reducedMotion: 'reduce' });
    onTestFinished(() => page.close());
    const crash = async () => {
      await page.evaluate(() => {
        const shown = document.querySelector('canvas')!;
        shown.addEventListener('contextrestored', () => shown.toggleAttribute('data-restored'), { once: true });
      });
      await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
      await page.waitForSelector('canvas[data-restored]', { timeout: 60_000 });
    };
    return { page, crash };
  }

  it("paints layers and a program's own surfaces again, and still measures in the right font", async () => {
    const { page, crash } = await newPage();
    await page.setContent(`<body style="margin:0">${CANVAS}`);
    await page.addScriptTag({ type: 'module', content: await bundle(ROOT, 'test/browser/test-support/fixture.ts') });
    await page.waitForFunction(() => 'start' in window);
    const width = await page.evaluate(async () => {
      await start({ canvas }, () => Object.assign(B.transformOf(probe({})), { x: 1, scale: 1.1 }));
      const surface = host.createSurface(300, 300);
      const paint = () => Object.assign(surface, { fillStyle: '#00f' }).fillRect(0, 0, 300, 300);
      paint();
      B.onSurfaceRestored(surface, paint);
      const copy = new B.Widget({ parent: engine.windows.topWindow()!, x: 200, width: 100, height: 100 });
      copy.paint = (ctx) => ctx.drawImage(surface.canvas, 0, 0, 100, 100);
      await nextFrames(30);
      return engine.stage.measurer.measure('ab', '40px monospace').width;
    });
    await crash();
    const colors = async () => {
      const colorAt = await screenshotOf(page);
      return [colorAt(60, 50), colorAt(250, 50)];
    };
    await expect.poll(colors, { timeout: 60_000 }).toEqual(['#ff0000', '#0000ff']);
    expect(await page.evaluate(() => engine.stage.measurer.measure('cd', '40px monospace').width)).toBe(width);
  });

  it("paints the game's map again", async () => {
    const folder = hostFolder({ 'field.json': field([2, 31]) });
    const { links } = await spawnServer(folder, twoHumans(folder));
    const { page, crash } = await newPage();
    await page.goto(links.red!);
    await page.getByRole('group', { name: 'Map' }).waitFor({ state: 'attached', timeout: 60_000 });
    const greenPoints = async () => {
      const colorAt = await screenshotOf(page);
      const points = Array.from({ length: 4000 }, (_, at) => colorAt((at % 80) * 10, Math.floor(at / 80) * 10));
      return points.filter((hex) => hex.slice(3, 5) > hex.slice(1, 3) && hex.slice(1, 3) > hex.slice(5)).length;
    };
    await expect.poll(greenPoints, { timeout: 60_000 }).toBeGreaterThan(200);
    const before = await greenPoints();
    await crash();
    await expect.poll(greenPoints, { timeout: 60_000 }).toBeGreaterThan(before * 0.9);
  });
});
