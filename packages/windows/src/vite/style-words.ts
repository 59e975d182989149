import { Column, Grid, Label, optionsOf } from '@banneret/widgets';
import { STYLE_NAMES } from '@banneret/widgets/internal';
import { type Container, isContainer, isField } from './shape';

/** A game's own data is full of these, and marking every point and item would slow it down. */
const EVERYDAY: readonly string[] = ['x', 'y', 'name', 'text', 'parent', 'used'];

/** The names by which an object literal is taken for a possible style, or a set of options. */
export function styleWords(): ReadonlySet<string> {
  const options = [Label, Column, Grid].flatMap((type) => Object.keys(optionsOf(type)));
  return new Set([...STYLE_NAMES, ...options].filter((name) => !EVERYDAY.includes(name)));
}

/** Whether one of `words` has a literal value anywhere in `shape`, or is laid over a spread. */
export function usesWords({ entries }: Container, words: ReadonlySet<string>): boolean {
  const hasSpread = !entries.every(isField);
  return entries.filter(isField).some(({ step, shape }) => {
    if (typeof step === 'string' && words.has(step) && (hasSpread || shape.kind !== 'computed')) return true;
    return isContainer(shape) && usesWords(shape, words);
  });
}

/** Whether `shape` has a key that only a style has. CSS in JavaScript writes `&:hover` or `@media`. */
export function hasCondition({ entries }: Container): boolean {
  const condition =
    /^(:(hover|pressed|focused|checked|selected|invalid|disabled)|@(width|height|portrait|landscape|touch|gamepad))\b/;
  return entries.some((entry) => isField(entry) && condition.test(String(entry.step)));
}
