import { createCanvas } from '@napi-rs/canvas';
import { BanneretError, brushDrawable, createTheme, fontOf, parseAtlas, parseBitmapFont } from 'banneret';
import { expect, it } from 'vitest';
import { type Random, seeded } from '../../../../test/test-support/random';
import { ASEPRITE, ATLASES, atlasPage, FONTS } from './test-support/files';

/** Set PROGRAMS for a longer search. */
const ROUNDS = 150 * Number(process.env.PROGRAMS ?? 1);
const WORDS = [
  '0',
  '-1',
  '2',
  '0.5',
  '1e9',
  '999',
  'null',
  'true',
  '[]',
  '{}',
  '[{}]',
  '""',
  '"__proto__"',
  '__proto__',
  '<',
  '>',
  '"',
  '\n',
  ':',
  '&#99999999;',
];
const page = atlasPage();
const ctx = createCanvas(20, 20).getContext('2d') as never;

function damaged(text: string, { int, pick }: Random) {
  const tokens: string[] = text.match(/"[^"\n]*"|[\w.-]+|./gs)!;
  for (let edits = int(1, 3); edits > 0; edits--) {
    const numbers = tokens.flatMap((token, at) => (/^\W?-?\d/.test(token) ? [at] : []));
    const at = int(0, tokens.length - 1);
    pick([
      () => tokens.splice(pick(numbers) ?? 0, 1, pick(WORDS.slice(0, 6))),
      () => tokens.splice(pick(numbers) ?? 0, 1, pick(WORDS)),
      () => tokens.splice(at, 1, pick(WORDS)),
      () => tokens.splice(at, int(1, 9)),
      () => tokens.splice(at, 0, pick(tokens)),
    ])();
  }
  return tokens.join('');
}

function useAtlas(text: string) {
  const atlas = parseAtlas(text, () => page);
  for (const name of atlas.animationNames) atlas.animation(name);
  for (const name of atlas.names) atlas.drawable(name)(ctx, 20, 20, 'red');
  return atlas.names.flatMap((name) => Object.values(atlas.sizeOf(name)));
}

function useFont(text: string) {
  const bitmapFont = parseBitmapFont(text, () => page);
  const font = fontOf(createTheme({ bitmapFont }), { bold: true, italic: true });
  brushDrawable((brush) => brush.text('AV', 0, 10, font, 'red', 1))(ctx, 20, 20, 'red');
  return [bitmapFont.size, bitmapFont.lineHeight, bitmapFont.measure('AV A.👑?')];
}

it.each([
  ...Object.entries({ ...ATLASES, ASEPRITE }).map(([name, text]) => ({ name, text, use: useAtlas })),
  ...Object.entries(FONTS).map(([name, text]) => ({ name: `a font as ${name}`, text, use: useFont })),
])('loads and draws $name after random damage, or refuses it in one line', ({ text, use }) => {
  const outcomes = new Set<string>();
  for (let seed = 0; seed < ROUNDS; seed++) {
    let lengths: number[];
    try {
      lengths = use(damaged(text, seeded(seed)));
    } catch (error) {
      if (!(error instanceof BanneretError)) throw new Error(`Seed ${seed}`, { cause: error });
      expect(error.message).toMatch(/^.{20,400}$/);
      outcomes.add('refused');
      continue;
    }
    expect(lengths.every(Number.isFinite), `seed ${seed}`).toBe(true);
    outcomes.add('loaded');
  }
  expect(outcomes).toEqual(new Set(['loaded', 'refused']));
});
