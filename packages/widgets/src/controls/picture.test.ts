import { Image, loadImage } from '@napi-rs/canvas';
import { Button, imageDrawable, nineSliceDrawable, Picture, type PictureOptions, spriteDrawable } from 'banneret';
import type { Driver } from 'banneret/testing';
import { describe, expect, it, vi } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';
import { art } from '../art/test-support/pixels';

const COLORS = { r: [255, 0, 0, 255], g: [0, 255, 0, 255], b: [0, 0, 255, 255], '.': [0, 0, 0, 0] };

/** The screen's top-left corner in the same letters, with "?" for a blend. */
function corner(ui: Driver, width: number, height: number) {
  ui.advance(0);
  const letter = (x: number, y: number) =>
    Object.entries(COLORS).find(([, color]) => String(color) === String(pixelAt(ui, x, y)))?.[0] ?? '?';
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => letter(x, y)).join(''));
}

const picture = (options: PictureOptions, pixelRatio = 1) =>
  mount(() => new Picture({ pixelated: true, ...options }), { width: 40, height: 40, pixelRatio });
const settle = () => new Promise(setImmediate);
const sheet = { frameWidth: 1, frameHeight: 1 };

describe('Picture', () => {
  it.each([
    ['contain', 4, 4, ['....', 'rrgg', 'rrgg', '....']],
    ['cover', 2, 2, ['rg.', 'rg.']],
    ['fill', 2, 3, ['rg', 'rg', 'rg']],
    ['none', 4, 3, ['....', '.rg.', '....']],
    ['scaleDown', 4, 3, ['....', '.rg.', '....']],
    ['integer', 6, 2, ['.rrgg.', '.rrgg.']],
  ] as const)('fits its image by %s', (fit, width, height, rows) => {
    expect(corner(picture({ image: art('rg'), fit, width, height }).ui, rows[0].length, height)).toEqual(rows);
  });

  it('keeps pixel art even at a pixel ratio of 1.5, and smooths other images', () => {
    const crisp = picture({ image: art('rgb'), fit: 'integer', width: 5, height: 1.5 }, 1.5);
    expect(corner(crisp.ui, 8, 1)[0]).toContain('rrggbb');
    expect(corner(picture({ image: art('rg'), pixelated: false, width: 8 }).ui, 8, 1)[0]).toContain('?');
  });

  it('takes a side that is left out from its proportions', () => {
    const sizes = [{}, { width: 10 }, { height: 10 }].map((side) => picture({ image: art('rg'), ...side }).made.pos);
    expect(sizes.map(({ width, height }) => [width, height])).toEqual([
      [2, 1],
      [10, 5],
      [20, 10],
    ]);
  });

  it('shows a promised image when it comes, unless another has been set', async () => {
    const { ui, made } = picture({ image: Promise.resolve(art('rg')) });
    expect([made.status, made.width]).toEqual(['loading', 0]);
    await settle();
    expect([corner(ui, 2, 1), made.status]).toEqual([['rg'], 'ready']);
    made.image = Promise.resolve(art('gg'));
    made.image = await loadImage(art('bb').encodeSync('png'));
    await settle();
    expect(corner(ui, 2, 1)).toEqual(['bb']);
  });

  it("waits for a page's image element", async () => {
    const events = new EventTarget();
    const addEventListener = events.addEventListener.bind(events);
    const image = Object.assign(art('rg'), { complete: false, addEventListener });
    const { ui } = picture({ image, width: 2, height: 1 });
    expect(corner(ui, 2, 1)).toEqual(['..']);
    events.dispatchEvent(new Event('load'));
    await settle();
    expect(corner(ui, 2, 1)).toEqual(['rg']);
  });

  it.each([
    ['a rejected promise', () => Promise.reject(new Error('404'))],
    ['a promise of something else', () => Promise.resolve('hero.png' as any)],
    ['a broken image', () => Object.assign(new Image(), { onerror() {}, src: Buffer.from('not an image at all') })],
  ])('goes on painting after %s, and tells once', async (_, image) => {
    const onError = vi.fn();
    const { ui, made } = picture({ image: image(), width: 30, height: 30, onError });
    await vi.waitFor(() => expect(made.status).toBe('failed'), { interval: 2 });
    ui.advance(50);
    expect(onError).toHaveBeenCalledTimes(1);
    expect(pixelAt(ui, 15, 15)[3]).toBe(255);
    expectEqualsFullRepaint(ui);
  });

  it('loops on engine time, and leaves no timer', () => {
    const { ui, made } = picture({ image: art('rgb'), sheet, animation: { fps: 10 } });
    const seen = [99, 1, 100, 100].map((ms) => {
      ui.advance(ms);
      return corner(ui, 1, 1)[0];
    });
    expect(seen).toEqual(['r', 'g', 'b', 'r']);
    const stage = made.stage!;
    made.dispose();
    expect(stage.timerCount).toBe(0);
  });

  it('plays once and stays on the last frame', () => {
    const onDone = vi.fn();
    const { ui, made } = picture({ image: art('rgb'), sheet, animation: { frames: [2, 1], loop: false, onDone } });
    ui.advance(1000);
    expect([made.frame, made.playing, onDone.mock.calls.length]).toEqual([1, false, 1]);
  });

  it('rests under reduced motion', () => {
    const { ui, made } = mount(() => new Picture({ image: art('rgb'), sheet, animation: {} }), { reducedMotion: true });
    ui.advance(150);
    expect(made.frame).toBe(0);
  });

  it('is described only if it has a label', () => {
    expect(new Picture().describe()).toBeUndefined();
    expect(new Picture({ ariaLabel: 'Keep' }).describe()).toEqual({ role: 'img', name: 'Keep' });
  });

  it.each([
    [{ image: 'hero.png' }, 'load it first'],
    [{ fit: 'stretch' }, 'use contain'],
    [{ image: art('rg'), sheet, frame: 2 }, 'below 2'],
    [{ animation: {} }, 'give it a sheet'],
    [{ sheet: { frameWidth: 0, frameHeight: 1 } }, 'frameWidth'],
  ])('refuses bad options with the fix (%#)', (options, fix) => {
    expect(() => new Picture(options as any)).toThrow(new RegExp(`^Picture .*${fix}`));
  });
});

describe('drawables', () => {
  it('cuts a frame from a sheet with gaps, and an area from an atlas', () => {
    const image = art('.....', '.r.g.', '.....', '.b.r.', '.....');
    const frame = spriteDrawable(image, { ...sheet, gap: 1, margin: 1, frame: 2, pixelated: true });
    expect(corner(picture({ image: frame, width: 2, height: 2 }).ui, 3, 1)).toEqual(['bb.']);
    const part = imageDrawable(image, { area: { x: 3, y: 1, width: 1, height: 1 }, pixelated: true });
    expect(corner(picture({ image: part, width: 2, height: 2 }).ui, 3, 1)).toEqual(['gg.']);
  });

  it('stretches the edges of a nine-slice, and shrinks its corners only when it must', () => {
    const image = nineSliceDrawable(art('rgr', 'gbg', 'rgr'), { border: 1, scale: 2, pixelated: true });
    const { ui, made } = picture({ image, width: 7, height: 5 });
    expect(corner(ui, 7, 5)).toEqual(['rrgggrr', 'rrgggrr', 'ggbbbgg', 'rrgggrr', 'rrgggrr']);
    made.resize(5, 2);
    expect(corner(ui, 5, 2)).toEqual(['rgggr', 'rgggr']);
    expect(codeOf(() => nineSliceDrawable(art('rg'), { border: 1 }))).toBe('INVALID_OPTION');
  });

  it('repaints a skin when its image comes', async () => {
    const button = nineSliceDrawable(Promise.resolve(art('rgr', 'gbg', 'rgr')), { border: 1, pixelated: true });
    const { ui } = mount(() => new Button({ theme: { skins: { button } } }));
    expect(corner(ui, 2, 1)).toEqual(['..']);
    await settle();
    expect(corner(ui, 2, 1)).toEqual(['rg']);
  });
});
