import { Button, ContextMenu, Control, HoldPopup, Label, Menu, Toast, Tooltip, WindowBase } from 'banneret';
import { describe, expect, it } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

const RIGHT = { button: 'right' } as const;
const onScreen = ({ pos }: { pos: any }) =>
  pos.x >= 0 && pos.y >= 0 && pos.x + pos.width <= 400 && pos.y + pos.height <= 300;

describe('a tooltip', () => {
  it('shows after half a second, on the screen, and goes with the pointer', () => {
    const { ui, made } = mount(
      () =>
        new Button({
          anchor: { right: 0, bottom: 0 },
          text: 'Go',
          tooltip: 'Marches the hero along the plotted path, as far as the day allows',
        }),
    );
    ui.hover(made);
    ui.advance(499);
    expect(ui.queryByRole('tooltip')).toBeUndefined();
    ui.advance(1);
    expect(onScreen(ui.getByRole('tooltip'))).toBe(true);
    ui.hover({ x: 0, y: 0 });
    expect(ui.queryByRole('tooltip')).toBeUndefined();
    expectEqualsFullRepaint(ui);
  });

  it('leaves nothing if its widget is disposed while the delay runs', () => {
    const { ui, made } = mount(() => new Button({ tooltip: 'Soon' }));
    ui.hover(made);
    ui.advance(200);
    made.dispose();
    expect(ui.engine.stage.timerCount).toBe(0);
    ui.advance(1000);
    expect(ui.engine.windows.overlay.children).toEqual([]);
  });

  it('can be given to any widget, and shows under a resting finger', () => {
    const { ui, made } = mount(() => new Label({ text: 'Gold' }).build(() => new Tooltip({ text: 'Your treasury' })));
    ui.pointerDown(made, { pointer: 'touch' });
    ui.advance(500);
    expect(ui.getByRole('tooltip').describe()?.name).toBe('Your treasury');
    expect(codeOf(() => new Tooltip({ text: 'Alone' }))).toBe('INVALID_OPTION');
  });
});

describe('a held popup', () => {
  const scene = () =>
    mount(() =>
      new Control({ x: 350, y: 250, width: 50, height: 50 }).build(
        () => new HoldPopup({ content: () => new Label({ text: 'Twelve pikemen' }) }),
      ),
    );

  it('shows while the right button or the menu key is held, on the screen', () => {
    const { ui, made } = scene();
    ui.pointerDown(made, RIGHT);
    expect(onScreen(ui.getByText('Twelve pikemen'))).toBe(true);
    ui.pointerUp(made, RIGHT);
    expect(ui.queryByText('Twelve pikemen')).toBeUndefined();
    made.focus();
    ui.keyDown('ContextMenu');
    expect(ui.queryByText('Twelve pikemen')).toBeDefined();
    ui.keyUp('ContextMenu');
    expect(ui.queryByText('Twelve pikemen')).toBeUndefined();
  });

  it('is gone when a dialog opens under it, and the release leaves the dialog alone', () => {
    const { ui, made } = scene();
    ui.pointerDown(made, RIGHT);
    ui.engine.windows.pushWindow(new WindowBase());
    ui.pointerUp(made.pos, RIGHT);
    expect([ui.queryByText('Twelve pikemen'), ui.engine.windows.count]).toEqual([undefined, 2]);
  });
});

describe('a context menu', () => {
  function scene() {
    const log: string[] = [];
    const item = (text: string, more = {}) => ({ text, onClick: () => log.push(text), ...more });
    const items = [
      item('Use'),
      item('Sell', { inputEnabled: false }),
      'separator' as const,
      item('Drop', { hint: 'Del' }),
    ];
    const { ui, made } = mount(
      () => {
        new Button({ text: 'Other', shortcut: 'other', onClick: () => log.push('other') });
        return new Control({ x: 350, y: 250, width: 50, height: 50 }).build(() => new ContextMenu({ items }));
      },
      { keys: { other: 'o' } },
    );
    return { ui, made, log };
  }

  it('opens on the screen by the right button or a long touch, and closes on a pick', () => {
    const { ui, made, log } = scene();
    ui.click(made, RIGHT);
    expect(onScreen(ui.getByRole('menu'))).toBe(true);
    ui.click(ui.getByRole('menuitem', { name: 'Drop' }));
    ui.longPress(made);
    ui.tap(ui.getByRole('menuitem', { name: 'Use' }));
    expect([log, ui.queryByRole('menu'), made.children.length, made.children[0]!.children]).toEqual([
      ['Drop', 'Use'],
      undefined,
      1,
      [],
    ]);
  });

  it('works by keys, skips greyed lines, keeps other shortcuts out and gives the focus back', () => {
    const { ui, made, log } = scene();
    made.focus();
    for (const key of ['Shift+F10', 'o', 'ArrowDown', 'Enter']) ui.press(key);
    expect([log, made.focused]).toEqual([['Drop'], true]);
  });

  it('closes on a press outside, which reaches nothing, on Escape, and when a window opens', () => {
    const { ui, made, log } = scene();
    for (const close of [
      () => ui.click({ x: 5, y: 5 }),
      () => ui.press('Escape'),
      () => ui.engine.windows.pushWindow(new WindowBase()),
    ]) {
      ui.click(made, RIGHT);
      ui.getByRole('menu');
      close();
      expect(ui.queryByRole('menu')).toBeUndefined();
    }
    expect(log).toEqual([]);
  });

  it('scrolls if it is taller than the screen', () => {
    const { ui, made } = scene();
    const menu = new Menu({ owner: made, items: Array.from({ length: 40 }, (_, at) => ({ text: `Line ${at}` })) });
    ui.press('ArrowUp');
    expect([onScreen(menu), onScreen(ui.getByRole('menuitem', { name: 'Line 39' }))]).toEqual([true, true]);
  });
});

describe('a toast', () => {
  it('is announced, leaves the top window alone, and goes by itself or on a click', () => {
    const { ui, window } = mount(() => {});
    const said: unknown[] = [];
    ui.engine.observe({ onAnnounce: (...args) => said.push(args) });
    new Toast({ engine: ui.engine, text: 'Saved', duration: 1000 });
    new Toast({ engine: ui.engine, text: 'Lost', variant: 'danger' });
    ui.advance(1000);
    expect([said, window.active, ui.queryByRole('status')]).toEqual([
      [
        ['Saved', false],
        ['Lost', true],
      ],
      true,
      undefined,
    ]);
    ui.click(ui.getByRole('alert'));
    expect([ui.engine.windows.overlay.children, ui.engine.stage.timerCount]).toEqual([[], 0]);
  });

  it('pushes out the oldest of five', () => {
    const { ui } = mount(() => {});
    for (const text of '12345') new Toast({ engine: ui.engine, text });
    expect(ui.getAllByRole('status').map((toast) => onScreen(toast) && toast.describe()?.name)).toEqual([...'2345']);
  });
});
