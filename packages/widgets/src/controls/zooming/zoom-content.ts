import {
  addTransform,
  childrenInFlow,
  clamp,
  isMirrored,
  type Point,
  type Rect,
  type Size,
  setDefaults,
  sizeOfChildren,
  transformOf,
  Widget,
  type WidgetOptions,
} from '../../core';
import { holdsFocusable } from '../tree-queries';

/** However far it is panned, the content still reaches this share of the way into its view. With more, its edges could not be put in the middle. */
const LEAST_IN_VIEW = 0.5;

/** The children of a zoom view, and where the view shows them. Points count from the top, and from the edge where lines start. */
export class ZoomContent extends Widget {
  /** The size at which it is shown. */
  zoom: number;
  /** Where its origin is in the view. */
  offset: Point = { x: 0, y: 0 };
  /** Around all of its children, which may also stand before its origin and above it. */
  extent: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #view: Widget;
  #removeTransform: (() => void) | undefined;

  constructor(view: Widget, zoom: number) {
    super({ parent: view });
    this.#view = view;
    this.zoom = zoom;
    this.#transform();
  }

  /** Shows it at `zoom`, with `point` of it as near to `at` in the view as the limits allow, and says whether that is any change. */
  showAt(point: Point, at: Point, zoom: number): boolean {
    const { extent, offset } = this;
    const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
      const [start, length, room] = [extent[axis] * zoom, extent[side] * zoom, this.#view[side]];
      const kept = Math.min(length, room * LEAST_IN_VIEW);
      return clamp(at[axis] - point[axis] * zoom, Math.min(0, kept - start - length), Math.max(0, room - kept - start));
    };
    const [x, y] = [along('x', 'width'), along('y', 'height')];
    if (x === offset.x && y === offset.y && zoom === this.zoom) return false;
    this.zoom = zoom;
    this.offset = { x, y };
    this.#transform();
    return true;
  }

  /** Moves it within the view, and says whether it could. */
  moveInView(dx: number, dy: number): boolean {
    return this.showAt({ x: 0, y: 0 }, { x: this.offset.x + dx, y: this.offset.y + dy }, this.zoom);
  }

  /** The point of it that is seen at a point of the view. */
  pointAt({ x, y }: Point): Point {
    return { x: (x - this.offset.x) / this.zoom, y: (y - this.offset.y) / this.zoom };
  }

  override measureContent(): Size {
    const size = sizeOfChildren(this, Infinity);
    let [x, y] = [0, 0];
    for (const child of childrenInFlow(this)) [x, y] = [Math.min(x, child.x), Math.min(y, child.y)];
    this.extent = { x, y, width: size.width - x, height: size.height - y };
    return size;
  }

  /** Where the content has stops of its own, moving among them pans; a stop around them would be in a gamepad's way. */
  override arrangeChildren(): void {
    setDefaults<WidgetOptions>(this.#view, { focusable: !holdsFocusable(this) });
  }

  override themeChanged(): void {
    this.#transform();
  }

  /** It is an added transform, since a widget whose own one moves under a pointer that has just come goes on taking it where it was. */
  #transform(): void {
    const mirrored = isMirrored(this.#view);
    const { x, y } = this.offset;
    Object.assign(transformOf(this), { originX: mirrored ? 1 : 0, originY: 0 });
    this.#removeTransform?.();
    this.#removeTransform = addTransform(this, { offsetX: mirrored ? 0 - x : x, offsetY: y, scale: this.zoom });
  }
}
