import * as vite from 'vite';
import type { Literal } from '../inspector/source-editor';
import type { Outline } from './outline';
import { IDENTIFIER, printAttributeValue, printElementText, printField, printLiteral } from './print';
import {
  type Container,
  type Field,
  fieldAt,
  isContainer,
  isField,
  literalOf,
  type Shape,
  type Step,
  shapeAt,
} from './shape';
import { addAfter, addBefore, applySplices, insertion, remove, type Splice } from './splices';

/** One value within a site. Without a value, it is removed. */
export type Change = readonly [path: readonly Step[], value: Literal | undefined];

/** Breaks a change into those of single values, so that whatever stays the same keeps its text. */
export function smallestChanges(root: Shape, [path, value]: Change): Change[] {
  const shape = shapeAt(root, path);
  const old = shape && literalOf(shape);
  if (old === undefined) return [[path, value]];
  if (old === value) return [];
  if (typeof old !== 'object' || typeof value !== 'object' || !old || !value) return [[path, value]];
  const isAlike = Array.isArray(old) ? Array.isArray(value) && old.length === value.length : !Array.isArray(value);
  if (!isAlike) return [[path, value]];
  const fields = new Map(Object.entries(value));
  // Adding comes before removing, so that an object is never empty in between and keeps its layout.
  const keys = new Set([...fields.keys(), ...Object.keys(old)]);
  return [...keys].flatMap((key) => smallestChanges(root, [[...path, key], fields.get(key)]));
}

/** The text of a file after one change within `container`. */
export function rewrite(outline: Outline, container: Container, [[step, ...rest], value]: Change): string {
  if (step === undefined) throw new Error('An edit must name an option.');
  const field = fieldAt(container, step);
  if (field && rest.length > 0 && isContainer(field.shape)) return rewrite(outline, field.shape, [rest, value]);
  if (field && (rest.length > 0 || literalOf(field.shape) === undefined))
    throw new Error(`The value on line ${field.shape.line} is computed, so only its code can change it.`);
  if (value === undefined) return field ? applySplices(outline.text, removal(outline, container, field)) : outline.text;
  if (field) return applySplices(outline.text, [replacement(outline, field, value)]);
  const isMisplaced = container.kind === 'array' && step !== String(container.entries.length);
  if (isMisplaced || typeof step !== 'string' || rest.some((key) => typeof key !== 'string'))
    throw new Error(`Only an option with a name, or a last item, can be added on line ${container.line}.`);
  const nested = rest.reduceRight<Literal>((inner, key) => ({ [key]: inner }), value);
  return applySplices(outline.text, addition(outline, container, step, nested));
}

function replacement(outline: Outline, field: Field, value: Literal): Splice {
  const node = outline.nodeOf(field.shape);
  const entry = outline.nodeOf(field);
  const { start, end } = node;
  const first = outline.text.charAt(start);
  const quote = quoteOf(outline);
  if (node.type === 'ElementText') return { start, end, text: printElementText(value, quote) };
  if (node.type === 'JSXAttribute') return insertion(end, `=${printAttributeValue(value, quote, '"')}`);
  if (entry.type === 'JSXAttribute' && entry.value === node)
    return { start, end, text: printAttributeValue(value, quote, first) };
  return { start, end, text: printLiteral(value, typeof value === 'string' && /['"`]/.test(first) ? first : quote) };
}

function addition(outline: Outline, container: Container, key: string, value: Literal): Splice[] {
  const node = outline.nodeOf(container);
  const quote = quoteOf(outline);
  // What a caller passes in must still win over what its function adds.
  const parameter = container.entries.find((entry) => !isField(entry) && entry.reads);
  const next = parameter && outline.nodeOf(parameter);
  if (node.type === 'JSXOpeningElement') {
    if (!IDENTIFIER.test(key)) throw new Error(`An element cannot have an attribute called ${JSON.stringify(key)}.`);
    const attribute = `${key}=${printAttributeValue(value, quote, '"')}`;
    const last = node.attributes.at(-1) ?? node.typeArguments ?? node.name;
    return next ? addBefore(outline, next, attribute, '') : addAfter(outline, last, attribute, '');
  }
  if (node.type === 'ArrayExpression') {
    const [last, item] = [node.elements.at(-1), printLiteral(value, quote)];
    return last ? addAfter(outline, last, item, ',') : [insertion(node.start + 1, item)];
  }
  if (node.type !== 'ObjectExpression') {
    if (container.entries.length > 0) throw new Error(`The options on line ${container.line} are computed.`);
    return [insertion(node.end - 1, printLiteral({ [key]: value }, quote))];
  }
  const quotesKeys = node.properties.some(
    (it) =>
      it.type === 'Property' && !it.computed && it.key.type === 'Literal' && IDENTIFIER.test(String(it.key.value)),
  );
  const field = printField(key, value, quote, quotesKeys);
  const last = node.properties.at(-1);
  if (!last)
    return [insertion(node.start + 1, /\s/.test(outline.text.charAt(node.start + 1)) ? ` ${field}` : ` ${field} `)];
  return next ? addBefore(outline, next, field, ',') : addAfter(outline, last, field, ',');
}

function removal(outline: Outline, container: Container, field: Field): Splice[] {
  if (typeof field.step !== 'string' || (container.kind === 'array' && field !== container.entries.at(-1)))
    throw new Error(`Only an option with a name, or a last item, can be removed from line ${field.shape.line}.`);
  const [node, item] = [outline.nodeOf(container), outline.nodeOf(field)];
  if (node.type === 'JSXOpeningElement')
    return item.type === 'JSXAttribute'
      ? remove(outline, item, undefined)
      : [{ start: item.start, end: item.end, text: '' }];
  const others = outline.text.slice(node.start, item.start) + outline.text.slice(item.end, node.end);
  if (/^\{[\s,]*\}$/.test(others)) return [{ start: node.start, end: node.end, text: '{}' }];
  const previous = container.entries[container.entries.indexOf(field) - 1];
  return remove(outline, item, previous && outline.nodeOf(previous));
}

/** The quote that most of the file's strings have. Those of attributes follow a custom of their own. */
function quoteOf({ program, text }: Outline): string {
  let doubles = 0;
  const count = (start: number, by: number): void => {
    doubles += text[start] === '"' ? by : text[start] === "'" ? -by : 0;
  };
  new vite.Visitor({
    Literal: ({ start }) => count(start, 1),
    JSXAttribute: ({ value }) => count(value?.start ?? -1, -1),
  }).visit(program);
  return doubles > 0 ? '"' : "'";
}
