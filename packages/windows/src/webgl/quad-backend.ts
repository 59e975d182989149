import type { Rect } from '@banneret/dispatch';
import {
  type Box,
  boxOf,
  EVERYWHERE,
  emptyBox,
  grow,
  intersect,
  isEmpty,
  overlaps,
  rectOf,
  setBox,
} from '@banneret/dispatch/internal';
import {
  type Backend,
  type CanvasBackend,
  type Color,
  type PathDrawing,
  REACH_PER_BLUR,
  type RoundBox,
  type Shading,
  type Shadow,
  spreadBox,
  type WidgetNode,
} from '@banneret/widgets/internal';
import { type Batch, WHITE } from './batch';
import type { Gpu } from './gpu';
import { ARC, BOX, FLAT } from './shaders';
import { gradientStep, type Steps, shapeStep } from './steps';

/** A round corner takes less than this share of its radius from the diagonal of its box. */
const CORNER_DEPTH = 0.3;
/** A hole of fewer pixels is not worth the three more quads that go round it. */
const LEAST_HOLE = 2 ** 14;
const NO_HOLE: Box = { left: 0, top: 0, right: 0, bottom: 0 };

/** Turns a brush's calls into quads. Nothing is rotated here, so every clip is upright, and its sides lie on whole pixels. */
export class QuadBackend implements Backend {
  readonly gpu: Gpu;
  readonly batch: Batch;
  /** Pixels for each unit. */
  readonly scale: number;
  alpha = 1;
  /** The pixels that can be seen, whether they are being repaired or not. */
  view: Box;
  /** The widget that is painting. */
  node: WidgetNode;
  /** This is told when a widget's drawing depends on the screen's coordinates or pixels. */
  onScreenUse: (() => void) | undefined;
  /** This box is reused, so that drawing a shape allocates nothing. */
  readonly #shapeBox: Box = emptyBox();
  /** The pixels that are being painted. */
  readonly #area: Box;
  readonly #extentOf: (node: WidgetNode) => Box;
  /** The widget's own clip, and how many clips and 2D contexts it has asked for within that. */
  #ownClip: Box = EVERYWHERE;
  #steps = 0;
  /** The steps that led into the present clip. They name each use of a 2D context, even when an earlier clip is skipped. */
  #path = '';
  /** This is set while a widget draws on a 2D context, so that calls of its brush meanwhile go there too. */
  #canvasBackend: CanvasBackend | undefined;

  /** `extentOf` gives the pixels that a widget may paint. */
  constructor(gpu: Gpu, batch: Batch, scale: number, area: Box, extentOf: (node: WidgetNode) => Box) {
    this.gpu = gpu;
    this.batch = batch;
    this.scale = scale;
    this.#area = area;
    this.#extentOf = extentOf;
    this.node = gpu.scene.screen;
    this.view = { left: 0, top: 0, right: batch.surface.width, bottom: batch.surface.height };
    this.#setView(this.view);
  }

  /** Starts the calls of one widget. `purpose` tells those of its focus ring or its mask from the others. */
  begin(node: WidgetNode, purpose = ''): void {
    this.node = node;
    this.#steps = 0;
    this.#path = purpose;
  }

  /** Calls `draw` within some pixels, unless none of them is being painted. */
  within(clip: Box, draw: () => void): void {
    const outer = this.view;
    try {
      if (this.#setView(intersect({ ...outer }, clip))) draw();
    } finally {
      this.#setView(outer);
    }
  }

  /** Calls `draw` within a shape, which counts in units. */
  withinShape({ x, y, width, height, radii }: RoundBox, draw: () => void): void {
    const { batch, scale } = this;
    const outer = batch.roundClips;
    const pixels = this.#toPixels(x, y, width, height, emptyBox());
    batch.roundClips = [{ ...rectOf(pixels), radii: radii.map((radius) => radius * scale) }, ...outer];
    try {
      this.within(pixels, draw);
    } finally {
      batch.roundClips = outer;
    }
  }

  fillBox(x: number, y: number, width: number, height: number, radius: number, color: string): void {
    if (this.#canvasBackend) return this.#canvasBackend.fillBox(x, y, width, height, radius, color);
    this.#box(x, y, width, height, radius, color, 0);
  }

  strokeBox(x: number, y: number, width: number, height: number, radius: number, color: string, line: number): void {
    if (this.#canvasBackend) return this.#canvasBackend.strokeBox(x, y, width, height, radius, color, line);
    // A canvas strokes along the middle of the line, and mitres a corner that is sharp there.
    this.#box(x, y, width, height, radius > line / 2 ? radius : 0, color, line);
  }

  fillShape(box: RoundBox, fill: string | Shading): void {
    if (this.#canvasBackend) return this.#canvasBackend.fillShape(box, fill);
    const { x, y, width, height, radii } = box;
    const { scale } = this;
    if (typeof fill === 'string' && isEven(radii)) return this.#box(x, y, width, height, radii[0] ?? 0, fill, 0);
    const corners = radii.some(Boolean) ? shapeStep(box, scale) : [];
    if (typeof fill === 'string') this.#styled(box, this.gpu.colors.of(fill), corners);
    else this.#styled(box, WHITE, [...corners, ...gradientStep(fill, scale)]);
  }

  strokeShape(box: RoundBox, color: string, line: number): void {
    if (this.#canvasBackend) return this.#canvasBackend.strokeShape(box, color, line);
    const { x, y, width, height, radii } = box;
    if (isEven(radii)) return this.#box(x, y, width, height, radii[0] ?? 0, color, line);
    const inside = spreadBox(box, -line);
    const steps = [...shapeStep(inside, this.scale, true), ...shapeStep(box, this.scale)];
    this.#styled(box, this.gpu.colors.of(color), steps, coreOf(inside));
  }

  boxShadow(box: RoundBox, shadow: Shadow): void {
    if (this.#canvasBackend) return this.#canvasBackend.boxShadow(box, shadow);
    const { x, y, blur, spread, inset } = shadow;
    const shape = spreadBox(box, inset ? -spread : spread, x, y);
    const reach = blur * REACH_PER_BLUR + 1 / this.scale;
    const steps = [...shapeStep(box, this.scale, !inset), ...shapeStep(shape, this.scale, inset, blur / 2)];
    const color = this.gpu.colors.of(shadow.color);
    if (inset) this.#styled(box, color, steps, grow(coreOf(shape), -reach));
    else this.#styled(rectOf(grow(boxOf(shape), reach)), color, steps, coreOf(box));
  }

  withShapeClip(box: RoundBox, draw: () => void): void {
    if (this.#canvasBackend) return this.#canvasBackend.withShapeClip(box, draw);
    this.withClip(box, () => this.withinShape(box, draw));
  }

  textShadow(text: string, x: number, baseline: number, font: string, shadow: Shadow): void {
    if (this.#canvasBackend) return this.#canvasBackend.textShadow(text, x, baseline, font, shadow);
    this.gpu.vectors.textShadow(
      this,
      text,
      Math.round(x * this.scale),
      Math.round(baseline * this.scale),
      font,
      shadow,
    );
  }

  path(x: number, y: number, drawing: PathDrawing): void {
    if (this.#canvasBackend) return this.#canvasBackend.path(x, y, drawing);
    this.gpu.vectors.path(this, Math.round(x * this.scale), Math.round(y * this.scale), drawing);
  }

  text(text: string, x: number, baseline: number, font: string, color: string, outline: number): void {
    if (this.#canvasBackend) return this.#canvasBackend.text(text, x, baseline, font, color, outline);
    const { scale } = this;
    this.gpu.vectors.text(this, text, Math.round(x * scale), Math.round(baseline * scale), font, color, outline);
  }

  lines(x: number, y: number, paths: readonly (readonly number[])[], color: string, width: number): void {
    if (this.#canvasBackend) return this.#canvasBackend.lines(x, y, paths, color, width);
    this.gpu.vectors.lines(this, Math.round(x * this.scale), Math.round(y * this.scale), paths, color, width);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, color: string, width: number): void {
    if (this.#canvasBackend) return this.#canvasBackend.arc(x, y, radius, from, to, color, width);
    const { batch, scale } = this;
    const { sin, cos } = Math;
    const pixels = this.#shapeBox;
    const reach = radius * scale + 1;
    setBox(pixels, x * scale - reach, y * scale - reach, x * scale + reach, y * scale + reach);
    if (!overlaps(pixels, batch.clip) || !(to > from && width > 0)) return;
    const turns = (to - from) / (2 * Math.PI) + 1e-6;
    batch.shape(ARC, pixels, this.gpu.colors.of(color), this.alpha, radius * scale, width * scale, turns);
    batch.setSource(cos(from), sin(from), -cos(to), -sin(to));
  }

  image(image: CanvasImageSource, area: Rect, to: Rect, smooth: boolean, version?: number): void {
    if (this.#canvasBackend) return this.#canvasBackend.image(image, area, to, smooth);
    const box = this.#toPixels(to.x, to.y, to.width, to.height, emptyBox());
    if (overlaps(box, this.batch.clip)) this.gpu.images.draw(this, image, area, box, smooth, version);
  }

  withClip(area: Rect, draw: () => void): void {
    if (this.#canvasBackend) return this.#canvasBackend.withClip(area, draw);
    const outer = this.#ownClip;
    const path = this.#path;
    const steps = ++this.#steps;
    this.#path += `${steps}.`;
    this.#steps = 0;
    this.#ownClip = intersect(this.#toPixels(area.x, area.y, area.width, area.height, emptyBox()), outer);
    try {
      this.within(this.#ownClip, draw);
    } finally {
      this.#ownClip = outer;
      this.#path = path;
      this.#steps = steps;
    }
  }

  withOpacity(opacity: number, draw: () => void): void {
    if (this.#canvasBackend) return this.#canvasBackend.withOpacity(opacity, draw);
    const outer = this.alpha;
    this.alpha *= opacity;
    try {
      draw();
    } finally {
      this.alpha = outer;
    }
  }

  withContext(x: number, y: number, draw: (ctx: CanvasRenderingContext2D) => void): void {
    if (this.#canvasBackend) return this.#canvasBackend.withContext(x, y, draw);
    const { node } = this;
    this.gpu.raw.paint(this, {
      node,
      name: `${this.#path}${++this.#steps}`,
      box: intersect(this.#extentOf(node), this.#ownClip),
      anchor: { x: x * this.scale, y: y * this.scale },
      changedAt: this.gpu.changes.lastOwnChange(node),
      draw: (backend) => {
        this.#canvasBackend = backend;
        try {
          backend.withContext(x, y, draw);
        } finally {
          this.#canvasBackend = undefined;
        }
      },
    });
  }

  #box(x: number, y: number, width: number, height: number, radius: number, color: string, line: number): void {
    const { batch, scale } = this;
    const { max, min } = Math;
    const pixels = this.#shapeBox;
    const { left, top, right, bottom } = this.#toPixels(x, y, width, height, pixels);
    if (!overlaps(pixels, batch.clip)) return;
    // An edge millions of pixels away would leave the shader's numbers too coarse for the near one.
    const far = 2 * (radius + line) * scale + 2 ** 14;
    setBox(pixels, max(left, -far), max(top, -far), min(right, far), min(bottom, far));
    batch.shape(BOX, pixels, this.gpu.colors.of(color), this.alpha, radius * scale, line * scale);
  }

  /** Covers `area` with a colour that goes through some steps, which leave nothing of it within `hole`. */
  #styled({ x, y, width, height }: Rect, color: Color, steps: Steps, hole: Box = NO_HOLE): void {
    const { batch } = this;
    const all = intersect(this.#toPixels(x, y, width, height, emptyBox()), batch.clip);
    const add = (box: Box): void => {
      if (isEmpty(box)) return;
      batch.steps = steps;
      batch.shape(FLAT, box, color, this.alpha);
    };
    const { left, top, right, bottom } = hole;
    const gap = intersect(grow(this.#toPixels(left, top, right - left, bottom - top, emptyBox()), -1), all);
    if (isEmpty(gap) || (gap.right - gap.left) * (gap.bottom - gap.top) < LEAST_HOLE) return add(all);
    add({ ...all, bottom: gap.top });
    add({ ...all, top: gap.bottom });
    add({ ...gap, left: all.left, right: gap.left });
    add({ ...gap, left: gap.right, right: all.right });
  }

  #toPixels(x: number, y: number, width: number, height: number, out: Box): Box {
    const { scale } = this;
    const { round } = Math;
    return setBox(out, round(x * scale), round(y * scale), round((x + width) * scale), round((y + height) * scale));
  }

  /** Sets the clip, and says whether any of `view` is being painted. */
  #setView(view: Box): boolean {
    this.view = view;
    return !isEmpty(intersect(setBox(this.batch.clip, view.left, view.top, view.right, view.bottom), this.#area));
  }
}

/** Whether all corners are alike and circular, which the plain shader can draw. */
function isEven(radii: readonly number[]): boolean {
  return radii.every((radius) => radius === radii[0]);
}

/** A box that lies wholly within a shape. */
function coreOf(shape: RoundBox): Box {
  return grow(boxOf(shape), -CORNER_DEPTH * Math.max(0, ...shape.radii));
}
