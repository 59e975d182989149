import { type Box, emptyBox, isEmpty, overlaps } from '@banneret/dispatch/internal';
import type { Target } from '../drawing/target';
import { Actions } from '../node/actions';
import { extentOf, ownExtentOf } from '../node/children';
import { CLIPS, TRANSFORMED } from '../node/flags';
import type { CoverLayer } from '../node/layer';
import type { WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';
import { damagePlace, visiblePart } from '../passes/damage';
import { holdsFrost } from '../passes/paint/frost';
import { Region } from '../passes/paint/region';
import { paintKept } from './canvas-layer';
import { LayerPicture } from './layer-picture';
import type { PictureStore } from './picture-store';
import { Shape } from './shape';

/** Siblings count as being in motion once they have made this many moves, in two or more frames in a row. */
const MOVES = 24;
/** After this many frames without motion the covers go, so that a screen at rest has the pixels of one that never moved. */
const REST = 15;
const MAX_COVERS = 128;
/** A cover that changes twice within the first many frames has no picture for the second many. */
const SOON = 4;
const CALM = 30;
/** A container that takes more of the screen than this is likely to be mostly clear, so its children are kept one by one. */
const LARGE_SHARE = 1 / 3;

/** The moves of one widget's children. */
interface Motion {
  readonly since: number;
  frame: number;
  moves: number;
  /** The index of the last child that has moved in that frame. */
  last: number;
}

/** A still widget that is painted over something in motion. While it is kept, a picture stands in for it and its descendants. */
export class Cover implements CoverLayer {
  readonly picture: LayerPicture;
  readonly shape = new Shape();
  isKept = false;
  hasChanged = false;
  changedAt = -Infinity;
  /** It has no picture before this frame. */
  calmAt = 0;
  /** The frame in which it turned out to need the screen itself, as a blend mode does. */
  refusedAt = Infinity;
  /** The last frame in which something moved beneath it. */
  wantedAt = 0;
  readonly #covers: Covers;

  constructor(node: WidgetNode, covers: Covers) {
    this.picture = new LayerPicture(node, 0);
    this.#covers = covers;
  }

  boxChanged(): void {
    this.picture.boxChanged();
  }

  outdate(box?: Box): void {
    this.hasChanged = true;
    this.picture.outdate(box);
  }

  reset(): void {
    this.#covers.remove(this);
  }

  paint(target: Target): boolean {
    if (!this.isKept || target.origin || target.distorted) return false;
    return paintKept(target, this.picture, this.shape, this.#covers.store) || this.refuse();
  }

  refuse(): false {
    this.isKept = false;
    this.refusedAt = this.#covers.frame;
    return false;
  }
}

/**
 * Finds what lies still over things in motion, such as a HUD over nameplates, and keeps its picture until it changes. A picture's
 * pixels differ a little from those of painting, so all of a cover is damaged whenever it gains, loses or renews one.
 */
export class Covers {
  /** The world layers, whose children are always taken to be in motion. */
  readonly worlds = new Set<WidgetNode>();
  /** Counts the frames, apart from those that paint everything afresh. */
  frame = 0;
  readonly store: PictureStore;
  readonly #scene: Scene;
  readonly #covers = new Set<Cover>();
  readonly #motions = new Map<WidgetNode, Motion>();
  #lastMotionAt = 0;

  constructor(scene: Scene, store: PictureStore) {
    this.store = store;
    this.#scene = scene;
  }

  moved(node: WidgetNode): void {
    const { parent, index } = node;
    if (!parent || parent.extras?.holdsWorld) return;
    // Moves are made between two paints, and count for the second.
    const frame = this.frame + 1;
    const motion = this.#motions.get(parent);
    if (!motion) return void this.#motions.set(parent, { since: frame, frame, moves: 1, last: index });
    motion.last = motion.frame === frame ? Math.max(motion.last, index) : index;
    motion.frame = frame;
    motion.moves++;
  }

  /** `widget` has asked for what lies in `box` to be painted again, its descendants included. */
  redrawn(widget: WidgetNode, box: Box): void {
    for (const cover of this.#covers) {
      const { node } = cover.picture;
      if (node.isWithin(widget) && overlaps(box, extentOf(node, node.left, node.top, emptyBox()))) cover.outdate();
    }
  }

  /** Chooses the covers of the frame that is about to be painted. If that paints `afresh`, no time has passed for them. */
  update(afresh: boolean): void {
    if (!afresh) this.frame++;
    if (this.worlds.size + this.#motions.size + this.#covers.size === 0) return;
    const { frame } = this;
    const { damage } = this.#scene;
    for (const [parent, motion] of this.#motions) if (motion.frame < frame) this.#motions.delete(parent);
    if (this.worlds.size + this.#motions.size > 0) this.#lastMotionAt = frame;
    else if (!afresh && frame - this.#lastMotionAt >= REST) return this.removeAll();
    if (damage.isEmpty) return;
    const damaged = damage.all ? [damage.screen] : damage.areas;
    const region = new Region(
      damaged.map((area) => damage.toUnits(area)),
      damage.all,
    );
    for (const cover of this.#covers) if (cover.hasChanged) this.#noteChange(cover);
    for (const node of this.worlds) {
      const seen = visiblePart(node, ownExtentOf(node, node.left, node.top, emptyBox()), Actions.SHOWALL);
      if (!isEmpty(seen)) this.#keepAbove(node, Infinity, new Region([seen], false));
    }
    if (!afresh)
      for (const [parent, { since, moves, last }] of this.#motions)
        if (since < frame && moves >= MOVES) this.#keepAbove(parent, last, region);
    for (const cover of this.#covers) if (!cover.isKept && cover.wantedAt < frame) this.remove(cover);
  }

  remove(cover: Cover): void {
    const { node } = cover.picture;
    this.#covers.delete(cover);
    cover.picture.release();
    node.needExtras().cover = undefined;
    if (cover.isKept) damagePlace(node);
  }

  removeAll(): void {
    for (const cover of this.#covers) this.remove(cover);
  }

  #noteChange(cover: Cover): void {
    if (this.frame - cover.changedAt <= SOON) cover.calmAt = this.frame + CALM;
    cover.changedAt = this.frame;
    cover.hasChanged = false;
    if (cover.isKept) damagePlace(cover.picture.node);
    cover.isKept = false;
  }

  /** Keeps what reaches into `region` and comes after the child of `parent` that has the index `last`. */
  #keepAbove(parent: WidgetNode, last: number, region: Region): void {
    const { screen, overlay } = this.#scene;
    // What is within a transform is part of a picture already.
    if (parent.space || parent.scene !== this.#scene) return;
    // So is what is within a cover, and a new cover in there would count as a change to it.
    let from: WidgetNode = parent;
    for (let at: WidgetNode = parent; at.parent; at = at.parent)
      if (at.extras?.cover?.isKept) [from, last] = [at.parent, at.index];
    for (let above: WidgetNode | null = from; above; last = above.index, above = above.parent) {
      this.#keepChildren(above, last, region);
      if (above === screen) this.#keepChildren(overlay, -1, region);
    }
  }

  #keepChildren(parent: WidgetNode, after: number, region: Region): void {
    if (after + 1 >= (parent.children?.nodes.length ?? 0)) return;
    for (const child of region.childrenOf(parent)) if (child && child.index > after) this.#keep(child, region);
  }

  #keep(node: WidgetNode, region: Region): void {
    const { frame } = this;
    if (node.flags & TRANSFORMED || !(node.recActions & Actions.SHOWALL) || node.extras?.holdsWorld) return;
    // Nothing else sets it.
    let cover = node.extras?.cover as Cover | undefined;
    if (cover?.isKept || !region.touchesTree(node)) return;
    if (this.#suitsPicture(node)) {
      if (!cover && this.#covers.size >= MAX_COVERS) return;
      cover ??= new Cover(node, this);
      node.needExtras().cover = cover;
      this.#covers.add(cover);
      cover.wantedAt = frame;
      if (cover.refusedAt === frame) return;
      if (cover.refusedAt > frame && cover.calmAt <= frame) return this.#begin(cover);
    }
    // What a view clips may be scrolling, and is kept with the view or not at all.
    if (!(node.flags & CLIPS) || holdsFrost(node)) this.#keepChildren(node, -1, region);
  }

  #suitsPicture(node: WidgetNode): boolean {
    const { screen } = this.#scene;
    const { left, top, right, bottom } = extentOf(node, 0, 0, emptyBox());
    const share = ((right - left) * (bottom - top)) / (screen.width * screen.height);
    return share <= (node.children && !(node.flags & CLIPS) ? LARGE_SHARE : 1.1) && !holdsFrost(node);
  }

  #begin(cover: Cover): void {
    const { node } = cover.picture;
    node.eachInTree((inner) => inner !== node && inner.extras?.cover?.reset());
    // Giving up the covers within it is no change to what it shows.
    cover.hasChanged = false;
    cover.isKept = true;
    damagePlace(node);
  }
}
