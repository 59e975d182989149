import type { Box } from '@banneret/dispatch/internal';
import type { Damage } from '../drawing/damage';
import type { Layers } from '../node/layer';
import type { WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';
import { Covers } from './covers';
import { DirectLayers } from './direct-layers';
import { PictureStore } from './picture-store';

/** A layer that paints differently for as long as it is moving. */
export interface MovingLayer {
  /** Whether it has stopped. */
  isStill(): boolean;
  rest(): void;
  redrawn?(node: WidgetNode, box: Box): void;
}

/** The layers of one engine: their pictures, and the work that waits for the compose pass. */
export class SceneLayers implements Layers {
  readonly store: PictureStore;
  readonly direct = new DirectLayers();
  readonly covers: Covers;
  /** Run at the start of each compose pass. */
  readonly watchers = new Set<() => void>();
  /** The transforms that have changed since the last one. */
  readonly changed: { composed(): void }[] = [];
  readonly moving = new Set<MovingLayer>();
  readonly scrolling = new Set<MovingLayer>();
  /** Counts the frames, apart from those that paint everything afresh. */
  step = 0;
  readonly #damage: Damage;
  #resets: number;

  constructor(scene: Scene) {
    const { surfaces, budget, damage } = scene;
    this.store = new PictureStore(surfaces, budget);
    this.covers = new Covers(scene, this.store);
    this.#damage = damage;
    this.#resets = damage.resets;
  }

  compose(): void {
    if (this.watchers.size > 0) for (const watch of this.watchers) watch();
    this.damageNewPlaces();
  }

  damageNewPlaces(): void {
    // Each one damages its new place, which may add the layers around it to the end.
    for (let at = 0; at < this.changed.length; at++) this.changed[at]?.composed();
    this.changed.length = 0;
  }

  beginFrame(): void {
    this.store.beginFrame();
    // A full repaint must show what the frame before it did, so nothing comes to rest in one.
    const afresh = this.#resets !== this.#damage.resets;
    this.#resets = this.#damage.resets;
    if (!afresh) {
      this.#rest(false);
      this.step++;
    }
    this.direct.beforePaint();
    this.covers.update(afresh);
  }

  comeToRest(): void {
    this.covers.removeAll();
    this.#rest(true);
  }

  moved(node: WidgetNode): void {
    // The picture of a cover that moves by itself would be painted again for each part of a pixel.
    node.extras?.cover?.outdate();
    this.covers.moved(node);
  }

  redrawn(node: WidgetNode, box: Box): void {
    for (const layer of this.scrolling) layer.redrawn?.(node, box);
    this.covers.redrawn(node, box);
  }

  #rest(all: boolean): void {
    if (this.moving.size + this.scrolling.size > 0)
      for (const layers of [this.moving, this.scrolling])
        for (const layer of layers) if (all || layer.isStill()) layer.rest();
    this.direct.beginFrame(all);
    this.damageNewPlaces();
  }
}

export function layersOf(scene: Scene): SceneLayers {
  scene.layers ??= new SceneLayers(scene);
  // Nothing else sets it.
  return scene.layers as SceneLayers;
}
