import type { Point } from '@banneret/dispatch';
import { type Box, intersect, overlaps, rectOf } from '@banneret/dispatch/internal';
import { CanvasBackend, traceRoundBoxes, type WidgetNode, watchScreenUse } from '@banneret/widgets/internal';
import { fitsShelf } from './atlas';
import type { Slot } from './device';
import { explainRefusal } from './images';
import type { QuadBackend } from './quad-backend';
import { TEXELS } from './shaders';

/**
 * What a widget's drawing on a 2D context has been seen to depend on. Each need includes those above it.
 *
 * | Need | It gets | Its texture lasts |
 * | --- | --- | --- |
 * | `NEEDS_NOTHING` | a blank canvas of its own size | wherever it moves |
 * | `NEEDS_POSITION` | a blank canvas of the screen's size | while it stays where it is |
 * | `NEEDS_BACKGROUND` | the same, with what lies beneath it read back from the GPU | for one frame |
 */
const NEEDS_NOTHING = 0;
const NEEDS_POSITION = 1;
const NEEDS_BACKGROUND = 2;

/** One use of a 2D context. Boxes are in the pixels of what is being painted on. */
export interface RawJob {
  readonly node: WidgetNode;
  /** The name tells this job from the others of its widget. */
  readonly name: string;
  /** The pixels that the job may draw on. */
  readonly box: Box;
  /** Where the job's origin lies. A job that draws in screen coordinates has none. */
  readonly anchor?: Point;
  /** The reading of the change log's clock when it last changed. */
  readonly changedAt: number;
  /** The back end has the units and the origin of what is being painted on. */
  draw(backend: CanvasBackend): void;
}

interface CachedDrawing {
  need: number;
  /** A key of everything that the pixels depend on, except the widget's own state. */
  conditions: string;
  paintedAt: number;
  slot?: Slot | undefined;
  /** Whether the job has drawn an image from another origin, which is reported only once. */
  refused?: boolean;
}

/** Gives widgets a real 2D context, and keeps what they draw as a texture until they change. */
export class RawDrawing {
  readonly #cache = new WeakMap<WidgetNode, Map<string, CachedDrawing>>();
  /** The first canvas is for the jobs that need nothing. The second is for the rest, and seldom changes its size. */
  #canvases: CanvasRenderingContext2D[] = [];

  paint(target: QuadBackend, job: RawJob): void {
    const { batch } = target;
    if (!overlaps(job.box, batch.clip)) return;
    const { now, resetAt } = target.gpu.changes;
    const cached = this.#cachedFor(job);
    const unchanged = cached.paintedAt >= Math.min(Math.max(job.changedAt, resetAt), now);
    const upToDate =
      unchanged && cached.need !== NEEDS_BACKGROUND && cached.conditions === conditionsOf(target, job, cached.need);
    if (!upToDate || cached.slot?.page.alive === false) this.#repaint(target, job, cached);
    if (cached.need !== NEEDS_NOTHING) target.onScreenUse?.();
    if (!cached.slot) return;
    const box = boxOf(target, job, cached.need);
    const { roundClips } = batch;
    if (cached.need === NEEDS_BACKGROUND) {
      batch.clear(box);
      // The picture has what lay beneath it, so it was clipped as it was drawn.
      batch.roundClips = [];
    }
    batch.texels(TEXELS, cached.slot, 1, 1, 0, 0, 1, box.left, box.top);
    batch.roundClips = roundClips;
  }

  dispose(): void {
    for (const { canvas } of Object.values(this.#canvases)) canvas.width = 1;
  }

  #cachedFor(job: RawJob): CachedDrawing {
    const jobs = this.#cache.get(job.node) ?? new Map<string, CachedDrawing>();
    const cached = jobs.get(job.name) ?? { need: leastNeedOf(job), conditions: '', paintedAt: 0 };
    this.#cache.set(job.node, jobs.set(job.name, cached));
    return cached;
  }

  #repaint(target: QuadBackend, job: RawJob, cached: CachedDrawing): void {
    const { art, device, scene, changes } = target.gpu;
    const need = this.#draw(target, job, cached.need);
    if (need !== cached.need) this.#draw(target, job, need);
    const { x, y, width, height } = rectOf(boxOf(target, job, need));
    const slot = art.allocate(width, height, cached.slot);
    Object.assign(cached, { need, slot, conditions: conditionsOf(target, job, need), paintedAt: changes.now });
    const { canvas } = this.#canvasFor(target, job, need);
    try {
      if (need === NEEDS_NOTHING) device.upload(slot, canvas);
      else device.upload(slot, canvas, x, y);
    } catch (error) {
      // A canvas that has shown an image from another origin can never be uploaded again.
      this.#canvases = [];
      art.release(slot);
      if (!cached.refused) scene.lists.faults.report(explainRefusal(error, job.node));
      Object.assign(cached, { slot: undefined, refused: true });
    }
  }

  /** Draws the job as if it had the need `given`, and returns the one that it turned out to have. */
  #draw(target: QuadBackend, job: RawJob, given: number): number {
    const { batch, scale, alpha } = target;
    const box = boxOf(target, job, given);
    const { x, y, width, height } = rectOf(box);
    const [left, top] = given === NEEDS_NOTHING ? [x, y] : [0, 0];
    const ctx = this.#canvasFor(target, job, given);
    if (given === NEEDS_BACKGROUND) {
      batch.flush();
      ctx.putImageData(target.gpu.device.read(batch.surface, box), x, y);
    } else ctx.clearRect(x - left, y - top, width, height);
    const backend = new CanvasBackend(ctx, scale, target.gpu.scene.services.canvases);
    backend.push(() => {
      for (const shape of given === NEEDS_BACKGROUND ? batch.roundClips : []) {
        traceRoundBoxes(ctx, shape);
        ctx.clip();
      }
      ctx.transform(scale, 0, 0, scale, -left, -top);
      ctx.globalAlpha = alpha;
    });
    let need = leastNeedOf(job);
    const notice = (blends: boolean): void => {
      need = Math.max(need, blends ? NEEDS_BACKGROUND : NEEDS_POSITION);
    };
    try {
      watchScreenUse(ctx, notice, () => job.draw(backend));
    } catch (error) {
      backend.recover();
      target.gpu.scene.lists.faults.report(error);
    }
    backend.finish();
    return need;
  }

  #canvasFor(target: QuadBackend, job: RawJob, need: number): CanvasRenderingContext2D {
    const { width, height } = need === NEEDS_NOTHING ? rectOf(boxOf(target, job, need)) : target.batch.surface;
    const at = Math.min(need, NEEDS_POSITION);
    const ctx = this.#canvases[at] ?? target.gpu.scene.surfaces.createSurface(width, height);
    this.#canvases[at] = ctx;
    if (ctx.canvas.width !== width || ctx.canvas.height !== height) Object.assign(ctx.canvas, { width, height });
    return ctx;
  }
}

const leastNeedOf = ({ anchor }: RawJob): number => (anchor ? NEEDS_NOTHING : NEEDS_POSITION);

/** Returns the pixels to cache. A small job is kept whole, so that it can scroll into view without being drawn again. */
function boxOf({ view, batch }: QuadBackend, { box }: RawJob, need: number): Box {
  if (need === NEEDS_NOTHING && fitsShelf(box.right - box.left, box.bottom - box.top)) return box;
  return intersect({ ...box }, need === NEEDS_BACKGROUND ? batch.clip : view);
}

function conditionsOf(target: QuadBackend, job: RawJob, need: number): string {
  const { left, top, right, bottom } = boxOf(target, job, need);
  const { x, y } = job.anchor ?? { x: 0, y: 0 };
  const { node } = job;
  // Rounding keeps floating-point noise out of the key.
  const corner = [left - x, top - y].map((at) => Math.round(at * 1024));
  const place = need === NEEDS_NOTHING ? [] : [x, y, node.left, node.top];
  return [...corner, ...place, right - left, bottom - top, node.width, node.height, target.scale, target.alpha].join();
}
