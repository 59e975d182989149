import { BrowserHost } from 'banneret/browser';
import * as THREE from 'three';
import { createHud } from './hud';
import { GRASS, HEIGHT, Meadow, STONE, WIDTH } from './meadow';

const meadow = new Meadow();
const renderer = new THREE.WebGLRenderer();
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(WIDTH, HEIGHT, false);
meadow.mount(renderer.domElement);
renderer.domElement.addEventListener('click', (event) => meadow.clickOn(renderer.domElement, event));

const camera = new THREE.OrthographicCamera(0, WIDTH, 0, -HEIGHT, -100, 100);
const stone = new THREE.Mesh(new THREE.IcosahedronGeometry(28), new THREE.MeshLambertMaterial({ color: STONE }));
const sun = new THREE.DirectionalLight('white', 2.5);
sun.position.set(-1, 1, 2);
const scene = new THREE.Scene().add(stone, sun, new THREE.AmbientLight('white', 0.6));
scene.background = new THREE.Color(GRASS);

// The glue: the interface is a texture on a quad that fills the view.
const host = new BrowserHost({ over: renderer.domElement, offscreen: true });
const ui = createHud(host);
const map = Object.assign(new THREE.CanvasTexture(host.canvas), {
  colorSpace: THREE.SRGBColorSpace,
  generateMipmaps: false,
  minFilter: THREE.LinearFilter,
});
const quad = new THREE.Mesh(
  new THREE.PlaneGeometry(2, 2),
  new THREE.MeshBasicMaterial({ map, transparent: true, depthTest: false }),
);
const flat = new THREE.OrthographicCamera(-1, 1, 1, -1, -1, 1);
renderer.autoClear = false;

function drawInterface(): void {
  const { width, height } = host.canvas;
  if (ui.frame()) map.needsUpdate = true;
  // three.js cannot resize a texture, but makes it anew after `dispose`.
  if (host.canvas.width !== width || host.canvas.height !== height) map.dispose();
  renderer.render(quad, flat);
}

renderer.setAnimationLoop((): void => {
  meadow.step();
  stone.position.set(meadow.stone.x, -meadow.stone.y, 0);
  stone.rotation.set(meadow.stone.y / 28, meadow.stone.x / 28, 0);
  renderer.render(scene, camera);
  drawInterface();
});
