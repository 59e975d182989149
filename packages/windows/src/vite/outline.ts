import { createHash } from 'node:crypto';
import type { ESTree } from 'vite';
import * as vite from 'vite';
import { chainOf, NameUses } from './name-uses';
import { type Container, type Entry, literalOf, type Shape, type Site } from './shape';
import { ShapeReader, unwrap, type Written } from './shape-reader';
import { lineStarts } from './source-map';
import { hasCondition, usesWords } from './style-words';

type Node = ESTree.Node;
type Call = ESTree.NewExpression | ESTree.CallExpression;

/** A longer literal is a table of data, which would only make its module slow to load. */
const MAX_LITERAL_LENGTH = 50_000;
/** A constant with no more entries than this may be an anchor or a margin. */
const MAX_SIDES = 6;
const TOOLKIT = /^banneret($|\/)/;

export interface FoundSite extends Site {
  /** Whether it may have to do with widgets, so that the page follows it. */
  readonly isMarked: boolean;
  /** The constant that holds it. */
  readonly name?: string | undefined;
}

/** A `new` or a `super` that may construct a widget. */
export interface FoundCall {
  readonly site: number;
  readonly node: Call;
  /** For `super`: the statement that it is. */
  readonly statement?: Node | undefined;
}

/** One version of a source file: its literals, and where they are written. */
export class Outline {
  readonly text: string;
  readonly version: string;
  readonly program: ESTree.Program;
  readonly comments: readonly ESTree.Span[];
  readonly sites: FoundSite[] = [];
  readonly calls: FoundCall[] = [];
  /** The callee of each call of `createTheme`. */
  readonly themeMakers: Node[] = [];
  readonly uses = new NameUses();
  readonly #reader: ShapeReader;
  readonly #words: ReadonlySet<string>;
  /** The toolkit's name for each of its imports, which is empty for a namespace. */
  readonly #imports = new Map<string, string>();
  readonly #declared = new Set<string>();
  /** The names that the module itself imports or declares, outside any function. */
  readonly #topLevel = new Set<string>();
  readonly #declarators = new Map<Node, ESTree.VariableDeclarator>();
  readonly #roles = new Map<Node, Site['role']>();
  #skeleton: string | undefined;

  /** `undefined` for a file with errors, which are Vite's to report, and for a script, which could not import the marks. */
  static read(name: string, text: string, words: ReadonlySet<string>): Outline | undefined {
    const lang = /\.m?ts$/.test(name) ? 'ts' : name.endsWith('.tsx') ? 'tsx' : 'jsx';
    const { program, comments, errors, module } = vite.parseSync(name, text, { lang, sourceType: 'module' });
    return errors.length === 0 && module.hasModuleSyntax ? new Outline(text, program, comments, words) : undefined;
  }

  private constructor(text: string, program: ESTree.Program, comments: ESTree.Span[], words: ReadonlySet<string>) {
    this.text = text;
    this.version = hash(text);
    this.program = program;
    this.comments = comments;
    this.#words = words;
    const starts = lineStarts(text);
    this.#reader = new ShapeReader({
      lineAt: (offset) => lineAt(starts, offset),
      readsOf: (node) => this.uses.readsOf(node),
    });
    for (const statement of program.body) this.#noteStatement(statement);
    new vite.Visitor({
      ClassDeclaration: ({ id }) => void (id && this.#declared.add(id.name)),
      VariableDeclarator: (node) => this.#noteDeclarator(node),
      TSAsExpression: (node) => this.#noteType(node, node.typeAnnotation),
      TSSatisfiesExpression: (node) => this.#noteType(node, node.typeAnnotation),
    }).visit(program);
    this.#findSites();
  }

  /** A hash of all but the literals. Two versions with the same skeleton run the same code. */
  get skeleton(): string {
    const { literals, literalItems } = this.#reader;
    const strip = (key: string, value: unknown): unknown => {
      if ((key === 'start' || key === 'end') && typeof value === 'number') return undefined;
      if (Array.isArray(value)) return value.filter((item) => !literals.has(item));
      return literalItems.has(value) ? 'literal' : typeof value === 'bigint' ? String(value) : value;
    };
    this.#skeleton ??= hash(JSON.stringify(this.program, strip));
    return this.#skeleton;
  }

  get hasMarks(): boolean {
    return this.themeMakers.length > 0 || this.sites.some(({ isMarked }) => isMarked);
  }

  nodeOf(part: Shape | Entry): Written {
    // The reader has placed every shape and every entry.
    return this.#reader.nodes.get(part) as Written;
  }

  #noteStatement(statement: Node): void {
    const inner = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (inner?.type === 'ImportDeclaration') this.#noteImport(inner);
    if (inner?.type === 'VariableDeclaration' && inner.kind === 'const')
      for (const { id } of inner.declarations) this.#topLevel.add(chainOf(id));
  }

  #noteImport({ source, specifiers }: ESTree.ImportDeclaration): void {
    for (const it of specifiers) {
      this.#declared.add(it.local.name);
      this.#topLevel.add(it.local.name);
      if (TOOLKIT.test(source.value))
        this.#imports.set(it.local.name, it.type === 'ImportSpecifier' ? chainOf(it.imported) : '');
    }
  }

  #noteDeclarator(node: ESTree.VariableDeclarator): void {
    if (node.id.type !== 'Identifier' || !node.init) return;
    this.#declared.add(node.id.name);
    this.#declarators.set(unwrap(node.init), node);
    if (node.id.typeAnnotation) this.#noteType(node.init, node.id.typeAnnotation);
  }

  /** `Style` or `Record<string, Style>` says that a literal is a style. A type that only has one among its fields does not. */
  #noteType(value: Node, { start, end }: ESTree.Span): void {
    const names = this.text.slice(start, end).match(/[\w$.]+/g) ?? [];
    const own = names.filter((name) => !/^(Readonly|Record|Partial|string)$/.test(name));
    if (own.length === 1 && this.#toolkitName(own.join()) === 'Style') this.#roles.set(unwrap(value), 'style');
  }

  #toolkitName(chain: string): string | undefined {
    const [first = '', ...rest] = chain.split('.');
    return this.#imports.get(first) === '' ? rest.join('.') : rest.length > 0 ? undefined : this.#imports.get(first);
  }

  #findSites(): void {
    const bases: (Node | null)[] = [];
    const enterClass = ({ superClass }: ESTree.Class): void => void bases.push(superClass);
    const leaveClass = (): void => void bases.pop();
    new vite.Visitor({
      ...this.uses.visitor(),
      ClassDeclaration: enterClass,
      ClassExpression: enterClass,
      'ClassDeclaration:exit': leaveClass,
      'ClassExpression:exit': leaveClass,
      BlockStatement: ({ body }) => {
        const base = bases.at(-1);
        for (const statement of body) {
          const call = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
          if (base && call?.type === 'CallExpression' && call.callee.type === 'Super')
            this.#addCall(call, base, statement);
        }
      },
      NewExpression: (node) => {
        // Vite looks for `new URL(…)` and `new Worker(…)` as they are written, so a global is never wrapped.
        const [root = ''] = chainOf(node.callee).split('.');
        if (this.#declared.has(root) && this.text[node.end - 1] === ')') this.#addCall(node, node.callee);
      },
      CallExpression: (node) => this.#noteTheme(node),
      JSXElement: (node) => this.#addElement(node),
      ObjectExpression: (node) => this.#addObject(node),
    }).visit(this.program);
  }

  #addCall(node: Call, type: Node, statement?: Node): void {
    const isStock = this.#toolkitName(chainOf(type)) !== undefined;
    const values = node.arguments.map(unwrap);
    const literals = values.filter((it) => it.type === 'ObjectExpression');
    for (const literal of literals) this.#roles.set(literal, 'argument');
    const [first] = values;
    const literal = first && this.#reader.object(first);
    // A call without options has the same skeleton as one that has been given some.
    if (literal && isStock && values.length === 1 && literalOf(literal)) this.#reader.literals.add(node.arguments[0]);
    const isMarked = isStock || literals.length > 0 || (statement !== undefined && first !== undefined);
    if (isMarked) this.calls.push({ site: this.sites.length, node, statement });
    const role = first && !literal ? 'forwarded' : 'argument';
    this.sites.push({ shape: literal ?? this.#reader.call(node), role, isMarked: isMarked && this.#isShort(literal) });
  }

  #noteTheme(node: ESTree.CallExpression): void {
    const [tokens] = node.arguments;
    if (!tokens || this.#toolkitName(chainOf(node.callee)) !== 'createTheme') return;
    this.themeMakers.push(node.callee);
    this.#roles.set(unwrap(tokens), 'object');
    const declarator = this.#declarators.get(node);
    if (declarator) this.#declarators.set(unwrap(tokens), declarator);
  }

  #addElement(node: ESTree.JSXElement): void {
    const tag = chainOf(node.openingElement.name);
    const shape = /^[A-Z]|\./.test(tag) ? this.#reader.element(node) : undefined;
    const name = this.#toolkitName(tag);
    const role = name === undefined || name === 'Interface' ? 'component' : 'element';
    if (shape) this.sites.push({ shape, role, isMarked: true });
  }

  #addObject(node: ESTree.ObjectExpression): void {
    const shape = this.#reader.taken.has(node) ? undefined : this.#reader.object(node);
    if (!shape) return;
    const declarator = this.#declarators.get(node);
    const name = declarator && chainOf(declarator.id);
    const known = this.#roles.get(node) ?? (hasCondition(shape) ? 'style' : undefined);
    const isSmallConstant = name !== undefined && this.#topLevel.has(name) && shape.entries.length <= MAX_SIDES;
    // A copy of a style has to follow it.
    const spreadsConstant = node.properties.some(
      (it) => it.type === 'SpreadElement' && this.#topLevel.has(chainOf(it.argument).replace(/\..*/, '')),
    );
    const isCandidate = known !== undefined || isSmallConstant || spreadsConstant || usesWords(shape, this.#words);
    this.sites.push({ shape, role: known ?? 'object', isMarked: isCandidate && this.#isShort(shape), name });
  }

  #isShort(shape: Container | undefined): boolean {
    const { start, end } = shape ? this.nodeOf(shape) : { start: 0, end: 0 };
    return end - start <= MAX_LITERAL_LENGTH;
  }
}

function hash(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

function lineAt(starts: readonly number[], offset: number): number {
  let [low, high] = [0, starts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
