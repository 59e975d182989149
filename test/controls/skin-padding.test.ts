import { createCanvas } from '@napi-rs/canvas';
import * as B from 'banneret';
import { expect, it } from 'vitest';
import { mount, pixelAt, pixelsOf } from '../test-support/screen';

const padding = { left: 30, top: 21, right: 10, bottom: 23 };
const skin = Object.assign(() => {}, { padding });
const theme = { skins: { button: skin, dialog: skin, tooltip: skin, 'panel:raised': skin } };
const swatch = (color: string) => B.brushDrawable((brush, width, height) => brush.box(0, 0, width, height, 0, color));
const inset = (outer: B.Widget, inner: B.Widget) => [inner.pos.x - outer.pos.x, inner.pos.y - outer.pos.y];

it.each([B.Dialog, B.Pane])('pads a dialog or a pane as its skin says, until the skin goes', (Kind) => {
  const { ui, window } = mount(() => {}, { theme });
  const box: B.Widget = new Kind({ title: 'Bag' });
  const label = new B.Label({ parent: box, text: 'a' });
  if (box instanceof B.Dialog) ui.engine.windows.pushWindow(box);
  else window.addChild(box);
  ui.advance(0);
  const [left, top = 0] = inset(box, label);
  box.overrideTheme({ skins: { dialog: () => {} } });
  ui.advance(0);
  expect([left, inset(box, label), box.describe()?.name]).toEqual([30, [16, top - 5], 'Bag']);
});

it('pads both kinds of tooltip', () => {
  const content = () => new B.Label({ text: 'a' });
  const { ui, made } = mount(
    () => [new B.Button({ tooltip: 'a' }), new B.Button({ x: 100 }).build(() => new B.Tooltip({ content }))],
    { theme },
  );
  for (const button of made) {
    ui.hover(button);
    ui.advance(520);
    expect(ui.getByRole('tooltip').height).toBe(Math.ceil(ui.engine.theme.fontSize * ui.engine.theme.lineHeight) + 44);
  }
});

it.each(['', 'Go'])("keeps a button's icon within the padding, with the text '%s'", (text) => {
  const { ui } = mount(() => new B.Button({ text, icon: swatch('#ff0000') }), { theme });
  const red = Array.from({ length: 100 }, (_, x) => x).filter((x) => pixelAt(ui, x, 31).join() === '255,0,0,255');
  expect(red[0]).toBe(30);
});

it('gives a button its own colour and font size', () => {
  const own = mount(() => new B.Button({ text: 'Go', color: 'danger', fontSize: 40 }));
  const themed = { text: own.ui.engine.theme.danger, fontSize: 40 };
  const twin = mount(() => new B.Button({ text: 'Go', height: own.made.height, theme: themed }));
  expect(own.made.height).toBeGreaterThan(40);
  expect(pixelsOf(own.ui).equals(pixelsOf(twin.ui))).toBe(true);
});

it("gives a panel its skin's padding back through configure", () => {
  const { made } = mount(() => new B.Panel({ padding: 2 }), { theme });
  const lefts = [{ raised: true }, { padding: undefined }, { raised: false }, { padding: 0 }, { raised: true }].map(
    (changes) => {
      B.configure(made, changes);
      return made.padding.left;
    },
  );
  expect(lefts).toEqual([2, 30, 0, 0, 0]);
});

it("configures a picture's steps: the same play on, others start, and none leaves its image", () => {
  const frames = Object.fromEntries(
    ['a_1', 'a_2', 'b_1', 'b_2'].map((name, at) => [name, { frame: { x: 0, y: 0, w: 8 + at, h: 8 } }]),
  );
  const atlas = B.parseAtlas(JSON.stringify({ frames }), () => createCanvas(16, 8));
  const image = createCanvas(5, 5);
  const { ui, made } = mount(() => new B.Picture({ image, animation: atlas.animation('a') }));
  ui.advance(110);
  const widths = [atlas.animation('a'), atlas.animation('b'), undefined].map((animation) => {
    B.configure(made, { animation });
    ui.advance(0);
    return made.width;
  });
  expect([widths, made.playing, made.image]).toEqual([[9, 10, 5], false, image]);
});
