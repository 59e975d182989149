// What a frame costs before anything is in it. With no GPU, that is mostly the browser reading the canvas back.
import { BrowserHost } from 'banneret/browser';
import { WebGLHost } from 'banneret/webgl';
import { dot, GROUND, HEIGHT, type Scene, WIDTH } from '../scene';
import { addCanvas } from '../stages';

export function empty(): Scene {
  return {
    contenders: {
      html: () => ({ step() {} }),
      webgl() {
        const { gl } = new WebGLHost({ canvas: addCanvas() });
        return { step: () => gl.clear(gl.COLOR_BUFFER_BIT) };
      },
      canvas() {
        const { context } = new BrowserHost({ canvas: addCanvas() });
        return { step: () => context.clearRect(0, 0, WIDTH, HEIGHT) };
      },
    },
    marks: () => [dot('the page', WIDTH / 2, HEIGHT / 2, GROUND)],
  };
}
