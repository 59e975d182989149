/** The nearest whole device pixel. Strokes, clips and damage must all round alike, or a repair would miss an edge. */
export function snap(at: number, scale: number): number {
  return Math.round(at * scale) / scale;
}

/**
 * How many device pixels an edge may touch beyond the one that it was put on. At a fractional scale, the canvas's own
 * arithmetic can bring it out just short of a whole pixel.
 */
export function fringeAt(scale: number): number {
  return Number.isInteger(Math.log2(scale)) ? 0 : 1;
}
