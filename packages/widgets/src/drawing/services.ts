import type { Faults } from '@banneret/dispatch/internal';
import { Stylist } from '../styles/stylist';
import { colorIn, unknownColor } from '../theme/colors';
import type { Theme } from '../theme/theme';
import { Canvases } from './canvases';
import { Colors } from './colors';
import type { Damage } from './damage';
import { siblingOf } from './kept-image';
import { TextMeasurer } from './text-measurer';

/** The usual way to fade or shade a colour. It is worked out here, so that it can hold the names of a theme's colours. */
const COLOR_MIX = /^color-mix\(\s*in srgb,\s*([^\s,(]+)(?:\s+([\d.]+)%)?,\s*([^\s,(]+)\s*\)$/i;
const HEX_COLOR = /^#[\da-f]{6}$/i;

/** Makes canvases of the host's kind. */
export interface Surfaces {
  createSurface(width: number, height: number, isRead?: boolean): CanvasRenderingContext2D;
  createPath?(data: string): Path2D;
}

/** The parts of an engine that drawing uses. */
export interface DrawingEngine {
  readonly surfaces: Surfaces;
  readonly damage: Damage;
  readonly faults: Faults;
}

/** What drawing needs besides a back end. Each engine has its own, and so has a call that draws on a bare context. */
export class DrawingServices {
  readonly measurer: TextMeasurer;
  readonly surfaces: Surfaces | undefined;
  readonly colors: Colors;
  readonly canvases: Canvases;
  readonly stylist: Stylist = new Stylist(this);
  readonly #ctx: CanvasRenderingContext2D;
  readonly #engine: DrawingEngine | undefined;
  readonly #awaited = new WeakSet<object>();
  readonly #reported = new WeakMap<object, Set<string>>();

  /** `ctx` is asked about fonts and colours. Without an engine it is taken to be the caller's, and is left as it was. */
  constructor(ctx: CanvasRenderingContext2D, engine?: DrawingEngine) {
    this.#ctx = ctx;
    this.#engine = engine;
    this.surfaces = engine?.surfaces;
    this.measurer = new TextMeasurer(ctx, !engine);
    // A new canvas always gives a 2D context.
    const create: Surfaces['createSurface'] = (width, height, isRead): CanvasRenderingContext2D =>
      engine?.surfaces.createSurface(width, height, isRead) ??
      (siblingOf(ctx, width, height) as CanvasRenderingContext2D);
    this.colors = new Colors(() => create(1, 1, true));
    this.canvases = new Canvases(create, (error) => this.reportOnce(this, error));
  }

  /** Does what `Brush.color` does. */
  color(theme: Theme, color: string, fallback: string): string {
    const named = colorIn(theme, color);
    if (named !== undefined) return named;
    const [, first, share = 50, second] = COLOR_MIX.exec(color) ?? [];
    if (first && second)
      return this.colors.mix(this.color(theme, second, fallback), this.color(theme, first, fallback), +share / 100);
    if (HEX_COLOR.test(color) || this.isColor(color)) return color;
    this.reportOnce(this, unknownColor(theme, color));
    return fallback;
  }

  /** The piece of `color` that neither `theme` nor the canvas knows, if there is one. */
  unknownIn(theme: Theme, color: string): string | undefined {
    const [, first, , second] = COLOR_MIX.exec(color) ?? [];
    const pieces = first && second ? [first, second] : [color];
    return pieces.find((piece) => colorIn(theme, piece) === undefined && !this.isColor(piece));
  }

  /** Whether the canvas can read `color`. */
  isColor(color: string): boolean {
    const ctx = this.#ctx;
    const readAfter = (before: string): unknown => {
      ctx.fillStyle = before;
      ctx.fillStyle = color;
      return ctx.fillStyle;
    };
    // A canvas keeps the style that it had when it cannot read the new one.
    ctx.save();
    const readable = readAfter('#000000') !== '#000000' || readAfter('#ffffff') !== '#ffffff';
    ctx.restore();
    return readable;
  }

  /** Paints the screen again when an image that something wanted to draw has loaded or failed. */
  repaintAfter(loading: PromiseLike<unknown>): void {
    const damage = this.#engine?.damage;
    if (!damage || this.#awaited.has(loading)) return;
    this.#awaited.add(loading);
    loading.then(
      () => damage.addAll(),
      (reason: unknown) => {
        damage.addAll();
        this.reportOnce(loading, reason);
      },
    );
  }

  /**
   * Tells the engine's `onError`, or else the console, of a fault that drawing has worked around. However often `subject` is
   * painted, each `topic` is told once.
   */
  reportOnce(subject: object, error: unknown, topic: string = String(error)): void {
    const faults = this.#engine?.faults;
    const told = this.#reported.get(subject) ?? new Set<string>();
    if (!faults || told.has(topic)) return;
    this.#reported.set(subject, told.add(topic));
    if (faults.onError) faults.report(error);
    else console.error(error);
  }
}
