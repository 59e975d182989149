// Runs in the page, and puts what the tests of WebGL need on `window`.
import * as toolkit from 'banneret';
import { BrowserHost } from 'banneret/browser';
import { WebGLHost, type WebGLHostOptions } from 'banneret/webgl';
import { countGlCalls } from '../../../bench/gl-calls';
import { GalleryWindow } from '../../../examples/gallery/gallery';
import { pixelTheme } from '../../../examples/gallery/pixel-theme';
import { skinnedTheme } from '../../../examples/gallery/skinned-theme';
import { createInProcessConnection } from '../../../packages/game-demo/src/net/in-process';
import { memoryStorage, runInterface } from '../../../packages/game-demo/src/players/human';
import { runCrowdProgram } from '../../test-support/crowd-program';
import { differenceOf, type Picture, pictureOf } from '../../test-support/pixels';
import { seeded } from '../../test-support/random';
import { runRepaintProgram } from '../../test-support/repaint-program';
import { STRAYS, strayPixels } from './tolerance';
import * as looks from './webgl-looks';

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
    return strays.length > STRAYS ? [{ picture: at, pixels: strays.length, first: strays[0]! }] : [];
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

/** Starts the game's interface on what a server has sent. */
async function joinGame(engine: toolkit.Engine, messages: any[]) {
  const { server, client } = createInProcessConnection();
  runInterface({ engine, connection: client, storage: memoryStorage(), gameId: 'test', now: () => 0 });
  for (const message of messages) server.send(message);
  await new Promise((resolve) => setTimeout(resolve));
}

/** Follows the objects that a context makes from now on. Gives those that are left, with each texture's bytes. */
function watchObjects(gl: any) {
  const made = new Map<object, { kind: string; bytes: number }>();
  for (const kind of ['Texture', 'Framebuffer', 'Buffer', 'VertexArray', 'Program', 'Shader']) {
    const create = gl[`create${kind}`].bind(gl);
    gl[`create${kind}`] = (...args: unknown[]) => {
      const object = create(...args);
      made.set(object, { kind, bytes: 0 });
      return object;
    };
  }
  const store = gl.texStorage2D.bind(gl);
  gl.texStorage2D = (...args: number[]) => {
    made.get(gl.getParameter(gl.TEXTURE_BINDING_2D))!.bytes = 4 * args[3]! * args[4]!;
    store(...args);
  };
  return () => [...made].filter(([object, { kind }]) => gl[`is${kind}`](object)).map(([, facts]) => facts);
}

/** Gives how often pixels have been sent to a texture of a context from now on. */
function countUploads(gl: any) {
  let count = 0;
  for (const method of ['texImage2D', 'texSubImage2D', 'texImage3D', 'texSubImage3D']) {
    const upload = gl[method].bind(gl);
    gl[method] = (...args: unknown[]) => [count++, upload(...args)];
  }
  return () => count;
}

/** A canvas of four colours, which meet in its middle. */
function quarters(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const ctx = canvas.getContext('2d')!;
  for (const [at, color] of ['red', 'lime', 'blue', 'gold'].entries()) {
    ctx.fillStyle = color;
    ctx.fillRect(((at % 2) * width) / 2, ((at >> 1) * height) / 2, width / 2, height / 2);
  }
  return canvas;
}

const colorAt = ({ width, data }: Picture, x: number, y: number) => [...data.slice(4 * (y * width + x)).subarray(0, 4)];

export const fixture = {
  ...toolkit,
  ...looks,
  ...{ BrowserHost, WebGLHost, GalleryWindow, pixelTheme, skinnedTheme },
  ...{ addCanvas, pictureOn, compareBackends, show, differenceOf, strayPixels, runRepaintProgram, runCrowdProgram },
  ...{ joinGame, watchObjects, quarters, colorAt, countGlCalls, countUploads, seeded },
};
Object.assign(window, { G: fixture });
