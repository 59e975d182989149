import { BanneretError, type Rect } from '@banneret/dispatch';
import { quote } from '@banneret/dispatch/internal';

const MAX_TEXT_LENGTH = 16_000_000;
/** No canvas is larger, so no length in a file need be. */
export const MAX_SIDE = 32_768;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Who is reading a file, as errors name it. */
export interface Reader {
  readonly name: string;
  readonly code: 'BAD_ATLAS' | 'BAD_FONT';
}

export function refusal(reader: Reader, problem: string): BanneretError {
  return new BanneretError(reader.code, `${reader.name} ${problem}.`);
}

export function checkCount(reader: Reader, what: string, count: number, most: number): void {
  if (count > most)
    throw new BanneretError('LIMIT_EXCEEDED', `${reader.name} got more than ${most} ${what}; split the file.`);
}

/** A file's text without a byte-order mark, and with `\n` for every line end. */
export function checkFileText(reader: Reader, text: string): string {
  if (typeof text !== 'string')
    throw new BanneretError('INVALID_OPTION', `${reader.name} got ${quote(text)}; give the file's text as a string.`);
  checkCount(reader, 'characters', text.length, MAX_TEXT_LENGTH);
  if (text.startsWith('BMF')) throw refusal(reader, 'got a binary BMFont file; export the font as text, XML or JSON');
  if (text.includes('\0')) throw refusal(reader, 'got binary data or UTF-16; give the data file, saved as UTF-8');
  if (text.trim() === '') throw refusal(reader, 'got an empty file; check that it has loaded');
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

/** One object, element or line of a file. It refuses a missing or wrong value, and says where that is. */
export class Entry {
  readonly reader: Reader;
  /** Such as `line 12` or `frame "ok.png"`. */
  readonly where: string;
  readonly #values: Readonly<Record<string, unknown>>;

  constructor(reader: Reader, where: string, values: unknown) {
    this.reader = reader;
    this.where = where;
    if (typeof values !== 'object' || values === null) this.refuse(`${quote(values)} in place of an object`);
    this.#values = values as Record<string, unknown>;
  }

  refuse(problem: string, fix = 'export the file again'): never {
    throw refusal(this.reader, `found ${problem} at ${this.where}; ${fix}`);
  }

  /** The same values, under another name in errors. */
  at(where: string): Entry {
    return new Entry(this.reader, where, this.#values);
  }

  keys(): string[] {
    return Object.keys(this.#values);
  }

  value(key: string): unknown {
    return Object.hasOwn(this.#values, key) ? (this.#values[key] ?? undefined) : undefined;
  }

  has(key: string): boolean {
    return this.value(key) !== undefined;
  }

  /** A number, written as one or as a string. */
  number(key: string, otherwise?: number, min = -MAX_SIDE, max = MAX_SIDE): number {
    return this.toNumber(key, this.value(key) ?? otherwise ?? this.refuse(`no ${key}`), min, max);
  }

  /** A number that is not negative. */
  length(key: string, otherwise?: number): number {
    return this.number(key, otherwise, 0);
  }

  whole(key: string, otherwise: number | undefined, min: number, max: number): number {
    const number = this.number(key, otherwise, min, max);
    return Number.isInteger(number) ? number : this.refuse(`${number} for ${key}`, 'it must be a whole number');
  }

  toNumber(key: string, value: unknown, min = -MAX_SIDE, max = MAX_SIDE): number {
    const number = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
    if (typeof number === 'number' && number >= min && number <= max) return number + 0;
    return this.refuse(`${quote(value)} for ${key}`, `it must be a number from ${min} to ${max}`);
  }

  text(key: string, otherwise?: string): string {
    const value = this.value(key) ?? otherwise ?? this.refuse(`no ${key}`);
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    return this.refuse(`${quote(value)} for ${key}`, 'it must be a string');
  }

  flag(key: string): boolean {
    const value = this.value(key) ?? false;
    const word = typeof value === 'object' ? '' : String(value).toLowerCase();
    if (!['true', 'false', '1', '0'].includes(word))
      this.refuse(`${quote(value)} for ${key}`, 'it must be true or false');
    return word === 'true' || word === '1';
  }

  child(key: string): Entry {
    return new Entry(this.reader, `${key} of ${this.where}`, this.value(key) ?? this.refuse(`no ${key}`));
  }

  optional(key: string): Entry | undefined {
    return this.has(key) ? this.child(key) : undefined;
  }

  /** The values in a list, which may be left out. */
  list(key: string): readonly unknown[] {
    const value = this.value(key) ?? [];
    return Array.isArray(value) ? value : this.refuse(`${quote(value)} for ${key}`, 'it must be a list');
  }

  children(key: string): Entry[] {
    return this.list(key).map((item, at) => new Entry(this.reader, `${key}[${at}] of ${this.where}`, item));
  }

  /** A rectangle as JSON atlases write it. */
  rect(key: string): Rect {
    const rect = this.child(key);
    return { x: rect.number('x'), y: rect.number('y'), width: rect.length('w'), height: rect.length('h') };
  }
}

export function readJson(reader: Reader, text: string): Entry {
  let values: unknown;
  try {
    values = JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    throw refusal(reader, `got broken JSON (${reason}); export the file again`);
  }
  return new Entry(reader, 'the file', values);
}
