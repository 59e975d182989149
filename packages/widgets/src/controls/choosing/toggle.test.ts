import { Checkbox, createTheme, Switch } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../../test/test-support/screen';

describe.each([
  ['checkbox', Checkbox],
  ['switch', Switch],
])('%s', (role, Toggle) => {
  it('is turned by mouse, touch, keyboard and gamepad', () => {
    const onChange = vi.fn();
    const { ui } = mount(() => new Toggle({ text: 'Music', onChange }));
    ui.click(ui.getByRole(role, { name: 'Music', checked: false }));
    ui.tap(ui.getByRole(role, { checked: true }));
    ui.press('Tab');
    ui.press('Space');
    ui.gamepad('A');
    expect(onChange.mock.calls.flat()).toEqual([true, false, true, false]);
  });

  it('calls nothing when it is set, greyed out, or released elsewhere', () => {
    const onChange = vi.fn();
    const { ui, made } = mount(() => new Toggle({ text: 'Music', onChange }));
    made.checked = true;
    expectEqualsFullRepaint(ui);
    ui.drag(made, { x: 300, y: 200 });
    made.setInputEnabled(false);
    ui.click(made);
    expect([made.checked, onChange.mock.calls]).toEqual([true, []]);
  });

  it('draws its skin in place of the mark', () => {
    const red = (ctx, width, height) => {
      ctx.fillStyle = '#ff0000';
      ctx.fillRect(0, 0, width, height);
    };
    const theme = createTheme({ skins: { [`${role}Checked`]: red } });
    const { ui } = mount(() => new Toggle({ checked: true }), { theme });
    expect(pixelAt(ui, 9, 14)).toEqual([255, 0, 0, 255]);
  });
});

it('slides the knob of a switch to its end, and leaves no tween', () => {
  const { ui, made } = mount(() => new Switch());
  ui.click(made);
  const onAccent = [0x1b, 0x14, 0x05, 255];
  expect(pixelAt(ui, 10, 14)).toEqual(onAccent);
  ui.advance(130);
  expect(pixelAt(ui, 26, 14)).toEqual(onAccent);
  expect(made.stage.timerCount).toBe(0);
});
