import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { bundle } from './bundle';

const FOLDER = 'examples/engines/colony';

/** All that the colony's page asks for. */
export const COLONY_FILES: readonly string[] = [
  'index.html',
  'main.js',
  'inter-latin-500-normal.woff2',
  'inter-latin-700-normal.woff2',
];

/** One of those files, or `undefined` for any other name. */
export async function colonyFile(root: string, name: string): Promise<string | Buffer | undefined> {
  if (!COLONY_FILES.includes(name)) return undefined;
  if (name === 'main.js') return bundle(root, `${FOLDER}/main.ts`, { minify: true });
  return readFile(join(root, name === 'index.html' ? FOLDER : 'node_modules/@fontsource/inter/files', name));
}
