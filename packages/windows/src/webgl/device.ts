import type { Rect, Size } from '@banneret/dispatch';
import type { Box } from '@banneret/dispatch/internal';
import { linkProgram, PLAIN_SHADERS, type Shaders, stepCapacityOf, styledShaders, TEXTURE_UNITS } from './shaders';

/** One quad is six attributes of four floats. */
export const QUAD_FLOATS = 24;

/** Some texels of a page. */
export interface Slot extends Rect {
  readonly page: Page;
}

/** A texture, which can be drawn into too. As a slot, it is all of its texels. */
export class Page implements Slot {
  readonly page: Page = this;
  readonly x = 0;
  readonly y = 0;
  readonly width: number;
  height: number;
  /** The height that it may grow to. Quads count their rows from there, so those that are waiting stay right when it grows. */
  fullHeight: number;
  texture: WebGLTexture;
  readonly format: number;
  framebuffer: WebGLFramebuffer | null = null;
  /** This is false once the page is deleted, which makes its slots invalid. */
  alive = true;
  /** The frame that last drew from it. */
  usedAt = 0;
  /** These are called when the page is deleted, so that caches can drop their slots in it. */
  readonly onDelete: (() => void)[] = [];

  constructor(texture: WebGLTexture, width: number, height: number, format: number) {
    this.texture = texture;
    this.format = format;
    this.width = width;
    this.height = this.fullHeight = height;
  }
}

/** What quads are drawn on: some texels of a page, or else the canvas or a render target. Its rows run bottom up, as in WebGL. */
export interface Surface extends Size {
  readonly page: Page | null;
  /** Where those texels start. */
  readonly x?: number;
  readonly y?: number;
  /** A render target of the game's. */
  readonly framebuffer?: WebGLFramebuffer | null;
}

/** The lower left corner of some pixels of a surface, as WebGL counts in its page. */
function cornerOf({ x = 0, y = 0, height }: Surface, left: number, bottom: number): [x: number, y: number] {
  return [x + left, y + height - bottom];
}

/** A linked program, with the places of its uniforms. */
interface Program {
  readonly handle: WebGLProgram;
  readonly size: WebGLUniformLocation | null;
  readonly steps: WebGLUniformLocation | null;
}

/** Makes every WebGL call that paints, and owns the objects that those calls need. It lasts until the context is lost. */
export class Device {
  readonly gl: WebGL2RenderingContext;
  /** The most texels along one side of a page. */
  readonly sideLimit: number;
  /** The most vectors of steps in one draw call. */
  readonly stepCapacity: number;
  /** Counts the frames that paint. */
  frame = 0;
  readonly #pages = new Set<Page>();
  readonly #programs = new Map<Shaders, Program>();
  readonly #styledShaders: Shaders;
  readonly #layout: WebGLVertexArrayObject;
  readonly #buffer: WebGLBuffer;
  /** This is bound to the units that a batch does not use, because a draw call fails if any unit holds its own target. */
  readonly #blank: Page;
  readonly #bound: (Page | undefined)[] = [];
  readonly #indexed: OES_draw_buffers_indexed | null;
  #inUse: Program | undefined;

  constructor(gl: WebGL2RenderingContext, sideLimit: number) {
    this.gl = gl;
    this.sideLimit = sideLimit;
    this.stepCapacity = stepCapacityOf(gl);
    this.#styledShaders = styledShaders(this.stepCapacity);
    this.#indexed = gl.getExtension('OES_draw_buffers_indexed');
    this.#layout = gl.createVertexArray();
    this.#buffer = gl.createBuffer();
    this.begin();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    for (let at = 0; at < QUAD_FLOATS / 4; at++) {
      gl.enableVertexAttribArray(at);
      gl.vertexAttribPointer(at, 4, gl.FLOAT, false, 4 * QUAD_FLOATS, 16 * at);
      gl.vertexAttribDivisor(at, 1);
    }
    this.#blank = this.createPage(1, 1);
    // Linking waits for all that the driver has been given, so the programs that most frames need come before any of that.
    for (const shaders of [PLAIN_SHADERS, this.#styledShaders]) this.#link(shaders);
  }

  /** Binds what drawing needs. A game may have bound its own objects since the last frame. */
  begin(): void {
    const { gl } = this;
    this.#bound.length = 0;
    this.#inUse = undefined;
    gl.bindVertexArray(this.#layout);
  }

  createPage(width: number, height: number, format: number = this.gl.RGBA8): Page {
    const { gl } = this;
    const page = new Page(gl.createTexture(), width, height, format);
    page.usedAt = this.frame;
    this.#pages.add(page);
    this.#bind(0, page);
    gl.texStorage2D(gl.TEXTURE_2D, 1, format, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    for (const side of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, side, gl.CLAMP_TO_EDGE);
    return page;
  }

  /** Returns `page` if it has this size. Otherwise it deletes `page` and returns a new one. */
  resized(page: Page | undefined, width: number, height: number): Page {
    if (page?.width === width && page.height === height) return page;
    if (page) this.deletePage(page);
    return this.createPage(width, height);
  }

  /** Gives `page` more rows, and keeps what it holds. */
  enlarge(page: Page, height: number): void {
    const larger = this.createPage(page.width, height);
    this.copy(page, { ...page, page: larger });
    [page.texture, larger.texture] = [larger.texture, page.texture];
    [page.framebuffer, larger.framebuffer] = [null, page.framebuffer];
    page.height = height;
    this.#bound.length = 0;
    this.deletePage(larger);
  }

  deletePage(page: Page): void {
    page.alive = false;
    this.#pages.delete(page);
    this.gl.deleteFramebuffer(page.framebuffer);
    this.gl.deleteTexture(page.texture);
    for (const forget of page.onDelete.splice(0)) forget();
  }

  /** Copies the pixels of `canvas` from `x` and `y` on into `slot`. It throws if an image from another origin was drawn there. */
  upload(slot: Slot, canvas: HTMLCanvasElement, x = 0, y = 0): void {
    const { gl } = this;
    const skip = (pixels: number, rows: number): void => {
      gl.pixelStorei(gl.UNPACK_SKIP_PIXELS, pixels);
      gl.pixelStorei(gl.UNPACK_SKIP_ROWS, rows);
    };
    this.#bind(0, slot.page);
    if (x || y) skip(x, y);
    // Every page holds sRGB, whatever the game has its own images converted to.
    const converts = gl.unpackColorSpace === 'display-p3';
    if (converts) gl.unpackColorSpace = 'srgb';
    try {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, slot.x, slot.y, slot.width, slot.height, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
    } finally {
      if (x || y) skip(0, 0);
      if (converts) gl.unpackColorSpace = 'display-p3';
    }
  }

  /** Fills `slot` with the pixels of `from` whose top left one is at `left` and `top`. */
  copy(from: Surface, { page, x, y, width, height }: Slot, left = 0, top = 0): void {
    this.#bindSurface(from);
    this.#bind(0, page);
    const corner = cornerOf(from, left, top + height);
    this.gl.copyTexSubImage2D(this.gl.TEXTURE_2D, 0, x, y, ...corner, width, height);
  }

  /** Copies some pixels to the same place of another surface. Nothing else can read a render target that has several samples. */
  resolve(from: Surface, to: Surface, { left, top, right, bottom }: Box): void {
    const { gl } = this;
    const corners = [left, from.height - bottom, right, from.height - top] as const;
    this.#bindSurface(to);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, from.framebuffer ?? null);
    gl.blitFramebuffer(...corners, ...corners, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  /** Sets the factors of what is drawn and of what lies beneath. As in settings.ts, a game's other draw buffers keep theirs. */
  setBlending(drawn: number = this.gl.ONE, beneath: number = this.gl.ONE_MINUS_SRC_ALPHA): void {
    if (this.#indexed) this.#indexed.blendFunciOES(0, drawn, beneath);
    else this.gl.blendFunc(drawn, beneath);
  }

  /** Sets some pixels to a premultiplied colour. */
  fill(surface: Surface, { left, top, right, bottom }: Box, color: readonly number[]): void {
    const { gl } = this;
    this.#bindSurface(surface);
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(...cornerOf(surface, left, bottom), right - left, bottom - top);
    gl.clearBufferfv(gl.COLOR, 0, color);
    gl.disable(gl.SCISSOR_TEST);
  }

  /** Reads pixels back, top row first and not premultiplied, as a 2D context takes them. This waits for the GPU. */
  read(surface: Surface, { left, top, right, bottom }: Box): ImageData {
    const { gl } = this;
    const picture = new ImageData(right - left, bottom - top);
    const { data, width, height } = picture;
    const rows = new Uint8Array(data.length);
    this.#bindSurface(surface);
    gl.readPixels(...cornerOf(surface, left, bottom), width, height, gl.RGBA, gl.UNSIGNED_BYTE, rows);
    const line = 4 * width;
    for (let row = 0; row < height; row++)
      data.set(rows.subarray(row * line, (row + 1) * line), (height - 1 - row) * line);
    for (let at = 0; at < data.length; at += 4) {
      const alpha = data[at + 3] ?? 0;
      if (alpha % 255)
        for (let channel = at; channel < at + 3; channel++) data[channel] = ((data[channel] ?? 0) * 255) / alpha;
    }
    return picture;
  }

  drawQuads(
    surface: Surface,
    pages: readonly Page[],
    data: Float32Array,
    count: number,
    steps: readonly number[],
  ): void {
    const { gl } = this;
    const program = this.#use(steps.length > 0 ? this.#styledShaders : PLAIN_SHADERS, steps);
    this.#bindSurface(surface);
    for (let unit = 0; unit < TEXTURE_UNITS; unit++) {
      const page = pages[unit] ?? this.#blank;
      if (this.#bound[unit] !== page) this.#bind(unit, page);
    }
    const height = surface.page?.fullHeight ?? surface.height;
    gl.viewport(0, 0, surface.width, height);
    gl.uniform2f(program.size, surface.width, height);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.#buffer);
    gl.bufferData(gl.ARRAY_BUFFER, data, gl.STREAM_DRAW, 0, count * QUAD_FLOATS);
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, count);
  }

  /** Runs shaders that read one page for some pixels of `surface`, counted as a viewport is. It uploads nothing. */
  cover(shaders: Shaders, steps: readonly number[], page: Page, { x, y, width, height }: Rect, surface: Surface): void {
    const { gl } = this;
    this.#use(shaders, steps);
    this.#bindSurface(surface);
    this.#bind(0, page);
    gl.viewport(x, y, width, height);
    gl.drawArrays(gl.TRIANGLES, 0, 3);
  }

  dispose(): void {
    const { gl } = this;
    for (const page of this.#pages) this.deletePage(page);
    const programs = [...this.#programs.values()].map(({ handle }) => handle);
    // A program that is in use would outlive its deletion.
    if (programs.includes(gl.getParameter(gl.CURRENT_PROGRAM))) gl.useProgram(null);
    for (const program of programs) gl.deleteProgram(program);
    gl.deleteVertexArray(this.#layout);
    gl.deleteBuffer(this.#buffer);
  }

  #use(shaders: Shaders, steps: readonly number[]): Program {
    const { gl } = this;
    const program = this.#programs.get(shaders) ?? this.#link(shaders);
    if (program !== this.#inUse) gl.useProgram(program.handle);
    this.#inUse = program;
    if (steps.length > 0) gl.uniform4fv(program.steps, new Float32Array(steps));
    return program;
  }

  #link(shaders: Shaders): Program {
    const { gl } = this;
    const handle = linkProgram(gl, shaders);
    const program = {
      handle,
      size: gl.getUniformLocation(handle, 'size'),
      steps: gl.getUniformLocation(handle, 'steps'),
    };
    gl.useProgram(handle);
    // Only the programs of quads read more than the first unit.
    if (program.size) gl.uniform1iv(gl.getUniformLocation(handle, 'pages'), [...Array(TEXTURE_UNITS).keys()]);
    this.#programs.set(shaders, program);
    return program;
  }

  #bind(unit: number, page: Page): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + unit);
    this.gl.bindTexture(this.gl.TEXTURE_2D, page.texture);
    this.#bound[unit] = page;
  }

  #bindSurface({ page, framebuffer }: Surface): void {
    const { gl } = this;
    if (!page || page.framebuffer) return gl.bindFramebuffer(gl.FRAMEBUFFER, page?.framebuffer ?? framebuffer ?? null);
    page.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, page.framebuffer);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, page.texture, 0);
  }
}
