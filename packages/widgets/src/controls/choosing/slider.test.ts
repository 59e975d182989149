import { Button, Row, ScrollView, Slider, Widget } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { codeOf, mount } from '../../../../../test/test-support/screen';

// The thumb is 18 wide, so in a slider of 118 its middle goes from 9 to 109: one pixel for each of 100 values.
const box = { width: 118, height: 28 };
const at = (value) => ({ x: 9 + value, y: 14 });

describe('Slider', () => {
  it('counts steps from min', () => {
    const seen = [];
    const { ui, made } = mount(() => new Slider({ ...box, min: 1, max: 10, step: 2, onChange: (v) => seen.push(v) }));
    expect(made.value).toBe(1);
    ui.drag(at(0), at(150), { steps: 50 });
    expect(seen).toEqual([3, 5, 7, 9]);
    made.value = 10;
    expect(made.value).toBe(9);
  });

  it('gives decimal steps without binary noise', () => {
    const seen = [];
    const { ui } = mount(() => new Slider({ min: -0.3, max: 0.3, step: 0.1, onChange: (v) => seen.push(v) }));
    ui.press('Tab');
    for (let n = 0; n < 7; n++) ui.press('ArrowRight');
    expect(seen).toEqual([-0.2, -0.1, 0, 0.1, 0.2, 0.3]);
  });

  it('calls once for each move when two sliders set each other', () => {
    const calls = [];
    const { ui, made } = mount(() => [new Slider(box), new Slider({ ...box, y: 50 })]);
    made.forEach((slider, n) => {
      slider.onChange = (value) => {
        calls.push([n, value]);
        made[1 - n].value = 100 - value;
      };
    });
    ui.click(at(30));
    expect([calls, made[1].value]).toEqual([[[0, 30]], 70]);
  });

  it('stays where it was after the page loses focus in a drag', () => {
    const { ui, made } = mount(() => new Slider(box));
    ui.pointerDown(at(20));
    ui.hover(at(40));
    ui.send({ type: 'blur' });
    ui.hover(at(90));
    expect(made.value).toBe(40);
  });

  it('does not jump when the thumb is held off its middle, and follows a pointer that leaves it', () => {
    const { ui, made } = mount(() => new Slider({ ...box, value: 50 }));
    ui.pointerDown(at(56));
    expect(made.value).toBe(50);
    ui.hover({ x: at(66).x, y: 250 });
    expect(made.value).toBe(60);
  });

  it('has max at the top when it is upright', () => {
    const { ui, made } = mount(() => new Slider({ width: 28, height: 118, orientation: 'vertical' }));
    ui.click({ x: 14, y: 29 });
    ui.press('ArrowUp');
    expect(made.describe()).toMatchObject({ role: 'slider', value: 81, min: 0, max: 100 });
  });

  it('holds a repeating arrow at its end, and lets a new press move the focus on', () => {
    const { ui } = mount(() => new Row().build(() => [new Slider({ value: 99 }), new Button({ text: 'OK' })]));
    ui.press('Tab');
    ui.keyDown('ArrowRight');
    ui.keyDown('ArrowRight', true);
    ui.keyUp('ArrowRight');
    expect(ui.getByRole('slider').focused).toBe(true);
    ui.gamepad('Right');
    expect(ui.getByRole('button').focused).toBe(true);
  });

  it('pages by a tenth, and goes to its ends', () => {
    const onChange = vi.fn();
    const { ui } = mount(() => new Slider({ value: 50, onChange }));
    for (const key of ['Tab', 'PageUp', 'Home', 'End', 'PageDown']) ui.press(key);
    expect(onChange.mock.calls.flat()).toEqual([60, 0, 100, 90]);
  });

  it('takes a finger that taps or slides along it, and leaves one that swipes across it to the view', () => {
    const { ui, made: view } = mount(() =>
      new ScrollView({ width: 200, height: 200 }).build(() => [
        new Slider({ ...box, y: 100 }),
        new Widget({ width: 9, height: 900 }),
      ]),
    );
    const slider = ui.getByRole('slider');
    ui.tap({ x: 39, y: 114 });
    expect(slider.value).toBe(30);
    ui.drag({ x: 39, y: 114 }, { x: 89, y: 120 }, { pointer: 'touch' });
    expect([slider.value, view.scrollY]).toEqual([80, 0]);
    ui.drag({ x: 20, y: 114 }, { x: 22, y: 34 }, { pointer: 'touch' });
    expect([slider.value, view.scrollY]).toEqual([80, 80]);
  });

  it('refuses bad limits before it joins the tree, and keeps its own when new ones are bad', () => {
    const parent = new Widget();
    expect(() => new Slider({ parent, min: 5, max: 1 })).toThrow(/Slider has min 5 above max 1; swap them/);
    expect(codeOf(() => new Slider({ parent, step: -1 }))).toBe('INVALID_NUMBER');
    expect(parent.children).toEqual([]);
    const slider = new Slider({ value: 80 });
    expect(codeOf(() => (slider.max = -1))).toBe('INVALID_OPTION');
    slider.max = 50;
    expect(slider.value).toBe(50);
  });
});
