import { Label, NumberInput, TextBox, textEditorOf } from 'banneret';
import { expect, it, vi } from 'vitest';
import { mount } from '../../../../test/test-support/screen';

it('makes a field of your own from a setup', () => {
  const [edited, submit] = [vi.fn(), vi.fn(() => true)];
  const made: TextBox = new TextBox(
    { placeholder: 'Room code' },
    {
      maxLength: 4,
      filter: (text) => text.toUpperCase(),
      isInvalid: () => textEditorOf(made).text.length < 4,
      edited,
      submit,
    },
  );
  const { ui } = mount((window) => window.addChild(made));
  made.focus();
  ui.type('ke');
  expect(made.describe()).toMatchObject({ role: 'textbox', name: 'Room code', value: 'KE', invalid: true });
  ui.type('eper\n');
  expect([textEditorOf(made).text, made.describe().invalid]).toEqual(['KEEP', undefined]);
  textEditorOf(made).text = 'MOAT';
  expect([edited.mock.calls.length, submit.mock.calls, made.selectionStart]).toEqual([4, [[false]], 4]);
});

it('keeps a password out of its description', () => {
  expect(new TextBox({}, { text: 'secret', kind: 'password' }).describe()).not.toHaveProperty('value');
});

it('has an editor, as the stock fields do and other widgets do not', () => {
  expect([textEditorOf(new NumberInput({ value: 7 })).text, textEditorOf(new Label())]).toEqual(['7', undefined]);
});
