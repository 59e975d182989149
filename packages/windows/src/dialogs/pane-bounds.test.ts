import * as B from 'banneret';
import { expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

/** A pane of 160 × 140 at (100, 60), on a screen of 400 × 300. */
function open(options: B.PaneOptions = {}, screen = {}) {
  const reported: B.Rect[] = [];
  const own = { title: 'Bag', x: 100, y: 60, width: 160, height: 140, resizable: true };
  const { ui, made: pane } = mount(
    () => new B.Pane({ ...own, onBoundsChange: (bounds) => reported.push(bounds), ...options }),
    screen,
  );
  return { ui, pane, reported, box: () => Object.values(pane.pos) };
}

it.each([
  ['right edge', [259, 130], [30, 9], [100, 60, 190, 140]],
  ['left edge, from outside', [97, 130], [-30, 9], [70, 60, 190, 140]],
  ['top edge', [180, 61], [9, -30], [100, 30, 160, 170]],
  ['marked corner', [248, 188], [20, 30], [100, 60, 180, 170]],
  ['top left corner, to its least size', [101, 61], [200, 200], [140, 92, 120, 108]],
  ['bottom right corner, to the screen', [259, 199], [900, 900], [100, 60, 300, 240]],
  ['title, which moves it', [150, 80], [20, 30], [120, 90, 160, 140]],
] as [string, [number, number], [number, number], number[]][])(
  'is dragged by its %s',
  (_, [x, y], [dx, dy], expected) => {
    for (const pointer of ['mouse', 'touch'] as const) {
      const { ui, box, reported } = open();
      ui.drag({ x, y }, { x: x + dx, y: y + dy }, { pointer });
      expect([box(), Object.values(reported.at(-1)!)]).toEqual([expected, expected]);
      expectEqualsFullRepaint(ui);
    }
  },
);

it('keeps to its own limits, and shows which way an edge goes', () => {
  const { ui, box } = open({ minHeight: 130, maxWidth: '50%' });
  ui.drag({ x: 259, y: 199 }, { x: 399, y: 0 });
  expect(box()).toEqual([100, 60, 200, 130]);
  const cursorAt = (x: number, y: number) => {
    ui.hover({ x, y });
    return (ui.engine.events.receiverAt({ x, y }, B.Events.HOVER) as B.Widget).cursor;
  };
  expect([cursorAt(299, 120), cursorAt(101, 189)]).toEqual(['ew-resize', 'nesw-resize']);
});

it('is resized by a gamepad from the grip in its title bar, from right to left too', () => {
  for (const [direction, expected] of [
    ['ltr', [100, 60, 176, 124]],
    ['rtl', [156, 60, 144, 124]],
  ] as const) {
    const { ui, box } = open({}, { theme: B.createTheme({ direction }) });
    const said: string[] = [];
    ui.engine.observe({ onAnnounce: (text) => said.push(text) });
    for (const button of ['Down', direction === 'ltr' ? 'Right' : 'Left', 'A', 'Right', 'Up', 'A'] as const)
      ui.gamepad(button);
    expect([ui.getByRole('button', { name: 'Resize Bag' }).focused, box(), ui.audit()]).toEqual([true, expected, []]);
    expect(said.at(-1)).toBe(`${expected[2] / 4}% wide, 41% high`);
  }
});

it('scrolls content that it has become too small for', () => {
  const { ui, pane } = open();
  const last = new B.Button({ parent: pane, text: 'Rope', y: 200 });
  ui.wheel({ x: 180, y: 150 }, 900);
  expect(last.pos.y + last.height).toBe(184);
});

it('comes back from its stored bounds, and as near to them as a smaller screen allows', () => {
  const { ui, box, reported } = open({ x: undefined, y: undefined, anchor: { right: 0, bottom: 0 }, margin: 10 });
  ui.drag({ x: 231, y: 151 }, { x: 131, y: 101 });
  const stored = { ...JSON.parse(JSON.stringify(reported.at(-1))), margin: 10 };
  expect([box(), open(stored).box()]).toEqual([
    [130, 100, 260, 190],
    [130, 100, 260, 190],
  ]);
  const small = open(stored, { width: 240, height: 240 });
  expect([small.box(), small.reported]).toEqual([[10, 40, 220, 190], []]);
});

it.each([
  [{ margin: { left: 20, top: 5 } }, [120, 65]],
  [{ x: undefined, y: undefined, margin: { left: 40 } }, [140, 80]],
  [{ x: undefined, y: undefined, margin: { left: 'auto', right: 8, bottom: 'auto' } }, [232, 0]],
] as const)('without an anchor, keeps the margin of %o, and does not jump when it is dragged', (options, [x, y]) => {
  const { ui, box } = open(options);
  expect(box()).toEqual([x, y, 160, 140]);
  ui.drag({ x: x + 40, y: y + 20 }, { x: x + 30, y: y + 30 });
  expect(box()).toEqual([x - 10, y + 10, 160, 140]);
});

it('reports what onBoundsChange throws, and goes on', () => {
  const errors: unknown[] = [];
  const { ui, box } = open(
    { onBoundsChange: () => JSON.parse('{') },
    { onError: (error: unknown) => errors.push(error) },
  );
  ui.drag({ x: 259, y: 130 }, { x: 279, y: 130 }, { steps: 2 });
  expect([box()[2], errors.length]).toEqual([180, 2]);
});

it('leaves the anchor of its style once it is moved, and is brought back there by its bounds', () => {
  const style = { anchor: { right: 10, top: 10 }, '@width>500': { anchor: { left: 5, bottom: 5 } } };
  const { ui, box, reported } = open({ style, x: undefined, y: undefined });
  expect(box()).toEqual([230, 10, 160, 140]);
  ui.drag({ x: 270, y: 30 }, { x: 170, y: 80 });
  expect(box()).toEqual([130, 60, 160, 140]);
  ui.host.resize(600, 300);
  ui.advance(0);
  expect(box()).toEqual([130, 60, 160, 140]);
  expect(open({ style, ...reported.at(-1) }).box()).toEqual([130, 60, 160, 140]);
});

it('goes back to the anchor of its style when its place is taken back', () => {
  const { ui, pane, box } = open({ style: { anchor: { right: 10, top: 10 } } });
  B.configure(pane, { x: undefined, y: undefined });
  ui.advance(0);
  expect(box()).toEqual([230, 10, 160, 140]);
});

it('moves the focus through its own controls before those that it lies over', () => {
  const { ui } = mount(() => {
    new B.Button({ text: 'Under', x: 110, y: 60, width: 60 });
    new B.Pane({ x: 100, y: 0, width: 160, height: 200 }).build(() => {
      new B.Button({ text: 'Top', width: 60 });
      new B.Button({ text: 'Bottom', y: 120, width: 90 }).focus();
    });
  });
  ui.gamepad('Up');
  expect(ui.getByText('Top').focused).toBe(true);
});
