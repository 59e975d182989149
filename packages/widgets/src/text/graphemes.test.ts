import fc from 'fast-check';
import { expect, it } from 'vitest';
import { graphemeStart, graphemes } from './graphemes';

const pieces = fc.constantFrom(
  ...'aé \r\n中あ한я',
  '\u0301',
  '\u200d',
  '👩',
  '👩‍👩‍👧',
  '🇫',
  '🇷',
  '🏽',
  'ก',
  'ำ',
  '\u1100',
  '\u11a8',
  '\u3099',
);

it('splits text where the platform does', () => {
  const segmenter = new Intl.Segmenter();
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 12 }), (parts) => {
      const text = parts.join('');
      const segments = segmenter.segment(text);
      expect(graphemes(text)).toEqual([...segments].map(({ segment }) => segment));
      for (let at = 0; at < text.length; at++) expect(graphemeStart(text, at)).toBe(segments.containing(at)!.index);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('knows every character of the basic plane that joins a letter', () => {
  const segmenter = new Intl.Segmenter();
  const wrong = [];
  for (let code = 0; code <= 0xffff; code++) {
    // The Chinese characters and the Korean syllables are many, and all alike.
    if (code > 0x3400 && code < 0xd7a0 && code % 16 !== 0 && !(code >= 0xa000 && code < 0xac00)) continue;
    const text = `가${String.fromCharCode(code)}가`;
    if (graphemes(text).length !== [...segmenter.segment(text)].length) wrong.push(code.toString(16));
  }
  expect(wrong).toEqual([]);
});

it('pairs the flags of a long row rightly', () => {
  const flags = '🇫🇷'.repeat(200);
  expect([795, 796, 797, 798, 799].map((at) => graphemeStart(flags, at))).toEqual([792, 796, 796, 796, 796]);
});

it('cuts an endless pile of accents into pieces and loses none', () => {
  const pile = `a${'\u0301'.repeat(1000)}`;
  expect(graphemes(pile).join('')).toBe(pile);
  expect(graphemes(pile)[0]).toHaveLength(64);
});
