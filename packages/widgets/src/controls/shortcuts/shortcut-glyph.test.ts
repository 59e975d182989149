import { brushDrawable, Dialog, ShortcutGlyph } from 'banneret';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount, pixelAt } from '../../../../../test/test-support/screen';

const keys = { talk: ['E', 'GamepadX'] };

describe('ShortcutGlyph', () => {
  it('follows the device in use, unless it was given one', () => {
    const { ui, made } = mount(
      () => [undefined, 'keyboard' as const].map((device) => new ShortcutGlyph({ shortcut: 'talk', device })),
      { keys },
    );
    const names = () => made.map((glyph) => glyph.describe()?.name);
    ui.gamepad('LB');
    expect(names()).toEqual(['Pad X', 'E']);
    ui.hover({ x: 200, y: 200 });
    expect(names()).toEqual(['E', 'E']);
  });

  it('follows the key map under a dialog, and takes no room for an unbound shortcut', () => {
    const { ui, made } = mount(() => new ShortcutGlyph({ shortcut: 'talk' }), { keys });
    ui.engine.windows.pushWindow(new Dialog({ title: 'Keys', modal: false }));
    const shown = ['Ctrl++', 'Shift+Shift', []].map((binding) => {
      ui.engine.events.keyMap.bind('talk', binding);
      expectEqualsFullRepaint(ui);
      return [made.describe()?.name, Math.sign(made.width - made.height)];
    });
    expect(shown).toEqual([
      ['Ctrl++', 1],
      ['Shift', 1],
      [undefined, -1],
    ]);
  });

  it("draws a game's own art for a button", () => {
    const skins = {
      'glyph:GamepadA': brushDrawable((brush, width, height) => brush.box(0, 0, width, height, 0, '#0f0')),
    };
    const { ui } = mount(() => new ShortcutGlyph({ shortcut: 'accept', device: 'gamepad', theme: { skins } }));
    expect(pixelAt(ui, 12, 12)).toEqual([0, 255, 0, 255]);
  });
});
