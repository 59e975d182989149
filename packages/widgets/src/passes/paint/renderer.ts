import { type Box, emptyBox, isEmpty } from '@banneret/dispatch/internal';
import { Actions } from '../../node/actions';
import { ownExtentOf } from '../../node/children';
import { nodeOf, type WidgetNode } from '../../node/node';
import type { StageCore } from '../../widget/stage-core';
import { visiblePart } from '../damage';
import { Painter } from './painter';
import { Region } from './region';

/** The canvases that a renderer paints on. */
export interface Surfaces {
  readonly context: CanvasRenderingContext2D;
  createSurface(width: number, height: number): CanvasRenderingContext2D;
}

const NONE: readonly WidgetNode[] = [];

/** Repairs a stage's damage, so that the result equals a full repaint pixel for pixel. */
export class Renderer {
  background: string | undefined;
  /** The device pixels that the latest repair painted. */
  repaired: readonly Box[] = [];
  readonly #stage: StageCore;
  readonly #surfaces: Surfaces;
  #scratch: CanvasRenderingContext2D | null = null;

  constructor(stage: StageCore, surfaces: Surfaces) {
    this.#stage = stage;
    this.#surfaces = surfaces;
  }

  /** Says whether it painted anything. */
  repair(): boolean {
    const { damage } = this.#stage;
    const animated = this.#damageAnimated();
    if (damage.isEmpty) return false;
    const areas = damage.take();
    this.repaired = areas ?? [{ ...damage.screen }];
    // What `show` is about to draw must be gone from the next frame, whatever becomes of its widget.
    this.#damageAnimated();
    if (isEmpty(damage.screen)) return false;

    const { context } = this.#surfaces;
    const region = new Region(this.repaired, damage.scale, !areas);
    if (!areas) this.#paint(context, [region], [null], animated);
    else if (region.cuts(this.#stage.screen) || region.cuts(nodeOf(this.#stage.overlay)))
      this.#paintAndCopy(region, animated);
    else
      this.#paint(
        context,
        areas.map((area: Box): Region => new Region([area], damage.scale, false)),
        areas,
        animated,
      );
    return true;
  }

  /** Damages the animated widgets that `show` would reach, and returns them. */
  #damageAnimated(): readonly WidgetNode[] {
    const { animated, topWindow, damage } = this.#stage;
    if (animated.size === 0 || !topWindow) return NONE;
    let shown: WidgetNode[] | undefined;
    for (const node of animated) {
      if (node.treeTop !== topWindow) continue;
      const box = visiblePart(node, ownExtentOf(node, node.left, node.top, emptyBox()), Actions.UPDATE);
      if (isEmpty(box)) continue;
      damage.add(box);
      shown ??= [];
      shown.push(node);
    }
    return shown ?? NONE;
  }

  /** Antialiasing differs where a clip cuts a curve, so the widgets are painted whole elsewhere and the areas are copied. */
  #paintAndCopy(region: Region, animated: readonly WidgetNode[]): void {
    const { right: width, bottom: height } = this.#stage.damage.screen;
    if (this.#scratch?.canvas.width !== width || this.#scratch.canvas.height !== height) {
      this.#scratch = this.#surfaces.createSurface(width, height);
    }
    this.#paint(this.#scratch, [region], [null], animated);
    const { context } = this.#surfaces;
    for (const { left, top, right, bottom } of this.repaired) {
      context.clearRect(left, top, right - left, bottom - top);
      context.drawImage(
        this.#scratch.canvas,
        left,
        top,
        right - left,
        bottom - top,
        left,
        top,
        right - left,
        bottom - top,
      );
    }
  }

  /** The three layers: every window, then what the top one animates, then the overlay. */
  #paint(
    ctx: CanvasRenderingContext2D,
    regions: Region[],
    clips: (Box | null)[],
    animated: readonly WidgetNode[],
  ): void {
    const stage = this.#stage;
    const paintLayer = (root: WidgetNode): void => {
      if (!root.children?.nodes.length) return;
      regions.forEach((region: Region, at: number): void => {
        const painter = new Painter(ctx, stage, { region, clip: clips[at] ?? null });
        painter.showAll(root);
        painter.finish();
      });
    };
    this.#clear(ctx);
    paintLayer(stage.screen);
    if (stage.topWindow && regions[0] && animated.length > 0) {
      const painter = new Painter(ctx, stage, { region: regions[0], clip: null });
      painter.show(stage.topWindow, animated);
      painter.finish();
    }
    paintLayer(nodeOf(stage.overlay));
  }

  #clear(ctx: CanvasRenderingContext2D): void {
    for (const { left, top, right, bottom } of this.repaired) {
      ctx.clearRect(left, top, right - left, bottom - top);
      if (!this.background) continue;
      ctx.save();
      ctx.fillStyle = this.background;
      ctx.fillRect(left, top, right - left, bottom - top);
      ctx.restore();
    }
  }
}
