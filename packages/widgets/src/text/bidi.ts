import { RIGHT_TO_LEFT } from './direction';

/** A stretch of a line that runs one way. */
export interface DirectedRun {
  readonly start: number;
  end: number;
  /** Odd levels run right to left. */
  readonly level: number;
}

/** A number with its separators, a word, or any other character. */
const TOKENS = /(\p{Nd}+(?:[.,:/+-]\p{Nd}+)*%?)|([\p{L}\u200e\u200f]\p{M}*)|./gsu;

/**
 * Splits a line into runs of one direction, from left to right on the screen. This is the implicit part of the Unicode
 * bidirectional algorithm: letters, numbers and what lies between them. Embedding codes and bracket pairs are not read.
 */
export function visualRuns(line: string, rightToLeft: boolean): DirectedRun[] {
  if (!rightToLeft && !RIGHT_TO_LEFT.test(line)) return [{ start: 0, end: line.length, level: 0 }];
  const runs: DirectedRun[] = [];
  const extend = (end: number, level: number): void => {
    const last = runs.at(-1);
    if (last?.level === level) last.end = end;
    else if (end > (last?.end ?? 0)) runs.push({ start: last?.end ?? 0, end, level });
  };
  const levelOf = (backward: boolean): number => (backward ? 1 : rightToLeft ? 2 : 0);
  let before = rightToLeft;
  for (const { 0: token, 1: digits, 2: letter, index } of line.matchAll(TOKENS)) {
    if (!digits && !letter) continue;
    const backward: boolean = digits ? before : RIGHT_TO_LEFT.test(token);
    extend(index, levelOf(backward === before ? backward : rightToLeft));
    extend(index + token.length, digits && backward ? 2 : levelOf(backward));
    before = backward;
  }
  extend(line.length, levelOf(rightToLeft));

  // Nested runs keep their own order, and each stretch above level 0 is turned round.
  const ordered: DirectedRun[] = [];
  let stretch = 0;
  for (const run of runs) {
    if (run.level === 0) stretch = ordered.push(run);
    else ordered.splice(stretch, 0, run);
  }
  return ordered;
}
