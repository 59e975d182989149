import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';

const readJson = async <T>(file: string): Promise<T> => JSON.parse(await readFile(file, 'utf8'));

async function noticeOf(name: string): Promise<string> {
  const folder = `node_modules/${name}`;
  const { version } = await readJson<{ version: string }>(`${folder}/package.json`);
  const file = (await readdir(folder)).find((entry: string): boolean => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} is bundled, and has no licence file.`);
  return `${name} ${version}\n\n${(await readFile(`${folder}/${file}`, 'utf8')).trim()}\n`;
}

/** Writes the licences of the libraries and the font that the game bundles. The toolkit itself bundles none. */
export async function writeLicences(): Promise<void> {
  const { devDependencies } = await readJson<{ devDependencies: object }>('packages/game-demo/package.json');
  const libraries = Object.keys(devDependencies).filter((name: string): boolean => !name.startsWith('@types/'));
  const notices = await Promise.all([...new Set([...libraries, '@fontsource/inter'])].map(noticeOf));
  await mkdir('dist/demo', { recursive: true });
  await writeFile('dist/demo/THIRD-PARTY-LICENSES.txt', notices.join(`\n${'-'.repeat(80)}\n\n`));
}
