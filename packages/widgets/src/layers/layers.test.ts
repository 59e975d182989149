import {
  animate,
  Button,
  Column,
  Dialog,
  Label,
  ListView,
  Panel,
  ProgressBar,
  ScrollView,
  transformOf,
  Widget,
  WindowBase,
} from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { differenceOf, pictureOf } from '../../../../test/test-support/pixels';
import { Swatch } from '../../../../test/test-support/probe';
import { expectEqualsFullRepaint, mount, pixelAt, pixelsOf } from '../../../../test/test-support/screen';

const [RED, BLUE] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
];
const paintsOf = (swatches: readonly Widget[]) => (swatches as Swatch[]).reduce((sum, { paints }) => sum + paints, 0);

describe('a transformed widget', () => {
  it('is not painted again to be moved, turned or faded, and is when it changes', () => {
    const { ui, made } = mount(() =>
      new Widget({ x: 100, y: 100, width: 20, height: 20 }).build(() => new Swatch('#f00')),
    );
    const swatch = made.children[0] as Swatch;
    transformOf(made).offsetX = 1;
    ui.advance(0);
    swatch.paints = 0;
    for (let step = 1; step <= 20; step++) {
      Object.assign(transformOf(made), { offsetX: step, rotation: step / 7, opacity: 1 - step / 40 });
      made.moveBy(1, 0);
      ui.advance(step % 3 ? 16 : 64);
    }
    expect(swatch.paints).toBe(0);
    Object.assign(swatch, { color: '#00f' }).redraw();
    ui.advance(0);
    expect([swatch.paints, pixelAt(ui, 150, 110).slice(0, 3), ui.engine.frame(16)]).toEqual([1, [0, 0, 255], false]);
  });

  it.each(['animate', 'hand'])('is painted a few times as it grows by %s, and is sharp at rest', (how) => {
    const { ui, made } = mount(() => new Swatch('#f00', { x: 190, y: 140 }));
    if (how === 'animate') animate(made, { scale: 5 }, { duration: 640 });
    for (let step = 1; step <= 40; step++) {
      if (how === 'hand') transformOf(made).scale = 1 + step / 10;
      ui.engine.frame(16);
    }
    ui.engine.frame(16);
    expect(made.paints).toBeLessThan(8);
    expect([149, 150, 249, 250].map((x) => pixelAt(ui, x, 150)[3])).toEqual([0, 255, 255, 0]);
  });

  it.each([1, 2])('paints only the part that has changed, at a ratio of %s', (pixelRatio) => {
    const { ui, made } = mount(
      () => new Column({ gap: 2 }).build(() => ['#f00', '#0f0', '#f00'].map((color) => new Swatch(color))),
      { pixelRatio },
    );
    const swatches = made.children as Swatch[];
    transformOf(made).offsetX = 50;
    ui.advance(16);
    const before = swatches.map(({ paints }) => paints);
    Object.assign(swatches[1]!, { color: '#00f' }).redraw();
    ui.advance(16);
    expect(swatches.map(({ paints }, at) => paints - before[at]!)).toEqual([0, 1, 0]);
    expectEqualsFullRepaint(ui);
  });

  it('follows the theme and the greying of its ancestors', () => {
    const { ui, made } = mount(() =>
      new Widget().build(() => (transformOf(new Button({ width: 40, height: 40 })).offsetX = 20)),
    );
    made.overrideTheme({ control: '#f00', controlDisabled: '#00f' });
    ui.advance(0);
    const themed = pixelAt(ui, 40, 20);
    made.setInputEnabled(false);
    ui.advance(0);
    expect([themed, pixelAt(ui, 40, 20)]).toEqual([RED, BLUE]);
  });

  it('shows the lines of a long text that it moves into view', () => {
    const { ui, made } = mount(() => new Label({ text: 'MMMM\n'.repeat(5000) }));
    transformOf(made).offsetY = -40_000;
    ui.advance(0);
    expect(pixelsOf(ui).some(Boolean)).toBe(true);
  });
});

describe('a layer without a picture', () => {
  const plate = () =>
    new Column({ x: 30, y: 30 }).build(() => [
      new Label({ text: 'Éowyn' }),
      new ProgressBar({ width: 60, value: 0.5 }),
    ]);

  it.each([1, 0.8, 1.37])('is painted where its picture was while it keeps changing, at a scale of %s', (scale) => {
    const { ui, made } = mount(plate, { pixelRatio: 1.25, background: '#345' });
    Object.assign(transformOf(made), { offsetX: 10.4, offsetY: 3.3, scale });
    ui.advance(100);
    const kept = pictureOf(ui.host.context);
    const blits = vi.spyOn(ui.host.context, 'drawImage');
    for (let frame = 0; frame < 6; frame++) {
      blits.mockClear();
      made.redraw();
      ui.engine.frame(16);
    }
    expect(blits).not.toHaveBeenCalled();
    expect(differenceOf(pictureOf(ui.host.context), kept, 6)).toBeUndefined();
    expectEqualsFullRepaint(ui);
    ui.engine.frame(16);
    expect([differenceOf(pictureOf(ui.host.context), kept), ui.engine.frame(16)]).toEqual([undefined, false]);
  });

  it('is never what erases, however large the crowd that it comes in', () => {
    const { ui, window } = mount(() => new Swatch('#f00', { width: 400, height: 300 }));
    const paint = (ctx: CanvasRenderingContext2D) => ctx.clearRect(0, 0, 20, 20);
    for (let at = 0; at < 120; at++) {
      const card = new Widget({ parent: window, x: 3 * at, width: 20, height: 20 });
      Object.assign(new Widget({ parent: card, width: 20, height: 20 }), { paint });
      transformOf(card).offsetY = 9;
    }
    ui.engine.frame(16);
    expect([pixelAt(ui, 5, 15), pixelAt(ui, 370, 15)]).toEqual([RED, RED]);
  });

  it('is what all of a crowd is at first, and gets one within a few frames', () => {
    const { ui, window } = mount(() => {});
    const surfaces = vi.spyOn(ui.host, 'createSurface');
    for (let at = 0; at < 250; at++) {
      const card = new Panel({ parent: window, x: at, y: at, width: 20, height: 20, background: '#f00' });
      transformOf(card).rotation = 0.3;
    }
    const made = [0, 1, 2, 3].map(() => ui.engine.frame(16) && surfaces.mock.results.length);
    expect([made.map((count) => Math.round(+count / 10) * 10), ui.engine.frame(16)]).toEqual([
      [0, 100, 200, 250],
      false,
    ]);
    expect(pixelAt(ui, 259, 259)).toEqual(RED);
  });
});

describe('a layer that is larger than any picture', () => {
  it('keeps what is seen and a margin while it is panned', () => {
    const { ui, made } = mount(() =>
      new Widget({ width: 4000, height: 4000 }).build(() => new Swatch('#f00', { x: 200, y: 100 })),
    );
    const swatch = made.children[0] as Swatch;
    for (let step = 1; step <= 50; step++) {
      transformOf(made).offsetX = -2 * step;
      ui.engine.frame(16);
    }
    // Once as it is first seen, and once for each fifth of the screen's width.
    expect([swatch.paints <= 4, pixelAt(ui, 100, 110), pixelAt(ui, 99, 110)[3]]).toEqual([true, RED, 0]);
    expectEqualsFullRepaint(ui);
  });
});

describe('the budget', () => {
  function crowd(layerMemory: number) {
    const { ui, window } = mount(() => {}, { layerMemory });
    const surfaces = vi.spyOn(ui.host, 'createSurface');
    const swatches = Array.from(
      { length: 40 },
      (_, at) => new Swatch(`hsl(${at * 9},80%,50%)`, { parent: window, x: at * 9, y: at * 6, width: 48, height: 48 }),
    );
    for (const turn of [0.1, 0.2, 0.3]) {
      for (const swatch of swatches) Object.assign(transformOf(swatch), { rotation: turn, opacity: 0.7 });
      ui.advance(16);
    }
    const bytes = () =>
      surfaces.mock.results.reduce(
        (sum, { value: { canvas } }) => sum + (canvas.width === 400 ? 0 : 4 * canvas.width * canvas.height),
        0,
      );
    return { ui, swatches, bytes };
  }

  it('is kept to, and past it the picture is the same', () => {
    const [roomy, tight, none] = [1e7, 100_000, 0].map(crowd);
    expect([roomy!.bytes() > 400_000, tight!.bytes() > 80_000, tight!.bytes() < 100_100, none!.bytes() < 100]).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect([roomy, none].map((it) => paintsOf(it!.swatches))).toEqual([40, 120]);
    for (const other of [tight!, none!]) expect(pixelsOf(other.ui).equals(pixelsOf(roomy!.ui))).toBe(true);
  });

  it('gets back what a disposed widget had', () => {
    const { swatches, bytes } = crowd(1e7);
    for (const swatch of swatches) swatch.dispose();
    expect(bytes()).toBeLessThan(200);
  });
});

describe('a covered window', () => {
  it.each([() => new Dialog({ width: 100, height: 80 }), () => new WindowBase({ width: 100, height: 80 })])(
    'is not painted again for what happens over it, and is when it changes',
    (open) => {
      const { ui, made } = mount(() => new Swatch('#f00', { width: 400, height: 300 }));
      const top = open();
      const mover = new Swatch('#0f0', { parent: top });
      ui.engine.windows.pushWindow(top);
      for (let step = 0; step < 5; step++) {
        mover.moveBy(3, 3);
        ui.advance(16);
      }
      top.close();
      ui.advance(16);
      expect(made.paints).toBe(top instanceof Dialog ? 1 : 2);
      ui.engine.windows.pushWindow(open());
      ui.advance(16);
      Object.assign(made, { color: '#00f' }).redraw();
      ui.advance(16);
      expect(pixelAt(ui, 1, 1)[2]).toBeGreaterThan(100);
      expectEqualsFullRepaint(ui);
    },
  );
});

describe('scrolled content', () => {
  const tall = (make: (at: number) => Widget) =>
    new ScrollView({ width: 200, height: 280 }).build(() =>
      new Column().build(() => Array.from({ length: 100 }, (_, at) => make(at))),
    );
  const scroll = (ui: any, view: ScrollView | ListView<any>, steps: number) => {
    for (let step = 0; step < steps; step++) {
      view.scrollY += 4;
      ui.engine.frame(16);
    }
  };

  it.each([1, 1.25, 2])('reuses what is still in view, at a ratio of %s', (pixelRatio) => {
    const { ui, made } = mount(() => tall(() => new Swatch('#f00')), { pixelRatio });
    const swatches = made.children[0]!.children;
    scroll(ui, made, 1);
    const before = paintsOf(swatches);
    scroll(ui, made, 50);
    // Ten rows come into view. Painting all that is in view on each step would take 700 calls.
    expect(paintsOf(swatches) - before).toBeLessThan(20);
    expectEqualsFullRepaint(ui);
  });

  it('does so in a list', () => {
    const rows: Swatch[] = [];
    const createRow = () => rows[rows.push(new Swatch('#f00')) - 1]!;
    const { ui, made } = mount(
      () => new ListView({ width: 200, height: 290, rowHeight: 20, count: 1e6, createRow, bindRow: () => {} }),
    );
    made.scrollY = 1e7;
    scroll(ui, made, 1);
    const before = paintsOf(rows);
    scroll(ui, made, 50);
    expect(paintsOf(rows) - before).toBeLessThan(160);
    expectEqualsFullRepaint(ui);
  });

  it('comes to rest as the picture of a view that started there', () => {
    const [scrolled, started] = [0, 40].map((scrollY) =>
      mount(
        () =>
          new Panel({ width: 400, height: 300 }) &&
          Object.assign(
            tall((at) => new Label({ text: `Line ${at}` })),
            { scrollY },
          ),
        { pixelRatio: 1.25 },
      ),
    );
    scroll(scrolled!.ui, scrolled!.made, 10);
    scrolled!.ui.advance(300);
    expect(differenceOf(pictureOf(scrolled!.ui.host.context), pictureOf(started!.ui.host.context))).toBeUndefined();
  });

  it('is painted again when its view is asked to redraw', () => {
    const { ui, made } = mount(() => tall(() => new Swatch('#f00')));
    scroll(ui, made, 2);
    for (const swatch of made.children[0]!.children) Object.assign(swatch, { color: '#00f' });
    made.redraw();
    ui.advance(0);
    expect(pixelAt(ui, 5, 100)).toEqual(BLUE);
  });

  it.each([
    ['erases', (ctx: CanvasRenderingContext2D) => ctx.clearRect(0, 0, 20, 20), [0, 0, 0, 0]],
    [
      'blends',
      (ctx: CanvasRenderingContext2D) =>
        Object.assign(ctx, { globalCompositeOperation: 'multiply', fillStyle: '#f0f' }).fillRect(0, 0, 20, 20),
      RED,
    ],
  ])('is painted straight on the screen if it %s', (_, paint, expected) => {
    const { ui, made } = mount(() => tall(() => Object.assign(new Widget({ width: 20, height: 20 }), { paint })), {
      background: '#ff0',
    });
    scroll(ui, made, 1);
    expect(pixelAt(ui, 5, 100)).toEqual(expected);
  });
});
