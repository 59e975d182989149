// Under `direction: 'rtl'` everything looks and acts as its own mirror image, and a switch equals a fresh start.
import { createCanvas } from '@napi-rs/canvas';
import * as B from 'banneret';
import type { Driver } from 'banneret/testing';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { seeded } from '../test-support/random';
import { expectEqualsFullRepaint, firstDifference, mount, pixelsOf } from '../test-support/screen';
import { WIDGETS, workbench } from './test-support/every-widget';
import { boxesOf, handOn, speak, unlikeMirror } from './test-support/mirror-image';

const PROGRAMS = Number(process.env.PROGRAMS ?? 1);
const themeOf = (direction: 'ltr' | 'rtl') => B.createTheme({ direction });
const icon = B.brushDrawable((brush, width, height) => brush.box(0, 0, width, height, 0, 'gold'));
const three = ['a', 'bb', 'c'];
const columns = [
  { text: 'a', cell: String, width: 50 },
  { text: 'b', cell: String, width: 80, align: 'end' },
];
const lopsided = { padding: { left: 9, top: 2, right: 1 } };

/** Options that make the two sides differ. After the name of a class may come what else is tried with it. */
const LOPSIDED: Record<string, object> = {
  Panel: lopsided,
  Row: { ...lopsided, gap: 3 },
  Column: { ...lopsided, align: 'end', width: 80 },
  Grid: lopsided,
  ScrollView: lopsided,
  Button: { icon, width: 80 },
  Switch: { text: 'a', checked: true },
  Slider: { value: 30, width: 100 },
  ProgressBar: { value: 0.3, width: 100 },
  RadioGroup: { options: three, orientation: 'horizontal', gap: 0, value: 'a' },
  Tabs: { options: three, width: 110 },
  'Tabs that scroll': { options: [...'abcdefgh'], value: 'c', width: 110 },
  'TextInput with an error': { value: 'a', width: 100, showError: true, validate: () => 'No' },
  'Table of widgets': {
    columns: ['start', 'end'].map((align) => ({ ...columns[0], align, createCell: () => new B.Button({ width: 12 }) })),
  },
  'ScrollView that is padded': { ...lopsided, orientation: 'horizontal' },
  TextArea: { value: '\n'.repeat(20), width: 100 },
  Table: { columns, sort: { column: 0, direction: 'ascending' } },
  Slot: { look: () => ({ text: 'a', count: 7 }) },
  Menu: { items: [{ text: 'a', icon, hint: 'b' }], target: { x: 60, y: 10 }, ...lopsided },
  RadialMenu: { items: [...'abcde'].map((text) => ({ text })), radius: 50 },
  Pane: { width: 100, height: 70 },
  Dialog: { title: 'a', width: 100, height: 90 },
};
const HOLDERS = /^(Widget|Container|Panel|SafeArea|Row|Column|Grid|Tabs|FloatingPanel|Popup|WindowBase|Dialog|Pane)$/;
/** The world, a tool for developers, the keys of a keyboard and the ways of a stick are the same in every language. */
const UNMIRRORED = /^(WorldLayer|Inspector|OnScreenKeyboard|Joystick)$/;
/** So are a tick, a clock and the caps of keys. */
const UNFLIPPED = /^(Checkbox|RadialProgress|ShortcutGlyph|RebindButton)$/;
/** A caret moves through letters, which keep their order. */
const TYPED = /^(TextBox|TextInput|TextArea|NumberInput|RebindButton)\b/;

function show(trial: string, direction: 'ltr' | 'rtl') {
  const name = trial.split(' ')[0]!;
  const { ui, make } = workbench({ theme: themeOf(direction) });
  const widget = make(name, { x: 4, y: 2, ...LOPSIDED[trial] });
  if (HOLDERS.test(name)) widget.build(() => three.map((_, at) => new B.Button({ x: 22 * at, width: 20, height: 20 })));
  if (widget instanceof B.WindowBase) ui.engine.windows.pushWindow(widget);
  ui.advance(0);
  return ui;
}

/** One thing that a player does, at random. */
function gesture(random: ReturnType<typeof seeded>, keys: boolean): (ui: Driver) => void {
  const spot = () => [random.int(0, 116), random.int(0, 80)] as const;
  const [from, to] = [spot(), spot()];
  const key = random.pick(['Tab', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowDown', 'End', 'Enter']);
  const button = random.pick(['Left', 'Right', 'Down']);
  return random.pick<(ui: Driver) => void>([
    (ui) => ui.click(handOn(ui).at(...from)),
    (ui) => ui.drag(handOn(ui).at(...from), handOn(ui).at(...to)),
    (ui) => ui.drag(handOn(ui).at(...from), handOn(ui).at(...to), { pointer: 'touch' }),
    (ui) => ui.wheel(handOn(ui).at(...from), 0, handOn(ui).across(25)),
    (ui) => keys && handOn(ui).press(key),
    (ui) => keys && handOn(ui).press(key),
    (ui) => keys && handOn(ui).pad(button),
  ]);
}

/** Letters are not flipped, so pictures are compared without them. */
function hideText(): void {
  const context = Object.getPrototypeOf(createCanvas(1, 1).getContext('2d'));
  for (const method of ['fillText', 'strokeText']) vi.spyOn(context, method).mockImplementation(() => {});
}
afterEach(() => void vi.restoreAllMocks());

describe.each(Object.keys({ ...WIDGETS, ...LOPSIDED }))('%s', (name) => {
  it.skipIf(UNMIRRORED.test(name))('looks and acts as its mirror image', () => {
    hideText();
    const [left, right] = [show(name, 'ltr'), show(name, 'rtl')];
    const random = seeded(name.length);
    for (let step = 0; step < 16 * PROGRAMS; step++) {
      expect([step, boxesOf(right), right.outline()]).toEqual([step, boxesOf(left), left.outline()]);
      if (step % 4 === 0 && !UNFLIPPED.test(name) && !(TYPED.test(name) && step > 0))
        expect([step, unlikeMirror(left, right)]).toEqual([step, undefined]);
      [left, right].forEach(gesture(random, !TYPED.test(name)));
    }
    expectEqualsFullRepaint(right);
  });

  it.skipIf(name === 'Inspector')('is, after a switch, as if it had started so', () => {
    const live = show(name, 'ltr');
    for (const direction of ['rtl', 'ltr'] as const) {
      speak(live, { direction });
      live.advance(0);
      const fresh = show(name, direction);
      expect(boxesOf(live)).toEqual(boxesOf(fresh));
      expect(firstDifference(pixelsOf(live), pixelsOf(fresh), 120)).toBeUndefined();
    }
  });
});

/** Does the same on two wide screens, and compares them after each step. */
function expectMirrored(build: () => unknown, steps: (hand: ReturnType<typeof handOn>, ui: Driver) => (() => void)[]) {
  hideText();
  const [left, right] = (['ltr', 'rtl'] as const).map(
    (way) => mount(build, { width: 480, height: 160, theme: themeOf(way) }).ui,
  ) as [Driver, Driver];
  const [first, second] = [steps(handOn(left), left), steps(handOn(right), right)];
  return first.map((step, at) => {
    step();
    second[at]!();
    for (const ui of [left, right]) ui.advance(600);
    expect([at, right.outline(), unlikeMirror(left, right)]).toEqual([at, left.outline(), undefined]);
    return right.outline();
  });
}

it('opens nested menus towards the end, and by the arrow that points there', () => {
  const items = [{ text: 'a', items: [{ text: 'b', items: [{ text: 'c', items: [{ text: 'd' }] }] }] }];
  const seen = expectMirrored(
    () => new B.Button({ width: 30 }).build(() => new B.ContextMenu({ items })),
    ({ press }) =>
      ['Tab', 'ContextMenu', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'].map((key) => () => press(key)),
  );
  expect(seen.map((outline) => outline.match(/menuitem/g)?.length ?? 0)).toEqual([0, 1, 2, 3, 4, 3]);
});

it('shows a drag and its targets as their mirror image', () => {
  const onDrop = vi.fn();
  expectMirrored(
    () => {
      B.draggable(new B.Panel({ width: 40, height: 40, background: 'gold' }), { item: 1 });
      B.dropTarget(new B.Panel({ x: 90, width: 50, height: 40 }), { onDrop });
    },
    ({ press }) => ['Tab', 'Enter', 'ArrowRight', 'Enter'].map((key) => () => press(key)),
  );
  expect(onDrop).toHaveBeenCalledTimes(2);
});

it('shows a tooltip of several lines as its mirror image', () => {
  const [seen] = expectMirrored(
    () => new B.Button({ width: 30, tooltip: 'a\nbbbbbbbbbbbb' }),
    ({ at }, ui) => [() => ui.hover(at(5, 5))],
  );
  expect(seen).toContain('tooltip');
});

/** A layout of a game's own, which knows nothing of directions. */
class Stairs extends B.Widget {
  override arrangeChildren(): void {
    for (const [at, child] of this.children.entries()) child.setBounds(at * 11, at * 7, 30, 20);
  }
}

function grow(random: ReturnType<typeof seeded>, depth: number, made: B.Widget[]): void {
  const { int, pick } = random;
  const size = pick([{}, { width: 20 + int(0, 120) }, { width: 30 + int(0, 150), height: 30 + int(0, 90) }]);
  const spot = pick([
    {},
    { x: int(0, 60), y: int(0, 40) },
    { anchor: { right: int(0, 20), top: 3 } },
    { anchor: { left: 5 } },
  ]);
  const options = {
    ...size,
    ...spot,
    padding: { left: int(0, 12), right: int(0, 5) },
    gap: int(0, 6),
    clip: int(0, 4) === 0,
  };
  const kinds = depth === 0 ? [B.Button, B.Slider, B.Switch] : [B.Row, B.Column, B.Grid, B.Panel, B.ScrollView, Stairs];
  const widget: B.Widget = new (pick<any>(kinds))({ ...options, columns: 2, wrap: int(0, 2) === 0 });
  made.push(widget);
  if (depth > 0) widget.build(() => Array.from({ length: int(1, 3) }, () => grow(random, int(0, depth - 1), made)));
}

function forest(seed: number, direction: 'ltr' | 'rtl', tokens?: Partial<B.Theme>) {
  const widgets: B.Widget[] = [];
  const random = seeded(seed);
  const { ui, made } = mount(
    () => new B.Widget({ anchor: 'fill', theme: tokens }).build(() => [1, 2].map(() => grow(random, 3, widgets))),
    { width: 240, height: 160, theme: themeOf(direction) },
  );
  return { ui, root: made, widgets };
}

describe.each(Array.from({ length: 12 * PROGRAMS }, (_, seed) => seed + 1))('random tree %i', (seed) => {
  it('stays its mirror image while it is used, moved and resized', () => {
    const both = [forest(seed, 'ltr'), forest(seed, 'rtl')] as const;
    const random = seeded(seed);
    for (let step = 0; step < 10; step++) {
      const [at, length, use] = [random.int(0, both[0].widgets.length - 1), random.int(0, 90), gesture(random, true)];
      for (const { ui, widgets } of both) {
        if (step % 2) widgets[at]!.width = length;
        else widgets[at]!.x = length;
        ui.advance(0);
        use(ui);
      }
      expect([boxesOf(both[1].ui), both[1].ui.outline()]).toEqual([boxesOf(both[0].ui), both[0].ui.outline()]);
      expectEqualsFullRepaint(both[1].ui);
    }
  });

  it('is the same whether a subtree is switched or the engine started so', () => {
    const [live, fresh] = [forest(seed, 'ltr'), forest(seed, 'rtl')];
    live.root.overrideTheme({ direction: 'rtl' });
    live.ui.advance(0);
    expect(live.widgets.map(({ pos }) => pos)).toEqual(fresh.widgets.map(({ pos }) => pos));
    expect(firstDifference(pixelsOf(live.ui), pixelsOf(fresh.ui), 240)).toBeUndefined();
    for (const widget of live.widgets.filter((_, at) => at % 3 === 1)) {
      widget.overrideTheme({ direction: 'ltr' });
      widget.width = 70;
      expectEqualsFullRepaint(live.ui);
    }
  });
});
