import type { Point } from '@banneret/dispatch';
import {
  type Box,
  clamp,
  emptyBox,
  encloses,
  grow,
  intersect,
  isEmpty,
  setBox,
  unite,
} from '@banneret/dispatch/internal';
import { sizeOf } from '../drawing/damage';
import { fromOrigin, type Target } from '../drawing/target';
import type { Matrix } from '../geometry/matrix';
import { fringeAt } from '../geometry/snap';
import { CLIPS } from '../node/flags';
import type { WidgetNode } from '../node/node';
import { holdsFrost } from '../passes/paint/frost';
import type { KeptPicture } from './kept-picture';
import { contentBox, effectsOn, fitsPicture, MAX_SIDE, pixelsAround } from './layer-content';
import type { Shape } from './shape';
import type { Slide } from './slide';

/** While its scale is changing, a picture is shown up to this much larger than it was painted. */
const MAX_STRETCH = 1.5;
/** Past this many pixels to a unit, a canvas's numbers no longer hold what is drawn. */
const MAX_DENSITY = 1e9;
/** When the seen part of a huge layer moves, its picture reaches this share of the view further on each side. */
const PAN_MARGIN = 0.2;

/** Which pixels a layer's picture has. There is a new plan whenever the picture must be painted again. */
export interface PicturePlan {
  /** Counted from the one that holds the widget's corner. */
  readonly pixels: Box;
  /** Pixels for each unit. */
  readonly density: number;
  /** Where its corner lies from the widget's, in units. */
  readonly left: number;
  readonly top: number;
  /** Of a layer that is too large to keep whole: the part that it holds, in units from the widget's corner. */
  readonly part: Box | undefined;
  /** Counts the plans of its layer. */
  readonly serial: number;
  /** If the picture for the plan before is good but for some of its pixels, these are those. */
  readonly patch: Box | undefined;
}

/** The pixels to paint again for `plan` in a picture that was painted for `old`, unless that is all of them. */
export function patchFor(plan: PicturePlan, old: PicturePlan | null): Box | undefined {
  return old?.serial === plan.serial - 1 ? plan.patch : undefined;
}

/** What a layer is drawn on. */
type Place = Pick<Target, 'scale' | 'origin' | 'bounds'>;

/** Decides which pixels the picture of a layer has, and when they are out of date. The back ends paint and keep them. */
export class LayerPicture {
  readonly node: WidgetNode;
  /** Its scale or place is changing, so a picture that is nearly right will do. */
  moving = false;
  /** The largest scale that an animation is heading for, or 0. */
  peakScale = 0;
  /** Something in it depends on the screen's coordinates or pixels, so the picture is good only where it is. */
  tiedToPlace = false;
  /** Whether the picture is just what it would be at rest. */
  exact = true;
  /** A full repaint keeps the plan, so that it gives the same. */
  plan: PicturePlan | null = null;
  /** What Canvas 2D keeps of it. */
  onCanvas: KeptPicture | undefined = undefined;
  /** What WebGL keeps of it. */
  texture: { release(): void } | undefined = undefined;
  /** The pose of a widget in a world layer. Its row must drop the picture whenever that may no longer be right. */
  slide: Slide | undefined = undefined;
  readonly #border: number;
  /** The picture's pixels for each unit, and how far into a pixel the widget's corner lies. */
  #density = 0;
  #shiftX = 0;
  #shiftY = 0;
  /** The scale of the screen on which its plan holds however it is shifted, or 0. */
  #steadyAt = 0;
  #serial = 0;
  /** The last plan, if all that has changed since lies within a box, which counts from the widget's corner. */
  #outdated: { readonly plan: PicturePlan; readonly box: Box } | undefined = undefined;

  /** A `border` of clear pixels keeps the edges of a turned picture smooth. */
  constructor(node: WidgetNode, border: 0 | 1) {
    this.node = node;
    this.#border = border;
  }

  /** What it shows has changed: within `box`, in the coordinates of `pos`, or anywhere. */
  outdate(box?: Box): void {
    const { plan, node } = this;
    this.plan = null;
    this.slide?.dropPicture();
    if (plan) this.#outdated = { plan, box: emptyBox() };
    if (!box) this.#outdated = undefined;
    else if (this.#outdated) unite(this.#outdated.box, fromCorner({ ...box }, node));
  }

  /** The widget's own box has changed. */
  boxChanged(): void {
    this.#steadyAt = 0;
    this.slide?.reset();
    if (this.tiedToPlace) this.outdate();
  }

  /** Whether its plan holds however it is shifted, and the picture can be drawn as it is. */
  get isSteady(): boolean {
    return this.plan !== null && this.#steadyAt > 0 && !this.tiedToPlace;
  }

  /** The point at the corner of the picture, in the coordinates of `pos`. */
  originFor({ left, top }: PicturePlan): Point {
    return { x: this.node.left + left, y: this.node.top + top };
  }

  release(): void {
    this.onCanvas?.release();
    this.texture?.release();
    this.onCanvas = this.texture = undefined;
    this.outdate();
    this.slide?.reset();
    this.#density = 0;
  }

  /** Returns nothing if nothing of it can be seen. No side of the picture has more pixels than `sideLimit`. */
  planFor(place: Place, shape: Shape, sideLimit: number = MAX_SIDE): PicturePlan | undefined {
    const staysOnGrid = shape.isShift && this.#steadyAt === place.scale && !place.origin;
    if (staysOnGrid) this.plan ??= this.#planInPlace();
    return (staysOnGrid && this.plan) || this.#replan(place, shape, sideLimit);
  }

  /** Sets `out` to the map from the pixels of `plan` to those of `place`. */
  matrixFor({ scale, origin }: Place, shape: Shape, { density, left, top }: PicturePlan, out: Matrix): Matrix {
    const { node } = this;
    const stretch = scale / density;
    out.a = shape.a * stretch;
    out.b = shape.b * stretch;
    out.c = shape.c * stretch;
    out.d = shape.d * stretch;
    out.e = (fromOrigin(node.left, origin?.x) + shape.e + shape.a * left + shape.c * top) * scale;
    out.f = (fromOrigin(node.top, origin?.y) + shape.f + shape.b * left + shape.d * top) * scale;
    return out;
  }

  /** A plan for the same pixels as the last, if all that has changed is a patch of them. Its content need then not be measured. */
  #planInPlace(): PicturePlan | null {
    if (!this.#outdated) return null;
    const { plan, box } = this.#outdated;
    const { pixels, density } = plan;
    const patch = encloses(pixels, this.#pixelsOver(box, density, this.#border)) && this.#patchOf(pixels, density);
    return patch ? this.#planOf(pixels, density, undefined, patch) : null;
  }

  #replan(place: Place, shape: Shape, sideLimit: number): PicturePlan | undefined {
    this.#steadyAt = 0;
    this.slide?.dropPicture();
    if (shape.collapsed || !(place.scale * shape.magnification < MAX_DENSITY)) return undefined;
    this.#chooseDensity(place, shape);
    let { plan } = this;
    if (plan?.part && !encloses(plan.part, this.#seenPart(place, shape)))
      plan = this.#measure(place, shape, sideLimit, PAN_MARGIN);
    plan ??= this.#measure(place, shape, sideLimit, 0);
    this.plan = plan;
    if (isEmpty(plan.pixels)) return undefined;
    if (shape.isShift && this.exact && !plan.part && !place.origin) this.#steadyAt = place.scale;
    return plan;
  }

  #chooseDensity({ scale, origin }: Place, shape: Shape): void {
    const { magnification } = shape;
    const needed = scale * magnification;
    // At its own size, it is painted on the target's grid of pixels, so that nothing jumps when the transform ends.
    const shiftX = magnification === 1 ? fractionOf(fromOrigin(this.node.left, origin?.x) * scale) : 0;
    const shiftY = magnification === 1 ? fractionOf(fromOrigin(this.node.top, origin?.y) * scale) : 0;
    const onGrid = shiftX === this.#shiftX && shiftY === this.#shiftY;
    this.exact = onGrid && needed === this.#density;
    if (this.exact) return;
    const stretch = this.#density < scale * this.peakScale ? 1 : MAX_STRETCH;
    if (this.moving && needed <= this.#density * stretch) return;
    const ahead = Math.max(1, clamp(this.peakScale || 1.15 * magnification, magnification, 2 * magnification));
    this.exact = !this.moving || magnification === 1;
    const density =
      scale * (!this.exact ? roundedUp(ahead) : shape.isTurned ? roundedUp(magnification) : magnification);
    if (onGrid && density === this.#density) return;
    this.#density = density;
    this.#shiftX = shiftX;
    this.#shiftY = shiftY;
    this.outdate();
  }

  #measure(place: Place, shape: Shape, sideLimit: number, margin: number): PicturePlan {
    const content = contentBox(this.node);
    const screen = this.node.scene?.damage.screen ?? place.bounds;
    const pixelsAt = (density: number): Box =>
      isEmpty(content) ? content : this.#pixelsOver(content, density, this.#border);
    const whole = pixelsAt(this.#density);
    if (isEmpty(content) || fitsPicture(whole, screen, sideLimit)) return this.#planOf(whole, this.#density, undefined);

    const last = this.#density === place.scale * shape.magnification ? this.#outdated?.plan.part : undefined;
    this.#density = place.scale * shape.magnification;
    this.exact = true;
    const seen = this.#seenPart(place, shape);
    const { left, top, right, bottom } = seen;
    const [across, down] = [margin * (right - left), margin * (bottom - top)];
    const part =
      last && encloses(last, seen) ? last : setBox(seen, left - across, top - down, right + across, bottom + down);
    intersect(content, part);
    // Only a layer that is badly stretched needs so many pixels, and it makes do with fewer.
    for (let density = this.#density; ; density *= 0.75) {
      const pixels = pixelsAt(density);
      if (isEmpty(content) || fitsPicture(pixels, screen, sideLimit, 6)) return this.#planOf(pixels, density, part);
    }
  }

  #pixelsOver(box: Box, density: number, border: number): Box {
    return grow(pixelsAround(box, density, this.#shiftX, this.#shiftY), border - 1);
  }

  #planOf(
    pixels: Box,
    density: number,
    part: Box | undefined,
    patch: Box | undefined = this.#patchOf(pixels, density),
  ): PicturePlan {
    const left = (pixels.left - this.#shiftX) / density;
    const top = (pixels.top - this.#shiftY) / density;
    this.#outdated = undefined;
    return { pixels, density, left, top, part, serial: ++this.#serial, patch };
  }

  #patchOf(pixels: Box, density: number): Box | undefined {
    if (!this.#outdated) return undefined;
    const { plan, box } = this.#outdated;
    const liesAlike = plan.density === density && encloses(plan.pixels, pixels) && encloses(pixels, plan.pixels);
    // Effects and frosted glass spread a change.
    if (!liesAlike || this.tiedToPlace || effectsOn(this.node) || holdsFrost(this.node)) return undefined;
    const patch = intersect(this.#pixelsOver(box, density, fringeAt(density)), pixels);
    if (isEmpty(patch) || 2 * sizeOf(patch) > sizeOf(pixels)) return undefined;
    return setBox(
      patch,
      patch.left - pixels.left,
      patch.top - pixels.top,
      patch.right - pixels.left,
      patch.bottom - pixels.top,
    );
  }

  /** What `place` can show of it, from the widget's corner. */
  #seenPart({ bounds, scale }: Place, shape: Shape): Box {
    const { node } = this;
    const { parent } = node;
    const view = { ...bounds };
    if (parent && parent.flags & CLIPS) intersect(view, parent.viewport(emptyBox()));
    grow(fromCorner(view, node), 2 / scale);
    // A blur brings in what lies just out of sight.
    return grow(shape.unprojectBox(view, 0, 0), effectsOn(node)?.reach ?? 0);
  }
}

/** The next of four steps to each doubling. Pictures that are resampled anyway then share their sizes of text and art. */
function roundedUp(magnification: number): number {
  return 2 ** (Math.ceil(4 * Math.log2(magnification) - 1e-6) / 4);
}

function fromCorner(box: Box, { left, top }: WidgetNode): Box {
  return setBox(box, box.left - left, box.top - top, box.right - left, box.bottom - top);
}

function fractionOf(value: number): number {
  return value - Math.floor(value);
}
