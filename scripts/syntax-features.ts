// Finds the syntax newer than ES2017 in built code. The build's target keeps out what is newer than ES2022.
import ts from 'typescript';

const { SyntaxKind } = ts;

const isOperator = (node: ts.Node, kind: ts.SyntaxKind): boolean =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === kind;
const isPattern = (node: ts.Node, shape: RegExp): boolean =>
  ts.isRegularExpressionLiteral(node) && shape.test(node.text);
const isPrivate = (node: ts.ClassElement): boolean => node.name !== undefined && ts.isPrivateIdentifier(node.name);

/** Each feature's key under `javascript` in MDN's data, and how to know it. */
const SYNTAX: Record<string, (node: ts.Node) => boolean> = {
  'classes.public_class_fields': ts.isPropertyDeclaration,
  'classes.private_class_fields': ts.isPrivateIdentifier,
  'classes.private_class_methods': (node) => (ts.isMethodDeclaration(node) || ts.isAccessor(node)) && isPrivate(node),
  'classes.private_class_fields_in': (node) => ts.isBinaryExpression(node) && ts.isPrivateIdentifier(node.left),
  'classes.static.class_fields': (node) =>
    ts.isPropertyDeclaration(node) && (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static) !== 0,
  'classes.static.initialization_blocks': ts.isClassStaticBlockDeclaration,
  'operators.optional_chaining': ts.isOptionalChain,
  'operators.nullish_coalescing': (node) => isOperator(node, SyntaxKind.QuestionQuestionToken),
  'operators.nullish_coalescing_assignment': (node) => isOperator(node, SyntaxKind.QuestionQuestionEqualsToken),
  'operators.logical_or_assignment': (node) => isOperator(node, SyntaxKind.BarBarEqualsToken),
  'operators.logical_and_assignment': (node) => isOperator(node, SyntaxKind.AmpersandAmpersandEqualsToken),
  'operators.spread.spread_in_object_literals': ts.isSpreadAssignment,
  'operators.await.top_level': (node) => ts.isAwaitExpression(node) && !ts.findAncestor(node, ts.isFunctionLike),
  'operators.import': (node) => ts.isCallExpression(node) && node.expression.kind === SyntaxKind.ImportKeyword,
  'statements.for_await_of': (node) => ts.isForOfStatement(node) && node.awaitModifier !== undefined,
  'statements.try_catch.optional_catch_binding': (node) => ts.isCatchClause(node) && !node.variableDeclaration,
  'builtins.BigInt': ts.isBigIntLiteral,
  'builtins.RegExp.dotAll': (node) => isPattern(node, /\/\w*s\w*$/),
  'builtins.RegExp.hasIndices': (node) => isPattern(node, /\/\w*d\w*$/),
  'regular_expressions.lookbehind_assertion': (node) => isPattern(node, /\(\?<[=!]/),
  'regular_expressions.named_capturing_group': (node) => isPattern(node, /\(\?<\w/),
  'regular_expressions.unicode_character_class_escape': (node) => isPattern(node, /\\p\{/i),
};

/** The keys in MDN's data for the syntax in `code`. */
export function syntaxFeaturesOf(code: string): string[] {
  const found = new Set<string>();
  function visit(node: ts.Node): void {
    for (const [key, isUsedBy] of Object.entries(SYNTAX)) if (isUsedBy(node)) found.add(`javascript.${key}`);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('built.js', code, ts.ScriptTarget.Latest, true));
  return [...found];
}
