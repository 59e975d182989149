import type { Point } from '@banneret/dispatch';
import { type Box, emptyBox } from '@banneret/dispatch/internal';
import { Actions, Brush } from '@banneret/widgets';
import {
  aimBrush,
  CLIPS,
  clipsOwnContent,
  contentExtentOf,
  FOCUS_RING,
  type Frost,
  fringeAt,
  fromOrigin,
  frostsUnder,
  NO_LOOK,
  ownExtentOf,
  type Paint,
  Painter,
  paintWithBrush,
  Region,
  roundClipOf,
  type SlidePainter,
  TRANSFORMED,
  toUnits,
  type WidgetNode,
} from '@banneret/widgets/internal';
import type { Batch } from './batch';
import { paintFrost } from './effects';
import { formatOf } from './game-target';
import type { Gpu } from './gpu';
import { keptDrawer, paintCover, paintLayer } from './layer-painter';
import { QuadBackend } from './quad-backend';
import type { RawJob } from './raw-drawing';

/** What widgets are being painted on: the screen, or a layer's picture. */
export interface Place {
  readonly batch: Batch;
  /** Pixels for each unit. */
  readonly scale: number;
  /** The point at the top left corner, in the coordinates of `pos`. The screen has none. */
  readonly origin?: Point;
  /** How many layers' pictures are being painted around this one. */
  readonly depth: number;
  /** This is called when something is painted that depends on where it is on the screen. */
  readonly onScreenUse?: () => void;
}

/** Runs the `showAll` cascade into a batch. What needs a 2D context is handed to the painter of that back end. */
export class TreePainter {
  readonly gpu: Gpu;
  readonly place: Place;
  readonly backend: QuadBackend;
  /** What is being painted, in the coordinates of `pos`. */
  readonly region: Region;
  /** All that the place can show, in the same coordinates. */
  readonly bounds: Box;
  readonly scale: number;
  readonly origin: Point | undefined;
  readonly #brush: Brush;

  /** The painter paints the pixels of `area`, or the whole surface without it. */
  constructor(gpu: Gpu, place: Place, area?: Box) {
    const { batch, scale } = place;
    const { width, height } = batch.surface;
    const whole = { left: 0, top: 0, right: width, bottom: height };
    this.gpu = gpu;
    this.place = place;
    this.scale = scale;
    this.origin = place.origin;
    this.bounds = toUnits(whole, place);
    // Damage to the screen has a pixel to spare, and the patch of a picture has none.
    const fringe = area && place.origin ? fringeAt(scale) : 1;
    this.region = new Region([area ? toUnits(area, place) : this.bounds], !area && !place.origin, fringe / scale);
    this.backend = new QuadBackend(gpu, batch, scale, area ?? whole, (node) => this.#pixelsOfOwn(node));
    this.backend.onScreenUse = place.onScreenUse;
    const seen = { left: 0, top: 0, right: width / scale, bottom: height / scale };
    this.#brush = Brush.on(this.backend, gpu.scene.services, scale, seen);
  }

  /** Returns the painter of a picture that is painted on the way. */
  on(place: Place, area?: Box): TreePainter {
    return new TreePainter(this.gpu, place, area);
  }

  paintChild(node: WidgetNode): void {
    if (!(node.recActions & Actions.SHOWALL)) return;
    for (const frost of frostsUnder(node, this.region)) this.#paintFrost(frost);
    if (node.flags & TRANSFORMED) paintLayer(this, node);
    else if (this.region.touchesTree(node) && !paintCover(this, node)) this.paintUntransformed(node);
  }

  paintUntransformed(node: WidgetNode): void {
    if (node.receiver.showAll === node.base.showAll) return this.paintTree(node);
    const box = this.pixelsOver(contentExtentOf(node, node.left, node.top, emptyBox()));
    const changedAt = this.gpu.changes.lastTreeChange(node);
    this.paintIn2D({ node, name: 'showAll', box, changedAt }, (painter) => painter.paintUntransformed(node));
  }

  paintTree(node: WidgetNode): void {
    const touched = !node.children || this.region.touchesOwn(node);
    if (touched) this.paintOwn(node);
    if (node.children) this.paintChildren(node);
    if (touched && node.flags & FOCUS_RING) this.#callWithBrush(node, true);
  }

  paintOwn(node: WidgetNode): void {
    const { paint, paintWith } = node.receiver;
    const freely = paint !== node.base.paint;
    if (node.looks || (!freely && paintWith !== node.base.paintWith)) this.#callWithBrush(node, false, freely);
    if (!freely) return;
    if (node.looks && clipsOwnContent(node, node.looks)) this.#withinRoundClip(node, () => this.#callPaint(node));
    else this.#callPaint(node);
  }

  /** Paints the layers of a mask over the box of `node`. */
  paintMask(node: WidgetNode, mask: readonly Paint[]): void {
    this.#aimAt(node, 'mask');
    const look = { ...NO_LOOK, background: mask, radius: node.looks?.box.radius ?? 0 };
    this.gpu.scene.lists.faults.guard(() => this.#brush.paintLook(look, 0, 0, node.width, node.height));
  }

  paintChildren(node: WidgetNode): void {
    if (!(node.flags & CLIPS)) return this.#paintEach(node);
    const { left, top, right, bottom } = this.#toPixels(node.viewport(emptyBox()));
    const { round } = Math;
    const clip = { left: round(left), top: round(top), right: round(right), bottom: round(bottom) };
    this.backend.within(clip, () => this.#withinRoundClip(node, () => this.#paintEach(node)));
  }

  /** Paints a job with the Canvas 2D painter, and adds the result as a texture. */
  paintIn2D(job: Omit<RawJob, 'draw'>, paint: (painter: Painter) => void): void {
    const { services, lists } = this.gpu.scene;
    const { scale, origin, depth, onScreenUse } = this.place;
    const target = { services, faults: lists.faults, scale, origin, depth, onScreenUse, bounds: this.bounds };
    const seen = (): Region => new Region([toUnits(this.backend.view, this)], false);
    this.gpu.raw.paint(this.backend, { ...job, draw: (backend) => paint(new Painter({ ...target, backend }, seen())) });
  }

  /** The pixels that painting within `box`, in the coordinates of `pos`, may touch. */
  pixelsOver(box: Box): Box {
    const { left, top, right, bottom } = this.#toPixels(box);
    const { floor, ceil } = Math;
    return { left: floor(left), top: floor(top), right: ceil(right), bottom: ceil(bottom) };
  }

  #paintFrost(frost: Frost): void {
    const { batch, scale, origin: { x, y } = { x: 0, y: 0 } } = this.place;
    const format = batch.surface.page?.format ?? formatOf(this.gpu.device.gl, true);
    paintFrost(this.gpu, batch, frost, { a: scale, b: 0, c: 0, d: scale, e: -x * scale, f: -y * scale }, format);
  }

  #withinRoundClip(node: WidgetNode, paint: () => void): void {
    const shape = roundClipOf(node);
    if (!shape) return paint();
    const { origin } = this.place;
    this.backend.withinShape({ ...shape, x: fromOrigin(shape.x, origin?.x), y: fromOrigin(shape.y, origin?.y) }, paint);
  }

  #aimAt(node: WidgetNode, purpose: string): void {
    const { origin } = this.place;
    this.backend.begin(node, purpose);
    this.#brush.setOrigin(fromOrigin(node.left, origin?.x), fromOrigin(node.top, origin?.y));
  }

  #paintEach(node: WidgetNode): void {
    const found = this.region.childrenOf(node);
    const children = node.children?.paintOrder?.(found) ?? found;
    // `SlidePainter` is the only implementation.
    const slides = node.children?.slidePainter as SlidePainter | null | undefined;
    if (slides) slides.paintWith(keptDrawer(this), children, this, this.region, (child) => this.paintChild(child));
    else for (const child of children) if (child?.parent === node) this.paintChild(child);
  }

  #callPaint(node: WidgetNode): void {
    const { left: x, top: y } = this.#toPixels({ left: node.left, top: node.top, right: 0, bottom: 0 });
    const box = this.#pixelsOfOwn(node);
    const changedAt = this.gpu.changes.lastOwnChange(node);
    this.paintIn2D({ node, name: 'paint', box, anchor: { x, y }, changedAt }, (painter) => painter.callPaint(node));
  }

  #callWithBrush(node: WidgetNode, focus: boolean, boxOnly = false): void {
    const brush = this.#brush;
    this.#aimAt(node, focus ? 'focus' : '');
    try {
      aimBrush(brush, node);
      if (focus) node.receiver.paintFocus(brush);
      else paintWithBrush(brush, node, boxOnly);
    } catch (error) {
      this.gpu.scene.lists.faults.report(error);
    }
  }

  #pixelsOfOwn(node: WidgetNode): Box {
    return this.pixelsOver(ownExtentOf(node, node.left, node.top, emptyBox()));
  }

  #toPixels({ left, top, right, bottom }: Box): Box {
    const { scale, origin } = this.place;
    const x = (at: number): number => fromOrigin(at, origin?.x) * scale;
    const y = (at: number): number => fromOrigin(at, origin?.y) * scale;
    return { left: x(left), top: y(top), right: x(right), bottom: y(bottom) };
  }
}
