import { BanneretError } from '@banneret/dispatch';
import { quote } from '@banneret/dispatch/internal';
import { darkTheme, ownColorNames, type Theme } from './theme';

/** Words that start as a token does, or as a slip of one, and as no CSS colour does but the system colours at the front. */
const MISSPELT =
  /^(?!(accentcolor|field|selecteditem)(text)?$|active(text|border|caption)$|scrollbar$)(t[^aehoru]|te[^a]|ac|s[cu]|sel|sha|co?n|bor|on|foc|f[ei][eil]|dan|wa|bac|mut|pri|err)[a-z]*$/i;

/** Refuses what is no colour: another type, a token that is a length or a font, or a misspelt token. */
export function checkColor(owner: unknown, color: string | undefined): void {
  if (color === undefined || ownColorNames.has(color)) return;
  if (typeof color === 'string' && color !== '') {
    const token = Object.hasOwn(darkTheme, color) ? darkTheme[color as keyof Theme] : undefined;
    if (token === undefined ? !MISSPELT.test(color) : typeof token === 'string' && !color.endsWith('Family')) return;
  }
  throw new BanneretError(
    'UNKNOWN_TOKEN',
    `${owner} got ${quote(color)} for a colour; give a CSS colour, or a theme token such as textMuted or accent.`,
  );
}

/** The CSS colour for a checked colour or token. A game's own colour comes first. */
export function colorIn(theme: Theme, color: string): string {
  const { colors } = theme;
  const token = colors && Object.hasOwn(colors, color) ? colors[color] : theme[color as keyof Theme];
  return typeof token === 'string' ? token : color;
}

/** The outline of a field, a list or a slot. A greyed one is fainter, also in a theme whose borders are all alike. */
export function outlineIn(theme: Theme, state: 'normal' | 'hover' | 'pressed' | 'disabled'): string {
  if (state === 'disabled') return theme.border === theme.borderStrong ? theme.textDisabled : theme.border;
  return state === 'normal' ? theme.borderStrong : theme.text;
}
