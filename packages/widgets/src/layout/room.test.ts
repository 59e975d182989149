import { Button, Column, Control, Dialog, Grid, Label, Panel, Row, ScrollView, Widget, WindowBase } from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount } from '../../../../test/test-support/screen';

const text = 'The ferryman will not cross before the river freezes. '.repeat(4);
const sizeOf = ({ width, height }: Widget) => [width, height];

describe.each([Panel, Dialog])('a wrapping label in a %o', (Kind) => {
  const cases = ['width', 'maxWidth'].flatMap((limit) =>
    [false, true].flatMap((inColumn) => [undefined, 'fill' as const].map((anchor) => ({ limit, inColumn, anchor }))),
  );
  it.each(cases)('is wrapped to the room within the padding: %o', ({ limit, inColumn, anchor }) => {
    const {
      ui,
      window,
      made: reference,
    } = mount(() => new Label({ text, wrap: true, width: 360 }), { width: 800, height: 600 });
    const box = new Kind({ parent: window, [limit]: 400, padding: 20 });
    const label = new Label({
      parent: inColumn ? new Column({ parent: box, anchor }) : box,
      text,
      wrap: true,
      anchor: inColumn ? undefined : anchor,
    });
    if (box instanceof Dialog) ui.engine.windows.pushWindow(box);
    ui.advance(0);
    expect(reference.height).toBeGreaterThan(60);
    expect([sizeOf(label), sizeOf(box)]).toEqual([
      [360, reference.height],
      [400, reference.height + 40],
    ]);
  });
});

it('leaves a stretched background out of the size of a panel that has other content', () => {
  const { made } = mount(() =>
    new Panel().build(() => [new Label({ text, anchor: 'fill' }), new Widget({ width: 30, height: 20 })]),
  );
  expect(sizeOf(made)).toEqual([30, 20]);
});

it('keeps the shares of growing panels equal, whatever is stretched in them', () => {
  const { made } = mount(() =>
    new Row({ width: 300 }).build(() =>
      ['a', 'a longer one'].map((text) => new Panel({ grow: 1 }).build(() => new Label({ text, anchor: 'fill' }))),
    ),
  );
  expect(made.children.map((panel) => panel.width)).toEqual([150, 150]);
});

it.each([Button, Control])('makes a %o as large as its children', (Kind) => {
  const { made } = mount(() =>
    new Kind().build(() =>
      new Row({ gap: 6 }).build(() => [new Widget({ width: 40, height: 60 }), new Widget({ width: 60, height: 20 })]),
    ),
  );
  expect(sizeOf(made)).toEqual([106, 60]);
});

it('wraps a label in a button that has a width', () => {
  const { made } = mount(
    () =>
      [
        new Button({ width: 200 }).build(() => new Label({ text, wrap: true })),
        new Label({ text, wrap: true, width: 200 }),
      ] as const,
  );
  expect([sizeOf(made[0]), sizeOf(made[0].children[0]!)]).toEqual([sizeOf(made[1]), sizeOf(made[1])]);
});

it('gives room to a child that spans columns which are otherwise empty', () => {
  const { made } = mount(() =>
    new Grid({ columns: 2 }).build(() => new Widget({ width: 80, height: 10, columnSpan: 2 })),
  );
  expect(sizeOf(made)).toEqual([80, 10]);
});

it.each(['before the push', 'in a live window', 'in a covered window'])(
  'calls layout methods that are class fields, %s',
  (when) => {
    class Fields extends Widget {
      override measureContent = () => ({ width: 70, height: 30 });
      override arrangeChildren = () => this.children[0]?.setBounds(1, 2, this.width - 2, 4);
    }
    const create = () => new Row().build(() => new Fields().build(() => new Widget()));
    const { ui, window } = mount(() => when === 'before the push' && create());
    if (when === 'in a covered window') ui.engine.windows.pushWindow(new WindowBase());
    if (when !== 'before the push') window.build(create);
    ui.advance(0);
    const row = window.children[0]!;
    expect([sizeOf(row), row.children[0]!.children[0]!.pos]).toEqual([[70, 30], { x: 1, y: 2, width: 68, height: 4 }]);
  },
);

it.each([Panel, Column, ScrollView])('measures text that has only a share of a row at that share, in a %o', (Kind) => {
  const { made } = mount(() => {
    const outer = new Kind({ width: 300 });
    const row = new Row({ parent: outer, width: Kind === Panel ? 300 : undefined });
    for (let n = 0; n < 2; n++) new Label({ parent: row, text, wrap: true, width: 0, grow: 1 });
    return [outer, new Label({ text, wrap: true, width: 150 })] as const;
  });
  expect(sizeOf(made[0])).toEqual([300, made[1].height]);
});

it('wraps the long text of a row that is too narrow, and leaves a short word whole', () => {
  const { made } = mount(() => {
    const row = new Row({ width: 300 }).build(() => [
      new Label({ text: 'Quest', wrap: true }),
      new Label({ text, wrap: true }),
    ]);
    return [...row.children, new Label({ text: 'Quest' })];
  });
  expect(made.slice(0, 2).map(({ width }) => width)).toEqual([made[2]!.width, 300 - made[2]!.width]);
});
