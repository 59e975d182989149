import { describe, expect, it } from 'vitest';
import { devProject, show } from './test-support/dev-project';

const CALLS = "import { Button } from 'banneret';\nexport const make = () => ";
const ELEMENTS = `import { Button, createRoot } from 'banneret/react';
export const make = (window) => (createRoot(window).render(element), window);
const element = `;

async function edited(head: string, code: string, path: string | (string | number)[], value: unknown) {
  const name = head === ELEMENTS ? 'a.tsx' : 'a.ts';
  const { read, openPage } = devProject({ [name]: head + code });
  const { load, set } = openPage();
  const { made, ui } = show(load(name).make);
  const saved = await set(head === ELEMENTS ? made.children[0] : made, path, value);
  const after = read(name);
  await saved.undo();
  expect(read(name)).toBe(head + code);
  await saved.redo();
  expect(read(name)).toBe(after);
  expect(after.startsWith(head)).toBe(true);
  return { text: after.slice(head.length), made, ui };
}

describe('an edit of a call changes nothing else', () => {
  it.each<[string, string | (string | number)[], unknown, string]>([
    ['{ x: 1 /* é😀 */, y: -2 }', 'y', 3.5, '{ x: 1 /* é😀 */, y: 3.5 }'],
    ['{ text: "a" }', 'text', 'b"\'', '{ text: "b\\"\'" }'],
    ['{ text: `a` }', 'text', 'b`', '{ text: `b\\`` }'],
    [
      "{ variant: ('quiet' as const) } satisfies object",
      'variant',
      'danger',
      "{ variant: ('danger' as const) } satisfies object",
    ],
    ['{ x: 0x10 }', 'x', 16, '{ x: 0x10 }'],
    [
      '{ margin: { top: 1, /* a */ left: 0x2 } }',
      'margin',
      { top: 5, left: 2 },
      '{ margin: { top: 5, /* a */ left: 0x2 } }',
    ],
    ['{ margin: 4 }', 'margin', { top: 5 }, '{ margin: { top: 5 } }'],
    ['{ radius: [1,2] }', 'radius', [1, 3], '{ radius: [1,3] }'],
    ['', 'x', 1, '{ x: 1 }'],
    ['{}', 'x', 1, '{ x: 1 }'],
    ['{ // none\n}', 'x', 1, '{ x: 1 // none\n}'],
    ['{ x: 1, }', 'y', 2, '{ x: 1, y: 2, }'],
    ['{ "x": 1, "text": "" }', 'y', 2, '{ "x": 1, "text": "", "y": 2 }'],
    ['{\n\tx: 1 // a, b\n}', 'y', 2, '{\n\tx: 1, // a, b\n\ty: 2\n}'],
    ['{\r\n  x: 1, /* a */\r\n}', 'y', 2, '{\r\n  x: 1, /* a */\r\n  y: 2,\r\n}'],
    ['{\n  x: 1 }', 'y', 2, '{\n  x: 1,\n  y: 2 }'],
    ['{ x: 1 }', ['style', ':hover', 'color'], 'red', "{ x: 1, style: { ':hover': { color: 'red' } } }"],
    [
      "{ style: { ['@' + 'touch']: { x: 1 } } }",
      ['style', '@touch', 'x'],
      2,
      "{ style: { ['@' + 'touch']: { x: 2 } } }",
    ],
    ['{ style: [Math.PI && {}, { x: 1 }] }', ['style', 1, 'y'], 2, '{ style: [Math.PI && {}, { x: 1, y: 2 }] }'],
    ['{ style: [Math.PI && {}] }', ['style', 1], { x: 2 }, '{ style: [Math.PI && {}, { x: 2 }] }'],
    ['{ style: [Math.PI && {}, { x: 2 }] }', ['style', 1], undefined, '{ style: [Math.PI && {}] }'],
    ['{ x: 1, y: 2 }', 'x', undefined, '{ y: 2 }'],
    ['{x: 1, y: 2}', 'x', undefined, '{y: 2}'],
    ['{ x: 1, y: 2 }', 'y', undefined, '{ x: 1 }'],
    ['{ x: 1 }', 'x', undefined, '{}'],
    ['{\r\n  x: 1, // a\r\n  y: 2,\r\n}', 'y', undefined, '{\r\n  x: 1, // a\r\n}'],
    ['{\n  x: 1, // a\n  y: 2 }', 'y', undefined, '{\n  x: 1 // a\n  }'],
    ['{\n  x: 1, // a\n  y: 2\n}', 'x', undefined, '{\n  // a\n  y: 2\n}'],
  ])('%j, with %s as %j', async (before, path, value, after) => {
    expect((await edited(CALLS, `new Button(${before});`, path, value)).text).toBe(`new Button(${after});`);
  });

  it('keeps a byte order mark, and follows the quotes of the file', async () => {
    const head = `\ufeff// Größe 😀\r\n${CALLS.replaceAll("'", '"')}`;
    expect((await edited(head, 'new Button({ x: 1 })', 'text', 'é')).text).toBe('new Button({ x: 1, text: "é" })');
  });
});

describe('an edit of an element changes nothing else', () => {
  it.each<[string, string | string[], unknown, string]>([
    ['<Button x={1} />', 'x', 2, '<Button x={2} />'],
    ['<Button/>', 'background', 'red', '<Button background="red"/>'],
    ["<Button text='a' />", 'text', 'b', "<Button text='b' />"],
    ['<Button text="a" />', 'text', 'b & "c"', `<Button text={'b & "c"'} />`],
    ['<Button radius="50%" />', 'radius', 4, '<Button radius={4} />'],
    ['<Button toggle />', 'toggle', false, '<Button toggle={false} />'],
    [
      '<Button\n  x={1} // a\n/>',
      ['style', ':hover', 'x'],
      2,
      "<Button\n  x={1} // a\n  style={{ ':hover': { x: 2 } }}\n/>",
    ],
    ['<Button key="k" {...{ y: 1, radius: 2 }} />', 'y', 2, '<Button key="k" {...{ y: 2, radius: 2 }} />'],
    ['<Button x={1} y={2} />', 'x', undefined, '<Button y={2} />'],
    ['<Button>\n  Play\n</Button>', 'text', 'Go on', '<Button>\n  Go on\n</Button>'],
    ['<Button>Play</Button>', 'text', '{a}', "<Button>{'{a}'}</Button>"],
  ])('%j, with %s as %j', async (before, path, value, after) => {
    const { text, made } = await edited(ELEMENTS, before, path, value);
    expect(text).toBe(after);
    if (typeof path === 'string') expect(made.children[0][path]).toBe(value ?? 0);
  });
});

const TYPED = [
  "' + alert(1) + '",
  // biome-ignore lint/suspicious/noTemplateCurlyInString: This is what a user might type.
  '${alert(1)}`',
  '\\',
  '\\"',
  'a\nb\r\u2028\0',
  '\ud800',
  '</Button>{1}&amp;',
  ' $& ',
  '',
];

it.each([
  [CALLS, "new Button({ text: 'a' })"],
  [CALLS, 'new Button({ text: `a` })'],
  [ELEMENTS, '<Button text="a" />'],
  [ELEMENTS, '<Button>a</Button>'],
])('writes what is typed as a string, never as code: %#', async (head, code) => {
  const name = head === ELEMENTS ? 'a.tsx' : 'a.ts';
  const { openPage, loadPlain } = devProject({ [name]: head + code });
  const { load, set } = openPage();
  const buttonOf = ({ make }: any) => show(make).ui.getByRole<any>('button');
  const button = buttonOf(load(name));
  for (const text of TYPED) {
    const saved = await set(button, 'text', text);
    expect([button.text, buttonOf(loadPlain()(name)).text]).toEqual([text, text]);
    await saved.undo();
  }
});
