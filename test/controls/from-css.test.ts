// What someone who knows HTML and CSS expects of the controls.
import * as B from 'banneret';
import { expect, it, vi } from 'vitest';
import { placeOfMark } from '../../packages/windows/src/testing/contact-sheet';
import { expectEqualsFullRepaint, mount, pixelAt, pixelsOf } from '../test-support/screen';

const RED = [255, 0, 0, 255];

it('names a button by the text in it, before its tooltip', () => {
  const { ui, made } = mount(() =>
    new B.Button({ tooltip: 'Level 20' }).build(() =>
      new B.Column().build(() =>
        ['Vandal', 'Rare', 'New'].map((text) => new B.Label({ text, visible: text !== 'New' })),
      ),
    ),
  );
  expect(made.describe()).toMatchObject({ name: 'Vandal Rare', description: 'Level 20' });
  expect([ui.getByText(/Vandal/) instanceof B.Label, ui.audit()]).toEqual([true, []]);
  made.disposeChildren();
  expect(made.describe().name).toBe('Level 20');
});

it.each([
  ['letterSpacing', /not supported, so use a font/],
  ['textTransform', /not supported, so change the text/],
  ['borderLeft', /not supported.*boxShadow/],
  ['clipPath', /not supported.*mask/],
])('says what to use for %s', (name, advice) => {
  expect(() => new B.Label({ style: { [name]: '1px' } })).toThrow(advice);
  expect(() => new B.Label({ [name]: '1px' })).toThrow(advice);
});

it('says what belongs in a style', () => {
  for (const name of ['bold', 'fontSize', 'color'])
    expect(() => new B.Checkbox({ [name]: 1 })).toThrow(`"${name}"; put it in its style.`);
  for (const name of ['padding', 'margin', 'gap', 'width'])
    expect(() => new B.Column({ [name]: '4px 8px' })).toThrow('put this CSS in its style');
});

it.each([B.Label, B.RichLabel, B.Button])('takes padding as an option as it does from a style, %#', (Type) => {
  const show = (options: object) => mount(() => new Type({ text: 'Go', ...options }));
  const [none, given, styled] = [
    { padding: 0 },
    { padding: 25, style: { padding: 3 } },
    { style: { padding: 25 } },
  ].map(show);
  expect(given!.made.width - none!.made.width).toBe(50);
  expect(pixelsOf(given!.ui).equals(pixelsOf(styled!.ui))).toBe(true);
});

it.each([
  [24, 3, false],
  [80, 18, false],
  [0, 1, true],
])('cuts a title bar to a radius of %i', (radius, at, isFilled) => {
  const styles = { dialog: { radius, boxShadow: 'none' }, dialogTitle: { background: '#f00' } };
  const theme = B.createTheme({ styles }, B.modernTheme);
  const { ui, made } = mount(() => new B.Pane({ title: ' ', x: 20, y: 20, width: 300, height: 200, theme }));
  const { x, y } = made.pos;
  expect([pixelAt(ui, x + at, y + at), pixelAt(ui, x + 150, y + 5)]).toEqual([isFilled ? RED : [0, 0, 0, 0], RED]);
});

it.each([
  ['A', 'left'],
  ['C', 'middle'],
])('moves down from the tab %s to what is under it', (value, name) => {
  const { ui, made } = mount(() =>
    new B.Tabs({ options: ['A', 'B', 'C'], value, width: 400, height: 200 }).build(() => {
      for (let page = 0; page < 3; page++)
        new B.Row().build(() => ['left', 'middle', 'next', 'last'].map((text) => new B.Button({ text, width: 70 })));
    }),
  );
  made.focus();
  ui.gamepad('Down');
  expect(ui.getByRole('button', { name }).focused).toBe(true);
});

it('gives a new accent its shades, and the open tab its colour', () => {
  for (const accent of ['#f00', '#ff0000', 'rgb(255, 0, 0)'])
    expect(B.createTheme({ accent }, B.modernTheme)).toMatchObject({
      accentHover: '#ff3333',
      accentPressed: '#db0000',
    });
  expect(B.createTheme({ accent: 'red', accentHover: 'pink' })).toMatchObject({
    accentHover: 'pink',
    accentPressed: 'red',
  });
  const theme = B.createTheme({ accent: '#f00' }, B.modernTheme);
  const { ui } = mount(() => new B.Tabs({ options: ['A'], theme }));
  expect(pixelAt(ui, 4, 20).slice(1, 3)).toEqual([0, 0]);
  expect(pixelAt(ui, 4, 20)[0]).toBeGreaterThan(200);
});

it.each([
  ['1s linear', 100],
  ['all 1000ms ease 0s', 160],
  ['1s ease-in', 63],
  ['ease-out 1s', 137],
  ['1s cubic-bezier(0.42, 0, 0.58, 1)', 100],
  ['none', 200],
  [undefined, 200],
])('has filled, half way through the transition %s, %i pixels of a bar', (transition, filled) => {
  const theme = { radius: 0 };
  const { ui, made } = mount(() => new B.ProgressBar({ width: 200, color: '#f00', theme, style: { transition } }));
  const drawn = () =>
    Array.from({ length: 200 }, (_, x) => pixelAt(ui, x, 6)).filter((it) => `${it}` === `${RED}`).length;
  made.value = 1;
  expect(made.describe().value).toBe(1);
  ui.advance(250);
  made.value = 1;
  ui.advance(250);
  expect(drawn()).toBe(filled);
  expectEqualsFullRepaint(ui);
  ui.advance(600);
  expect(drawn()).toBe(200);
});

it.each(['opacity 1s', '1s 2s', 'ease', '1s ease, 2s ease', '1s cubic-bezier(2, 0, 0, 1)'])(
  'refuses the transition %s',
  (transition) => expect(() => new B.Label({ style: { transition } })).toThrow(/for transition; give/),
);

it('leaves no glow on a slot that the mouse has dragged from', () => {
  const { ui, made } = mount(
    () =>
      [20, 120, 220].map((x) => new B.Slot({ x, y: 20, item: x === 20 ? 1 : undefined, look: () => ({ text: 'a' }) })),
    { theme: B.modernTheme },
  );
  ui.drag(made[0]!, made[1]!);
  ui.advance(500);
  expect([made[1]!.item, pixelAt(ui, 18, 44)]).toEqual([1, [0, 0, 0, 0]]);
});

it('keeps the mark of a finding within the view around its widget', () => {
  const cards: B.Widget[] = [];
  mount(() =>
    new B.ScrollView({ width: 200, height: 100 }).build(() => {
      for (const y of [60, 200]) cards.push(new B.Button({ x: 10, y, width: 50, height: 80 }));
    }),
  );
  expect(cards.map((card) => placeOfMark(card, 1, { width: 400, height: 300 }))).toEqual([
    { x: 10, y: 60, width: 50, height: 39 },
    { x: 10, y: 83, width: 50, height: 16 },
  ]);
});

it('reads pixels only from surfaces that were asked for as such', () => {
  const { ui, made } = mount(() => new B.Container({ width: 200, height: 200, background: 'red' }));
  const create = ui.host.createSurface.bind(ui.host);
  const reads = new Set<unknown>();
  vi.spyOn(ui.host, 'createSurface').mockImplementation((width, height, isRead?: boolean) => {
    const ctx = create(width, height);
    const read = ctx.getImageData.bind(ctx);
    ctx.getImageData = (...area) => {
      reads.add(isRead);
      return read(...area);
    };
    return ctx;
  });
  for (const look of [
    { filter: 'grayscale(1) blur(1px)' },
    { filter: 'blur(9px)' },
    { tint: 'blue' },
    { backdropBlur: 6 },
  ])
    new B.Button({ parent: made, text: 'a', ...look });
  ui.advance(0);
  expect([...reads]).toEqual([true]);
});
