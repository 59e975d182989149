import { ProgressBar } from 'banneret';
import { describe, expect, it } from 'vitest';
import { codeOf, mount, pixelAt, pixelsOf } from '../../../../../test/test-support/screen';

describe('ProgressBar', () => {
  it('fills its share of the width', () => {
    const { ui, made } = mount(() => new ProgressBar({ width: 200, height: 20, min: 10, max: 50, color: '#ff0000' }));
    made.value = 20;
    ui.advance(0);
    expect(pixelAt(ui, 49, 10)).toEqual([255, 0, 0, 255]);
    expect(pixelAt(ui, 50, 10)).toEqual([0x13, 0x18, 0x22, 255]);
    made.value = 99;
    expect(made.describe()).toMatchObject({ role: 'progressbar', value: 50, min: 10, max: 50 });
  });

  it.each([false, true])('sweeps while indeterminate, unless reduced motion is on (%s)', (reducedMotion) => {
    const { ui, made } = mount(() => new ProgressBar({ indeterminate: true }), { reducedMotion });
    const before = pixelsOf(ui);
    ui.advance(100);
    expect(pixelsOf(ui).equals(before)).toBe(reducedMotion);
    expect(made.describe().value).toBeUndefined();
  });

  it('is no stop for the focus, and refuses a value that is no number', () => {
    const { ui, made } = mount(() => new ProgressBar());
    ui.press('Tab');
    expect(made.focused).toBe(false);
    expect(codeOf(() => (made.value = Number.NaN))).toBe('INVALID_NUMBER');
  });
});
