import ts from 'typescript';

type Class = abstract new (...args: never[]) => object;

export function isClass(value: unknown): value is Class {
  return typeof value === 'function' && /^class\b/.test(Function.prototype.toString.call(value));
}

/** The fields that the code of a class declares or assigns, which covers those that only a late call would make. */
function fieldsInCode(type: Class): string[] {
  const source = ts.createSourceFile('class.js', `(${type})`, ts.ScriptTarget.Latest, true);
  const fields: string[] = [];
  const visit = (node: ts.Node): void => {
    const isStatic =
      ts.isClassElement(node) &&
      (ts.isClassStaticBlockDeclaration(node) || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Static);
    const hasAnotherThis =
      ts.isClassLike(node) ||
      ts.isFunctionExpression(node) ||
      ts.isFunctionDeclaration(node) ||
      (ts.isFunctionLike(node) && ts.isObjectLiteralExpression(node.parent));
    if (isStatic || hasAnotherThis) return;
    if (ts.isPropertyDeclaration(node) && (ts.isIdentifier(node.name) || ts.isStringLiteral(node.name)))
      fields.push(node.name.text);
    if (ts.isBinaryExpression(node) && ts.isPropertyAccessExpression(node.left)) {
      const { kind } = node.operatorToken;
      const assigns = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
      const { expression, name } = node.left;
      if (assigns && expression.kind === ts.SyntaxKind.ThisKeyword && ts.isIdentifier(name)) fields.push(name.text);
    }
    node.forEachChild(visit);
  };
  const enter = (node: ts.Node): void => void node.forEachChild(ts.isClassExpression(node) ? visit : enter);
  enter(source);
  return fields;
}

/** Every string name that a built class takes: statics, its prototypes' members, and fields. `instances` may be of any class. */
export function builtMembers(type: Class, instances: readonly object[]): string[] {
  const names = instances.filter((it) => it.constructor === type).flatMap((it) => Object.getOwnPropertyNames(it));
  for (let level: unknown = type; isClass(level); level = Object.getPrototypeOf(level)) {
    const statics = Object.getOwnPropertyNames(level).filter((name) => !/^(length|name|prototype)$/.test(name));
    names.push(...Object.getOwnPropertyNames(level.prototype), ...fieldsInCode(level));
    names.push(...statics.map((name) => `static ${name}`));
  }
  // Every object has these already, so a class that defines one overrides it.
  return [...new Set(names)].filter((name) => !(name in Object.prototype)).sort();
}
