import { Table } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

const units = Object.freeze([
  { name: 'pike 10', cost: 60 },
  { name: 'Archer', cost: 100 },
  { name: 'pike 9', cost: 60 },
  { name: 'Wisp', cost: 9 },
]);
const columns = [
  { text: 'Unit', cell: (unit) => unit.name },
  { text: 'Cost', cell: (unit) => `${unit.cost} gold`, sortKey: (unit) => unit.cost, width: 100 },
];
const table = (options = {}) => mount(() => new Table({ width: 300, height: 200, rows: units, columns, ...options }));
const order = (ui) =>
  ui
    .getAllByRole('row')
    .slice(1)
    .map((row) => ui.getAllByRole('gridcell', { within: row })[0].describe().name);

describe('Table', () => {
  it('sorts by a header up and then down, keeping ties in order and the selection on its row', () => {
    const onSort = vi.fn();
    const { ui, made } = table({ onSort });
    ui.click(ui.getByRole('gridcell', { name: 'Archer' }));
    const cost = ui.getByRole('columnheader', { name: 'Cost' });
    ui.click(cost);
    expect(order(ui)).toEqual(['Wisp', 'pike 10', 'pike 9', 'Archer']);
    ui.click(cost);
    expect(order(ui)).toEqual(['Archer', 'pike 10', 'pike 9', 'Wisp']);
    expect([cost.describe().sort, made.value, onSort.mock.calls.length]).toEqual(['descending', 1, 2]);
    expect(ui.getByRole('row', { selected: true }).describe().name).toBe('Archer 100 gold');
    expectEqualsFullRepaint(ui);
  });

  it('sorts text as a reader would', () => {
    const { ui } = table({ sort: { column: 0, direction: 'ascending' } });
    expect(order(ui)).toEqual(['Archer', 'pike 9', 'pike 10', 'Wisp']);
  });

  it('is sorted by gamepad, from the first row up to the headers and back', () => {
    const { ui, made } = table();
    for (const button of ['Down', 'Down', 'Up', 'Right', 'A', 'Down']) ui.gamepad(button);
    expect([made.sort, made.focused]).toEqual([{ column: 1, direction: 'ascending' }, true]);
  });

  it('keeps headers over their cells as it scrolls sideways', () => {
    const { ui, made } = table({ width: 120 });
    ui.wheel(made, 0, 999);
    expect(made.scrollX).toBe(64 + 100 - 120);
    expect(ui.getByRole('columnheader', { name: 'Cost' }).pos).toMatchObject({ x: 20, width: 100 });
    expect(ui.getByRole('gridcell', { name: '9 gold' }).pos).toMatchObject({ x: 20, width: 100 });
  });

  it('sorts a million rows, and makes only those in view', () => {
    const rows = Array.from({ length: 1_000_000 }, (_, n) => n);
    const { ui, made } = table({
      rows,
      columns: [{ text: 'N', cell: (n) => n }],
      sort: { column: 0, direction: 'descending' },
    });
    expect(order(ui)[0]).toBe('999999');
    made.scrollToIndex(0);
    expect(order(ui)).toEqual(['6', '5', '4', '3', '2', '1', '0']);
  });

  it('refuses bad columns and sorts', () => {
    for (const bad of [
      { columns: [] },
      { columns: [{ text: 'A' }] },
      { rows: 5 },
      { sort: { column: 2, direction: 'ascending' } },
    ])
      expect(codeOf(() => new Table({ rows: units, columns, ...bad }))).toBe('INVALID_OPTION');
  });
});
