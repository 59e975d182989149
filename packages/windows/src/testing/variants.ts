import type { Size } from '@banneret/dispatch';
import { checkNumber, checkObject, refuse } from '@banneret/dispatch/internal';
import type { Padding, Theme } from '@banneret/widgets';

/** A display, in CSS pixels. */
export interface ScreenSize extends Size {
  /** How far a notch or a system bar reaches in from each edge. Default 0. */
  readonly insets?: Padding;
}

/** Small and large phones either way up, the larger with a notch; a tablet; a square window; a laptop; and a wide monitor. */
export const SCREEN_SIZES: readonly ScreenSize[] = [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 844, height: 390, insets: { left: 47, right: 47, bottom: 21 } },
  { width: 768, height: 1024 },
  { width: 960, height: 960 },
  { width: 1280, height: 720 },
  { width: 2560, height: 1080 },
];

/** One way in which a player may get to see a screen. */
export interface Variant {
  /** The display. */
  readonly size: ScreenSize;
  /** Its key in `themes`, if that option was given. */
  readonly theme: string | undefined;
  /** Its key in `languages`, if that option was given. */
  readonly language: string | undefined;
  /** The engine's `scale`. */
  readonly scale: number;
}

/** The lists of which every combination is tried. */
export interface VariantLists {
  /** Default {@link SCREEN_SIZES}. */
  readonly sizes?: readonly ScreenSize[];
  /** Themes, by name. Default: the `theme` option alone. */
  readonly themes?: Readonly<Record<string, Theme>>;
  /** By name, the tokens to lay over each theme: `direction`, `locale`, `words`, and fonts if need be. Default: none. */
  readonly languages?: Readonly<Record<string, Partial<Theme>>>;
  /** Values of the engine's `scale`. Default: the `scale` option alone. */
  readonly scales?: readonly number[];
}

/** Every combination, with the size changing fastest. The lists are checked in the name of `owner`. */
export function variantsOf(owner: string, lists: VariantLists, scale = 1): Variant[] {
  const { sizes = SCREEN_SIZES, themes, languages, scales = [scale] } = lists;
  const checkList = <T>(what: string, list: readonly T[]): readonly T[] =>
    Array.isArray(list) && list.length > 0 ? list : refuse(owner, what, list, 'a list of at least one');
  const namesIn = (what: string, named: object | undefined): readonly (string | undefined)[] => {
    if (named === undefined) return [undefined];
    for (const [name, value] of Object.entries(checkObject(owner, what, named)))
      checkObject(owner, `${what}.${name}`, value);
    return checkList(what, Object.keys(named));
  };
  for (const size of checkList('sizes', sizes))
    for (const side of ['width', 'height'] as const) checkNumber(owner, `a ${side} in sizes`, size?.[side], 1);
  for (const one of checkList('scales', scales)) checkNumber(owner, 'a scale', one, 0.1);
  return namesIn('themes', themes).flatMap((theme) =>
    namesIn('languages', languages).flatMap((language) =>
      scales.flatMap((scale) => sizes.map((size) => ({ size, theme, language, scale }))),
    ),
  );
}

/** A variant in a few words, such as `shop, 320 × 568, de, 150%`. */
export function captionOf({ size, theme, language, scale }: Variant, step: string): string {
  const display = `${size.width} × ${size.height}${size.insets ? ' with insets' : ''}`;
  return [step, display, theme, language, scale !== 1 && `${Math.round(scale * 100)}%`].filter(Boolean).join(', ');
}
