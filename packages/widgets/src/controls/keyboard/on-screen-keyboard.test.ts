import * as B from 'banneret';
import { describe, expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

function typing<F extends B.Widget>(create: () => F, pages?: B.KeyboardLayout) {
  const { ui, made } = mount(create, { width: 390, height: 420 });
  const stop = B.enableGamepadTyping(ui.engine, pages);
  const pad = (buttons: string) => buttons.split(' ').forEach((button) => void ui.gamepad(button as any));
  const tap = (...names: string[]) => names.forEach((name) => void ui.tap(ui.getByRole('button', { name })));
  pad('Down A');
  return {
    ui,
    field: made,
    pad,
    tap,
    stop,
    isOpen: () => ui.queryByRole('dialog', { name: 'Keyboard' }) !== undefined,
  };
}

describe('OnScreenKeyboard', () => {
  it('takes the layout of the last call to enableGamepadTyping, which the end of an earlier one leaves alone', () => {
    const { ui, field, pad, stop } = typing(() => new B.TextInput());
    pad('B');
    B.enableGamepadTyping(ui.engine, [{ text: 'αβ', rows: ['α β'] }]);
    pad('A A B');
    stop();
    pad('A A');
    expect(field.value).toBe('αα');
  });

  it('lets a gamepad alone answer a prompt', async () => {
    const { ui, pad } = typing(() => new B.Widget());
    const answer = B.prompt(ui.engine, { text: 'Name?', value: 'Old' });
    // It opens on q. Left of a comes round to the end of that row, and Done is under that.
    pad('A LT Down A Left Left A A Y');
    expectEqualsFullRepaint(ui);
    pad('Down Down A');
    expect(await answer).toBe('Al');
  });

  it('edits at the caret within the rules of the field, and cancel gives the focus back without a submit', () => {
    const log: string[] = [];
    const { ui, field, pad, tap, isOpen } = typing(
      () =>
        new B.TextInput({ maxLength: 4, filter: (text) => text.replace(/\d/, ''), onSubmit: (text) => log.push(text) }),
    );
    tap('a', '1', 'b', 'Caret left', 'Shift', 'Shift', 'X', 'Y', 'Z');
    expect(field.value).toBe('aXYb');
    ui.press('Backspace');
    ui.type(' ');
    pad('B');
    expect([field.value, field.focused, isOpen(), log]).toEqual(['aX b', true, false, []]);
  });

  it('turns its pages and keeps the focus on the key that turned them', () => {
    const { ui, field, pad, tap } = typing(() => new B.TextArea());
    ui.getByRole('button', { name: '#+=' }).focus();
    pad('A A');
    expect(ui.getByRole('button', { name: 'abc' }).focused).toBe(true);
    tap('é', 'New line', 'Shift', 'ẞ');
    expect(field.value).toBe('é\nẞ');
  });

  it('gives digits to a field of numbers, and a layout of your own to others', () => {
    const pages = JSON.parse('[{ "text": "ıi", "rows": ["ı i .com"], "shifted": ["I İ .COM"] }]');
    const number = typing(() => new B.NumberInput({ value: 7, max: 40 }), pages);
    number.tap('5', '2', 'Done');
    const text = typing(() => new B.TextInput(), pages);
    text.tap('Shift', 'İ', '.com');
    expect([number.field.value, text.field.value]).toEqual([40, 'İ.com']);
  });

  it('types into a widget of your own that takes text', () => {
    const log: string[] = [];
    const { ui, made } = mount(() => new B.Widget({ width: 9, height: 9, used: B.Events.TEXTINPUT }));
    Object.assign(made, {
      textInputted: (text: string) => log.push(text),
      keyNamePressed: ({ key }: B.KeyInput) => log.push(key),
    });
    new B.OnScreenKeyboard({ owner: made });
    for (const name of ['q', 'Erase']) ui.click(ui.getByRole('button', { name }));
    expect(log).toEqual(['q', 'Backspace']);
  });

  it('does not open for a read-only field, nor once it is turned off, and closes with its field', () => {
    const { field, pad, stop, isOpen } = typing(() => new B.TextInput({ readOnly: true }));
    const seen = [isOpen()];
    field.readOnly = false;
    pad('A');
    seen.push(isOpen());
    field.disable();
    seen.push(isOpen());
    field.enable();
    stop();
    field.focus();
    pad('A');
    expect([...seen, isOpen()]).toEqual([false, true, false, false]);
  });

  it('refuses an owner that takes no text, and rows that cannot be shown', () => {
    const { made } = mount(() => [new B.Button(), new B.TextInput()] as const);
    const open = (page: object) => () =>
      new B.OnScreenKeyboard({ owner: made[1], pages: [{ text: 'a', rows: ['a b'], ...page }] });
    expect(() => new B.OnScreenKeyboard({ owner: made[0] })).toThrow('cannot type into Button');
    expect(open({ shifted: ['A'] })).toThrow('shifted rows of another shape on the page "a"');
    expect(open({ rows: ['a '.repeat(25)] })).toThrow('at most 12 rows of 24');
  });
});
