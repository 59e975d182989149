import { Button, RadialMenu } from 'banneret';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

/** Around 200, 150. */
function wheel(count: number, greyed = -1) {
  const log: number[] = [];
  const { ui, made: owner } = mount(() => new Button({ anchor: 'center' }));
  const items = Array.from({ length: count }, (_, at) => ({
    text: `${at}`,
    inputEnabled: at !== greyed,
    onClick: () => log.push(at),
  }));
  owner.focus();
  const menu = new RadialMenu({ owner, items });
  ui.advance(0);
  return { ui, log, owner, menu, items };
}

describe('RadialMenu', () => {
  it.each([
    [200, 60, [0], true],
    [290, 160, [1], true],
    [110, 100, [3], true],
    [200, 240, [], false],
    [205, 150, [], true],
    [5, 5, [], true],
  ])('answers a tap at %i, %i with %j', (x, y, picked, closed) => {
    const { ui, log, menu } = wheel(4, 2);
    ui.tap({ x, y });
    expect([log, menu.disposed]).toEqual([picked, closed]);
  });

  it('points by angle however far the mouse is, and picks when the program says so', () => {
    const { ui, log, menu, owner } = wheel(8);
    ui.hover({ x: 340, y: 290 });
    expect(ui.getByRole('menuitem', { name: '3' }).describe()).toMatchObject({ current: true });
    expectEqualsFullRepaint(ui);
    menu.choose();
    menu.choose();
    expect([log, owner.focused]).toEqual([[3], true]);
  });

  it('takes two held directions as a diagonal, and the exact tilt of a real stick', () => {
    const { ui, log, menu } = wheel(8);
    ui.keyDown('ArrowDown');
    ui.press('ArrowLeft');
    ui.keyUp('ArrowDown');
    expect(menu.current?.text).toBe('5');
    for (const [x, y] of [
      [0.9, 0],
      [0.7, -0.6],
      [0, 0],
    ] as const)
      ui.stick('left', x, y);
    ui.gamepad('A');
    expect(log).toEqual([1]);
  });

  it.each([1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12])('lets single directions reach each of %i items', (count) => {
    const { menu, items } = wheel(count);
    const event = { key: 'k', code: '', repeat: false, ctrl: false, alt: false, shift: false, meta: false };
    const paths: string[][] = [[]];
    const reached = new Set<unknown>();
    for (const path of paths) {
      for (const way of ['up', 'right', 'down', 'left']) {
        menu.items = items;
        for (const shortcut of [...path, way]) menu.keyPressed({ ...event, shortcut });
        if (!reached.has(menu.current)) paths.push([...path, way]);
        reached.add(menu.current);
      }
    }
    expect(reached).toEqual(new Set(items));
  });

  it('shrinks to a small screen and stays on it', () => {
    const { ui, menu } = wheel(12);
    ui.host.resize(200, 500);
    ui.advance(0);
    expect(menu.pos).toEqual({ x: 0, y: 150, width: 200, height: 200 });
  });
});
