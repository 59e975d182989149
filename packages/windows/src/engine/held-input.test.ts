import { Dialog, isHeld, modalKeyGuard, TextInput } from 'banneret';
import { describe, expect, it } from 'vitest';
import { codeOf, mount } from '../../../../test/test-support/screen';

function game() {
  const keys = { steer: ['A', 'Q', 'GamepadX'], boost: 'Shift', selectAll: 'Ctrl+A' };
  const { ui, made } = mount(() => new TextInput(), { keys, guards: [modalKeyGuard] });
  return { ui, field: made, held: () => Object.keys(keys).filter((name) => isHeld(ui.engine, name)) };
}

describe('isHeld', () => {
  it('lasts until the last of its keys and buttons is let go, or the page loses the focus', () => {
    const { ui, held } = game();
    ui.keyDown('a');
    ui.keyDown('q');
    ui.keyUp('a');
    expect(held()).toEqual(['steer']);
    ui.keyUp('q');
    expect(held()).toEqual([]);
    ui.send({ type: 'gamepaddown', button: 'X' });
    expect(held()).toEqual(['steer']);
    ui.send({ type: 'blur' });
    expect(held()).toEqual([]);
  });

  it('looks past modifiers, unless the key is bound with them', () => {
    const { ui, held } = game();
    ui.send({ type: 'keydown', key: 'Shift', code: 'ShiftLeft', shift: true });
    ui.keyDown('Shift+A');
    expect(held()).toEqual(['steer', 'boost']);
    ui.send({ type: 'keyup', key: 'Shift', code: 'ShiftLeft' });
    ui.keyUp('a');
    ui.keyDown('Ctrl+A');
    expect(held()).toEqual(['selectAll']);
  });

  it('sees a release under a dialog, but no press that a dialog or a field kept', () => {
    const { ui, field, held } = game();
    const dialog = new Dialog();
    ui.keyDown('a');
    ui.engine.windows.pushWindow(dialog);
    ui.keyUp('a');
    ui.keyDown('q');
    expect(held()).toEqual([]);
    ui.keyUp('q');
    dialog.close();
    field.focus();
    ui.keyDown('a');
    expect(held()).toEqual([]);
  });

  it('refuses what is not an engine or a name', () => {
    expect(codeOf(() => isHeld(undefined as never, 'steer'))).toBe('INVALID_OPTION');
    expect(codeOf(() => isHeld(game().ui.engine, 3 as never))).toBe('INVALID_OPTION');
  });
});
