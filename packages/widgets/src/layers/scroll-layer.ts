import { type Box, emptyBox, grow, intersect, isEmpty, overlaps } from '@banneret/dispatch/internal';
import { fromOrigin, type Target } from '../drawing/target';
import type { ChildList } from '../node/children';
import type { Layer } from '../node/layer';
import type { WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';
import { damageTree } from '../passes/damage';
import { compositorOf } from './compositor';
import { KeptPicture } from './kept-picture';
import { fitsPicture, MAX_NESTED_PICTURES, paintPicture } from './layer-content';
import type { PictureStore } from './picture-store';
import { layersOf, type MovingLayer, type SceneLayers } from './scene-layers';
import { watchScreenUse } from './screen-use';

/** The height of a tile in units. A change repaints a whole tile, and a widget on the border of two is painted in both. */
const TILE_HEIGHT = 128;
/** How long after its last step a scroll counts as over. */
const REST_MS = 250;

class Tile extends KeptPicture {
  /** What it shows, from the origin of the content. */
  readonly box: Box;

  constructor(store: PictureStore, box: Box) {
    super(store);
    this.box = box;
  }
}

/**
 * The picture of a view's content, in tiles, for as long as it is scrolling. At rest the content is painted straight on the
 * screen again, which takes no memory and gives the same pixels however it came to be where it is.
 */
export class ScrollLayer implements Layer, MovingLayer {
  readonly #node: WidgetNode;
  readonly #children: ChildList;
  readonly #scene: Scene;
  readonly #layers: SceneLayers;
  readonly #tiles = new Map<string, Tile>();
  /** The tiles' pixels for each unit, and their width in pixels. */
  #scale = 1;
  #width = 0;
  #scrolledAt = 0;
  /** Its content has turned out to need the screen itself. */
  #refused = false;

  constructor(node: WidgetNode, children: ChildList, scene: Scene) {
    this.#node = node;
    this.#children = children;
    this.#scene = scene;
    this.#layers = layersOf(scene);
    this.#layers.scrolling.add(this);
  }

  scrolled(): void {
    this.#scrolledAt = this.#scene.stage.time;
  }

  isStill(): boolean {
    return this.#scene.stage.time - this.#scrolledAt >= REST_MS;
  }

  rest(): void {
    this.#releaseTiles();
    this.#layers.scrolling.delete(this);
    this.#children.layer = null;
    damageTree(this.#node);
  }

  redrawn(above: WidgetNode, box: Box): void {
    const node = this.#node;
    if (node.isWithin(above) && (above.space !== node.space || overlaps(box, node.viewport(emptyBox())))) this.reset();
  }

  outdate(box: Box): true {
    // A tile is drawn on the nearest whole pixel, which may be beside where its widgets lie.
    const changed = this.#inContent(grow(box, 1 / this.#scale));
    for (const tile of this.#tiles.values()) if (overlaps(tile.box, changed)) tile.paintedAt = -1;
    return true;
  }

  reset(): void {
    if (this.#node.scene !== this.#scene) return this.rest();
    for (const tile of this.#tiles.values()) tile.paintedAt = -1;
    damageTree(this.#node);
  }

  paint(target: Target, areas: readonly Box[]): boolean {
    const viewport = this.#node.viewport(emptyBox());
    const { scale } = target;
    const width = Math.ceil((viewport.right - viewport.left) * scale) + 2;
    const fits = fitsPicture({ left: 0, top: 0, right: width, bottom: TILE_HEIGHT * scale }, this.#scene.damage.screen);
    if (this.#refused || target.distorted || target.depth >= MAX_NESTED_PICTURES || !fits) return false;
    if (scale !== this.#scale || width !== this.#width) this.#releaseTiles();
    this.#scale = scale;
    this.#width = width;

    const wanted = areas.map((area) => grow(this.#inContent(area), 1 / scale));
    const tiles = this.#tilesIn(this.#inContent(intersect(viewport, target.bounds))).filter((tile) =>
      wanted.some((area) => overlaps(area, tile.box)),
    );
    for (const tile of tiles) if (!this.#refused) this.#update(tile, target);
    if (this.#refused) {
      this.#releaseTiles();
      damageTree(this.#node);
      return false;
    }
    for (const tile of tiles) this.#draw(tile, target);
    return true;
  }

  get #originX(): number {
    return this.#node.left + this.#node.childOrigin;
  }

  get #originY(): number {
    return this.#node.top + this.#children.originY;
  }

  #inContent({ left, top, right, bottom }: Box): Box {
    const [x, y] = [this.#originX, this.#originY];
    return { left: left - x, top: top - y, right: right - x, bottom: bottom - y };
  }

  /** The tiles that cover `seen`. Those that have scrolled out of it are let go. */
  #tilesIn(seen: Box): Tile[] {
    const scale = this.#scale;
    const [width, height] = [this.#width / scale, Math.ceil(TILE_HEIGHT * scale) / scale];
    const found: Tile[] = [];
    if (isEmpty(seen)) return found;
    const near = this.#inContent(this.#node.viewport(emptyBox()));
    for (const [key, tile] of this.#tiles) {
      if (overlaps(tile.box, near)) continue;
      this.#layers.store.release(tile);
      this.#tiles.delete(key);
    }
    for (let row = Math.floor(seen.top / height); row * height < seen.bottom; row++) {
      for (let column = Math.floor(seen.left / width); column * width < seen.right; column++) {
        const key = `${column} ${row}`;
        const [left, top] = [column * width, row * height];
        const box = { left, top, right: left + width, bottom: top + height };
        const tile = this.#tiles.get(key) ?? new Tile(this.#layers.store, box);
        this.#tiles.set(key, tile);
        found.push(tile);
      }
    }
    return found;
  }

  #update(tile: Tile, target: Target): void {
    const { resets } = this.#scene.damage;
    tile.usedAt = this.#layers.store.frame;
    if (tile.paintedAt === resets) return;
    const scale = this.#scale;
    const origin = { x: this.#originX + tile.box.left, y: this.#originY + tile.box.top };
    const refuse = (): void => {
      this.#refused = true;
    };
    this.#layers.store.paint(tile, this.#width, Math.ceil(TILE_HEIGHT * scale), (surface) =>
      watchScreenUse(surface, refuse, () =>
        paintPicture(surface, { origin, scale, onScreenUse: refuse }, target, (painter) =>
          painter.paintChildren(this.#node),
        ),
      ),
    );
    tile.paintedAt = resets;
  }

  #draw(tile: Tile, target: Target): void {
    const { origin, scale } = target;
    const e = fromOrigin(this.#originX + tile.box.left, origin?.x) * scale;
    const f = fromOrigin(this.#originY + tile.box.top, origin?.y) * scale;
    compositorOf(target).draw(tile, { a: 1, b: 0, c: 0, d: 1, e, f }, 1);
    this.#layers.store.endUse(tile);
  }

  #releaseTiles(): void {
    for (const tile of this.#tiles.values()) this.#layers.store.release(tile);
    this.#tiles.clear();
  }
}
