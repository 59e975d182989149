import {
  Button,
  createTheme,
  createTransition,
  Dialog,
  Easings,
  Menu,
  PressEffects,
  Switch,
  screenBounds,
  Toast,
  Transitions,
  transformOf,
  WindowBase,
} from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { Swatch } from '../../../../test/test-support/probe';
import { codeOf, mount, pixelAt, pixelsOf } from '../../../../test/test-support/screen';

const linear = { duration: 100, easing: Easings.linear };
const grow = createTransition({ from: { opacity: 0, scale: 0.5 }, ...linear, leave: linear });
const alphaAt = (ui: any, x: number, y: number) => Math.round(pixelAt(ui, x, y)[3]! / 25.5) / 10;

describe('a window with a transition', () => {
  it('listens at once, and ends with the pixels that it has without one', () => {
    const [still, ...moving] = [undefined, ...Object.values(Transitions)].map((transition) => {
      const { ui } = mount(() => new Button({ text: 'Beneath' }));
      const onClick = vi.fn();
      ui.engine.windows.pushWindow(
        new Dialog({ title: 'Hail', transition }).build(() => new Button({ text: 'OK', onClick })),
      );
      ui.click(ui.getByRole('button', { name: 'OK' }));
      ui.send({ type: 'pointerleave' });
      ui.advance(400);
      expect([onClick.mock.calls.length, ui.engine.stage.timerCount]).toEqual([1, 0]);
      return pixelsOf(ui);
    });
    expect(moving.map((pixels) => pixels.equals(still!))).toEqual(moving.map(() => true));
  });

  it('fades its scrim, and does not scale it', () => {
    const { ui } = mount(() => {}, { theme: createTheme({ scrim: '#000', transition: grow }) });
    const dialog = new Dialog({ width: 200, height: 100 });
    ui.engine.windows.pushWindow(dialog);
    ui.engine.frame(40);
    expect([alphaAt(ui, 0, 0), alphaAt(ui, 399, 299), screenBounds(dialog).width, transformOf(dialog).opacity]).toEqual(
      [0.4, 0.4, 140, 1],
    );
    ui.advance(100);
    dialog.close();
    ui.engine.frame(30);
    expect([alphaAt(ui, 0, 0), alphaAt(ui, 399, 299)]).toEqual([0.7, 0.7]);
  });

  it('leaves the stack at once, and only its picture stays, under any later window', () => {
    const onClick = vi.fn();
    const { ui, window, made } = mount(() => new Button({ x: 190, y: 140, width: 5, height: 5, onClick }));
    const before = pixelsOf(ui);
    const leaving = new WindowBase({ width: 100, height: 100, transition: grow, blocksPointer: true });
    const swatch = new Swatch('#f00', { parent: leaving, width: 100, height: 100 });
    ui.engine.windows.pushWindow(leaving);
    ui.advance(200);
    leaving.close();
    expect([ui.engine.windows.topWindow(), window.active, leaving.active]).toEqual([window, true, false]);
    ui.click(made);
    ui.send({ type: 'pointerleave' });
    const { paints } = swatch;
    const next = new WindowBase({ width: 20, height: 20, x: 210, y: 160 }).build(() => new Swatch('#00f'));
    ui.engine.windows.pushWindow(next);
    ui.engine.frame(40);
    expect([onClick.mock.calls.length, leaving.disposed, swatch.paints]).toEqual([1, true, paints]);
    // It is at 0.8 of its size, so it reaches from 160 to 240.
    expect([alphaAt(ui, 165, 130), alphaAt(ui, 155, 130), pixelAt(ui, 215, 165)]).toEqual([0.6, 0, [0, 0, 255, 255]]);
    next.close();
    ui.advance(100);
    expect([pixelsOf(ui).equals(before), ui.engine.stage.timerCount]).toEqual([true, 0]);
  });

  it('leaves from where it had got to', () => {
    const { ui } = mount(() => {});
    const window = new WindowBase({ transition: grow }).build(() => new Swatch('#f00', { x: 190, y: 140 }));
    ui.engine.windows.pushWindow(window);
    ui.engine.frame(40);
    window.close();
    expect(
      [0, 50].map((ms) => {
        ui.engine.frame(ms);
        return alphaAt(ui, 200, 150);
      }),
    ).toEqual([0.4, 0.2]);
  });

  it.each([{ reducedMotion: true }, { layerMemory: 0 }])('goes at once with %o', (options) => {
    const { ui } = mount(() => {}, options);
    const window = new WindowBase({ transition: grow }).build(() => new Swatch('#f00'));
    ui.engine.windows.pushWindow(window);
    ui.advance(200);
    window.close();
    ui.advance(0);
    expect([alphaAt(ui, 5, 5), ui.engine.stage.timerCount]).toEqual([0, 0]);
  });
});

it.each([
  [
    'menu',
    (_ui: any, owner: Button) => new Menu({ owner, items: [{ text: 'March' }] }),
    (ui: any) => ui.press('Escape'),
  ],
  [
    'tooltip',
    (ui: any, owner: Button) => ui.pointerDown(owner, { button: 'right' }),
    (ui: any) => ui.pointerUp({ x: 1, y: 1 }, { button: 'right' }),
  ],
  ['status', ({ engine }: any) => new Toast({ engine, text: 'Saved' }), (ui: any) => ui.getByRole('status').dispose()],
] as const)("has a %s come and go as the theme's popupTransition says", (role, open, close) => {
  const { ui, made } = mount(() => new Button({ x: 100, text: 'Rest', tooltip: 'Heals the army' }), {
    theme: createTheme({ popupTransition: grow }),
  });
  open(ui, made);
  ui.engine.frame(40);
  const { x, y, width, height } = ui.getByRole(role).pos;
  const middle = () => alphaAt(ui, Math.round(x + width / 2), Math.round(y + height / 2));
  expect(middle()).toBe(0.4);
  ui.advance(100);
  close(ui);
  ui.engine.frame(30);
  expect([ui.queryByRole(role), middle()]).toEqual([undefined, 0.7]);
  ui.advance(100);
  expect([middle(), ui.engine.windows.overlay.children]).toEqual([0, []]);
});

it.each([Button, Switch])('squeezes a %o while it is held, and still takes a click at its very edge', (Kind) => {
  const onChange = vi.fn();
  const skins = { button: (ctx: any, w: number, h: number) => ctx.fillRect(0, 0, w, h) };
  const { ui } = mount(() => new Kind({ width: 60, height: 20, toggle: true, onChange } as any), {
    theme: createTheme({ pressEffect: PressEffects.squeeze, skins }),
  });
  const rest = pixelAt(ui, 0, 10)[3]!;
  ui.pointerDown({ x: 0, y: 10 });
  ui.advance(100);
  expect([rest > 100, pixelAt(ui, 0, 10)[3]]).toEqual([true, 0]);
  ui.pointerUp({ x: 0, y: 10 });
  ui.advance(400);
  expect([onChange.mock.calls.length, pixelAt(ui, 0, 10)[3]! > 100, ui.engine.stage.timerCount]).toEqual([1, true, 0]);
});

it('refuses what is no transition, where it is given', () => {
  const wrong: any = 'fade';
  const attempts = [
    () => new WindowBase({ transition: wrong }),
    () => createTheme({ popupTransition: wrong }),
    () => createTheme({ pressEffect: Transitions.fade as any }),
    () => createTransition({ from: { x: 1 } as any }),
    () => createTransition({} as any),
  ];
  expect(attempts.map(codeOf)).toEqual(attempts.map(() => 'INVALID_OPTION'));
});
