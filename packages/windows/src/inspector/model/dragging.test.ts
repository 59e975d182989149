import * as B from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount, withInter } from '../../../../../test/test-support/screen';
import { Design } from './design';
import { beginDrag } from './dragging';
import { History } from './history';
import { quadsOf, rootsOf, widgetsAt } from './picking';

const box = (options: B.WidgetOptions = {}) => new B.Widget({ width: 60, height: 40, background: 'red', ...options });
const zoomed = () => new B.Widget({ x: 90, y: 90, width: 200, height: 100, style: { scale: 2, rotation: '90deg' } });
const plate = () => {
  const made = box({ parent: null });
  new B.WorldLayer({ items: () => [1], project: () => ({ x: 200, y: 150, scale: 2 }), create: () => made });
  return made;
};

/** Each way to place a widget, and the options that a move then changes. */
const PLACES: Record<string, [create: () => B.Widget, changed: string, resizes?: false]> = {
  'by x and y': [() => box({ x: 30, y: 30, margin: 5 }), 'x,y'],
  'in a corner': [() => box({ anchor: { right: 40, bottom: 40 } }), 'anchor'],
  'in the centre': [() => box({ anchor: 'center' }), 'anchor'],
  'between edges': [() => box({ anchor: { left: 50, right: 50 }, y: 20 }), 'anchor,y'],
  'by percentages': [() => box({ anchor: { left: '10%', top: '20%' }, width: '25%' }), 'anchor'],
  'by a style': [() => box({ style: { anchor: { left: 40, bottom: 50 } } }), 'anchor'],
  turned: [() => box({ x: 90, y: 90, style: { rotation: '30deg' } }), 'x,y'],
  'in what is turned and zoomed': [() => box({ parent: zoomed(), x: 20, y: 20 }), 'x,y'],
  'in a zoom view': [() => box({ parent: new B.ZoomView({ anchor: 'fill', zoom: 2 }), x: 20, y: 20 }), 'x,y', false],
  'in a row': [() => box({ parent: new B.Row({ anchor: 'fill', justify: 'center' }) }), 'offsetX,offsetY', false],
  'on a point of the world': [plate, 'x,y', false],
};

describe.each(['ltr', 'rtl'] as const)('in %s', (direction) => {
  function dragged(create: () => B.Widget, grip: B.Point, travel: (corners: readonly B.Point[]) => B.Point) {
    const { ui, made } = mount(create, { theme: withInter({ ...B.darkTheme, direction }) });
    const before = quadsOf(made).box;
    const changes = beginDrag(made, grip)(travel(before));
    new History().preview(new Design(ui.engine, made), changes);
    ui.advance(16);
    const moves = quadsOf(made).box.map(({ x, y }, at) => ({ x: x - before[at]!.x, y: y - before[at]!.y }));
    return { changes, moves, travel: travel(before) };
  }
  const distance = (a: B.Point, b: B.Point = { x: 0, y: 0 }) => Math.hypot(a.x - b.x, a.y - b.y);

  it.each(Object.entries(PLACES))('a widget %s follows a drag', (_, [create, changed]) => {
    const { changes, moves, travel } = dragged(create, { x: 0, y: 0 }, () => ({ x: 24, y: -12 }));
    expect(String(Object.keys(changes))).toBe(changed);
    for (const move of moves) expect(distance(move, travel)).toBeLessThan(1);
  });

  const resizable = Object.entries(PLACES).filter(([, [, , resizes]]) => resizes !== false);
  it.each(resizable)('a corner of a widget %s follows a drag, and the opposite one stays', (_, [create]) => {
    for (const [corner, grip] of [
      [0, { x: -1, y: -1 }],
      [2, { x: 1, y: 1 }],
    ] as const) {
      const { moves, travel } = dragged(create, grip, () => ({ x: 12, y: 8 }));
      expect(distance(moves[corner]!, travel)).toBeLessThan(1.5);
      expect(distance(moves[2 - corner]!)).toBeLessThan(1.5);
    }
  });
});

it('picks what is seen in front, through boxes that only lay out, and not what is clipped or hidden', () => {
  const { ui } = mount(() => {
    box({ name: 'raised', style: { zIndex: 1 } });
    box({ name: 'later', x: 30 });
    box({ name: 'hidden', visible: false });
    box({ name: 'turned', x: 100, y: 100, width: 100, height: 10, style: { rotation: '90deg' } });
    box({ name: 'clipped', parent: new B.Widget({ y: 200, width: 10, height: 10, clip: true }) });
    new B.Select({ name: 'greyed', x: 250, options: ['One'], inputEnabled: false });
    new B.Column({ name: 'layout', anchor: 'fill' });
  });
  const at = (x: number, y: number) => widgetsAt(rootsOf(ui.engine, []), { x, y }).flatMap(({ name }) => name || []);
  expect(at(40, 10)).toEqual(['raised', 'later', 'layout']);
  expect([at(150, 70)[0], at(110, 105)[0], at(30, 220)[0], at(260, 10)[0]]).toEqual([
    'turned',
    'layout',
    'layout',
    'greyed',
  ]);
});

it('finds the margin and the padding of a widget on the screen', () => {
  const { made } = mount(() => new B.Panel({ x: 10, width: 100, height: 50, margin: { left: 5, top: 7 }, padding: 4 }));
  const { margin, box, content } = quadsOf(made);
  expect([margin[0], box[0], content[0], content[2]]).toEqual([
    { x: 10, y: 0 },
    { x: 15, y: 7 },
    { x: 19, y: 11 },
    { x: 111, y: 53 },
  ]);
});
