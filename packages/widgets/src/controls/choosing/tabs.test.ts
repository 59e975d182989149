import { Button, Tabs, Widget } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

function setUp() {
  const onChange = vi.fn();
  const options = ['Army', 'Spells', 'Items'];
  const { ui, made: tabs } = mount(() =>
    new Tabs({ options, width: 300, height: 200, padding: 10, onChange }).build(() => {
      for (const text of options) new Button({ text });
    }),
  );
  const shown = () => ui.getAllByRole('button').map((page) => page.text);
  return { ui, tabs, onChange, shown };
}

describe('Tabs', () => {
  it('shows only the page of the open tab, in the room under the strip', () => {
    const { ui, tabs, onChange, shown } = setUp();
    expect(shown()).toEqual(['Army']);
    ui.click(ui.getByRole('tab', { name: 'Spells' }));
    expect([shown(), onChange.mock.calls]).toEqual([['Spells'], [['Spells']]]);
    expect(tabs.pages.map((page) => page.active)).toEqual([false, true, false]);
    expect(ui.getByRole('button').pos).toEqual({ x: 10, y: 46, width: 280, height: 144 });
    expect(ui.getByRole('tabpanel').describe().name).toBe('Spells');
    expectEqualsFullRepaint(ui);
  });

  it('opens a tab silently when its value is set', () => {
    const { tabs, onChange, shown } = setUp();
    tabs.value = 'Items';
    expect([shown(), onChange.mock.calls]).toEqual([['Items'], []]);
    expect(() => (tabs.value = 'Maps')).toThrow(/^Tabs got "Maps"/);
  });

  it('follows the arrows when focused, and the shoulder buttons around and around without the focus', () => {
    const { ui, onChange } = setUp();
    ui.gamepad('LB');
    ui.gamepad('RB');
    ui.press('Tab');
    ui.press('ArrowRight');
    expect(onChange.mock.calls.flat()).toEqual(['Items', 'Army', 'Spells']);
  });

  it('moves the focus to the strip when the page that held it closes', () => {
    const { ui } = setUp();
    ui.getByRole('button').focus();
    ui.gamepad('RB');
    expect(ui.getByRole('tablist').focused).toBe(true);
  });

  it('is as large as its largest page, and takes a page that names it as parent', () => {
    const { ui, made: tabs } = mount(() =>
      new Tabs({ options: ['A', 'B'] }).build(() => new Widget({ width: 200, height: 20 })),
    );
    const late = new Widget({ parent: tabs, width: 50, height: 90 });
    ui.advance(0);
    expect([tabs.width, tabs.height, late.active]).toEqual([200, 36 + 90, false]);
  });
});
