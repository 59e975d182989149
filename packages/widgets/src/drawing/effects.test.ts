import { createCanvas } from '@napi-rs/canvas';
import {
  type Brush,
  Button,
  Picture,
  ScrollView,
  Transitions,
  transformOf,
  Widget,
  type WidgetOptions,
  WindowBase,
} from 'banneret';
import { snapshotOf } from 'banneret/kit';
import { describe, expect, it, vi } from 'vitest';
import { differenceOf, pictureOf } from '../../../../test/test-support/pixels';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

const box = (options: WidgetOptions) => new Widget({ x: 100, y: 100, width: 100, height: 100, ...options });
const near = (values: number[], by = 4) => values.map((value) => expect.toSatisfy((it) => Math.abs(it - value) <= by));
/** White left of x = 150, and black right of it. */
const halves = () => new Widget({ width: 400, height: 300, background: 'linear-gradient(90deg, #fff 150px, #000 0)' });
/** How much of a blurred edge is left at 0.5, 4.5 and 8.5 pixels past it, for a deviation of 8, by the normal distribution. */
const EDGE = [121, 73, 37];
const edgeAt = (ui: Parameters<typeof pixelAt>[0], x: number, y: number, channel = 0) =>
  [0, 4, 8].map((past) => pixelAt(ui, x + past, y)[channel]);

describe('a filter', () => {
  it.each<[WidgetOptions, number[]]>([
    [{ filter: 'grayscale(1)' }, [118, 118, 118, 255]],
    [{ filter: 'brightness(2)' }, [255, 200, 100, 255]],
    [{ filter: 'brightness(2) brightness(0.5)' }, [128, 100, 50, 255]],
    [{ filter: 'invert(1) opacity(0.5)' }, [55, 155, 205, 128]],
    [{ tint: '#80ff00' }, [100, 100, 0, 255]],
    [{ mask: 'linear-gradient(#000, transparent)' }, [200, 100, 50, 126]],
  ])('changes the colours of a widget and its children: %o', (options, color) => {
    const { ui } = mount(() => box(options).build(() => box({ x: 0, y: 0, background: 'rgb(200,100,50)' })));
    expect(pixelAt(ui, 150, 150)).toEqual(near(color, 1));
  });

  it('blurs past the box, and leaves nothing behind when it goes', () => {
    const { ui, made } = mount(() => box({ background: 'red', filter: 'blur(8px)' }));
    expect(edgeAt(ui, 200, 150, 3)).toEqual(near(EDGE));
    made.filter = undefined;
    ui.advance(0);
    expect(edgeAt(ui, 199, 150, 3)).toEqual([255, 0, 0]);
    expectEqualsFullRepaint(ui);
  });

  it('casts the shadow of what is painted, and not of the box', () => {
    const { ui } = mount(() =>
      box({ filter: 'drop-shadow(120px 0 blue)' }).build(() => box({ x: 0, y: 0, width: 20, background: 'red' })),
    );
    expect([110, 230, 250].map((x) => pixelAt(ui, x, 150))).toEqual([
      [255, 0, 0, 255],
      [0, 0, 255, 255],
      [0, 0, 0, 0],
    ]);
  });

  it('is not worked out again while the widget only moves', () => {
    const { ui, made } = mount(() => box({ background: 'red', filter: 'sepia(1)' }));
    const paint = vi.spyOn(made, 'paintWith');
    for (const offsetX of [3, 9]) {
      transformOf(made).offsetX = offsetX;
      ui.advance(16);
    }
    expect(paint).not.toHaveBeenCalled();
  });

  it('is in a snapshot', () => {
    const { made } = mount(() => box({ background: 'red', filter: 'invert(1)' }));
    expect([...snapshotOf(made)!.canvas.getContext('2d')!.getImageData(50, 50, 1, 1).data]).toEqual([0, 255, 255, 255]);
  });

  it.each<WidgetOptions>([
    { height: 1e6 },
    { filter: `invert(1) ${'blur(256px) '.repeat(15)}`, width: 1e5, height: 1e5 },
  ])('takes a bounded picture for what is huge (%#)', (options) => {
    const { ui, made } = mount(() => new ScrollView({ width: 400, height: 300, orientation: 'both' }));
    const create = vi.spyOn(ui.host, 'createSurface');
    box({ x: 0, y: 0, parent: made, background: 'red', filter: 'invert(1)', ...options });
    ui.advance(0);
    made.scrollY = 5e4;
    made.scrollX = 5e4;
    ui.advance(500);
    expect(pixelAt(ui, 50, 150)).toEqual(near([0, 255, 255, 255]));
    expect(Math.max(...create.mock.calls.map(([width, height]) => width * height))).toBeLessThanOrEqual(2 ** 20);
    expectEqualsFullRepaint(ui);
  });

  it('is left out, and reported once, where the pixels are withheld', () => {
    const onError = vi.fn();
    const reading = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'getImageData');
    reading.mockImplementation(() => {
      throw new Error('SecurityError');
    });
    const { ui } = mount(() => [0, 1].map(() => box({ background: '#ff0000', filter: 'invert(1)' })), { onError });
    reading.mockRestore();
    expect([pixelAt(ui, 150, 150), onError.mock.calls.map(([{ code }]) => code)]).toEqual([
      [255, 0, 0, 255],
      ['FOREIGN_IMAGE'],
    ]);
  });
});

describe('a radius', () => {
  it('rounds a clip, for the eye and for the pointer', () => {
    const onClick = vi.fn();
    const { ui } = mount(() =>
      box({ radius: '50%', clip: true }).build(
        () => new Button({ width: 100, height: 100, background: 'red', onClick }),
      ),
    );
    expect([pixelAt(ui, 112, 112)[3], pixelAt(ui, 118, 118)[3]]).toEqual([0, 255]);
    ui.click({ x: 112, y: 112 });
    expect(onClick).not.toHaveBeenCalled();
    ui.click({ x: 118, y: 118 });
    expect(onClick).toHaveBeenCalledOnce();
  });

  it.each<[WidgetOptions, number]>([
    [{ radius: '50%' }, 0],
    [{ style: { radius: { topLeft: 30 } } }, 0],
    [{ radius: { topRight: 30 } }, 1],
    [{}, 1],
  ])('takes the corners off where the pointer hits, if the program gave it: %o', (options, clicks) => {
    const onClick = vi.fn();
    mount(() => new Button({ width: 60, height: 60, onClick, ...options })).ui.click({ x: 0.5, y: 0.5 });
    expect(onClick).toHaveBeenCalledTimes(clicks);
  });

  class Raw extends Widget {
    override paint(ctx: CanvasRenderingContext2D) {
      Object.assign(ctx, { fillStyle: 'red' }).fillRect(0, 0, 100, 100);
    }
  }
  const image = (ctx: CanvasRenderingContext2D) => Object.assign(ctx, { fillStyle: 'red' }).fillRect(0, 0, 100, 100);
  const round = { width: 100, height: 100, radius: '50%', clip: true };

  it.each([() => new Picture({ ...round, image }), () => new Raw(round)])('makes a round portrait (%#)', (create) => {
    const { ui, made } = mount<Widget>(create);
    expect([pixelAt(ui, 12, 12)[3], pixelAt(ui, 50, 2)]).toEqual([0, [255, 0, 0, 255]]);
    Object.assign(made, { borderWidth: 5, borderColor: 'blue', boxShadow: '20px 0 lime' });
    ui.advance(0);
    expect([2, 50, 110].map((x) => pixelAt(ui, x, 50).slice(0, 3).join())).toEqual(['0,0,255', '255,0,0', '0,255,0']);
  });
});

describe('backdropBlur', () => {
  it('blurs what lies beneath, and follows it', () => {
    const { ui, made } = mount(() => [halves(), box({ backdropBlur: 8 })]);
    expect([edgeAt(ui, 150, 150), edgeAt(ui, 150, 50)]).toEqual([near(EDGE), [0, 0, 0]]);
    made[0]!.moveBy(10, 0);
    ui.advance(0);
    expect(edgeAt(ui, 160, 150)).toEqual(near(EDGE));
    box({ parent: made[0], x: 170, y: 140, width: 4, height: 4, background: 'red' });
    expectEqualsFullRepaint(ui);
  });

  it('leaves nothing sharp on a see-through canvas', () => {
    const { ui } = mount(() => [box({ x: 50, background: 'red' }), box({ backdropBlur: 8 })]);
    expect([pixelAt(ui, 149, 150)[3], ...edgeAt(ui, 150, 150, 3)]).toEqual(near([134, ...EDGE]));
  });

  it('sees through the transforms and the filters around it, and fades with them', () => {
    const { ui, made } = mount(() => [
      halves(),
      box({ y: 0, filter: 'sepia(1)' }).build(() => box({ x: 0, y: 0, backdropBlur: 4 })),
    ]);
    Object.assign(transformOf(made[1]!), { offsetY: 150, scale: 2 });
    ui.advance(0);
    expect([edgeAt(ui, 150, 200), edgeAt(ui, 150, 50)]).toEqual([near(EDGE), [0, 0, 0]]);
    transformOf(made[1]!).opacity = 0.5;
    ui.advance(0);
    expect(edgeAt(ui, 150, 200)).toEqual(near(EDGE.map((it) => it / 2)));
  });

  it('blurs the windows beneath its own, until that has faded out', () => {
    const { ui } = mount(halves);
    const fading = new WindowBase({
      x: 100,
      y: 100,
      width: 100,
      height: 100,
      backdropBlur: 8,
      transition: Transitions.fade,
    });
    ui.engine.windows.pushWindow(fading);
    ui.advance(500);
    expect(edgeAt(ui, 150, 150)).toEqual(near(EDGE));
    fading.close();
    ui.advance(16);
    expect(edgeAt(ui, 150, 150)).toEqual(near(EDGE, 6));
    ui.advance(500);
    expect(edgeAt(ui, 150, 150)).toEqual([0, 0, 0]);
  });
});

describe('a large shadow', () => {
  const shadows = '3px 9px 16px 4px #000, inset -2px 5px 12px 1px #f00';
  const large = { x: 50, y: 50, width: 300, height: 200, radius: '30px 4px', boxShadow: shadows };

  it('is drawn from its kept picture straight after the picture of a layer too', () => {
    const { ui } = mount(
      () => {
        transformOf(box({ x: 0, y: 0, width: 9, height: 9, background: 'red' })).offsetX = 1;
        return new Widget({ ...large, background: 'white' });
      },
      { pixelRatio: 2 },
    );
    const { context } = ui.host;
    const blurs = new Set<number>();
    vi.spyOn(context, 'fill').mockImplementation(() => void blurs.add(context.shadowBlur));
    ui.engine.windows.totalRedraw();
    ui.engine.frame(0);
    expect([...blurs]).toEqual([0]);
  });

  it.each([1, 1.25])('looks as it does when it is cast whole, at a pixel ratio of %s', (pixelRatio) => {
    const { ui, window } = mount(() => box(large), { pixelRatio });
    const ctx = createCanvas(400 * pixelRatio, 300 * pixelRatio).getContext('2d');
    ctx.scale(pixelRatio, pixelRatio);
    window.showAll(ctx as never);
    const [kept, whole] = [pictureOf(ui.host.context), pictureOf(ctx as never)];
    expect(differenceOf(kept, whole, 6)?.pixels ?? 0).toBeLessThan(60);
    expect(pixelAt(ui, 200 * pixelRatio, 264 * pixelRatio)[3]).toEqual(near([109], 8)[0]);
  });

  it('is not cast again for a change near it', () => {
    const { ui, made } = mount(() => [box(large), new Button({ x: 20, y: 240, text: 'Go' })]);
    const casts = vi.spyOn(Object.getPrototypeOf(ui.host.context), 'clip');
    made[1]!.moveBy(3, 0);
    ui.advance(0);
    const rules = casts.mock.calls.flat();
    casts.mockRestore();
    expect(rules).not.toContain('evenodd');
    expectEqualsFullRepaint(ui);
  });
});

it('draws a path, with SVG\'s "none" for no fill', () => {
  const onError = vi.fn();
  class Icon extends Widget {
    override paintWith(brush: Brush) {
      brush.path('M10 10 h40 v40 z', { fill: 'red' });
      brush.path('M60 10 h30 v40 z', { fill: 'none', stroke: 'blue', width: 4 });
    }
  }
  const { ui } = mount(() => new Icon({ width: 100, height: 60 }), { onError });
  const colors = [
    [45, 20],
    [15, 40],
    [75, 10],
    [84, 20],
  ].map(([x, y]) => pixelAt(ui, x!, y!).join());
  expect([colors, onError.mock.calls]).toEqual([['255,0,0,255', '0,0,0,0', '0,0,255,255', '0,0,0,0'], []]);
});
