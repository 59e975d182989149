import { graphemeStart, graphemes, nextGrapheme } from '../graphemes';

/** Characters are found cheaply only from their start, so going back reads this many code units at a time. */
const STRIDE = 128;

type Kind = 'space' | 'word' | 'mark';

function kindAt(text: string, at: number): Kind {
  const character = text.slice(at, at + 2);
  return /^\s/.test(character) ? 'space' : /^[\p{L}\p{N}_]/u.test(character) ? 'word' : 'mark';
}

function skipBack(text: string, from: number, kind: Kind): number {
  let at = from;
  while (at > 0) {
    for (const character of graphemes(text.slice(graphemeStart(text, at - STRIDE), at)).reverse()) {
      if (kindAt(character, 0) !== kind) return at;
      at -= character.length;
    }
  }
  return at;
}

function skipOn(text: string, from: number, kind: Kind): number {
  let at = from;
  while (at < text.length && kindAt(text, at) === kind) at = nextGrapheme(text, at);
  return at;
}

/** The start of the word, or run of punctuation, before `from`. */
export function previousWord(text: string, from: number): number {
  const at = skipBack(text, from, 'space');
  return skipBack(text, at, kindAt(text, graphemeStart(text, at - 1)));
}

/** The end of the word, or run of punctuation, after `from`. */
export function nextWord(text: string, from: number): number {
  const at = skipOn(text, from, 'space');
  return skipOn(text, at, kindAt(text, at));
}

/** What a double click at `at` selects: the word that touches it, or else the spaces or punctuation there. */
export function wordAround(text: string, at: number): [start: number, end: number] {
  const before = kindAt(text, graphemeStart(text, at - 1));
  const kind = before === 'word' || at === text.length ? before : kindAt(text, at);
  return [skipBack(text, at, kind), skipOn(text, at, kind)];
}
