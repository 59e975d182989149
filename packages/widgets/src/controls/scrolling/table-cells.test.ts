import { Button, configure, ProgressBar, Table, type TableColumn } from 'banneret';
import { expect, it } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

function setUp() {
  const hired: number[] = [];
  let made = 0;
  const columns = (): TableColumn<number>[] => [
    { text: 'Health', cell: (row) => row, createCell: () => new ProgressBar() },
    {
      text: 'Deal',
      cell: () => '',
      createCell: () => new Button({ name: `${made++}` }),
      bindCell: (button: Button, row) => configure(button, { text: `Hire ${row}`, onClick: () => hired.push(row) }),
    },
  ];
  const rows = Array.from({ length: 1000 }, (_, at) => at);
  const { ui, made: table } = mount(
    () => new Table({ width: 300, height: 160, rows, columns: columns(), selectionMode: 'single' }),
  );
  return { ui, table, hired, columns, made: () => made };
}

it('reuses the widgets of a few rows for all, in the sorted order', () => {
  const { ui, table, hired, made } = setUp();
  table.sort = { column: 0, direction: 'descending' };
  table.scrollY = 32 * 500;
  ui.tap(ui.getByRole('button', { name: 'Hire 498' }));
  expect([hired, table.value, made()]).toEqual([[498], undefined, 5]);
  expectEqualsFullRepaint(ui);
});

it('selects the row on a click on a widget that takes none', () => {
  const { ui, table } = setUp();
  ui.click({ x: 60, y: 80 });
  expect(table.value).toBe(1);
});

it('reaches the cells by keys and gamepad, and keeps the focus through a copy of the columns', () => {
  const { ui, table, hired, columns } = setUp();
  table.focus();
  for (const key of ['ArrowRight', 'Enter']) ui.press(key);
  for (let step = 0; step < 9; step++) ui.gamepad('Down');
  configure(table, { columns: columns() });
  ui.gamepad('A');
  ui.gamepad('Left');
  expect([hired, table.focused]).toEqual([[0, 9], true]);
});

it('goes back to text, and refuses a bindCell alone', () => {
  const { ui, table } = setUp();
  configure(table, { columns: [{ text: 'a', cell: String }] });
  expect(ui.queryByRole('progressbar')).toBeUndefined();
  expect(codeOf(() => configure(table, { columns: [{ text: 'a', cell: String, bindCell() {} }] }))).toBe(
    'INVALID_OPTION',
  );
});
