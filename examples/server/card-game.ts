import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { bundle } from './bundle';

export const CARD_GAME_FOLDER = 'examples/engines/card-game';

/** The game and the toolkit's source as one minified script. */
export function cardGameScript(root: string): Promise<string> {
  return bundle(root, `${CARD_GAME_FOLDER}/main.ts`, { minify: true });
}

/** The game's page, its script or a file of its art, or `undefined` for any other name. */
export async function cardGameFile(root: string, name: string): Promise<string | Buffer | undefined> {
  if (name === 'main.js') return cardGameScript(root);
  const art = await readdir(join(root, CARD_GAME_FOLDER, 'art'), { recursive: true });
  const names = art.filter((file) => file.includes('.')).map((file) => `art/${file.replaceAll(sep, '/')}`);
  return name === 'index.html' || names.includes(name) ? readFile(join(root, CARD_GAME_FOLDER, name)) : undefined;
}
