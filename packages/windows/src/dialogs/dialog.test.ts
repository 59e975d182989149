import { alert, Button, confirm, Dialog, prompt, TextInput } from 'banneret';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../test/test-support/screen';

function open(options = {}) {
  const log: string[] = [];
  const { ui, made } = mount(() => new TextInput({ ariaLabel: 'Chat' }), {
    onUnhandled: (event) => log.push(event.type),
  });
  made.focus();
  const dialog = new Dialog({ title: 'Map', onClose: () => log.push('closed'), ...options }).build(
    () => new Button({ text: 'Go', width: 168, height: 24 }),
  );
  ui.engine.windows.pushWindow(dialog);
  return { ui, dialog, log, field: made };
}

describe('a dialog', () => {
  it('is as large as its content, centred, with the focus on its first control', () => {
    const { ui, dialog } = open();
    expect([dialog.pos, ui.getByRole('button', { name: 'Go' }).focused]).toEqual([
      { x: 100, y: 100, width: 200, height: 100 },
      true,
    ]);
  });

  it('is dragged by its title bar only, and stays on the screen', () => {
    const { ui, dialog } = open();
    ui.drag({ x: 105, y: 190 }, { x: 0, y: 0 });
    ui.drag({ x: 110, y: 110 }, { x: 390, y: 60 });
    expect([dialog.x, dialog.y]).toEqual([200, 50]);
    expectEqualsFullRepaint(ui);
    ui.host.resize(250, 120);
    ui.advance(0);
    expect([dialog.x, dialog.y]).toEqual([50, 20]);
  });

  it.each([true, false])('keeps a click beside it from the game if modal is %s', (modal) => {
    const { ui, log } = open({ modal });
    ui.click({ x: 390, y: 290 });
    expect(log.includes('pointerdown')).toBe(!modal);
  });

  it('closes once on Escape or its cross, and the field that opened it has the focus again', () => {
    for (const byKey of [true, false]) {
      const { ui, log, field } = open();
      if (byKey) ui.press('Escape');
      else ui.click(ui.getByRole('button', { name: 'Close' }));
      expect([log, field.focused]).toEqual([['closed'], true]);
    }
  });

  it('stays if it is not closable', () => {
    const { ui } = open({ closable: false });
    ui.press('Escape');
    expect([ui.engine.windows.count, ui.queryByRole('button', { name: 'Close' })]).toEqual([2, undefined]);
  });
});

describe('the message dialogs', () => {
  it('resolve with the answer', async () => {
    const { ui } = mount(() => {});
    const answers: Promise<unknown>[] = [alert(ui.engine, 'Dawn')];
    ui.gamepad('A');
    answers.push(confirm(ui.engine, { text: 'March?', okText: 'March' }));
    ui.click(ui.getByRole('button', { name: 'March' }));
    answers.push(confirm(ui.engine, { text: 'Disband?', variant: 'danger' }));
    ui.press('Enter');
    answers.push(prompt(ui.engine, 'Name?'));
    ui.type('Aldric\n');
    answers.push(prompt(ui.engine, { text: 'Name?', value: 'x' }));
    ui.press('Escape');
    expect(await Promise.all(answers)).toEqual([undefined, true, false, 'Aldric', undefined]);
    expect(ui.engine.windows.count).toBe(1);
  });

  it('resolve when they are popped from outside', async () => {
    const { ui } = mount(() => {});
    const answer = confirm(ui.engine, 'Still there?');
    ui.engine.windows.popWindows(2);
    ui.advance(0);
    expect(await answer).toBe(false);
  });

  it('keep their buttons on the screen, however long the text', async () => {
    const { ui } = mount(() => {});
    const answer = confirm(ui.engine, { title: 'Terms', text: 'word '.repeat(3000) });
    ui.click(ui.getByRole('button', { name: 'OK' }));
    expect(await answer).toBe(true);
  });
});
