import { Button, lightTheme, Panel, Slider, Switch } from 'banneret';
import { it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

it.each([1, 1.25, 2])(
  'repaints a curve at the very edge of the damage as a full repaint does, at a ratio of %s',
  (pixelRatio) => {
    const controls = (y) =>
      [Button, Slider, Switch].map((Kind, n) => new Kind({ x: 20 + 60 * n, y, width: 48, height: 32 }));
    const { ui, made } = mount(
      () => {
        new Panel({ y: 60, width: 220, height: 80, background: 'rgba(0,0,255,0.5)' });
        return [...controls(12), ...controls(80)];
      },
      { width: 220, height: 140, pixelRatio, theme: lightTheme },
    );
    for (const control of made) {
      control.redraw();
      expectEqualsFullRepaint(ui);
    }
  },
);
