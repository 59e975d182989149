import { BanneretError } from '@banneret/dispatch';
import { isPlain } from '@banneret/widgets/internal';

const NAME = /^[A-Za-z_$][\w$]*$/;
/** A string in either quotes, a key without any, a number without its first digit, or a comma before a closing bracket. */
const NOT_JSON =
  /"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)'|(?<![\w$])([A-Za-z_$][\w$]*)(?=\s*:)|(?<!\d)\.(?=\d)|,(?=\s*[}\]])/g;
const LINE_LENGTH = 60;
/** Data that holds itself is nested more deeply than this too. */
const MAX_DEPTH = 8;
const MAX_ITEMS = 200;

/** Whether `value` is data that can be typed into a field, and written as a literal. */
export function isLiteral(value: unknown, depth = 0): boolean {
  if (!Array.isArray(value) && !isPlain(value))
    return value === null || ['undefined', 'string', 'boolean'].includes(typeof value) || Number.isFinite(value);
  const items = Object.values(value);
  return depth < MAX_DEPTH && items.length <= MAX_ITEMS && items.every((item) => isLiteral(item, depth + 1));
}

/** `value` as TypeScript. With an `indent`, what is long takes several lines. What is no data is named in a comment. */
export function printLiteral(value: unknown, indent?: string, depth = 0): string {
  if (typeof value === 'string')
    return `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"').replaceAll("'", "\\'")}'`;
  if (typeof value === 'function') return '/* a function */';
  if (typeof value !== 'object' || value === null) return String(value);
  const isList = Array.isArray(value);
  if (isList && value.length > MAX_ITEMS) return `/* ${value.length} items */`;
  if (depth >= MAX_DEPTH || !(isList || isPlain(value))) return `/* ${value.constructor?.name ?? 'an object'} */`;
  const inner = indent === undefined ? indent : `${indent}  `;
  const items = Object.entries(value).map(
    ([key, item]) => (isList ? '' : `${printKey(key)}: `) + printLiteral(item, inner, depth + 1),
  );
  const [open, close] = isList ? '[]' : '{}';
  const gap = isList || items.length === 0 ? '' : ' ';
  const line = open + gap + items.join(', ') + gap + close;
  if (inner === undefined || line.length <= LINE_LENGTH) return line;
  return `${open}\n${items.map((item) => `${inner}${item},\n`).join('')}${indent}${close}`;
}

export function printKey(key: string): string {
  return NAME.test(key) ? key : printLiteral(key);
}

/** Reads what `printLiteral` writes. Text that starts as no literal does is taken as a string, and nothing is ever run. */
export function readLiteral(text: string): unknown {
  const json = text.replace(NOT_JSON, (found: string, quoted?: string, key?: string): string => {
    if (key) return `"${key}"`;
    if (quoted === undefined) return found === ',' ? '' : found === '.' ? '0.' : found;
    return `"${quoted.replace(/\\.|"/g, (piece) => (piece === "\\'" ? "'" : piece === '"' ? '\\"' : piece))}"`;
  });
  try {
    return JSON.parse(json);
  } catch {
    if (!/^\s*[[{'"]/.test(text)) return text.trim();
    throw new BanneretError('INVALID_OPTION', 'This is no literal; use only strings, numbers, lists and objects.');
  }
}

/** `value` without the noise that arithmetic leaves in its last digits. */
export function rounded(value: number, digits = 3): number {
  return Number(value.toFixed(digits)) + 0;
}
