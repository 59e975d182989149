// Every stock control, played by pointer and by touch while it is turned, scaled, mirrored and inside a turned view.
import * as B from 'banneret';
import type { Driver } from 'banneret/testing';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../test-support/screen';

/** How a control is transformed. `seen` says where a point of its own is on the screen, without asking the toolkit. */
interface Setting {
  wrap(create: () => B.Widget): B.Widget;
  seen(x: number, y: number): B.Point;
}

function about(x: number, y: number, rotation: number, scaleX: number, scaleY: number): Setting {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return {
    wrap(create) {
      const control = create();
      control.moveTo(x, y);
      Object.assign(B.transformOf(control), { originX: 0, originY: 0, rotation, scaleX, scaleY });
      return control;
    },
    seen: (u, v) => ({ x: x + u * scaleX * cos - v * scaleY * sin, y: y + u * scaleX * sin + v * scaleY * cos }),
  };
}

const turnedView = about(260, 60, 0.7, 1.2, 1.2);
const SETTINGS: Record<string, Setting> = {
  turned: about(400, 300, 2.4, 1, 1),
  scaled: about(40, 60, 0, 2, 0.75),
  mirrored: about(500, 100, 0.2, -1.5, 1.5),
  'inside a turned scroll view': {
    wrap(create) {
      let control!: B.Widget;
      turnedView.wrap(() =>
        Object.assign(new B.ScrollView({ width: 280, height: 220 }), { scrollY: 100 }).build(() => {
          new B.Widget({ width: 1, height: 900 });
          control = create();
          control.moveTo(10, 130);
        }),
      );
      return control;
    },
    seen: (u, v) => turnedView.seen(u + 10, v + 30),
  },
};

interface Play {
  ui: Driver;
  control: any;
  at(x: number, y: number): B.Point;
  log: unknown[];
}

type Case = [create: (note: (value?: unknown) => void) => B.Widget, play: (play: Play) => unknown, expected: unknown];

const box = { width: 200, height: 32 };
const list = { width: 200, height: 128, rowHeight: 32 };
const options = ['North', 'South', 'East'];
const clicked =
  (x: number, y: number) =>
  ({ ui, at, log }: Play) => {
    ui.click(at(x, y));
    return log;
  };
const attached = (attach: () => unknown) => new B.Panel(box).build(attach);
const slot = (x: number, item?: string) => new B.Slot({ x, item, look: (text: string) => ({ text }) });

const CASES: Record<string, Case> = {
  Button: [
    (onClick) => new B.Button({ ...box, onClick: () => onClick('click') }),
    ({ ui, at, log }) => {
      ui.tap(at(195, 28));
      ui.click(at(205, 28));
      return log;
    },
    ['click'],
  ],
  Checkbox: [(onChange) => new B.Checkbox({ ...box, onChange }), clicked(8, 16), [true]],
  Switch: [(onChange) => new B.Switch({ ...box, onChange }), clicked(8, 16), [true]],
  RadioGroup: [(onChange) => new B.RadioGroup({ options, onChange }), clicked(8, 42), ['South']],
  Tabs: [(onChange) => new B.Tabs({ width: 200, options, onChange }), clicked(100, 16), ['South']],
  // The thumb is 18 wide, so 182 are left for the hundred steps.
  Slider: [
    () => new B.Slider(box),
    ({ ui, at, control }) => {
      ui.drag(at(9, 16), at(9 + 0.75 * 182, 16), { pointer: 'touch' });
      return control.value;
    },
    75,
  ],
  Select: [
    (onChange) => new B.Select({ ...box, options, onChange }),
    ({ ui, at, log }) => {
      ui.click(at(100, 16));
      ui.click(ui.getByRole('option', { name: 'East' }));
      return log;
    },
    ['East'],
  ],
  TextInput: [
    () => new B.TextInput({ ...box, value: 'ab' }),
    ({ ui, at, control }) => {
      ui.click(at(190, 16));
      ui.type('c');
      ui.click(at(4, 16));
      ui.type('_');
      return control.value;
    },
    '_abc',
  ],
  TextArea: [
    () => new B.TextArea({ width: 200, value: 'one\ntwo\nsix' }),
    ({ ui, at, control }) => {
      ui.drag(at(4, 36), at(150, 36));
      ui.type('2');
      return control.value;
    },
    'one\n2\nsix',
  ],
  NumberInput: [(onChange) => new B.NumberInput({ ...box, value: 4, onChange }), clicked(185, 16), [5]],
  RichLabel: [
    (onLink) => new B.RichLabel({ text: 'Go\n[link=mill]to the mill[/link]', onLink }),
    clicked(20, 30),
    ['mill'],
  ],
  ListView: [
    (onChange) => new B.ListView({ ...list, count: 99, createRow: () => new B.Label(), bindRow: () => {}, onChange }),
    ({ ui, at, log }) => {
      ui.wheel(at(50, 50), 64);
      ui.drag(at(50, 100), at(50, 36), { pointer: 'touch' });
      ui.click(at(50, 40));
      return log;
    },
    [5],
  ],
  // Three cells to a line, and scrolled by two lines.
  GridView: [
    (onChange) =>
      new B.GridView({
        width: 200,
        height: 128,
        count: 99,
        cellWidth: 60,
        cellHeight: 32,
        createCell: () => new B.Label(),
        bindCell: () => {},
        onChange,
      }),
    ({ ui, at, log }) => {
      ui.wheel(at(50, 50), 64);
      ui.tap(at(130, 40));
      return log;
    },
    [11],
  ],
  Joystick: [
    () => new B.Joystick({ width: 100, height: 100 }),
    ({ ui, at, control }) => {
      ui.pointerDown(at(50, 50), { pointer: 'touch' });
      ui.hover(at(80, 90), { pointer: 'touch' });
      return [control.value.x.toFixed(2), control.value.y.toFixed(2)];
    },
    ['0.60', '0.80'],
  ],
  RebindButton: [
    (onChange) => new B.RebindButton({ ...box, shortcut: 'jump', onChange }),
    ({ ui, at, log }) => {
      ui.tap(at(195, 28));
      ui.press('j');
      return log;
    },
    ['J'],
  ],
  RadialProgress: [
    () => new B.RadialProgress({ value: 0.5, tooltip: 'Half' }),
    ({ ui, at }) => {
      ui.hover(at(40, 24));
      ui.advance(600);
      return ui.getByRole('tooltip').describe()!.name;
    },
    'Half',
  ],
  Pane: [
    () =>
      new B.Widget({ width: 260, height: 140 }).build(
        () => new B.Pane({ title: 'Bag', x: 0, y: 0, width: 150, height: 80 }),
      ),
    ({ ui, at, control }) => {
      ui.drag(at(20, 20), at(70, 50));
      return [control.children[0].x, control.children[0].y];
    },
    [50, 30],
  ],
  VirtualList: [
    (onChange) =>
      new B.VirtualList(
        { ...list, onChange },
        {
          count: () => 3,
          valueAt: (at) => options[at]!,
          positionOf: (value: string) => options.indexOf(value),
          createRow: () => new B.Label(),
          bindRow: () => {},
        },
      ),
    clicked(50, 70),
    ['East'],
  ],
  Table: [
    (onChange) => new B.Table({ ...list, rows: options, columns: [{ text: 'Way', cell: String }], onChange }),
    ({ ui, at, log }) => {
      ui.click(at(50, 16));
      ui.click(at(50, 48));
      return log;
    },
    [2],
  ],
  TreeView: [
    (note) =>
      new B.TreeView({
        ...list,
        items: [{ text: 'Quests', children: [{ text: 'Ferry' }] }],
        onExpand: (_, open) => note(open),
        onChange: (item) => note(item?.text),
      }),
    ({ ui, at, log }) => {
      ui.click(at(12, 16));
      ui.click(at(90, 48));
      return log;
    },
    [true, 'Ferry'],
  ],
  ScrollView: [
    () => new B.ScrollView({ width: 200, height: 100 }).build(() => new B.Widget({ width: 1, height: 400 })),
    ({ ui, at, control }) => {
      ui.drag(at(194, 10), at(194, 99));
      return control.scrollY;
    },
    300,
  ],
  Scroller: [
    () => new B.Scroller({ width: 200, height: 100 }, { measure: () => ({ width: 900, height: 0 }) }),
    ({ ui, at, control }) => {
      ui.drag(at(150, 40), at(70, 40), { pointer: 'touch' });
      return Math.round(control.scrollX);
    },
    80,
  ],
  ZoomView: [
    () => new B.ZoomView({ width: 200, height: 100, zoom: 2 }).build(() => new B.Widget({ width: 900, height: 900 })),
    ({ ui, at, control }) => {
      ui.drag(at(150, 60), at(70, 40));
      return [Math.round(control.center.x), Math.round(control.center.y)];
    },
    [90, 35],
  ],
  WorldLayer: [
    (note) =>
      new B.WorldLayer({
        width: 200,
        height: 100,
        anchor: {},
        items: [60, 150],
        project: (x) => ({ x, y: 50 }),
        create: (x) => new B.Button({ width: 40, height: 20, onClick: () => note(x) }),
      }),
    clicked(165, 35),
    [150],
  ],
  Slot: [
    () => new B.Widget({ width: 200, height: 48 }).build(() => [slot(0, 'gem'), slot(150)]),
    ({ ui, at, control }) => {
      ui.drag(at(20, 20), at(170, 20));
      return control.children.map(({ item }: any) => item);
    },
    [undefined, 'gem'],
  ],
  ProgressBar: [
    () => new B.ProgressBar({ ...box, tooltip: 'Half' }),
    ({ ui, at }) => {
      ui.hover(at(190, 16));
      ui.advance(600);
      return ui.getByRole('tooltip').describe()!.name;
    },
    'Half',
  ],
  Tooltip: [
    () => attached(() => new B.Tooltip({ text: 'Hint' })),
    ({ ui, at }) => {
      ui.hover(at(190, 16));
      ui.advance(600);
      return ui.getByRole('tooltip').describe()!.name;
    },
    'Hint',
  ],
  ContextMenu: [
    (note) => attached(() => new B.ContextMenu({ items: [{ text: 'Go', onClick: () => note('go') }] })),
    ({ ui, at, log }) => {
      ui.longPress(at(190, 16));
      ui.tap(ui.getByRole('menuitem'));
      return log;
    },
    ['go'],
  ],
  HoldPopup: [
    (note) => attached(() => new B.HoldPopup({ content: (point) => note(point) || new B.Label({ text: 'Pike' }) })),
    ({ ui, at, log, control }) => {
      ui.pointerDown(at(190, 16), { button: 'right' });
      return [Math.round((log[0] as B.Point).x - control.pos.x), ui.queryByText('Pike') !== undefined];
    },
    [190, true],
  ],
  Panel: [
    () => new B.Panel(box),
    ({ ui, at }) =>
      [at(195, 28), at(205, 28)].map((point) => ui.engine.events.receiverAt(point, B.Events.LCLICK) instanceof B.Panel),
    [true, false],
  ],
};

/** These take no pointer of their own, are bases, or open in the overlay or on the stack. */
const ELSEWHERE =
  'Widget Control Toggle TextBox Container Row Column Grid SafeArea Label Picture WindowBase Dialog FloatingPanel Popup Menu Toast Inspector ShortcutGlyph RadialMenu OnScreenKeyboard';

it('has a case for every kind of widget', () => {
  const kinds = Object.entries<any>(B).filter(
    ([, value]) => value === B.Widget || value?.prototype instanceof B.Widget,
  );
  expect([...Object.keys(CASES), ...ELSEWHERE.split(' ')].sort()).toEqual(kinds.map(([name]) => name).sort());
});

describe.each(Object.entries(SETTINGS))('%s', (_, { wrap, seen }) => {
  it.each(Object.entries(CASES))('%s works', (_name, [create, play, expected]) => {
    const log: unknown[] = [];
    const { ui, made } = mount(() => wrap(() => create((value) => void log.push(value))), { width: 600, height: 500 });
    expect(play({ ui, control: made, at: seen, log })).toEqual(expected);
    expectEqualsFullRepaint(ui);
  });

  it('is aimed at by the driver, even when the screen cuts it', () => {
    const log: unknown[] = [];
    const { ui, made } = mount(
      () => wrap(() => new B.Button({ width: 900, height: 8, onClick: () => log.push('click') })),
      { width: 600, height: 500 },
    );
    ui.click(made);
    expect(log).toEqual(['click']);
  });
});

it('has a turned dialog and a turned menu work', () => {
  const { ui, made } = mount(() => new B.Button({ x: 150, y: 100 }));
  const log: string[] = [];
  const menu = new B.Menu({ owner: made, items: options.map((text) => ({ text, onClick: () => log.push(text) })) });
  B.transformOf(menu).rotation = Math.PI;
  ui.advance(0);
  ui.click({ x: menu.pos.x + 50, y: menu.pos.y + 15 });
  const dialog = new B.Dialog({
    title: 'Upside down',
    x: 100,
    y: 100,
    width: 200,
    height: 100,
    onClose: () => log.push('closed'),
  });
  B.transformOf(dialog).rotation = Math.PI;
  ui.engine.windows.pushWindow(dialog);
  ui.click({ x: 122, y: 178 });
  expect(log).toEqual(['East', 'closed']);
});
