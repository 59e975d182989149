import type { Point, Rect } from '@banneret/dispatch';
import { type Box, clamp } from '@banneret/dispatch/internal';
import type { Timing } from '../easing/timing';
import { snap } from '../geometry/snap';
import { CONDITIONS, withConditions } from '../styles/conditions';
import { FOCUS_RING_PART, type Look, type Looks, NO_LOOK, reachOf } from '../styles/look';
import type { Conditions, Part } from '../styles/style';
import { darkTheme, type Theme } from '../theme/theme';
import type { Backend } from './backend';
import { asCustomFont } from './custom-font';
import type { Drawable, ImageLike } from './drawable';
import { type Gradient, shadingAlong } from './gradient';
import { paintLook } from './paint-look';
import { borderOnPixels, roundBox, spreadBox } from './round-box';
import type { DrawingServices } from './services';
import type { TextMeasurer } from './text-measurer';

/** How {@link Brush.image} draws. */
export interface BrushImageOptions {
  /** The part of the image to draw, in its own pixels. Default: all of it. Smoothing may read half a pixel around it, which `imageDrawable` avoids. */
  readonly area?: Rect;
  /** Whether it is scaled without smoothing, as pixel art should be. */
  readonly pixelated?: boolean;
  /** For a canvas: a number that you change when you draw on it. WebGL then uploads it only when that changes, and not after each `redraw()`. */
  readonly version?: number;
}

/** How {@link Brush.part} draws. */
export interface BrushPartOptions {
  /** Its state, as for one of several stars. It then does not ease. Default: the state of the widget. */
  readonly conditions?: Conditions;
  /** A colour in place of that of its stock look, which is also its `currentColor`. It then does not ease. */
  readonly color?: string;
  /** Draws only its border, or only the rest, so that something can go between them. */
  readonly only?: 'background' | 'border';
}

/** How {@link Brush.path} draws. */
export interface BrushPathOptions {
  /** The colour of its inside. */
  readonly fill?: string;
  /** The colour of its line, which has round ends and corners. */
  readonly stroke?: string;
  /** The width of that line. Default 1. */
  readonly width?: number;
}

/** Draws in a widget's own coordinates, on whole device pixels, through whichever back end is in use. */
export class Brush {
  /** Measures text. */
  readonly measurer: TextMeasurer;
  /** Device pixels for each unit. */
  readonly scale: number;
  /** @internal */
  readonly services: DrawingServices;
  /**
   * Whether the widget that is being painted shows the focus.
   * @internal
   */
  ringed: number | undefined;
  /**
   * The theme and the looks of that widget.
   * @internal
   */
  theme: Theme = darkTheme;
  /** @internal */
  looks: Looks | null = null;
  readonly #backend: Backend;
  readonly #bounds: Box;
  #x = 0;
  #y = 0;
  /** Whether a clip to the widget's border is in effect. A second one would fade its edge twice. */
  #isWithinLook = false;

  private constructor(backend: Backend, services: DrawingServices, scale: number, bounds: Box) {
    this.#backend = backend;
    this.services = services;
    this.#bounds = bounds;
    this.scale = scale;
    this.measurer = services.measurer;
  }

  /**
   * `bounds` is all that the back end can show, from its origin.
   * @internal
   */
  static on(backend: Backend, services: DrawingServices, scale: number, bounds: Box): Brush {
    // A class that names itself is renamed by the bundler.
    return new this(backend, services, scale, bounds);
  }

  /** @internal */
  setOrigin(x: number, y: number): void {
    this.#x = x;
    this.#y = y;
  }

  /** Nothing outside this area can be seen, so a very large widget need not draw there. */
  get visibleArea(): Rect {
    const { left, top, right, bottom } = this.#bounds;
    return { x: left - this.#x, y: top - this.#y, width: right - left, height: bottom - top };
  }

  /**
   * The CSS colour for `color`, which is the name of a colour in `theme` or is CSS already. If it is neither, the engine's
   * `onError` hears of it once, and `fallback` is returned.
   */
  color(theme: Theme, color: string, fallback: string = theme.text): string {
    return this.services.color(theme, color, fallback);
  }

  /** The colour that the widget's styles give its text right now, if they give one. */
  get textColor(): string | undefined {
    return this.looks?.box.color;
  }

  /** How far beyond its letters the widget's `textShadow` reaches. A clip around text must leave that room. */
  get textReach(): number {
    const textShadow = this.looks?.box.textShadow;
    return textShadow?.length ? reachOf({ ...NO_LOOK, textShadow }) : 0;
  }

  /** Draws one of the widget's parts as its styles and its skin have it, and returns the colour that they give its text, if any. */
  part(
    part: Part,
    x: number,
    y: number,
    width: number,
    height: number,
    options?: BrushPartOptions,
  ): string | undefined {
    const look = this.#lookOf(part, options);
    const without =
      options?.only && (options.only === 'border' ? { background: [], boxShadow: [] } : { borderColor: 'transparent' });
    this.paintLook(without ? { ...look, ...without } : look, x, y, width, height);
    return look.color;
  }

  /** What a part, or else the widget's box, looks like, without drawing it. Art brings its own marks, such as a tick. */
  peek(part?: Part, options?: BrushPartOptions): { readonly color: string | undefined; readonly isArt: boolean } {
    const { color, background } = part ? this.#lookOf(part, options) : (this.looks?.box ?? NO_LOOK);
    return { color, isArt: background.some(({ art }) => art) };
  }

  #lookOf(part: Part, { conditions, color }: BrushPartOptions = {}): Look {
    const own = this.looks?.conditions ?? 0;
    const bits = conditions ? withConditions(own & CONDITIONS.disabled, conditions) : own;
    return (
      (!conditions && !color && this.looks?.parts.get(part)) ||
      this.services.stylist.lookOf(this.theme, part, bits, color)
    );
  }

  /** @internal */
  paintLook(look: Look, x: number, y: number, width: number, height: number): void {
    paintLook(this, this.#backend, look, x, y, width, height);
  }

  /**
   * Keeps what `draw` does inside the border of a box at the origin.
   * @internal
   */
  withinLook({ radius, borderWidth }: Look, width: number, height: number, draw: () => void): void {
    const box = roundBox(this.onPixels(0, 0, width, height), radius);
    this.#isWithinLook = true;
    try {
      this.#backend.withShapeClip(spreadBox(box, -borderOnPixels(box, borderWidth, this.scale)), draw);
    } finally {
      this.#isWithinLook = false;
    }
  }

  /** Keeps what `draw` does inside the radius and the border that the program has given the widget, if any. The size is the widget's. */
  withinBorder(width: number, height: number, draw: () => void): void {
    const { looks } = this;
    if (this.#isWithinLook || !(looks?.hasOwnRadius || looks?.hasOwnBorder)) draw();
    else this.withinLook(looks.box, width, height, draw);
  }

  /** Whether the program has given the widget a radius. */
  get hasOwnRadius(): boolean {
    return this.looks?.hasOwnRadius === true;
  }

  /** The `transition` that the program's styles give the widget, for easing what it paints by itself. */
  get transition(): Timing | undefined {
    const box = this.looks?.box;
    const timing = box?.easesForInputOnly ? undefined : box?.transition;
    return timing?.spring ? { spring: timing.spring } : timing;
  }

  /** Whether the program has given the widget a border that is the same with and without the focus. */
  get hasSteadyBorder(): boolean {
    return this.looks?.hasOwnBorder === true && !(this.looks.asked & CONDITIONS.focused);
  }

  /** Fills a box with rounded corners, draws a border just inside its edge, or both. A large radius makes a circle. */
  box(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    fill?: string | Gradient,
    border?: string,
    borderWidth = 1,
  ): void {
    const left = this.#snap(this.#x + x);
    const top = this.#snap(this.#y + y);
    const w = this.#snap(this.#x + x + width) - left;
    const h = this.#snap(this.#y + y + height) - top;
    if (w <= 0 || h <= 0) return;
    // With a radius that ends within a pixel, antialiasing leaks outside the box.
    const r = Math.floor(Math.min(radius, w / 2, h / 2) * this.scale + 1e-6) / this.scale || 0;
    if (fill && typeof fill === 'object') {
      const box = roundBox({ x: left, y: top, width: w, height: h }, r);
      this.#backend.fillShape(box, shadingAlong(fill, box, this.services.colors));
    } else if (fill && fill !== 'transparent') this.#backend.fillBox(left, top, w, h, r, fill);
    if (!border || border === 'transparent' || borderWidth <= 0) return;
    const line = Math.min(Math.max(this.#snap(borderWidth), 1 / this.scale), w / 2, h / 2);
    this.#backend.strokeBox(left, top, w, h, r, border, line);
  }

  /** Draws a soft shadow for a box. It reaches `size` pixels outside it, so declare that as the `paintMargin`. */
  shadow(x: number, y: number, width: number, height: number, radius: number, color: string, size: number): void {
    const shadow = {
      x: 0,
      y: size / 4,
      blur: size / 2,
      spread: 0,
      inset: false,
      color: this.services.colors.deepen(color),
    };
    this.#backend.boxShadow(roundBox(this.onPixels(x, y, width, height), radius), shadow);
  }

  /** Draws one line of text that starts at `x` and stands on `baseline`. With `outline`, it draws a line that reaches so far from each letter. */
  text(text: string, x: number, baseline: number, font: string, color: string, outline = 0): void {
    const custom = asCustomFont(font);
    const left = this.#snap(this.#x + x);
    const foot = this.#snap(this.#y + baseline);
    const shadows = this.looks?.box.textShadow;
    if (shadows?.length && !outline) {
      for (const shadow of [...shadows].reverse()) {
        if (custom) custom.draw(this, text, x + shadow.x, baseline + shadow.y, shadow.color, 0);
        else this.#backend.textShadow(text, left, foot, font, shadow);
      }
    }
    if (custom) custom.draw(this, text, x, baseline, color, outline);
    else this.#backend.text(text, left, foot, font, color, outline);
  }

  /** Fills a shape, draws its line, or both. `data` is as in the `d` of an SVG path, such as `'M0 0 Q20 0 20 20'`. */
  path(data: string, options: BrushPathOptions): void {
    this.pathFrom({ x: 0, y: 0 }, false, data, options);
  }

  /**
   * Draws a path that counts from a point, and if `mirrored` to the left.
   * @internal
   */
  pathFrom({ x, y }: Point, mirrored: boolean, data: string, { fill, stroke, width = 1 }: BrushPathOptions): void {
    const inCss = (color?: string): string | undefined =>
      color && color !== 'none' ? this.color(this.theme, color) : undefined;
    const colors = { fill: inCss(fill), stroke: inCss(stroke) };
    const drawing = { ...colors, data: String(data), width, mirrored, surfaces: this.services.surfaces };
    this.#backend.path(this.#snap(this.#x + x), this.#snap(this.#y + y), drawing);
  }

  /** Draws a line with round ends through `points`, which are x and y in turn. Several such lists make one stroke. */
  line(points: readonly number[] | readonly (readonly number[])[], color: string, width: number): void {
    const paths = (Array.isArray(points[0]) ? points : [points]) as readonly (readonly number[])[];
    this.#backend.lines(this.#snap(this.#x), this.#snap(this.#y), paths, color, width);
  }

  /** Fills a slice of the circle around `x` and `y`, or only its outer `width`. Angles are radians, clockwise from the top. */
  arc(x: number, y: number, radius: number, from: number, to: number, color: string, width: number = radius): void {
    if (radius <= 0 || to <= from) return;
    const end = Math.min(to, from + 2 * Math.PI);
    this.#backend.arc(this.#snap(this.#x) + x, this.#snap(this.#y) + y, radius, from, end, color, width);
  }

  /** Stretches a loaded image, or a part of it, over a box. */
  image(image: ImageLike, x: number, y: number, width: number, height: number, options: BrushImageOptions = {}): void {
    const area = options.area ?? { x: 0, y: 0, width: image.width, height: image.height };
    const to = this.onPixels(x, y, width, height);
    if (!(Math.min(area.width, area.height, to.width, to.height) > 0)) return;
    // Each canvas library has its own types for what its `drawImage` takes.
    this.#backend.image(image as CanvasImageSource, area, to, !options.pixelated, options.version);
  }

  /** Draws an icon or picture, clipped to its box. */
  picture(drawable: Drawable, x: number, y: number, width: number, height: number, color: string): void {
    if (width <= 0 || height <= 0) return;
    if (drawable.loading) this.services.repaintAfter(drawable.loading);
    const outerX = this.#x;
    const outerY = this.#y;
    const box = this.onPixels(x, y, width, height);
    const draw = (): void => {
      this.setOrigin(outerX + x, outerY + y);
      try {
        if (drawable.paintWith) return drawable.paintWith(this, width, height, color);
        this.withContext((ctx) => {
          ctx.fillStyle = ctx.strokeStyle = color;
          ctx.lineWidth = 1;
          ctx.font = '10px sans-serif';
          // It gets the size in whole pixels, or a row of what lies behind could show between it and its neighbour.
          drawable(ctx, box.width, box.height, color);
        });
      } finally {
        this.setOrigin(outerX, outerY);
      }
    };
    if (drawable.staysInBox) draw();
    else this.#backend.withClip(box, draw);
  }

  /** Draws the theme's skin for `part` in `state`, or for `part` alone. Says whether there was one. While the widget shows the focus, `'focused'` comes before `'normal'`. */
  skin(theme: Theme, part: string, state: string, x: number, y: number, width: number, height: number): boolean {
    let skin: Drawable | undefined;
    // Most themes have no skins, and this asks without making a key.
    for (const _ in theme.skins) {
      skin =
        (this.ringed && state === 'normal' && theme.skins[`${part}:focused`]) ||
        theme.skins[`${part}:${state}`] ||
        theme.skins[part];
      break;
    }
    if (skin) this.picture(skin, x, y, width, height, theme.text);
    return skin !== undefined;
  }

  /** Draws the part `'focusRing'` just inside a box. */
  focusRing(theme: Theme, x: number, y: number, width: number, height: number, radius: number): void {
    const look = this.services.stylist.lookOf(theme, FOCUS_RING_PART, 0);
    const isArt = look.background.some(({ art }) => art);
    // Only a widget that has looks has been given room for a glow.
    const boxShadow = this.looks ? look.boxShadow : [];
    this.paintLook({ ...look, boxShadow, radius: look.radius || (isArt ? 0 : radius) }, x, y, width, height);
  }

  /** Keeps what `draw` does with this brush inside a box. */
  withClip(x: number, y: number, width: number, height: number, draw: () => void): void {
    this.#backend.withClip(this.onPixels(x, y, width, height), draw);
  }

  /** Makes each thing that `draw` draws with this brush fainter, from 1 to 0. */
  withOpacity(opacity: number, draw: () => void): void {
    this.#backend.withOpacity(clamp(opacity, 0, 1), draw);
  }

  /** Lends out the context, with its origin at the widget's corner. Set every style and font that you rely on, and keep curves a pixel inside the widget's edge. */
  withContext(draw: (ctx: CanvasRenderingContext2D) => void): void {
    this.#backend.withContext(this.#snap(this.#x), this.#snap(this.#y), draw);
  }

  /**
   * Where a box is drawn, from the back end's origin.
   * @internal
   */
  onPixels(x: number, y: number, width: number, height: number): Rect {
    const left = this.#snap(this.#x + x);
    const top = this.#snap(this.#y + y);
    return {
      x: left,
      y: top,
      width: this.#snap(this.#x + x + width) - left,
      height: this.#snap(this.#y + y + height) - top,
    };
  }

  #snap(at: number): number {
    return snap(at, this.scale);
  }
}
