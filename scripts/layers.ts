import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';

/** The first rule whose pattern fits a file says which packages it may import. */
const RULES: readonly (readonly [RegExp, RegExp])[] = [
  [/^packages\/dispatch\//, /^$/],
  [/^packages\/widgets\//, /^@banneret\/dispatch(\/internal)?$/],
  [
    /^packages\/windows\/src\/(node|testing)\//,
    /^(@banneret\/(dispatch|widgets)(\/internal|\/controls|\/kit)?|node:.*|@napi-rs\/canvas)$/,
  ],
  [
    /^packages\/windows\/src\/react\//,
    /^(@banneret\/(dispatch|widgets)(\/internal|\/controls|\/kit)?|react|react-reconciler(\/.*)?)$/,
  ],
  [/^packages\/windows\/src\/vite\//, /^(@banneret\/widgets(\/internal)?|node:.*|vite)$/],
  [/^packages\/windows\//, /^@banneret\/(dispatch|widgets)(\/internal|\/controls|\/kit)?$/],
  [/^packages\/game-demo\/src\/rules\//, /^(?!@banneret|banneret|node:|ws$)/],
  [/^(packages\/game-demo|examples)\//, /^(?!@banneret)/],
];

/** Folders that only the files named beside them may reach into. */
const FENCED: readonly (readonly [RegExp, RegExp])[] = [
  [/^packages\/windows\/src\/(node|testing)\//, /^packages\/windows\/src\/(node|testing)\//],
  [/^packages\/windows\/src\/browser\//, /^packages\/windows\/src\/(browser|react|webgl)\//],
  [/^packages\/windows\/src\/webgl\//, /^packages\/windows\/src\/webgl\//],
  [/^packages\/windows\/src\/react\//, /^packages\/windows\/src\/react\//],
  [/^packages\/windows\/src\/vite\//, /^packages\/windows\/src\/vite\//],
  [/^packages\/game-demo\/src\/(?!rules\/)/, /^packages\/game-demo\/(?!src\/rules\/)/],
];

const unitOf = (file: string): string | undefined => /^(packages\/[^/]+|[^/]+)/.exec(file)?.[0];

/** What `file`, named from the repository's root, imports and must not. */
export function forbiddenImports(file: string, source: string): string[] {
  const allowed = RULES.find(([files]: readonly [RegExp, RegExp]): boolean => files.test(file))?.[1];
  const isForbidden = (name: string): boolean => {
    if (!name.startsWith('.')) return allowed?.test(name) === false;
    const target = posix.join(posix.dirname(file), name);
    if (unitOf(target) !== unitOf(file)) return target !== 'package.json';
    return FENCED.some(
      ([folder, visitors]: readonly [RegExp, RegExp]): boolean => folder.test(`${target}/`) && !visitors.test(file),
    );
  };
  return ts
    .preProcessFile(source, true, true)
    .importedFiles.map(({ fileName }: ts.FileReference): string => fileName)
    .filter(isForbidden);
}

/** The TypeScript files below `folder` that are not tests, or the tools that make an example's art. */
export function sourceFiles(root: string, folder: string): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry): string[] => {
    const path = `${folder}/${entry.name}`;
    if (/node_modules|test-support|^studio$|\.test\.ts$/.test(entry.name)) return [];
    return entry.isDirectory() ? sourceFiles(root, path) : path.endsWith('.ts') ? [path] : [];
  });
}

/** Every import in the repository that crosses a layer the wrong way. */
export function layerViolations(root: string): string[] {
  return [...sourceFiles(root, 'packages'), ...sourceFiles(root, 'examples')].flatMap((file: string): string[] =>
    forbiddenImports(file, readFileSync(join(root, file), 'utf8')).map(
      (name: string): string => `${file} imports ${name}`,
    ),
  );
}
