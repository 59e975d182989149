import * as B from 'banneret';
import { configure } from 'banneret';
import { describe, expect, expectTypeOf, it, vi } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

describe('place and size', () => {
  it('takes limits that pass each other as one', () => {
    const widget = configure(new B.Widget({ minWidth: 1, maxWidth: 2 }), { minWidth: 30, maxWidth: 40 });
    expect(widget.layoutHints).toMatchObject({ minWidth: 30, maxWidth: 40 });
  });

  it('keeps an anchor when x changes, and goes to that x without it', () => {
    const { ui, made } = mount(() => new B.Widget({ width: 40, height: 20, anchor: { right: 10, top: 5 } }));
    configure(made, { x: 7 });
    ui.advance(0);
    expect(made.pos).toMatchObject({ x: 350, y: 5 });
    configure(made, { anchor: undefined });
    ui.advance(0);
    expect(made.pos).toEqual({ x: 7, y: 0, width: 40, height: 20 });
  });

  it('centres a window on each axis that has no place', () => {
    const { ui, window } = mount(() => {});
    const placeWith = (options: B.OptionsOf<B.WindowBase>) => {
      configure(window, options);
      ui.advance(0);
      return [window.x, window.y];
    };
    expect(placeWith({ width: 100, height: 100 })).toEqual([150, 100]);
    expect(placeWith({ x: 5 })).toEqual([5, 100]);
    expect(placeWith({ x: undefined, y: 8 })).toEqual([150, 8]);
  });

  it('clips the pointer as well as the picture', () => {
    const onClick = vi.fn();
    const { ui, made } = mount(() =>
      new B.Widget({ width: 20, height: 20 }).build(() => new B.Button({ width: 80, onClick })),
    );
    configure(made, { clip: true });
    ui.click({ x: 60, y: 10 });
    expect(onClick).not.toHaveBeenCalled();
    expectEqualsFullRepaint(ui);
    configure(made, { clip: undefined });
    ui.click({ x: 60, y: 10 });
    expect(onClick).toHaveBeenCalledOnce();
  });

  it('moves to another parent, stays for undefined, and leaves for null', () => {
    const { window, made } = mount(() => [new B.Widget(), new B.Widget()] as const);
    const [a, b] = made;
    expect(configure(a, { parent: window }).parent?.children).toEqual([a, b]);
    expect(configure(a, { parent: b }).parent).toBe(b);
    expect(configure(a, { parent: undefined }).parent).toBe(b);
    expect(configure(a, { parent: null }).parent).toBeNull();
  });
});

describe('lists', () => {
  it('leaves those that were only given, and stays on those that its class handles', () => {
    const { LCLICK, HOVER, WHEEL, SHOW_POPUP, KEYBOARD } = B.Events;
    const button = configure(new B.Button({ used: WHEEL }), { used: KEYBOARD });
    expect(button.used).toBe(LCLICK | HOVER | KEYBOARD);
    configure(button, { tooltip: 'a' });
    expect(configure(button, { used: undefined }).used).toBe(LCLICK | HOVER | SHOW_POPUP);
  });

  it('joins behind its children', () => {
    const onClick = vi.fn();
    const { ui, made } = mount(() => new B.Container().build(() => new B.Button({ onClick })));
    configure(made, { used: B.Events.LCLICK });
    ui.click({ x: 5, y: 5 });
    expect(onClick).toHaveBeenCalledOnce();
  });

  it('keeps a shortcut that a button got while it had the focus', () => {
    const onClick = vi.fn();
    const { ui, made } = mount(() => new B.Button({ onClick }));
    made.focus();
    configure(made, { shortcut: 'cancel' }).blur();
    ui.press('Escape');
    expect(onClick).toHaveBeenCalledOnce();
  });
});

describe('visible', () => {
  it('takes a widget out of its layout, and leaves recActions as they were', () => {
    const { ui, made } = mount(() => new B.Row().build(() => [30, 40].map((width) => new B.Button({ width }))));
    const [first, second] = made.children as [B.Widget, B.Widget];
    const mask = B.Actions.ALL_ACTIONS & ~B.Actions.UPDATE;
    first.recActions = mask;
    for (const [visible, x] of [
      [false, 0],
      [true, 30],
    ] as const) {
      configure(first, { visible });
      ui.advance(0);
      expect([second.x, first.active, first.recActions]).toEqual([x, visible, mask]);
    }
  });

  it('keeps a hidden window deaf when the one above it closes', () => {
    const onClick = vi.fn();
    const { ui, window } = mount(() => new B.Button({ onClick }));
    const above = new B.WindowBase();
    ui.engine.windows.pushWindow(above);
    configure(window, { visible: false });
    above.close();
    ui.click({ x: 5, y: 5 });
    expect(onClick).not.toHaveBeenCalled();
    configure(window, { visible: true });
    ui.click({ x: 5, y: 5 });
    expect(onClick).toHaveBeenCalledOnce();
  });

  it('keeps a hidden page hidden when its tab opens', () => {
    const { ui, made } = mount(() => new B.Tabs({ options: ['a', 'b'] }).build(() => [new B.Button(), new B.Button()]));
    const page = configure(made.pages[1]!, { visible: false });
    configure(made, { value: 'b' });
    ui.advance(0);
    expect([B.isVisible(page), page.active]).toEqual([false, false]);
    expect(configure(page, { visible: true }).active).toBe(true);
  });
});

describe('a class of your own', () => {
  class Gauge extends B.Control {
    unit = 'hp';
    readonly kind = 'gauge';
    #max = 10;
    #level = 0;
    set max(max: number) {
      this.#max = max;
    }
    get level() {
      return this.#level;
    }
    set level(level: number) {
      this.#level = Math.min(level, this.#max);
    }
    get full() {
      return this.#level === this.#max;
    }
  }

  it('takes part through its fields, and its setters in their own order', () => {
    const gauge = configure(new Gauge(), { level: 50, max: 80, unit: 'mp', tooltip: 'Mana' });
    expect([gauge.level, gauge.unit, gauge.tooltip]).toEqual([50, 'mp', 'Mana']);
  });

  it.each(['full', 'redraw', 'levle', 'constructor', '__proto__'])('refuses %s by name, before any change', (name) => {
    const gauge = new Gauge();
    expect(() => configure(gauge, { level: 5, [name]: 1 })).toThrow(`Gauge has no option "${name}"`);
    expect(gauge.level).toBe(0);
  });

  it('gets the options of the stock class that it extends, through its own overrides', () => {
    class Shout extends B.Label {
      override get text() {
        return super.text;
      }
      override set text(text) {
        super.text = text.toUpperCase();
      }
    }
    expect(configure(new Shout(), { text: 'halt', heading: 2 }).describe()).toEqual({
      role: 'heading',
      name: 'HALT',
      level: 2,
    });
  });

  it('is typed, as the stock controls are', () => {
    const table = new B.Table({ rows: [{ cost: 1 }], columns: [{ text: 'a', cell: (row) => row.cost }] });
    const select = new B.Select({ options: [{ value: 1, text: 'a' }] });
    const list = new B.ListView({ count: 0, createRow: () => new B.Button(), bindRow: () => {} });
    const tree = new B.TreeView({ items: [{ text: 'a', id: 1 }] });
    configure(table, { columns: [{ text: 'b', cell: (row) => row.cost * 2 }], sort: undefined });
    configure(select, { onChange: (value) => expectTypeOf(value).toEqualTypeOf<number>() });
    configure(list, { bindRow: (row) => expectTypeOf(row).toEqualTypeOf<B.Button>(), selection: [] });
    configure(tree, { onExpand: (item) => expectTypeOf(item.id).toEqualTypeOf<number>() });
    expectTypeOf(configure(select, { visible: false })).toEqualTypeOf<B.Select<number>>();
    // @ts-expect-error A value of another type.
    expect(codeOf(() => configure(select, { value: 'a' }))).toBe('INVALID_OPTION');
    // @ts-expect-error An option of another class.
    expect(codeOf(() => configure(new B.Label(), { variant: 'danger' }))).toBe('INVALID_OPTION');
    // @ts-expect-error No such variant.
    expect(codeOf(() => configure(new B.Button(), { variant: 'loud' }))).toBe('INVALID_OPTION');
    // @ts-expect-error It has only a getter.
    expect(codeOf(() => configure(new Gauge(), { full: true }))).toBe('INVALID_OPTION');
  });
});

it('refuses another engine, and lets the same one pass', () => {
  const [{ engine }, other] = [mount(() => {}).ui, mount(() => {}).ui];
  const toast = new B.Toast({ engine, text: 'a' });
  expect(configure(toast, { engine, text: 'b' }).describe().name).toBe('b');
  expect(codeOf(() => configure(toast, { engine: other.engine }))).toBe('FIXED_OPTION');
});
