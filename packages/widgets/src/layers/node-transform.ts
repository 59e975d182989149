import type { MotionInput, Point, Rect } from '@banneret/dispatch';
import { type Box, boxOf, grow, isEmpty, type Listener, rectOf, unite } from '@banneret/dispatch/internal';
import type { Effects } from '../drawing/effects';
import { fromOrigin, type Target } from '../drawing/target';
import { outdateExtent } from '../node/children';
import { TRANSFORMED } from '../node/flags';
import type { Areas, TransformLayer } from '../node/layer';
import { WidgetNode } from '../node/node';
import { damagePlace } from '../passes/damage';
import { paintLayer } from './canvas-layer';
import { LayerPicture, type PicturePlan } from './layer-picture';
import { layersOf, type MovingLayer, type SceneLayers } from './scene-layers';
import { Pose, Shape } from './shape';
import type { Slide } from './slide';

/** Rounding to pixels and smoothing reach this many device pixels past where a transform puts an edge. */
const FRINGE = 3;

/** Shared, because a frame in which many widgets move spends most of its time fetching their objects from memory. */
const NO_POSES: readonly Pose[] = [];

/** Where a widget was seen. */
interface Place {
  readonly shape: Shape;
  readonly left: number;
  readonly top: number;
}

/** The transform of `node`, which it gets when it first needs one. */
export function transformFor(node: WidgetNode): NodeTransform {
  const extras = node.needExtras();
  extras.nodeTransform ??= new NodeTransform(node);
  return extras.nodeTransform as NodeTransform;
}

/** Whether a hovered listener is `node`, or lies within or around it. */
function isRelated(hovered: Listener, node: WidgetNode): boolean {
  return hovered instanceof WidgetNode && (hovered.isWithin(node) || node.isWithin(hovered));
}

function reindex(node: WidgetNode): void {
  if (node.indexSlot >= 0) node.owner?.moved(node);
}

function inheritSpace(node: WidgetNode): void {
  if (!(node.flags & TRANSFORMED)) node.space = node.parent?.space ?? null;
  reindex(node);
}

/**
 * The poses of one widget, and the space and the layer that they make. While they change nothing it stands aside, and the
 * widget costs what any other does.
 *
 * The first change in a frame damages the place where the widget was. The compose pass damages the place where it is.
 */
export class NodeTransform implements TransformLayer, MovingLayer {
  readonly node: WidgetNode;
  /** The program's own pose. */
  readonly pose = new Pose();
  /** Those of transitions and the like. */
  addedPoses = NO_POSES;
  /** The one among those that its styles give. */
  stylePose: Pose | undefined;
  /** The one by which a world layer holds it on its point. */
  slide: Slide | undefined;
  /** What its look does to its picture. With any, it is a layer whatever its poses are. */
  effects: Effects | undefined;
  /** What `transformOf` gives for it, once that has been asked. */
  face: object | undefined;
  readonly picture: LayerPicture;
  readonly #shape = new Shape();
  #shapeIsCurrent = false;
  /** That shape is the offset of its `slide` and nothing else. The slide may then move without telling it. */
  #onlySlides = false;
  /** Everybody has been told of a change, and nobody has asked for the shape since. A further change is no news. */
  #unread = false;
  /** A pose that input does not follow. */
  #cosmetic: Pose | undefined;
  /**
   * Where it was when the pointer came, if it has moved in answer to that. It goes on taking the pointer there too, or a card that lifts
   * from under the pointer would lose the hover, fall back, and lift again.
   */
  #beforeHover: Place | undefined;
  /** The layers whose compose pass it is waiting for. */
  #queuedIn: SceneLayers | undefined;
  #movingIn: SceneLayers | undefined;
  #movedAt = -2;
  /** The version of the hit index that knows that its widgets have moved. */
  #indexedIn = -1;
  #animations = 0;
  #scalings = 0;

  constructor(node: WidgetNode) {
    this.node = node;
    this.picture = new LayerPicture(node, 1);
  }

  get isSeen(): boolean {
    return !this.#isFadedOut && !this.shape.collapsed && this.#outer?.isSeen !== false;
  }

  /** Call it before the program moves the widget, or starts an animation that will. */
  noteMoveByProgram(): void {
    const { node } = this;
    if (!node.scene?.hover.hasJustEntered(isRelated, node)) {
      if (this.#beforeHover) this.#setBeforeHover(undefined);
    } else if (!this.#beforeHover && !this.#felt.collapsed) {
      this.#setBeforeHover({ shape: Object.assign(new Shape(), this.#felt), left: node.left, top: node.top });
    }
  }

  get animating(): boolean {
    return this.#animations > 0;
  }

  /** Call it before a pose changes, and {@link endChange} afterwards. */
  beginChange(): void {
    if (!this.#unread) this.#touch();
  }

  endChange(scaled: boolean): void {
    const { node } = this;
    this.#shapeIsCurrent = false;
    this.slide?.dropPicture();
    if (scaled) this.#noteMotion();
    if (this.#unread) return;
    this.#unread = (node.flags & TRANSFORMED) !== 0 && this.#queuedIn !== undefined && !this.#cosmetic;
    if (!(node.flags & TRANSFORMED)) this.#setActive(!this.#changesNothing);
    else this.reindex();
    outdateExtent(node);
  }

  /** Has a world layer hold it. */
  addSlide(slide: Slide): void {
    this.slide = this.picture.slide = slide;
    this.addPose(false, slide);
  }

  /** A back end has drawn it from a canvas or a texture. If only its slide moves it, the world layer can draw that again by itself. */
  drawnFrom(drawn: object, plan: PicturePlan): void {
    if (this.#onlySlides && this.#shapeIsCurrent && this.picture.isSteady)
      this.slide?.keep(this, drawn, plan, this.#indexedIn);
  }

  /** Tells the hit index that its widgets move, and returns the version that knows. */
  reindex(): number {
    const version = this.node.scene?.lists.indexVersion ?? -1;
    if (version < 0 || version !== this.#indexedIn) this.node.eachInTree(reindex);
    this.#indexedIn = version;
    return version;
  }

  setEffects(effects: Effects | undefined): void {
    if (!effects && !this.effects) return;
    this.#touch();
    if (!effects !== !this.effects) this.picture.release();
    this.effects = effects;
    this.#unread = false;
    this.picture.outdate();
    this.endChange(false);
  }

  /** Adds a pose to the program's own. Input does not follow a `cosmetic` one. */
  addPose(cosmetic = false, pose: Pose = new Pose()): Pose {
    this.addedPoses = [...this.addedPoses, pose];
    if (cosmetic) this.#cosmetic = pose;
    this.#unread = false;
    return pose;
  }

  removePose(pose: Pose): void {
    if (!this.addedPoses.includes(pose)) return;
    this.beginChange();
    this.addedPoses = this.#without(pose);
    if (pose === this.#cosmetic) this.#cosmetic = undefined;
    if (pose === this.slide) this.slide = this.picture.slide = undefined;
    this.endChange(false);
  }

  /** Says that an animation is under way, until the result is called. `peakScale` is the most that it scales to, or 0. */
  beginAnimation(peakScale: number): () => void {
    const picture = this.picture;
    const scales = peakScale > 0 ? 1 : 0;
    this.#animations++;
    this.#scalings += scales;
    // A higher peak may have a stretched picture painted again.
    if (peakScale > picture.peakScale && picture.moving) this.#touch();
    picture.peakScale = Math.max(picture.peakScale, peakScale);
    return () => {
      this.#animations--;
      this.#scalings -= scales;
      if (scales && this.#scalings === 0) {
        picture.peakScale = 0;
        this.rest();
      }
      if (this.node.flags & TRANSFORMED && this.#changesNothing) this.#touch();
    };
  }

  composed(): void {
    const { node } = this;
    this.#queuedIn?.covers.moved(node);
    if (!this.picture.onCanvas && node.flags & TRANSFORMED) this.#queuedIn?.direct.noteNewcomer();
    this.#queuedIn = undefined;
    this.#unread = false;
    if (node.flags & TRANSFORMED && this.#animations === 0 && this.#changesNothing) {
      damagePlace(node);
      this.#setActive(false);
      outdateExtent(node);
    }
    damagePlace(node);
  }

  isStill(): boolean {
    return this.#scalings === 0 && this.#movedAt !== this.#movingIn?.step;
  }

  rest(): void {
    this.#movingIn?.moving.delete(this);
    this.#movingIn = undefined;
    this.picture.moving = false;
    if (!this.picture.exact && this.node.flags & TRANSFORMED) this.#touch();
  }

  fromScreen(point: Point): Point {
    const { node } = this;
    const outside = this.#outer?.fromScreen(point) ?? point;
    const now = this.#felt.unproject(outside, node.left, node.top);
    const before = this.#beforeHover;
    if (!before || before.left !== node.left || before.top !== node.top || node.boxHolds(now)) return now;
    const then = before.shape.unproject(outside, node.left, node.top);
    return node.boxHolds(then) ? then : now;
  }

  reachOnScreen(box: Box): Box {
    const { left, top } = this.node;
    const before = this.#beforeHover?.shape.project({ ...box }, left, top);
    this.#felt.project(box, left, top);
    if (before) unite(box, before);
    return this.#outer?.reachOnScreen(box) ?? box;
  }

  boxOnScreen(box: Box): Box {
    this.#felt.project(box, this.node.left, this.node.top);
    return this.#outer?.boxOnScreen(box) ?? box;
  }

  localize(handler: string, args: unknown[]): unknown[] {
    return args.map((argument) => {
      const event = argument as Partial<MotionInput> | undefined;
      if (event?.x === undefined || event.y === undefined) return argument;
      const { x, y, dx, dy } = event;
      const at = this.fromScreen({ x, y });
      // The wheel says how far to scroll, not how the pointer has moved.
      if (dx === undefined || dy === undefined || handler === 'wheelScrolled') return { ...event, ...at };
      const from = this.fromScreen({ x: x - dx, y: y - dy });
      return { ...event, ...at, dx: at.x - from.x, dy: at.y - from.y };
    });
  }

  seenFrom(view: { readonly depth: number }, area: Rect): Rect {
    const { depth, left, top } = this.node;
    if (depth <= view.depth) return area;
    const seen = rectOf(this.#felt.project(boxOf(area), left, top));
    return this.#outer?.seenFrom(view, seen) ?? seen;
  }

  projectPaint(box: Box, x: number, y: number): Box {
    if (this.effects && !isEmpty(box)) grow(box, this.effects.reach);
    return grow(this.shape.project(box, x, y), FRINGE / Math.min(1, this.node.scene?.damage.scale ?? 1));
  }

  boxChanged(): void {
    this.#shapeIsCurrent = false;
    this.#noteMotion();
    this.picture.boxChanged();
  }

  visibilityChanged(): void {
    this.slide?.dropPicture();
  }

  outdate(box: Box): false {
    this.picture.outdate(box);
    // What is faded out may go on changing, and the screen must rest meanwhile.
    if (!this.#isFadedOut) this.#touch();
    return false;
  }

  reset(): void {
    this.#indexedIn = -1;
    this.picture.release();
    this.rest();
    this.#touch();
  }

  paint(target: Target, region: Areas | null): void {
    const { node } = this;
    const shape = this.shape;
    if (region && !this.reachesInto(region)) return;
    const kept = paintLayer(target, this.picture, shape, node.scene && layersOf(node.scene));
    if (kept?.plan) this.drawnFrom(kept, kept.plan);
  }

  reachesInto(region: Areas): boolean {
    const { node, shape } = this;
    return region.holds(node.left + shape.e, node.top + shape.f) || region.touchesTree(node);
  }

  apply({ backend, origin }: Target, draw: () => void): void {
    const { a, b, c, d, e, f, opacity, collapsed } = this.shape;
    if (opacity === 0 || collapsed) return;
    const x = fromOrigin(this.node.left, origin?.x);
    const y = fromOrigin(this.node.top, origin?.y);
    backend.push((ctx) => {
      ctx.transform(a, b, c, d, x + e - a * x - c * y, y + f - b * x - d * y);
      ctx.globalAlpha *= opacity;
    });
    draw();
    backend.pop();
  }

  /** A transition does not count, since what fades in is there from the start. */
  get #isFadedOut(): boolean {
    return (
      this.effects?.hidesAll || this.pose.opacity === 0 || this.stylePose?.opacity === 0 || this.slide?.opacity === 0
    );
  }

  get #changesNothing(): boolean {
    return !this.effects && this.shape.changesNothing;
  }

  get #outer(): TransformLayer | null | undefined {
    return this.node.parent?.space;
  }

  /** The shape that is painted. */
  get shape(): Shape {
    const { slide } = this;
    if (!this.#shapeIsCurrent) this.#updateShape();
    else if (slide && this.#onlySlides) {
      this.#shape.e = slide.offsetX;
      this.#shape.f = slide.offsetY;
    }
    this.#unread = false;
    return this.#shape;
  }

  /** The shape that input follows. */
  get #felt(): Shape {
    const cosmetic = this.#cosmetic;
    return cosmetic ? new Shape().set(this.pose, this.#without(cosmetic), this.node) : this.shape;
  }

  #updateShape(): void {
    const { isShift, e, f } = this.#shape.set(this.pose, this.addedPoses, this.node);
    const { slide } = this;
    this.#shapeIsCurrent = true;
    this.#onlySlides = isShift && e === slide?.offsetX && f === slide.offsetY;
  }

  #setBeforeHover(place: Place | undefined): void {
    this.#beforeHover = place;
    this.node.eachInTree(reindex);
  }

  #without(pose: Pose): readonly Pose[] {
    return this.addedPoses.filter((other) => other !== pose);
  }

  #touch(): void {
    const { scene } = this.node;
    const layers = scene ? layersOf(scene) : undefined;
    if (!layers || layers === this.#queuedIn) return;
    this.#queuedIn = layers;
    layers.changed.push(this);
    damagePlace(this.node);
  }

  /** One change is painted exactly. A second in the next frame is taken for motion, in which the picture is reused. */
  #noteMotion(): void {
    const { scene } = this.node;
    if (!scene) return;
    const layers = layersOf(scene);
    if (!this.#movingIn && (this.#scalings > 0 || this.#movedAt === layers.step - 1)) {
      this.#movingIn = layers;
      this.picture.moving = true;
      layers.moving.add(this);
    }
    this.#movedAt = layers.step;
  }

  #setActive(active: boolean): void {
    const { node } = this;
    if (active === ((node.flags & TRANSFORMED) !== 0)) return;
    node.setFlag(TRANSFORMED, active);
    node.space = this;
    node.eachInTree(inheritSpace);
    this.picture.release();
  }
}
