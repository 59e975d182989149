import { BanneretError, type RawInput, type Size } from '@banneret/dispatch';
import { checkObject } from '@banneret/dispatch/internal';
import type { OptionTable } from '@banneret/widgets';
import { checkOptions } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';
import { DISPLAY, placeScreen, type ScreenFit } from './display';
import { contentBoxOf, edgeAt, type PageBox, PageDisplay } from './page-display';

const FIT_OPTIONS: OptionTable = {
  width: { kind: 'number', min: 1, required: true },
  height: { kind: 'number', min: 1, required: true },
  mode: { kind: 'choice', choices: ['letterbox', 'expand'], default: 'letterbox' },
  wholePixels: { kind: 'choice', choices: [true, false] },
  minScale: { kind: 'number', min: 0 },
};

/**
 * Scales an engine's screen to its display without distortion, from the next frame on. Call it again to change the fit, or with
 * `undefined` to end it.
 *
 * With a host's `canvas`, the bars are the canvas's padding and show its CSS `background`. With `over`, the interface lies on the
 * middle of the game's canvas. A press in a bar goes to the game. It refuses a host of your own, which reports its size itself.
 *
 * @example
 * ```ts
 * import { fitScreen } from 'banneret';
 * import { createDriver } from 'banneret/testing';
 *
 * const ui = createDriver({ width: 390, height: 720 });
 * fitScreen(ui.engine, { width: 195, height: 300, mode: 'expand' });
 * ui.advance(0);
 * console.log(ui.engine.stage.width, ui.engine.stage.height); // 195 360
 * ```
 */
export function fitScreen(engine: Engine, fit: ScreenFit | undefined): void {
  const host = checkObject('fitScreen', "the engine's host", engine?.host);
  const checked = fit === undefined ? fit : checkOptions<ScreenFit>('fitScreen', FIT_OPTIONS, fit);
  if (checked?.minScale && checked.mode === 'letterbox')
    throw new BanneretError(
      'INVALID_OPTION',
      "fitScreen got a minScale, which would cut a letterbox; add mode: 'expand'.",
    );
  const display = host[DISPLAY];
  if (display instanceof PageDisplay) return fitInPage(engine, display, checked);
  if (!display?.fit) {
    throw new BanneretError(
      'INVALID_OPTION',
      "fitScreen cannot size a host of your own; have it report the design's width and height, and a pixelRatio to suit.",
    );
  }
  display.fit(checked);
}

/**
 * Narrows the box that a host sees of its element, which its canvas, its pointers and its mirror all follow. A canvas that the
 * interface has to itself gets the bars as padding.
 */
function fitInPage(engine: Engine, display: PageDisplay, fit: ScreenFit | undefined): void {
  display.fitted?.end();
  if (!fit) return;
  const { target } = display;
  const bars = 'canvas' in engine.host && engine.host.canvas === target ? new Bars(target) : undefined;
  const end = (): void => {
    display.fitted = undefined;
    bars?.remove();
    unobserve();
  };
  const unobserve = engine.observe({ onFrame: () => bars?.follow(fit), onDispose: end });
  display.fitted = { narrow: (box) => narrow(bars?.room() ?? box, fit), filter: ignoreBars(engine.host), end };
}

/** Keeps pointers in the bars from widgets that hang out of the screen. A drag goes on there. */
function ignoreBars(screen: Size): (event: RawInput) => RawInput {
  const held = new Set<number | undefined>();
  return (event) => {
    if (event.type === 'pointercancel' || event.type === 'pointerup') held.delete(event.id);
    if (event.type !== 'pointerdown' && event.type !== 'pointermove' && event.type !== 'wheel') return event;
    const inside = event.x >= 0 && event.y >= 0 && event.x < screen.width && event.y < screen.height;
    if (inside && event.type === 'pointerdown') held.add(event.id);
    const drags = event.type === 'pointermove' && held.has(event.id);
    return inside || drags ? event : { type: 'pointerleave' };
  };
}

/** The part of `room` that shows the screen. Its edges lie on device pixels. */
function narrow(room: PageBox, fit: ScreenFit): PageBox {
  if (!(room.width > 0 && room.height > 0)) return room;
  const [left, top] = [edgeAt(room.x), edgeAt(room.y)];
  const [wide, high] = [edgeAt(room.x + room.width) - left, edgeAt(room.y + room.height) - top];
  const screen = placeScreen(fit, wide, high, devicePixelRatio);
  const { x, y, width, height } = screen.pixels;
  return {
    ...room,
    x: (left + x) / devicePixelRatio,
    y: (top + y) / devicePixelRatio,
    width: width / devicePixelRatio,
    height: height / devicePixelRatio,
    screen,
  };
}

/** The padding of a canvas, which takes the place of any that the page gave it. */
class Bars {
  readonly #canvas: HTMLElement;
  readonly #before: Pick<CSSStyleDeclaration, 'padding' | 'boxSizing'>;
  #padding = '';
  #pinned = false;

  constructor(canvas: HTMLElement) {
    const { padding, boxSizing } = canvas.style;
    this.#canvas = canvas;
    this.#before = { padding, boxSizing };
    Object.assign(canvas.style, { padding: '0', boxSizing: 'border-box' });
  }

  /** The canvas's box with the bars. */
  room(): PageBox {
    return contentBoxOf(this.#canvas, true);
  }

  follow(fit: ScreenFit): void {
    const room = this.room();
    if (!(room.width > 0 && room.height > 0)) return;
    if (!this.#padding) this.#pinWidth(room.layoutWidth);
    const padding = paddingAround(narrow(room, fit), room);
    if (padding !== this.#padding) this.#canvas.style.padding = this.#padding = padding;
  }

  remove(): void {
    Object.assign(this.#canvas.style, this.#before, this.#pinned && { width: '' });
  }

  /** A canvas that CSS gives no width would grow by its bars. */
  #pinWidth(unpadded: number): void {
    const { style } = this.#canvas;
    const { width } = getComputedStyle(this.#canvas);
    style.paddingLeft = '1px';
    this.#pinned = this.room().layoutWidth > unpadded + 0.5;
    if (this.#pinned) style.width = width;
  }
}

function paddingAround(screen: PageBox, room: PageBox): string {
  const [left, top] = [screen.x - room.x, screen.y - room.y];
  const [right, bottom] = [room.width - screen.width - left, room.height - screen.height - top];
  const across = (seen: number): string => `${(Math.max(0, seen) * room.layoutWidth) / room.width}px`;
  const down = (seen: number): string => `${(Math.max(0, seen) * room.layoutHeight) / room.height}px`;
  return `${down(top)} ${across(right)} ${down(bottom)} ${across(left)}`;
}
