import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const FOLDER = 'examples/engines/card-game';
const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The game and the toolkit's source as one minified script, without the packages in `external`. */
export async function cardGameScript(root: string, external: string[] = []): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [`${FOLDER}/main.ts`],
    tsconfig: 'tsconfig.json',
    external,
    bundle: true,
    minify: true,
    charset: 'utf8',
    format: 'esm',
    target: 'es2022',
    write: false,
    logLevel: 'silent',
  });
  return outputFiles[0]?.text ?? '';
}

/** One of the files that `buildCardGame` writes, or `undefined` for any other name. */
export async function cardGameFile(root: string, name: string): Promise<string | Buffer | undefined> {
  if (name === 'main.js') return cardGameScript(root);
  const art = await readdir(join(root, FOLDER, 'art'), { recursive: true });
  const names = art.filter((file) => file.includes('.')).map((file) => `art/${file.replaceAll(sep, '/')}`);
  return name === 'index.html' || names.includes(name) ? readFile(join(root, FOLDER, name)) : undefined;
}

/** Writes the card game into `folder` as static files with relative URLs. It needs `npm ci --prefix examples/engines`. */
export async function buildCardGame(folder: string): Promise<void> {
  const script = await cardGameScript(ROOT);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'main.js'), script);
  for (const name of ['index.html', 'art']) await cp(join(ROOT, FOLDER, name), join(folder, name), { recursive: true });
}
