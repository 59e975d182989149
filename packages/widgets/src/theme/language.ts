import { BanneretError } from '@banneret/dispatch';
import { checkObject, quote, refuse } from '@banneret/dispatch/internal';
import { englishWords, type Words } from './words';

/**
 * The tokens that say which language a theme speaks.
 *
 * Under `'rtl'`, `x`, anchors, padding, `scrollX`, focus neighbours and each control's icon, fill and arrows are mirrored. The
 * overlay's children, the safe area, transforms, pictures, skins, a `Joystick` and the keys of an on-screen keyboard are not. A
 * popup speaks the language of its owner. With a locale, a `Table` writes cells that are numbers in it, so return a string for a
 * year or an id.
 */
export interface Language {
  /** `'rtl'` mirrors layouts, controls, scroll bars and arrow keys. Default `'ltr'`. */
  readonly direction?: 'ltr' | 'rtl' | undefined;
  /** A language tag, such as `'ar-EG'`, for numbers, sorting and searching. Without one, numbers are as JavaScript writes them. */
  readonly locale?: string | undefined;
  /** What the toolkit itself shows and speaks. They are laid over those that it inherits, one by one. */
  readonly words?: Partial<Words> | undefined;
}

const wordsCache = new WeakMap<Partial<Words>, Words>();

/** What the toolkit shows and speaks in `theme`: the theme's own `words`, and English for the rest. */
export function wordsOf({ words }: Language): Words {
  if (!words) return englishWords;
  let all = wordsCache.get(words);
  if (!all) {
    checkWords('A theme', words);
    all = { ...englishWords, ...Object.fromEntries(Object.entries(words).filter(([, word]) => word !== undefined)) };
    wordsCache.set(words, all);
  }
  return all;
}

/** Returns `locale` if it is a language tag or is not given, and refuses it in the name of `owner` if not. */
export function checkLocale(owner: unknown, locale: string | undefined): string | undefined {
  try {
    if (locale === undefined || (typeof locale === 'string' && Intl.getCanonicalLocales(locale))) return locale;
  } catch {
    // The error below says more.
  }
  return refuse(owner, 'locale', locale, 'a language tag, such as "pt-BR"');
}

/** Refuses a word that the toolkit lacks, or that is of the wrong type. */
export function checkWords(owner: unknown, words: Partial<Words> | undefined): void {
  for (const [name, word] of Object.entries(checkObject(owner, 'words', words ?? {}))) {
    if (!Object.hasOwn(englishWords, name))
      throw new BanneretError(
        'UNKNOWN_TOKEN',
        `${owner} got the unknown word ${quote(name)}; see englishWords for them.`,
      );
    const kind = typeof englishWords[name as keyof Words];
    if (word !== undefined && typeof word !== kind) refuse(owner, `the word ${name}`, word, `a ${kind}`);
  }
}
