// Runs in the page, and puts what the tests of WebGL need on `window`.
import * as toolkit from 'banneret';
import { BrowserHost } from 'banneret/browser';
import { WebGLHost, type WebGLHostOptions } from 'banneret/webgl';
import { GalleryWindow } from '../../../examples/gallery/gallery';
import { pixelTheme } from '../../../examples/gallery/pixel-theme';
import { skinnedTheme } from '../../../examples/gallery/skinned-theme';
import { differenceOf, type Picture, pictureOf } from '../../test-support/pixels';
import { runRepaintProgram } from '../../test-support/repaint-program';
import { strayPixels } from './tolerance';

function addCanvas(width = 400, height = 300) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.style.cssText = `position:fixed;left:0;top:0;width:${width}px;height:${height}px`;
  return document.body.appendChild(canvas);
}

function pictureOn(canvas: HTMLCanvasElement): Picture {
  const { width, height } = canvas;
  const copy = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = copy.getContext('2d', { willReadFrequently: true })!;
  ctx.drawImage(canvas, 0, 0);
  return pictureOf(ctx);
}

/** Runs on one back end, and calls `look` for each picture that is to be compared. */
type Program = (engine: toolkit.Engine, look: () => Picture, onWebGL: boolean) => unknown;
type Setup = { width?: number; height?: number; host?: WebGLHostOptions; engine?: Partial<toolkit.EngineOptions> };

async function picturesOf(program: Program, onWebGL: boolean, setup: Setup) {
  const canvas = addCanvas(setup.width, setup.height);
  const host = onWebGL ? new WebGLHost({ canvas, ...setup.host }) : new BrowserHost({ canvas });
  const engine = new toolkit.Engine({ host, ...setup.engine });
  const pictures: Picture[] = [];
  await program(engine, () => pictures[pictures.push(pictureOn(canvas)) - 1]!, onWebGL);
  const error = host instanceof WebGLHost && host.gl.getError();
  engine.dispose();
  canvas.remove();
  if (error) throw new Error(`WebGL has the error ${error}.`);
  return pictures;
}

/** Runs a program on each back end. Gives the pictures that differ past the tolerance, and how many different ones it saw. */
async function compareBackends(program: Program, setup: Setup = {}) {
  const expected = await picturesOf(program, false, setup);
  const actual = await picturesOf(program, true, setup);
  const wrong = expected.flatMap((picture, at) => {
    const strays = strayPixels(actual[at]!, picture);
    return strays.length > 0 ? [{ picture: at, pixels: strays.length, first: strays[0]! }] : [];
  });
  Object.assign(window, { compared: { expected, actual } });
  return { wrong, pictures: expected.filter((one, at) => at === 0 || differenceOf(one, expected[at - 1]!)).length };
}

/** Pushes a window with what `create` constructs, and paints it. */
function show(engine: toolkit.Engine, create: () => unknown) {
  const window = new toolkit.WindowBase().build(() => void create());
  engine.windows.pushWindow(window);
  engine.frame(16);
  return window;
}

export const fixture = {
  ...toolkit,
  ...{ BrowserHost, WebGLHost, GalleryWindow, pixelTheme, skinnedTheme },
  ...{ addCanvas, pictureOn, compareBackends, show, differenceOf, strayPixels, runRepaintProgram },
};
Object.assign(window, { G: fixture });
