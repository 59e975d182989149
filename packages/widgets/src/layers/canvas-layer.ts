// How Canvas 2D paints a layer.
import { type Box, rectOf } from '@banneret/dispatch/internal';
import { type Target, toUnits } from '../drawing/target';
import type { Matrix } from '../geometry/matrix';
import { fringeAt } from '../geometry/snap';
import type { WidgetNode } from '../node/node';
import { cutsContent } from '../passes/paint/cuts';
import { Painter } from '../passes/paint/painter';
import { Region } from '../passes/paint/region';
import { compositorOf } from './compositor';
import type { DirectLayers } from './direct-layers';
import { KeptPicture } from './kept-picture';
import {
  effectsOn,
  hasScrim,
  MAX_NESTED_PICTURES,
  type PicturePlace,
  paintContent,
  paintPictureOf,
} from './layer-content';
import { type LayerPicture, type PicturePlan, patchFor } from './layer-picture';
import type { PictureStore } from './picture-store';
import { watchScreenUse } from './screen-use';
import type { Shape } from './shape';

/** What Canvas 2D keeps for the layers of one engine. */
interface CanvasLayers {
  readonly store: PictureStore;
  readonly direct: DirectLayers;
}

const matrix: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/** Paints a transformed widget: from its picture, which it returns, unless that would cost more than painting its widgets. */
export function paintLayer(
  target: Target,
  picture: LayerPicture,
  shape: Shape,
  layers: CanvasLayers | null,
): KeptPicture | void {
  const { node } = picture;
  if (shape.opacity === 0) return;
  if (hasScrim(node)) paintScrim(target, picture, shape.opacity);
  const plan = picture.planFor(target, shape);
  if (!plan) return;
  if (!layers || target.depth >= MAX_NESTED_PICTURES) return paintDirectly(target, picture, shape, plan);
  const { store, direct } = layers;
  picture.onCanvas ??= new KeptPicture(store);
  const kept = picture.onCanvas;
  if ((kept.plan !== plan || kept.isDirect) && direct.admit(target, picture, kept, shape)) {
    const { lendings } = target.backend;
    paintDirectly(target, picture, shape, plan);
    kept.usesContext ||= target.backend.lendings !== lendings;
    return;
  }
  update(target, picture, kept, plan, false);
  if (picture.tiedToPlace) target.onScreenUse?.();
  draw(target, picture, kept, shape, plan);
  return kept;
}

/** Draws the picture of a widget that has no transform, and says whether it could. It cannot if the widget needs the screen itself. */
export function paintKept(target: Target, picture: LayerPicture, shape: Shape, store: PictureStore): boolean {
  const plan = picture.planFor(target, shape);
  if (!plan) return true;
  picture.onCanvas ??= new KeptPicture(store);
  update(target, picture, picture.onCanvas, plan, true);
  if (!picture.tiedToPlace) draw(target, picture, picture.onCanvas, shape, plan);
  return !picture.tiedToPlace;
}

function update(target: Target, picture: LayerPicture, kept: KeptPicture, plan: PicturePlan, watched: boolean): void {
  const { node } = picture;
  const resets = node.scene?.damage.resets ?? 0;
  if (kept.plan === plan && kept.paintedAt === resets) return;
  const onScreenUse = (): void => {
    picture.tiedToPlace = true;
  };
  const origin = picture.originFor(plan);
  const isRead = effectsOn(node) !== undefined;
  // A canvas is made for reading or not, and stays so.
  if (kept.surface && isRead !== kept.isRead) kept.store.release(kept);
  kept.isRead = isRead;
  const pixels = kept.surface && kept.paintedAt === resets ? patchFor(plan, kept.plan) : undefined;
  const patch = pixels && patchWithin(pixels, node, { ...target, origin, scale: plan.density });
  const paintOn = (surface: CanvasRenderingContext2D): void => {
    const paint = (): void => {
      if (paintPictureOf(node, surface, { origin, scale: plan.density, onScreenUse, patch }, target))
        kept.usesContext = true;
    };
    if (watched) watchScreenUse(surface, onScreenUse, paint);
    else paint();
  };
  picture.tiedToPlace = false;
  if (kept.plan !== plan) kept.paintedAt = -1;
  if (patch) kept.store.patch(kept, patch.pixels, paintOn);
  else kept.store.paint(kept, plan.pixels.right - plan.pixels.left, plan.pixels.bottom - plan.pixels.top, paintOn);
  kept.plan = plan;
  kept.paintedAt = resets;
}

/** Antialiasing differs where a clip cuts a curve, so a picture is patched only where that cuts none. */
function patchWithin(pixels: Box, node: WidgetNode, inner: Target): PicturePlace['patch'] {
  const { scale } = inner;
  const area = toUnits(pixels, inner);
  const region = new Region([area], false, fringeAt(scale) / scale);
  return cutsContent(region, node, { ...inner, bounds: area }) ? undefined : { pixels, region };
}

function draw(target: Target, picture: LayerPicture, kept: KeptPicture, shape: Shape, plan: PicturePlan): void {
  compositorOf(target).draw(kept, picture.matrixFor(target, shape, plan, matrix), shape.opacity);
  kept.store.endUse(kept);
}

/** Paints the widgets on the target, just where their picture would put them. Each is faded by itself. */
function paintDirectly(target: Target, picture: LayerPicture, shape: Shape, plan: PicturePlan): void {
  const { node } = picture;
  const { density: scale } = plan;
  const { width, height } = rectOf(plan.pixels);
  const origin = picture.originFor(plan);
  const bounds = toUnits({ left: 0, top: 0, right: width, bottom: height }, { scale, origin });
  const painter = new Painter({ ...target, scale, origin, bounds, distorted: true }, new Region([bounds], false));
  compositorOf(target).enter(picture.matrixFor(target, shape, plan, matrix), scale, shape.opacity);
  paintContent(painter, node);
  target.backend.pop();
}

function paintScrim(target: Target, { node }: LayerPicture, opacity: number): void {
  target.backend.push((ctx) => {
    ctx.globalAlpha *= opacity;
  });
  new Painter(target, null).paintOwn(node);
  target.backend.pop();
}
