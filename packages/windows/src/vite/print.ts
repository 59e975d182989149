import type { Literal } from '../inspector/source-editor';

export const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;

/** A value as source text. Strings are escaped, so that nothing in them can become code. */
export function printLiteral(value: Literal, quote: string): string {
  if (typeof value === 'string') return printString(value, quote);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map((item) => printLiteral(item, quote)).join(', ')}]`;
  const fields = Object.entries(value).map(([key, item]) => printField(key, item, quote));
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

export function printField(key: string, value: Literal, quote: string, quotesKeys: boolean = false): string {
  if (key === '__proto__') throw new Error('No option can be called __proto__.');
  return `${IDENTIFIER.test(key) && !quotesKeys ? key : printString(key, quote)}: ${printLiteral(value, quote)}`;
}

/** What follows the `=` of an attribute. A string of JSX has no escapes, so one that needs any goes between braces. */
export function printAttributeValue(value: Literal, quote: string, attributeQuote: string): string {
  const isPlain = typeof value === 'string' && needsNoEscape(value) && !value.includes(attributeQuote);
  return isPlain ? attributeQuote + value + attributeQuote : `{${printLiteral(value, quote)}}`;
}

export function printElementText(value: Literal, quote: string): string {
  const isPlain = typeof value === 'string' && needsNoEscape(value) && /^(?!\s)[^{}<>]+(?<!\s)$/.test(value);
  return isPlain ? value : `{${printLiteral(value, quote)}}`;
}

function needsNoEscape(text: string): boolean {
  return !/[&\p{Cc}\p{Cs}\u2028\u2029]/u.test(text);
}

function printString(text: string, quote: string): string {
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|['`\u2028\u2029]|\$(?=\{)/g, (match) => {
      if (match === '\\"') return quote === '"' ? match : '"';
      if (match === '\u2028' || match === '\u2029') return `\\u${match.charCodeAt(0).toString(16)}`;
      return match === quote || (match === '$' && quote === '`') ? `\\${match}` : match;
    });
  return quote + escaped + quote;
}
