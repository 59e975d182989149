import { Label, Panel, transformOf, Widget, WorldLayer } from 'banneret';
import { describe, expect, it } from 'vitest';
import { Swatch } from '../../../../test/test-support/probe';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

const BLUE = [0, 0, 255, 255];
const paintsOf = (swatches: readonly Swatch[]) => swatches.map(({ paints }) => paints);

/** Two units that cross the screen, under whatever `addHud` constructs. */
function worldUnder<T>(addHud: () => T) {
  const units = [0, 1].map((at) => ({ x: 10, y: 40 + 30 * at }));
  const { ui, made, window } = mount(() => {
    new WorldLayer({ items: units, project: (unit) => unit, create: () => new Swatch('#0f0') });
    return addHud();
  });
  const march = (frames: number, each = () => {}) => {
    for (let frame = 0; frame < frames; frame++) {
      for (const unit of units) unit.x += 3;
      each();
      ui.engine.frame(16);
    }
  };
  return { ui, hud: made, window, march };
}

function pane(options = {}) {
  const parent = new Panel({ x: 0, y: 0, width: 120, height: 100, padding: 0, ...options });
  return [20, 50].map((y) => new Swatch('#f00', { parent, x: 20, y })) as [Swatch, Swatch];
}

describe('what lies over a world layer', () => {
  it('is painted once, however the world moves and stops, and then rests', () => {
    const { ui, hud, march } = worldUnder(pane);
    march(10);
    ui.advance(1000);
    march(10);
    expect([paintsOf(hud), ui.engine.frame(16)]).toEqual([[1, 1], false]);
    expectEqualsFullRepaint(ui);
  });

  it('is kept within a container that fills the screen, and over frosted glass', () => {
    const { hud, march } = worldUnder(() => {
      const panes: Swatch[] = [];
      new Widget({ anchor: 'fill' }).build(() => panes.push(...pane({ backdropBlur: 2 })));
      return panes;
    });
    march(10);
    expect(paintsOf(hud)).toEqual([1, 1]);
  });

  it('is kept as a whole from the frame in which it loses its frosted glass', () => {
    const { hud, march } = worldUnder(() => pane({ backdropBlur: 2 }));
    march(10);
    hud[0].parent!.backdropBlur = 0;
    march(1);
    for (const swatch of hud) swatch.paints = 0;
    march(3);
    expect(paintsOf(hud)).toEqual([0, 0]);
  });

  it('stays one picture if it holds a still world of its own', () => {
    const { hud, march } = worldUnder(() => {
      const parent = new Panel({ width: 120, height: 100, padding: 0 });
      new WorldLayer({ parent, items: [], project: () => ({ x: 0, y: 0 }), create: () => new Label() });
      return [new Swatch('#f00', { parent, x: 20, y: 20 })];
    });
    march(10);
    expect(paintsOf(hud)).toEqual([1]);
  });

  it.each(['itself', 'its window'])('shows a change when %s is redrawn', (who) => {
    const { ui, hud, window, march } = worldUnder(pane);
    march(2);
    hud[0].color = '#00f';
    (who === 'itself' ? hud[0] : window).redraw();
    march(1);
    expect(pixelAt(ui, 25, 25)).toEqual(BLUE);
  });

  it('is not painted again for a neighbour that changes in every frame', () => {
    const { ui, hud, march } = worldUnder(pane);
    march(3, () => hud[0].redraw());
    hud[1].paints = 0;
    march(20, () => hud[0].redraw());
    expect(hud[1].paints).toBe(0);
    expectEqualsFullRepaint(ui);
  });

  it('still blends with the world', () => {
    const paint = (ctx: CanvasRenderingContext2D) =>
      Object.assign(ctx, { globalCompositeOperation: 'lighter', fillStyle: '#f00' }).fillRect(0, 0, 100, 100);
    const { ui, march } = worldUnder(() => Object.assign(new Widget({ width: 100, height: 100 }), { paint }));
    march(10);
    expect(pixelAt(ui, 40, 30)).toEqual([255, 255, 0, 255]);
  });
});

describe('what lies over thirty labels', () => {
  it.each([
    ['x', (label: Label) => label.x++],
    ['a transform', (label: Label) => transformOf(label).offsetX++],
  ])('is not painted again once they have moved by %s in two frames', (_, move) => {
    const { ui, made } = mount(() => ({
      labels: Array.from({ length: 30 }, (_, at) => new Label({ text: 'Unit', x: 5 * at, y: 3 * at })),
      hud: pane(),
    }));
    for (let frame = 0; frame < 12; frame++) {
      if (frame === 2) for (const swatch of made.hud) swatch.paints = 0;
      made.labels.forEach(move);
      ui.engine.frame(16);
    }
    expect(paintsOf(made.hud)).toEqual([0, 0]);
    expectEqualsFullRepaint(ui);
  });
});
