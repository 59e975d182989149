// Plays for a moment in Chromium, on a clock that it moves itself, and writes the colony's two pictures in docs/images/.
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import sharp from 'sharp';
import { launchChromium } from '../../../../test/test-support/chromium';
import { serveExamples } from '../../../server/example-server';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const server = await serveExamples(ROOT, 0);
const browser = await launchChromium();

/** The mirror's elements lie where their widgets are drawn. */
async function click(page: Page, name: string): Promise<void> {
  const box = await page.getByRole('button', { name }).boundingBox();
  if (!box) throw new Error(`${name} is not on the screen.`);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
}

/** Each step is a key to press, a button to click, or a number of tenths of a second to play. */
async function photograph(name: string, device: BrowserContextOptions, panes: object, steps: (string | number)[]) {
  const page = await browser.newPage(device);
  page.on('pageerror', console.error);
  page.setDefaultTimeout(120_000);
  await page.addInitScript(`
    for (const [name, value] of Object.entries(${JSON.stringify({ taught: true, ...panes })}))
      localStorage.setItem('farthing-isle.1.' + name, JSON.stringify(value));
    let [now, waiting] = [0, []];
    performance.now = () => now;
    requestAnimationFrame = (callback) => waiting.push(callback);
    playFrame = () => ((now += 100), waiting.splice(0).forEach((callback) => callback(now)));`);
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/colony/?seed=7`);
  while (await page.locator('#loading').count()) await new Promise((resolve) => setTimeout(resolve, 200));
  for (const step of steps) {
    if (typeof step === 'string' && step.length === 1) await page.keyboard.press(step);
    else if (typeof step === 'string') await click(page, step);
    for (let frame = 0; frame < (typeof step === 'string' ? 1 : step); frame++) await page.evaluate('playFrame()');
  }
  const picture = sharp(await page.screenshot()).webp({ quality: 88, smartSubsample: true });
  const { size } = await picture.toFile(`${ROOT}docs/images/${name}.webp`);
  console.log(`${name}.webp has ${Math.round(size / 1000)} kB.`);
  await page.close();
}

try {
  const steps = [1, '1', 'r', 3, 'Oak Mills', 'r', 'b', 'l', 14];
  const bag = { x: 920, y: 424, width: 278, height: 280 };
  const ledger = { x: 16, y: 392, width: 292, height: 200 };
  await photograph('colony', { viewport: { width: 1280, height: 720 } }, { ledger, bag }, steps);
  const phone = { viewport: { width: 390, height: 760 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };
  await photograph('colony-phone', phone, {}, [1, '1', 16]);
} finally {
  await browser.close();
  server.close();
}
