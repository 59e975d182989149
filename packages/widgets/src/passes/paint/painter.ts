import { type Box, emptyBox } from '@banneret/dispatch/internal';
import { Brush } from '../../drawing/brush';
import { snap } from '../../geometry/snap';
import { Actions } from '../../node/actions';
import { CLIPS, defaults, FOCUS_RING, type WidgetNode } from '../../node/node';
import type { StageCore } from '../../widget/stage-core';
import type { Region } from './region';

/** A canvas cannot say how many saves a `paint` that threw has left, and restoring too often is harmless. */
const UNWIND_DEPTH = 1024;

/** What a painter needs to paint a frame, as opposed to answering a program's own call of `showAll`. */
export interface Pass {
  readonly region: Region;
  /** The device pixels to stay within, if any. Only what reaches past them is clipped: a clip near a curve changes its pixels. */
  readonly clip: Box | null;
}

/** The painter whose cascade is inside an overridden `show` or `showAll`. */
let resumable: Painter | null = null;

/** Runs the two painting cascades on one context, and keeps the state that one widget leaves from reaching the next. */
export class Painter {
  readonly #ctx: CanvasRenderingContext2D;
  readonly #stage: StageCore | null;
  readonly #pass: Pass | null;
  readonly #brush: Brush;
  /** The viewports that are being clipped to, outermost first. */
  readonly #clips: Box[] = [];
  /** A run of brush strokes shares one save. */
  #brushing = false;
  #recoveries = 0;
  /** For each widget on the way to an animated one, the children that lead there. */
  #paths: Map<WidgetNode, Set<WidgetNode>> | null = null;
  #cascaded = false;

  constructor(ctx: CanvasRenderingContext2D, stage: StageCore | null, pass: Pass | null) {
    this.#ctx = ctx;
    this.#stage = stage;
    this.#pass = pass;
    this.#brush = Brush.on(ctx, stage);
    this.#setUp();
  }

  /** The painter that a widget's own `show` or `showAll` goes on with. */
  static for(ctx: CanvasRenderingContext2D, node: WidgetNode): Painter {
    return resumable && resumable.#ctx === ctx ? resumable : new Painter(ctx, node.stage, null);
  }

  /** Ends a pass, and leaves the context as it was found. */
  finish(): void {
    this.#ctx.restore();
  }

  showAll(node: WidgetNode): void {
    this.#paintTree(node);
    this.#endBrushing();
  }

  /** Calls `show` down from `top`, along the ways to `animated` only. */
  show(top: WidgetNode, animated: readonly WidgetNode[]): void {
    const paths = new Map<WidgetNode, Set<WidgetNode>>();
    for (const target of animated) {
      for (let node = target; node !== top && node.parent; node = node.parent) {
        paths.set(node.parent, (paths.get(node.parent) ?? new Set<WidgetNode>()).add(node));
      }
    }
    this.#paths = paths;
    this.#show(top);
  }

  /** The context's origin is at the corner of `node`. */
  showChildren(node: WidgetNode): void {
    this.#showChildren(node, node.left, node.top);
    this.#cascaded = true;
  }

  #showChildren(node: WidgetNode, originX: number, originY: number): void {
    const children = this.#paths
      ? [...(this.#paths.get(node) ?? [])].sort((a: WidgetNode, b: WidgetNode): number => a.index - b.index)
      : (node.children?.nodes ?? []);
    if (children.length === 0) return;
    const ctx = this.#ctx;
    const recoveries = this.#recoveries;
    ctx.translate(-originX, -originY);
    if (node.flags & CLIPS) this.#pushClip(node);
    for (const child of children) if (child?.parent === node && child.recActions & Actions.UPDATE) this.#show(child);
    if (node.flags & CLIPS) this.#popClip();
    if (recoveries === this.#recoveries) ctx.translate(originX, originY);
  }

  #show(node: WidgetNode): void {
    this.#cascaded = false;
    if (node.receiver.show !== defaults.methods.show) this.#callOverride(node, 'show', node.left, node.top);
    // An override that does not call `super.show` would otherwise freeze its animated children.
    if (!this.#cascaded) this.#showChildren(node, 0, 0);
  }

  #paintTree(node: WidgetNode): void {
    const region = this.#pass?.region;
    const widget = node.receiver;
    const touched = !node.children || !region || region.touchesOwn(node);
    if (touched && widget.paint !== defaults.methods.paint) this.#callOverride(node, 'paint', node.left, node.top);
    else if (touched && widget.paintWith !== defaults.methods.paintWith) this.#callWithBrush(node, false);

    if (node.children) {
      const clips = node.flags & CLIPS;
      if (clips) this.#pushClip(node);
      for (const child of region?.childrenOf(node) ?? node.children.nodes) {
        if (child?.parent !== node || !(child.recActions & Actions.SHOWALL) || (region && !region.touchesTree(child)))
          continue;
        if (child.receiver.showAll === defaults.methods.showAll) this.#paintTree(child);
        else this.#callOverride(child, 'showAll', 0, 0);
      }
      if (clips) this.#popClip();
    }
    if (touched && node.flags & FOCUS_RING) this.#callWithBrush(node, true);
  }

  #callWithBrush(node: WidgetNode, focus: boolean): void {
    if (!this.#brushing) this.#ctx.save();
    this.#brushing = true;
    this.#brush.setOrigin(node.left, node.top);
    try {
      const clip = this.#pass?.clip;
      if (focus) node.receiver.paintFocus(this.#brush);
      else if (clip && !this.#pass.region.enclosesOwn(node)) this.#paintWithin(node, clip);
      else node.receiver.paintWith(this.#brush);
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Paints a widget that reaches past the damage, such as the panel behind it, into just those device pixels. */
  #paintWithin(node: WidgetNode, { left, top, right, bottom }: Box): void {
    const brush = this.#brush;
    const { scale } = brush;
    brush.withClip(
      left / scale - node.left,
      top / scale - node.top,
      (right - left) / scale,
      (bottom - top) / scale,
      (): void => node.receiver.paintWith(brush),
    );
  }

  #endBrushing(): void {
    if (!this.#brushing) return;
    this.#brushing = false;
    this.#ctx.restore();
    this.#brush.forget();
  }

  #callOverride(node: WidgetNode, method: 'paint' | 'show' | 'showAll', x: number, y: number): void {
    const ctx = this.#ctx;
    const outer = resumable;
    const recoveries = this.#recoveries;
    this.#endBrushing();
    ctx.save();
    ctx.translate(x, y);
    ctx.beginPath();
    resumable = method === 'paint' ? null : this;
    try {
      node.receiver[method](ctx);
      // If a descendant threw meanwhile, this override's own saves are gone and its restores have taken ours.
      if (recoveries === this.#recoveries) ctx.restore();
      else this.#recover();
    } catch (error) {
      if (!this.#pass) ctx.restore();
      this.#fail(error);
    } finally {
      resumable = outer;
    }
  }

  #fail(error: unknown): void {
    if (!this.#pass || !this.#stage) {
      this.#endBrushing();
      for (const _ of this.#clips.splice(0)) this.#ctx.restore();
      throw error;
    }
    this.#recover();
    this.#stage.router.lists.faults.report(error);
  }

  #recover(): void {
    for (let depth = 0; depth < UNWIND_DEPTH; depth++) this.#ctx.restore();
    this.#recoveries++;
    this.#brushing = false;
    this.#brush.forget();
    this.#setUp();
    for (const box of this.#clips) this.#clipTo(box);
  }

  #setUp(): void {
    if (!this.#pass) return;
    const { scale } = this.#brush;
    this.#ctx.save();
    this.#ctx.scale(scale, scale);
  }

  #pushClip(node: WidgetNode): void {
    const box = node.viewport(emptyBox());
    this.#endBrushing();
    this.#clips.push(box);
    this.#clipTo(box);
  }

  #popClip(): void {
    this.#endBrushing();
    this.#clips.pop();
    this.#ctx.restore();
  }

  #clipTo(box: Box): void {
    const { scale } = this.#brush;
    const ctx = this.#ctx;
    const left = snap(box.left, scale);
    const top = snap(box.top, scale);
    ctx.save();
    ctx.beginPath();
    ctx.rect(left, top, Math.max(0, snap(box.right, scale) - left), Math.max(0, snap(box.bottom, scale) - top));
    ctx.clip();
  }
}
