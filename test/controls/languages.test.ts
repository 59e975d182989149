import * as B from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount, pixelAt } from '../test-support/screen';

const speaking = (language: B.Language) => ({ theme: B.createTheme(language) });
const RTL = speaking({ direction: 'rtl' });

describe('direction', () => {
  it('counts x from the right, but not on the overlay or in a part that is left-to-right', () => {
    const box = { x: 10, width: 30, height: 20 };
    const { ui, made } = mount(() => {
      const world = new B.Widget({ anchor: 'fill', theme: { direction: 'ltr' } });
      return [new B.Widget(box), new B.Widget({ ...box, parent: world })];
    }, RTL);
    made.push(new B.Widget({ ...box, parent: ui.engine.windows.overlay }));
    expect(made.map(({ x, pos }) => [x, pos.x])).toEqual([
      [10, 360],
      [10, 10],
      [10, 10],
    ]);
  });

  it('flips neither art nor a transform', () => {
    const image = B.brushDrawable((brush) => brush.box(0, 0, 5, 20, 0, '#ff0000'));
    const { ui, made } = mount(() => new B.Picture({ image, width: 20, height: 20, x: 100 }), RTL);
    B.transformOf(made).offsetX = 7;
    ui.advance(0);
    expect([B.screenBounds(made).x, pixelAt(ui, 289, 5)]).toEqual([287, [255, 0, 0, 255]]);
  });

  it('leaves a child without SHARE_POS where it is on the screen', () => {
    const { made } = mount(() => new B.Widget({ width: 100 }).build(() => new B.Widget({ width: 10 })), RTL);
    const [child] = made.children as [B.Widget];
    child.recActions &= ~B.Actions.SHARE_POS;
    made.x = 30;
    made.width = 101;
    expect([child.pos.x, child.x]).toEqual([390, -30]);
  });

  it('keeps the safe area clear of a notch on the left', () => {
    const { ui, made } = mount(() => new B.SafeArea().build(() => new B.Widget({ anchor: 'fill' })), RTL);
    B.setSafeAreaInsets(ui.engine, { left: 40 });
    ui.advance(32);
    expect(made.children[0]!.pos).toMatchObject({ x: 40, width: 360 });
  });

  it.each([
    ['start', 'auto', 2],
    ['end', 'auto', 0],
    ['left', 'auto', 0],
    ['right', 'auto', 2],
    ['start', 'ltr', 0],
  ] as const)('puts text that is aligned %s, and runs %s, in the third %i', (align, direction, third) => {
    const box = { width: 400, height: 80, align, direction, theme: { text: '#ff0000', textMuted: '#000000' } };
    const makers = [
      () => new B.Label({ ...box, text: 'H' }),
      () => new B.RichLabel({ ...box, text: 'H' }),
      () => new B.TextInput({ ...box, value: 'H' }),
      () => new B.TextArea({ ...box, value: 'H' }),
    ];
    const table = () => new B.Table({ ...box, rows: ['H'], columns: [{ text: '', cell: String, align }] });
    for (const make of direction === 'auto' ? [...makers, table] : makers) {
      const { data } = mount<B.Widget>(make, RTL).ui.host.context.getImageData(0, 0, 400, 80);
      const red = data.findIndex((value, at) => at % 4 === 0 && value > 200 && data[at + 1]! < 50);
      expect(Math.floor((((red / 4) % 400) * 3) / 400)).toBe(third);
    }
  });

  it('swaps the named neighbours of the focus', () => {
    const { ui, made } = mount(() => new B.Row().build(() => [...'abc'].map((text) => new B.Button({ text }))), RTL);
    const [first, , last] = made.children as [B.Widget, B.Widget, B.Widget];
    B.setFocusNeighbors(first, { right: last });
    first.focus();
    ui.press('ArrowLeft');
    expect(last.focused).toBe(true);
  });

  it("leaves a joystick's right and the order of a keyboard's keys alone", () => {
    const { ui, made } = mount(() => [new B.Joystick(), new B.TextInput({ y: 130 })] as const, RTL);
    ui.pointerDown({ x: 399, y: 64 });
    expect(made[0].value.x).toBeCloseTo(1);
    ui.pointerUp({ x: 399, y: 64 });
    new B.OnScreenKeyboard({ owner: made[1] });
    const xOf = (name: string) => ui.getByRole('button', { name }).pos.x;
    expect([xOf('q') < xOf('w'), xOf('Caret left') < xOf('Caret right')]).toEqual([true, true]);
  });

  it('finds and repaints the right child among many, as their parent grows', () => {
    const onClick = vi.fn();
    const { ui, made } = mount(
      () =>
        new B.Panel({ width: 300, height: 40, clip: true }).build(() => {
          for (let at = 0; at < 60; at++) new B.Button({ x: 5 * at, width: 5, onClick: () => onClick(at) });
        }),
      RTL,
    );
    for (let at = 0; at < 8; at++) {
      made.width += 3;
      ui.click({ x: 397 - 35 * at, y: 9 });
      ui.hover({ x: 387 - 35 * at, y: 9 });
      expectEqualsFullRepaint(ui);
    }
    expect(onClick.mock.calls.flat()).toEqual([0, 7, 14, 21, 28, 35, 42, 49]);
  });

  it('lets a window leave from where it was seen', () => {
    const { ui } = mount(() => {}, RTL);
    const transition = B.createTransition({ from: { offsetY: 0 }, leave: { duration: 500 } });
    const window = new B.WindowBase({ x: 20, y: 0, width: 100, height: 50, transition });
    window.build(() => new B.Panel({ width: 30, height: 50, background: '#ff0000' }));
    ui.engine.windows.pushWindow(window);
    ui.advance(600);
    window.close();
    ui.advance(50);
    expect(pixelAt(ui, 365, 25)).toEqual([255, 0, 0, 255]);
  });
});

describe('locale', () => {
  it.each([
    [undefined, '1234.5', '-2,5', -2.5],
    ['de', '1234,5', '-2,5', -2.5],
    ['de', '1234,5', '2.5', 2.5],
    ['ar-EG', '١٢٣٤٫٥', '٧٫٥', 7.5],
    ['ar-EG', '١٢٣٤٫٥', '7.5', 7.5],
  ])('%s shows %s in a NumberInput, and reads %s', (locale, shown, typed, value) => {
    const { ui, made } = mount(() => new B.NumberInput({ value: 1234.5, step: 0.5 }), speaking({ locale }));
    made.focus();
    expect(made.describeTextField()?.selectedText).toBe(shown);
    ui.type(`${typed}\n`);
    expect(made.value).toBe(value);
  });

  it.each([
    ['de', '1.234,5', 1234.5],
    ['de', '1.234', 1234],
    ['de', '1,500', 1.5],
    ['en', '1,500', 1500],
    ['en-IN', '12,34,567', 1234567],
    ['fr', '1 234,5', 1234.5],
  ])('%s reads the pasted %s as %d', (locale, pasted, value) => {
    const { made } = mount(() => new B.NumberInput({ step: 0.5 }), speaking({ locale }));
    made.focus();
    made.textInputted(pasted);
    expect(made.value).toBe(value);
  });

  it('sorts and writes a table again when it changes', () => {
    const rows = [
      ['z', 1000.5],
      ['ä', 2],
    ] as [string, number][];
    const columns = [0, 1].map((at) => ({ text: '', cell: (row: (typeof rows)[0]) => row[at]! }));
    const { ui, made } = mount(() => new B.Table({ rows, columns, sort: { column: 0, direction: 'ascending' } }));
    const cellsIn = (locale: string) => {
      made.overrideTheme({ locale });
      return ui.getAllByRole('gridcell').map((cell) => cell.describe()?.name);
    };
    expect(cellsIn('de')).toEqual(['ä', '2', 'z', '1.000,5']);
    expect(cellsIn('sv')).toEqual(['z', '1\u00a0000,5', 'ä', '2']);
  });

  it.each([
    ['de', 'a', 'Älg'],
    ['sv', 'a', 'Apa'],
    ['tr', 'i', 'İz'],
    ['tr', 'I', 'Irmak'],
  ])('%s finds by the letter %s the option %s', (locale, key, found) => {
    const options = ['Bo', 'Älg', 'Apa', 'Irmak', 'İz'];
    const { ui, made } = mount(() => new B.Select({ options }), speaking({ locale }));
    ui.click(made);
    ui.press(key);
    ui.press('Enter');
    expect(made.value).toBe(found);
  });
});

describe('words', () => {
  it('are laid over one by one, and reach a popup that has tokens of its own', () => {
    const { ui, made } = mount(
      () => new B.NumberInput({ theme: { words: { increase: 'Mehr' } } }),
      speaking({ words: { decrease: 'Weniger', increase: 'Plus' } }),
    );
    const menu = new B.Menu({ owner: made, items: [], theme: { radius: 0 } });
    const names = () => [...made.children.slice(0, 2), menu].map((widget) => widget.describe()?.name);
    expect(names()).toEqual(['Weniger', 'Mehr', 'Menu']);
    B.configure(made, { theme: { words: { menu: 'Menü' } } });
    ui.advance(0);
    expect([names(), menu.theme.radius]).toEqual([['Weniger', 'Plus', 'Menü'], 0]);
  });
});

it.each<[object, string]>([
  [{ direction: 'up' }, 'INVALID_OPTION'],
  [{ locale: 'en_US' }, 'INVALID_OPTION'],
  [{ locale: 7 }, 'INVALID_OPTION'],
  [{ words: 'de' }, 'INVALID_OPTION'],
  [{ words: { ok: 7 } }, 'INVALID_OPTION'],
  [{ words: { movePane: 'Move' } }, 'INVALID_OPTION'],
  [{ words: { okay: 'Gut' } }, 'UNKNOWN_TOKEN'],
])('refuses the tokens %o', (tokens, code) => {
  expect(codeOf(() => B.createTheme(tokens))).toBe(code);
});
