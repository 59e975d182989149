import { Label, Scroller, scrollToRange } from 'banneret';
import { expect, it, vi } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

const BOX = { width: 200, height: 100, scrollBars: false };

it('moves its children over content of the size that it is told', () => {
  const { ui, made } = mount(() =>
    new Scroller(BOX, { measure: () => ({ width: 300, height: 1000 }) }).build(
      () => new Label({ y: 90, text: 'Ford' }),
    ),
  );
  ui.wheel(made, 40);
  expect([made.maxScrollX, made.maxScrollY, made.children[0]!.pos.y]).toEqual([100, 900, 50]);
  expectEqualsFullRepaint(ui);
});

it('tells content that shows itself of every new offset, even one that a layout forces', () => {
  const [size, offsets, pressed] = [{ width: 0, height: 1000 }, [] as number[], vi.fn()];
  const { ui, made } = mount(
    () => new Scroller(BOX, { measure: () => size, scrolled: () => offsets.push(made.scrollY), pressed }),
  );
  ui.wheel(made, 500);
  size.height = 300;
  made.invalidateLayout();
  ui.click(made);
  expect([offsets, pressed.mock.calls.length]).toEqual([[500, 200], 1]);
});

it('scrolls to a range before its first frame, below its header', () => {
  const { made } = mount(() => {
    const scroller = new Scroller(BOX, { measure: () => ({ width: 0, height: 1000 }), headerHeight: () => 20 });
    scrollToRange(scroller, () => [500, 30], 'end');
    return scroller;
  });
  expect(made.scrollY).toBe(530 - 80);
});
