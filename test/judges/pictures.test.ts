import { Dialog, Engine, TextInput } from 'banneret';
import { NodeHost } from 'banneret/node';
import { describe, expect, it } from 'vitest';
import { useFixture } from '../browser/test-support/pages';
import { lacksChromium } from '../test-support/chromium';
import { expectEqualsFullRepaint, mount } from '../test-support/screen';
import { layTiles } from './test-support/picture-program';

const RATIOS = [1, 1.1, 1.25, 1.5, 2, 2.625];
const SEEDS = Array.from({ length: 12 * Number(process.env.PROGRAMS ?? 1) }, (_, seed) => seed);
const engineAt = (pixelRatio: number) => new Engine({ host: new NodeHost({ width: 200, height: 200, pixelRatio }) });

it.each(RATIOS)('lays pictures with no seam, and no pixel from outside their areas, at a ratio of %s', (ratio) => {
  const engine = engineAt(ratio);
  expect(SEEDS.map((seed) => layTiles(engine, seed)).filter(Boolean)).toEqual([]);
});

it('would notice a tile that is out of place', () => {
  const engine = engineAt(1);
  engine.scale = 1.1;
  expect(layTiles(engine, 0)).toMatchObject({ seed: 0 });
});

it('equals a full repaint when a field in a dialog is blurred at a scale of 1.5', () => {
  const { ui } = mount(() => {}, { width: 600, height: 450, scale: 1.5 });
  const dialog = new Dialog({ title: 'Name' });
  const field = new TextInput({ parent: dialog, value: 'Maud' });
  ui.engine.windows.pushWindow(dialog);
  ui.click(field);
  expect(field.focused).toBe(true);
  field.blur();
  expectEqualsFullRepaint(ui);
});

describe.skipIf(lacksChromium())('in Chromium', () => {
  const { open } = useFixture();

  it.each([1.1, 1.25, 2.625])('does the same at a ratio of %s', async (deviceScaleFactor) => {
    const page = await open('<canvas style="width:200px;height:200px"></canvas>', { deviceScaleFactor });
    const faults = await page.evaluate((seeds) => {
      const engine = new B.Engine({ host: new B.BrowserHost({ canvas }) });
      return seeds.map((seed) => layTilesInPage(engine, seed)).filter(Boolean);
    }, SEEDS);
    expect(faults).toEqual([]);
  });
});
