import type { Point, Size } from '@banneret/dispatch';
import { checkFunction, checkNumber, checkObject, refuse } from '@banneret/dispatch/internal';
import type { Insets, Padding } from '../geometry/insets';
import { layersOf } from '../layers/scene-layers';
import { SlidePainter } from '../layers/slide-painter';
import { Slides } from '../layers/slides';
import { childListOf } from '../node/children';
import { followScene, nodeOf } from '../node/node';
import type { Scene } from '../node/scene';
import type { ClassOptions, OptionProperties } from '../options/description';
import { checkOptions } from '../options/schema';
import { ChildRun } from '../state/child-run';
import { optionValues } from '../widget/configure';
import type { Stage } from '../widget/stage';
import { Widget } from '../widget/widget';
import type { WidgetOptions } from '../widget/widget-options';
import { constructOne } from './construct';
import { type Declutter, Declutterer } from './declutter';
import { DepthOrder } from './depth-order';
import { holdWithin, roomIn } from './edge';
import type { WorldEntry } from './item-pin';
import { ItemPins, isIterable } from './item-pins';
import { Moves } from './moves';
import { isOutOfSight } from './out-of-sight';
import type { Projection } from './sighting';
import { SPAWN_OPTIONS, type SpawnOptions, Spawns } from './spawns';
import { Viewer } from './viewer';

/** What a {@link WorldLayer} takes. */
export interface WorldLayerOptions<T> extends WidgetOptions {
  /** The things that get a widget, or a function that returns them. They are read on every frame. A layer that only spawns has none. */
  readonly items?: Iterable<T> | (() => Iterable<T>);
  /** What tells an item from the others. Default: the item itself. */
  readonly key?: (item: T) => unknown;
  /** Where an item is seen now in a layer of this size, or `undefined` if it cannot be. It may return the same object each time. */
  readonly project: (item: T, layer: Size) => Projection | null | undefined;
  /** Constructs the one widget of an item that has come into view. Its own `x` and `y` move it from its point. */
  readonly create?: (item: T, entry: WorldEntry<T>) => Widget;
  /** The point of a widget that stands on its item's, as shares of its size. Default `{ x: 0.5, y: 1 }`, the middle of its bottom edge. */
  readonly pivot?: Point;
  /** What a widget does that would overlap another: `'fade'` out, or `'stack'` above it. Default `'none'`. */
  readonly declutter?: Declutter;
  /** Of two that overlap, the higher keeps its place. In a tie that is the one that had it, and then the nearer. Default 0. */
  readonly priority?: (item: T) => number;
  /** Whether an item that is out of view has no widget, or one that is held at the `'edge'`. Default `'hide'`. */
  readonly offscreen?: 'hide' | 'edge';
  /** Under `offscreen: 'edge'`, how far the widgets keep from the edges and the safe area. Default 8. */
  readonly padding?: Padding;
}

export interface WorldLayer<T>
  extends OptionProperties<Omit<WorldLayerOptions<T>, 'padding'>, WidgetOptions, 'pivot' | 'declutter' | 'offscreen'> {
  /** Under `offscreen: 'edge'`, how far the widgets keep from the edges and the safe area. */
  get padding(): Insets;
  set padding(padding: Padding | undefined);
}

/**
 * Holds widgets on points of a game's world, such as nameplates on its units. It fills its parent, and only the items in view have
 * widgets. Those take clicks as any widget does, and leave the wheel and drags to what lies behind the layer. It rests while it is
 * hidden or under an opaque window.
 *
 * @example
 * ```ts
 * import { Label, WorldLayer } from 'banneret';
 *
 * const camera = { x: 0, y: 0 };
 * const units = [{ name: 'Ada', x: 120, y: 80 }];
 * new WorldLayer({
 *   items: () => units,
 *   project: (unit) => ({ x: unit.x - camera.x, y: unit.y - camera.y }),
 *   create: (unit) => new Label({ text: unit.name }),
 *   declutter: 'fade',
 * });
 * ```
 */
export class WorldLayer<T = unknown> extends Widget<WorldLayerOptions<T>> {
  static override options: ClassOptions<WorldLayer> = () => {
    const changed = (layer: WorldLayer): void => layer.#outdate();
    const pivotChanged = (layer: WorldLayer): void => {
      layer.#moves.slides.resetAll();
      layer.#outdate();
    };
    const read = { affects: 'none', changed } as const;
    return {
      anchor: { default: 'fill' },
      clip: { default: true },
      items: { ...read, kind: 'function', parse: parseItems, check: checkCreate },
      key: { ...read, kind: 'function' },
      project: { ...read, kind: 'function', required: true },
      create: { kind: 'factory', check: checkCreate, changed: (layer) => layer.#startAfresh() },
      pivot: { ...read, kind: 'record', default: { x: 0.5, y: 1 }, parse: parsePivot, changed: pivotChanged },
      declutter: { ...read, kind: 'choice', choices: ['none', 'fade', 'stack'], default: 'none' },
      priority: { ...read, kind: 'function' },
      offscreen: { ...read, kind: 'choice', choices: ['hide', 'edge'], default: 'hide' },
      padding: { ...read, kind: 'insets', default: { left: 8, top: 8, right: 8, bottom: 8 } },
    };
  };

  readonly #options = optionValues<WorldLayer<T>>(this);
  readonly #node = nodeOf(this);
  readonly #run = new ChildRun(this);
  readonly #moves = new Moves(new Slides(this.#node));
  readonly #viewer = new Viewer<T>(this.#node, this.#options);
  readonly #items = new ItemPins<T>(this.#run, this.#moves, this.#viewer, this.#options);
  readonly #spawns = new Spawns<T>(this.#moves, this.#viewer);
  readonly #declutterer = new Declutterer();
  readonly #order = new DepthOrder(this.#node);
  /** The frame whose world it has projected. */
  #projectedIn = -1;
  /** Whether a point or a size has changed since the widgets were placed, and whether a size may have. */
  #unplaced = false;
  #unmeasured = false;
  #placedAt = -Infinity;
  #movedAside = false;

  constructor(options: WorldLayerOptions<T>) {
    super(options);
    this.#node.needExtras().holdsWorld = true;
    childListOf(this.#node).slidePainter = new SlidePainter(this.#moves.slides);
    followScene(this.#node, (scene) => {
      const follow = (): void => this.#follow(scene);
      const orderLists = (): void => this.#order.orderLists();
      scene.afterLayout.add(follow);
      const { watchers, covers } = layersOf(scene);
      watchers.add(orderLists);
      covers.worlds.add(this.#node);
      this.#outdate();
      return () => {
        scene.afterLayout.delete(follow);
        watchers.delete(orderLists);
        covers.worlds.delete(this.#node);
      };
    });
  }

  /** The widget of an item, while it has one. */
  widgetOf(item: T): Widget | undefined {
    return this.#items.pinOf(item)?.node.receiver as Widget | undefined;
  }

  /**
   * Throws a short-lived widget, such as a damage number, from the point that `project` gives for `item`, and follows that point while it
   * flies. The item need not be among `items`. Where it could not be seen, `create` is not called and the result is `undefined`.
   */
  spawn<W extends Widget>(item: T, create: () => W, options: SpawnOptions = {}): W | undefined {
    checkFunction(this, 'the widget to spawn', create);
    const flight = checkOptions<Required<SpawnOptions>>(this, SPAWN_OPTIONS, options);
    const { stage } = this;
    if (!stage || isOutOfSight(this.#node) || !this.#viewer.lookAt(item) || !this.#viewer.isInView) return undefined;
    const node = constructOne(this.#run, create);
    this.#spawns.add(node, item, stage.time, flight);
    return node.receiver as W;
  }

  override sizeChanged(): void {
    this.#outdate();
  }

  /** Its children keep the sizes that they ask for, and are placed again whenever one of those changes. */
  override arrangeChildren(): void {
    this.#unplaced = this.#unmeasured = true;
  }

  #outdate(): void {
    this.#projectedIn = -1;
  }

  #startAfresh(): void {
    this.#items.clear();
    this.#outdate();
  }

  /** Runs whenever the layout has settled. It projects once in a frame, after the input, which may have moved the camera. */
  #follow(scene: Scene): void {
    const stage = scene.stage as Stage;
    if (this.#projectedIn !== scene.frame) {
      this.#spawns.expire(stage.time);
      if (isOutOfSight(this.#node)) return;
      this.#project(scene);
    }
    // New widgets have no size until the layout has run, and this is called again after that.
    if (this.#unmeasured && scene.layout.size === 0 && this.#measure()) this.#project(scene);
    if (this.#unplaced && scene.layout.size === 0) this.#place(stage);
  }

  #project(scene: Scene): void {
    this.#projectedIn = scene.frame;
    this.#items.update();
    this.#spawns.project();
    this.#unplaced = true;
  }

  /** Says whether a widget is larger than any before, so that items which seemed out of view may not be. */
  #measure(): boolean {
    let grown = false;
    for (const pin of this.#items.pins) if (pin.isVisible && this.#viewer.measure(pin.node)) grown = true;
    this.#unmeasured = false;
    return grown;
  }

  #place(stage: Stage): void {
    const { pivot, declutter, offscreen } = this.#options;
    const { pins } = this.#items;
    const movesAside = declutter !== 'none' || offscreen === 'edge';
    // Once it has stopped moving widgets aside, one more round puts them back.
    if (movesAside || this.#movedAside) this.#arrange(stage);
    this.#movedAside = movesAside;
    this.#moves.begin();
    if (!movesAside) for (const pin of pins) pin.showOnPoint(pivot);
    else for (const pin of pins) if (pin.isInLayer) pin.show(pin.opacity);
    this.#spawns.show(stage.time, pivot, stage.reducedMotion);
    this.#moves.end();
    this.#order.sort(pins, this.#spawns.pins);
    this.#placedAt = stage.time;
    this.#unplaced = false;
  }

  /** Holds the pins within the edges, and has them give way to each other. */
  #arrange(stage: Stage): void {
    const { pivot, declutter, offscreen, padding } = this.#options;
    const { pins } = this.#items;
    const layer = this.#node;
    const room = offscreen === 'edge' ? roomIn(layer, stage, padding) : undefined;
    for (const pin of pins) {
      if (!room) pin.standOn(pin.x, pin.y, pin.scale, pivot);
      pin.entry.turnTo(room && holdWithin(pin, room, layer, pivot));
    }
    this.#declutterer.arrange(pins, declutter, layer, stage.time - this.#placedAt, stage.reducedMotion);
  }
}

function parseItems(items: unknown, owner: unknown, name: string): unknown {
  return typeof items === 'function' || isIterable(items)
    ? items
    : refuse(owner, name, items, 'an array, another iterable, or a function that returns one');
}

function checkCreate({ items, create }: Pick<WorldLayer, 'items' | 'create'>, owner: unknown): void {
  if (items && !create) refuse(owner, 'create', create, 'a function that constructs the widget of an item');
}

function parsePivot(pivot: unknown, owner: unknown, name: string): Point {
  const { x, y } = checkObject(owner, name, pivot as Point);
  return { x: checkNumber(owner, `${name}.x`, x), y: checkNumber(owner, `${name}.y`, y) };
}
