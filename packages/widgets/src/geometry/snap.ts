/** The nearest whole device pixel. Strokes, clips and damage must all round alike, or a repair would miss an edge. */
export function snap(at: number, scale: number): number {
  return Math.round(at * scale) / scale;
}
