import { BanneretError, type Rect } from '@banneret/dispatch';
import { type Box, boxOf, intersect, isEmpty, quote } from '@banneret/dispatch/internal';
import { isFixedImage, type WidgetNode } from '@banneret/widgets/internal';
import { fitsShelf } from './atlas';
import type { QuadBackend } from './quad-backend';
import { SMOOTHED, TEXELS } from './shaders';
import { Sprite, type SpriteSource } from './sprite';

/** What is known of one image, and the sprites that were made from it. */
interface CachedImage {
  /** The image's address, if it has one. A new address makes the sprites out of date. */
  readonly address: string | undefined;
  /** Whether the image can change, as a canvas or a video can. */
  readonly changes: boolean;
  /** Whether the image may be an SVG, which has more detail than its size says. A blob's address does not tell. */
  readonly vector: boolean;
  readonly sprites: Map<string, Sprite>;
  /** Whether WebGL may read the image. It is unknown until the first upload. */
  allowed?: boolean;
  /** The version that the image was last drawn with, and the reading of the clock when that was new. */
  version?: { value: number; since: number };
}

/** Turns WebGL's refusal of a tainted canvas into an error that says what to do. Other errors are left as they are. */
export function explainRefusal(error: unknown, node: WidgetNode, address?: string): unknown {
  if ((error as Error | undefined)?.name !== 'SecurityError') return error;
  return new BanneretError(
    'FOREIGN_IMAGE',
    `${node.receiver} drew ${address ? quote(address) : 'an image'} from another origin, which WebGL may not read; serve it with CORS and set its crossOrigin, or use BrowserHost.`,
  );
}

/**
 * Draws images from the atlas. A small part that is enlarged is kept as it is, so that a nine-slice serves every size.
 * Anything else is scaled by Canvas 2D and kept in tiles, so no image is too large, and only what is seen of it is uploaded.
 */
export class Images {
  readonly #cache = new WeakMap<object, CachedImage>();

  /** Draws `area` of the image into the pixels of `to`. */
  draw(target: QuadBackend, image: CanvasImageSource, area: Rect, to: Box, smooth: boolean, version?: number): void {
    const { gpu, batch, alpha, node } = target;
    const { now, resetAt } = gpu.changes;
    const cached = this.#cachedFor(image);
    if (!cached || cached.allowed === false) return;
    if (version !== undefined && version !== cached.version?.value) cached.version = { value: version, since: now };
    const drawnOn = (): number =>
      version === undefined ? gpu.changes.lastOwnChange(node) : (cached.version?.since ?? 0);
    const width = to.right - to.left;
    const height = to.bottom - to.top;
    const x = Math.floor(area.x);
    const y = Math.floor(area.y);
    const texels = { x, y, width: Math.ceil(area.x + area.width) - x, height: Math.ceil(area.y + area.height) - y };
    const enlarged = width > area.width || height > area.height;
    const unscaled = enlarged && !cached.vector && fitsShelf(texels.width, texels.height);
    const from = unscaled ? texels : area;
    const size = unscaled ? texels : { width, height };
    const key = `${from.x} ${from.y} ${from.width} ${from.height} ${unscaled || `${width} ${height} ${smooth}`}`;
    const sprite = cached.sprites.get(key) ?? new Sprite(cached.sprites, key, boxOf({ ...size, x: 0, y: 0 }));
    const source: SpriteSource = {
      changedAt: cached.changes ? Math.max(resetAt, drawnOn()) : 0,
      draw: (ctx) => {
        ctx.imageSmoothingEnabled = smooth;
        ctx.drawImage(image, from.x, from.y, from.width, from.height, 0, 0, size.width, size.height);
      },
      guard: (drawTile) => this.#guard(target, cached, drawTile),
    };
    if (!unscaled) return sprite.draw(target, source, to.left, to.top);

    const slot = sprite.tile(gpu, source);
    const across = width / area.width;
    const down = height / area.height;
    const left = to.left - (area.x - x) * across;
    const top = to.top - (area.y - y) * down;
    const outer = { ...batch.clip };
    if (!isEmpty(intersect(batch.clip, to)))
      batch.texels(smooth ? SMOOTHED : TEXELS, slot, alpha, across, 0, 0, down, left, top);
    Object.assign(batch.clip, outer);
  }

  /** Returns nothing while an image element is still loading. */
  #cachedFor(image: CanvasImageSource): CachedImage | undefined {
    const { currentSrc, complete } = image as Partial<HTMLImageElement>;
    if (complete === false) return undefined;
    let cached = this.#cache.get(image);
    if (cached && cached.address === currentSrc) return cached;
    const isBitmap = 'close' in image && 'width' in image;
    const changes = !complete && !isBitmap && !isFixedImage(image);
    const vector = /\.svg|^data:image\/svg|^blob:/i.test(currentSrc ?? '');
    cached = { address: currentSrc, changes, vector, sprites: new Map() };
    this.#cache.set(image, cached);
    return cached;
  }

  /** An image that may be refused is uploaded alone, so that a refusal loses no other sprite. A refusal is reported once. */
  #guard({ gpu, node }: QuadBackend, cached: CachedImage, drawTile: () => void): void {
    if (cached.allowed && !cached.changes) return drawTile();
    const { uploader } = gpu;
    uploader.flush();
    drawTile();
    try {
      uploader.flush();
      cached.allowed = true;
    } catch (error) {
      cached.allowed = false;
      gpu.scene.lists.faults.report(explainRefusal(error, node, cached.address));
    }
  }
}
