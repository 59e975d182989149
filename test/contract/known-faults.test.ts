// What the random programs have found and must steer around. Each test fails once its fault is mended: then make it
// expect no difference, and remove the exclusion that points here.
import { Panel, Widget } from 'banneret';
import type { Driver } from 'banneret/testing';
import { expect, it } from 'vitest';
import { differenceOf, pictureOf } from '../test-support/pixels';
import { Swatch } from '../test-support/probe';
import { mount } from '../test-support/screen';

function differenceFromFullRepaint({ engine, host }: Driver) {
  engine.frame(0);
  const repaired = pictureOf(host.context);
  engine.windows.totalRedraw();
  engine.frame(0);
  return differenceOf(repaired, pictureOf(host.context));
}

it('draws an override of showAll again, outside the damage, when only a child outside its box is damaged', () => {
  class Tinted extends Widget {
    override showAll(ctx: CanvasRenderingContext2D) {
      ctx.fillStyle = 'rgba(255,0,0,0.5)';
      ctx.fillRect(this.pos.x, this.pos.y, this.width, this.height);
      super.showAll(ctx);
    }
  }
  const { ui, made } = mount(
    () => new Swatch('blue', { x: 100, y: 50, parent: new Tinted({ width: 20, height: 20 }) }),
  );
  made.redraw();
  expect(differenceFromFullRepaint(ui)).toMatchObject({ pixels: 400, first: { x: 0, y: 0 } });
});

it("leaves a trace of a brush's box in the next column of pixels, at a fractional ratio", () => {
  const box = { x: 67, y: 80, width: 50, height: 44, theme: { border: 'transparent' } };
  const { ui, made } = mount(() => new Panel(box), { pixelRatio: 1.75 });
  made.dispose();
  // Its left edge is pixel 117. That is 66.857… units, which the canvas multiplies back to just under 117.
  expect(differenceFromFullRepaint(ui)).toMatchObject({ by: 1, first: { x: 116 } });
});
