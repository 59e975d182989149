// Adds the live gallery and the two games to the pages that typedoc has written in site/.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { buildCardGame, buildColony, buildGallery } from '../examples/server/static-pages';

const SITE = 'site';
/** Stands for the site's root in typedoc.json's links, which typedoc copies to pages of every depth as they are. */
const ROOT_MARK = '"@site/';

await buildGallery(join(SITE, 'gallery'));
await buildColony(join(SITE, 'colony'));
await buildCardGame(join(SITE, 'card-game'));
for (const name of await readdir(SITE, { recursive: true })) {
  if (!name.endsWith('.html')) continue;
  const page = await readFile(join(SITE, name), 'utf8');
  await writeFile(join(SITE, name), page.replaceAll(ROOT_MARK, `"${'../'.repeat(name.split(sep).length - 1)}`));
}
