/** A pile of combining marks is cut here, so that no text is slow. Real characters are a quarter of this at most. */
const LONGEST_GRAPHEME = 64;
/** A multiple of the length of a flag, so that a row of flags is still paired rightly. */
const LOOK_BACK = 256;

let segmenter: Intl.Segmenter | undefined;

/** Whether a code unit never joins a neighbour of the same kind: most of Latin, Greek, Cyrillic and CJK. */
function standsAlone(code: number): boolean {
  if (code < 0x483) return code < 0x300 ? code !== 13 : code >= 0x370;
  return (code >= 0x3041 && code < 0x3099) || (code >= 0x30a0 && code < 0xa000) || (code >= 0xac00 && code < 0xd7a4);
}

function plainlyApart(text: string, at: number): boolean {
  return standsAlone(text.charCodeAt(at - 1)) && standsAlone(text.charCodeAt(at));
}

/** Where the character that starts at `at` ends, as a reader counts characters. */
export function nextGrapheme(text: string, at: number): number {
  if (at + 1 >= text.length) return text.length;
  if (plainlyApart(text, at + 1)) return at + 1;
  // The segmenter's cost for each character grows with the length of its string, so it gets only a little.
  segmenter ??= new Intl.Segmenter();
  return at + (segmenter.segment(text.slice(at, at + LONGEST_GRAPHEME)).containing(0)?.segment.length ?? 1);
}

/** Where the character that holds the code unit `at` starts. An offset outside the text gives its nearest end. */
export function graphemeStart(text: string, at: number): number {
  if (at <= 0) return 0;
  if (at >= text.length) return text.length;
  let start = at;
  while (start > 0 && start >= at - LOOK_BACK + 2 && !plainlyApart(text, start)) start--;
  if ((text.codePointAt(start - 1) ?? 0) > 0xffff) start--;
  for (let next = nextGrapheme(text, start); next <= at; next = nextGrapheme(text, next)) start = next;
  return start;
}

/** The characters of `text` as a reader counts them. */
export function graphemes(text: string): string[] {
  const parts: string[] = [];
  for (let at = 0, next = 0; at < text.length; at = next) {
    next = nextGrapheme(text, at);
    parts.push(text.slice(at, next));
  }
  return parts;
}
