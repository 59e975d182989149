import { Label, Table, TextInput } from 'banneret';
import { describe, expect, it } from 'vitest';
import { mount } from '../test-support/screen';

const INK = { text: '#ff0000', textMuted: '#000000' };
const box = { width: 200, height: 80, theme: INK };

describe.each(
  Object.entries({
    Label: (align) => new Label({ ...box, align, text: 'H' }),
    TextInput: (align) => new TextInput({ ...box, align, value: 'H' }),
    Table: (align) => new Table({ ...box, rows: ['H'], columns: [{ text: '', cell: String, align }] }),
  }),
)('%s', (_, make) => {
  it('takes the same five words for align', () => {
    const thirds = ['start', 'left', 'center', 'right', 'end'].map((align) => {
      const { ui } = mount(() => make(align));
      const { data } = ui.host.context.getImageData(0, 0, 200, 80);
      const red = data.findIndex((value, at) => at % 4 === 0 && value > 200 && data[at + 1]! < 50);
      return Math.floor((((red / 4) % 200) * 3) / 200);
    });
    expect(thirds).toEqual([0, 0, 1, 2, 2]);
  });
});

it('leaves a subclass every name that the controls do not show', () => {
  class ChatField extends TextInput {
    text = 'mine';
    submit = () => expect.fail('submit');
    edited = () => expect.fail('edited');
  }
  const sent: string[] = [];
  const { ui, made } = mount(() => new ChatField({ onSubmit: (value) => sent.push(value) }));
  made.focus();
  ui.type('Hi\n');
  expect([sent, made.text]).toEqual([['Hi'], 'mine']);
});
