import { BanneretError, type RawInput, type RawPointerButton } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import type { Clipboard } from '@banneret/widgets';
import { Gamepads } from '../engine/gamepads';
import type { FrameReport, Host, HostLink } from '../engine/host';
import { DISPLAY } from '../screen/display';
import { contentBoxOf, edgeAt } from '../screen/page-display';
import { cover, FLOATING, keepBeside } from './dom';
import { FrostedGlass } from './frosted-glass';
import { KeyInput } from './key-input';
import { Page } from './page';
import { pageClipboard } from './page-clipboard';
import { PageFocus } from './page-focus';
import { PageWatch } from './page-watch';
import { PointerInput } from './pointer-input';

/** The most pixels along one side. A larger screen is painted more coarsely. */
export const MAX_SIDE = 8192;
/** An animation frame that comes this much too early still counts, or jitter would drop every other one. */
const EARLY_MS = 4;
/**
 * What a canvas's text inherits from the page, though the surfaces that measure it do not: every property of fonts, prefixed or
 * not, the spacings, `textRendering` and `writingMode`. The size and the family are left, because every font
 * names them and the canvas's own CSS may count in `em`.
 */
const TEXT_STYLES = /ont(?!Size$|Family)[A-Z]|Spacing$|textR|writing/;

/** What a {@link BrowserHost} takes. Give either `canvas` or `over`. */
export interface BrowserHostOptions {
  /** A canvas in the page that the interface has to itself. Size it with CSS: the host sets its `width` and `height`. */
  readonly canvas?: HTMLCanvasElement;
  /** A game's canvas. The host lays a transparent canvas above it, and shares its input. */
  readonly over?: HTMLElement;
  /** With `over`: keeps the host's canvas out of the page, for the game to draw or to use as a texture. */
  readonly offscreen?: boolean;
  /** A fixed width for the screen, which is stretched over the element. Default: the element's own, in CSS pixels. */
  readonly width?: number;
  /** A fixed height for the screen. */
  readonly height?: number;
  /** Whether the interface hears keys while nothing in the page has the focus. Of several, only one does. Default true. */
  readonly pageKeys?: boolean;
  /**
   * For a back end that needs the canvas itself: the canvas that gives `context` instead.
   * @internal
   */
  readonly contextCanvas?: HTMLCanvasElement;
  /**
   * The most pixels along one side that the back end can have.
   * @internal
   */
  readonly sideLimit?: number;
}

/**
 * Runs an engine in a page: mouse, touch, pen, keys, typing and gamepads in, a sharp picture out. What the interface
 * takes, the game never sees; the rest reaches it untouched.
 *
 * - It keeps the page's `dir` and inherited text styles from the canvas. In WebKit, upright vertical text still gets through.
 * - It works in a shadow tree and in a frame. Put the canvas there before you make the host. It does not follow `object-fit`.
 * - At a fractional pixel ratio, the screen's size may differ from the element's by up to one device pixel.
 * - When the page loses the focus, presses are cancelled and keys are released. The mouse is left alone while it is locked.
 * - Of several engines in a page, one hears the keys and the pads: the one with the page's focus, or else the one that last took a
 *   press, or else the oldest.
 * - Ctrl with the wheel zooms the page, unless a widget handles it. No `touch-action` is needed.
 * - Of a pad that the browser has no mapping for, it reads the first stick and the first four buttons. The left stick presses a
 *   direction past 0.5 and releases it below 0.3. Directions repeat after 400 ms, every 100 ms.
 *
 * @example
 * ```ts
 * import { Engine } from 'banneret';
 * import { BrowserHost } from 'banneret/browser';
 *
 * export function start(gameCanvas: HTMLCanvasElement): Promise<void> {
 *   return new Engine({ host: new BrowserHost({ over: gameCanvas }) }).mainLoop();
 * }
 * ```
 */
export class BrowserHost implements Host {
  /** The canvas that it paints on. */
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
  readonly clipboard: Clipboard;
  /** @internal */
  readonly [DISPLAY]: Page;
  readonly #options: BrowserHostOptions;
  readonly #screen = { width: 0, height: 0 };
  readonly #gamepads = new Gamepads();
  readonly #glass = new FrostedGlass();
  readonly #watch: PageWatch;
  readonly #lessMotion: MediaQueryList;
  /** What `dispose` must do. */
  readonly #undo: (() => void)[] = [];
  /** Its abort removes every listener. */
  readonly #life = new AbortController();
  #focus: PageFocus | undefined;
  #keys: KeyInput | undefined;
  #pointers: PointerInput | undefined;
  #hasPads = false;
  #heardPads = false;
  #pixelRatio = 1;
  #wantedLessMotion = false;
  #fonts = 0;
  #cursor: string | undefined;
  #gameCursor = '';

  constructor(options: BrowserHostOptions) {
    const { canvas, over, width = 1, height = 1, pageKeys = true } = options ?? {};
    const target = over ?? canvas;
    if (!target?.style || (canvas && over))
      throw new BanneretError('INVALID_OPTION', 'BrowserHost needs one element of a page; give it canvas or over.');
    checkNumber('BrowserHost', 'width', width, 1);
    checkNumber('BrowserHost', 'height', height, 1);
    this.#options = options;
    this.clipboard = pageClipboard(target);
    this.canvas = canvas ?? document.createElement('canvas');
    this.context = contextOf(options.contextCanvas ?? this.canvas);
    this.#lessMotion = matchMedia('(prefers-reduced-motion: reduce)');

    if (over) this.canvas.style.cssText = FLOATING;
    // A canvas with no CSS size would otherwise grow by the pixel ratio with each host that it is given to.
    const given = { width: this.canvas.width, height: this.canvas.height };
    this.#undo.push(() => Object.assign(this.canvas, given));
    if (!target.hasAttribute('tabindex')) {
      target.tabIndex = 0;
      this.#undo.push(() => target.removeAttribute('tabindex'));
      if (pageKeys) this.#setStyle(target, 'outline', 'none');
    }
    for (const property in this.canvas.style)
      if (TEXT_STYLES.test(property)) this.#setStyle(this.canvas, property, 'initial');
    this[DISPLAY] = new Page(this.#screen, target, this.#life.signal);
    this.#watch = new PageWatch(this[DISPLAY]);
    this.#measure();
  }

  get width(): number {
    return this.#screen.width;
  }

  get height(): number {
    return this.#screen.height;
  }

  get pixelRatio(): number {
    return this.#pixelRatio;
  }

  get isTouchScreen(): boolean {
    return matchMedia('(pointer: coarse)').matches;
  }

  get reducedMotion(): boolean {
    return this[DISPLAY].isUnchanged ? this.#wantedLessMotion : this.#lessMotion.matches;
  }

  createSurface(width: number, height: number, isRead = false): CanvasRenderingContext2D {
    // Fonts belong to a document, and the language picks among them.
    const { target } = this[DISPLAY];
    const lang = target.closest<HTMLElement>('[lang]')?.lang ?? '';
    const canvas = Object.assign(target.ownerDocument.createElement('canvas'), { width, height, lang });
    // A context comes back without its picture or its font, so all is measured and painted again.
    canvas.addEventListener('contextrestored', () => this[DISPLAY].link?.fontsChanged());
    return contextOf(canvas, isRead ? { willReadFrequently: true } : undefined);
  }

  connect(link: HostLink): void {
    const page = this[DISPLAY];
    if (page.link || page.signal.aborted)
      throw new BanneretError('INVALID_OPTION', 'This BrowserHost was already used by an engine; make another.');
    page.link = link;
    const focus = new PageFocus(page, this.#options.pageKeys !== false);
    this.#focus = focus;
    // A game that listens on the window ahead of the host then sees that the release is not on its canvas.
    this.#pointers = new PointerInput(page, focus, this.#options.over ? page.holder : page.target);
    this.#keys = new KeyInput(page, focus);
    page.on('click', (event) => {
      if (event.composedPath().some((element) => page.tools.has(element))) return;
      // A click that has taken the page's focus elsewhere ends the typing, as it does in a native field.
      if (page.field.element && !focus.hasFocus) link.dropFocus();
    });
    page.on('gamepadconnected', () => {
      this.#hasPads = true;
    });
    page.on('blur visibilitychange', (event) => {
      // Only the window is no node.
      if (!(event.target as Node).nodeType || document.hidden) page.deliver({ type: 'blur' });
    });
    this.canvas.addEventListener('contextrestored', link.pictureLost, { signal: this.#life.signal });
  }

  fetchEvents(push: (event: RawInput) => void): void {
    if (this.#life.signal.aborted) return;
    const page = this[DISPLAY];
    page.isUnchanged = this.#watch.glance();
    if (!page.isUnchanged) this.#readPage();
    if (this.#hasPads || !page.isUnchanged) this.#pollPads(push);
  }

  passFocusOn(): boolean {
    return this.#keys?.leave() ?? false;
  }

  passPressOn({ id = 0 }: RawPointerButton): void {
    this.#pointers?.passPressOn(id);
  }

  present(report: FrameReport): void {
    const { cursor, textField, scale, frosts } = report;
    if (this.#life.signal.aborted) return;
    this.#watch.notePaint(report.changed);
    this[DISPLAY].scale = scale;
    const { over, offscreen } = this.#options;
    if (frosts && over && !offscreen)
      this.#glass.show(
        this.canvas.style.visibility === 'hidden' ? [] : frosts,
        over,
        this[DISPLAY].screen,
        this.width / scale,
      );
    this.#showCursor(this[DISPLAY].paused ? undefined : cursor);
    this[DISPLAY].followField(textField);
  }

  /** Waits for the first animation frame that is about `ms` away. A hidden tab has none, so the loop rests there. */
  wait(ms: number): Promise<void> {
    const due = performance.now() + ms - EARLY_MS;
    return new Promise((resolve) => {
      const check = (): unknown =>
        this.#life.signal.aborted || performance.now() >= due ? resolve() : requestAnimationFrame(check);
      requestAnimationFrame(check);
    });
  }

  /** Removes every listener and element that it added. The engine's `dispose` calls this. */
  dispose(): void {
    this.#life.abort();
    this.#glass.remove();
    this.#focus?.dispose();
    this.#showCursor(undefined);
    for (const undo of this.#undo.splice(0).reverse()) undo();
    this[DISPLAY].dispose();
    this[DISPLAY].holder.remove();
    if (this.#options.over) this.canvas.remove();
  }

  #readPage(): void {
    this.#measure();
    this.#wantedLessMotion = this.#lessMotion.matches;
    // WebKit never sends `loadingdone`, and no browser does for a font that was loaded first and added afterwards.
    let fonts = 0;
    for (const { status } of this[DISPLAY].target.ownerDocument.fonts) fonts += status === 'loaded' ? 1e4 : 1;
    if (fonts !== this.#fonts) this[DISPLAY].link?.fontsChanged();
    this.#fonts = fonts;
  }

  #pollPads(push: (event: RawInput) => void): void {
    // What is down at the first poll that could hear it was pressed before, for something else.
    const heard = this.#heardPads;
    const pads = readGamepads();
    this.#hasPads = pads.some(Boolean);
    // Asking the page is slow, and most players have no pad.
    this.#heardPads = !this.#hasPads || (this.#focus?.hearsPads() ?? false);
    this.#gamepads.poll(pads, performance.now(), push, heard && this.#heardPads);
  }

  /** Sets a style of the page's own element until the host is disposed. */
  #setStyle({ style }: HTMLElement, property: string, value: string): void {
    // The type of a style has no index of its properties' names.
    const name = property as 'width';
    const before = style[name];
    style[name] = value;
    this.#undo.push(() => {
      style[name] = before;
    });
  }

  /** No event tells of a new transform or of an element that has moved, so frames run this. */
  #measure(): void {
    const { canvas } = this;
    const { holder, paused, screen: box } = this[DISPLAY];
    const { over, offscreen, sideLimit = MAX_SIDE } = this.#options;
    if (over) keepBeside(holder, over);
    if (over && !offscreen) {
      keepBeside(canvas, over);
      canvas.style.visibility = box.width && !paused ? '' : 'hidden';
      cover(canvas, box);
    }
    if (!(box.width > 0 && box.height > 0)) return;

    const fixed = box.screen ?? this.#options;
    let { width = box.layoutWidth, height = box.layoutHeight } = fixed;
    // Rounding keeps the noise in the page's measures from repainting everything.
    const zoom = Math.round(Math.max(box.width / width, box.height / height) * 1e4) / 1e4;
    const ratio = Math.min(box.screen?.pixelRatio ?? devicePixelRatio * zoom, sideLimit / Math.max(width, height));
    if (ratio === devicePixelRatio) {
      const { x, y } = over ? contentBoxOf(canvas) : box;
      width = fixed.width ?? snapped(x, width);
      height = fixed.height ?? snapped(y, height);
    }
    this.#pixelRatio = ratio;
    Object.assign(this.#screen, { width, height });
    const pixelsWide = Math.round(width * ratio) || 1;
    const pixelsHigh = Math.round(height * ratio) || 1;
    if (canvas.width === pixelsWide && canvas.height === pixelsHigh) return;

    // Where CSS leaves a canvas's shape or size to its pixels, it must not follow them, or it would grow for ever.
    const style = getComputedStyle(canvas);
    if (!over && style.aspectRatio.startsWith('auto'))
      this.#setStyle(canvas, 'aspectRatio', `${canvas.width}/${canvas.height}`);
    const before = { width: style.width, height: style.height };
    canvas.width = pixelsWide;
    canvas.height = pixelsHigh;
    for (const side of ['width', 'height'] as const)
      if (style[side] !== before[side]) this.#setStyle(canvas, side, before[side]);
    this[DISPLAY].link?.pictureLost();
  }

  #showCursor(cursor: string | undefined): void {
    if (cursor === this.#cursor) return;
    const { target, holder } = this[DISPLAY];
    if (!this.#cursor) this.#gameCursor = target.style.cursor;
    this.#cursor = cursor;
    holder.style.cursor = target.style.cursor = cursor ?? this.#gameCursor;
  }
}

/**
 * A browser rounds each edge of a box to a device pixel, so the box may cover one more or one fewer than its length says.
 * The length then follows, or the picture would be stretched by that pixel.
 */
function snapped(start: number, length: number): number {
  const pixels = edgeAt(start + length) - edgeAt(start);
  return pixels === Math.round(length * devicePixelRatio) ? length : pixels / devicePixelRatio;
}

function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = canvas.getContext?.('2d', settings);
  if (context) return Object.assign(context, { direction: 'ltr' });
  throw new BanneretError('INVALID_OPTION', "BrowserHost cannot paint on this canvas; give a game's canvas as over.");
}

/** Browsers leave gamepads out of insecure pages, and refuse them in some frames. */
function readGamepads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}
