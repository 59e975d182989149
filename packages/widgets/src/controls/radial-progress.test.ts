import { Button, RadialProgress } from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount, pixelAt } from '../../../../test/test-support/screen';

const red = { width: 100, height: 100, color: '#f00', max: 8 };

describe('RadialProgress', () => {
  it.each([
    ['ring', [true, true, false, false]],
    ['sweep', [false, false, true, true]],
  ] as const)('colours the quarters of a %s that is half done, clockwise from the top', (variant, expected) => {
    const { ui, made } = mount(() => new RadialProgress({ ...red, variant, value: 4 }));
    const quarters = [
      [80, 19],
      [80, 80],
      [19, 80],
      [19, 19],
    ];
    expect(quarters.map(([x, y]) => pixelAt(ui, x!, y!).join() === '255,0,0,255')).toEqual(expected);
    expect(made.describe()).toMatchObject({ role: 'progressbar', value: 4, min: 0, max: 8 });
  });

  it('leaves the pointer to the button that it lies on, even while it is greyed out', () => {
    let clicks = 0;
    const { ui, made } = mount(() => new Button({ onClick: () => clicks++ }));
    new RadialProgress({ parent: made, anchor: 'fill', variant: 'sweep', inputEnabled: false });
    ui.click(made);
    expect([clicks, made.controlState]).toEqual([1, 'hover']);
  });

  it('keeps its value within its max, whichever is set first', () => {
    const ring = new RadialProgress({ value: 5 });
    expect(ring.value).toBe(1);
    expect(Object.assign(ring, { value: 50, max: 100 }).value).toBe(50);
  });
});
