import { Label, ListView, type RowSource, Table, TreeView, VirtualList, Widget } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

const heroes = (count = 100) => Array.from({ length: count }, (_, n) => `Hero ${n}`);
const sourceOf = (names: string[], more: Partial<RowSource<string, Label>> = {}): RowSource<string, Label> => ({
  count: () => names.length,
  valueAt: (position) => names[position]!,
  positionOf: (name) => names.indexOf(name),
  createRow: () => new Label(),
  bindRow: (row, position) => {
    row.text = names[position]!;
  },
  ...more,
});
const BOX = { width: 200, height: 100, rowHeight: 20 };
const list = (source, options = {}) => new VirtualList<string>({ ...BOX, ...options }, source);
const row = (ui, n) => ui.getByRole('option', { name: `Hero ${n}` });
const shown = (ui) => ui.getAllByRole('option').map((option) => option.describe().name);

describe('a list with a source of its own', () => {
  it('selects by key, and keeps the selection when the rows are reordered', () => {
    const [names, onChange] = [heroes(4), vi.fn()];
    const { ui, made } = mount(() => list(sourceOf(names), { value: 'Hero 3', onChange }));
    expect(ui.getByRole('option', { selected: true })).toBe(row(ui, 3));
    ui.click(row(ui, 1));
    names.reverse();
    made.refresh();
    ui.press('ArrowDown');
    expect(onChange.mock.calls.map(([name]) => name)).toEqual(['Hero 1', 'Hero 0']);
    names.pop();
    made.refresh();
    expect([shown(ui), made.value]).toEqual([['Hero 3', 'Hero 2', 'Hero 1'], undefined]);
    expectEqualsFullRepaint(ui);
  });

  it('can be a subclass whose source reads its own fields', () => {
    class Roster extends VirtualList<string> {
      names = heroes(2);
      constructor() {
        const source = sourceOf(heroes(2), { count: () => this.names.length });
        super(BOX, source);
      }
    }
    expect(shown(mount(() => new Roster()).ui)).toEqual(['Hero 0', 'Hero 1']);
  });

  it('keeps greyed rows out of clicks, keys and ranges', () => {
    const source = sourceOf(heroes(5), { isRowEnabled: (position) => position % 2 === 1 });
    const { ui, made } = mount(() => list(source, { selectionMode: 'multiple' }));
    ui.click({ x: 50, y: 50 });
    ui.press('Enter');
    expect([made.selection, row(ui, 2).describe().disabled]).toEqual([[], true]);
    const reached = ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Home'].map((key) => {
      ui.press(key);
      return made.value;
    });
    expect(reached).toEqual(['Hero 1', 'Hero 3', 'Hero 3', 'Hero 1']);
    ui.press('Ctrl+A');
    expect(made.selection).toEqual(['Hero 1', 'Hero 3']);
  });

  it('offers clicks, keys and activation to its rows first', () => {
    const heard: string[] = [];
    const source = sourceOf(heroes(), {
      rowClicked: (_position, { x }) => x < 20,
      rowKeyPressed: (position, { shortcut }) => (shortcut === 'right' ? position + 10 : undefined),
      rowActivated: (position) => heard.push(`row ${position}`) > 0,
    });
    const { ui, made } = mount(() => list(source, { onActivate: (name) => heard.push(name) }));
    ui.click({ x: 10, y: 10 });
    expect(made.value).toBeUndefined();
    ui.click({ x: 100, y: 30 });
    for (const key of ['ArrowRight', 'Enter']) ui.press(key);
    expect([heard, made.scrollY]).toEqual([['row 11', 'Hero 11'], 140]);
  });

  it('refuses a source that lacks a function, or the value, and leaves nothing in the tree', () => {
    const parent = new Widget();
    const codes = [
      codeOf(() => list(undefined, { parent })),
      codeOf(() => list({ ...sourceOf([]), count: 3 }, { parent })),
      codeOf(() => list(sourceOf([]), { parent, value: 'Nobody' })),
    ];
    expect([codes, parent.children]).toEqual([Array(3).fill('INVALID_OPTION'), []]);
  });

  it('is what the stock lists are', () => {
    for (const List of [ListView, Table, TreeView]) expect(List.prototype).toBeInstanceOf(VirtualList);
  });
});

describe('the rows of a list', () => {
  it.each([
    [45, 52],
    [-45, 47],
  ])('are left alone while they stay in view, and stay in order, on a scroll of %i', (distance, first) => {
    const source = sourceOf(heroes());
    const { ui, made } = mount(() => list(source));
    made.scrollY = 1000;
    const staying = row(ui, 52);
    const spies = [staying, staying.children[0]].map((widget) => vi.spyOn(widget, 'redraw'));
    const raise = vi.spyOn(staying.parent, 'raiseChild');
    const bind = vi.spyOn(source, 'bindRow');
    made.scrollY += distance;
    expect(shown(ui)).toEqual(heroes().slice(first, first + 6));
    expect([row(ui, 52) === staying, staying.y, staying.pos.y]).toEqual([true, 1040, 40 - distance]);
    expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
    expect(raise.mock.calls.some(([child]) => child === staying)).toBe(false);
    expect(bind).toHaveBeenCalledTimes(Math.abs(first - 50));
    expectEqualsFullRepaint(ui);
  });

  it('redraw themselves when they are hovered, pressed, selected and deselected', () => {
    const { ui, made } = mount(() => list(sourceOf(heroes())));
    const [redraw, other] = [1, 2].map((n) => vi.spyOn(row(ui, n), 'redraw'));
    const steps = [
      () => ui.hover(row(ui, 1)),
      () => ui.pointerDown(row(ui, 1)),
      () => ui.pointerUp(row(ui, 1)),
      () => (made.value = undefined),
    ];
    for (const step of steps) {
      redraw!.mockClear();
      step();
      expect(redraw).toHaveBeenCalled();
    }
    expect(other).not.toHaveBeenCalled();
  });

  it('hand the focus ring to the list when theirs scrolls out, and take it back', () => {
    const { ui, made } = mount(() => list(sourceOf(heroes()), { x: 20, y: 20, framed: false }));
    for (const key of ['Tab', 'ArrowDown']) ui.press(key);
    for (const y of [5, 500, 0]) {
      made.scrollY = y;
      expectEqualsFullRepaint(ui);
    }
  });

  it('are painted right at the far end of a very long list', () => {
    const bindRow = (label, index) => (label.text = `${index}`);
    const options = {
      y: 0.3,
      width: 200,
      height: 290,
      rowHeight: 9,
      count: 1e9,
      createRow: () => new Label(),
      bindRow,
    };
    const { ui, made } = mount(() => new ListView(options), { pixelRatio: 1.5 });
    made.scrollToIndex(1e9);
    for (const distance of [-20, -3, 14, -100, 7]) {
      ui.wheel(made, distance);
      expectEqualsFullRepaint(ui);
    }
  });
});
