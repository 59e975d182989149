import { BanneretError } from '@banneret/dispatch';
import { nearestName, quote, refuse } from '@banneret/dispatch/internal';
import { darkTheme, type Theme } from './theme';

function isColorToken(name: string): boolean {
  return typeof darkTheme[name as keyof Theme] === 'string' && !name.endsWith('Family');
}

/**
 * Refuses what is no colour in any theme: another type, or a token that is a length or a font. Any other name may be one of a
 * game's own colours, so `Brush.color` checks it against the theme that it is drawn in.
 */
export function checkColor(owner: unknown, color: string | undefined): void {
  if (color === undefined) return;
  if (typeof color === 'string' && color !== '' && (!Object.hasOwn(darkTheme, color) || isColorToken(color))) return;
  refuse(owner, 'a colour', color, 'a CSS colour, or a theme token such as textMuted or accent', 'UNKNOWN_TOKEN');
}

/** The CSS colour that `theme` gives to `name`, if it has one. A game's own colours come before the tokens. */
export function colorIn(theme: Theme, name: string): string | undefined {
  if (theme.colors && Object.hasOwn(theme.colors, name)) return theme.colors[name];
  return isColorToken(name) ? (theme[name as keyof Theme] as string) : undefined;
}

/** The names of the colours in `theme`, with the game's own first. */
export function colorNames(theme: Theme): string[] {
  return [...Object.keys(theme.colors ?? {}), ...Object.keys(darkTheme).filter(isColorToken)];
}

/** The error for a colour that neither `theme` nor CSS knows. */
export function unknownColor(theme: Theme, color: string): BanneretError {
  const near = nearestName(color, colorNames(theme));
  const fix = near ? `did you mean ${near}?` : "add it to the theme's colors, or give a CSS colour.";
  return new BanneretError('UNKNOWN_TOKEN', `The theme has no colour ${quote(color)}, and neither has CSS; ${fix}`);
}
