import { callIn, fail, split } from './syntax';

/** The easings that CSS has names for, as the arguments of `cubic-bezier`. */
const NAMED_CURVES: Readonly<Record<string, string>> = {
  linear: '0,0,1,1',
  ease: '.25,.1,.25,1',
  'ease-in': '.42,0,1,1',
  'ease-out': '0,0,.58,1',
  'ease-in-out': '.42,0,.58,1',
};
const HALVINGS = 24;

/** Reads the shorthand `transition`, as in `'all 0.2s ease-out'`. A style eases all that it can, and has no delay. */
export function readTransition(text: string): { duration: number; easing?: (progress: number) => number } {
  const wanted = "one duration and easing for all properties, such as '0.2s ease-out'";
  let duration: number | undefined = text === 'none' ? 0 : undefined;
  let easing: ((progress: number) => number) | undefined;
  for (const word of text === 'none' ? [] : split(text.toLowerCase(), ' ')) {
    const [, amount, unit] = /^(\d*\.?\d+)(m?s)$/.exec(word) ?? [];
    const [call, points] = Object.hasOwn(NAMED_CURVES, word)
      ? ['cubic-bezier', NAMED_CURVES[word]]
      : (callIn(word) ?? []);
    if (unit && (duration === undefined || Number(amount) === 0))
      duration ??= Number(amount) * (unit === 's' ? 1000 : 1);
    else if (call === 'cubic-bezier' && points && !easing) easing = readBezier(points);
    else if (word !== 'all') fail(text, wanted);
  }
  return { duration: duration ?? fail(text, wanted), easing };
}

function readBezier(points: string): (progress: number) => number {
  const numbers = split(points, ',').map((it) => (it ? Number(it) : Number.NaN));
  const [x1 = 0, y1 = 0, x2 = 0, y2 = 0] = numbers;
  if (numbers.length !== 4 || !numbers.every(Number.isFinite) || Math.min(x1, x2) < 0 || Math.max(x1, x2) > 1)
    fail(points, 'four numbers, with the first and the third from 0 to 1');
  const along = (t: number, a: number, b: number): number => 3 * t * (1 - t) * ((1 - t) * a + t * b) + t ** 3;
  return (progress) => {
    let t = 0;
    for (let step = 1; step <= HALVINGS; step++) if (along(t + 2 ** -step, x1, x2) <= progress) t += 2 ** -step;
    return progress < 1 ? along(t, y1, y2) : 1;
  };
}
