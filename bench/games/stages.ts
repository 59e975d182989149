// What each kind of contender draws on. Every one is transparent and fills the page, as an interface over a game does.
import { createTheme, Engine, WindowBase } from 'banneret';
import { BrowserHost } from 'banneret/browser';
import { WebGLHost } from 'banneret/webgl';
import { FONT_FAMILY, HEIGHT, type Player, type Scene, TEXT, WIDTH } from './scene';

export function makeCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function addCanvas(): HTMLCanvasElement {
  const canvas = document.body.appendChild(makeCanvas(WIDTH, HEIGHT));
  canvas.style.cssText = `display: block; width: ${WIDTH}px; height: ${HEIGHT}px`;
  return canvas;
}

// A new canvas always has the context that is asked for, in the Chromium that the benchmark starts.
export const contextOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D =>
  canvas.getContext('2d') as CanvasRenderingContext2D;
export const glOf = (canvas: HTMLCanvasElement): WebGL2RenderingContext =>
  canvas.getContext('webgl2', { antialias: false, depth: false }) as WebGL2RenderingContext;

export function addElement(parent: Node, className: string, text?: string): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.className = className;
  if (text !== undefined) element.textContent = text;
  return element;
}

/** A scene in HTML, without `will-change` and with it. `css` puts the declaration that it is given on whatever moves. */
export function inHtml(css: (willChange: string) => string, build: (root: HTMLElement) => Player): Scene['contenders'] {
  const start = (willChange: string): Player => {
    document.head.appendChild(document.createElement('style')).textContent = `
      div { box-sizing: border-box }
      .root { position: relative; width: ${WIDTH}px; height: ${HEIGHT}px; contain: strict;
        font: 14px ${FONT_FAMILY}; color: ${TEXT}; white-space: nowrap }
      ${css(willChange)}`;
    return build(addElement(document.body, 'root'));
  };
  return { html: () => start(''), htmlLayers: () => start('will-change: transform') };
}

/** A scene in Banneret, on each host. `build` fills a window, and its `step` only makes the game's changes. */
export function inBanneret(
  build: (window: WindowBase) => Player,
  tokens: Parameters<typeof createTheme>[0] = {},
): Scene['contenders'] {
  const start = (host: BrowserHost, present?: () => void): Player => {
    const engine = new Engine({
      host,
      theme: createTheme({ fontFamily: FONT_FAMILY, fontSize: 14, text: TEXT, ...tokens }),
      onError: reportError,
    });
    const window = new WindowBase({ anchor: 'fill' });
    const game = build(window);
    engine.windows.pushWindow(window);
    const step = (frame: number): void => {
      game.step(frame);
      engine.frame(1000 / 60);
      present?.();
    };
    return { ...game, step, idle: (ms) => void engine.frame(ms) };
  };
  return {
    webgl: () => start(new WebGLHost({ canvas: addCanvas() })),
    canvas: () => start(new BrowserHost({ canvas: addCanvas() })),
    shared() {
      const gl = glOf(addCanvas());
      const host = new WebGLHost({ gl });
      // The clear stands for an engine's scene.
      return start(host, () => {
        gl.bindFramebuffer(gl.FRAMEBUFFER, null);
        gl.clear(gl.COLOR_BUFFER_BIT);
        host.draw();
      });
    },
  };
}
