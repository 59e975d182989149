import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';

/** A colour or a gradient. */
export type Paint = string | ReturnType<SKRSContext2D['createLinearGradient']>;

/** A frame of an atlas: its size in units, how it is drawn, and the border that makes it a nine-slice. */
export type Sprite = readonly [width: number, height: number, draw: (pen: Pen) => void, border?: number];

export const INK = '#0b0c1c';
export const GOLD = ['#fff1bd', '#e3b04f', '#93601f', '#d9a447'];

export const circle = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** A box with its corners cut off. */
export const plaque = (x: number, y: number, w: number, h: number, c: number): string =>
  `M${x + c} ${y}h${w - 2 * c}l${c} ${c}v${h - 2 * c}l${-c} ${c}h${2 * c - w}l${-c} ${-c}v${2 * c - h}Z`;

export const rounded = (x: number, y: number, w: number, h: number, r: number): string =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}Z`;

/** A four-pointed glint. */
export const glint = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y}Q${x} ${y} ${x} ${y + r}Q${x} ${y} ${x - r} ${y}Q${x} ${y} ${x} ${y - r}Z`;

/** Draws SVG paths. Its chance is seeded, so the art is the same on every run. */
export class Pen {
  #seed = 11;

  constructor(readonly ctx: SKRSContext2D) {
    ctx.lineCap = 'round';
    ctx.lineJoin = 'round';
  }

  between(low: number, high: number): number {
    this.#seed = (this.#seed * 48271) % 2147483647;
    return low + (this.#seed / 2147483647) * (high - low);
  }

  linear(x0: number, y0: number, x1: number, y1: number, ...colors: string[]): Paint {
    return withStops(this.ctx.createLinearGradient(x0, y0, x1, y1), colors);
  }

  down(top: number, bottom: number, ...colors: string[]): Paint {
    return this.linear(0, top, 0, bottom, ...colors);
  }

  radial(x: number, y: number, radius: number, ...colors: string[]): Paint {
    return withStops(this.ctx.createRadialGradient(x, y, 0, x, y, radius), colors);
  }

  fill(path: string, paint: Paint): void {
    this.ctx.fillStyle = paint;
    this.ctx.fill(new Path2D(path));
  }

  line(path: string, paint: Paint, width = 1): void {
    this.ctx.strokeStyle = paint;
    this.ctx.lineWidth = width;
    this.ctx.stroke(new Path2D(path));
  }

  /** An outlined shape. With a `rim`, light catches the edge that faces along `dx` and `dy`. */
  solid(path: string, paint: Paint, rim?: string, dx = 1.6, dy = -1.2): void {
    this.line(path, INK, 2.2);
    this.fill(path, rim ?? paint);
    if (rim) this.within(path, () => this.at(-dx, -dy, () => this.fill(path, paint)));
  }

  /** A soft light. `color` has six digits. */
  glow(x: number, y: number, radius: number, color: string, strength = 1): void {
    const fading = [255, 150, 78, 36, 12, 0].map((alpha) => Math.round(alpha * strength).toString(16));
    this.fill(circle(x, y, radius), this.radial(x, y, radius, ...fading.map((a) => color + a.padStart(2, '0'))));
  }

  /** A flame whose foot is at the point. */
  flame(x: number, y: number, height: number): void {
    const tongue =
      'M0 0C-9 0-13-8-10-16C-9-13-7-12-6-12C-8-20-3-26 2-32C1-24 8-21 8-14C9-15 10-17 10-19C14-10 11 0 0 0Z';
    for (const [share, color] of [
      [1, '#f4622e'],
      [0.72, '#ffb238'],
      [0.4, '#fff6d0'],
    ] as const)
      this.at(x, y, () => this.fill(tongue, color), 0, (height / 32) * share);
  }

  within(path: string, draw: () => void): void {
    this.ctx.save();
    this.ctx.clip(new Path2D(path));
    draw();
    this.ctx.restore();
  }

  at(x: number, y: number, draw: () => void, turn = 0, scaleX = 1, scaleY = Math.abs(scaleX)): void {
    this.ctx.save();
    this.ctx.translate(x, y);
    this.ctx.rotate(turn);
    this.ctx.scale(scaleX, scaleY);
    draw();
    this.ctx.restore();
  }

  /** Draws about the upright line at `x`, and again in its mirror. */
  twice(x: number, draw: () => void): void {
    for (const side of [1, -1]) this.at(x, 0, draw, 0, side);
  }

  /** Draws `count` times round a point. */
  around(x: number, y: number, count: number, draw: (index: number) => void): void {
    for (let index = 0; index < count; index++) this.at(x, y, () => draw(index), (2 * Math.PI * index) / count);
  }

  blurred(pixels: number, draw: () => void): void {
    this.ctx.filter = `blur(${pixels}px)`;
    draw();
    this.ctx.filter = 'none';
  }
}

function withStops(gradient: Exclude<Paint, string>, colors: string[]): Paint {
  for (const [index, color] of colors.entries()) gradient.addColorStop(index / (colors.length - 1), color);
  return gradient;
}
