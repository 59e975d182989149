import { Button, Engine, fitScreen, type Host, Panel, SafeArea, setSafeAreaInsets, WindowBase } from 'banneret';
import { NodeHost } from 'banneret/node';
import { createDriver, type Driver } from 'banneret/testing';
import { describe, expect, it, vi } from 'vitest';

function sizesOf(ui: Driver) {
  ui.advance(0);
  return [ui.engine.stage.width, ui.engine.stage.height, ui.host.canvas.width, ui.host.canvas.height];
}

describe('fitScreen', () => {
  it.each([
    [{}, [800, 600, 1], [320, 180, 800, 450]],
    [{}, [400, 720, 2], [320, 180, 800, 450]],
    [{}, [844, 360, 1], [320, 180, 640, 360]],
    [{ mode: 'expand' }, [800, 600, 1], [320, 240, 800, 600]],
    [{ mode: 'expand' }, [844, 360, 1], [422, 180, 844, 360]],
    [{ wholePixels: true }, [800, 600, 1], [320, 180, 640, 360]],
    [{ wholePixels: true }, [390, 720, 3], [320, 180, 960, 540]],
    [{ wholePixels: true }, [160, 600, 1], [320, 180, 160, 90]],
    [{ wholePixels: true, mode: 'expand' }, [801, 600, 1], [400, 300, 800, 600]],
    [{ mode: 'expand', minScale: 2 }, [800, 600, 1], [320, 240, 800, 600]],
    [{ mode: 'expand', minScale: 2 }, [800, 300, 1], [400, 150, 800, 300]],
    [{ mode: 'expand', minScale: 2 }, [800, 300, 3], [400, 150, 2400, 900]],
    [{ mode: 'expand', minScale: 1.5, wholePixels: true }, [800, 300, 1], [400, 150, 800, 300]],
  ] as const)('fits 320 × 180 with %j to %j', (options, [width, height, pixelRatio], expected) => {
    const ui = createDriver({ width, height, pixelRatio });
    fitScreen(ui.engine, { width: 320, height: 180, ...options });
    expect(sizesOf(ui)).toEqual(expected);
  });

  it('refuses a minScale that is negative, or would cut a letterbox', () => {
    const { engine } = createDriver();
    expect(() => fitScreen(engine, { width: 9, height: 9, minScale: 1 })).toThrow(/add mode: 'expand'/);
    expect(() => fitScreen(engine, { width: 9, height: 9, mode: 'expand', minScale: -1 })).toThrow(/minScale/);
  });

  it('follows the display, and gives it back at the end', () => {
    const ui = createDriver({ width: 400, height: 400, pixelRatio: 2 });
    fitScreen(ui.engine, { width: 100, height: 50 });
    ui.host.resize(0, 0);
    expect(sizesOf(ui).slice(0, 2)).toEqual([100, 50]);
    ui.host.resize(300, 100);
    expect(sizesOf(ui)).toEqual([100, 50, 400, 200]);
    fitScreen(ui.engine, undefined);
    expect([...sizesOf(ui), ui.host.pixelRatio]).toEqual([300, 100, 600, 200, 2]);
  });

  it("paints and takes input in the design's units, times the engine's scale", () => {
    const ui = createDriver({ width: 600, height: 600, scale: 2 });
    const onClick = vi.fn();
    ui.engine.windows.pushWindow(
      new WindowBase().build(() => new Button({ x: 10, y: 10, width: 40, height: 20, onClick })),
    );
    fitScreen(ui.engine, { width: 200, height: 100 });
    ui.advance(0);
    ui.click({ x: 49, y: 20 });
    expect(onClick).toHaveBeenCalledOnce();
    const alphaAt = (x: number) => ui.host.context.getImageData(x, 120, 1, 1).data[3];
    expect([30, 61, 298, 330].map(alphaAt)).toEqual([0, 255, 255, 0]);
  });

  it('names what is wrong', () => {
    const { engine } = createDriver();
    expect(() => fitScreen(engine, { width: 0, height: 1 })).toThrow(/fitScreen.*width/);
    expect(() => fitScreen(engine, { width: 1, height: 1, mode: 'fill' as never })).toThrow(/letterbox/);
    expect(() => fitScreen(engine, null as never)).toThrow(/INVALID_OPTION/);
    expect(() => fitScreen(engine.host as never, undefined)).toThrow(/INVALID_OPTION/);
    const node = new NodeHost({ width: 9, height: 9 });
    const host: Host = { width: 9, height: 9, pixelRatio: 1, context: node.context, createSurface: node.createSurface };
    expect(() => fitScreen(new Engine({ host }), { width: 1, height: 1 })).toThrow(/a host of your own/);
  });
});

describe('SafeArea', () => {
  function mount(options = {}, window = {}) {
    const ui = createDriver({ width: 844, height: 390, ...options });
    const area = new SafeArea({ parent: new WindowBase(window) });
    const panel = new Panel({ parent: area, anchor: 'fill' });
    ui.engine.windows.pushWindow(area.parent as WindowBase);
    const box = () => {
      ui.advance(0);
      return [panel.pos.x, panel.pos.y, panel.width, panel.height];
    };
    return { ui, box };
  }

  it('keeps anchors clear of a notch, and follows it to the other side', () => {
    const { ui, box } = mount();
    expect(box()).toEqual([0, 0, 844, 390]);
    setSafeAreaInsets(ui.engine, { left: 47, bottom: 21 });
    expect(box()).toEqual([47, 0, 797, 369]);
    setSafeAreaInsets(ui.engine, { right: 47 });
    expect(box()).toEqual([0, 0, 797, 390]);
    setSafeAreaInsets(ui.engine, undefined);
    expect(box()).toEqual([0, 0, 844, 390]);
  });

  it("counts in the screen's units, rounded up", () => {
    const { ui, box } = mount({ scale: 2 });
    setSafeAreaInsets(ui.engine, { left: 47 });
    expect(box()).toEqual([24, 0, 398, 195]);
  });

  it('counts only what reaches past the bars', () => {
    const { ui, box } = mount();
    // The screen is 780 wide, with bars of 32.
    fitScreen(ui.engine, { width: 390, height: 195 });
    setSafeAreaInsets(ui.engine, { left: 48, right: 30, bottom: 20 });
    expect(box()).toEqual([8, 0, 382, 185]);
  });

  it('counts only what reaches into its parent', () => {
    const { ui, box } = mount({}, { x: 30, y: 100, width: 200, height: 100 });
    setSafeAreaInsets(ui.engine, 47);
    expect(box()).toEqual([47, 100, 183, 100]);
  });

  it('refuses insets that are no distances', () => {
    const { engine } = createDriver();
    for (const insets of [-1, { top: Number.NaN }, null as never])
      expect(() => setSafeAreaInsets(engine, insets)).toThrow(/setSafeAreaInsets/);
  });
});
