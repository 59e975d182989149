import { Column, TextArea, TextInput } from 'banneret';
import { expect, it } from 'vitest';
import { expectEqualsFullRepaint, mount } from '../../../../../test/test-support/screen';

it.each([TextInput, TextArea])(
  'keeps a line under the frame, draws the message there, and grows for a long one',
  (Field) => {
    const validate = (text: string) => ({ a: 'Too short', ab: 'word '.repeat(90) })[text];
    const { ui, made } = mount(() =>
      new Column({ width: 200 }).build(() => [
        new Field({ validate, showError: true }),
        new Field({ validate, value: 'a' }),
      ]),
    );
    const [field, plain] = made.children as [TextInput, TextInput];
    const line = Math.ceil((field.theme.fontSize - 2) * field.theme.lineHeight);
    const under = () => new Set(ui.host.context.getImageData(0, plain.height + 4, 200, line).data).size > 4;
    const seen = () => [field.height - plain.height, under()];
    expect(seen()).toEqual([4 + line, false]);
    ui.click(field);
    const steps = [...'abc'].map((letter) => {
      ui.type(letter);
      expectEqualsFullRepaint(ui);
      return seen();
    });
    expect(steps).toEqual([
      [4 + line, true],
      [4 + 3 * line, true],
      [4 + line, false],
    ]);
  },
);
