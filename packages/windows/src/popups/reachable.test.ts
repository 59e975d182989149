import { Button, Column, confirm, Dialog, Inspector, Menu, ScrollView, Select, transformOf, Widget } from 'banneret';
import { expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

it('keeps the buttons of confirm on a screen that is turned', async () => {
  const { ui } = mount(() => {}, { width: 844, height: 390 });
  const answer = confirm(ui.engine, 'Send the twelve pikemen home, and leave the keep without a guard until spring?');
  ui.advance(0);
  ui.host.resize(360, 800);
  const ok = ui.getByRole('button', { name: 'OK' });
  expect(ok.pos.x + ok.width).toBeLessThanOrEqual(360);
  ui.click(ok);
  expect(await answer).toBe(true);
});

it('shrinks a dialog to the screen, and gives its width back', () => {
  const { ui } = mount(() => {}, { width: 390, height: 720 });
  const dialog = new Dialog({ title: 'Quests', width: 620, height: 300 });
  ui.engine.windows.pushWindow(dialog);
  expect(dialog.pos).toEqual({ x: 0, y: 210, width: 390, height: 300 });
  ui.host.resize(720, 390);
  ui.advance(0);
  expect(dialog.pos).toEqual({ x: 50, y: 45, width: 620, height: 300 });
});

it('scrolls a dialog that is too high by wheel, finger and Tab, under a title bar that stays', () => {
  const { ui } = mount(() => {}, { width: 400, height: 300 });
  const dialog = new Dialog({ title: 'Army' });
  const column = new Column({ parent: dialog }).build(() =>
    Array.from({ length: 20 }, (_, at) => new Button({ text: `Troop ${at}`, width: 200 })),
  );
  ui.engine.windows.pushWindow(dialog);
  ui.advance(0);
  expect(column.pos.y).toBe(60);
  ui.wheel({ x: 200, y: 150 }, 100);
  expect(column.pos.y).toBe(-40);
  ui.drag({ x: 200, y: 250 }, { x: 200, y: 100 }, { pointer: 'touch' });
  expect(column.pos.y).toBeLessThan(-150);
  expectEqualsFullRepaint(ui);
  column.children[0]!.focus();
  ui.press('Shift+Tab');
  expect(column.pos.y + column.height).toBe(300 - 16);
  ui.click(ui.getByRole('button', { name: 'Close' }));
  expect(ui.engine.windows.count).toBe(1);
});

it('moves a list with its owner in the same frame', () => {
  const { ui, made } = mount(() => new Select({ options: ['a', 'b'], width: 100, anchor: { right: 0, top: 0 } }));
  made.open();
  ui.advance(0);
  ui.host.resize(250, 300);
  transformOf(made).offsetY = 20;
  ui.engine.frame(0);
  expect(ui.engine.windows.overlay.children[0]!.pos).toMatchObject({ x: 150, y: 20 + 32 + 4 });
});

it('closes a menu whose owner is scrolled out of sight', () => {
  const { ui, made } = mount(() =>
    new ScrollView({ width: 200, height: 100 }).build(() => [
      new Button({ text: 'More' }),
      new Widget({ width: 10, height: 900 }),
    ]),
  );
  const menu = new Menu({ owner: made.children[0]!, items: [{ text: 'Drop' }] });
  ui.advance(0);
  expect(menu.disposed).toBe(false);
  made.scrollY = 200;
  ui.advance(0);
  expect(menu.disposed).toBe(true);
});

it('lets the keyboard use and close the inspector', () => {
  const { ui, made } = mount(() => new Button({ text: 'Hire' }), { width: 800 });
  ui.press('Tab');
  const inspector = new Inspector({ engine: ui.engine });
  ui.advance(0);
  const visited = Array.from({ length: 5 }, () => {
    const name = (ui.engine.events.focused as Widget).describe()?.name;
    ui.press('Tab');
    return name;
  });
  expect(visited).toEqual(['Flash damage', 'Close inspector', 'Tree', 'Lists, front first', 'Hire']);
  ui.press('Escape');
  expect([inspector.disposed, made.focused]).toEqual([true, true]);
});
