import { checkNumber, checkObject, refuse } from '@banneret/dispatch/internal';
import type { BrushPathOptions } from '../drawing/brush';
import { brushDrawable } from '../drawing/brush-drawable';
import type { Drawable } from '../drawing/drawable';

const OWNER = 'pathDrawable';
const NUMBER = /[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?/iy;
/** An arc's two flags are one digit each, and minified paths put nothing after them. */
const FLAG = /[01]/y;

/** What {@link pathDrawable} takes. In its colours, `currentColor` is that of the text beside it. */
export interface PathDrawableOptions extends BrushPathOptions {
  /** The side of the square that the path is drawn in, as in an SVG's `viewBox`. Default 24. */
  readonly size?: number;
}

/** A length, which grows with the icon, or the text of a command, an angle or a flag, which does not. */
type Token = number | string;

/**
 * An icon from the `d` of an SVG path. It is as large as fits in the middle of its box, and sharp at any size. Without a `fill` or a
 * `stroke`, it is filled with the colour of the text beside it.
 *
 * @example
 * ```ts
 * import { Button, pathDrawable } from 'banneret';
 *
 * new Button({ text: 'Play', icon: pathDrawable('M7 4 20 12 7 20Z') });
 * new Button({ text: 'Done', icon: pathDrawable('M4 13 10 19 20 6', { stroke: 'currentColor', width: 2 }) });
 * ```
 */
export function pathDrawable(data: string, options: PathDrawableOptions = {}): Drawable {
  const tokens = readPath(data);
  const {
    size = 24,
    width = 1,
    stroke,
    fill = stroke ? undefined : 'currentColor',
  } = checkObject(OWNER, 'its options', options);
  checkNumber(OWNER, 'size', size, 0.001);
  checkNumber(OWNER, 'width', width, 0);
  for (const [name, paint = ''] of Object.entries({ fill, stroke }))
    if (typeof paint !== 'string') refuse(OWNER, name, paint, 'a CSS colour');
  return brushDrawable((brush, across, down, color) => {
    const side = Math.min(across, down);
    const scale = side / size;
    const scaled = tokens.map((token) => (typeof token === 'number' ? +(token * scale).toFixed(3) : token)).join(' ');
    const inColor = (paint?: string): string | undefined => paint?.replace(/currentColor/gi, color);
    const paints = { fill: inColor(fill), stroke: inColor(stroke), width: width * scale };
    brush.pathFrom({ x: (across - side) / 2, y: (down - side) / 2 }, false, scaled, paints);
  });
}

function readPath(data: string): Token[] {
  const refusePath = (): never => refuse(OWNER, 'its path', data, "the d of an SVG path, such as 'M4 4 20 12 4 20Z'");
  if (typeof data !== 'string' || !/^\s*m/i.test(data)) refusePath();
  const tokens: Token[] = [];
  let [at, inArc, count] = [0, false, 0];
  while (at < data.length) {
    const letter = data.charAt(at);
    if (/[\s,]/.test(letter)) at++;
    else if (/[mlhvcsqtaz]/i.test(letter)) {
      tokens.push(letter);
      [at, inArc, count] = [at + 1, /a/i.test(letter), 0];
    } else {
      // An arc takes two radii, an angle, two flags and a point.
      const place = inArc ? count++ % 7 : 0;
      const pattern = place === 3 || place === 4 ? FLAG : NUMBER;
      pattern.lastIndex = at;
      const text = pattern.exec(data)?.[0] ?? refusePath();
      tokens.push(place >= 2 && place <= 4 ? text : Number(text));
      at += text.length;
    }
  }
  return tokens;
}
