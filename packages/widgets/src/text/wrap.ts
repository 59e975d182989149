import { graphemes } from './caption';
import type { TextMeasurer } from './text-measurer';

/** Breaks short plain text, such as a tooltip, into lines no wider than `maxWidth`. */
export function wrapPlain(measurer: TextMeasurer, text: string, font: string, maxWidth: number): string[] {
  const fits = (line: string): boolean => measurer.measure(line.trimEnd(), font).width <= maxWidth;
  return text.split(/\r?\n/).flatMap((paragraph: string): string[] => {
    const lines: string[] = [];
    let line = '';
    for (const word of paragraph.split(/(?<= )/)) {
      for (const piece of fits(word) ? [word] : graphemes(word)) {
        if (line && !fits(line + piece)) {
          lines.push(line.trimEnd());
          line = '';
        }
        line += piece;
      }
    }
    return [...lines, line.trimEnd()];
  });
}
