import { attach, BanneretError, checkColor, type Drawable, type Widget } from '../../../core';
import { checkText, printable } from '../plain-text';
import { checkTagStyle, type MarkupTags, type TagStyle } from './tags';

const MAX_MARKUP_LENGTH = 100_000;
const MAX_DEPTH = 32;
const MAX_LINKS = 1000;
const LONGEST_QUOTE = 60;
/** Stands in the text for an icon. */
const OBJECT = '\ufffc';
const TOKENS = /\[\[|\[(\/?)([a-z][\w-]*)(?:=([^[\]\n]*))?\]|\[|[^[]+/g;
const TAGS = ['b', 'i', 'u', 'color', 'link', 'icon'];

/** How a stretch of rich text looks. */
export interface SpanStyle extends Omit<TagStyle, 'pause'> {
  /** Which of the document's links it belongs to. */
  readonly link?: number;
  /** It is this icon, and one code unit long. */
  readonly icon?: string;
}

/** A stretch of one style. */
export interface Span {
  readonly start: number;
  end: number;
  readonly style: SpanStyle;
}

/** Parsed markup. The spans cover the text, in order. */
export interface RichText {
  readonly text: string;
  readonly spans: readonly Span[];
  /** What each link gives to `onLink`. */
  readonly targets: readonly string[];
  /** How long a reveal waits, by the offset of the character that it waits before. */
  readonly pauses: ReadonlyMap<number, number>;
}

/**
 * Makes text safe to put into the markup of a {@link RichLabel}: it shows as it is, whatever a player has typed.
 *
 * The result is safe between tags, and not within one.
 */
export function escapeMarkup(text: string): string {
  return String(text).replaceAll('[', '[[');
}

/** The words of some spans, with each icon's name in its place. */
export function plainTextOf(text: string, spans: readonly Span[]): string {
  return spans.map(({ start, end, style }) => style.icon ?? text.slice(start, end)).join('');
}

/** Reads markup, or refuses it in the name of `owner`. */
function parseMarkup(owner: unknown, markup: string, icons: readonly string[], tags: MarkupTags = {}): RichText {
  const known = [...new Set([...TAGS, ...Object.keys(tags)])];
  const pauses = new Map<number, number>();
  const spans: Span[] = [];
  const targets: string[] = [];
  const open: { tag: string; at: number; token: string; style: SpanStyle }[] = [];
  const plain: SpanStyle = {};
  let text = '';
  const add = (piece: string, style: SpanStyle): void => {
    const last = spans.at(-1);
    if (last?.style === style) last.end += piece.length;
    else spans.push({ start: text.length, end: text.length + piece.length, style });
    text += piece;
  };
  const refuse = (token: string, at: number, fix: string): never => {
    const shown = JSON.stringify(token.length > LONGEST_QUOTE ? `${token.slice(0, LONGEST_QUOTE)}…` : token);
    throw new BanneretError('BAD_MARKUP', `${owner} got ${shown} at offset ${at} of its markup; ${fix}.`);
  };

  for (const match of checkText(owner, markup, MAX_MARKUP_LENGTH).matchAll(TOKENS)) {
    const { 0: token, 1: closes, 2: tag, 3: value = '', index } = match;
    const top = open.at(-1);
    const style = top?.style ?? plain;
    const fail = (fix: string): never => refuse(token, index, fix);
    const own = tag !== undefined && Object.hasOwn(tags, tag) ? tags[tag] : undefined;
    const takesValue = own && tag !== 'link' ? typeof own === 'function' : tag?.length !== 1;
    if (token === '[[' || token[0] !== '[') {
      add(token === '[[' ? '[' : printable(token), style);
    } else if (tag === undefined || !known.includes(tag)) {
      refuse(
        /^[a-z]+$/.test(tag ?? '') ? token : '[',
        index,
        `use one of the tags ${known.join(', ')}, write [[ for a bracket, or pass the text through escapeMarkup`,
      );
    } else if (closes) {
      if (token !== `[/${top?.tag}]`) fail(top ? `write [/${top.tag}] first` : 'remove it, since no tag is open');
      open.pop();
    } else if (takesValue ? value === '' : token.includes('=')) {
      fail(`write it as [${tag}${takesValue ? '=…' : ''}]`);
    } else if (tag === 'icon') {
      if (!icons.includes(value)) fail('add that name to its icons option');
      add(OBJECT, { ...style, icon: value });
    } else {
      const { pause, ...look } = typeof own === 'function' ? styleFor(tag, own(value), fail) : (own ?? {});
      if (pause !== undefined) {
        pauses.set(text.length, (pauses.get(text.length) ?? 0) + pause);
        continue;
      }
      if (open.length === MAX_DEPTH) fail(`nest at most ${MAX_DEPTH} tags`);
      // A game may give links a look, but they stay links.
      const stock = own && tag !== 'link' ? {} : effectOf(tag, value, style, targets, fail);
      open.push({ tag, at: index, token, style: { ...style, ...stock, ...look } });
    }
  }
  const unclosed = open.at(-1);
  if (unclosed) refuse(unclosed.token, unclosed.at, `close it with [/${unclosed.tag}]`);
  return { text, spans, targets, pauses };
}

/** Checks what the function of a tag gave. A bad style is the fault of the value in the markup, so it is refused there. */
function styleFor(tag: string, style: TagStyle, fail: (fix: string) => never): TagStyle {
  try {
    return checkTagStyle('its function', tag, style);
  } catch (error) {
    return fail((error as Error).message.replace(/\.( \[\w+\])?$/, ''));
  }
}

function effectOf(
  tag: string,
  value: string,
  outer: SpanStyle,
  targets: string[],
  fail: (fix: string) => never,
): SpanStyle {
  if (tag === 'color')
    return isColor(value) ? { color: value } : fail('give a CSS colour, or a theme token such as accent');
  if (tag !== 'link') return { [tag === 'b' ? 'bold' : tag === 'i' ? 'italic' : 'underline']: true };
  if (outer.link !== undefined) fail('close the link that is open first');
  if (targets.length === MAX_LINKS) fail(`use at most ${MAX_LINKS} links in one label`);
  return { link: targets.push(value) - 1, underline: true, color: 'accent' };
}

function isColor(value: string): boolean {
  try {
    checkColor('', value);
  } catch {
    return false;
  }
  // A name may be one of a game's own colours, which only the theme knows.
  return /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+\([\w\s.,%/+-]*\)|[^#()]+)$/i.test(value);
}

/** The options of a rich label that decide what its markup says. */
interface MarkupSource {
  readonly text: string;
  readonly icons?: Readonly<Record<string, Drawable>> | undefined;
  readonly tags?: MarkupTags | undefined;
}

/** The markup that was last read for a label. Options are checked before they change, and this saves parsing them twice. */
class LastMarkup {
  read: (MarkupSource & { readonly rich: RichText }) | undefined;
}

/** Parses the markup of `label`, or refuses it in its name. */
export function readMarkup(label: Widget, { text, icons, tags }: MarkupSource): RichText {
  const last = attach(label, LastMarkup);
  if (last.read?.text !== text || last.read.icons !== icons || last.read.tags !== tags)
    last.read = { text, icons, tags, rich: parseMarkup(label, text, Object.keys(icons ?? {}), tags) };
  return last.read.rich;
}
