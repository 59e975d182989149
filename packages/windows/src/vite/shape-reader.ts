import type { ESTree } from 'vite';
import { type Container, type Entry, literalOf, type Shape } from './shape';

type Node = ESTree.Node;

/** The text of an element, without the space around it. */
export interface ElementText extends ESTree.Span {
  readonly type: 'ElementText';
}

export type Written = Node | ElementText;

/** What the reader needs to know of the code around a literal. */
export interface Surroundings {
  lineAt(offset: number): number;
  /** If `node` names a parameter: the fields that its function reads from its parameters. */
  readsOf(node: Node): readonly string[] | undefined;
}

const ENTITY_OR_BREAK = /&#?\w+;|[\r\n\t]/;

/** An expression without its parentheses and types. */
export function unwrap(node: Node): Node {
  switch (node.type) {
    case 'ParenthesizedExpression':
    case 'TSAsExpression':
    case 'TSSatisfiesExpression':
    case 'TSTypeAssertion':
    case 'TSNonNullExpression':
    case 'JSXExpressionContainer':
      return unwrap(node.expression);
    default:
      return node;
  }
}

export function keyOf(key: Node): string {
  return key.type === 'Identifier' ? key.name : String(key.type === 'Literal' && key.value);
}

/** Turns the syntax of literals into shapes, and remembers where each part is written. */
export class ShapeReader {
  readonly nodes = new Map<Shape | Entry, Written>();
  /** The object literals that have become part of a shape. */
  readonly taken = new Set<Node>();
  /** The syntax that holds nothing but literals, which may change while the program runs. */
  readonly literals = new Set<unknown>();
  /** The same for what has to keep its place: the value of a computed key, or an item before one that is computed. */
  readonly literalItems = new Set<unknown>();
  readonly #around: Surroundings;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** An object with accessors, a prototype or a repeated key has no shape, since it could not be copied or patched faithfully. */
  object(node: Node): Container | undefined {
    if (node.type !== 'ObjectExpression') return undefined;
    const fields = node.properties.filter((it) => it.type === 'Property');
    const keys = fields.filter((it) => !it.computed).map((it) => keyOf(it.key));
    const isOdd = fields.some((it) => it.kind !== 'init' || (it.computed && it.method));
    if (isOdd || keys.includes('__proto__') || new Set(keys).size < keys.length) return undefined;
    this.taken.add(node);
    let notes = 0;
    const entries = node.properties.map((it) =>
      it.type === 'SpreadElement'
        ? this.#spread(it, it.argument, notes++)
        : this.#field(it, it.computed ? notes++ : keyOf(it.key), this.#value(it.value)),
    );
    return this.#container(node, 'object', entries);
  }

  /** The options of a call whose first argument is missing, or is no object literal. */
  call(node: ESTree.NewExpression | ESTree.CallExpression): Container {
    const [first] = node.arguments;
    return this.#container(node, 'object', first ? [this.#spread(first, first, 0)] : []);
  }

  element(node: ESTree.JSXElement): Container | undefined {
    const { attributes } = node.openingElement;
    const text = this.#text(node);
    const names = attributes.flatMap((it) => (it.type === 'JSXAttribute' ? [attributeName(it)] : []));
    if (text) names.push('text');
    if (new Set(names).size < names.length) return undefined;
    let notes = 0;
    const entries = attributes.map((it) =>
      it.type === 'JSXSpreadAttribute'
        ? this.#spread(it, it.argument, notes++)
        : this.#field(it, attributeName(it), this.#attribute(it)),
    );
    if (text?.shape.kind === 'scalar') for (const child of node.children) this.literals.add(child);
    if (text) entries.push(this.#field(text.node, 'text', text.shape));
    return this.#container(node.openingElement, 'object', entries);
  }

  #value(wrapped: Node): Shape {
    const node = unwrap(wrapped);
    if (node.type === 'ArrayExpression') return this.#array(node);
    return this.object(node) ?? this.#leaf(node, scalarOf(node));
  }

  #array(node: ESTree.ArrayExpression): Shape {
    const items = node.elements.filter((it) => it !== null && it.type !== 'SpreadElement');
    if (items.length < node.elements.length) return this.#leaf(node, undefined);
    const entries = items.map((item, at) => {
      const entry = this.#place(item, { step: String(at), shape: this.#value(item) });
      if (literalOf(entry.shape) !== undefined) this.literalItems.add(item);
      return entry;
    });
    const lastComputed = items.findLastIndex((item) => !this.literalItems.has(item));
    for (const item of items.slice(lastComputed + 1)) this.literals.add(item);
    return this.#container(node, 'array', entries);
  }

  #attribute(node: ESTree.JSXAttribute): Shape {
    const { value } = node;
    if (/^(key|ref|children)$/.test(attributeName(node))) return this.#leaf(node, undefined);
    if (!value) return this.#leaf(node, true);
    if (value.type !== 'Literal') return this.#value(value);
    return this.#leaf(value, ENTITY_OR_BREAK.test(value.value) ? undefined : value.value);
  }

  /** The `text` that the children of an element may make. */
  #text({ children }: ESTree.JSXElement): { node: Written; shape: Shape } | undefined {
    const parts = children.filter((it) => it.type !== 'JSXText' || !/^[ \t]*[\r\n]\s*$/.test(it.value));
    const [first] = parts;
    if (!first || parts.some(({ type }) => type === 'JSXElement')) return undefined;
    if (parts.length > 1) return { node: first, shape: this.#leaf(first, undefined) };
    if (first.type !== 'JSXText') {
      const value = scalarOf(unwrap(first));
      return { node: first, shape: this.#leaf(unwrap(first), typeof value === 'string' ? value : undefined) };
    }
    const start = first.start + (/^[ \t]*[\r\n][ \t\r\n]*/.exec(first.value)?.[0].length ?? 0);
    const value = first.value.slice(start - first.start).replace(/[ \t]*[\r\n][ \t\r\n]*$/, '');
    const node: ElementText = { type: 'ElementText', start, end: start + value.length };
    return { node, shape: this.#leaf(node, ENTITY_OR_BREAK.test(value) ? undefined : value) };
  }

  #leaf(node: Written, value: string | number | boolean | null | undefined): Shape {
    const line = this.#around.lineAt(node.start);
    return this.#place<Shape>(node, value === undefined ? { kind: 'computed', line } : { kind: 'scalar', line, value });
  }

  #field(node: Written, step: string | number, shape: Shape): Entry {
    if (literalOf(shape) !== undefined) {
      if (typeof step === 'string') this.literals.add(node);
      else if (node.type === 'Property') this.literalItems.add(node.value);
    }
    return this.#place(node, { step, shape });
  }

  #spread(node: Node, source: Node, note: number): Entry {
    return this.#place(node, {
      note,
      line: this.#around.lineAt(node.start),
      reads: this.#around.readsOf(unwrap(source)),
    });
  }

  #container(node: Node, kind: Container['kind'], entries: Entry[]): Container {
    return this.#place(node, { kind, line: this.#around.lineAt(node.start), entries });
  }

  #place<Part extends Shape | Entry>(node: Written, part: Part): Part {
    this.nodes.set(part, node);
    return part;
  }
}

function attributeName({ name }: ESTree.JSXAttribute): string {
  return name.type === 'JSXIdentifier' ? name.name : `${name.namespace.name}:${name.name.name}`;
}

function scalarOf(node: Node): string | number | boolean | null | undefined {
  if (node.type === 'TemplateLiteral')
    return node.expressions.length === 0 ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    const value = scalarOf(node.argument);
    return typeof value === 'number' && value !== 0 ? -value : undefined;
  }
  if (node.type !== 'Literal' || 'regex' in node || 'bigint' in node) return undefined;
  return typeof node.value === 'number' && !Number.isFinite(node.value) ? undefined : node.value;
}
