/** An example that is bundled when it is asked for. */
export interface Example {
  readonly title: string;
  readonly about: string;
  /** Its entry file, from the repository's root. */
  readonly entry: string;
  /** Whether it fills the page, in place of the game's frame. */
  readonly fullPage?: boolean;
}

export const GALLERY: Example = {
  title: 'Gallery',
  about: 'Every control, live.',
  entry: 'examples/gallery/page.ts',
  fullPage: true,
};

/** By the name in their address. */
export const EXAMPLES: ReadonlyMap<string, Example> = new Map([
  ['gallery', GALLERY],
  ['pixi', { title: 'PixiJS', about: 'A transparent canvas above the game.', entry: 'examples/engines/pixi.ts' }],
  ['phaser', { title: 'Phaser', about: 'A transparent canvas above the game.', entry: 'examples/engines/phaser.ts' }],
  ['three', { title: 'three.js', about: 'A texture, uploaded on change.', entry: 'examples/engines/three.ts' }],
  [
    'three-panel',
    {
      title: 'A panel in three.js',
      about: "On a mesh, painted with WebGL in the game's own context.",
      entry: 'examples/engines/three-panel.ts',
    },
  ],
  ['canvas', { title: 'Canvas 2D', about: "Drawn into the game's canvas.", entry: 'examples/engines/canvas.ts' }],
]);

/** Each game has a page and files of its own, under its address. */
export const COLONY = '/colony/';
export const CARD_GAME = '/card-game/';

export function page(title: string, body: string, stylesheet: string = '/examples/style.css'): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Banneret</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${stylesheet}">
<body>${body}</body>
</html>`;
}

export function indexPage(): string {
  const items = [...EXAMPLES].map(([name, { title, about }]) => `<li><a href="/${name}">${title}</a>: ${about}</li>`);
  const colony = `<li><a href="${COLONY}">Farthing Isle</a>: A colony game over three.js.</li>`;
  const game = `<li><a href="${CARD_GAME}">Lantern Bridge</a>: A card game over PixiJS.</li>`;
  const plain =
    '<li><a href="/examples/no-bundler/index.html">No bundler</a>: Plain JavaScript and an import map.</li>';
  return page('Examples', `<main><h1>Banneret examples</h1><ul>${colony}${game}${items.join('')}${plain}</ul></main>`);
}

export function examplePage(name: string, { title, about, fullPage }: Example): string {
  const frame = `<main><h1>${title}</h1><p>${about} <a href="/">All examples</a></p><div id="game"></div>
<p>Clicks that reached the game: <output id="clicks">0</output></p></main>`;
  return page(title, `${fullPage ? '' : frame}<script type="module" src="/${name}.js"></script>`);
}

/** A script that shows `problem` in the page, in place of an example that could not be bundled. */
export function failureScript(problem: string): string {
  return `document.body.append(Object.assign(document.createElement('pre'), { textContent: ${JSON.stringify(problem)} }));`;
}
