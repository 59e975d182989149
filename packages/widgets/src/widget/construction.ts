import { BanneretError } from '@banneret/dispatch';
import { ACTIVE, PENDING } from '../node/flags';
import type { WidgetNode } from '../node/node';
import { activatePending } from '../passes/activation';

/** One open `construction()` scope. */
interface Scope extends Disposable {
  /** Where new children of live widgets wait. The outermost scope on a live widget makes it; inner ones share it. */
  readonly waiting: WidgetNode[] | undefined;
}

const stack: Scope[] = [];
/** The node of each scope. Scopes are short-lived, and V8 would drop the optimised code of a constructor that had read one. */
const nodes: WidgetNode[] = [];

/** The parent of a widget that is constructed now. */
export function capturingNode(): WidgetNode | null {
  return nodes[nodes.length - 1] ?? null;
}

export function openScope(node: WidgetNode): Disposable {
  // Older browsers lack the symbol, and compilers that lower `using` look for this one.
  (Symbol as { dispose: symbol }).dispose ??= Symbol.for('Symbol.dispose');
  const depth = stack.length;
  const shared = stack[depth - 1]?.waiting;
  const scope: Scope = {
    waiting: shared ?? (node.flags & ACTIVE ? [] : undefined),
    [Symbol.dispose](): void {
      if (stack[depth] !== scope) return;
      for (const leaked of stack.splice(depth + 1)) if (leaked.waiting !== scope.waiting) handToScene(leaked);
      stack.length = nodes.length = depth;
      if (!shared && scope.waiting) activatePending(scope.waiting);
    },
  };
  stack.push(scope);
  nodes.push(node);
  return scope;
}

/** A new child of a live widget is activated later: the fields of its subclass do not exist yet. */
export function activateLater(node: WidgetNode): void {
  node.flags |= PENDING;
  (stack[stack.length - 1]?.waiting ?? node.scene?.pending)?.push(node);
}

/** Clears the stack and throws, if a scope is open where none can be. */
export function checkNoScopeOpen(): void {
  if (stack.length === 0) return;
  const culprit = nodes.splice(0).pop()?.receiver;
  for (const scope of stack.splice(0)) handToScene(scope);
  throw new BanneretError(
    'SCOPE_LEFT_OPEN',
    `The construction scope of ${culprit} is still open at the start of a frame; end its block before any await or frame.`,
  );
}

function handToScene({ waiting }: Scope): void {
  for (const node of waiting?.splice(0) ?? []) node.scene?.pending.push(node);
}
