import { join } from 'node:path';
import ts from 'typescript';
import { sourceFiles } from './layers';

const TOOLKIT = ['packages/dispatch', 'packages/widgets', 'packages/windows'];

/**
 * The names that the toolkit's source cannot do without: those that it writes as strings, and the members that it uses
 * of the platform, of a library, or of a value whose type is not known.
 */
export function fixedNames(root: string): Set<string> {
  const files = TOOLKIT.flatMap((folder) => sourceFiles(root, folder)).map((file) => join(root, file));
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const program = ts.createProgram(files, ts.parseJsonConfigFileContent(config, ts.sys, root).options);
  const checker = program.getTypeChecker();
  const isOurs = (member: ts.Symbol | undefined): boolean =>
    member?.declarations?.every((node) => files.includes(node.getSourceFile().fileName)) === true;

  const fixed = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node) && !ts.isLiteralTypeNode(node.parent)) fixed.add(node.text);
    if (ts.isPropertyAccessExpression(node) && !isOurs(checker.getSymbolAtLocation(node.name)))
      fixed.add(node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = (node.propertyName ?? node.name).getText();
      if (
        !node.dotDotDotToken &&
        !isOurs(checker.getTypeAtLocation(node.parent).getNonNullableType().getProperty(name))
      )
        fixed.add(name);
    }
    if (ts.isObjectLiteralExpression(node)) {
      const wanted = checker.getContextualType(node)?.getNonNullableType();
      for (const type of wanted?.isUnion() ? wanted.types : wanted ? [wanted] : [])
        for (const member of type.getProperties()) if (!isOurs(member)) fixed.add(member.name);
    }
    ts.forEachChild(node, visit);
  };
  for (const source of program.getSourceFiles()) if (files.includes(source.fileName)) visit(source);
  return fixed;
}

/** The names of the members, and the strings, in some declaration files. */
export function declaredNames(declarations: string): Set<string> {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isStringLiteralLike(node)) names.add(node.text);
    if ((ts.isTypeElement(node) || ts.isClassElement(node)) && node.name && ts.isIdentifier(node.name))
      names.add(node.name.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile('all.d.ts', declarations, ts.ScriptTarget.Latest));
  return names;
}
