import ts from 'typescript';

/** What the declaration files say of one exported name. */
export interface Declared {
  /** Its members, inherited ones too, such as `width`, `protected raiseChild` and `static from`. */
  readonly members: string[];
  /** What else a program may lean on: a constructor, a setter, a union's cases, a constant's value. */
  readonly promises: string[];
}

/** What the declaration files of a package say. */
export interface Types {
  /** For each entry point, its exports, and whether each can be used as a value. */
  readonly exports: Record<string, Record<string, 'value' | 'type'>>;
  readonly declared: Record<string, Declared>;
}

const { Private, Protected, Readonly: ReadOnly, Abstract } = ts.ModifierFlags;

function modifiersOf(node: ts.Declaration | undefined): number {
  return node ? ts.getCombinedModifierFlags(node) : 0;
}

function accessOf(node: ts.Declaration | undefined): string {
  const modifiers = modifiersOf(node);
  return modifiers & Private ? 'private ' : modifiers & Protected ? 'protected ' : '';
}

function isWritable({ flags, valueDeclaration }: ts.Symbol): boolean {
  if (flags & ts.SymbolFlags.Property) return !(modifiersOf(valueDeclaration) & ReadOnly);
  return (flags & ts.SymbolFlags.SetAccessor) !== 0;
}

const casesOf = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);

/** Reads the declaration file of each entry point. */
export function readTypes(files: Record<string, string>): Types {
  const program = ts.createProgram(Object.values(files), { module: ts.ModuleKind.NodeNext, types: [] });
  const checker = program.getTypeChecker();

  // The members of the language's and the DOM's own types change with TypeScript, not with the package.
  const isBuiltIn = ({ declarations }: ts.Symbol): boolean =>
    declarations?.every((node) => program.isSourceFileDefaultLibrary(node.getSourceFile())) === true;

  const propertiesOf = (type: ts.Type): ts.Symbol[] =>
    checker
      .getPropertiesOfType(type)
      .filter((it) => !/^(__@|__#|#|prototype$)/.test(String(it.escapedName)) && !isBuiltIn(it));

  const literalsOf = (property: ts.Symbol): string[] =>
    casesOf(checker.getTypeOfSymbol(property))
      .filter((type) => type.isLiteral())
      .map((type) => checker.typeToString(type).replaceAll('"', "'"));

  const describeClass = (symbol: ts.Symbol): Declared => {
    const statics = checker.getTypeOfSymbol(symbol);
    const own = propertiesOf(checker.getDeclaredTypeOfSymbol(symbol));
    const [construct] = statics.getConstructSignatures();
    // A class that can be constructed can still be extended, which is all that an abstract one promises.
    const kinds = modifiersOf(symbol.valueDeclaration) & Abstract ? ['abstract '] : ['abstract ', ''];
    return {
      members: [
        ...own.map((it) => `${accessOf(it.valueDeclaration)}${it.name}`),
        ...propertiesOf(statics).map((it) => `${accessOf(it.valueDeclaration)}static ${it.name}`),
      ],
      promises: [
        ...kinds.map((kind) => `${accessOf(construct?.declaration)}${kind}constructor`),
        ...own.filter(isWritable).map((it) => `set ${it.name}`),
      ],
    };
  };

  const describeCase = (type: ts.Type): string[] => {
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return [checker.typeToString(type).replaceAll('"', "'")];
    if (type.symbol && isBuiltIn(type.symbol) && !type.symbol.name.startsWith('__')) return [type.symbol.name];
    const tag = type.getProperty('type');
    const tags = tag ? literalsOf(tag).map((literal) => `${literal}.`) : [];
    return (tags.length > 0 ? tags : ['']).flatMap((prefix) => propertiesOf(type).map((it) => prefix + it.name));
  };

  const describe = (symbol: ts.Symbol): Declared => {
    if (symbol.flags & ts.SymbolFlags.Class) return describeClass(symbol);
    const isType = symbol.flags & ts.SymbolFlags.Type;
    const type = isType ? checker.getDeclaredTypeOfSymbol(symbol) : checker.getTypeOfSymbol(symbol);
    if (type.isUnion() || type.isLiteral()) return { members: [], promises: casesOf(type).flatMap(describeCase) };
    const properties = propertiesOf(type);
    return {
      members: properties.map((it) => it.name),
      promises: properties.flatMap((it) => literalsOf(it).map((literal) => `${it.name}: ${literal}`)),
    };
  };

  const types: Types = { exports: {}, declared: {} };
  for (const [entry, file] of Object.entries(files)) {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing or exports nothing; run npm run build.`);
    const values = checker.getPropertiesOfType(checker.getTypeOfSymbol(module)).map((it) => it.name);
    const kinds: Record<string, 'value' | 'type'> = {};
    for (const symbol of checker.getExportsOfModule(module)) {
      kinds[symbol.name] = values.includes(symbol.name) ? 'value' : 'type';
      const { members, promises } = describe(
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
      );
      // React's components come later, and have the names of the classes.
      types.declared[symbol.name] ??= { members: members.sort(), promises: [...new Set(promises)].sort() };
    }
    types.exports[entry] = kinds;
  }
  return types;
}
