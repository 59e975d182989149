import type { Box } from '@banneret/dispatch/internal';
import type { Color } from '@banneret/widgets/internal';
import { PAGE_SIDE, SHELF_LIMIT } from './atlas';
import type { Slot } from './device';
import type { Gpu } from './gpu';
import type { QuadBackend } from './quad-backend';
import { TEXELS } from './shaders';

/** How a sprite is drawn. The sprite does not keep this, so that it holds on to no image. */
export interface SpriteSource {
  /** Tiles from before this reading of the clock are drawn again. */
  readonly changedAt?: number;
  /** Draws the sprite in pixels, around the context's origin. */
  draw(ctx: CanvasRenderingContext2D): void;
  /** Wraps the drawing of each tile. */
  guard?(drawTile: () => void): void;
}

/** Something that a 2D context has drawn at its final size. A large one is cut into tiles, and only those that are seen exist. */
export class Sprite {
  /** The sprite's pixels, relative to the point that it is drawn at. */
  readonly box: Box;
  /** The sprite's only tile, if one holds all of it. */
  whole: Slot | undefined;
  /** The tiles, keyed by the position of their corner. */
  readonly #tiles = new Map<number, { readonly slot: Slot; readonly paintedAt: number }>();
  readonly #cache: Map<string, Sprite>;
  readonly #key: string;

  /** The sprite is in `cache`, under `key`, for as long as it has a tile. */
  constructor(cache: Map<string, Sprite>, key: string, box: Box) {
    this.#cache = cache;
    this.#key = key;
    this.box = box;
  }

  /** Adds the tiles that lie in the clip, if the sprite is drawn at the pixel `x` and `y`. They are multiplied by `tint`. */
  draw({ gpu, batch, alpha }: QuadBackend, source: SpriteSource, x: number, y: number, tint?: Color): void {
    const { box } = this;
    const { clip } = batch;
    const left = x + box.left;
    const top = y + box.top;
    const right = Math.min(x + box.right, clip.right);
    const bottom = Math.min(y + box.bottom, clip.bottom);
    if (right <= clip.left || bottom <= clip.top) return;
    for (let down = skipped(clip.top - top, SHELF_LIMIT); top + down < bottom; down += SHELF_LIMIT)
      for (let across = skipped(clip.left - left, PAGE_SIDE); left + across < right; across += PAGE_SIDE) {
        batch.texels(TEXELS, this.tile(gpu, source, across, down), alpha, 1, 0, 0, 1, left + across, top + down);
        if (tint) batch.setColor(tint, alpha);
      }
  }

  /** Returns the tile that starts at `left` and `top`, and draws it first if it is out of date. */
  tile({ art, uploader, changes: { now } }: Gpu, source: SpriteSource, left = 0, top = 0): Slot {
    const { box } = this;
    const width = box.right - box.left;
    const height = box.bottom - box.top;
    const at = (top / SHELF_LIMIT) * width + left;
    const old = this.#tiles.get(at);
    if (old && old.paintedAt >= Math.min(source.changedAt ?? 0, now)) return old.slot;
    const slot = art.allocate(Math.min(PAGE_SIDE, width - left), Math.min(SHELF_LIMIT, height - top), old?.slot);
    const drawTile = (): void =>
      uploader.draw(slot, (ctx) => {
        ctx.translate(-box.left - left, -box.top - top);
        source.draw(ctx);
      });
    if (source.guard) source.guard(drawTile);
    else drawTile();
    this.#tiles.set(at, { slot, paintedAt: now });
    this.#cache.set(this.#key, this);
    if (slot.width === width && slot.height === height) this.whole = slot;
    // A closure made here would let the page hold on to the source.
    if (!old) slot.page.onDelete.push(this.#dropTile.bind(this, at));
    return slot;
  }

  #dropTile(at: number): void {
    this.whole = undefined;
    this.#tiles.delete(at);
    if (this.#tiles.size === 0) this.#cache.delete(this.#key);
  }
}

/** How many of so many pixels lie in whole tiles. */
function skipped(pixels: number, side: number): number {
  return Math.max(0, Math.floor(pixels / side)) * side;
}
