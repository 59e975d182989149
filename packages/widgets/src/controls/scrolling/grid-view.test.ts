import { Button, GridView, type GridViewOptions, Label } from 'banneret';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

/** Beside its bar of 12, it has room for 4 cells of 50. */
function grid(options: Partial<GridViewOptions<any>> = {}) {
  const counts = { made: 0, bound: 0 };
  const { ui, made, window } = mount(
    () =>
      new GridView<any>({
        width: 222,
        height: 160,
        count: 100_000,
        cellWidth: 50,
        cellHeight: 40,
        createCell: () => ++counts.made && new Label(),
        bindCell: (cell, index) => ++counts.bound && Object.assign(cell, { text: `${index}` }),
        ...options,
      }),
  );
  return { ui, view: made, window, counts };
}

describe('GridView', () => {
  it('makes only the cells in view, and binds only the line that scrolls in', () => {
    const { ui, view, counts } = grid();
    expect([view.columns, view.maxScrollY, counts.made]).toEqual([4, 25_000 * 40 - 160, 20]);
    ui.wheel(view, 40);
    expect(counts).toEqual({ made: 20, bound: 24 });
    ui.drag({ x: 20, y: 150 }, { x: 20, y: 10 }, { pointer: 'touch', duration: 48 });
    ui.advance(200);
    view.scrollToIndex(99_999);
    expect(ui.getByRole('option', { name: '99999' }).pos).toEqual({ x: 150, y: 120, width: 50, height: 40 });
    expect(counts.made).toBe(20);
    expectEqualsFullRepaint(ui);
  });

  it('selects the cell that is clicked, and none beside the last column or after the last cell', () => {
    const log: unknown[] = [];
    const { ui } = grid({ count: 10, onChange: (index) => log.push(index), onActivate: (index) => log.push([index]) });
    for (const [x, y] of [
      [110, 50],
      [205, 10],
      [110, 90],
    ] as const)
      ui.click({ x, y });
    ui.doubleClick({ x: 60, y: 90 });
    expect(log).toEqual([6, 9, [9]]);
    expect(ui.getByRole('option', { selected: true }).describe()).toMatchObject({
      name: '9',
      posInSet: 10,
      setSize: 10,
    });
  });

  it.each([
    [5, 'ArrowRight', 6],
    [5, 'ArrowLeft', 4],
    [5, 'ArrowUp', 1],
    [5, 'ArrowDown', 9],
    [2, 'ArrowUp', 2],
    [7, 'ArrowRight', 7],
    [27, 'ArrowDown', 29],
    [28, 'ArrowDown', 28],
    [5, 'PageDown', 17],
    [6, 'PageUp', 2],
    [5, 'End', 29],
  ])('goes from %i by %s to %i', (value, key, to) => {
    const { ui, view } = grid({ count: 30, value });
    view.focus();
    ui.press(key);
    expect(view.value).toBe(to);
    expectEqualsFullRepaint(ui);
  });

  it('lets a gamepad leave at an edge, and selects a range with Shift', () => {
    const { ui, view, window } = grid({ selectionMode: 'multiple', value: 2 });
    const beside = new Button({ parent: window, x: 260 });
    view.focus();
    ui.press('Shift+ArrowDown');
    expect(view.selection).toEqual([2, 3, 4, 5, 6]);
    ui.gamepad('Right');
    ui.gamepad('Right');
    expect(beside.focused).toBe(true);
  });

  it('moves among the controls in its cells by line and column, beyond those in view', () => {
    const { ui } = grid({ selectionMode: 'none', createCell: () => new Button() });
    ui.getByRole('button', { name: '1' }).focus();
    const names = [...Array(6).fill('Down'), 'Right', 'RT', 'Left', 'Up'].map((button) => {
      ui.gamepad(button);
      return (ui.engine.events.focused as Button).text;
    });
    expect(names.join(' ')).toBe('5 9 13 17 21 25 26 38 37 33');
  });

  it('flows into other columns when it is resized, and starts at a cell before its first frame', () => {
    const { ui, view } = grid();
    view.width = 112;
    view.scrollToIndex(21, 'start');
    ui.advance(0);
    expect([view.columns, view.scrollY]).toEqual([2, 400]);
  });
});
