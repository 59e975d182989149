import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import ts from 'typescript';
import { sourceFiles } from './layers';

/** For each source file, the files that it imports by a relative path, for their types too. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

/** The folders of the widgets package from the bottom up. Each imports only from those on its own line or before it. */
const FOLDERS: readonly (readonly string[])[] = [
  ['geometry', 'easing'],
  ['css', 'drawing', 'styles', 'theme'],
  ['text', 'pictures'],
  ['art'],
  ['node'],
  ['options'],
  ['passes'],
  ['layers'],
  ['widget'],
  ['time', 'focus', 'layout'],
  ['motion', 'setup'],
  ['state'],
  ['world'],
  ['controls'],
];

export function importGraph(root: string, folder: string): ImportGraph {
  return new Map(
    sourceFiles(root, folder).map((file) => [
      file,
      ts
        .preProcessFile(readFileSync(join(root, file), 'utf8'), true, true)
        .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
        .map(({ fileName }) => `${posix.join(posix.dirname(file), fileName)}.ts`),
    ]),
  );
}

/** The imports within the widgets package that point up its list of folders. A folder that is not listed is an error too. */
export function upwardImports(graph: ImportGraph): string[] {
  const folderOf = (file: string): string | undefined => /^packages\/widgets\/src\/([^/]+)\//.exec(file)?.[1];
  const levelOf = (folder: string): number => FOLDERS.findIndex((line) => line.includes(folder));
  return [...graph].flatMap(([file, imports]) => {
    const folder = folderOf(file);
    if (!folder) return [];
    if (levelOf(folder) < 0) return [`${file} is in no listed folder`];
    return imports
      .filter((target) => levelOf(folderOf(target) ?? '') > levelOf(folder))
      .map((target) => `${file} imports ${target}`);
  });
}

/** The groups of files that import each other, directly or by way of others. */
export function rings(graph: ImportGraph): string[][] {
  const reachOf = (start: string): Set<string> => {
    const reached = new Set(graph.get(start));
    for (const file of reached) for (const next of graph.get(file) ?? []) reached.add(next);
    return reached;
  };
  const reach = new Map([...graph.keys()].map((file) => [file, reachOf(file)]));
  const groups = [...reach].map(([file, reached]) =>
    [...reached].filter((other) => reach.get(other)?.has(file)).sort(),
  );
  return [...new Map(groups.filter((group) => group.length > 0).map((group) => [group.join(), group])).values()].sort();
}
