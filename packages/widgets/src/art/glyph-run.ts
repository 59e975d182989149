import { visualRuns } from '../text/bidi';
import { directed, RIGHT_TO_LEFT, runsRightToLeft } from '../text/direction';
import { graphemes } from '../text/graphemes';
import { type FontData, type Glyph, MISSING_GLYPH, pairKey } from './font-file';

/** Text of only these needs no segmenting: each is a character of its own. */
const SIMPLE = /^[\x20-\u02ff]*$/;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const DIRECTION_MARKS = /[\u202a-\u202e\u2068]/g;
/** Letters that change their shape to join, which a table of glyphs cannot do. */
const JOINING = /[\u0620-\u065f\u066e-\u06d3\u0700-\u08ff]/;
const BRACKETS = '()[]{}<>«»';
/** What the controls write themselves, and small fonts seldom have. */
const STAND_INS: Readonly<Record<string, string>> = {
  '…': '...',
  '•': '*',
  '\u00a0': ' ',
  '\u202f': ' ',
  '−': '-',
  '×': 'x',
};

/** A glyph, or text that the font lacks. */
export type Piece = Glyph | string;

function glyphsFor({ glyphs }: FontData, text: string | undefined): Glyph[] | undefined {
  if (text === undefined) return undefined;
  const found: Glyph[] = [];
  for (const character of text) {
    const glyph = glyphs.get(character.codePointAt(0) ?? 0);
    if (glyph) found.push(glyph);
    else if (!INVISIBLE.test(character)) return undefined;
  }
  return found;
}

/** The pieces of `text` in the order in which it is written. */
export function piecesOf(font: FontData, text: string): Piece[] {
  const pieces: Piece[] = [];
  const standIn = font.glyphs.get(MISSING_GLYPH);
  for (const character of SIMPLE.test(text) ? text : graphemes(text)) {
    const found = JOINING.test(character)
      ? undefined
      : (glyphsFor(font, character) ??
        glyphsFor(font, character.normalize()) ??
        glyphsFor(font, STAND_INS[character]) ??
        glyphsFor(font, character.toUpperCase()) ??
        (standIn && character !== ' ' ? [standIn] : undefined));
    const last = pieces.at(-1);
    if (found) for (const glyph of found) pieces.push(glyph);
    else if (typeof last === 'string') pieces[pieces.length - 1] = last + character;
    else pieces.push(character);
  }
  return pieces;
}

/** The pieces of one line from left to right. Like a canvas, it heeds the marks that `directed` puts around a line. */
export function visualPieces(font: FontData, line: string): Piece[] {
  // Fonts have a glyph for the soft hyphen, but it shows only at a break, where a label writes a real one.
  const text = line.replace(DIRECTION_MARKS, '').replaceAll('\u00ad', '');
  if (!RIGHT_TO_LEFT.test(text)) return piecesOf(font, text);
  const forced = /^\u202b?([\u202d\u202e])/.exec(line)?.[1];
  const runs = forced
    ? [{ start: 0, end: text.length, level: +(forced === '\u202e') }]
    : visualRuns(text, line[0] === '\u202b' || (line[0] === '\u2068' && runsRightToLeft(text)));
  return runs.flatMap(({ start, end, level }) => {
    const run = text.slice(start, end);
    if (level % 2 === 0) return piecesOf(font, run);
    return piecesOf(font, run)
      .reverse()
      .map((piece) => (typeof piece === 'string' ? directed(piece, true) : mirror(font, piece)));
  });
}

function mirror({ glyphs }: FontData, glyph: Glyph): Glyph {
  const at = glyph.id > 0 ? BRACKETS.indexOf(String.fromCodePoint(glyph.id)) : -1;
  return (at >= 0 && glyphs.get(BRACKETS.charCodeAt(at ^ 1))) || glyph;
}

/** How much nearer or further `piece` stands because of the one before it. */
export function kerningOf({ kernings }: FontData, before: Piece | undefined, piece: Piece): number {
  return (typeof before === 'object' && typeof piece === 'object' && kernings.get(pairKey(before.id, piece.id))) || 0;
}
