import * as B from 'banneret';
import { expect, it } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

/** A view of 300 × 200 at (50, 50), on ten rows of ten buttons of 60 × 30 that are 100 apart. */
function tree(options: B.ZoomViewOptions = {}, make = (box: object): B.Widget => new B.Button(box)) {
  const seen = { clicks: 0, zooms: [] as number[], game: [] as string[] };
  const nodes: B.Widget[] = [];
  const onZoom = (zoom: number) => seen.zooms.push(zoom);
  const { ui, made: view } = mount(
    () =>
      new B.ZoomView({ x: 50, y: 50, width: 300, height: 200, onZoom, ...options }).build(() => {
        for (let at = 0; at < 100; at++) {
          const box = { x: 100 * (at % 10), y: 100 * Math.floor(at / 10), width: 60, height: 30 };
          nodes.push(make({ ...box, text: `${at}`, onClick: () => seen.clicks++ }));
        }
      }),
    { onUnhandled: ({ type }) => seen.game.push(type) },
  );
  const box = (at: number) => Object.values(B.screenBounds(nodes[at]!)).map((it) => Math.round(it) + 0);
  return { ui, view, nodes, seen, box };
}

it.each([{}, { pointer: 'touch' }, { button: 'middle' }] as const)(
  'pans by a drag of %o from a button, which is not clicked',
  (how) => {
    const { ui, seen, box } = tree();
    ui.drag({ x: 160, y: 160 }, { x: 120, y: 130 }, how);
    expect([box(11), seen.clicks, seen.game]).toEqual([[110, 120, 60, 30], 0, []]);
    ui.click({ x: 115, y: 125 });
    expect(seen.clicks).toBe(1);
    expectEqualsFullRepaint(ui);
  },
);

it('leaves a drag to a slider in it', () => {
  const { ui, nodes, box } = tree({}, (at) => new B.Slider({ ...at, text: undefined, onClick: undefined } as object));
  ui.drag({ x: 160, y: 165 }, { x: 260, y: 165 });
  expect([(nodes[11] as B.Slider).value, box(11)]).toEqual([100, [150, 150, 60, 30]]);
});

it('zooms about the pointer and about a pinch, within its limits', () => {
  const { ui, view, seen, box } = tree({ minZoom: 0.5, maxZoom: 2 });
  for (let turn = 0; turn < 9; turn++) ui.wheel({ x: 150, y: 150 }, -100);
  expect([view.zoom, box(11), seen.zooms.length]).toEqual([2, [150, 150, 120, 60], 4]);
  view.zoom = 1;
  const before = box(11);
  ui.pinch({ x: before[0]!, y: before[1]! }, 1.5);
  expect([view.zoom, box(11)]).toEqual([1.5, [before[0], before[1], 90, 45]]);
  view.zoom = 0.1;
  expect([view.zoom, codeOf(() => (view.minZoom = 3))]).toEqual([0.5, 'INVALID_OPTION']);
});

it('cannot be panned until its content is lost', () => {
  const { ui, box } = tree();
  ui.drag({ x: 60, y: 60 }, { x: 3000, y: 3000 });
  expect(box(0)).toEqual([200, 150, 60, 30]);
});

it('follows the focus through all of its content, and zooms about that by keys and triggers', () => {
  const { ui, view, nodes, box } = tree();
  for (const button of ['Down', 'Right', 'Right', 'Right', 'Down', 'Down'] as const) ui.gamepad(button);
  // It ends 24 inside the right and bottom edges.
  expect([nodes[23]!.focused, box(23)]).toEqual([true, [266, 196, 60, 30]]);
  ui.gamepad('RT');
  expect([view.zoom, box(23)]).toEqual([1.25, [259, 192, 75, 38]]);
  expect(['-', 'PageDown', '+'].map((key) => [ui.press(key), view.zoom][1])).toEqual([1, 0.8, 1]);
  expect(ui.audit()).toEqual([]);
});

it('takes the arrows itself if it holds no control', () => {
  const { ui, box } = tree({}, (at) => new B.Label({ ...at, onClick: undefined } as object));
  for (const key of ['Tab', 'ArrowRight', 'ArrowDown']) ui.press(key);
  expect(box(0)).toEqual([-14, -14, 60, 30]);
});

it('pans by the right stick, which is the game’s in a window that is not navigable', () => {
  const { ui, view, seen, box } = tree();
  ui.stick('right', 1, 0);
  ui.advance(100);
  ui.stick('right', 0, 0);
  expect([box(0), seen.game]).toEqual([[-50, 50, 60, 30], []]);
  Object.assign(view.parent!, { navigable: false });
  ui.stick('right', 1, 0);
  ui.advance(100);
  expect([box(0)[0], seen.game]).toEqual([-50, ['gamepadstick']]);
});

it('can be told what to show before its first layout, and holds a child however that is given', () => {
  const { ui, made } = mount(() => {
    const view = new B.ZoomView({ anchor: 'fill', zoom: 2 });
    const lines = new B.Widget({ parent: view, anchor: 'fill' });
    const far = new B.Widget({ parent: null, x: 1000, y: 400, width: 56, height: 20 });
    view.addChild(far);
    view.center = { x: 1000, y: 400 };
    return { view, lines, far };
  });
  const { view, lines, far } = made;
  expect([B.screenBounds(far), lines.width]).toEqual([{ x: 200, y: 150, width: 112, height: 40 }, 1056]);
  view.zoomToFit();
  ui.advance(0);
  expect([view.zoom, view.center.x, view.center.y].map((it) => it.toFixed(3))).toEqual(['0.333', '528.000', '210.000']);
  view.removeChild(far);
  view.disposeChildren();
  expect([far.disposed, lines.disposed, view.children[0]!.disposed]).toEqual([false, true, false]);
});
