import { fileURLToPath } from 'node:url';
import { cardGameSize, gzippedSize, ONE_BUTTON_PAGE, ONE_BUTTON_WEBGL_PAGE } from '../scripts/bundle-size';
import { figure, table } from './report/markdown';

/** The least that each library needs for one clickable button with a label, imported as its docs advise for size. */
const PAGES: Record<string, string> = {
  Banneret: ONE_BUTTON_PAGE,
  'Banneret on WebGL': ONE_BUTTON_WEBGL_PAGE,
  Konva: `import Konva from 'konva/lib/Core'; import { Rect } from 'konva/lib/shapes/Rect'; import { Text } from 'konva/lib/shapes/Text';
    new Konva.Stage({ container: 'ui' }).add(new Konva.Layer().add(new Rect().on('click', alert), new Text({ text: 'OK' })));`,
  Leafer: `import { Leafer, Box, Text } from 'leafer-ui';
    new Leafer({ view: window }).add(new Box({ children: [new Text({ text: 'OK' })], event: { click: alert } }));`,
  'Babylon GUI': `import { Engine } from '@babylonjs/core/Engines/engine'; import { Scene } from '@babylonjs/core/scene';
    import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture'; import { Button } from '@babylonjs/gui/2D/controls/button';
    new Scene(new Engine(document.querySelector('canvas'))); AdvancedDynamicTexture.CreateFullscreenUI('ui').addControl(Button.CreateSimpleButton('', 'OK'));`,
  'PixiJS UI': `import { Application, Text } from 'pixi.js'; import { ButtonContainer } from '@pixi/ui';
    const app = new Application(); app.init().then(() => app.stage.addChild(new ButtonContainer(new Text({ text: 'OK' }))));`,
};

export function sizeTable(): string {
  const here = fileURLToPath(new URL('.', import.meta.url));
  const sizes = Object.values(PAGES).map((page: string): string => figure(gzippedSize(page, here) / 1000));
  const game = figure(cardGameSize(fileURLToPath(new URL('..', import.meta.url))) / 1000);
  const pages = table(['', ...Object.keys(PAGES)], [['A page with one button, minified and gzipped (kB)', ...sizes]]);
  return `${pages}\n\nThe card game is ${game} kB with both back ends and four languages, and without its art and PixiJS.`;
}
