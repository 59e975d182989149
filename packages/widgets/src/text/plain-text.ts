import type { TextMeasurer } from '../drawing/text-measurer';
import { shortGraphemes } from './graphemes';

/** Matches after spaces or a hyphen, or before a Chinese character. */
const MAY_BREAK = /(?<=[ -])(?! )|(?=\p{Ideo})/u;

/** `text` with `\n` for every kind of line end, and a space for each control character, which no canvas can draw. */
export function printable(text: string): string {
  return text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Breaks short printable text into lines no wider than `maxWidth`, by a few rules that cost a page little. */
export function wrapSimply(measurer: TextMeasurer, text: string, font: string, maxWidth: number): string[] {
  const fits = (line: string): boolean => measurer.measure(line.trimEnd(), font).width <= maxWidth;
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    let line = '';
    for (const part of paragraph.split(MAY_BREAK).flatMap((word) => (fits(word) ? word : shortGraphemes(word)))) {
      if (line && !fits(line + part)) {
        lines.push(line.trimEnd());
        line = '';
      }
      line += part;
    }
    return [...lines, line.trimEnd()];
  });
}

/** How tooltips and hints are wrapped. In a program that has a label or a text area, line-breaks.ts puts the full rules here. */
export const plainText: { wrap: typeof wrapSimply } = { wrap: wrapSimply };
