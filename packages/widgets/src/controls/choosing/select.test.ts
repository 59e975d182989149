import { Select, WindowBase } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

const sizes = [
  { value: 36, text: 'Small' },
  { value: 54, text: 'Modest', inputEnabled: false },
  { value: 72, text: 'Medium' },
  { value: 144, text: 'Large' },
];

function setUp(more = {}) {
  const onChange = vi.fn();
  const { ui, made: select } = mount(
    () => new Select({ ariaLabel: 'Map', options: sizes, value: 36, onChange, ...more }),
  );
  return { ui, select, onChange };
}

describe('Select', () => {
  it.each(['click', 'tap'])('opens, chooses and closes by %s', (how) => {
    const { ui, select, onChange } = setUp();
    ui[how](ui.getByRole('combobox', { name: 'Map', expanded: false }));
    ui[how](ui.getByRole('option', { name: 'Modest', disabled: true }));
    expect(select.expanded).toBe(true);
    ui[how](ui.getByRole('option', { name: 'Large' }));
    expect(onChange.mock.calls).toEqual([[144]]);
    expect(select.describe()).toMatchObject({ value: 'Large', expanded: false });
    expectEqualsFullRepaint(ui);
  });

  it('is worked by gamepad past greyed options, and gets the focus back', () => {
    const { ui, select, onChange } = setUp();
    for (const button of ['Down', 'A', 'Down']) ui.gamepad(button);
    expect(onChange).not.toHaveBeenCalled();
    ui.gamepad('A');
    expect([select.value, select.focused, select.expanded]).toEqual([72, true, false]);
  });

  it('keeps its value on Escape, on a press outside, and when a window covers it', () => {
    const { ui, select } = setUp();
    for (const dismiss of [
      () => ui.press('Escape'),
      () => ui.click({ x: 350, y: 250 }),
      () => ui.engine.windows.pushWindow(new WindowBase()),
    ]) {
      ui.click(select);
      ui.press('End');
      dismiss();
      expect([select.value, select.expanded, ui.queryByRole('listbox')]).toEqual([36, false, undefined]);
    }
  });

  it('goes to the option that is typed', () => {
    const { ui, select } = setUp();
    ui.click(select);
    ui.type('me\n');
    expect(select.value).toBe(72);
  });

  it('leaves alone a letter that is bound to a direction', () => {
    const { ui, select } = setUp();
    ui.engine.events.keyMap.bind('down', 's');
    ui.click(select);
    ui.type('s\n');
    expect(select.value).toBe(72);
  });

  it('opens a long list on the screen, at the chosen option, and scrolls it by wheel', () => {
    const options = Array.from({ length: 5000 }, (_, n) => `Year ${n}`);
    const { ui, select } = setUp({ options, value: 'Year 4000', y: 260 });
    ui.click(select);
    const list = ui.getByRole('listbox');
    expect(list.pos.y).toBeGreaterThanOrEqual(0);
    expect(list.pos.y + list.height).toBeLessThanOrEqual(300);
    expect(ui.getByRole('option', { selected: true }).describe().name).toBe('Year 4000');
    ui.wheel(list, 3200);
    ui.click(ui.getByRole('option', { name: 'Year 4100' }));
    expect(select.value).toBe('Year 4100');
  });
});
