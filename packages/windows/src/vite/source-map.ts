const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** Some text without a line break, which goes before the character at `offset`. */
export interface Insertion {
  readonly offset: number;
  readonly text: string;
}

export function lineStarts(text: string): number[] {
  return [0, ...[...text.matchAll(/\r\n?|[\n\u2028\u2029]/g)].map((it) => it.index + it[0].length)];
}

/** `text` with some insertions, which are in order, and the `mappings` of a source map that leads each word and sign back. */
export function insertInto(text: string, insertions: readonly Insertion[]): { code: string; mappings: string } {
  const starts = lineStarts(text);
  let [code, next, lastLine, lastColumn] = ['', 0, 0, 0];
  const lines = starts.map((start, line) => {
    const segments: string[] = [];
    const lineStart = code.length;
    let lastOutput = 0;
    const append = (piece: string, column: number): void => {
      const output = code.length - lineStart;
      segments.push([output - lastOutput, 0, line - lastLine, column - lastColumn].map(toVlq).join(''));
      [lastOutput, lastLine, lastColumn] = [output, line, column];
      code += piece;
    };
    const end = starts[line + 1] ?? text.length + 1;
    for (let offset = start; offset < end; ) {
      for (let it = insertions[next]; it?.offset === offset; it = insertions[++next]) append(it.text, offset - start);
      const rest = text.slice(offset, Math.min(end, insertions[next]?.offset ?? end, offset + 200));
      const piece = /^(?:[\w$]+|.)/s.exec(rest)?.[0] ?? '';
      if (piece.trim()) append(piece, offset - start);
      else code += piece;
      offset += piece.length || 1;
    }
    return segments.join(',');
  });
  return { code, mappings: lines.join(';') };
}

function toVlq(value: number): string {
  let digits = '';
  for (let rest = value < 0 ? (-value << 1) | 1 : value << 1; rest > 0 || !digits; rest >>= 5)
    digits += BASE64[(rest & 31) | (rest > 31 ? 32 : 0)];
  return digits;
}
