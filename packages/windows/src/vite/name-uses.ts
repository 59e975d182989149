import type { ESTree, VisitorObject } from 'vite';
import { keyOf, unwrap } from './shape-reader';

type Node = ESTree.Node;

interface Scope {
  readonly parameters: Set<string>;
  readonly reads: string[];
}

/**
 * Notes which fields a file reads by name. A value that the program has read for itself cannot be swapped, since whatever was
 * worked out from it would stay as it is.
 */
export class NameUses {
  /** Every chain of names that is read, such as `TILE.width`. */
  readonly chains = new Set<string>();
  readonly #scopes: Scope[] = [];

  /** If `node` names a parameter, or the rest of one: what its function reads from its parameters. The list fills as the walk goes on. */
  readsOf(node: Node): string[] | undefined {
    return this.#scopeOf(node)?.reads;
  }

  visitor(): VisitorObject {
    const enter = ({ params }: { params: readonly Node[] }): void => {
      const scope: Scope = { parameters: new Set(), reads: [] };
      this.#scopes.push(scope);
      for (const parameter of params) bind(scope, parameter);
    };
    const exit = (): void => void this.#scopes.pop();
    return {
      FunctionDeclaration: enter,
      FunctionExpression: enter,
      ArrowFunctionExpression: enter,
      'FunctionDeclaration:exit': exit,
      'FunctionExpression:exit': exit,
      'ArrowFunctionExpression:exit': exit,
      MemberExpression: (node) => {
        const name = propertyOf(node);
        if (name === undefined) return;
        this.#scopeOf(unwrap(node.object))?.reads.push(name);
        this.chains.add(chainOf(node));
      },
      'VariableDeclarator:exit': ({ id, init }) => {
        if (id.type !== 'ObjectPattern' || !init) return;
        const scope = this.#scopeOf(unwrap(init));
        if (scope) bind(scope, id);
        for (const it of id.properties)
          if (it.type === 'Property') this.chains.add(`${chainOf(init)}.${keyOf(it.key)}`);
      },
    };
  }

  #scopeOf(node: Node): Scope | undefined {
    return node.type === 'Identifier' ? this.#scopes.findLast((it) => it.parameters.has(node.name)) : undefined;
  }
}

function bind(scope: Scope, pattern: Node): void {
  if (pattern.type === 'Identifier') scope.parameters.add(pattern.name);
  else if (pattern.type === 'AssignmentPattern') bind(scope, pattern.left);
  else if (pattern.type === 'TSParameterProperty') bind(scope, pattern.parameter);
  else if (pattern.type === 'ObjectPattern')
    for (const it of pattern.properties)
      if (it.type === 'RestElement') bind(scope, it.argument);
      else scope.reads.push(keyOf(it.key));
}

function propertyOf({ computed, property }: ESTree.MemberExpression): string | undefined {
  return !computed || property.type === 'Literal' ? keyOf(property) : undefined;
}

/** The names of an expression such as `a.b.c`, with `?` for a part that is no name. */
export function chainOf(wrapped: Node): string {
  const node = unwrap(wrapped);
  if (node.type === 'Identifier' || node.type === 'JSXIdentifier') return node.name;
  if (node.type === 'JSXMemberExpression') return `${chainOf(node.object)}.${node.property.name}`;
  return node.type === 'MemberExpression' ? `${chainOf(node.object)}.${propertyOf(node) ?? '?'}` : '?';
}
