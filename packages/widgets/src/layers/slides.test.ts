import { Actions, Widget, WorldLayer } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { Swatch } from '../../../../test/test-support/probe';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../test/test-support/screen';

const GREEN = [0, 255, 0, 255];

/** Swatches of 20 × 20 in rows of eight, 30 apart, that have marched 12 to the right. The first then starts at (22, 10). */
function crowd(color = '#0f0', length = 40) {
  const units = Array.from({ length }, (_, at) => ({ x: 10 + 30 * (at % 8), y: 10 + 30 * Math.floor(at / 8) }));
  const create = () => new Swatch(color, { width: 20, height: 20 });
  const { ui, made, window } = mount(
    () => new WorldLayer({ items: units, project: (unit) => unit, pivot: { x: 0, y: 0 }, create }),
  );
  const march = (by: number) => {
    for (const unit of units) unit.x += by;
    ui.engine.frame(16);
  };
  for (let frame = 0; frame < 4; frame++) march(3);
  return { ui, window, units, march, plates: made.children as Swatch[] };
}

describe('a crowd in a world layer', () => {
  it('is drawn with one call for each, paints none, and then rests', () => {
    const { ui, march, plates } = crowd();
    const before = plates.map(({ paints }) => paints);
    const blits = vi.spyOn(Object.getPrototypeOf(ui.host.context), 'drawImage');
    march(8);
    expect([pixelAt(ui, 29, 10)[3], pixelAt(ui, 30, 10), pixelAt(ui, 49, 29)]).toEqual([0, GREEN, GREEN]);
    expect(blits.mock.calls.filter(([image]) => (image as any).width < 30)).toHaveLength(40);
    blits.mockRestore();
    expect([plates.map(({ paints }) => paints), ui.engine.frame(16)]).toEqual([before, false]);
  });

  it('loses a widget whose mask no longer lets it be painted', () => {
    const { ui, march, plates } = crowd();
    plates[1]!.recActions &= ~Actions.SHOWALL;
    march(8);
    expect([pixelAt(ui, 65, 15)[3], pixelAt(ui, 48, 15)]).toEqual([0, GREEN]);
  });

  it('leaves a widget that puts off its disposal where it was', () => {
    const { ui, units, march, plates } = crowd();
    plates[1]!.dispose = () => {};
    units.splice(1, 1);
    march(1);
    expect([pixelAt(ui, 52, 10), pixelAt(ui, 1, 1)[3]]).toEqual([GREEN, 0]);
  });

  it('is not drawn again where nothing is repaired', () => {
    const { ui, window } = crowd('#00ff0080', 8);
    new Widget({ parent: window, y: 200, width: 4, height: 4, background: '#f00' });
    ui.engine.frame(16);
    expect(pixelAt(ui, 25, 15)).toEqual([0, 255, 0, 128]);
  });

  it('is found where it has marched to when only a part of the screen is repaired', () => {
    const { ui, window, march } = crowd('#00ff0080');
    const blinker = new Widget({ parent: window, x: 24, y: 12, width: 4, height: 4, background: '#f00' });
    const blink = () => {
      for (let frame = 0; frame < 8; frame++) {
        blinker.visible = !blinker.visible;
        ui.engine.frame(16);
      }
    };
    blink();
    for (let frame = 0; frame < 10; frame++) march(10);
    blinker.moveBy(280, 0);
    blinker.background = '#0000';
    blink();
    expect(pixelAt(ui, 305, 13)).toEqual([0, 255, 0, 128]);
    expectEqualsFullRepaint(ui);
  });
});
