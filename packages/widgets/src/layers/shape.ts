import type { Point, Size } from '@banneret/dispatch';
import { type Box, isEmpty, setBox } from '@banneret/dispatch/internal';

/** Below this a scale is as good as 0, and dividing by it would overflow. */
const SMALLEST_SCALE = 1e-6;

/** How one cause has moved, turned, scaled and faded a widget. A widget's poses add up. */
export class Pose {
  offsetX = 0;
  offsetY = 0;
  rotation = 0;
  scaleX = 1;
  scaleY = 1;
  originX = 0.5;
  originY = 0.5;
  opacity = 1;
}

/** The sum of some poses, as a map about the widget's corner: `x' = a·x + c·y + e` and `y' = b·x + d·y + f`. */
export class Shape {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  e = 0;
  f = 0;
  opacity = 1;
  /** The larger of its two scales. */
  magnification = 1;
  /** It is scaled to a line or a point. */
  collapsed = false;
  /** It is neither turned nor scaled, as most widgets that move are not. */
  isShift = true;

  /** `first` says what they all turn about. */
  set(first: Pose, others: readonly Pose[], { width, height }: Size): this {
    let { offsetX, offsetY, rotation, scaleX, scaleY, opacity } = first;
    for (const pose of others) {
      offsetX += pose.offsetX;
      offsetY += pose.offsetY;
      rotation += pose.rotation;
      scaleX *= pose.scaleX;
      scaleY *= pose.scaleY;
      opacity *= pose.opacity;
    }
    this.opacity = opacity;
    const wasShift = this.isShift;
    this.isShift = rotation === 0 && scaleX === 1 && scaleY === 1;
    if (wasShift && this.isShift) {
      this.e = offsetX;
      this.f = offsetY;
      return this;
    }
    const x = width * first.originX;
    const y = height * first.originY;
    const cos = Math.cos(rotation);
    const sin = Math.sin(rotation);
    this.a = cos * scaleX;
    this.b = sin * scaleX;
    this.c = -sin * scaleY;
    this.d = cos * scaleY;
    this.e = offsetX + (x - this.a * x - this.c * y);
    this.f = offsetY + (y - this.b * x - this.d * y);
    this.magnification = Math.max(Math.abs(scaleX), Math.abs(scaleY));
    this.collapsed = Math.min(Math.abs(scaleX), Math.abs(scaleY)) < SMALLEST_SCALE;
    return this;
  }

  /** Whether its edges are slanted, so that a picture of it is resampled at any scale. */
  get isTurned(): boolean {
    return Math.abs(this.a * this.b) > 1e-6 * this.magnification ** 2;
  }

  get changesNothing(): boolean {
    const { a, b, c, d, e, f, opacity } = this;
    return a === 1 && d === 1 && opacity === 1 && !b && !c && !e && !f;
  }

  /** Changes `box` into the upright box around its image, if the widget's corner is at `x` and `y`. */
  project(box: Box, x: number, y: number): Box {
    if (box.left > box.right || box.top > box.bottom) return box;
    const { a, b, c, d } = this;
    const { min, max } = Math;
    const left = box.left - x;
    const top = box.top - y;
    const right = box.right - x;
    const bottom = box.bottom - y;
    return setBox(
      box,
      x + this.e + min(a * left, a * right) + min(c * top, c * bottom),
      y + this.f + min(b * left, b * right) + min(d * top, d * bottom),
      x + this.e + max(a * left, a * right) + max(c * top, c * bottom),
      y + this.f + max(b * left, b * right) + max(d * top, d * bottom),
    );
  }

  /** The point that is seen at `point`. Where nothing is seen, it is the corner. */
  unproject(point: Point, x: number, y: number): Point {
    if (this.collapsed) return { x, y };
    const { a, b, c, d } = this;
    const across = point.x - x - this.e;
    const down = point.y - y - this.f;
    const area = a * d - b * c;
    return { x: x + (d * across - c * down) / area, y: y + (a * down - b * across) / area };
  }

  /** The upright box around all that is seen within `box`. */
  unprojectBox(box: Box, x: number, y: number): Box {
    if (isEmpty(box)) return { ...box };
    const corners = [box.left, box.right].flatMap((across) =>
      [box.top, box.bottom].map((down) => this.unproject({ x: across, y: down }, x, y)),
    );
    const [xs, ys] = [corners.map((corner) => corner.x), corners.map((corner) => corner.y)];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }
}
