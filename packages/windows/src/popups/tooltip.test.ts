import {
  Button,
  Column,
  ContextMenu,
  configure,
  Dialog,
  draggable,
  dropTarget,
  Label,
  type LinkTooltips,
  NumberInput,
  type Point,
  RichLabel,
  screenBounds,
  Tooltip,
  transformOf,
} from 'banneret';
import type { Driver } from 'banneret/testing';
import { describe, expect, it, vi } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

const AWAY = { x: 399, y: 299 };
const TOUCH = { pointer: 'touch' } as const;
const open = (ui: Driver) => ui.engine.windows.overlay.children.length;
const link = (ui: Driver, name: string) => ui.getByRole('link', { name });
function rest(ui: Driver, target: Parameters<Driver['hover']>[0]) {
  ui.hover(target);
  ui.advance(520);
}

describe('a tooltip on a greyed widget', () => {
  const heard = vi.fn();
  class Loud extends Button {
    override hover = heard;
    override showPopupWindow = heard;
    override closePopupWindow = heard;
  }
  it.each([
    ['the option', () => new Loud({ text: 'Buy', tooltip: 'Why' })],
    ['a control with parts', () => new NumberInput({ width: 70, tooltip: 'Why' })],
    ['a Tooltip', () => new Loud({ text: 'Buy' }).build(() => new Tooltip({ text: 'Why' }))],
    [
      'content',
      () => new Label({ text: 'Buy' }).build(() => new Tooltip({ content: () => new Label({ text: 'Why' }) })),
    ],
    ['a link', () => new RichLabel({ text: '[link=a]Buy[/link]', tooltips: { a: 'Why' } })],
    ['one behind a menu', () => new Loud().build(() => [new Tooltip({ text: 'Why' }), new ContextMenu({ items: [] })])],
  ])('shows by pointer and by finger, and calls no handler: %s', (_, create) => {
    const { ui, made } = mount<any>(create);
    made.setInputEnabled(false);
    const point = { x: made.width - 8, y: 8 };
    rest(ui, point);
    expect(ui.queryByText('Why')).toBeDefined();
    ui.hover(AWAY);
    expect(open(ui)).toBe(0);
    ui.pointerDown(point, TOUCH);
    ui.advance(520);
    expect(ui.queryByText('Why')).toBeDefined();
    ui.pointerUp(point, TOUCH);
    expect(open(ui)).toBe(0);
    rest(ui, point);
    made.dispose();
    ui.advance(0);
    expect([open(ui), ui.engine.stage.timerCount, heard.mock.calls.length]).toEqual([0, 0, 0]);
  });

  it('stays away if it is the Tooltip that is greyed', () => {
    const { ui, made } = mount(() => new Button().build(() => new Tooltip({ text: 'Why' }).setInputEnabled(false)));
    rest(ui, { x: made.x + 5, y: 5 });
    expect(open(ui)).toBe(0);
  });
});

describe('a tooltip of widgets', () => {
  const scene = (content: () => unknown) =>
    mount(() => new Button({ text: 'Sword' }).build(() => new Tooltip({ content })));

  it('lets the pointer through to what it covers, if it has nothing to use', () => {
    const { ui, made, window } = scene(() => new Label({ text: 'Sharp and heavy', height: 60 }));
    const onClick = vi.fn();
    const below = new Button({ parent: window, y: 50, text: 'Shield', onClick });
    rest(ui, made);
    expect(ui.queryByText('Sharp and heavy')).toBeDefined();
    ui.click(below);
    expect([open(ui), onClick.mock.calls.length]).toEqual([0, 1]);
  });

  it('follows a transform, and goes when a dialog opens', () => {
    const { ui, made } = scene(() => new Label({ text: 'Sharp' }));
    ui.press('Tab');
    ui.advance(520);
    Object.assign(transformOf(made), { offsetX: 100, offsetY: 50 });
    ui.advance(0);
    expect(screenBounds(ui.getByRole('tooltip'))).toMatchObject({ x: 100, y: 50 + 32 + 4 });
    ui.engine.windows.pushWindow(new Dialog());
    expect(open(ui)).toBe(0);
  });

  it("comes and goes with the theme's transition", () => {
    const popupTransition = { enter: vi.fn(), leave: vi.fn() };
    const content = () => new Label({ text: 'Sharp' });
    const { ui, made } = mount(() => new Button().build(() => new Tooltip({ content })), {
      theme: { popupTransition },
    });
    rest(ui, made);
    rest(ui, AWAY);
    expect([popupTransition.enter.mock.calls.length, popupTransition.leave.mock.calls.length]).toEqual([1, 1]);
  });

  it('wraps its text, but not so as to cut what has a width', () => {
    const text = 'A long blade. '.repeat(8);
    const narrow = scene(() => new Label({ text, wrap: true }));
    rest(narrow.ui, narrow.made);
    expect(narrow.ui.getByRole('tooltip').width).toBeLessThanOrEqual(280 + 16);
    const wide = scene(() => new Column().build(() => [new Label({ text, wrap: true }), new Button({ width: 350 })]));
    rest(wide.ui, wide.made);
    expect(wide.ui.getByRole('tooltip').width).toBeGreaterThanOrEqual(350 + 16);
  });

  it('leaves nothing if it constructs nothing, or throws', () => {
    const empty = scene(() => {});
    rest(empty.ui, empty.made);
    const broken = scene(() => {
      throw new Error('No such item');
    });
    expect(() => rest(broken.ui, broken.made)).toThrow('No such item');
    expect([open(empty.ui), open(broken.ui)]).toEqual([0, 0]);
  });

  it('scrolls to its end by wheel and by keys, if it is higher than the screen', () => {
    const { ui, made } = scene(() =>
      new Column().build(() => Array.from({ length: 30 }, (_, at) => new Label({ text: `Line ${at}` }))),
    );
    const lastShows = () => ui.getByText('Line 29').pos.y + 20 <= 300;
    rest(ui, made);
    expect(lastShows()).toBe(false);
    ui.wheel(ui.getByRole('tooltip'), 1000);
    expect(lastShows()).toBe(true);
    rest(ui, AWAY);
    ui.press('Tab');
    ui.advance(520);
    for (const key of ['ContextMenu', 'PageDown', 'PageDown']) ui.press(key);
    expect(lastShows()).toBe(true);
  });
});

it('fits a tall text on a low screen', () => {
  const tooltip = 'The ferryman waits. '.repeat(100);
  const { ui, made } = mount(() => new Button({ tooltip }), { width: 640, height: 300 });
  rest(ui, made);
  expect(ui.getByRole('tooltip').height).toBeLessThanOrEqual(300);
});

describe('nested tooltips', () => {
  const prose = (text: string) => new RichLabel({ text, tooltips });
  const tooltips: LinkTooltips = { burn: () => prose('Ends when [link=wet]Wet[/link]'), wet: 'Until noon' };
  const scene = () =>
    mount(() =>
      new Button({ text: 'Arrow' }).build(() => new Tooltip({ content: () => prose('[link=burn]Burn[/link]') })),
    );

  it('let the pointer cross into each, and close behind it', () => {
    const { ui, made } = scene();
    rest(ui, made);
    ui.hover({ x: 10, y: 34 });
    ui.advance(200);
    rest(ui, link(ui, 'Burn'));
    rest(ui, link(ui, 'Wet'));
    ui.advance(2000);
    expect(ui.queryByRole('tooltip', { name: 'Until noon' })).toBeDefined();
    expectEqualsFullRepaint(ui);
    rest(ui, link(ui, 'Burn'));
    expect(open(ui)).toBe(2);
    ui.hover(AWAY);
    ui.advance(350);
    expect([open(ui), ui.engine.stage.timerCount]).toEqual([0, 0]);
  });

  it.each([
    ['keys', (ui: Driver, at: number) => ui.press(['Tab', 'ContextMenu', 'Escape'][at]!)],
    ['a gamepad', (ui: Driver, at: number) => ui.gamepad((['Down', 'Y', 'B'] as const)[at]!)],
  ])('are entered and left by %s', (_, press) => {
    const { ui, made } = scene();
    press(ui, 0);
    ui.advance(520);
    press(ui, 1);
    expect(link(ui, 'Burn').focused).toBe(true);
    ui.advance(520);
    press(ui, 1);
    ui.advance(520);
    expect([link(ui, 'Wet').focused, open(ui)]).toEqual([true, 3]);
    press(ui, 2);
    ui.advance(520);
    expect([link(ui, 'Burn').focused, open(ui)]).toEqual([true, 2]);
    press(ui, 2);
    ui.advance(520);
    expect([made.focused, open(ui)]).toEqual([true, 1]);
  });

  it('stay for a finger, until a tap outside', () => {
    const { ui, made } = scene();
    ui.longPress(made);
    ui.advance(1000);
    ui.tap(link(ui, 'Burn'));
    ui.tap(link(ui, 'Wet'));
    ui.advance(1000);
    expect(open(ui)).toBe(3);
    ui.tap(AWAY);
    ui.advance(16);
    expect([open(ui), ui.engine.stage.timerCount]).toEqual([0, 0]);
  });

  const armed = (shortcut?: string) => {
    const content = () => new Button({ text: 'Equip' });
    const { ui } = mount(
      () =>
        new Button().build(() => [new Tooltip({ content, shortcut }), new ContextMenu({ items: [{ text: 'Drop' }] })]),
      { keys: { inspect: 'i' } },
    );
    const press = (...keys: string[]) => {
      for (const key of keys) {
        ui.press(key);
        ui.advance(520);
      }
    };
    return { ui, press };
  };

  it('give the menu key back to a context menu once they are closed with it', () => {
    const { ui, press } = armed();
    press('Tab', 'ContextMenu', 'ContextMenu', 'ContextMenu');
    expect(ui.queryByRole('menuitem', { name: 'Drop' })).toBeDefined();
  });

  it('take a shortcut of their own', () => {
    const { ui, press } = armed('inspect');
    press('Tab', 'i');
    expect(ui.getByText('Equip').focused).toBe(true);
    press('Escape', 'ContextMenu');
    expect(ui.queryByRole('menuitem', { name: 'Drop' })).toBeDefined();
  });

  it('take a new glossary while they live', () => {
    const { ui, made } = mount(() => prose('[link=new]New[/link]'));
    configure(made, { tooltips: { new: 'Fresh' } });
    ui.pointerDown(link(ui, 'New'), { button: 'right' });
    expect(ui.queryByRole('tooltip', { name: 'Fresh' })).toBeDefined();
  });
});

describe.each([
  ['a button', () => new Button({ text: 'Card' })],
  ['a label', () => new Label({ text: 'Card', height: 32 })],
])('on %s that can be dragged', (_, create) => {
  const tips: [string, () => unknown][] = [
    ['text', () => new Tooltip({ text: 'Why' })],
    ['widgets', () => new Tooltip({ content: () => new Label({ text: 'Why' }) })],
    ['links', () => new Tooltip({ content: () => new RichLabel({ text: '[link=a]Why[/link]' }) })],
  ];
  describe.each(tips)('a tooltip of %s', (_, tip) => {
    it.each(['mouse', 'touch', 'keys'] as const)('goes when it is picked up by %s, and covers no target', (device) => {
      const onDrop = vi.fn();
      const { ui, made } = mount(() => {
        const [card, troll] = [create().build(tip), new Button({ y: 40, text: 'Troll' })];
        draggable(card, { item: 1 });
        dropTarget(troll, { onDrop });
        return card;
      });
      const [from, to] = [16, 54].map((y) => ({ x: 16, y })) as [Point, Point];
      if (device === 'keys') ui.press('Tab');
      else if (device === 'mouse') ui.hover(made);
      else ui.pointerDown(from, TOUCH);
      ui.advance(520);
      expect(ui.queryByRole('tooltip')).toBeDefined();
      if (device === 'keys') for (const key of ['Enter', 'ArrowDown']) ui.press(key);
      else {
        if (device === 'mouse') ui.pointerDown(from);
        ui.hover({ x: 28, y: 20 }, { pointer: device });
      }
      ui.advance(16);
      expect(ui.queryByRole('tooltip')).toBeUndefined();
      ui.advance(600);
      expect(ui.queryByRole('tooltip')).toBeUndefined();
      if (device === 'keys') ui.press('Enter');
      else {
        ui.hover(to, { pointer: device });
        ui.pointerUp(to, { pointer: device });
      }
      expect(onDrop).toHaveBeenCalledOnce();
    });
  });
});

it.each([0, 110, 260])('opens nested tooltips clear of those that led to them, for a button at y = %i', (y) => {
  const prose = (next: string) => new RichLabel({ text: `One\n[link=${next}]${next}[/link]\nThree`, tooltips });
  const tooltips: LinkTooltips = { burn: () => prose('wet'), wet: () => prose('dry') };
  const { ui, made } = mount(() =>
    new Button({ x: 150, y }).build(() => new Tooltip({ content: () => prose('burn') })),
  );
  rest(ui, made);
  for (const name of ['burn', 'wet']) rest(ui, link(ui, name));
  const boxes = ui.getAllByRole('tooltip').map(({ pos }) => pos);
  const covered = boxes.filter((a) =>
    boxes.some(
      (b) => a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
    ),
  );
  expect([boxes.length, covered]).toEqual([3, []]);
  expectEqualsFullRepaint(ui);
});
