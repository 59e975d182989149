import type { Target } from '../drawing/target';
import { PAINTS_FREELY } from '../node/flags';
import type { WidgetNode } from '../node/node';
import { damagePlace } from '../passes/damage';
import { holdsFrost } from '../passes/paint/frost';
import type { KeptPicture } from './kept-picture';
import { effectsOn } from './layer-content';
import type { LayerPicture } from './layer-picture';
import type { Shape } from './shape';

/** Making a picture costs several times what painting its widgets does, so a frame makes only this many first ones. */
const NEW_PICTURES = 100;
/** A layer of which most has changed in this many frames in a row is likely to change in the next. */
const RESTLESS_FRAMES = 3;

/**
 * The layers that Canvas 2D paints without a picture for now: those that change in every frame, and those that came in a crowd.
 * The pixels differ a little, so a layer goes from one way to the other only when all of it is damaged.
 */
export class DirectLayers {
  readonly #pictures = new Set<LayerPicture>();
  #frame = 0;
  #made = 0;
  #newcomers = 0;

  /** Notes that a layer which has never been painted has moved or come. */
  noteNewcomer(): void {
    this.#newcomers++;
  }

  /** A crowd that has just come gets no pictures yet, since its first frame is long enough without them. */
  beforePaint(): void {
    if (this.#newcomers > NEW_PICTURES) this.#made = NEW_PICTURES;
    this.#newcomers = 0;
  }

  /** Takes in a layer that has no picture or an outdated one, if that is better painted directly, and says whether it is in. */
  admit(target: Target, picture: LayerPicture, kept: KeptPicture, shape: Shape): boolean {
    const { node, plan } = picture;
    const looksAlike =
      shape.opacity === 1 && !target.origin && !target.distorted && !effectsOn(node) && !holdsFrost(node);
    if (!looksAlike) return false;
    if (!kept.isDirect) {
      kept.changes = kept.changedAt === this.#frame - 1 && !plan?.patch ? kept.changes + 1 : 1;
      kept.changedAt = this.#frame;
      // Code that has the context may erase or blend, which only a picture keeps within the layer.
      const isRestless = kept.changes > RESTLESS_FRAMES && !kept.usesContext && !shape.isTurned;
      if (kept.plan ? !isRestless : ++this.#made <= NEW_PICTURES || paintsFreely(node)) return false;
      kept.store.release(kept);
      kept.isDirect = true;
      this.#pictures.add(picture);
    }
    kept.plan = plan;
    kept.paintedAt = -1;
    return true;
  }

  /** Gives pictures to the layers that have stopped changing, or to `all`. */
  beginFrame(all: boolean): void {
    this.#frame++;
    this.#made = 0;
    if (this.#pictures.size === 0) return;
    for (const picture of this.#pictures) {
      const kept = picture.onCanvas;
      const waits = kept?.isDirect && !kept.usesContext && !all;
      if (waits && (!picture.plan || ++this.#made > NEW_PICTURES)) continue;
      this.#pictures.delete(picture);
      if (!kept) continue;
      kept.isDirect = false;
      damagePlace(picture.node);
    }
  }
}

/** Whether some widget of a tree overrides a method that gets the context. */
function paintsFreely(node: WidgetNode | null): boolean {
  return !!node && ((node.flags & PAINTS_FREELY) !== 0 || !!node.children?.nodes.some(paintsFreely));
}
