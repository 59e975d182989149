// What `onFeedback` hears from every widget, by every device. The sequences follow from the comment of `FeedbackKind`.
import * as B from 'banneret';
import type { Driver } from 'banneret/testing';
import { describe, expect, it } from 'vitest';
import { codeOf, mount } from '../test-support/screen';
import { WIDGETS, workbench } from './test-support/every-widget';

type Step = () => unknown;

/** Plays steps, and gives the kinds heard in each, between bars. A widget other than `subject` is named, and `-` is silence. */
function listen(ui: Driver) {
  const heard: [string, B.Widget][] = [];
  ui.engine.observe({ onFeedback: (kind, widget) => heard.push([kind, widget]) });
  return (subject: B.Widget | undefined, ...steps: Step[]) =>
    steps
      .map((step) => {
        step();
        ui.advance(0);
        const said = heard
          .splice(0)
          .map(([kind, widget]) => (widget === subject ? kind : `${kind}:${widget.name || widget}`));
        return said.join(' ') || '-';
      })
      .join(' | ');
}

function stage<T>(create: (window: B.WindowBase) => T) {
  const { ui, made, window } = mount(create);
  const keys = (...names: string[]) => names.map((name) => () => ui.press(name));
  const pad = (...names: B.GamepadButtonName[]) => names.map((name) => () => ui.gamepad(name));
  return { ui, made, window, keys, pad, play: listen(ui) };
}

const at = ({ pos }: B.Widget, x: number, y: number) => ({ x: pos.x + x, y: pos.y + y });
const options = ['a', 'b', { value: 'c', text: 'c', inputEnabled: false }];

/** A click; a tap; Tab, Enter, Down and Escape; and Down, A, Down and B, unless that sounds as the keys do. */
type Expected = [mouse: string, touch: string, keys: string, gamepad?: string];
const SILENT: Expected = ['-', '-', '- | - | - | -'];
const BUTTON: Expected = ['hover press click', 'press click', 'focus | click | - | -'];
const TOGGLE: Expected = ['hover press click change', 'press click change', 'focus | click change | - | -'];
const FIELD: Expected = ['hover press', 'press', 'focus | - | - | -'];
const VIEW: Expected = ['-', '-', 'focus | - | - | -'];
const LIST: Expected = ['hover press click change', 'press click change', 'focus | click change | change | -'];
const PANEL: Expected = ['-', '-', '- | - | - | close'];

const EXPECTED: Record<string, Expected> = {
  Widget: SILENT,
  Control: ['hover press click', 'press click', 'focus | - | - | -'],
  Container: SILENT,
  Panel: SILENT,
  SafeArea: SILENT,
  Row: SILENT,
  Column: SILENT,
  Grid: SILENT,
  Label: SILENT,
  RichLabel: BUTTON,
  Picture: SILENT,
  Button: TOGGLE,
  Toggle: TOGGLE,
  Checkbox: TOGGLE,
  Switch: TOGGLE,
  Slider: ['hover press change', 'press change', 'focus | - | - | -'],
  ProgressBar: SILENT,
  RadioGroup: [LIST[0], LIST[1], LIST[2], 'focus | click change | focus | -'],
  Select: ['hover press click open', 'press click open', 'focus | click open | focus | close'],
  Tabs: BUTTON,
  TextBox: FIELD,
  TextInput: FIELD,
  TextArea: ['hover press', 'press', 'focus | change | - | -', 'focus | - | - | -'],
  NumberInput: [LIST[0], LIST[1], 'focus | - | change | -', 'focus | - | - | -'],
  Scroller: VIEW,
  ZoomView: VIEW,
  VirtualList: LIST,
  ScrollView: VIEW,
  ListView: LIST,
  Table: LIST,
  TreeView: [LIST[0], LIST[1], 'focus | click change change | change | -'],
  GridView: LIST,
  RadialProgress: SILENT,
  ShortcutGlyph: SILENT,
  RebindButton: [BUTTON[0], BUTTON[1], 'focus | click | change | -'],
  Joystick: ['hover press change', 'press change', 'focus | click | - | -'],
  // Its widgets sound as they do anywhere.
  WorldLayer: SILENT,
  Pane: ['-', '-', 'focus | click | - | click'],
  RadialMenu: ['hover press click close', 'press click close', 'focus | click close | - | -'],
  OnScreenKeyboard: [BUTTON[0], BUTTON[1], 'focus | click | focus | close'],
  Slot: [BUTTON[0], BUTTON[1], 'focus | pick | - | drop'],
  Tooltip: SILENT,
  ContextMenu: SILENT,
  HoldPopup: SILENT,
  FloatingPanel: SILENT,
  Popup: PANEL,
  // Tab closes it.
  Menu: ['hover press click close', 'press click close', 'close | - | - | -', 'focus | click close | - | -'],
  WindowBase: SILENT,
  Dialog: PANEL,
  Toast: ['click', 'click', '- | - | - | -'],
  // It is in the overlay, where the gamepad does not come by itself.
  Inspector: [TOGGLE[0], TOGGLE[1], 'focus | click change | focus | -', '- | - | - | -'],
};
const OPENS = ['RadialMenu', 'OnScreenKeyboard', 'Popup', 'Menu', 'WindowBase', 'Dialog'];
const BOX = { width: 40, height: 40 };
const GIVEN: Record<string, object> = {
  Control: BOX,
  WorldLayer: { create: () => new B.Label() },
  Popup: BOX,
  WindowBase: { parent: null },
  Dialog: { parent: null },
};
/** Where to aim, if 12 from the corner would miss. */
const AIMS: Record<string, [number, number]> = { Slider: [60, 12], RadialMenu: [128, 30], OnScreenKeyboard: [24, 24] };

describe('every widget', () => {
  it('has its sequences', () => expect(Object.keys(EXPECTED).sort()).toEqual(Object.keys(WIDGETS).sort()));

  function bench(name: string) {
    const { ui, make } = workbench({ width: 500, height: 300 });
    const play = listen(ui);
    const widget = make(name, GIVEN[name] ?? {});
    if (widget instanceof B.WindowBase) ui.engine.windows.pushWindow(widget);
    expect(play(widget, () => {})).toBe(OPENS.includes(name) ? 'open' : '-');
    return { ui, widget, play, point: at(widget, ...(AIMS[name] ?? [12, 12])) };
  }

  it.each(Object.keys(EXPECTED))('%s, by every device', (name) => {
    const [mouse, touch, keys, gamepad = keys] = EXPECTED[name]!;
    const by = (steps: (ui: Driver, point: B.Point) => Step[]) => {
      const { ui, widget, play, point } = bench(name);
      return play(widget, ...steps(ui, point));
    };
    expect({
      mouse: by((ui, point) => [() => ui.click(point)]),
      touch: by((ui, point) => [() => ui.tap(point)]),
      keys: by((ui) => ['Tab', 'Enter', 'ArrowDown', 'Escape'].map((key) => () => ui.press(key))),
      gamepad: by((ui) => (['Down', 'A', 'Down', 'B'] as const).map((button) => () => ui.gamepad(button))),
    }).toEqual({ mouse, touch, keys, gamepad });
  });

  const pressable = Object.keys(EXPECTED).filter(
    (name) => EXPECTED[name]![1].startsWith('press') && !OPENS.includes(name),
  );
  it.each(pressable)('%s refuses a press while it is greyed', (name) => {
    const { ui, widget, play, point } = bench(name);
    const steps = [
      () => widget.setInputEnabled(false),
      () => ui.click(point),
      () => ui.tap(point),
      () => ui.press('Tab'),
    ];
    expect(play(widget, ...steps)).toBe('- | refuse | refuse | -');
  });

  it.each<[string, object]>([
    ['Button', { checked: true }],
    ['Checkbox', { checked: true }],
    ['Switch', { checked: true }],
    ['Slider', { value: 7 }],
    ['NumberInput', { value: 7 }],
    ['ListView', { value: 7 }],
    ['GridView', { value: 7 }],
    ['RadioGroup', { value: 'b' }],
    ['Select', { value: 'b' }],
    ['Tabs', { value: 'b' }],
    ['TextInput', { value: 'b' }],
    ['TextArea', { value: 'b' }],
    ['Table', { sort: { column: 0, direction: 'descending' } }],
    ['Slot', { item: 2 }],
  ])('%s is silent when code changes it', (name, changes) => {
    const { widget, play } = bench(name);
    const click = () => (widget as Partial<B.Button>).click?.();
    const steps = [
      () => widget.focus(),
      () => B.configure(widget, changes),
      click,
      () => Object.assign(widget, changes),
    ];
    expect(play(widget, ...steps, () => widget.blur())).toBe('- | - | - | - | -');
    expect(widget).toMatchObject(changes);
  });
});

describe('buttons', () => {
  it('clicks for a shortcut, and refuses it once while greyed', () => {
    const { ui, made, play, keys, pad } = stage(() => new B.Button({ text: 'a', shortcut: 'end' }));
    ui.engine.events.keyMap.bind('end', ['E', 'GamepadX']);
    const hold = () => [false, true, true].map((repeat) => ui.keyDown('E', repeat));
    const steps = [...keys('E'), ...pad('X'), hold, () => ui.keyUp('E')];
    expect(play(made, ...steps)).toBe('click | click | click | -');
    made.setInputEnabled(false);
    expect(play(made, ...steps, ...keys('Enter'))).toBe('refuse | refuse | refuse | - | -');
  });

  it('clicks for each repeat, and not for the release', () => {
    const { ui, made, play } = stage(() => new B.Button({ text: 'a', repeat: true }));
    const steps = [() => ui.pointerDown(made), () => ui.advance(410), () => ui.pointerUp(made)];
    expect(play(made, ...steps)).toBe('hover press click | click | -');
  });

  it('does not click when the press slides off, nor hover again while the pointer stays', () => {
    const { ui, made, play } = stage(() => new B.Button({ text: 'a' }));
    const steps = [() => ui.hover(made), () => ui.hover(at(made, 3, 3)), () => ui.drag(made, { x: 300, y: 200 })];
    expect(play(made, ...steps)).toBe('hover | - | press');
  });

  it.each([B.Button, B.Checkbox])(
    'shows the new state, through an override of click(), and not what code then does',
    (Base) => {
      class Mine extends (Base as typeof B.Button) {
        override click() {
          super.click();
        }
      }
      const { ui, made, play } = stage(() => new Mine({ text: 'a', toggle: true }));
      made.onChange = (on) => on && made.click();
      const states: boolean[] = [];
      ui.engine.observe({ onFeedback: (kind) => kind === 'change' && states.push(made.checked) });
      expect(play(made, () => ui.tap(made))).toBe('press click change');
      expect(states).toEqual([true]);
    },
  );
});

describe('values', () => {
  it('ticks for each step of a slider, and not at its end', () => {
    const { made, play, keys, pad } = stage(() => new B.Slider({ max: 2 }));
    expect(play(made, ...keys('Tab', 'ArrowRight'), ...pad('Right', 'Right'))).toBe('focus | change | change | -');
  });

  it('is silent for a binding', () => {
    let volume = 1;
    const { made, play } = stage(() => new B.Slider({}));
    B.bind(made, { value: () => volume });
    expect(play(made, () => (volume = 9))).toBe('-');
    expect(made.value).toBe(9);
  });

  it('changes a dropdown only when another option is chosen', () => {
    const { ui, made, play, keys } = stage(() => new B.Select({ options, value: 'a' }));
    expect(play(made, ...keys('Tab', 'Enter', 'Enter', 'Enter', 'b', 'Enter'))).toBe(
      'focus | click open | click close | click open | focus | click close change',
    );
    const tap = (name: string) => () => ui.tap(at(ui.getByRole('option', { name }), 9, 9));
    expect(play(made, () => made.open(), tap('c'), tap('a'))).toBe('open | refuse | press click close change');
  });

  it('changes tabs by the shoulder buttons, and refuses a greyed tab', () => {
    const { ui, made, play, pad } = stage(() => new B.Tabs({ options }));
    const greyed = () => ui.tap(at(ui.getByRole('tab', { name: 'c' }), 9, 9));
    expect(play(made, ...pad('RB'), greyed)).toBe('change | refuse');
  });

  it('hovers each row of a list, and hears both clicks of a double click', () => {
    const rows = { count: 9, createRow: () => new B.Label(), bindRow() {}, width: 99, height: 200 };
    const { ui, made, play } = stage(() => new B.ListView(rows));
    const over = (y: number) => () => ui.hover(at(made, 9, y));
    expect(play(made, over(9), over(12), over(45), () => ui.doubleClick(at(made, 9, 45)))).toBe(
      'hover | - | hover | press click change press click',
    );
    B.configure(made, { selectionMode: 'none' });
    expect(play(made, () => ui.click(at(made, 9, 9)))).toBe('-');
  });

  it('refuses what a field does not take', () => {
    const validate = (text: string) => (text.length < 2 ? 'Too short' : undefined);
    const filter = (text: string) => text.replace(/\d/g, '');
    const { ui, made, play, keys } = stage(() => new B.TextInput({ maxLength: 2, filter, validate, onSubmit() {} }));
    made.focus();
    const type = (text: string) => [...text].map((key) => () => ui.type(key));
    expect(play(made, ...type('a1\nbc\n'), ...keys('Backspace'))).toBe(
      'change | refuse | refuse | change | refuse | click | change',
    );
    made.readOnly = true;
    expect(play(made, ...type('a'), ...keys('Backspace', 'ArrowLeft'))).toBe('refuse | refuse | -');
  });

  it('refuses a number out of range, and a step past the limit', () => {
    const { ui, made, play, keys } = stage(() => new B.NumberInput({ max: 5 }));
    const plus = () => ui.tap(at(made, made.width - 9, 12));
    expect(play(made, ...keys('Tab'), () => ui.type('9'), ...keys('Enter'), plus)).toBe(
      'focus | change | refuse | refuse',
    );
  });

  it('hears the keyboard on the screen, and the field that it types in', () => {
    const { ui, made, play, pad } = stage(() => new B.TextInput({}));
    B.enableGamepadTyping(ui.engine);
    expect(play(made, ...pad('Down', 'A', 'A', 'B'))).toBe(
      'focus | open:OnScreenKeyboard | click:OnScreenKeyboard change | close:OnScreenKeyboard',
    );
  });
});

describe('windows and menus', () => {
  it('names a dialog for its cross, and the buttons in it for themselves', () => {
    const { ui, play } = stage(() => {});
    const dialog = new B.Dialog({ title: 'a' }).build(() => new B.Button({ name: 'ok', text: 'OK' }));
    const tap = (name: string) => () => ui.tap(ui.getByRole('button', { name }));
    expect(play(dialog, () => ui.engine.windows.pushWindow(dialog), tap('OK'), tap('Close'))).toBe(
      'open | press:ok click:ok | press click close',
    );
  });

  it('opens and closes a pane once', () => {
    const { made, play } = stage(() => new B.Pane({ title: 'a' }));
    const [open, close] = [() => made.open(), () => made.close()];
    expect(play(made, close, close, open, open)).toBe('close | - | open | -');
  });

  it('names the context menu for its menu, submenus and lines', () => {
    const items = [{ text: 'a', items: [{ text: 'b' }] }, { text: 'c', inputEnabled: false }, { text: 'd' }];
    const { ui, made, play, keys } = stage(() => new B.ContextMenu({ items }));
    const open = () => ui.longPress({ x: 50, y: 50 });
    const greyed = () => ui.tap(at(ui.getByRole('menuitem', { name: 'c' }), 9, 9));
    expect(play(made, open, greyed, ...keys('ArrowDown', 'ArrowRight', 'Enter'))).toBe(
      'open | refuse | focus | open | click close close',
    );
  });

  it('shows an observer a menu that is fully constructed', () => {
    const { ui, window } = stage(() => {});
    const roles: unknown[] = [];
    ui.engine.observe({ onFeedback: (_, widget) => roles.push(widget.describe()?.role) });
    new B.Menu({ owner: window, items: [{ text: 'a' }] });
    ui.advance(0);
    ui.engine.dispose();
    expect(roles).toEqual(['menu']);
  });
});

describe('dragging', () => {
  const slots = () =>
    stage(() =>
      ['from', 'to', 'picky'].map((name, index) => {
        const item = index === 0 ? 1 : undefined;
        const accepts = () => name !== 'picky';
        return new B.Slot<number>({ name, x: 80 * index, item, accepts, tapToPick: true, look: () => ({ text: 'a' }) });
      }),
    );

  it.each([
    [1, 'drop:to'],
    [2, 'refuse:picky'],
  ])('ends the way to slot %i with %s, by every device', (target, end) => {
    const run = (steps: (bench: ReturnType<typeof slots>, from: B.Widget, to: B.Widget) => Step[]) => {
      const bench = slots();
      const heard = bench.play(bench.made[0], ...steps(bench, bench.made[0]!, bench.made[target]!));
      return heard.replace(/ hover:\w+/g, '');
    };
    const moves = ['focus:to', 'focus:picky'].slice(0, target).join(' | ');
    const times = <T>(step: T) => Array<T>(target).fill(step);
    expect(run(({ ui }, from, to) => [() => ui.drag(from, to)])).toBe(`hover press pick ${end}`);
    expect(run(({ ui }, from, to) => [() => ui.drag(from, to, { pointer: 'touch' })])).toBe(`press pick ${end}`);
    expect(run(({ ui }, from, to) => [() => ui.tap(from), () => ui.tap(to)])).toBe(
      `press click pick | press:${end.split(':')[1]} ${end}`,
    );
    expect(run(({ keys }) => keys('Tab', 'Enter', ...times('ArrowRight'), 'Enter'))).toBe(
      `focus | pick | ${moves} | ${end}`,
    );
    expect(run(({ pad }) => pad('Down', 'A', ...times('Right' as const), 'A'))).toBe(
      `focus | pick | ${moves} | ${end}`,
    );
  });

  it('refuses a greyed slot once', () => {
    const { ui, made, play } = slots();
    const [from, to] = made as [B.Widget, B.Widget];
    to.setInputEnabled(false);
    expect(play(from, () => ui.drag(from, at(to, 9, 9), { pointer: 'touch' }))).toBe('press pick refuse:to');
    expect(
      play(
        from,
        () => ui.tap(from),
        () => ui.tap(at(to, 9, 9)),
      ),
    ).toBe('press click pick | refuse:to');
  });

  it('drags any widget, and drops on the source what is put back', () => {
    const { ui, made, play, keys } = stage(() => {
      const card = new B.Panel({ width: 40, height: 40 });
      B.draggable(card, { item: 1 });
      B.dropTarget(new B.Panel({ name: 'pile', x: 100, width: 40, height: 40 }), { onDrop() {} });
      return card;
    });
    const drag = (x: number) => () => ui.drag(made, { x, y: 20 });
    expect(play(made, drag(120), drag(300))).toBe('pick drop:pile | pick drop');
    expect(play(made, () => made.focus(), ...keys('Enter', 'ArrowRight', 'Enter'))).toBe(
      '- | pick | focus:pile | drop:pile',
    );
    expect(
      play(
        made,
        () => made.focus(),
        ...keys('Enter'),
        () => made.dispose(),
      ),
    ).toBe('- | pick | drop');
  });
});

describe('observers', () => {
  it('sends what one throws to onError, and stops neither the others nor the click', () => {
    const errors: unknown[] = [];
    let clicks = 0;
    const { ui, made } = mount(() => new B.Button({ text: 'a', onClick: () => clicks++ }), {
      onError: (error) => errors.push(error),
    });
    ui.engine.observe({});
    const stop = ui.engine.observe({
      onFeedback(kind) {
        throw kind;
      },
    });
    const play = listen(ui);
    expect(
      play(
        made,
        () => ui.tap(made),
        stop,
        () => ui.tap(made),
      ),
    ).toBe('press click | - | press click');
    expect([errors, clicks]).toEqual([['press', 'click'], 2]);
  });

  it('finishes a change of the stack without onError, and throws from the next frame', () => {
    const { ui } = mount(() => {});
    ui.engine.observe({
      onFeedback() {
        throw new Error('No sound');
      },
    });
    ui.engine.windows.popWindows(1);
    expect(ui.engine.windows.count).toBe(0);
    expect(() => ui.advance(0)).toThrow('No sound');
  });

  it('hears sendFeedback, which checks its arguments', () => {
    const { made, play } = stage(() => new B.Slider({}));
    const outside = () => B.sendFeedback(new B.Control(), 'click');
    expect(play(made, () => B.sendFeedback(made, 'click'), outside)).toBe('click | -');
    expect(codeOf(() => B.sendFeedback(made, 'bang' as never))).toBe('INVALID_OPTION');
    expect(codeOf(() => B.sendFeedback('click' as never, 'click'))).toBe('INVALID_OPTION');
  });
});
