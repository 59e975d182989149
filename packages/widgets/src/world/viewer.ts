import type { Point, Size } from '@banneret/dispatch';
import type { WidgetNode } from '../node/node';
import type { Widget } from '../widget/widget';
import { checkProjection, type Projection, Sighting } from './sighting';

/** The size that a widget is taken to have until one has been measured. */
const GUESSED_WIDTH = 64;
const GUESSED_HEIGHT = 32;

/** What a viewer reads of its layer's options. */
export interface ViewerOptions<T> {
  readonly project: (item: T, layer: Size) => Projection | null | undefined;
  readonly pivot: Point;
}

/** Finds out where things are seen in one layer, and whether their widgets would reach into it. */
export class Viewer<T> {
  /** Where the last item that was looked at is seen. */
  readonly sighting = new Sighting();
  readonly #layer: WidgetNode;
  readonly #options: ViewerOptions<T>;
  readonly #reported = new Set<string>();
  /** The largest widget so far, with what it paints around itself. */
  #width = GUESSED_WIDTH;
  #height = GUESSED_HEIGHT;
  #margin = 0;
  #guessing = true;

  constructor(layer: WidgetNode, options: ViewerOptions<T>) {
    this.#layer = layer;
    this.#options = options;
  }

  /** Projects `item` into `sighting`, and says whether it has a place. */
  lookAt(item: T): boolean {
    let kind = 'project';
    try {
      const projection = this.#options.project(item, this.#layer.receiver as Widget);
      if (!projection) return false;
      if (this.sighting.read(projection)) return true;
      kind = 'projection';
      if (!this.#reported.has(kind)) checkProjection(this.#layer.receiver, projection);
    } catch (error) {
      this.reportOnce(kind, error);
    }
    return false;
  }

  /** Whether a widget that stood on the last sighting might be seen. */
  get isInView(): boolean {
    const { x, y, scale, behind } = this.sighting;
    const { pivot } = this.#options;
    const margin = this.#margin;
    return (
      !behind &&
      scale > 0 &&
      x + (this.#width * (1 - pivot.x) + margin) * scale >= 0 &&
      y + (this.#height * (1 - pivot.y) + margin) * scale >= 0 &&
      x - (this.#width * pivot.x + margin) * scale <= this.#layer.width &&
      y - (this.#height * pivot.y + margin) * scale <= this.#layer.height
    );
  }

  /** Takes the size of a widget into account, and says whether that changes what counts as in view. */
  measure({ x, y, width, height, margin }: WidgetNode): boolean {
    const around = margin + Math.max(Math.abs(x), Math.abs(y));
    const guessed = this.#guessing;
    if (!guessed && width <= this.#width && height <= this.#height && around <= this.#margin) return false;
    this.#width = guessed ? width : Math.max(width, this.#width);
    this.#height = guessed ? height : Math.max(height, this.#height);
    this.#margin = Math.max(around, this.#margin);
    this.#guessing = false;
    return true;
  }

  /** The game's functions run for every item on every frame, so each kind of fault is told only once. */
  reportOnce(kind: string, error: unknown): void {
    if (this.#reported.has(kind)) return;
    this.#reported.add(kind);
    this.#layer.scene?.lists.faults.report(error);
  }
}
