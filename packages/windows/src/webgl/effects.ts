// The effects of a layer, and frosted glass. They go from one scratch page to the next, and never leave the GPU.
import { type Box, boxOf, intersect, isEmpty, rectOf } from '@banneret/dispatch/internal';
import {
  type Color,
  type ColorMatrix,
  type EffectStep,
  type Effects,
  type Frost,
  type Matrix,
  multiply,
  projectBox,
} from '@banneret/widgets/internal';
import { type Batch, CLEAR, WHITE } from './batch';
import type { Slot } from './device';
import type { Gpu } from './gpu';
import { BLUR_SHADERS, FLAT, SMOOTHED, TEXELS } from './shaders';
import { recolorStep, type Steps, shapeStep, transformStep } from './steps';

/** The matrices of one pass. Each takes four vectors, and a draw call has at least 200. */
const MAX_MATRICES = 48;

/** A blurred picture, with one texel for every `stride` pixels. It starts `before` texels ahead of the sharp one. */
interface Blurred {
  readonly slot: Slot;
  readonly stride: number;
  readonly before: number;
}

/** Takes a scratch picture that has `density` pixels to a unit, and returns another with one step applied. */
export function applyStep(gpu: Gpu, batch: Batch, picture: Slot, step: EffectStep, density: number): Slot {
  if ('colors' in step && step.colors.length > MAX_MATRICES) {
    const begun = applyStep(gpu, batch, picture, { colors: step.colors.slice(0, MAX_MATRICES) }, density);
    return applyStep(gpu, batch, begun, { colors: step.colors.slice(MAX_MATRICES) }, density);
  }
  const result = gpu.scratch.take(picture.width, picture.height);
  const shadow = 'shadow' in step ? step.shadow : undefined;
  const sigma = 'sigma' in step ? step.sigma : shadow && shadow.blur / 2;
  const soft = sigma === undefined ? undefined : blur(gpu, picture, sigma * density, false);
  batch.startOn(result);
  if (shadow) batch.steps = silhouetteStep(gpu.colors.of(shadow.color));
  if (soft) addBlurred(batch, soft, (shadow?.x ?? 0) * density, picture.height + (shadow?.y ?? 0) * density, 1);
  if ('colors' in step) batch.steps = step.colors.flatMap(matrixStep);
  if (!('sigma' in step)) addPicture(batch, picture);
  batch.flush();
  gpu.scratch.give(picture, soft?.slot);
  return result;
}

/** The steps that give a picture's quad its effects, if those only change colours. Such effects need no pass of their own. */
export function stepsOnQuad({ steps: [step, ...others], mask }: Effects): Steps | undefined {
  const fits = step && 'colors' in step && step.colors.length <= MAX_MATRICES / 2 && others.length + mask.length === 0;
  return fits ? step.colors.flatMap(matrixStep) : undefined;
}

/** Multiplies a scratch picture by the opacity of what `paint` adds to the batch. */
export function applyMask({ scratch, device: { gl } }: Gpu, batch: Batch, picture: Slot, paint: () => void): void {
  const mask = scratch.take(picture.width, picture.height);
  batch.startOn(mask);
  paint();
  batch.surface = picture;
  batch.blend(gl.ZERO, gl.SRC_ALPHA, () => addPicture(batch, mask));
  scratch.give(mask);
}

/** Replaces what lies under a frost by a blur of it. `toPixels` takes the frost's `bounds` to the batch's surface, which has the `format`. */
export function paintFrost(gpu: Gpu, batch: Batch, frost: Frost, toPixels: Matrix, format: number): void {
  const { gl } = gpu.device;
  const { surface, clip } = batch;
  const onPixels = (box: Box): Box => {
    const { left, top, right, bottom } = projectBox(toPixels, box);
    return { left: Math.round(left), top: Math.round(top), right: Math.round(right), bottom: Math.round(bottom) };
  };
  const pixels = intersect(onPixels(frost.bounds), boxOf({ x: 0, y: 0, width: surface.width, height: surface.height }));
  const seen = intersect(intersect(onPixels(frost.clip), pixels), clip);
  if (isEmpty(seen)) return;
  const matrix = multiply(toPixels, frost.matrix);
  const density = Math.hypot(matrix.a, matrix.b);
  const inPixels = multiply(matrix, { a: 1 / density, b: 0, c: 0, d: 1 / density, e: 0, f: 0 });
  const steps = [...transformStep(inPixels), ...shapeStep(frost.box, density)];
  batch.flush();
  const sharp = capture(gpu, batch, pixels, format);
  const soft = blur(gpu, sharp, frost.sigma * density, true);
  const outer = { ...clip };
  Object.assign(clip, seen);
  // Where the picture is see-through, it would show beneath a blurred one that was merely drawn over it.
  batch.steps = steps;
  batch.blend(gl.ZERO, gl.ONE_MINUS_SRC_ALPHA, () => batch.shape(FLAT, seen, WHITE, frost.opacity));
  batch.steps = steps;
  batch.blend(gl.ONE, gl.ONE, () => addBlurred(batch, soft, pixels.left, pixels.bottom, frost.opacity));
  Object.assign(clip, outer);
  gpu.scratch.give(sharp, soft.slot);
}

/** Copies some pixels of the batch's surface to a scratch page. */
function capture({ device, scratch }: Gpu, { surface }: Batch, pixels: Box, format: number): Slot {
  const { x, y, width, height } = rectOf(pixels);
  const resolved = surface.framebuffer ? scratch.take(surface.width, surface.height, format) : undefined;
  if (resolved) device.resolve(surface, resolved, pixels);
  const copy = scratch.take(width, height, format);
  device.copy(resolved ?? surface, copy, x, y);
  scratch.give(resolved);
  return copy;
}

/** Blurs a scratch picture into another. What lies around it counts as clear, or as its `mirrored` image. */
function blur({ device, scratch }: Gpu, picture: Slot, sigma: number, mirrored: boolean): Blurred {
  const stride = Math.max(1, Math.floor(sigma / 2));
  // Enlarging the result blurs it a little more.
  const rest = Math.max(0.01, Math.sqrt(sigma ** 2 - (stride ** 2 - 1) / 6));
  const before = mirrored ? 0 : Math.ceil((3 * rest) / stride);
  const texelsFor = (pixels: number): number => Math.ceil((pixels - 1) / stride) + 1 + 2 * before;
  const pass = (from: Slot, axis: readonly number[], count: number, width: number, height: number): Slot => {
    const to = scratch.take(width, height, from.page.format);
    device.fill(to, boxOf(to), CLEAR);
    device.cover(BLUR_SHADERS, [...axis, stride, before, rest, count, 0, 0], from.page, to, to);
    return to;
  };
  const { width, height } = picture;
  const across = pass(picture, [1, 0], width, texelsFor(width), height);
  const slot = pass(across, [0, 1], height, across.width, texelsFor(height));
  scratch.give(across);
  return { slot, stride, before };
}

/** The rows of a painted picture run bottom up, so its quad starts from the lower left corner. */
function addPicture(batch: Batch, picture: Slot): void {
  batch.texels(TEXELS, picture, 1, 1, 0, 0, -1, 0, picture.height);
}

function addBlurred(
  batch: Batch,
  { slot, stride, before }: Blurred,
  left: number,
  bottom: number,
  alpha: number,
): void {
  const margin = stride * (before + 0.5) - 0.5;
  batch.texels(SMOOTHED, slot, alpha, stride, 0, 0, -stride, left - margin, bottom + margin);
}

function matrixStep({ rows, offset, alpha }: ColorMatrix): Steps {
  const withOffsets = [0, 3, 6].flatMap((at) => [...rows.slice(at, at + 3), offset]);
  return recolorStep(withOffsets, alpha);
}

/** Keeps only the opacity of a picture, and gives it one colour. */
function silhouetteStep([red, green, blue, alpha]: Color): Steps {
  const rows = [red, green, blue].flatMap((channel) => [0, 0, 0, channel / alpha]);
  return recolorStep(rows, alpha);
}
