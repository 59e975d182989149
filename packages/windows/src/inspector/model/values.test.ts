import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  angleOf,
  hexOf,
  hsvaOf,
  mixedWith,
  placesOf,
  printFill,
  readFill,
  withAngle,
  withFilter,
  wordIn,
} from './css-pieces';
import { printLiteral, readLiteral } from './literals';

it('prints data as code that means the same, and reads that back', () => {
  const text = fc.string({ unit: fc.constantFrom(...`a'"\\\n:,.5 {}]`) });
  const { data } = fc.letrec((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.array(tie('data')),
      fc.dictionary(text, tie('data'), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(data, fc.constantFrom('', undefined), (value, indent) => {
    const code = printLiteral(value, indent);
    expect(new Function(`return (${code})`)()).toEqual(value);
    expect(readLiteral(code)).toEqual(value);
  });
  fc.assert(property, { seed: 27 });
});

it('takes a word as a string, and refuses code', () => {
  expect([readLiteral(' card '), readLiteral('alert(1)'), readLiteral('{ a: .5, }')]).toEqual([
    'card',
    'alert(1)',
    { a: 0.5 },
  ]);
  expect(() => readLiteral('{ a: alert(1) }')).toThrow('no literal');
});

it('keeps every colour on its way through the picker', () => {
  expect(hsvaOf([0, 0.25, 0.5, 0.5])).toEqual({ hue: 210, saturation: 1, value: 1, alpha: 0.5 });
  const byte = fc.integer({ min: 0, max: 255 });
  const property = fc.property(byte, byte, byte, fc.integer({ min: 1, max: 254 }), (r, g, b, a) => {
    const share = (channel: number) => (channel / 255) * (a / 255);
    expect(hexOf(hsvaOf([share(r), share(g), share(b), a / 255]))).toBe(
      `#${Buffer.from([r, g, b, a]).toString('hex')}`,
    );
  });
  fc.assert(property, { seed: 27 });
});

it.each([
  'accent',
  'linear-gradient(rgb(1 2 3), blue 40%)',
  'repeating-radial-gradient(circle at top, red 2px, accent 9px)',
])('keeps the spelling of %s', (text) => expect(printFill(readFill(text))).toBe(text));

it('finds the angle and the stops of a gradient as CSS does', () => {
  const fill = readFill('linear-gradient(to top left, red, green, blue 40%, white, black)');
  expect([angleOf(fill), placesOf(fill.stops)]).toEqual([315, [0, 20, 40, 70, 100]]);
  expect(withAngle(readFill('conic-gradient(from 1turn at top, red, blue)'), 30).setup).toBe('from 30deg at top');
});

it('fades a named colour and keeps its name', () => {
  const faded = mixedWith('accent', 0.4, 'transparent');
  expect(faded).toBe('color-mix(in srgb, accent 40%, transparent)');
  expect([faded, 'accent', '#123', mixedWith('accent', 0.4, 'black')].map(wordIn)).toEqual([
    'accent',
    'accent',
    undefined,
    undefined,
  ]);
});

it('changes one filter and leaves the others', () => {
  const filters = 'blur(2px) drop-shadow(0 1px red)';
  expect(withFilter(filters, 'blur', undefined)).toBe('drop-shadow(0 1px red)');
  expect(withFilter(filters, 'sepia', '1')).toBe(`${filters} sepia(1)`);
});
