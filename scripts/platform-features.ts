// Finds the web APIs and built-ins that source uses. It asks the type checker, since a name alone does not say whose it is.
import ts from 'typescript';

/** The ways in which MDN's data may spell one feature, the likeliest first. */
export type Spellings = readonly string[];

function ownerOf(declaration: ts.Declaration): string | undefined {
  const owner = ts.findAncestor(
    declaration.parent,
    (node) => ts.isInterfaceDeclaration(node) || ts.isModuleDeclaration(node) || ts.isVariableDeclaration(node),
  );
  return owner && ts.getNameOfDeclaration(owner as ts.Declaration)?.getText();
}

/** For each interface, those that extend it. MDN files a mixin's members under the interfaces that have it. */
function heirsIn(libraries: readonly ts.SourceFile[]): Map<string, string[]> {
  const heirs = new Map<string, string[]>();
  for (const { name, heritageClauses } of libraries.flatMap((file) =>
    file.statements.filter(ts.isInterfaceDeclaration),
  ))
    for (const { expression } of heritageClauses?.[0]?.types ?? [])
      heirs.set(expression.getText(), [...(heirs.get(expression.getText()) ?? []), name.text]);
  return heirs;
}

function spellingsOf(owner: string, member: string): Spellings {
  const builtIn = owner.replace(/^Readonly|Constructor$/g, '').replace(/^(Ui|I|Fl)\w+\d+\w*Array$/, 'TypedArray');
  return [
    `api.${owner}.${member}`,
    `api.${owner}.${member}_static`,
    `javascript.builtins.${builtIn}.${member}`,
    `javascript.builtins.Intl.${builtIn}.${member}`,
  ];
}

/** The features of the platform that are named by the code, not the types, in `entries` and all that they import. */
export function platformFeaturesOf(entries: readonly string[], options: ts.CompilerOptions): Spellings[] {
  const program = ts.createProgram(entries, options);
  const checker = program.getTypeChecker();
  const isLibrary = (file: ts.SourceFile): boolean => program.isSourceFileDefaultLibrary(file);
  const heirs = heirsIn(program.getSourceFiles().filter(isLibrary));
  const found: Spellings[] = [];

  function symbolOf(name: ts.Identifier): ts.Symbol | undefined {
    const { parent } = name;
    if (ts.isBindingElement(parent) && ts.isObjectBindingPattern(parent.parent))
      return checker.getTypeAtLocation(parent.parent).getProperty(name.text);
    return checker.getSymbolAtLocation(name);
  }

  function note(name: ts.Identifier): void {
    const declaration = symbolOf(name)?.declarations?.find((each) => isLibrary(each.getSourceFile()));
    if (!declaration) return;
    const owner = ownerOf(declaration);
    const { text } = name;
    if (owner)
      found.push(
        [owner, ...(heirs.get(owner) ?? [])]
          .flatMap((each) => spellingsOf(each, text))
          .concat(owner.startsWith('Window') ? `api.${text}` : []),
      );
    else found.push([`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`]);
  }

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    if (ts.isIdentifier(node)) note(node);
    ts.forEachChild(node, visit);
  }

  for (const file of program.getSourceFiles()) if (!file.isDeclarationFile) visit(file);
  return found;
}
