import { BanneretError } from '@banneret/dispatch';
import { checkChoice, checkNumber, checkObject, checkOptional, quote, refuse } from '@banneret/dispatch/internal';
import { checkDrawable, type Drawable } from '../drawing/drawable';
import type { Style } from '../styles/style';
import { shadesOf } from './accent';
import type { BitmapFont } from './bitmap-font';
import { fitControlsToFont } from './control-height';
import { checkLocale, checkWords, type Language } from './language';
import type { PressEffect, Transition } from './motion';

/**
 * The tokens that every control draws with. Colours are CSS colours, and lengths are pixels.
 *
 * A style or a skin may be named after a part and a state of the part's own, as in `'slot:accept'`. A skin's other states are
 * `hover`, `pressed`, `disabled` and `focused`. It replaces the stock box and any mark such as a tick, and its `padding` is the room
 * around the content of a panel, a button, a dialog, a tooltip or a field. A part that has no box of its own, such as a label, a
 * title or a divider, takes art only as its style's `background`. Greyed text takes `textDisabled`, unless its `color` is given
 * under `':disabled'`.
 */
export interface Theme extends Language {
  /** Behind everything, for a screen that covers the game. */
  readonly background: string;
  /** Panels and dialogs. */
  readonly surface: string;
  /** Tooltips, menus and toasts. */
  readonly surfaceRaised: string;
  /** The inside of text fields, lists and tracks. */
  readonly field: string;
  /** Quiet lines: the edge of a panel, a divider. */
  readonly border: string;
  /** The outline by which a field or a checkbox is seen. */
  readonly borderStrong: string;
  /** Ordinary text. */
  readonly text: string;
  /** Hints and placeholders. */
  readonly textMuted: string;
  /** The text of greyed controls. */
  readonly textDisabled: string;
  /** A button at rest. */
  readonly control: string;
  /** A button or a row under the pointer. */
  readonly controlHover: string;
  /** A button that is held down. */
  readonly controlPressed: string;
  /** A greyed button. */
  readonly controlDisabled: string;
  /** The outline of a button, or `'transparent'`. */
  readonly controlBorder: string;
  /** What is chosen or comes first: a primary button, a tick, a link. */
  readonly accent: string;
  /** The accent under the pointer. It follows an `accent` that is given without it. */
  readonly accentHover: string;
  /** The accent held down. It follows the `accent` likewise. */
  readonly accentPressed: string;
  /** Text on the accent, and on `danger`. */
  readonly onAccent: string;
  /** Behind selected text and rows. */
  readonly selection: string;
  /** Errors, and what cannot be undone. */
  readonly danger: string;
  /** Good news. */
  readonly success: string;
  /** Warnings. */
  readonly warning: string;
  /** The ring around the focused widget. */
  readonly focusRing: string;
  /** One layer of a shadow. */
  readonly shadow: string;
  /** What dims the screen behind a dialog. */
  readonly scrim: string;
  /** A CSS font family list. */
  readonly fontFamily: string;
  /** The family for bold text, if it is registered under a name of its own; otherwise empty. */
  readonly boldFontFamily: string;
  /** The size of ordinary text. */
  readonly fontSize: number;
  /** The distance between lines, as a multiple of the font size. */
  readonly lineHeight: number;
  /** The rounding of corners. */
  readonly radius: number;
  /** The width of outlines. */
  readonly borderWidth: number;
  /** The unit of the gaps within controls. */
  readonly spacing: number;
  /** The height of a button, a field or a row. It is raised where the theme's font would not fit. */
  readonly controlHeight: number;
  /** Art in place of the stock boxes, by part (`'button'`) or by part and state (`'button:hover'`). */
  readonly skins: Readonly<Record<string, Drawable>>;
  /** Styles by name. One that is named after a part, such as `'button'`, goes for all of those, and any other is for a widget's `style`. */
  readonly styles?: Readonly<Record<string, Style>> | undefined;
  /** A game's own colours, such as those of rarities. Their names work wherever the name of a token does. */
  readonly colors?: Readonly<Record<string, string>> | undefined;
  /** Draws all text. It brings its own `fontSize`, unless one is given with it, and sets the distance between lines. */
  readonly bitmapFont?: BitmapFont | undefined;
  /** How windows come and go, unless they say otherwise. Default: at once. */
  readonly transition?: Transition | undefined;
  /** The same for menus, drop-down lists, tooltips and toasts. */
  readonly popupTransition?: Transition | undefined;
  /** How buttons, checkboxes and switches answer a press. Default: by their colours alone. */
  readonly pressEffect?: PressEffect | undefined;
}

/** Light text on slate, with a gold accent. This is the default. */
export const darkTheme: Theme = {
  background: '#12161f',
  surface: '#1e2431',
  surfaceRaised: '#2a3242',
  field: '#131822',
  border: '#394357',
  borderStrong: '#7d8aa3',
  text: '#eef1f6',
  textMuted: '#aeb8ca',
  textDisabled: '#778299',
  control: '#39445a',
  controlHover: '#485672',
  controlPressed: '#2c3547',
  controlDisabled: '#282f3e',
  controlBorder: 'transparent',
  accent: '#f0b84b',
  accentHover: '#ffcd6e',
  accentPressed: '#d19a2f',
  onAccent: '#1b1405',
  selection: '#284685',
  danger: '#ff8a80',
  success: '#76d68f',
  warning: '#ff9f43',
  focusRing: '#8cc4ff',
  shadow: 'rgba(0,0,0,0.07)',
  scrim: 'rgba(6,8,14,0.6)',
  fontFamily: 'system-ui, "Segoe UI", Arial, sans-serif',
  boldFontFamily: '',
  fontSize: 14,
  lineHeight: 1.4,
  radius: 6,
  borderWidth: 1,
  spacing: 8,
  controlHeight: 32,
  skins: {},
};

/** The tokens that a theme may lack, each with a method that its value must have and where to get one. */
const OPTIONAL_TOKENS: Readonly<Record<string, readonly [method: string, source: string]>> = {
  transition: ['enter', 'Transitions'],
  popupTransition: ['enter', 'Transitions'],
  pressEffect: ['press', 'PressEffects'],
  bitmapFont: ['measure', 'the bitmap fonts'],
};

const CHECKED_APART: readonly string[] = ['styles', 'colors', 'direction', 'locale', 'words'];

/** Returns the value of a motion token, or of the option of the same name, and refuses one of the wrong kind. */
export function checkMotion<T>(owner: unknown, token: string, value: T): T {
  const [method = '', source] = OPTIONAL_TOKENS[token] ?? [];
  if (value === undefined || typeof (value as Record<string, unknown> | null)?.[method] === 'function') return value;
  throw new BanneretError('INVALID_OPTION', `${owner} got ${quote(value)} for ${token}; give one of ${source}.`);
}

/** A checked copy of some tokens. */
export function checkTokens(owner: unknown, tokens: Partial<Theme>): Partial<Theme> {
  for (const [token, value] of Object.entries(tokens)) {
    if (Object.hasOwn(OPTIONAL_TOKENS, token)) {
      checkMotion(owner, token, value);
      continue;
    }
    if (CHECKED_APART.includes(token)) continue;
    if (!Object.hasOwn(darkTheme, token)) {
      const start = token.slice(0, 3).toLowerCase();
      const near = Object.keys(darkTheme).filter((known: string): boolean => known.startsWith(start));
      const fix = near.length > 0 ? `did you mean ${near.join(' or ')}?` : 'see Theme for the tokens.';
      throw new BanneretError('UNKNOWN_TOKEN', `${owner} got the unknown theme token ${quote(token)}; ${fix}`);
    }
    const kind = typeof darkTheme[token as keyof Theme];
    if (kind === 'number') checkNumber(owner, token, value, 0);
    else if (typeof value !== kind || value === null)
      refuse(owner, `the theme token ${token}`, value, `a value of type ${kind}`);
  }
  for (const [part, skin] of Object.entries(tokens.skins ?? {})) checkDrawable(owner, `the skin ${part}`, skin);
  for (const [name, color] of Object.entries(checkObject(owner, 'colors', tokens.colors ?? {})))
    checkOptional(owner, `the colour ${name}`, color, 'string');
  checkChoice(owner, 'direction', tokens.direction ?? 'ltr', ['ltr', 'rtl']);
  checkLocale(owner, tokens.locale);
  checkWords(owner, tokens.words);
  return tokens.bitmapFont ? { fontSize: tokens.bitmapFont.size, ...tokens } : { ...tokens };
}

/** `base` with some tokens laid over it. Skins, styles, colours and words are laid over one by one, and a new accent brings its shades. */
export function layOver(base: Theme, tokens: Partial<Theme>): Theme {
  const { accent = base.accent } = tokens;
  const theme = { ...base, ...(accent !== base.accent && shadesOf(accent)), ...tokens };
  for (const set of ['skins', 'styles', 'colors', 'words'] as const)
    if (base[set] ?? tokens[set]) Object.assign(theme, { [set]: { ...base[set], ...tokens[set] } });
  return fitControlsToFont(theme);
}
