import { readFileSync, writeFileSync } from 'node:fs';
import type { Options } from './options';

/** So many significant digits, or a dash for a figure that was not taken. */
export function figure(value: number | undefined, digits = 3): string {
  if (value === undefined || !Number.isFinite(value)) return '–';
  return Number(value.toPrecision(digits)).toLocaleString('en', { maximumFractionDigits: 3 });
}

/** Bold marks a missed target. */
export function marked(text: string, isMissed: boolean): string {
  return isMissed ? `**${text}**` : text;
}

/** A figure that should be no more than `most`. */
export function judged(value: number, most: number, unit = ''): string {
  return marked(figure(value, 2) + unit, value > most);
}

export function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heading, heading.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}

/** Prints `text`. With `--write`, it also replaces what stands between `<!-- place -->` and `<!-- /place -->` in a page. */
export function publish({ write }: Options, place: string, text: string, path = 'docs/performance.md'): void {
  console.log(`${text}\n`);
  if (!write) return;
  const file = new URL(`../${path}`, import.meta.url);
  const [open, close] = [`<!-- ${place} -->`, `<!-- /${place} -->`];
  const page = readFileSync(file, 'utf8');
  if (!page.includes(open) || !page.includes(close)) throw new Error(`${path} has no place for ${place}.`);
  writeFileSync(file, `${page.slice(0, page.indexOf(open))}${open}\n\n${text}\n\n${page.slice(page.indexOf(close))}`);
}
