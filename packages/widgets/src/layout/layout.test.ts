import { Column, Grid, Label, Panel, Row, Widget, type WidgetOptions } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { seeded } from '../../../../test/test-support/random';
import { codeOf, mount } from '../../../../test/test-support/screen';

/** Like text: `length` pixels that wrap into lines of 10. */
class Text extends Widget {
  measures = 0;
  constructor(
    public length: number,
    options: WidgetOptions = {},
  ) {
    super(options);
  }
  override measureContent(maxWidth: number) {
    this.measures++;
    const width = Math.min(this.length, Math.max(1, maxWidth));
    return { width, height: 10 * Math.ceil(this.length / width) };
  }
  set(length: number) {
    this.length = length;
    this.invalidateLayout();
  }
}

const box = (width: number, height: number, more: WidgetOptions = {}) => new Widget({ width, height, ...more });
const boxOf = ({ pos }: Widget) => [pos.x, pos.y, pos.width, pos.height];
const laidOut = (create: () => Widget) => {
  const { made } = mount(create);
  return [made, ...made.children].map(boxOf);
};

describe('a row or column', () => {
  it('takes its size from its children, gap and padding', () => {
    expect(laidOut(() => new Row({ gap: 5, padding: 10 }).build(() => [box(20, 30), box(40, 10)]))).toEqual([
      [0, 0, 85, 50],
      [10, 10, 20, 30],
      [35, 10, 40, 10],
    ]);
  });

  it('shares spare room by grow, within each limit', () => {
    const row = () =>
      new Row({ width: 200 }).build(() => [
        box(0, 5, { grow: 1, maxWidth: 20 }),
        box(0, 5, { grow: 1 }),
        box(0, 5, { grow: 2 }),
        box(30, 5),
      ]);
    expect(
      laidOut(row)
        .slice(1)
        .map((it) => it[2]),
    ).toEqual([20, 50, 100, 30]);
  });

  it('takes lacking room from those that grow, which then wrap', () => {
    expect(laidOut(() => new Row({ width: 100 }).build(() => [box(60, 5), new Text(100, { grow: 1 })]))).toEqual([
      [0, 0, 100, 30],
      [0, 0, 60, 5],
      [60, 0, 40, 30],
    ]);
  });

  it('aligns and justifies', () => {
    const column = () =>
      new Column({ width: 100, height: 100, align: 'center', justify: 'between' }).build(() => [
        box(20, 10),
        box(20, 10, { alignSelf: 'end' }),
        new Text(30, { alignSelf: 'stretch' }),
      ]);
    expect(laidOut(column).slice(1)).toEqual([
      [40, 0, 20, 10],
      [80, 45, 20, 10],
      [0, 90, 100, 10],
    ]);
  });

  it('wraps', () => {
    expect(
      laidOut(() => new Row({ width: 50, gap: 2, wrap: true }).build(() => [box(20, 5), box(28, 8), box(20, 5)])),
    ).toEqual([
      [0, 0, 50, 15],
      [0, 0, 20, 5],
      [22, 0, 28, 8],
      [0, 10, 20, 5],
    ]);
  });

  it('closes up around a disabled child, in the same frame', () => {
    const { ui, made } = mount(() => new Column({ gap: 1 }).build(() => [box(5, 10), box(5, 10)]));
    made.children[0]!.disable();
    ui.advance(0);
    expect([made.height, made.children[1]!.y]).toEqual([10, 0]);
  });
});

it('lays a grid out in fixed, auto and growing columns, with spans', () => {
  const grid = () =>
    new Grid({ width: 200, columns: [30, 'auto', 'grow'], gap: 4 }).build(() => [
      new Text(10),
      box(50, 20),
      new Text(10),
      new Text(100, { columnSpan: 2 }),
    ]);
  expect(laidOut(grid)).toEqual([
    [0, 0, 200, 44],
    [0, 0, 30, 20],
    [34, 0, 50, 20],
    [88, 0, 112, 20],
    [0, 24, 84, 20],
  ]);
});

it('keeps anchored widgets at their edges when the screen is resized', () => {
  const { ui, made } = mount(() => [
    box(40, 20, { anchor: { right: 5, bottom: 5 } }),
    new Widget({ height: 9, anchor: { left: 10, right: 10, centerY: 0 } }),
  ]);
  ui.host.resize(200, 101);
  ui.advance(0);
  expect(made.map(boxOf)).toEqual([
    [155, 76, 40, 20],
    [10, 46, 180, 9],
  ]);
});

it('measures only what changed, and leaves the parent alone if its size did not', () => {
  let arranged = 0;
  class Counting extends Column {
    override arrangeChildren() {
      arranged++;
      super.arrangeChildren();
    }
  }
  const { ui, made } = mount(
    () => new Counting().build(() => Array.from({ length: 50 }, () => new Text(30))).children as Text[],
  );
  for (const text of made) text.measures = 0;
  arranged = 0;
  made[7]!.set(30);
  ui.advance(0);
  expect(arranged).toBe(0);
  made[7]!.set(20);
  ui.advance(0);
  expect([arranged, made.filter((text) => text.measures > 0).length]).toEqual([1, 1]);
});

it('gives after any run of changes what a fresh tree gives', () => {
  const grow = (seed: number, lengths: number[], hidden: Set<number>) => {
    const { int, pick, chance } = seeded(seed);
    const texts: Text[] = [];
    const all: Widget[] = [];
    const add = (depth: number) => {
      const options: any = {
        grow: pick([0, 0, 1]),
        width: pick([undefined, undefined, undefined, 90]),
        maxWidth: pick([undefined, 150]),
      };
      if (depth === 0 || (depth < 3 && chance(0.3)))
        return all.push(texts[texts.push(new Text(lengths[texts.length] ?? 40, options)) - 1]!);
      const Kind = pick([Row, Column, Panel, Grid]);
      all.push(
        new Kind({ ...options, gap: 2, padding: 3, wrap: chance(0.3), columns: 2 }).build(() =>
          Array.from({ length: int(1, 3) }, () => add(depth - 1)),
        ),
      );
    };
    const { ui } = mount(() => {
      add(3);
      for (const at of hidden) texts[at]!.disable();
    });
    return { ui, texts, boxes: () => all.filter((it) => it.active).map(boxOf) };
  };
  for (let seed = 0; seed < 60; seed++) {
    const { int, chance } = seeded(seed + 1000);
    const [lengths, hidden] = [[] as number[], new Set<number>()];
    const live = grow(seed, lengths, hidden);
    for (let round = 0; round < 8; round++) {
      const at = int(0, live.texts.length - 1);
      if (chance(0.7)) {
        lengths[at] = int(1, 300);
        live.texts[at]!.set(lengths[at]!);
      } else if (hidden.delete(at)) live.texts[at]!.enable();
      else if (hidden.add(at)) live.texts[at]!.disable();
      live.ui.advance(0);
    }
    expect(live.boxes(), `seed ${seed}`).toEqual(grow(seed, lengths, hidden).boxes());
  }
});

it('reports a layout that never settles, and the next frame works', () => {
  class Restless extends Widget {
    override arrangeChildren() {
      this.width++;
    }
  }
  const { ui, window } = mount(() => {});
  new Restless({ parent: window, name: 'wobble' });
  expect(() => ui.advance(0)).toThrow(/"wobble".*NEVER_SETTLES/);
  expect(codeOf(() => ui.advance(0))).toBeUndefined();
});

it('refuses bad options by name, before the widget joins its parent', () => {
  const parent = new Widget();
  expect(() => new Row({ parent, gap: -1 })).toThrow(/Row got -1 for gap/);
  expect(() => new Column({ parent, align: 'middle' as any })).toThrow(/Column.*use start, center, end, stretch/);
  expect(() => new Grid({ parent, columns: 0 })).toThrow(/Grid got 0 columns/);
  expect(() => new Panel({ parent, minWidth: 9, maxWidth: 3 })).toThrow(/Panel has minWidth 9 above maxWidth 3/);
  expect(() => new Widget({ parent, anchor: { middle: 0 } as any })).toThrow(/"middle" for anchor/);
  expect(parent.children).toEqual([]);
});

it('does not measure a child whose content has no say in its place, or lay its row out again when it changes', () => {
  const { ui, made } = mount(() =>
    new Row({ width: 200, height: 30 }).build(() => new Label({ text: 'a', width: 0, grow: 1 })),
  );
  const label = made.children[0] as Label;
  const [measure, arrange] = [vi.spyOn(label, 'measureContent'), vi.spyOn(made, 'arrangeChildren')];
  label.text = 'a longer text';
  ui.advance(0);
  expect([measure.mock.calls.length, arrange.mock.calls.length, label.width, label.height]).toEqual([0, 0, 200, 30]);
  made.resize(300, 40);
  ui.advance(0);
  expect([measure.mock.calls.length, label.width, label.height]).toEqual([0, 300, 40]);
});

it('lays a row out again when a child that threw while it was measured has changed', () => {
  let width = 10;
  class Moody extends Widget {
    override measureContent() {
      return { width, height: 10 };
    }
  }
  const errors: unknown[] = [];
  const { ui, made } = mount(() => new Row().build(() => new Moody()), { onError: (error) => errors.push(error) });
  for (width of [Number.NaN, 50]) {
    made.children[0]!.invalidateLayout();
    ui.advance(0);
  }
  expect([errors.length > 0, made.children[0]!.width]).toEqual([true, 50]);
});

it.each([Row, Grid])('measures the core of 32 nested layouts at each width only once: %o', (Kind) => {
  const widths: number[] = [];
  class Core extends Widget {
    override measureContent(maxWidth: number) {
      widths.push(maxWidth);
      return { width: 50, height: 10 };
    }
  }
  mount((window) => {
    let parent: Widget = window;
    for (let depth = 0; depth < 32; depth++) {
      parent = new Kind({ parent, grow: 1, columns: 2 });
      new Label({ parent, text: 'aa bb cc dd', wrap: true, grow: 1 });
    }
    new Core({ parent, grow: 1 });
  });
  expect(widths.length).toBeGreaterThan(0);
  expect(widths.length).toBe(new Set(widths).size);
});

it('turns a row into a column by a style, and back', () => {
  const { ui, made } = mount(() =>
    new Row({ gap: 5, style: { '@portrait': { orientation: 'vertical' } } }).build(() => {
      new Widget({ width: 30, height: 10 });
      new Widget({ width: 30, height: 10 });
    }),
  );
  const secondAt = (width: number, height: number) => {
    ui.host.resize(width, height);
    ui.advance(0);
    return [made.children[1]!.x, made.children[1]!.y];
  };
  expect(secondAt(100, 200)).toEqual([0, 15]);
  expect(secondAt(200, 100)).toEqual([35, 0]);
});
