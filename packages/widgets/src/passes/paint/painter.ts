import { type Box, emptyBox } from '@banneret/dispatch/internal';
import type { Paint } from '../../css/values';
import { Brush } from '../../drawing/brush';
import { clipTo, setTransform } from '../../drawing/canvas-backend';
import { traceRoundBoxes } from '../../drawing/round-box';
import { fromOrigin, type Target } from '../../drawing/target';
import { snap } from '../../geometry/snap';
import { Actions } from '../../node/actions';
import { CLIPS, FOCUS_RING, TRANSFORMED } from '../../node/flags';
import type { WidgetNode } from '../../node/node';
import { NO_LOOK } from '../../styles/look';
import { aimBrush, clipsOwnContent, paintWithBrush, roundClipOf } from '../style';
import { frostsUnder, paintFrost } from './frost';
import type { Region } from './region';

/** The override that is running now, with the painter that called it. Its `super` call goes on from there. */
export const overriding: { painter: Painter | null; method: string } = { painter: null, method: '' };

/** Runs the `showAll` cascade on one target, and keeps the state that one widget leaves from reaching the next. */
export class Painter {
  readonly target: Target;
  /** What to paint. Without it, everything is. */
  readonly region: Region | null;
  /** In the `show` cascade: for each widget on the way to an animated one, the children that lead there. Without it, all are visited. */
  showPaths: Map<WidgetNode, Set<WidgetNode>> | undefined;
  /** Whether the override of `show` that is running has called `super.show`. */
  showCascaded = false;
  /** The device pixels to stay within, if any. Only what reaches past it is clipped: a clip near a curve changes its pixels. */
  readonly #limit: Box | null;
  readonly #brush: Brush;

  constructor(target: Target, region: Region | null, limit: Box | null = null) {
    this.target = target;
    this.region = region;
    this.#limit = limit;
    this.#brush = Brush.on(target.backend, target.services, target.scale, this.#fromOrigin({ ...target.bounds }));
  }

  /** Paints `node` as its parent's cascade would: if its mask allows, through its transform and its `showAll`. */
  paintChild(node: WidgetNode): void {
    if (!(node.recActions & Actions.SHOWALL)) return;
    for (const frost of frostsUnder(node, this.region)) paintFrost(this.target, frost);
    if (node.flags & TRANSFORMED) node.space?.paint(this.target, this.region);
    else if (this.region?.touchesTree(node) !== false && !this.#paintCover(node)) this.paintUntransformed(node);
  }

  paintUntransformed(node: WidgetNode): void {
    if (node.receiver.showAll === node.base.showAll) return this.paintTree(node);
    // The override is promised screen coordinates, and may do anything to the context.
    const { backend, origin, onScreenUse } = this.target;
    onScreenUse?.();
    if (origin) backend.push((ctx) => ctx.translate(-origin.x, -origin.y));
    const inner = new Painter({ ...this.target, origin: undefined, distorted: true }, this.region);
    inner.callOverride(node, 'showAll', 0, 0);
    if (origin) backend.pop();
  }

  paintTree(node: WidgetNode): void {
    const touched = !node.children || this.region?.touchesOwn(node) !== false;
    if (touched) this.paintOwn(node);
    if (node.children) this.clipped(node, this.#paintChildren);
    if (touched && node.flags & FOCUS_RING) this.#callWithBrush(node, true);
  }

  paintOwn(node: WidgetNode): void {
    const { paint, paintWith } = node.receiver;
    const freely = paint !== node.base.paint;
    if (node.looks || (!freely && paintWith !== node.base.paintWith)) this.#callWithBrush(node, false, freely);
    if (freely) this.callPaint(node);
  }

  callPaint(node: WidgetNode): void {
    const rounded = node.looks && clipsOwnContent(node, node.looks) && this.#pushRoundClip(node);
    this.callOverride(node, 'paint', this.#x(node.left), this.#y(node.top));
    if (rounded) this.target.backend.pop();
  }

  /** Paints the layers of a mask over the box of `node`, with its radius. */
  paintMask(node: WidgetNode, mask: readonly Paint[]): void {
    this.#brush.setOrigin(this.#x(node.left), this.#y(node.top));
    const look = { ...NO_LOOK, background: mask, radius: node.looks?.box.radius ?? 0 };
    try {
      this.#brush.paintLook(look, 0, 0, node.width, node.height);
    } catch (error) {
      this.#fail(error);
    }
  }

  paintChildren(node: WidgetNode): void {
    const { region, target } = this;
    const found = region?.childrenOf(node) ?? node.children?.nodes ?? [];
    const children = node.children?.paintOrder?.(found) ?? found;
    const slides = node.children?.slidePainter;
    if (slides && region) slides.paint(children, target, region, (child) => this.paintChild(child));
    else for (const child of children) if (child?.parent === node) this.paintChild(child);
  }

  /** Calls `draw` within the viewport of `node`, if it clips. */
  clipped(node: WidgetNode, draw: (node: WidgetNode) => void): void {
    if (!(node.flags & CLIPS)) return draw(node);
    const { backend, scale } = this.target;
    const { left, top, right, bottom } = this.#fromOrigin(node.viewport(emptyBox()));
    const x = snap(left, scale);
    const y = snap(top, scale);
    backend.push((ctx) => clipTo(ctx, x, y, snap(right, scale) - x, snap(bottom, scale) - y));
    const rounded = this.#pushRoundClip(node);
    draw(node);
    if (rounded) backend.pop();
    backend.pop();
  }

  #pushRoundClip(node: WidgetNode): boolean {
    const shape = roundClipOf(node);
    if (!shape) return false;
    // An enlarged picture has other pixels than the screen.
    const { scale } = this.target;
    const x = snap(this.#x(shape.x), scale);
    const y = snap(this.#y(shape.y), scale);
    const right = snap(this.#x(shape.x + shape.width), scale);
    const bottom = snap(this.#y(shape.y + shape.height), scale);
    this.target.backend.push((ctx) => {
      traceRoundBoxes(ctx, { ...shape, x, y, width: right - x, height: bottom - y });
      ctx.clip();
    });
    return true;
  }

  /** Calls one of the widget's own methods with a clean context, whose origin is at `x` and `y`. */
  callOverride(node: WidgetNode, method: 'paint' | 'show' | 'showAll', x: number, y: number): void {
    const { backend, faults } = this.target;
    const { context: ctx, recoveries } = backend;
    const { painter: outer, method: outerMethod } = overriding;
    backend.endRun();
    backend.lendings++;
    ctx.save();
    ctx.translate(x, y);
    ctx.beginPath();
    overriding.painter = this;
    overriding.method = method;
    try {
      node.receiver[method](ctx);
      // If a descendant threw meanwhile, this override's own saves are gone and its restores have taken ours.
      if (recoveries === backend.recoveries) ctx.restore();
      else backend.recover();
    } catch (error) {
      if (!faults) ctx.restore();
      this.#fail(error);
    } finally {
      overriding.painter = outer;
      overriding.method = outerMethod;
    }
  }

  readonly #paintChildren = (node: WidgetNode): void => {
    if (!node.children?.layer?.paint(this.target, this.region?.areas ?? [this.target.bounds])) this.paintChildren(node);
  };

  #callWithBrush(node: WidgetNode, focus: boolean, boxOnly = false): void {
    const brush = this.#brush;
    const limit = this.#limit;
    brush.setOrigin(this.#x(node.left), this.#y(node.top));
    try {
      aimBrush(brush, node);
      if (focus) node.receiver.paintFocus(brush);
      else if (limit && !this.region?.enclosesOwn(node)) this.#within(limit, () => paintWithBrush(brush, node));
      else paintWithBrush(brush, node, boxOnly);
    } catch (error) {
      this.#fail(error);
    }
  }

  #paintCover(node: WidgetNode): boolean {
    const cover = node.extras?.cover;
    if (!cover?.isKept) return false;
    return this.#limit ? this.#within(this.#limit, () => cover.paint(this.target)) : cover.paint(this.target);
  }

  /** Paints flat colour or a picture, which reaches past the damage, into just some device pixels. */
  #within<T>({ left, top, right, bottom }: Box, paint: () => T): T {
    const { backend, scale } = this.target;
    backend.push((ctx) => {
      // In units, the clip would not lie exactly on the pixels.
      setTransform(ctx, 1, 0, 0, 1, 0, 0);
      clipTo(ctx, left, top, right - left, bottom - top);
      ctx.scale(scale, scale);
    });
    try {
      return paint();
    } finally {
      backend.pop();
    }
  }

  #fail(error: unknown): void {
    const { backend, faults } = this.target;
    if (!faults) throw error;
    backend.recover();
    faults.report(error);
  }

  #x(at: number): number {
    return fromOrigin(at, this.target.origin?.x);
  }

  #y(at: number): number {
    return fromOrigin(at, this.target.origin?.y);
  }

  #fromOrigin({ left, top, right, bottom }: Box): Box {
    return { left: this.#x(left), top: this.#y(top), right: this.#x(right), bottom: this.#y(bottom) };
  }
}
