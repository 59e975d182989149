import * as B from 'banneret';
import * as R from 'banneret/react';
import { createElement as h } from 'react';
import { expect, it } from 'vitest';
import { mount } from '../../../../test/test-support/screen';

it('keeps the plate of a unit while renders replace it, and can fill that with elements', () => {
  const { ui, window } = mount(() => {});
  const root = R.createRoot(window);
  const show = (x: number) =>
    root.render(
      h(R.WorldLayer<{ id: number; x: number }>, {
        items: [{ id: 7, x }],
        keyOf: (unit) => unit.id,
        project: (unit) => ({ x: unit.x, y: 80 }),
        create: (unit) => {
          const plate = new B.Container();
          R.createRoot(plate).render(h(R.Button, { width: 60, height: 20 }, `Unit ${unit.id}`));
          return plate;
        },
      }),
    );
  show(100);
  const plate = ui.getByRole('button', { name: 'Unit 7' });
  show(200);
  ui.advance(16);
  expect([plate.disposed, B.screenBounds(plate)]).toEqual([false, { x: 170, y: 60, width: 60, height: 20 }]);
});

it('puts the children of a zoom view into it, and undoes a zoom that the state does not take', () => {
  const { ui, window } = mount(() => {});
  const zooms: number[] = [];
  const view = { anchor: 'fill', zoom: 2, onZoom: (zoom: number) => void zooms.push(zoom) } as const;
  R.createRoot(window).render(h(R.ZoomView, view, h(R.Button, { x: 50, y: 50, width: 60, height: 20 }, 'Pottery')));
  const node = ui.getByRole('button');
  expect(B.screenBounds(node)).toEqual({ x: 100, y: 100, width: 120, height: 40 });
  ui.press('+');
  ui.advance(16);
  expect([zooms, B.screenBounds(node).width]).toEqual([[2.5], 120]);
});
