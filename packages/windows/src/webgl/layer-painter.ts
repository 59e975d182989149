// How WebGL paints a layer: as one quad, whose picture the GPU paints only when what it shows has changed.
import { emptyBox, rectOf } from '@banneret/dispatch/internal';
import {
  type Cover,
  type DrawKept,
  effectsOn,
  extentOf,
  hasScrim,
  type LayerPicture,
  MAX_NESTED_PICTURES,
  type Matrix,
  type NodeTransform,
  type PicturePlan,
  patchFor,
  type Shape,
  snapToPixels,
  type WidgetNode,
} from '@banneret/widgets/internal';
import { fitsShelf } from './atlas';
import type { Batch } from './batch';
import type { Page, Slot } from './device';
import { applyMask, applyStep, stepsOnQuad } from './effects';
import type { Gpu } from './gpu';
import { PICTURE, TEXELS } from './shaders';
import type { Sheet } from './sheets';
import type { Steps } from './steps';
import type { TreePainter } from './tree-painter';

const matrix: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** The picture of a layer, on the GPU: a cell of a sheet if it is small, and otherwise a page of its own. */
class LayerTexture implements Slot {
  readonly page: Page;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly sheet: Sheet | undefined;
  readonly gpu: Gpu;
  readonly depth: number;
  /** The plan that it was painted for, and the reading of the change log's clock then. */
  plan: PicturePlan | null = null;
  paintedAt = 0;
  /** The last frame that drew it. */
  usedAt = 0;
  /** The effects that its quad applies. */
  steps: Steps | undefined = undefined;

  constructor(gpu: Gpu, width: number, height: number, depth: number) {
    const shared = fitsShelf(width, height) ? gpu.sheets.take(width, height, depth) : undefined;
    const { page, x, y } = shared?.cell ?? gpu.layers.allocate(width, height);
    this.page = page;
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    this.sheet = shared?.sheet;
    this.gpu = gpu;
    this.depth = depth;
  }

  /** Whether a picture can be drawn from it at `depth`. It may be left from a context that was lost, or from another engine. */
  serves(gpu: Gpu, depth: number): boolean {
    return this.gpu === gpu && this.depth === depth && this.page.alive;
  }

  release(): void {
    if (this.sheet) this.sheet.give(this);
    else this.gpu.layers.release(this);
  }
}

/** Adds a transformed widget. */
export function paintLayer(outer: TreePainter, node: WidgetNode): void {
  // `NodeTransform` is the only implementation of a space.
  const transform = node.space as NodeTransform;
  const { shape, picture } = transform;
  if (shape.opacity === 0 || !transform.reachesInto(outer.region)) return;
  if (outer.place.depth >= MAX_NESTED_PICTURES) return paintThrough2D(outer, node);
  if (hasScrim(node)) paintScrim(outer, node, shape);
  const plan = picture.planFor(outer, shape, outer.gpu.device.sideLimit);
  if (!plan) return;
  const texture = textureFor(outer, picture, plan);
  if (picture.tiedToPlace) outer.place.onScreenUse?.();
  addQuad(outer, picture, shape, plan, texture);
  transform.drawnFrom(texture, plan);
}

/** Returns what adds the pictures that a world layer has kept. */
export function keptDrawer({ gpu, place: { batch, depth } }: TreePainter): DrawKept {
  const { resetAt } = gpu.changes;
  const { frame } = gpu.device;
  return (texture, x, y) => {
    if (!(texture instanceof LayerTexture) || texture.paintedAt < resetAt || !texture.serves(gpu, depth + 1))
      return false;
    texture.usedAt = frame;
    batch.texels(TEXELS, texture, 1, 1, 0, 0, -1, x, y + texture.height);
    return true;
  };
}

/** Adds the picture of `node` if it is a cover that has one, and says whether it is. */
export function paintCover(outer: TreePainter, node: WidgetNode): boolean {
  // `Cover` is the only implementation.
  const cover = node.extras?.cover as Cover | undefined;
  if (!cover?.isKept || outer.origin) return false;
  const { picture, shape } = cover;
  const plan = picture.planFor(outer, shape, outer.gpu.device.sideLimit);
  if (!plan) return true;
  const texture = textureFor(outer, picture, plan);
  if (picture.tiedToPlace) return cover.refuse();
  addQuad(outer, picture, shape, plan, texture);
  return true;
}

function paintScrim(outer: TreePainter, node: WidgetNode, { opacity }: Shape): void {
  outer.backend.withOpacity(opacity, () => outer.paintOwn(node));
}

/** Has Canvas 2D paint a layer that is nested too deeply to have a picture. That is done again on every repaint. */
function paintThrough2D(outer: TreePainter, node: WidgetNode): void {
  const box = outer.pixelsOver(extentOf(node, node.left, node.top, emptyBox()));
  outer.paintIn2D({ node, name: 'transform', box, changedAt: Infinity }, (painter) => painter.paintChild(node));
}

function textureFor(outer: TreePainter, picture: LayerPicture, plan: PicturePlan): LayerTexture {
  const { gpu } = outer;
  const depth = outer.place.depth + 1;
  let texture = picture.texture as LayerTexture | undefined;
  if (texture?.plan === plan && texture.paintedAt >= gpu.changes.resetAt && texture.serves(gpu, depth)) return texture;
  // Quads may be waiting to read the texels that are about to change.
  if (texture?.usedAt === gpu.device.frame) gpu.flush();
  const { width, height } = rectOf(plan.pixels);
  if (!texture?.serves(gpu, depth) || texture.width !== width || texture.height !== height) {
    texture?.release();
    picture.texture = texture = new LayerTexture(gpu, width, height, depth);
  }
  paintPicture(outer, picture, plan, texture);
  texture.plan = plan;
  texture.paintedAt = gpu.changes.now;
  return texture;
}

function paintPicture(outer: TreePainter, picture: LayerPicture, plan: PicturePlan, texture: LayerTexture): void {
  const { gpu } = outer;
  const { node } = picture;
  const { page, sheet, depth } = texture;
  const effects = effectsOn(node);
  const origin = picture.originFor(plan);
  const onScreenUse = (): void => {
    picture.tiedToPlace = true;
  };
  const patch = texture.paintedAt >= gpu.changes.resetAt ? patchFor(plan, texture.plan) : undefined;
  const painterOf = (batch: Batch): TreePainter =>
    outer.on({ batch, scale: plan.density, origin, depth, onScreenUse }, patch);
  const paintOn = (batch: Batch, surface: Slot): void => {
    batch.startOn(surface, patch);
    if (hasScrim(node)) painterOf(batch).paintChildren(node);
    else painterOf(batch).paintUntransformed(node);
  };
  picture.tiedToPlace = false;
  texture.steps = effects && stepsOnQuad(effects);
  texture.usedAt = page.usedAt = gpu.device.frame;
  gpu.layers.pin(page, () => {
    // The batch of a sheet waits for the other pictures that change in this frame.
    if (sheet && (!effects || texture.steps)) return paintOn(sheet.batch, texture);
    const batch = gpu.batchAt(depth);
    let result: Slot = !effects || texture.steps ? texture : gpu.scratch.take(texture.width, texture.height);
    paintOn(batch, result);
    batch.flush();
    if (!effects || texture.steps) return;
    for (const step of effects.steps) result = applyStep(gpu, batch, result, step, plan.density);
    if (effects.mask.length > 0) applyMask(gpu, batch, result, () => painterOf(batch).paintMask(node, effects.mask));
    gpu.device.copy(result, texture);
    gpu.scratch.give(result);
  });
}

function addQuad(
  outer: TreePainter,
  picture: LayerPicture,
  shape: Shape,
  plan: PicturePlan,
  texture: LayerTexture,
): void {
  const { batch } = outer.place;
  const { height, steps } = texture;
  const isOnPixels = snapToPixels(picture.matrixFor(outer, shape, plan, matrix));
  const { a, b, c, d, e, f } = matrix;
  const kind = isOnPixels && a * a + b * b + c * c + d * d === 2 ? TEXELS : PICTURE;
  texture.usedAt = outer.gpu.device.frame;
  if (steps) batch.steps = steps;
  // The picture's rows run bottom up, so the quad starts from its lower left corner.
  batch.texels(kind, texture, shape.opacity, a, b, -c, -d, e + c * height, f + d * height);
}
