import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { EXAMPLES } from '../examples/server/pages';
import { exampleSize, gzippedSize, ONE_BUTTON_PAGE, ONE_BUTTON_WEBGL_PAGE } from '../scripts/bundle-size';
import { figure, publish, table } from './markdown';
import type { Options } from './options';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** The least that each library needs for one clickable button with a label. */
const PAGES: Record<string, string> = {
  Banneret: ONE_BUTTON_PAGE,
  'On WebGL': ONE_BUTTON_WEBGL_PAGE,
  'React DOM': `import { createElement } from 'react'; import { createRoot } from 'react-dom/client';
    createRoot(document.body).render(createElement('button', { onClick: () => alert('OK') }, 'OK'));`,
  'PixiJS UI': `import { Application, Text } from 'pixi.js'; import { ButtonContainer } from '@pixi/ui';
    const app = new Application(); app.init().then(() => app.stage.addChild(new ButtonContainer(new Text({ text: 'OK' }))));`,
};

/** Each example's entry file, by its name. A game has a folder of its own. */
function exampleEntries(): Map<string, string> {
  const games = readdirSync(`${ROOT}examples/engines`)
    .map((name): [string, string] => [name, `examples/engines/${name}/main.ts`])
    .filter(([, entry]) => existsSync(ROOT + entry));
  return new Map([...[...EXAMPLES].map(([name, { entry }]): [string, string] => [name, entry]), ...games]);
}

export function sizes(options: Options): void {
  const pages = Object.values(PAGES).map((page) => figure(gzippedSize(page, `${ROOT}bench`) / 1000));
  const examples = [...exampleEntries()].map(([name, entry]) => `${name} ${figure(exampleSize(ROOT, entry) / 1000)}`);
  const oneButton = table(['kB', ...Object.keys(PAGES)], [['One button', ...pages]]);
  publish(options, 'sizes', `${oneButton}\n\nThe examples, without engines or art: ${examples.join(', ')}.`);
}
