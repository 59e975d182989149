import { type Box, boxOf, emptyBox, intersect, overlaps, setBox } from '@banneret/dispatch/internal';
import { type Color, type Matrix, projectBox, type RoundBox } from '@banneret/widgets/internal';
import { type Page, QUAD_FLOATS, type Slot, type Surface } from './device';
import type { Gpu } from './gpu';
import { FLAT, TEXTURE_UNITS } from './shaders';
import { NO_STEPS, type Steps, shapeStep, transformStep } from './steps';

/** A batch is drawn when it has this many quads, so that its memory has a bound. */
const MAX_QUADS = 32_768;
/** Plain quads share a draw call with styled ones, and so their slower shader, until they cover this many pixels in a row. */
const MAX_SHARED_PIXELS = 2 ** 17;

export const CLEAR: Color = [0, 0, 0, 0];
export const WHITE: Color = [1, 1, 1, 1];

/**
 * The quads that wait to be drawn on one page, in order. They are given in the pixels of a surface, and come out the same wherever
 * on the page that lies.
 */
export class Batch {
  /** The next quads are clipped to these pixels. The box must not be empty. */
  readonly clip: Box = emptyBox();
  /** They are also clipped by the corners of these shapes, which count in pixels. The innermost is first. */
  roundClips: readonly RoundBox[] = [];
  /** The steps of the next quad alone. */
  steps: Steps = NO_STEPS;
  readonly #gpu: Gpu;
  /** How many pictures are open around its quads. */
  readonly #depth: number;
  readonly #pages: Page[] = [];
  readonly #allSteps: number[] = [];
  #data = new Float32Array(64 * QUAD_FLOATS);
  #count = 0;
  #surface: Surface = { page: null, width: 0, height: 0 };
  /** Where the surface lies from the top left corner of its page. */
  #left = 0;
  #top = 0;
  /** The quads that clear the surfaces, before any of the others is drawn. */
  #eraser: Batch | undefined;
  /** What the quads since the last styled one cover. */
  #plainPixels = 0;

  constructor(gpu: Gpu, depth: number) {
    this.#gpu = gpu;
    this.#depth = depth;
  }

  get surface(): Surface {
    return this.#surface;
  }

  set surface(surface: Surface) {
    const { page, x = 0, y = 0, height } = surface;
    if (page !== this.#surface.page) this.flush();
    this.#surface = surface;
    this.#left = x;
    this.#top = page ? page.fullHeight - y - height : 0;
  }

  /** Adds an upright quad of a kind from shaders.ts. `turns` is an arc's share of a turn. */
  shape(kind: number, box: Box, color: Color, alpha: number, radius = 0, line = 0, turns = 0): void {
    const at = this.#add(kind, undefined, 1, 0, 0, 1, box.left, box.top, box.right - box.left, box.bottom - box.top);
    const data = this.#data;
    data[at + 12] = color[0] * alpha;
    data[at + 13] = color[1] * alpha;
    data[at + 14] = color[2] * alpha;
    data[at + 15] = color[3] * alpha;
    data[at + 21] = turns;
    data[at + 22] = radius;
    data[at + 23] = line;
  }

  /** Adds the texels of `slot`, through a matrix that maps them to the surface's pixels. */
  texels(
    kind: number,
    slot: Slot,
    alpha: number,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
  ): void {
    const at = this.#add(kind, slot.page, a, b, c, d, e, f, slot.width, slot.height);
    const data = this.#data;
    data[at + 12] = data[at + 13] = data[at + 14] = data[at + 15] = alpha;
    data[at + 16] = slot.x;
    data[at + 17] = slot.y;
  }

  /** Sets the attribute `color` of the last quad. */
  setColor(color: Color, alpha: number): void {
    this.#set(12, color[0] * alpha, color[1] * alpha, color[2] * alpha, color[3] * alpha);
  }

  /** Sets the attribute `source` of the last quad. */
  setSource(x: number, y: number, z: number, w: number): void {
    this.#set(16, x, y, z, w);
  }

  /** Draws the quads that are waiting, and then sets the pixels of `box` to a colour. */
  clear(box: Box, color: Color = CLEAR): void {
    this.flush();
    this.#gpu.device.fill(this.surface, box, color);
  }

  /** Goes on to a picture of its own, of which it clears `patch` or all. */
  startOn(surface: Surface, patch?: Box): void {
    this.surface = surface;
    this.roundClips = [];
    this.#eraser ??= new Batch(this.#gpu, Infinity);
    const eraser = this.#eraser;
    eraser.surface = surface;
    setBox(this.clip, 0, 0, surface.width, surface.height);
    const { left, top, right, bottom } = patch ?? this.clip;
    eraser.shape(FLAT, setBox(eraser.clip, left, top, right, bottom), CLEAR, 0);
  }

  /** Draws what `add` adds with other factors for its colour and for what lies beneath. */
  blend(drawn: number, beneath: number, add: () => void): void {
    this.flush();
    add();
    this.#drawWith(drawn, beneath);
  }

  flush(): void {
    const { sheets, device } = this.#gpu;
    if (this.#count > 0) sheets.flush(this.#depth);
    if (this.#eraser) this.#eraser.#drawWith(device.gl.ZERO, device.gl.ZERO);
    this.#draw();
  }

  #drawWith(drawn: number, beneath: number): void {
    if (this.#count === 0) return;
    this.#gpu.device.setBlending(drawn, beneath);
    this.#draw();
    this.#gpu.device.setBlending();
  }

  #draw(): void {
    if (this.#count === 0) return;
    const surface = this.#surface;
    this.#gpu.uploader.flush();
    this.#gpu.device.drawQuads(surface.page ?? surface, this.#pages, this.#data, this.#count, this.#allSteps);
    this.#count = this.#pages.length = this.#allSteps.length = this.#plainPixels = 0;
  }

  #add(
    kind: number,
    page: Page | undefined,
    a: number,
    b: number,
    c: number,
    d: number,
    e: number,
    f: number,
    width: number,
    height: number,
  ): number {
    const { clip } = this;
    const isPlain = this.steps === NO_STEPS && this.roundClips.length === 0;
    const steps = isPlain ? NO_STEPS : this.#takeSteps({ a, b, c, d, e, f }, width, height);
    const pixels = steps.length > 0 ? 0 : Math.abs(a * d - b * c) * width * height;
    if (!this.#hasRoom(page, steps, pixels)) this.flush();
    if (this.#count * QUAD_FLOATS === this.#data.length) this.#grow();
    this.#plainPixels = steps.length > 0 ? 0 : this.#plainPixels + pixels;
    const at = this.#count++ * QUAD_FLOATS;
    const data = this.#data;
    data[at] = a;
    data[at + 1] = b;
    data[at + 2] = c;
    data[at + 3] = d;
    const left = this.#left;
    const top = this.#top;
    // A float holds this fraction of a pixel exactly, anywhere on a page.
    data[at + 4] = left + Math.round(e * 1024) / 1024;
    data[at + 5] = top + Math.round(f * 1024) / 1024;
    data[at + 6] = width;
    data[at + 7] = height;
    data[at + 8] = left + clip.left;
    data[at + 9] = top + clip.top;
    data[at + 10] = left + clip.right;
    data[at + 11] = top + clip.bottom;
    data[at + 20] = steps.length > 0 ? kind | this.#keep(steps) : kind;
    if (page) data[at + 21] = this.#unitOf(page);
    return at;
  }

  #set(offset: number, x: number, y: number, z: number, w: number): void {
    const at = (this.#count - 1) * QUAD_FLOATS + offset;
    const data = this.#data;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = w;
  }

  /** Returns a quad's own steps, after one for each round clip whose corners reach it. Most quads in such a clip so stay plain. */
  #takeSteps(matrix: Matrix, width: number, height: number): Steps {
    const { steps } = this;
    this.steps = NO_STEPS;
    const box = intersect(projectBox(matrix, { left: 0, top: 0, right: width, bottom: height }), this.clip);
    const cutting = this.roundClips.filter((shape) => cornersOf(shape).some((corner) => overlaps(corner, box)));
    // With more clips than a draw call can hold, the outermost keep only their sides.
    const room = Math.floor((this.#gpu.device.stepCapacity - 2 - steps.length / 4) / 4);
    if (cutting.length + steps.length === 0) return NO_STEPS;
    const toSurface: Steps =
      this.#left || this.#top ? transformStep({ a: 1, b: 0, c: 0, d: 1, e: this.#left, f: this.#top }) : [];
    return toSurface.concat(...cutting.slice(0, room).map((shape) => shapeStep(shape, 1)), steps);
  }

  #hasRoom(page: Page | undefined, steps: Steps, plainPixels: number): boolean {
    const stepCount = this.#allSteps.length + steps.length;
    return (
      this.#count < MAX_QUADS &&
      (this.#pages.length < TEXTURE_UNITS || !page || this.#pages.includes(page)) &&
      (stepCount === 0 ||
        (stepCount <= 4 * this.#gpu.device.stepCapacity && this.#plainPixels + plainPixels <= MAX_SHARED_PIXELS))
    );
  }

  /** Returns the bits that tell the shader where the steps are. */
  #keep(steps: Steps): number {
    const start = this.#allSteps.length / 4;
    return (start << 3) | ((this.#allSteps.push(...steps) / 4) << 13);
  }

  #unitOf(page: Page): number {
    const pages = this.#pages;
    page.usedAt = this.#gpu.device.frame;
    for (let unit = 0; unit < pages.length; unit++) if (pages[unit] === page) return unit;
    return pages.push(page) - 1;
  }

  #grow(): void {
    const data = new Float32Array(2 * this.#data.length);
    data.set(this.#data);
    this.#data = data;
  }
}

/** The whole pixels that the round corners of a shape lie in. */
function cornersOf({ x, y, width, height, radii }: RoundBox): Box[] {
  return [0, 1, 2, 3].map((corner) => {
    const across = Math.ceil(radii[2 * corner] ?? 0);
    const down = Math.ceil(radii[2 * corner + 1] ?? 0);
    const isRight = corner === 1 || corner === 2;
    const isLow = corner >= 2;
    return boxOf({
      x: isRight ? x + width - across : x,
      y: isLow ? y + height - down : y,
      width: across,
      height: down,
    });
  });
}
