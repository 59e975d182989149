// Examples as static files with relative URLs, which any web server can publish from any folder.
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { bundle } from './bundle';
import { CARD_GAME_FOLDER, cardGameScript } from './card-game';
import { COLONY_FILES, colonyFile } from './colony';
import { GALLERY, page } from './pages';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** It needs `npm ci --prefix examples/engines`. */
export async function buildCardGame(folder: string): Promise<void> {
  await writeScript(folder, await cardGameScript(ROOT));
  for (const name of ['index.html', 'art'])
    await cp(join(ROOT, CARD_GAME_FOLDER, name), join(folder, name), { recursive: true });
}

/** It needs `npm ci --prefix examples/engines`. */
export async function buildColony(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const name of COLONY_FILES) await writeFile(join(folder, name), (await colonyFile(ROOT, name)) ?? '');
}

export async function buildGallery(folder: string): Promise<void> {
  // The inspector calls each widget by the name of its class.
  await writeScript(folder, await bundle(ROOT, GALLERY.entry, { minify: true, keepNames: true }));
  await cp(join(ROOT, 'examples/style.css'), join(folder, 'style.css'));
  const html = page(GALLERY.title, '<script type="module" src="main.js"></script>', 'style.css');
  await writeFile(join(folder, 'index.html'), html);
}

async function writeScript(folder: string, script: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'main.js'), script);
}
