import { BanneretError, type Point, type Rect, type Size } from '@banneret/dispatch';
import { checkFunctions, checkNumber, checkObject, quote } from '@banneret/dispatch/internal';
import type { PaintFrame, Scene } from '@banneret/widgets/internal';
import { BrowserHost, type BrowserHostOptions, MAX_SIDE } from '../browser/browser-host';
import type { HostLink } from '../engine/host';
import { DISPLAY } from '../screen/display';
import { Device } from './device';
import { FramePainter } from './frame-painter';
import { formatOf, isSrgb, viewportOf } from './game-target';
import { Gpu } from './gpu';
import { mapPointers } from './map-pointers';
import { createOwnContext, loseContext, prepareOwnContext } from './own-context';
import { COPY_SHADERS, checkShaders } from './shaders';
import { SharedContext } from './shared-context';

const TEXTURE_MEMORY = 64 * 2 ** 20;

/** What a {@link WebGLHost} takes. Give `canvas`, `over` or `gl`. */
export interface WebGLHostOptions extends BrowserHostOptions {
  /**
   * A game engine's context. The interface is then kept in a texture there, and shown by {@link WebGLHost.draw}. It shares
   * the input of that context's canvas, or of `over`.
   */
  readonly gl?: WebGL2RenderingContext;
  /** With `gl`: the texture's pixels for each unit. Default: those of the engine's canvas. */
  readonly pixelRatio?: number;
  /**
   * For an interface that is shown on something in the game's world: says where on the interface a point of the element
   * is, or that it misses. Both count from 0 to 1, from the top left.
   */
  readonly mapPointer?: (point: Point) => Point | undefined;
  /** How many bytes the textures of text, images and 2D drawing may take. Past it, they are made again. Default 64 MiB. */
  readonly textureMemory?: number;
}

/** What {@link WebGLHost.draw} takes. */
export interface WebGLDrawOptions {
  /** Whether to draw on the canvas even if the game has left a render target bound. Default false. */
  readonly toCanvas?: boolean;
  /** The pixels of the framebuffer to cover, counted as `gl.viewport` does. Default: all of the canvas, or a render target's viewport. */
  readonly viewport?: Rect;
  /** Whether to write linear colour, for a render target that is converted to sRGB later. Default: only if the target's format is sRGB. */
  readonly linear?: boolean;
  /** Whether the target's first row is its top, as in PixiJS's render textures. Default false. */
  readonly flipY?: boolean;
}

/**
 * A `BrowserHost` that paints with WebGL 2: on a canvas of its own, or inside the context of a game's engine. Its `context`
 * is a blank stand-in.
 *
 * @example
 * ```ts
 * import { Engine } from 'banneret';
 * import { WebGLHost } from 'banneret/webgl';
 *
 * export function start(canvas: HTMLCanvasElement): Promise<void> {
 *   return new Engine({ host: new WebGLHost({ canvas }) }).mainLoop();
 * }
 * ```
 */
export class WebGLHost extends BrowserHost {
  /** The context that it paints with. */
  readonly gl: WebGL2RenderingContext;
  readonly #options: WebGLHostOptions;
  readonly #sideLimit: number;
  /** Whether the picture lasts from frame to frame, so that repairing the damage is enough. */
  readonly #keepsPicture: boolean;
  /** These two are made when they are first needed, and last until the context is lost. */
  #painter: FramePainter | undefined;
  #shared: SharedContext | undefined;

  constructor(options: WebGLHostOptions) {
    const base = baseOptionsOf(options);
    super(base);
    this.#options = options;
    try {
      if (options.gl) checkShaders(options.gl);
      this.gl = options.gl ?? createOwnContext(this.canvas);
    } catch (error) {
      super.dispose();
      throw error;
    }
    const { gl } = this;
    // A lost context gives no limit, and WebGL 2 promises textures of 2048.
    this.#sideLimit = base.sideLimit = Math.min(MAX_SIDE, gl.getParameter(gl.MAX_TEXTURE_SIZE) ?? 2048);
    this.#keepsPicture = !!(options.gl ?? gl.getContextAttributes()?.preserveDrawingBuffer);
    if (options.mapPointer) this[DISPLAY].interceptor = mapPointers(this[DISPLAY], options.mapPointer);
  }

  override get pixelRatio(): number {
    const { gl, pixelRatio } = this.#options;
    const side = Math.max(this.width, this.height);
    // An engine chooses its canvas's resolution. The drawing buffer has no pixels while the context is lost.
    const ofCanvas = gl && (gl.drawingBufferWidth * this[DISPLAY].shareOfTarget.width) / this.width;
    return Math.min(pixelRatio ?? (ofCanvas || super.pixelRatio), this.#sideLimit / side);
  }

  override connect(link: HostLink): void {
    super.connect({
      ...link,
      fontsChanged: () => {
        this.#painter?.gpu.vectors.forgetText();
        link.fontsChanged();
      },
    });
    const { canvas } = this.gl;
    const { signal } = this[DISPLAY];
    const lose = (event: Event): void => {
      // Without this, a browser does not bring the context back.
      event.preventDefault();
      this.#release();
    };
    canvas.addEventListener('webglcontextlost', lose, { signal });
    canvas.addEventListener('webglcontextrestored', () => link.pictureLost(), { signal });
  }

  /**
   * With the option `gl`: lays the interface, as the last frame left it, over the framebuffer that is bound. That is one
   * draw call and no upload. Call it after the game has drawn its scene, or with one of its render targets set. Under
   * each widget that has a `backdropBlur`, it first blurs what the framebuffer holds.
   */
  draw(options: WebGLDrawOptions = {}): void {
    const { gl } = this;
    if (!this.#options.gl)
      throw new BanneretError('INVALID_OPTION', "WebGLHost.draw needs an engine's context; give that as gl.");
    const { toCanvas, viewport, linear, flipY = false } = checkObject('WebGLHost.draw', 'its options', options);
    for (const [name, least] of Object.entries({ x: -Infinity, y: -Infinity, width: 0, height: 0 }))
      if (viewport) checkNumber('WebGLHost.draw', `viewport.${name}`, Reflect.get(viewport, name), least);
    const painter = this.#painter;
    const picture = painter?.picture;
    if (!painter || !picture || gl.isContextLost()) return;
    const framebuffer: WebGLFramebuffer | null = toCanvas ? null : gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    const onCanvas = !framebuffer;
    const area = viewport ?? (onCanvas ? this.#placeOnCanvas(picture) : viewportOf(gl));
    const toLinear = linear ?? isSrgb(gl, onCanvas);
    // A render target is taken to be in the colour space of the game's other textures.
    const toDisplayP3 = (onCanvas ? gl.drawingBufferColorSpace : gl.unpackColorSpace) === 'display-p3';
    const { device } = painter.gpu;
    const target = { page: null, framebuffer, width: area.x + area.width, height: area.y + area.height };
    const isFrosted = painter.frosts.length > 0;
    this.#shared?.borrow(isFrosted ? 'painting' : 'drawing', () => {
      device.begin();
      if (isFrosted) painter.frostScene(target, formatOf(gl, onCanvas), area, flipY);
      device.cover(COPY_SHADERS, [flipY, toLinear, toDisplayP3, 0].map(Number), picture, area, target);
    });
  }

  /** Deletes all that it made in the context too. The engine's `dispose` calls this. */
  override dispose(): void {
    if (this[DISPLAY].signal.aborted) return;
    const { gl } = this;
    const { canvas, gl: shared } = this.#options;
    this.#release();
    if (canvas) gl.clear(gl.COLOR_BUFFER_BIT);
    else if (!shared) loseContext(gl);
    super.dispose();
  }

  /** @internal */
  createBackend(scene: Scene): PaintFrame {
    const { gl } = this;
    const { gl: shared, textureMemory = TEXTURE_MEMORY } = this.#options;
    const painter = (): FramePainter => {
      if (!this.#painter && !shared) prepareOwnContext(gl);
      this.#painter ??= new FramePainter(new Gpu(new Device(gl, this.#sideLimit), scene, textureMemory), !shared);
      return this.#painter;
    };
    // Setting up waits for the driver, which a frame should not have to.
    if (!shared && !gl.isContextLost()) painter();
    return (damaged, content, background) => {
      if (this[DISPLAY].signal.aborted || gl.isContextLost()) return;
      const known = this.#painter && this.#keepsPicture ? damaged : null;
      const paint = (): void => painter().paint(known, content, background);
      if (!shared) return paint();
      this.#shared ??= SharedContext.acquire(gl);
      this.#shared.borrow('painting', paint);
    };
  }

  #placeOnCanvas(picture: Size): Rect {
    const { drawingBufferWidth: wide, drawingBufferHeight: high } = this.gl;
    const share = this[DISPLAY].shareOfTarget;
    // Rounding may leave the picture a pixel off, and stretching it by that would blur all of it.
    const side = (room: number, own: number): number => (Math.abs(room - own) < 1.5 ? own : Math.round(room));
    const [width, height] = [side(share.width * wide, picture.width), side(share.height * high, picture.height)];
    return { x: Math.round(share.x * wide), y: high - Math.round(share.y * high) - height, width, height };
  }

  #release(): void {
    this.#painter?.dispose();
    this.#shared?.release();
    this.#painter = this.#shared = undefined;
  }
}

function baseOptionsOf(options: WebGLHostOptions): BrowserHostOptions & { sideLimit?: number } {
  const { canvas, gl, over = gl?.canvas as HTMLElement | undefined, pixelRatio } = options ?? {};
  const refuse = (problem: string): never => {
    throw new BanneretError('INVALID_OPTION', `WebGLHost ${problem}.`);
  };
  // An engine that runs on WebGPU has no context to give.
  const wantsShared = gl !== undefined || (Object.hasOwn(options ?? {}, 'gl') && !(over ?? canvas));
  if (wantsShared && typeof gl?.texStorage2D !== 'function') {
    throw new BanneretError(
      'MISSING_WEBGL',
      `WebGLHost got ${quote(gl)} for gl, which is no WebGL 2 context, as happens when an engine runs on WebGPU or WebGL 1; have the engine use WebGL 2, or use BrowserHost with over.`,
    );
  }
  if (!(over ?? canvas)?.style || (canvas && over)) refuse('needs one element of a page; give it canvas, over or gl');
  if (!gl && pixelRatio !== undefined) refuse('takes pixelRatio only with gl; give that too');
  checkFunctions('WebGLHost', options, ['mapPointer']);
  for (const [name, least] of Object.entries({ width: 1, height: 1, pixelRatio: 0.01, textureMemory: 0 }))
    checkNumber('WebGLHost', name, Reflect.get(options, name) ?? 1, least);
  const contextCanvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
  return { ...options, over, contextCanvas, offscreen: !!gl || options.offscreen };
}
