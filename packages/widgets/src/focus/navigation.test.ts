import { Button, Control, Grid, WindowBase } from 'banneret';
import { expect, it } from 'vitest';
import { mount, pixelAt } from '../../../../test/test-support/screen';

function keypad() {
  const game: string[] = [];
  const scene = mount(
    () =>
      new Grid({ x: 10, y: 10, columns: 3, gap: 10 }).build(() => [...'123456'].map((text) => new Button({ text }))),
    { onUnhandled: (event) => game.push(event.type) },
  );
  const after = (...keys: string[]) =>
    keys
      .map((key) => {
        scene.ui.press(key);
        return (scene.ui.engine.events.focused as Button)?.text;
      })
      .join('');
  return { ...scene, game, after };
}

it('tabs in tree order, around the ends, past greyed and disabled widgets', () => {
  const { made, after } = keypad();
  made.children[1]!.setInputEnabled(false);
  made.children[2]!.disable();
  expect(after('Tab', 'Tab', 'Shift+Tab', 'Shift+Tab', 'Tab')).toBe('14161');
});

it('moves by position, and stays at an edge', () => {
  expect(keypad().after('Tab', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowUp', 'ArrowLeft')).toBe(
    '1255632',
  );
});

it('leaves the arrows to the game until something has the focus, which a click on a button does not give', () => {
  const { ui, made, game, after } = keypad();
  ui.click(made.children[0]!);
  expect([after('ArrowDown'), game]).toEqual(['', ['keydown', 'keyup']]);
  ui.gamepad('Down');
  expect(made.children[0]!.focused).toBe(true);
});

it('leaves Tab to the game in a window that is not navigable', () => {
  const { window, game, after } = keypad();
  window.navigable = false;
  expect([after('Tab'), game]).toEqual(['', ['keydown', 'keyup']]);
});

it('stays inside the top window, and comes back when that closes', () => {
  const { ui, made, after } = keypad();
  after('Tab', 'Tab');
  ui.engine.windows.pushWindow(new WindowBase().build(() => new Button({ text: 'x' })));
  expect(after('Tab', 'Tab')).toBe('xx');
  ui.engine.windows.popWindows(1);
  expect(made.children[1]!.focused).toBe(true);
});

it('shows a ring for keys, and not for the mouse', () => {
  const { ui, after } = keypad();
  after('Tab');
  expect(pixelAt(ui, 8, 26)).toEqual([0x8c, 0xc4, 0xff, 255]);
  ui.hover({ x: 300, y: 200 });
  expect(pixelAt(ui, 8, 26)).toEqual([0, 0, 0, 0]);
});

it('is given by a press, and taken by a press on the game', () => {
  const { ui, made } = mount(() => new Control({ width: 30, height: 30 }));
  ui.click(made);
  expect(made.focused).toBe(true);
  ui.click({ x: 200, y: 200 });
  expect(made.focused).toBe(false);
});
