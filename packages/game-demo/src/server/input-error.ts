import { plainText } from '../rules/text';

/** A mistake in a file or an option. Its message is one line that names the cause and, where it can, the fix. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(message: string) {
    super(plainText(message));
  }
}

/** Quotes something that a user wrote, cut short if it is long. */
export function quoted(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}

/** The end of a sentence about a word that is not known: the nearest known one, or else the list. */
export function suggest(word: string, known: readonly string[]): string {
  const typed = word.slice(0, 64).toLowerCase();
  const [best] = known
    .map((name) => ({ name, edits: editDistance(typed, name.toLowerCase()) }))
    .sort((a, b) => a.edits - b.edits);
  if (!best) return 'remove it';
  if (best.edits <= Math.max(2, typed.length / 3)) return `did you mean "${best.name}"?`;
  return `use one of ${known.slice(0, 24).join(', ')}${known.length > 24 ? ', ...' : ''}`;
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1, (row[j] ?? 0) + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}
