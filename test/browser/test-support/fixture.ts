// Runs in the page, and puts what the tests need on `window`.
import * as toolkit from 'banneret';
import * as browser from 'banneret/browser';
import { layTiles } from '../../judges/test-support/picture-program';
import { runRepaintProgram } from '../../test-support/repaint-program';
import { addForgetfulWidget } from '../../test-support/repaint-scene';
import { buildJournalScene } from './journal-scene';
import { rasterisePathsOneByOne } from './paths-one-by-one';

const { Engine, Events, Widget, WindowBase } = toolkit;
const HANDLERS =
  `clickPressed clickReleased clickCancel showPopupWindow closePopupWindow hover mouseDragged wheelScrolled
  gesture gesturePanning gesturePinch keyPressed keyReleased`.split(/\s+/);
const GAME_EVENTS =
  `pointerdown pointerup mousedown mouseup click auxclick dblclick contextmenu wheel touchstart touchmove
  touchend keydown keypress keyup paste`.split(/\s+/);

/** What the interface's handlers were called with. */
const calls: any[][] = [];
/** The events that a game listening on the window saw, with a `!` if their default was prevented. */
const game: string[] = [];
/** The raw input that the host sent. */
const raw: any[] = [];
for (const type of GAME_EVENTS)
  addEventListener(type, (event) => game.push(type + (event.defaultPrevented ? '!' : '')));

/** A red box that notes every call. */
function probe(options: toolkit.WidgetOptions) {
  class Probe extends Widget {
    override paint(ctx: CanvasRenderingContext2D) {
      ctx.fillStyle = '#f00';
      ctx.fillRect(0, 0, this.width, this.height);
    }
  }
  for (const name of HANDLERS) (Probe.prototype as any)[name] = (...args: any[]) => void calls.push([name, ...args]);
  return new Probe({ x: 20, y: 20, width: 100, height: 60, used: Events.LCLICK, blocksPointer: true, ...options });
}

const frames = async (count = 3) => {
  for (let left = count; left > 0; left--) await new Promise(requestAnimationFrame);
};

async function start(hostOptions: browser.BrowserHostOptions, create: () => unknown, options = {}) {
  const host = new browser.BrowserHost(hostOptions);
  const engine = new Engine({ host, ...options });
  engine.observe({ onInput: (event) => raw.push(event) });
  engine.windows.pushWindow(new WindowBase().build(() => void create()));
  Object.assign(window, { host, engine, loop: engine.mainLoop() });
  await frames();
}

const canvas = document.querySelector('canvas');
Object.assign(window, { B: { ...toolkit, ...browser }, calls, game, raw, probe, start, canvas, buildJournalScene });
Object.assign(window, { layTilesInPage: layTiles, nextFrames: frames, runRepaintProgram, addForgetfulWidget });
Object.assign(window, { rasterisePathsOneByOne });
