import { BanneretError } from '@banneret/dispatch';
import { nearestName, quote } from '@banneret/dispatch/internal';
import type { DrawingServices } from '../drawing/services';
import { type Insets, type Padding, toInsets } from '../geometry/insets';
import { layOver, type Theme } from '../theme/theme';
import { CONDITIONS, OWN_POINTER, PLACES_BOX, RINGED, type Screen, type ScreenTest } from './conditions';
import { FOCUS_RING_PART, type Look, type Looks, NO_LOOK, reachOf, type TextLook, UNMOVED, UNRESOLVED } from './look';
import { Memo } from './memo';
import { emptySheet, readStyle, type Sheet, StyleWalk } from './sheet';
import type { LookDescription, Part } from './style';

/** What a widget's own `style` and options come to: the name of one style, or a sheet. */
export type OwnStyle = string | Sheet | undefined;

/** Some sheets, laid over each other. */
interface Pile extends Record<'look' | 'transform' | 'values', Sheet['values']> {
  /** The bits of the conditions that were asked about. */
  asked: number;
  /** Whether its colour was given for a greyed widget. */
  isForGreyed?: boolean;
}

const COLOR_KEYS: readonly string[] = ['color', 'borderColor', 'tint'];
const BOX_KEYS: readonly string[] = ['background', 'borderColor', 'borderWidth', 'boxShadow'];
const FONT_KEYS: readonly string[] = ['fontFamily', 'fontSize', 'bold', 'italic'];
const EFFECT_KEYS: readonly string[] = ['transform', 'filter', 'tint', 'mask', 'backdropBlur'];
/** How far outside a widget its focus ring may lie. */
const RING_REACH = 4;
const TEXT_KEYS: readonly string[] = ['color', 'textShadow'];
const NO_PARTS: readonly Part[] = [];

/** Works out what styles come to, for one engine, and remembers it. */
export class Stylist {
  readonly #services: DrawingServices;
  #screen: Screen = { width: 0, height: 0, mode: 'mouse' };
  /** The conditions of the screen that something in the cache depends on, with their answers. */
  readonly #answers = new Map<string, readonly [ScreenTest, boolean]>();
  #sheets = new Memo<Sheet>();
  #themes = new Memo<Theme>();
  #looks = new Memo<Looks>();

  constructor(services: DrawingServices) {
    this.#services = services;
  }

  /** Takes the screen as it is now, and says whether any style may come to something else for that. */
  follow(width: number, height: number, mode: Screen['mode']): boolean {
    const old = this.#screen;
    if (width === old.width && height === old.height && mode === old.mode) return false;
    this.#screen = { width, height, mode };
    if ([...this.#answers.values()].every(([test, answer]) => test(this.#screen) === answer)) return false;
    this.#answers.clear();
    this.#looks = new Memo();
    return true;
  }

  /** What `read` makes of `source`. Widgets that were given the same plain data get one sheet, and so share their looks. */
  shareSheet(source: readonly unknown[], read: () => Sheet): Sheet {
    return this.#sheets.forData(source, read);
  }

  /** `base` with some tokens laid over it. Widgets that override the same get one theme, and so share their looks. */
  shareTheme(base: Theme, tokens: Partial<Theme>): Theme {
    return this.#themes.at(base).forData(tokens, () => layOver(base, tokens));
  }

  /** Drops all that it knows, because a theme may have been changed in place. */
  forget(): void {
    this.#sheets = new Memo();
    this.#themes = new Memo();
    this.#looks = new Memo();
  }

  looksOf(
    theme: Theme,
    { box, parts = NO_PARTS }: LookDescription,
    own: OwnStyle,
    conditions: number,
    inherited?: TextLook | string,
  ): Looks {
    let memo = this.#looks.at(theme).at(box).at(own);
    for (const part of parts) memo = memo.at(part);
    if (inherited) memo = memo.at(inherited);
    memo = memo.at(conditions);
    memo.value ??= this.#resolve(
      theme,
      box,
      parts,
      own,
      conditions,
      typeof inherited === 'string' ? { look: { color: inherited } } : inherited,
    );
    return memo.value;
  }

  /** The look of an inner part. `color` stands in for that of its stock look. */
  lookOf(theme: Theme, part: Part, conditions: number, color?: string): Look {
    return this.looksOf(theme, { box: part }, undefined, conditions & ~PLACES_BOX, color).box;
  }

  /** From weakest to strongest: the stock look, the skin, the text of its whole, the styles that are named after the part, and the widget's own. */
  #resolve(
    theme: Theme,
    part: Part | undefined,
    parts: readonly Part[],
    own: OwnStyle,
    conditions: number,
    inherited: TextLook | undefined,
  ): Looks {
    const { stock, given } = this.#pilesOfPart(theme, part, conditions, inherited);
    this.#pile(theme, [own], conditions, given);
    const text = {
      look: pick(given.look, TEXT_KEYS),
      values: pick(given.values, FONT_KEYS),
      isForGreyed: given.isForGreyed,
    };
    // A colour for text in general must not make a greyed control look usable.
    if (conditions & CONDITIONS.disabled && given.look.color && !given.isForGreyed)
      given.look = { ...given.look, color: stock.look.color ?? 'textDisabled' };
    const art = !given.look.background && skinOf(theme, part, conditions);
    const skin = art && { background: [{ art, opacity: 1 }], radius: 0, borderWidth: undefined, boxShadow: [] };
    const look = {
      ...stock.look,
      ...(skin && { ...skin, borderColor: undefined, transition: undefined }),
      ...given.look,
    };
    const easesForInputOnly = !('transition' in given.look);
    const box = this.#finish(theme, { ...look, easesForInputOnly }, { ...stock.transform, ...given.transform });
    const padding = (given.values.padding as Padding | undefined) ?? (art ? undefined : paddingOfArt(theme, box));
    const content = { ...text.values, ...(padding !== undefined && { padding: toInsets('A style', padding) }) };
    const placed = conditions & PLACES_BOX ? part : undefined;
    const ownLook = this.#pile(theme, [own], conditions).look;
    const looks: Looks = {
      box,
      parts: new Map([
        ...parts.map((it) => [it, this.lookOf(theme, it, conditions)] as const),
        ...(placed ? [[placed, box] as const] : []),
      ]),
      reach: Math.max(reachOf(box), this.#reachOfParts(theme, parts, conditions)),
      hasOwnBox: !placed && BOX_KEYS.some((key) => key in ownLook),
      hasOwnRadius: 'radius' in given.look,
      hasOwnBorder: 'borderColor' in given.look || 'borderWidth' in given.look,
      followsPointer: !(conditions & OWN_POINTER) && (given.asked & (CONDITIONS.hover | CONDITIONS.pressed)) !== 0,
      values: orShared({ ...given.values, ...content, ...('color' in given.look && { color: box.color }) }),
      conditions,
      asked: given.asked,
      content: orShared(content),
      text: Object.keys({ ...text.look, ...text.values }).length > 0 ? text : undefined,
    };
    if (!placed) return looks;
    const plain = { ...box, ...pick({ ...NO_LOOK }, EFFECT_KEYS) };
    return { ...looks, inner: { ...looks, box: plain, values: {}, followsPointer: false } };
  }

  /** The stock look of a part, and what the theme's styles of its names give it. */
  #pilesOfPart(
    theme: Theme,
    part: Part | undefined,
    conditions: number,
    inherited: TextLook | undefined,
  ): Record<'stock' | 'given', Pile> {
    const stock = emptyPile();
    const given: Pile = { ...emptyPile(), ...inherited, values: { ...inherited?.values } };
    for (const kind of kindsOf(part)) {
      const { look, transform } = this.#pile(theme, [this.#stockSheet(theme, kind)], conditions);
      Object.assign(stock.look, look);
      Object.assign(stock.transform, transform);
      if (kind.base)
        given.look = pick(
          given.look,
          Object.keys(given.look).filter((key) => !(key in look)),
        );
      this.#pile(
        theme,
        namesOf(kind, conditions).filter((name) => styleNamed(theme, name)),
        conditions,
        given,
      );
    }
    return { stock, given };
  }

  /** How far the shadows of some inner parts, and the glow of the focus ring, may lie outside a widget. */
  #reachOfParts(theme: Theme, parts: readonly Part[], conditions: number): number {
    // An inner part may be drawn in a state of its own, as one of several tabs is.
    const states = [0, conditions, ...Object.values(CONDITIONS)].flatMap((it) => [it, it | CONDITIONS.hover]);
    const mayCast = (it: Part): boolean =>
      theme.styles !== undefined || kindsOf(it).some((kind) => hasShadow(this.#stockSheet(theme, kind)));
    const inner = parts.filter(mayCast).flatMap((it) => states.map((state) => this.lookOf(theme, it, state)));
    const glow = conditions & RINGED && reachOf(this.lookOf(theme, FOCUS_RING_PART, 0));
    return Math.max(glow && glow + RING_REACH, ...inner.map(reachOf));
  }

  /** Lays some styles over `pile`. */
  #pile(theme: Theme, styles: readonly OwnStyle[], conditions: number, pile: Pile = emptyPile()): Pile {
    const walk = new StyleWalk('A widget');
    const add = (style: OwnStyle, isForGreyed: boolean): void => {
      const sheet = typeof style === 'string' ? this.#sheetNamed(theme, style) : style;
      if (!sheet) return;
      for (const base of sheet.bases) enter(base, isForGreyed);
      for (const kind of ['look', 'transform', 'values'] as const) pile[kind] = { ...pile[kind], ...sheet[kind] };
      if (sheet.look.color) pile.isForGreyed = isForGreyed;
      for (const [key, test, inner] of sheet.cases) {
        if (typeof test === 'number') pile.asked |= test;
        const holds = typeof test === 'number' ? (conditions & test) === test : this.#ask(key, test);
        if (holds) add(inner, isForGreyed || key.includes(':disabled'));
      }
    };
    const enter = (style: OwnStyle, isForGreyed: boolean): void =>
      typeof style === 'string'
        ? walk.within(style, () => add(style, isForGreyed || style.endsWith(':disabled')))
        : add(style, isForGreyed);
    try {
      for (const style of styles) enter(style, false);
    } catch (error) {
      this.#services.reportOnce(this, error);
    }
    return pile;
  }

  #ask(key: string, test: ScreenTest): boolean {
    const answer = test(this.#screen);
    this.#answers.set(key, [test, answer]);
    return answer;
  }

  #stockSheet(theme: Theme, part: Part): Sheet {
    const memo = this.#sheets.at(theme).at(part);
    memo.value ??= readStyle(`The part ${part.name}`, part.look?.(theme, this.#services.colors.deepen(theme.shadow)));
    return memo.value;
  }

  #sheetNamed(theme: Theme, name: string): Sheet {
    const memo = this.#sheets.at(theme).at(name);
    const style = styleNamed(theme, name);
    if (style) {
      memo.value ??= readStyle(`The style ${quote(name)}`, style);
      return memo.value;
    }
    const near = nearestName(name, Object.keys(theme.styles ?? {}));
    const fix = near ? `did you mean ${quote(near)}?` : "add it to the theme's styles.";
    const error = new BanneretError('UNKNOWN_TOKEN', `The theme has no style ${quote(name)}; ${fix}`);
    this.#services.reportOnce(this, error, name);
    return emptySheet();
  }

  /** Fills in the defaults, and turns the names of colours into CSS. */
  #finish(theme: Theme, fields: Sheet['look'], transform: Sheet['transform']): Look {
    const { color = 'text', borderColor, borderWidth = borderColor ? theme.borderWidth : 0 } = fields;
    const inCss = (name: string, fallback: string): string => this.#services.color(theme, name, fallback);
    const text = isCurrentColor(color as string) ? theme.text : inCss(color as string, theme.text);
    const paint = (value: unknown, key = ''): unknown => {
      if (Array.isArray(value)) return value.map((item) => paint(item));
      if (typeof value === 'object' && value)
        return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, paint(item, name)]));
      if (typeof value !== 'string' || !COLOR_KEYS.includes(key)) return value;
      return isCurrentColor(value) ? text : inCss(value, key === 'tint' ? 'white' : theme.surface);
    };
    const border = { borderWidth, borderColor: borderColor ?? (borderWidth ? text : 'transparent') };
    return {
      ...NO_LOOK,
      ...(paint({ ...fields, ...border, color: fields.color && text }) as Partial<Look>),
      transform: Object.keys(transform).length > 0 ? { ...UNMOVED, ...transform } : UNMOVED,
    };
  }
}

function emptyPile(): Pile {
  return { look: {}, transform: {}, values: {}, asked: 0 };
}

/** Most looks give no options, and sharing one empty object lets the style pass see that at a glance. */
function orShared(values: Sheet['values']): Sheet['values'] {
  return Object.keys(values).length > 0 ? values : UNRESOLVED.values;
}

function hasShadow(sheet: Sheet | string): boolean {
  if (typeof sheet === 'string') return true;
  return 'boxShadow' in sheet.look || [...sheet.bases, ...sheet.cases.map(([, , inner]) => inner)].some(hasShadow);
}

function pick(values: Sheet['values'], keys: readonly string[]): Sheet['values'] {
  return Object.fromEntries(Object.entries(values).filter(([key]) => keys.includes(key)));
}

/** A part and those that it is a kind of, the most general first. */
export function kindsOf(part: Part | undefined): Part[] {
  return part ? [...kindsOf(part.base), part] : [];
}

/** Art is not flipped, so from right to left the content starts on its right side. */
function paddingOfArt({ direction }: Theme, { background }: Look): Insets | undefined {
  const sides = background.find(({ art }) => art?.padding)?.art?.padding;
  return sides && direction === 'rtl' ? { ...sides, left: sides.right, right: sides.left } : sides;
}

function isCurrentColor(color: string): boolean {
  return color.toLowerCase() === 'currentcolor';
}

function styleNamed({ styles }: Theme, name: string): object | undefined {
  return styles && Object.hasOwn(styles, name) ? styles[name] : undefined;
}

function stateOf({ state }: Part, conditions: number): string {
  return state ?? (['disabled', 'pressed', 'hover'] as const).find((it) => conditions & CONDITIONS[it]) ?? 'normal';
}

function chosenNameOf({ chosenName }: Part, conditions: number): string | undefined {
  return conditions & (CONDITIONS.checked | CONDITIONS.selected) ? chosenName : undefined;
}

/** The names that a theme may have a style under for `part`, from weakest to strongest. */
export function namesOf(part: Part, conditions: number): string[] {
  const state = stateOf(part, conditions);
  const states = [...(conditions & CONDITIONS.focused && state !== 'focused' ? ['focused'] : []), state];
  return [part.name, chosenNameOf(part, conditions)].flatMap((name) =>
    name ? [name, ...states.map((it) => `${name}:${it}`)] : [],
  );
}

export function skinOf(theme: Theme, part: Part | undefined, conditions: number): Theme['skins'][string] | undefined {
  if (!part) return undefined;
  const name = chosenNameOf(part, conditions) ?? part.name;
  const state = stateOf(part, conditions);
  const focused = conditions & RINGED && state === 'normal' ? [`${name}:focused`] : [];
  const keys =
    part.skin === 'base' ? [] : [...focused, `${name}:${state}`, name, ...(part.state ? [] : [`${name}:normal`])];
  const own = keys.map((key) => theme.skins[key]).find(Boolean);
  return own ?? (part.skin === 'own' ? undefined : skinOf(theme, part.base, conditions));
}
