import type { ESTree } from 'vite';

type Span = ESTree.Span;

/** Some text in place of a span. */
export interface Splice extends Span {
  readonly text: string;
}

/** A file, as far as its layout goes. */
interface Source {
  readonly text: string;
  readonly comments: readonly Span[];
}

export function applySplices(text: string, splices: readonly Splice[]): string {
  const lastFirst = splices.toReversed().toSorted((a, b) => b.start - a.start);
  return lastFirst.reduce((result, it) => result.slice(0, it.start) + it.text + result.slice(it.end), text);
}

export function insertion(offset: number, text: string): Splice {
  return { start: offset, end: offset, text };
}

/** Adds an item to a list, on a line of its own if `next` has one. Attributes have no `comma`. */
export function addBefore({ text }: Source, next: Span, item: string, comma: ',' | ''): Splice[] {
  return [insertion(next.start, item + comma + (breakBefore(text, next.start) ?? ' '))];
}

/** The same at the end of the list. A comment after `last` stays with it, and the list keeps its trailing comma or its lack of one. */
export function addAfter(source: Source, last: Span, item: string, comma: ',' | ''): Splice[] {
  const lineBreak = breakBefore(source.text, last.start);
  if (!lineBreak) return [insertion(last.end, `${comma} ${item}`)];
  const trailing = comma ? commaAfter(source, last.end) : undefined;
  const end = skip(source, trailing?.end ?? last.end, /[ \t]/);
  if (!/[\r\n]/.test(source.text.charAt(end))) return [insertion(last.end, comma + lineBreak + item)];
  return trailing
    ? [insertion(end, lineBreak + item + comma)]
    : [insertion(last.end, comma), insertion(end, lineBreak + item)];
}

/** Takes an item out of a list, with its comma, and with its line if nothing else is on that. */
export function remove(source: Source, item: Span, previous: Span | undefined): Splice[] {
  const { text } = source;
  const own = commaAfter(source, item.end);
  const comma = own ?? (previous && commaAfter(source, previous.end));
  const isAdjacent = own && text.slice(item.end, own.start).trim() === '';
  const end = isAdjacent ? own.end : item.end;
  const after = /^[ \t]*/.exec(text.slice(end))?.[0].length ?? 0;
  const lineBreak = breakBefore(text, item.start);
  const endsLine = /[\r\n]/.test(text.charAt(end + after));
  // The space on one side goes with it: that after it, unless it is the last of a line or a list that it shares with others.
  const takesSpaceAfter = lineBreak !== undefined || (isAdjacent && !endsLine && text[end + after] !== '}');
  const start = takesSpaceAfter
    ? item.start - (endsLine ? (lineBreak?.length ?? 0) : 0)
    : text.slice(0, item.start).trimEnd().length;
  const cut = { start, end: takesSpaceAfter ? end + after : end, text: '' };
  return comma && !isAdjacent ? [cut, { ...comma, text: '' }] : [cut];
}

/** The line break and indentation before `offset`, if nothing else is there. */
function breakBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (/[ \t]/.test(text.charAt(start - 1))) start--;
  const [lineEnd] = /\r\n$|[\r\n]$/.exec(text.slice(Math.max(0, start - 2), start)) ?? [];
  return lineEnd && lineEnd + text.slice(start, offset);
}

function commaAfter(source: Source, offset: number): Span | undefined {
  const start = skip(source, offset, /\s/);
  return source.text[start] === ',' ? { start, end: start + 1 } : undefined;
}

/** The first offset from `offset` on that is neither `space` nor a comment. */
function skip(source: Source, offset: number, space: RegExp): number {
  let at = offset;
  while (space.test(source.text.charAt(at))) at++;
  const comment = source.comments.find(({ start }) => start === at);
  return comment ? skip(source, comment.end, space) : at;
}
