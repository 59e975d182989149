import { checkColor, checkNumber, checkObject, type FontStyle, refuse } from '../../../core';
import { MAX_FONT_SIZE } from '../text-style';

/** What a tag of a game's own does to the text within it. What is left out stays as it is around the tag. */
export interface TagStyle extends FontStyle {
  /** A CSS colour, or the name of a colour in the theme. */
  readonly color?: string;
  /** Whether it is underlined. */
  readonly underline?: boolean;
  /** The milliseconds for which {@link revealText} waits here. Such a tag stands alone, and is not closed. */
  readonly pause?: number;
}

/**
 * A game's own tags. A style is written `[name]`. A function is written `[name=value]`, and gives the style for that value.
 *
 * A name starts with a small letter. Defining `b`, `i`, `u` or `color` replaces that tag, and `icon` is taken.
 */
export type MarkupTags = Readonly<Record<string, TagStyle | ((value: string) => TagStyle)>>;

const FIELDS = ['fontSize', 'bold', 'italic', 'underline', 'color', 'pause'];

/** A checked copy of the style of the tag `name`, without the fields that are `undefined`. */
export function checkTagStyle(owner: unknown, name: string, style: TagStyle): TagStyle {
  const given = Object.entries(checkObject(owner, `the tag ${name}`, style)).filter(([, it]) => it !== undefined);
  const stray = given.find(([field]) => !FIELDS.includes(field));
  if (stray) refuse(owner, `a field of the tag ${name}`, stray[0], `only ${FIELDS.join(', ')}`);
  checkColor(owner, style.color);
  if (style.fontSize !== undefined) checkNumber(owner, 'fontSize', style.fontSize, 1, MAX_FONT_SIZE);
  if (style.pause !== undefined) checkNumber(owner, 'pause', style.pause, 0);
  return Object.fromEntries(given);
}

/** A checked copy of the option `tags`. */
export function checkTags(owner: unknown, tags: MarkupTags | undefined): MarkupTags {
  const entries = Object.entries(checkObject(owner, 'tags', tags ?? {})).map(([name, tag]) => {
    if (/^[a-z][\w-]*$/.test(name) && name !== 'icon')
      return [name, typeof tag === 'function' ? tag : checkTagStyle(owner, name, tag)];
    return refuse(owner, 'the name of a tag', name, 'a word that starts with a small letter, other than icon');
  });
  return Object.fromEntries(entries);
}
