import type { Rect } from '@banneret/dispatch';
import type { Shadow } from '../css/values';
import { fringeAt } from '../geometry/snap';
import type { Backend, PathDrawing } from './backend';
import { fillWithShading } from './canvas-shading';
import { castBoxShadow, castShadow, sliceShadow } from './canvas-shadow';
import type { Canvases } from './canvases';
import { type RoundBox, spreadBox, traceRoundBoxes } from './round-box';
import type { Shading } from './shading';

/** A canvas cannot say how many saves a `paint` that threw has left, and restoring too often is harmless. */
const UNWIND_DEPTH = 1024;

/** A change to the context's state, such as a clip, that lasts until it is popped. */
export type StateChange = (ctx: CanvasRenderingContext2D) => void;

/**
 * Draws on a 2D context. A run of drawing calls shares one `save`, and sets a style only when it changes. That makes a
 * run of stock controls as cheap as the same calls written by hand.
 */
export class CanvasBackend implements Backend {
  readonly context: CanvasRenderingContext2D;
  /** How often the context was reset after a throw. */
  recoveries = 0;
  /** How often a widget's own code has had the context. */
  lendings = 0;
  readonly #scale: number;
  readonly #fractional: boolean;
  readonly #canvases: Canvases | undefined;
  readonly #pushed: StateChange[] = [];
  /** Who is drawing within the shared `save`, if one is open. */
  run: object | null = null;
  #fill = '';
  #font = '';

  /** `scale` is the context's device pixels for each unit. With `canvases`, large shadows are kept there. */
  constructor(context: CanvasRenderingContext2D, scale: number, canvases?: Canvases) {
    this.#scale = scale;
    this.#canvases = canvases;
    this.#fractional = fringeAt(scale) > 0;
    this.context = context;
    // Text is placed by its left end, and a canvas would otherwise take the page's direction.
    context.direction = 'ltr';
  }

  /** Opens a run for `owner` unless it has one, and says whether it did. */
  beginRun(owner: object): boolean {
    if (this.run === owner) return false;
    this.endRun();
    this.context.save();
    this.run = owner;
    return true;
  }

  /** Takes back the styles that the open run has set. */
  endRun(): void {
    if (!this.run) return;
    this.run = null;
    this.#restore();
  }

  push(change: StateChange): void {
    this.endRun();
    this.#pushed.push(change);
    this.context.save();
    change(this.context);
  }

  pop(): void {
    this.endRun();
    this.#pushed.pop();
    this.context.restore();
  }

  /** Undoes whatever code that threw has left on the context, and puts back what is pushed. */
  recover(): void {
    for (let depth = 0; depth < UNWIND_DEPTH; depth++) this.#restore();
    this.recoveries++;
    this.run = null;
    for (const change of this.#pushed.splice(0)) this.push(change);
  }

  /** Leaves the context as it was found. */
  finish(): void {
    this.endRun();
    while (this.#pushed.length > 0) this.pop();
  }

  fillBox(x: number, y: number, width: number, height: number, radius: number, color: string): void {
    const ctx = this.#drawing();
    this.#useFill(color);
    if (radius <= 0) return ctx.fillRect(x, y, width, height);
    ctx.beginPath();
    ctx.roundRect(x, y, width, height, radius);
    ctx.fill();
  }

  strokeBox(x: number, y: number, width: number, height: number, radius: number, color: string, line: number): void {
    const ctx = this.#beginStroke(color, line);
    ctx.roundRect(x + line / 2, y + line / 2, width - line, height - line, Math.max(0, radius - line / 2));
    ctx.stroke();
  }

  fillShape(box: RoundBox, fill: string | Shading): void {
    this.#saved((ctx) => {
      traceRoundBoxes(ctx, box);
      if (typeof fill !== 'string') return fillWithShading(ctx, fill, box);
      ctx.fillStyle = fill;
      ctx.fill();
    });
  }

  strokeShape(box: RoundBox, color: string, line: number): void {
    const ctx = this.#drawing();
    this.#useFill(color);
    traceRoundBoxes(ctx, box, spreadBox(box, -line));
    ctx.fill('evenodd');
  }

  boxShadow(box: RoundBox, shadow: Shadow): void {
    const scale = this.#scale;
    const sliced = this.#canvases && sliceShadow(box, shadow, scale);
    // Slices that are turned or stretched would have seams.
    const matrix = sliced && this.#drawing().getTransform();
    if (!matrix || matrix.b || Math.abs(matrix.a - scale) + Math.abs(matrix.d - scale) > 1e-5)
      return this.#saved((ctx) => castBoxShadow(ctx, box, shadow));
    const picture = this.#canvases.shadow(sliced, shadow, scale);
    for (const [row, [y, height, top, down]] of sliced.rows.entries()) {
      for (const [column, [x, width, left, across]] of sliced.columns.entries()) {
        const to = { x: box.x + left / scale, y: box.y + top / scale, width: across / scale, height: down / scale };
        if (row !== 1 || column !== 1) this.image(picture, { x, y, width, height }, to, false);
      }
    }
  }

  withShapeClip(box: RoundBox, draw: () => void): void {
    this.#saved((ctx) => {
      traceRoundBoxes(ctx, box);
      ctx.clip();
      draw();
    });
  }

  textShadow(text: string, x: number, baseline: number, font: string, shadow: Shadow): void {
    this.#saved((ctx) => {
      ctx.font = font;
      castShadow(ctx, shadow, 0, () => ctx.fillText(text, x + shadow.x, baseline + shadow.y));
    });
  }

  text(text: string, x: number, baseline: number, font: string, color: string, outline: number): void {
    const ctx = this.#drawing();
    if (font !== this.#font) ctx.font = this.#font = font;
    if (outline > 0) return this.#strokeRound(color, 2 * outline, () => ctx.strokeText(text, x, baseline));
    this.#useFill(color);
    ctx.fillText(text, x, baseline);
  }

  lines(x: number, y: number, paths: readonly (readonly number[])[], color: string, width: number): void {
    const ctx = this.context;
    this.#strokeRound(color, width, () => {
      ctx.lineCap = 'round';
      ctx.translate(x, y);
      for (const points of paths) {
        for (let at = 0; at + 1 < points.length; at += 2)
          ctx[at ? 'lineTo' : 'moveTo'](points[at] ?? 0, points[at + 1] ?? 0);
      }
      ctx.stroke();
    });
  }

  path(x: number, y: number, { data, fill, stroke, width, mirrored, surfaces }: PathDrawing): void {
    const path = surfaces?.createPath?.(data) ?? new Path2D(data);
    this.#saved((ctx) => {
      ctx.transform(mirrored ? -1 : 1, 0, 0, 1, x, y);
      Object.assign(ctx, { lineWidth: width, lineCap: 'round', lineJoin: 'round' });
      if (fill) Object.assign(ctx, { fillStyle: fill }).fill(path);
      if (stroke && width > 0) Object.assign(ctx, { strokeStyle: stroke }).stroke(path);
    });
  }

  arc(x: number, y: number, radius: number, from: number, to: number, color: string, width: number): void {
    const ctx = this.#drawing();
    const start = from - Math.PI / 2;
    const end = to - Math.PI / 2;
    this.#useFill(color);
    ctx.beginPath();
    ctx.arc(x, y, radius, start, end);
    ctx.arc(x, y, Math.max(0, radius - width), end, start, true);
    ctx.fill();
  }

  image(image: CanvasImageSource, area: Rect, to: Rect, smooth: boolean): void {
    const ctx = this.#drawing();
    if (!smooth) ctx.imageSmoothingEnabled = false;
    this.#onPixels(to, (...box) => ctx.drawImage(image, area.x, area.y, area.width, area.height, ...box));
    if (!smooth) ctx.imageSmoothingEnabled = true;
  }

  withClip(area: Rect, draw: () => void): void {
    this.#saved((ctx) => {
      this.#onPixels(area, (...box) => clipTo(ctx, ...box));
      draw();
    });
  }

  withOpacity(opacity: number, draw: () => void): void {
    this.#saved((ctx) => {
      ctx.globalAlpha *= opacity;
      draw();
    });
  }

  withContext(x: number, y: number, draw: (ctx: CanvasRenderingContext2D) => void): void {
    this.lendings++;
    this.#saved((ctx) => {
      ctx.translate(x, y);
      ctx.beginPath();
      draw(ctx);
    });
  }

  #drawing(): CanvasRenderingContext2D {
    if (this.run !== this) this.beginRun(this);
    return this.context;
  }

  /** Hands `use` a box in device pixels where the canvas's own arithmetic would leave its edges a little off them. */
  #onPixels({ x, y, width, height }: Rect, use: (...box: [number, number, number, number]) => void): void {
    const ctx = this.context;
    const matrix = this.#fractional ? ctx.getTransform() : undefined;
    if (!matrix || matrix.b || matrix.c || matrix.a <= 0 || matrix.d <= 0) return use(x, y, width, height);
    const { a, d, e, f } = matrix;
    const { round } = Math;
    const [left, top] = [round(a * x + e), round(d * y + f)];
    setTransform(ctx, 1, 0, 0, 1, 0, 0);
    use(left, top, round(a * (x + width) + e) - left, round(d * (y + height) + f) - top);
    setTransform(ctx, a, 0, 0, d, e, f);
  }

  #beginStroke(color: string, width: number): CanvasRenderingContext2D {
    const ctx = this.#drawing();
    ctx.strokeStyle = color;
    ctx.lineWidth = width;
    ctx.beginPath();
    return ctx;
  }

  #strokeRound(color: string, width: number, stroke: () => void): void {
    this.#saved(() => {
      this.#beginStroke(color, width).lineJoin = 'round';
      stroke();
    });
  }

  #saved(draw: (ctx: CanvasRenderingContext2D) => void): void {
    this.#drawing().save();
    try {
      draw(this.context);
    } finally {
      this.#restore();
    }
  }

  #restore(): void {
    this.context.restore();
    this.#fill = this.#font = '';
  }

  #useFill(color: string): void {
    if (color !== this.#fill) this.context.fillStyle = this.#fill = color;
  }
}

export function clipTo(ctx: CanvasRenderingContext2D, x: number, y: number, width: number, height: number): void {
  ctx.beginPath();
  ctx.rect(x, y, Math.max(0, width), Math.max(0, height));
  ctx.clip();
}

/** Where a context that is watched for a widget's calls keeps its own `setTransform`. */
export const UNWATCHED_SET_TRANSFORM: unique symbol = Symbol('unwatched setTransform');

/** Sets the transform on the toolkit's behalf, so that it is not taken for a widget's doing. */
export function setTransform(
  ctx: CanvasRenderingContext2D & { [UNWATCHED_SET_TRANSFORM]?: CanvasRenderingContext2D['setTransform'] },
  ...matrix: [a: number, b: number, c: number, d: number, e: number, f: number]
): void {
  Reflect.apply(ctx[UNWATCHED_SET_TRANSFORM] ?? ctx.setTransform, ctx, matrix);
}
