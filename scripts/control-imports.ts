import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { sourceFiles } from './layers';

/** Where the stock controls lie. They share parts with each other, and take all else from the public entry points. */
const CONTROL_FOLDERS: readonly string[] = [
  'packages/widgets/src/controls',
  'packages/windows/src/controls',
  'packages/windows/src/dialogs',
  'packages/windows/src/popups',
];

/** `core.ts` is all that is public below the controls, and the last name is the parts that the controls of both packages share. */
const OPEN_MODULES: readonly string[] = [
  '@banneret/dispatch',
  '@banneret/widgets',
  '@banneret/widgets/kit',
  'packages/widgets/src/core',
  '@banneret/widgets/controls',
];

/** What `file` imports that a user could not. `isPublic` says whether a module of the windows package exports a name to users. */
export function privateImports(file: string, source: string, isPublic: (name: string) => boolean): string[] {
  const parsed = ts.createSourceFile(file, source, ts.ScriptTarget.Latest);
  const found = parsed.statements.flatMap((statement): string[] => {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) return [];
    const from =
      statement.moduleSpecifier && ts.isStringLiteral(statement.moduleSpecifier) && statement.moduleSpecifier.text;
    if (!from) return [];
    const target = from.startsWith('.') ? posix.join(posix.dirname(file), from) : from;
    if (OPEN_MODULES.includes(target) || CONTROL_FOLDERS.some((folder) => target.startsWith(`${folder}/`))) return [];
    const named = ts.isImportDeclaration(statement) ? statement.importClause?.namedBindings : undefined;
    if (!target.startsWith('packages/windows/') || !named || !ts.isNamedImports(named)) return [from];
    return named.elements.map((it) => (it.propertyName ?? it.name).text).filter((name) => !isPublic(name));
  });
  // The inside of a dispatcher is a member, which needs no import.
  return /\.router\b|\brouter\s*[,}]/.test(source) ? [...found, 'router'] : found;
}

/** Every use of something private by a stock control. */
export function controlViolations(root: string): string[] {
  const exported = new Set(readFileSync(join(root, 'packages/windows/src/index.ts'), 'utf8').match(/\w+(?=[^{}]*\})/g));
  return CONTROL_FOLDERS.flatMap((folder) => sourceFiles(root, folder)).flatMap((file) =>
    privateImports(file, readFileSync(join(root, file), 'utf8'), (name) => exported.has(name)).map(
      (name) => `${file} uses ${name}`,
    ),
  );
}
