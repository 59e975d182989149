import { isVisible, type Label, ShortcutGlyph, screenBounds, type Widget } from 'banneret';
import { describe, expect, it } from 'vitest';
import { field } from '../../../test-support/games';
import { sitDown } from '../../../test-support/screens';

const sit = () => sitDown({ scenario: field([2, 60]), settings: { cheatsAllowed: true } });

it('counts resources up, and tells screen readers the sum at once', async () => {
  const red = await sit();
  const gold = red.ui.getByText<Label>('7,500 gold');
  red.table.handler.sendAndApply({ type: 'ChangeResources', player: 'red', change: { gold: 1000 } });
  await red.settle();
  red.ui.advance(200);
  expect(gold.describe()!.name).toBe('8,500 gold');
  expect(Number(gold.text.replace(',', ''))).toSatisfy((shown: number) => shown > 7500 && shown < 8500);
  red.ui.advance(500);
  expect([gold.text, gold.color]).toEqual(['8,500', 'text']);
});

it.each([true, false])('lets a dialog grow into place only if "animate" is on: %s', async (animate) => {
  const red = await sit();
  red.screen.preferences.set({ animate });
  await red.push('Hero');
  const dialog = red.ui.engine.windows.topWindow()!;
  expect(screenBounds(dialog).width < dialog.width).toBe(animate);
  red.ui.advance(400);
  expect(screenBounds(dialog)).toEqual({ ...dialog.pos });
});

describe('a gamepad', () => {
  it('plots a path, erases it, and asks about the tile under its cursor', async () => {
    const red = await sit();
    const goal = () => red.screen.shownSeat!.local.goalOf('redHero');
    for (const button of ['Right', 'Right', 'A'] as const) red.ui.gamepad(button);
    expect(goal()).toEqual({ x: 4, y: 2, z: 0 });
    red.ui.gamepad('X');
    expect(goal()).toBeUndefined();
    for (const button of ['Left', 'Left', 'Up', 'Up'] as const) red.ui.gamepad(button);
    red.ui.send({ type: 'gamepaddown', button: 'Y' });
    expect(red.ui.queryByText('Held by red.')).toBeDefined();
  });

  it('goes between the map and the buttons, whose glyphs are there only while it is in use', async () => {
    const red = await sit();
    const glyphs = (widget: Widget) =>
      widget.children.flatMap((child) => (child instanceof ShortcutGlyph && isVisible(child) ? child.binding : []));
    expect(glyphs(red.button('End turn'))).toEqual([]);
    red.ui.gamepad('LB');
    expect([red.button('Hero').focused, glyphs(red.button('End turn'))]).toEqual([true, ['GamepadStart']]);
    red.ui.gamepad('LB');
    expect(red.map.focused).toBe(true);
    await red.clickTile(4, 2);
    expect(glyphs(red.button('End turn'))).toEqual([]);
  });
});
