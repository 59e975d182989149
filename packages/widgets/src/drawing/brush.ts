import { snap } from '../geometry/snap';
import type { Theme } from '../theme/theme';
import type { StageCore } from '../widget/stage-core';
import type { Drawable } from './drawable';
import { TextMeasurer } from './text-measurer';

/**
 * Draws in a widget's own coordinates, on whole device pixels, and sets the context's state only when it changes.
 * That makes a run of stock controls as cheap as the same canvas calls written by hand.
 */
export class Brush {
  /** Measures text. */
  readonly measurer: TextMeasurer;
  /** Device pixels for each unit. */
  readonly scale: number;
  readonly #ctx: CanvasRenderingContext2D;
  readonly #stage: StageCore | null;
  #x = 0;
  #y = 0;
  #fill = '';
  #font = '';

  private constructor(ctx: CanvasRenderingContext2D, stage: StageCore | null) {
    this.#ctx = ctx;
    this.#stage = stage;
    this.scale = stage?.damage.scale ?? 1;
    this.measurer = stage?.measurer ?? new TextMeasurer(ctx);
  }

  /** @internal */
  static on(ctx: CanvasRenderingContext2D, stage: StageCore | null): Brush {
    // Bundlers rename a class that mentions itself.
    return new this(ctx, stage);
  }

  /** @internal */
  setOrigin(x: number, y: number): void {
    this.#x = x;
    this.#y = y;
  }

  /**
   * The context's state was restored.
   * @internal
   */
  forget(): void {
    this.#fill = this.#font = '';
  }

  /** Fills a box with rounded corners, draws a border just inside its edge, or both. A large radius makes a circle. */
  box(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    fill?: string,
    border?: string,
    borderWidth = 1,
  ): void {
    const ctx = this.#ctx;
    const left = this.#snap(this.#x + x);
    const top = this.#snap(this.#y + y);
    const w = this.#snap(this.#x + x + width) - left;
    const h = this.#snap(this.#y + y + height) - top;
    if (w <= 0 || h <= 0) return;
    // With a radius that ends within a pixel, antialiasing leaks outside the box.
    const r = Math.floor(Math.min(radius, w / 2, h / 2) * this.scale + 1e-6) / this.scale;
    if (fill && fill !== 'transparent') {
      this.#useFill(fill);
      if (r > 0) {
        ctx.beginPath();
        ctx.roundRect(left, top, w, h, r);
        ctx.fill();
      } else {
        ctx.fillRect(left, top, w, h);
      }
    }
    if (!border || border === 'transparent' || borderWidth <= 0) return;
    const line = Math.min(Math.max(this.#snap(borderWidth), 1 / this.scale), w / 2, h / 2);
    ctx.strokeStyle = border;
    ctx.lineWidth = line;
    ctx.beginPath();
    ctx.roundRect(left + line / 2, top + line / 2, w - line, h - line, Math.max(0, r - line / 2));
    ctx.stroke();
  }

  /** Draws a soft shadow for a box. It reaches `size` pixels outside it, so declare that as the `paintMargin`. */
  shadow(x: number, y: number, width: number, height: number, radius: number, color: string, size: number): void {
    // Stacked outlines, because a blur is slow and its pixels depend on the clip.
    for (let step = 4; step >= 1; step--) {
      const reach = (size * step) / 6;
      this.box(x - reach, y - reach + size / 4, width + 2 * reach, height + 2 * reach, radius + reach, color);
    }
  }

  /** Draws one line of text that starts at `x` and stands on `baseline`. */
  text(text: string, x: number, baseline: number, font: string, color: string): void {
    this.#useFill(color);
    if (font !== this.#font) this.#ctx.font = this.#font = font;
    this.#ctx.fillText(text, this.#snap(this.#x + x), this.#snap(this.#y + baseline));
  }

  /** Draws a line with round ends through `points`, which are x and y in turn. */
  line(points: readonly number[], color: string, width: number): void {
    this.withContext((ctx: CanvasRenderingContext2D): void => {
      ctx.strokeStyle = color;
      ctx.lineWidth = width;
      ctx.lineCap = ctx.lineJoin = 'round';
      for (let at = 0; at + 1 < points.length; at += 2) ctx.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
      ctx.stroke();
    });
  }

  /** Draws an icon or picture, clipped to its box. */
  picture(drawable: Drawable, x: number, y: number, width: number, height: number, color: string): void {
    if (width <= 0 || height <= 0) return;
    if (drawable.loading) this.#stage?.repaintAfter(drawable.loading);
    this.withClip(x, y, width, height, (): void => {
      const ctx = this.#ctx;
      ctx.translate(this.#snap(this.#x + x), this.#snap(this.#y + y));
      ctx.beginPath();
      ctx.fillStyle = ctx.strokeStyle = color;
      ctx.lineWidth = 1;
      ctx.font = '10px sans-serif';
      drawable(ctx, width, height, color);
    });
  }

  /** Draws the theme's skin for `part` in `state`, or for `part` alone. Says whether there was one. */
  skin(theme: Theme, part: string, state: string, x: number, y: number, width: number, height: number): boolean {
    let skin: Drawable | undefined;
    // Most themes have no skins, and this asks without making a key.
    for (const _ in theme.skins) {
      skin = theme.skins[`${part}:${state}`] ?? theme.skins[part];
      break;
    }
    if (skin) this.picture(skin, x, y, width, height, theme.text);
    return skin !== undefined;
  }

  /** Keeps what `draw` does with this brush inside a box. */
  withClip(x: number, y: number, width: number, height: number, draw: () => void): void {
    const ctx = this.#ctx;
    const left = this.#snap(this.#x + x);
    const top = this.#snap(this.#y + y);
    this.#saved((): void => {
      ctx.beginPath();
      ctx.rect(
        left,
        top,
        Math.max(0, this.#snap(this.#x + x + width) - left),
        Math.max(0, this.#snap(this.#y + y + height) - top),
      );
      ctx.clip();
      draw();
    });
  }

  /** Lends out the context, with its origin at the widget's corner. Set every style and font that you rely on, and keep curves a pixel inside the widget's edge. */
  withContext(draw: (ctx: CanvasRenderingContext2D) => void): void {
    const ctx = this.#ctx;
    this.#saved((): void => {
      ctx.translate(this.#snap(this.#x), this.#snap(this.#y));
      ctx.beginPath();
      draw(ctx);
    });
  }

  #saved(draw: () => void): void {
    this.#ctx.save();
    try {
      draw();
    } finally {
      this.#ctx.restore();
      this.forget();
    }
  }

  #snap(at: number): number {
    return snap(at, this.scale);
  }

  #useFill(color: string): void {
    if (color !== this.#fill) this.#ctx.fillStyle = this.#fill = color;
  }
}
