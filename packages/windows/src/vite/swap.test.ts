import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { pixelsOf } from '../../../../test/test-support/screen';
import { Design, THIS_WIDGET } from '../inspector/model/design';
import { History } from '../inspector/model/history';
import { devProject, show } from './test-support/dev-project';

const HEAD = "import { Button, createTheme, Label, Panel, Row, Slider, type Style, TextInput } from 'banneret';\n";

function run(code: string, others: Record<string, string> = {}) {
  const project = devProject({ 'a.ts': HEAD + code, ...others });
  const page = project.openPage();
  const exports = page.load('a.ts');
  const { ui, made } = show(exports.make, exports.theme);
  const place = (target: object, ...path: (string | number)[]) => {
    const it = page.editor.placeOf(target, path);
    return it && `${it.state} ${it.file}:${it.line} ×${it.widgets().length}`;
  };
  return { ...project, ...page, exports, ui, made, place };
}

const CARD = `class Card extends Panel {
  constructor({ title, ...rest }) {
    super({ radius: 1, height: 2, ...rest });
    new Label({ parent: this, text: title, width: rest.minWidth });
  }
}
export const make = () => [
  new Card({ title: 'a', height: 3, minWidth: 9 }),
  new Card({ title: 'b' }),
];`;

describe('a value is traced', () => {
  it('to its literal, and counts the widgets of a loop', () => {
    const { made, place } = run('export const make = () => [1, 2, 3].map((x) => new Button({\nx,\ny: 4 }));');
    expect(['x', 'y', 'width'].map((name) => place(made[0], name))).toEqual([
      'locked a.ts:3 ×3',
      'literal a.ts:4 ×3',
      'absent a.ts:2 ×3',
    ]);
    made[2].dispose();
    expect(place(made[0], 'y')).toBe('literal a.ts:4 ×2');
  });

  it('through a spread into another file, unless something overrides it', async () => {
    const { made, place, set } = run(
      `import { TILE } from './b';
      export const make = () => [new Button({ width: 1, ...TILE }), new Button({ ...TILE, width: 2 }),
        new Button({ width: 3, x: 4,
        ...JSON.parse('{"width":5}') }), new Button({ style: { ...TILE } })];`,
      { 'b.ts': 'export const TILE = { width: 56 } as const;' },
    );
    expect(made.slice(0, 3).map((it: any) => place(it, 'width'))).toEqual([
      'literal b.ts:1 ×2',
      'literal a.ts:3 ×1',
      'locked a.ts:5 ×1',
    ]);
    expect(place(made[2], 'x')).toBe('literal a.ts:4 ×1');
    await expect(set(made[2], 'width', 9)).rejects.toThrow(
      'width is locked at a.ts:5. It comes from an object that is computed.',
    );
    await set(made[0], 'width', 60);
    expect([made[0].width, made[1].width, made[3].style]).toEqual([60, 2, { width: 60 }]);
    await set(made[0], 'width', undefined);
    expect(made[0].width).toBe(1);
  });

  it('through super, to the call that changes the fewest widgets', async () => {
    const { made, place, set, read } = run(CARD);
    expect(['radius', 'height', 'width', 'minWidth'].map((name) => place(made[0], name))).toEqual([
      'literal a.ts:4 ×2',
      'literal a.ts:9 ×1',
      'absent a.ts:9 ×1',
      'locked a.ts:4 ×1',
    ]);
    await set(made[1], 'width', 7);
    await set(made[1], 'height', 8);
    expect(read('a.ts')).toBe(HEAD + CARD.replace("'b' }", "'b', width: 7 }").replace('height: 2', 'height: 8'));
    expect([made[0].height, made[1].height, made[1].width]).toEqual([3, 8, 7]);
  });

  it("and an option is added where a caller's own still wins", async () => {
    const { made, set, read } = run(
      'const card = (more) => new Panel({ ...more });\nexport const make = () => [card(), card({ x: 5 })];',
    );
    await set(made[0], 'x', 1);
    expect(read('a.ts')).toContain('{ x: 1, ...more }');
    expect(made.map((it: any) => it.x)).toEqual([1, 5]);
  });

  it('to a style of a theme, which can gain one', async () => {
    const { made, place, set, exports, ui } = run(`const base = createTheme({ styles: { wide: { width: 70 } } });
      export const theme = createTheme({ styles: {} }, base);
      export const make = () => [new Button({ style: 'wide' }), new Button()];`);
    expect(place(exports.theme.styles.wide, 'width')).toBe('literal a.ts:2 ×1');
    await set(exports.theme, ['styles', 'wide', 'height'], 41);
    await set(exports.theme, ['styles', 'button', 'width'], 90);
    ui.advance(0);
    expect([made[0].width, made[0].height, made[1].width]).toEqual([70, 41, 90]);
    expect(place(exports.theme, 'styles', 'button', 'width')).toBe('literal a.ts:3 ×2');
  });
});

describe('a file that is saved by hand', () => {
  it('restyles what is shown and what is made later, and keeps typed text', async () => {
    const { made, ui, saveByHand, exports } = run(
      "import { FIELD } from './b';\nexport const make = () => new TextInput({ style: FIELD, height: 30 });",
      { 'b.ts': 'export const FIELD = { width: 50 };' },
    );
    ui.click(made);
    ui.type('half');
    expect(await saveByHand('b.ts', 'width: 50', "width: 60, ':focused': { width: 80 }")).toBe(true);
    expect(await saveByHand('a.ts', 'height: 30', '\n  // Taller.\n  height: 44')).toBe(true);
    ui.advance(0);
    const later = show(exports.make).made;
    expect([made.value, made.width, made.height, later.width, later.height]).toEqual(['half', 80, 44, 60, 44]);
  });

  it.each([
    ['anchor: { left: 5, top: 0 }', ''],
    ['style: { anchor: { left: 5, top: 0 } }', ''],
    ['anchor: { left: 0 }, style: { margin: SIDES }', 'const SIDES = { left: 5 };'],
    [
      "anchor: { left: 0 }, style: 's'",
      'export const theme = createTheme({ styles: { s: { margin: { left: 5 } } } });',
    ],
  ])('moves a widget with %s, and back', async (options, constant) => {
    const { made, ui, saveByHand } = run(`${constant} export const make = () => new Button({ ${options} });`);
    for (const [from, to] of [
      [5, 9],
      [9, 5],
    ]) {
      expect(await saveByHand('a.ts', `left: ${from}`, `left: ${to}`)).toBe(true);
      ui.advance(0);
      expect(made.pos.x).toBe(to);
    }
  });

  it('reaches the copies that functions have made of a style', async () => {
    const { made, saveByHand } = run(`const BASE = { width: 1 };
      const at = (x) => ({ ...BASE, x });
      const tinted = (style, color) => ({ ...style, color });
      export const make = () => new Label({ style: tinted(at(3), 'red') });`);
    expect(await saveByHand('a.ts', 'width: 1', 'width: 2')).toBe(true);
    expect(made.style).toEqual({ width: 2, x: 3, color: 'red' });
  });

  it('keeps the order of conditions, and changes limits together', async () => {
    const { made, ui, saveByHand } = run(`export const make = () => [new Slider({ min: 0, max: 5 }),
      new Row({ style: { '@landscape': { width: 1 }, '@width<700': { width: 2 } } })];`);
    await saveByHand('a.ts', 'min: 0, max: 5', 'min: 10, max: 20');
    await saveByHand(
      'a.ts',
      "'@landscape': { width: 1 }, '@width<700': { width: 2 }",
      "'@width<700': { width: 2 }, '@landscape': { width: 1 }",
    );
    ui.advance(0);
    expect([made[0].min, made[0].max, made[1].width]).toEqual([10, 20, 1]);
  });

  it.each([
    ['an unused style', 'export const S: Style = { width: 1 };', true],
    ['a window that has yet to open', 'export const open = () => new Panel({ width: 1 });', true],
    ['a token', 'export const theme = createTheme({ spacing: 1 });', true],
    ['a token of a theme that was copied', 'export const theme = { ...createTheme({ spacing: 1 }) };', false],
    ["the game's own data", 'export const WORLD = { width: 1 };', false],
    ["an option of the game's own class", 'class World {}\nnew World({ width: 1 });', false],
    ['a value that code reads too', 'const S = { width: 1 };\nnew Row({ style: S, x: S.width });', false],
    ['a frozen style', 'new Row({ style: Object.freeze({ width: 1 }) });', false],
    ['code', 'new Row({ x: 1 + Math.PI });', false],
  ])('needs a reload or not, for %s', async (_, code, isSwapped) => {
    const { saveByHand } = run(`${code}\nexport const make = () => new Row();`);
    expect(await saveByHand('a.ts', ': 1', ': 2')).toBe(isSwapped);
  });

  it.each([
    ["'a'", "'z'"],
    ['minWidth: 9', 'minWidth: 8'],
    ['radius: 1', 'radius: '],
    ['class', '/* A card. */ class'],
  ])('is left to Vite when %s becomes %s', async (from, to) => {
    expect(await run(CARD).saveByHand('a.ts', from, to)).toBe(false);
  });
});

const GAME = `export const theme = createTheme({ spacing: 4, styles: {
    card: { borderColor: '#ffffff20', radius: 6, ':hover': { radius: 7 }, color: 'red' } } });
  const FIELD = { background: 'navy', height: 30 };
  export const make = () => [new TextInput({ style: FIELD, width: 50 }),
    new Button({ style: 'card', y: 40 }), new Button({ style: ['card'], y: 80 })];`;

describe('a saved value that the toolkit refuses', () => {
  beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));
  afterEach(() => void vi.restoreAllMocks());

  it.each([
    ["'#ffffff20'", "'#ffffff2'", '#ffffff2'],
    ['spacing: 4', 'spacing: -4', 'spacing'],
    ['spacing: 4', 'spacng: 4', 'spacng'],
    ["'navy'", "'linear-gradient(red'", 'background'],
    ['height: 30', 'hieght: 30', 'hieght'],
    ['width: 50', "x: 9, width: 'wide'", 'wide'],
    ['width: 50', 'widht: 50', 'widht'],
  ])('keeps the look and the state until it is mended: %s to %s', async (good, bad, cause) => {
    const { made, ui, saveByHand, editor, logged, set, exports } = run(GAME);
    ui.click(made[0]);
    ui.type('half');
    made[0].blur();
    ui.advance(1000);
    const before = pixelsOf(ui);
    expect([await saveByHand('a.ts', good, bad), await saveByHand('a.ts', 'y: 40', 'y: 44')]).toEqual([true, true]);
    ui.advance(1000);
    expect([pixelsOf(ui).equals(before), show(exports.make, exports.theme).made[0].width]).toEqual([true, 50]);
    for (const told of [editor.refusal(), logged[0], vi.mocked(console.error).mock.calls[0]![0]])
      expect(told).toMatch(new RegExp(`^a.ts was saved, but .*${cause}`));
    await expect(set(made[1], 'x', 1)).rejects.toThrow('a.ts has a value that was refused');
    expect(await saveByHand('a.ts', bad, good)).toBe(true);
    expect([editor.refusal(), made[0].value, made[1].y]).toEqual([undefined, 'half', 44]);
  });

  it('leaves the value that the player has chosen', async () => {
    const { made, saveByHand, logged } = run('export const make = () => new Slider({ max: 9, value: 1 });');
    made.value = 7;
    expect([await saveByHand('a.ts', 'value: 1', "value: 'l'"), logged.length, made.value]).toEqual([true, 1, 7]);
  });

  it('is mended without a reload after it has kept a window from opening', async () => {
    const { exports, saveByHand } = run('export const make = () => {}, open = () => new Row({ gap: 1 });');
    await saveByHand('a.ts', 'gap: 1', "gap: 'wide'");
    expect(() => show(exports.open)).toThrow('wide');
    expect([await saveByHand('a.ts', "'wide'", '2'), show(exports.open).made.gap]).toEqual([true, 2]);
  });
});

describe('the inspector', () => {
  function designing(code = GAME) {
    const game = run(code);
    const [design, history] = [new Design(game.ui.engine, game.made[1]), new History()];
    const edit = (changes: Record<string, unknown>) => {
      history.preview(design, changes);
      history.commit();
      return history.written;
    };
    const step = (way: 'undo' | 'redo') => {
      history[way]();
      return history.written;
    };
    return { ...game, design, history, edit, step };
  }

  it('edits a value in the style that gives it, unless the widget is chosen, and undoes that on the screen', async () => {
    const { design, history, edit, step, read, ui } = designing();
    const before = pixelsOf(ui);
    expect([...design.read()].find(([{ name }]) => name === 'radius')![1].reach).toBe(2);
    await edit({ radius: 14 });
    expect(history.notice?.text).toBe('Saved radius of 2 widgets to a.ts:3.');
    design.states = ['hover'];
    await edit({ radius: 15, color: 'blue' });
    design.states = [];
    await edit({ width: 70 });
    design.scope = THIS_WIDGET;
    await edit({ radius: 2, opacity: 0.5 });
    expect(read('a.ts')).toBe(
      HEAD +
        GAME.replace("6, ':hover': { radius: 7", "14, ':hover': { radius: 15, color: 'blue'").replace(
          "'card', y: 40",
          "['card', { opacity: 0.5 }], y: 40, width: 70, radius: 2",
        ),
    );
    while (history.canUndo) await step('undo');
    ui.advance(1000);
    expect([read('a.ts'), pixelsOf(ui).equals(before)]).toEqual([HEAD + GAME, true]);
  });

  it("edits the widget where the style is none of the project's", async () => {
    const code = GAME.replace(
      /createTheme\(.*?\);/s,
      `createTheme({}, { ...createTheme({}), styles: JSON.parse('{"card":{"radius":6}}') });`,
    );
    const { edit, read } = designing(code);
    await edit({ radius: 14 });
    expect(read('a.ts')).toBe(HEAD + code.replace('y: 40', 'y: 40, radius: 14'));
  });

  it('drops an undo whose value has been saved since, and reaches the edit before it', async () => {
    const { edit, step, history, saveByHand, read, made } = designing();
    await edit({ x: 5 });
    await edit({ y: 41 });
    await saveByHand('a.ts', 'y: 41', 'y: 42');
    await step('undo');
    expect(history.notice?.text).toMatch(/has changed meanwhile. The edit of y cannot be undone, and is dropped.$/);
    expect([made[1].x, made[1].y, history.canRedo]).toEqual([5, 42, false]);
    await step('undo');
    expect([read('a.ts'), made[1].x, made[1].y]).toEqual([HEAD + GAME.replace('y: 40', 'y: 42'), 0, 42]);
    await step('redo');
    expect([made[1].x, made[1].y]).toEqual([5, 42]);
  });
});

describe('an undo after another save', () => {
  const CODE = `export const make = () => new Row({
    x: 0x10, // Hex.
    radius: [1, 2],
    ...{ gap: 1 },
    style: { ':hover': { width: 1 }, ":pressed": { width: 2 }, height: 9 },
    y: 1
  });`;

  it.each<[string | string[], unknown]>([
    ['x', 3],
    ['width', 3],
    ['radius', [5, 2, 3, 4]],
    ['radius', 3],
    ['radius', undefined],
    [['style', ':pressed'], undefined],
    [['style', ':checked', 'width'], 3],
  ])('restores %j, which became %j, and keeps the rest', async (path, value) => {
    const { made, set, read, saveByHand } = run(CODE);
    const saved = await set(made, path, value);
    const edited = read('a.ts');
    await saveByHand('a.ts', 'height: 9', 'height: 99');
    await saved.undo();
    expect(read('a.ts')).toBe(HEAD + CODE.replace('height: 9', 'height: 99'));
    await saved.redo();
    expect(read('a.ts')).toBe(edited.replace('height: 9', 'height: 99'));
  });

  it.each([
    ['x: 3', 'x: 4'],
    ['x: 3', 'width: 3'],
    ['x: 3', 'x: 3 + 1'],
    ['export', 'new Row({ x: 3 });\nexport'],
    ['x: 3', 'x: '],
  ])('is refused when %s has become %s, though the watcher has not told of that', async (from, to) => {
    const { made, set, read, root } = run(CODE);
    const saved = await set(made, 'x', 3);
    const text = read('a.ts').replace(from, to);
    writeFileSync(join(root, 'a.ts'), text);
    await expect(saved.undo()).rejects.toThrow('has changed meanwhile');
    expect(read('a.ts')).toBe(text);
  });

  it('restores the attributes and the text of an element', async () => {
    const code = `import { Button, createRoot } from 'banneret/react';
      export const make = (window) => (createRoot(window).render(<Button x={1} variant='quiet' y={2}>Go</Button>), window);`;
    const { openPage, saveByHand, read } = devProject({ 'a.tsx': code });
    const { load, editor } = openPage();
    const [target] = show(load('a.tsx').make).made.children;
    const changes = Object.entries({ variant: undefined, text: '{', width: 9 });
    const saved = await editor.write(changes.map(([name, value]) => ({ target, path: [name], value })));
    await saveByHand('a.tsx', 'x={1}', 'x={11}');
    await saved.undo();
    expect(read('a.tsx')).toBe(code.replace('x={1}', 'x={11}'));
  });
});

it('keeps two pages in step, and an undo keeps the edit of the other', async () => {
  const { made, set, openPage, read } = run('export const make = () => new Row({ x: 1, y: 1 });');
  const other = openPage();
  const twin = show(other.load('a.ts').make).made;
  const [first] = await Promise.all([set(made, 'x', 2), set(made, 'width', 9)]);
  await other.set(twin, 'y', 3);
  expect([made.x, made.y, twin.x, twin.y]).toEqual([2, 3, 2, 3]);
  await first.undo();
  expect([made.x, made.y, twin.x, twin.y]).toEqual([1, 3, 1, 3]);
  const both = await Promise.allSettled([set(made, 'x', 4), other.set(twin, 'x', 5)]);
  expect(both.map(({ status }) => status)).toEqual(['fulfilled', 'rejected']);
  expect(read('a.ts')).toContain('{ x: 4, y: 3, width: 9 }');
});

it('gives a later render of React the saved values', async () => {
  const { openPage, saveByHand } = devProject({
    'a.tsx': `import { Button, createRoot } from 'banneret/react';
      import { useState } from 'react';
      function Hud() {
        const [clicks, setClicks] = useState(0);
        return <Button key={clicks >> 1} width={50} style={{ height: 20 }} onClick={() => setClicks(clicks + 1)}>{clicks}</Button>;
      }
      export const make = (window) => createRoot(window).render(<Hud />);`,
  });
  const { ui } = show(openPage().load('a.tsx').make);
  expect(await saveByHand('a.tsx', '{50} style={{ height: 20', '{60} style={{ height: 30')).toBe(true);
  for (const text of ['0', '1', '2']) {
    ui.advance(1000);
    const button = ui.getByRole<any>('button');
    expect([button.text, button.width, button.height]).toEqual([text, 60, 30]);
    ui.click(button);
  }
});
