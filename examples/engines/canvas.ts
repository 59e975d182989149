import { BrowserHost } from 'banneret/browser';
import { createHud } from './hud';
import { GRASS, HEIGHT, Meadow, STONE, WIDTH } from './meadow';

const meadow = new Meadow();
const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
// A new canvas always has a 2D context to give.
const ctx = canvas.getContext('2d') as CanvasRenderingContext2D;
meadow.mount(canvas);
canvas.addEventListener('click', (event) => meadow.clickOn(canvas, event));

// The glue: the interface keeps its picture on a canvas of its own, and the game draws that last.
const host = new BrowserHost({ over: canvas, offscreen: true });
const ui = createHud(host);

function loop(): void {
  meadow.step();
  ctx.fillStyle = GRASS;
  ctx.fillRect(0, 0, WIDTH, HEIGHT);
  ctx.fillStyle = STONE;
  ctx.beginPath();
  ctx.arc(meadow.stone.x, meadow.stone.y, 24, 0, 2 * Math.PI);
  ctx.fill();

  ui.frame();
  ctx.drawImage(host.canvas, 0, 0, WIDTH, HEIGHT);
  requestAnimationFrame(loop);
}
loop();
