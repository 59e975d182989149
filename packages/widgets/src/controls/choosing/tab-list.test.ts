import { Tabs } from 'banneret';
import { expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

function setUp(value?: string) {
  const options = Array.from({ length: 12 }, (_, at) => `Week ${at}`);
  const { ui, made: tabs } = mount(() => new Tabs({ options, value, width: 300 }));
  const box = (name: string) => ui.getByRole('tab', { name }).pos;
  // The arrows take 28 at each end.
  return { ui, tabs, box, scrolled: () => 28 - box('Week 0').x, end: (name: string) => box(name).x + box(name).width };
}

it('keeps the open tab in view, from the start and however it is opened', () => {
  const { ui, tabs, end, scrolled } = setUp('Week 7');
  expect(end('Week 7')).toBe(272);
  ui.gamepad('RB');
  expect(end('Week 8')).toBe(272);
  for (const key of ['Tab', 'End']) ui.press(key);
  expect(end('Week 11')).toBe(272);
  expectEqualsFullRepaint(ui);
  tabs.value = 'Week 0';
  expect(scrolled()).toBe(0);
});

it.each(['mouse', 'touch'] as const)('scrolls by a %s drag, which opens no tab, and by its arrows', (pointer) => {
  const { ui, tabs, scrolled } = setUp();
  ui.drag({ x: 230, y: 16 }, { x: 130, y: 16 }, { pointer });
  expect([scrolled(), tabs.value]).toEqual([100, 'Week 0']);
  ui.click({ x: 290, y: 16 }, { pointer });
  expect(scrolled()).toBe(100 + Math.round(244 * 0.7));
  ui.click({ x: 10, y: 16 }, { pointer });
  ui.click(ui.getByRole('tab', { name: 'Week 2' }), { pointer });
  expect([scrolled(), tabs.value]).toEqual([100, 'Week 2']);
});

it('scrolls by the wheel, and stops scrolling when it gets the room', () => {
  const { ui, tabs, box, scrolled } = setUp();
  ui.wheel({ x: 100, y: 16 }, 60);
  expect(scrolled()).toBe(60);
  tabs.width = 2000;
  expect(box('Week 0').x).toBe(0);
  expectEqualsFullRepaint(ui);
});
