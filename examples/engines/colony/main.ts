import { Engine } from 'banneret';
import { avoidKeyboard, ScreenReaderMirror } from 'banneret/browser';
import { WebGLHost } from 'banneret/webgl';
import * as THREE from 'three';
import { type Game, KEYS } from './interface/game';
import { openHud } from './interface/hud';
import { FONTS, theme } from './interface/theme';
import { Camera } from './scene/camera';
import { createScene, renderPortraits } from './scene/scene';
import { Colony, type Unit } from './simulation/colony';

// If these do not come, the game is played in the browser's own.
const faces = Object.entries(FONTS).map(([family, file]) => new FontFace(family, `url(${file})`));
await Promise.allSettled(faces.map(async (face) => document.fonts.add(await face.load())));

const renderer = new THREE.WebGLRenderer({ antialias: true, stencil: true, alpha: true });
const portraitOf = renderPortraits(renderer);
function fitPage(): void {
  renderer.setPixelRatio(Math.min(2, devicePixelRatio));
  renderer.setSize(document.body.clientWidth, document.body.clientHeight, false);
}
fitPage();
addEventListener('resize', fitPage);
document.body.append(renderer.domElement);

// The interface is painted inside three.js's own context, so its frosted glass sees the scene.
const host = new WebGLHost({ gl: renderer.getContext() as WebGL2RenderingContext });
const engine = new Engine({ host, theme, keys: KEYS });
const colony = new Colony(Number(new URLSearchParams(location.search).get('seed')) || Date.now());
const selected = colony.people[0] as Unit;
const game: Game = { engine, colony, selected, camera: new Camera(), portraitOf, storage: () => localStorage };
const drawScene = createScene(renderer, colony, game.camera);
openHud(game);
avoidKeyboard(engine);
new ScreenReaderMirror(engine);

let last = performance.now();
renderer.setAnimationLoop((): void => {
  const now = performance.now();
  colony.step(now - last);
  last = now;
  // The interface's input moves the camera, so the scene is drawn after it, and the plates never lag.
  engine.frame();
  drawScene(game.selected);
  host.draw({ toCanvas: true });
});
document.querySelector('#loading')?.remove();
