/** One replacement in a text. */
export interface TextChange {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** The least replacement that makes `after` from `before`. Where letters repeat, it is the one that ends at the caret. */
export function changeBetween(before: string, after: string, caret: number): TextChange {
  const shorter = Math.min(before.length, after.length);
  const behindCaret = Math.min(shorter, after.length - caret);
  let [head, tail] = [0, 0];
  while (tail < behindCaret && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  while (head + tail < shorter && before[head] === after[head]) head++;
  return { start: head, end: before.length - tail, text: after.slice(head, after.length - tail) };
}
