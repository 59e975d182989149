import { readFileSync, writeFileSync } from 'node:fs';

/** Three significant digits, or a dash for a figure that was not taken. */
export function figure(value: number | undefined | null): string {
  if (value === undefined || value === null || Number.isNaN(value)) return '–';
  return Number(value.toPrecision(3)).toLocaleString('en', { maximumFractionDigits: 4 });
}

export const verdict = (met: boolean): string => (met ? 'yes' : '**no**');

export function table(heading: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heading, heading.map((): string => '---'), ...rows]
    .map((row: readonly string[]): string => `| ${row.join(' | ')} |`)
    .join('\n');
}

/** Replaces what stands between `<!-- name -->` and `<!-- /name -->` in a file. */
export function fillIn(file: URL, name: string, text: string): void {
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  const page = readFileSync(file, 'utf8');
  if (!page.includes(open) || !page.includes(close)) throw new Error(`${file.pathname} has no place for ${name}.`);
  writeFileSync(file, `${page.slice(0, page.indexOf(open))}${open}\n\n${text}\n\n${page.slice(page.indexOf(close))}`);
}
