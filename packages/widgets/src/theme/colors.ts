import { BanneretError } from '@banneret/dispatch';
import { quote } from '@banneret/dispatch/internal';
import { darkTheme, type Theme } from './theme';

/** Refuses what is no colour: another type, a token that is a length or a font, or a misspelt token. */
export function checkColor(owner: unknown, color: string | undefined): void {
  if (color === undefined) return;
  if (typeof color === 'string' && color !== '') {
    const token = Object.hasOwn(darkTheme, color) ? darkTheme[color as keyof Theme] : undefined;
    const misspelt = /^(text|acc|surf|cont|bord|on|foc|dang|succ|warn|sel|back|mut|prim|err)[a-z]*$/i;
    if (token === undefined ? !misspelt.test(color) : typeof token === 'string' && !color.endsWith('Family')) return;
  }
  throw new BanneretError(
    'UNKNOWN_TOKEN',
    `${owner} got ${quote(color)} for a colour; give a CSS colour, or a theme token such as textMuted or accent.`,
  );
}

/** The CSS colour for a checked colour or token. */
export function colorIn(theme: Theme, color: string): string {
  return Object.hasOwn(theme, color) ? theme[color as 'text'] : color;
}
