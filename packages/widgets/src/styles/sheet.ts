import { BanneretError } from '@banneret/dispatch';
import { checkNumber, nearestName, quote, refuse } from '@banneret/dispatch/internal';
import { measureReader } from '../css/measures';
import { readColor } from '../css/syntax';
import { type LookName, READERS, readValue } from '../css/values';
import { checkTiming, type Timing } from '../easing/timing';
import { bitsOf, CONDITIONS, type ScreenTest, screenTestOf } from './conditions';
import { UNMOVED } from './look';

/** How deep styles may lie in each other, by their conditions and by `style`. */
const MAX_DEPTH = 16;
/** How many styles one widget may have, counting each time that one is used. */
const MAX_STYLES = 1024;
const MAX_SCALE = 1e6;

type Values = Record<string, unknown>;

/** A style whose values have been read and checked. */
export interface Sheet {
  /** What it is laid over: the names of styles in the theme, and other sheets. */
  readonly bases: (string | Sheet)[];
  /** Fields of a `Look`, whose colours may still be names. */
  readonly look: Values;
  readonly transform: Values;
  /** Its other options. */
  readonly values: Values;
  /** Each holds if all of its bits are set, or if the screen passes its test. */
  readonly cases: (readonly [key: string, test: number | ScreenTest, sheet: Sheet])[];
}

/** The names that mean the same in a style for any widget. */
export const STYLE_NAMES: readonly string[] = /* @__PURE__ */ Object.keys({
  ...READERS,
  ...UNMOVED,
  scale: 0,
  color: 0,
  style: 0,
  transition: 0,
});

export function emptySheet(): Sheet {
  return { bases: [], look: {}, transform: {}, values: {}, cases: [] };
}

/** Follows a walk through styles that hold or name each other, and ends one that would be too long or never end. */
export class StyleWalk {
  readonly #owner: unknown;
  readonly #path: unknown[] = [];
  #visits = 0;

  constructor(owner: unknown) {
    this.#owner = owner;
  }

  within(style: unknown, visit: () => void): void {
    const path = this.#path;
    if (path.includes(style)) {
      const which = typeof style === 'string' ? `the style ${quote(style)}, which` : 'a style that';
      throw new BanneretError('CYCLE', `${this.#owner} got ${which} refers to itself; take that reference out.`);
    }
    if (path.length > MAX_DEPTH || ++this.#visits > MAX_STYLES) {
      const excess = this.#visits > MAX_STYLES ? `over ${MAX_STYLES} styles` : `styles nested over ${MAX_DEPTH} deep`;
      throw new BanneretError('LIMIT_EXCEEDED', `${this.#owner} got ${excess}; flatten them.`);
    }
    path.push(style);
    visit();
    path.pop();
  }
}

/** Reads a `StyleChoice`, and refuses a bad one in the name of `owner`. `checkOption` gets each option that belongs to some class. */
export function readStyle(
  owner: unknown,
  choice: unknown,
  checkOption?: (name: string, value: unknown) => void,
): Sheet {
  const walk = new StyleWalk(owner);
  const read = (style: unknown): Sheet => {
    const sheet = emptySheet();
    if (!style || typeof style === 'string') addBases(sheet, style);
    else if (typeof style !== 'object')
      refuse(owner, 'a style', style, 'a name, an object of options, or a list of them');
    else walk.within(style, () => (Array.isArray(style) ? addBases(sheet, style) : addEntries(sheet, style)));
    return sheet;
  };
  const addBases = (sheet: Sheet, bases: unknown): void => {
    for (const base of Array.isArray(bases) ? bases : [bases])
      if (base) sheet.bases.push(typeof base === 'string' ? base : read(base));
  };
  const addEntries = (sheet: Sheet, style: object): void => {
    for (const [name, given] of Object.entries(style)) {
      if (given === undefined || given === null) continue;
      const value = fromCss(owner, name, given);
      if (name === 'style') addBases(sheet, value);
      else if (/^[:@]/.test(name)) {
        const inner = read(value);
        for (const key of name.split(',').map((it) => it.trim())) sheet.cases.push([key, testOf(owner, key), inner]);
      } else if (!readInto(sheet, owner, name, value)) {
        const isUnset =
          value === 'initial' || (/^(min|max)?(width|height)$/i.test(name) && (value === 'auto' || value === 'none'));
        checkOption?.(name, isUnset ? undefined : value);
        Object.defineProperty(sheet.values, name, { value: isUnset ? undefined : copyOfData(value), enumerable: true });
      }
    }
  };
  return read(choice);
}

/** A sheet keeps its own copy of data such as a margin, so that a style which is changed in place and read again is seen to differ. */
function copyOfData(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Object.values(value).some((field) => typeof field === 'object' || typeof field === 'function')) return value;
  return Array.isArray(value) ? [...value] : Object.getPrototypeOf(value) === Object.prototype ? { ...value } : value;
}

function fromCss(owner: unknown, name: string, value: unknown): unknown {
  const read = typeof value === 'string' && value !== 'initial' && measureReader(name);
  return read ? readValue(owner, name, value, (text) => read(text as string)) : value;
}

/** Reads a value of the look or the transform, and says whether `name` is one. */
export function readInto({ look, transform }: Sheet, owner: unknown, name: string, value: unknown): boolean {
  if (Object.hasOwn(READERS, name)) look[name] = readValue<unknown>(owner, name, value, READERS[name as LookName]);
  else if (name === 'color') look.color = readValue(owner, name, value, readColor);
  else if (name === 'transition') look.transition = checkTiming(`${owner}'s transition`, timingIn(value));
  else if (name !== 'scale' && !Object.hasOwn(UNMOVED, name)) return false;
  else {
    const [min, max] = name === 'opacity' ? [0, 1] : [-MAX_SCALE, MAX_SCALE];
    for (const field of name === 'scale' ? ['scaleX', 'scaleY'] : [name])
      transform[field] = checkNumber(owner, name, value, min, max);
  }
  return true;
}

function timingIn(transition: unknown): Timing {
  return typeof transition === 'object' ? (transition as Timing) : { duration: transition as number };
}

function testOf(owner: unknown, key: string): number | ScreenTest {
  const test = bitsOf(key) || screenTestOf(key);
  if (test) return test;
  const states = Object.keys(CONDITIONS).map((name) => `:${name}`);
  const known = [...states, '@width<700', '@height>=400', '@portrait', '@landscape', '@touch', '@gamepad'];
  const near = key === ':active' ? ':pressed' : nearestName(key, known);
  const fix = near ? `did you mean ${near}?` : `use ${known.join(', ')}.`;
  throw new BanneretError('INVALID_OPTION', `${owner} got the unknown condition ${quote(key)}; ${fix}`);
}
