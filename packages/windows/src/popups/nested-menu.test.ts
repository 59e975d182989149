import { Button, ContextMenu, configure, Menu, type MenuOptions } from 'banneret';
import { expect, it } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

function setUp({ x = 10, width = 600 } = {}) {
  const log: string[] = [];
  const leaf = (text: string) => ({ text, onClick: () => log.push(text) });
  const items: MenuOptions['items'] = [
    { text: 'March', items: [leaf('North'), leaf('South'), { text: 'Far', items: [leaf('Home')] }] },
    leaf('Hold'),
    { text: 'Hire', items: [] },
  ];
  const { ui, made: owner } = mount(
    () => {
      const owner: Button = new Button({ x, text: 'Orders', onClick: () => new Menu({ owner, items }) });
      return owner.build(() => new ContextMenu({ items }));
    },
    { width },
  );
  const line = (name: string) => ui.getByRole('menuitem', { name });
  const open = () => ui.getAllByRole('menu').map((menu) => menu.describe()!.name);
  return { ui, owner, log, line, open };
}

it('opens after the mouse has rested, and closes the whole chain on a pick', () => {
  const { ui, owner, log, line, open } = setUp();
  ui.click(owner, { button: 'right' });
  ui.hover(line('March'));
  ui.advance(100);
  expect(open()).toEqual(['Menu']);
  ui.advance(150);
  expect([open(), line('March').describe()!.expanded, line('Hire').inputEnabled]).toEqual([
    ['Menu', 'March'],
    true,
    false,
  ]);
  expectEqualsFullRepaint(ui);
  ui.click(line('South'));
  expect([log, open()]).toEqual([['South'], []]);
});

it('forgives a diagonal over another line, but not a rest there or a move straight down', () => {
  const { ui, owner, line, open } = setUp();
  ui.click(owner);
  const { x, y } = line('March').pos;
  const after = (point: { x: number; y: number }, ms: number) => {
    ui.click({ x: x + 40, y: y + 16 });
    ui.hover(point);
    ui.advance(ms);
    return open().length;
  };
  const onTheWay = { x: x + 110, y: y + 45 };
  expect([after(onTheWay, 200), after(onTheWay, 400), after({ x: x + 40, y: y + 45 }, 0)]).toEqual([2, 1, 1]);
});

it('goes in and out by arrows and by gamepad, and gives the focus back', () => {
  const { ui, owner, log, line, open } = setUp();
  for (const key of ['Tab', 'Enter', 'ArrowRight', 'ArrowUp', 'ArrowRight', 'ArrowLeft', 'Escape']) ui.press(key);
  expect([open(), line('March').focused]).toEqual([['Menu'], true]);
  for (const button of ['A', 'Up', 'Right', 'A'] as const) ui.gamepad(button);
  expect([log, open(), owner.focused]).toEqual([['Home'], [], true]);
});

it('flips at the edge of the screen, and goes on that way', () => {
  const { ui, owner, line } = setUp({ x: 500 });
  ui.click(owner);
  for (const name of ['March', 'Far']) ui.click(line(name));
  const [first, second, third] = ui.getAllByRole('menu').map(({ pos }) => pos);
  expect([second!.x + second!.width, third!.x + third!.width]).toEqual([first!.x + 2, second!.x + 2]);
});

it('works by taps on a phone, where a second tap closes a branch and one outside closes all', () => {
  const { ui, owner, log, line, open } = setUp({ x: 120, width: 390 });
  ui.tap(owner);
  for (const name of ['March', 'March']) ui.tap(line(name));
  expect(open()).toEqual(['Menu']);
  for (const name of ['March', 'Far']) ui.tap(line(name));
  for (const { pos } of ui.getAllByRole('menu')) expect(pos.x >= 0 && pos.x + pos.width <= 390).toBe(true);
  ui.tap({ x: 2, y: 298 });
  expect([open(), log]).toEqual([[], []]);
});

it('follows new items while it is open, and closes with its owner', () => {
  const { ui, owner, line, open } = setUp();
  ui.click(owner);
  const menu = ui.getByRole<Menu>('menu');
  ui.click(line('March'));
  configure(menu, { items: [{ text: 'March', items: [{ text: 'East' }] }, { text: 'Hold' }, { text: 'Hire' }] });
  expect(line('East').active).toBe(true);
  owner.dispose();
  expect(open()).toEqual([]);
});

it('refuses items that hold themselves, or are bad further down', () => {
  const { owner } = setUp();
  const loop: any[] = [];
  loop.push({ text: 'Again', items: loop });
  const bad: any = [{ text: 'a', items: [7] }];
  expect([loop, bad].map((items) => codeOf(() => new Menu({ owner, items })))).toEqual([
    'LIMIT_EXCEEDED',
    'INVALID_OPTION',
  ]);
});
