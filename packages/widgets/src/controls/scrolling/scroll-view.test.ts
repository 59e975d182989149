import { Button, Column, Label, ScrollView, Widget, WindowBase } from 'banneret';
import { describe, expect, it, vi } from 'vitest';
import { codeOf, expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

const filler = (height = 1000, width = 50) => new Widget({ width, height });
const tall = (options = {}) => new ScrollView({ width: 200, height: 200, ...options }).build(() => filler());
const buttons = (onClick) =>
  new ScrollView({ width: 200, height: 100 }).build(() =>
    new Column().build(() => {
      for (let n = 0; n < 20; n++) new Button({ text: `B${n}`, height: 40, onClick });
    }),
  );
const flick = (ui) => ui.drag({ x: 50, y: 180 }, { x: 50, y: 100 }, { pointer: 'touch', duration: 80 });

describe('ScrollView', () => {
  it('moves its direct children on the screen, within the content', () => {
    const onScroll = vi.fn();
    const { ui, made: view } = mount(() => tall({ onScroll }));
    const [child] = view.children;
    ui.wheel(view, 120);
    expect([child.y, child.pos.y]).toEqual([0, -120]);
    view.scrollY = 5000;
    expect([view.scrollY, onScroll.mock.calls]).toEqual([800, [[0, 120]]]);
    view.resize(200, 300);
    ui.advance(0);
    expect(view.scrollY).toBe(700);
    expect(codeOf(() => (view.scrollY = Number.NaN))).toBe('INVALID_NUMBER');
  });

  it('honours an offset into content that is added in the same frame', () => {
    const { ui, made: view } = mount(() => new ScrollView({ width: 200, height: 200 }));
    view.build(() => filler(1000, 600));
    view.scrollY = 500;
    view.scrollX = 999;
    ui.advance(0);
    expect([view.scrollX, view.scrollY, view.maxScrollY]).toEqual([600 - 188, 500, 1000 - 188]);
  });

  it('gives a column the width that the bar leaves, and all of it when the bar goes', () => {
    const { ui, made: view } = mount(() => buttons());
    const [column] = view.children;
    expect([column.width, view.maxScrollY, view.maxScrollX]).toEqual([188, 700, 0]);
    view.scrollY = 300;
    for (const button of column.children.slice(2)) button.dispose();
    expectEqualsFullRepaint(ui);
    expect([column.width, view.scrollY]).toEqual([200, 0]);
  });

  it('wraps a label within its padding', () => {
    const { made: view } = mount(() =>
      new ScrollView({ width: 200, height: 60, padding: 10 }).build(
        () => new Label({ wrap: true, text: 'word '.repeat(80) }),
      ),
    );
    const [label] = view.children;
    expect(label.pos).toMatchObject({ x: 10, y: 10, width: 168 });
    expect(view.maxScrollY).toBe(label.height + 20 - 60);
  });

  it('grows with its content up to maxHeight', () => {
    const { made } = mount(() =>
      [40, 400].map((height) => new ScrollView({ maxHeight: 100 }).build(() => filler(height))),
    );
    expect(made.map(({ width, height }) => [width, height])).toEqual([
      [50, 40],
      [62, 100],
    ]);
  });

  it.each(['mouse', 'touch'])('follows its thumb under a %s', (pointer) => {
    // The track is 196 long and the thumb 39, so its 157 pixels of travel stand for 800.
    const { ui, made: view } = mount(() => tall());
    ui.drag({ x: 194, y: 20 }, { x: 150, y: 20 + 157 / 2 }, { pointer });
    expect(view.scrollY).toBeCloseTo(400);
    ui.click({ x: 194, y: 198 }, { pointer });
    expect(view.scrollY).toBe(800);
  });

  it('scrolls under a finger that starts on a button, and does not click it', () => {
    const onClick = vi.fn();
    const { ui, made: view } = mount(() => buttons(onClick));
    ui.drag({ x: 50, y: 90 }, { x: 50, y: 20 }, { pointer: 'touch' });
    expect([view.scrollY, onClick.mock.calls]).toEqual([70, []]);
  });

  it('gives a click to what is seen where a button has scrolled out', () => {
    const [inside, outside] = [vi.fn(), vi.fn()];
    const { ui, made: view } = mount(() => {
      new Button({ y: 100, width: 200, height: 40, onClick: outside });
      return buttons(inside);
    });
    view.scrollY = 10;
    ui.click({ x: 50, y: 120 });
    expect([inside.mock.calls.length, outside.mock.calls.length]).toEqual([0, 1]);
  });

  it('moves only the front one of two that overlap, even at its end', () => {
    const { ui, made } = mount(() => [tall(), tall({ x: 50 })]);
    for (const dy of [5000, 100]) ui.wheel({ x: 100, y: 100 }, dy);
    flick(ui);
    expect(made.map((view) => view.scrollY)).toEqual([0, 800]);
  });

  it('passes the wheel and a finger to the view around it, once at its end', () => {
    let inner;
    const { ui, made: outer } = mount(() =>
      new ScrollView({ width: 300, height: 250 }).build(() => {
        filler();
        inner = tall();
      }),
    );
    ui.wheel(inner, 900);
    expect([inner.scrollY, outer.scrollY]).toEqual([800, 0]);
    ui.wheel(inner, 30);
    ui.drag({ x: 60, y: 150 }, { x: 60, y: 110 }, { pointer: 'touch' });
    expect([inner.scrollY, outer.scrollY]).toEqual([800, 70]);
  });

  it('turns the wheel sideways where that is the only way', () => {
    const { ui, made: view } = mount(() => new ScrollView({ width: 200, height: 100 }).build(() => filler(20, 900)));
    ui.wheel(view, 60);
    expect(view.scrollX).toBe(60);
  });

  it('glides after a flick, as far as the speed carries it, and then leaves no timer', () => {
    const { ui, made: view } = mount(() => tall());
    flick(ui);
    ui.advance(2000);
    // 80 pixels by hand, then one pixel a millisecond that fades over 325 ms.
    expect(view.scrollY).toBeGreaterThan(80 + 325 * 0.8);
    expect(view.scrollY).toBeLessThan(80 + 325 * 1.2);
    expect(view.stage.timerCount).toBe(0);
  });

  it.each([
    ['a touch', (ui) => ui.tap({ x: 100, y: 100 })],
    ['a window over it', (ui) => ui.engine.windows.pushWindow(new WindowBase())],
    ['dispose', (_, view) => view.dispose()],
  ])('stops gliding on %s', (_, stop) => {
    const { ui, made: view, window } = mount(() => tall());
    flick(ui);
    stop(ui, view);
    ui.advance(50);
    expect([view.scrollY, window.stage.timerCount]).toEqual([80, 0]);
  });

  it('does not glide under reduced motion, or after the finger has rested', () => {
    const still = mount(() => tall(), { reducedMotion: true });
    flick(still.ui);
    still.ui.advance(100);
    const { ui, made: view } = mount(() => tall());
    const touch = { pointer: 'touch' };
    ui.pointerDown({ x: 50, y: 180 }, touch);
    for (const y of [140, 100]) {
      ui.hover({ x: 50, y }, touch);
      ui.advance(y === 100 ? 200 : 16);
    }
    ui.pointerUp({ x: 50, y: 100 }, touch);
    ui.advance(100);
    expect([still.made.scrollY, view.scrollY]).toEqual([80, 80]);
  });

  it('scrolls by keys and gamepad, and lets the focus go at its end', () => {
    const { ui, made } = mount(() => [tall(), new Button({ y: 210, text: 'OK' })]);
    for (const key of ['Tab', 'ArrowDown', 'PageDown']) ui.press(key);
    expect(made[0].scrollY).toBe(32 + 168);
    ui.press('End');
    ui.gamepad('Down');
    expect([made[0].scrollY, made[1].focused]).toEqual([800, true]);
  });

  it('is no stop around buttons, but follows the focus among them and pages', () => {
    const { ui, made: view } = mount(() => buttons());
    for (let n = 0; n < 5; n++) ui.gamepad('Down');
    expect([ui.getByRole('button', { name: 'B4' }).focused, view.scrollY]).toEqual([true, 200 + 4 - 100]);
    ui.press('PageDown');
    expect(view.scrollY).toBe(104 + 68);
  });

  it('reveals a widget that was built in the same frame, where the layout then puts it', () => {
    const { ui, made: view } = mount(() => buttons());
    view.children[0].build(() => new Label({ text: 'News', height: 30 }).scrollIntoView());
    ui.advance(0);
    expect(view.scrollY).toBe(830 - 100);
  });

  it('sticks to the end of a log until the player scrolls away', () => {
    const { ui, made: view } = mount(() => tall({ stickToEnd: true }));
    const grow = (height) => {
      view.children[0].height = height;
      ui.advance(0);
      return view.scrollY;
    };
    expect([view.scrollY, grow(1100)]).toEqual([800, 900]);
    ui.wheel(view, -50);
    expect(grow(1200)).toBe(850);
    ui.wheel(view, 999);
    expect(grow(1300)).toBe(1100);
  });
});
