import type { Rect } from '@banneret/dispatch';
import type { Box, Space } from '@banneret/dispatch/internal';
import type { Effects } from '../drawing/effects';
import type { Target } from '../drawing/target';
import type { Matrix } from '../geometry/matrix';

// All that the core knows of layers. They are implemented in `layers/`, which lies above it.

/** Keeps the picture of some widgets. Boxes are in the coordinates of their `pos`. */
export interface Layer {
  /** Something in it has changed within `box`, which it may enlarge. Says whether the caller must pass that damage on. */
  outdate(box: Box): boolean;
  /** Lets go of its pictures: anything in it may have changed, or it has left its engine. */
  reset(): void;
  /** Paints what reaches into `areas`, and says whether it could. If not, the widgets are painted as usual. */
  paint(target: Target, areas: readonly Box[]): boolean;
}

/** What is being painted. */
export interface Areas {
  readonly areas: readonly Box[];
  /** Whether they are all of the target. */
  readonly isWhole: boolean;
  /** True only if the point lies within an area. */
  holds(x: number, y: number): boolean;
  touchesTree(node: object): boolean;
}

/** The layer of a widget that is seen moved, turned, scaled or faded, together with its descendants. */
export interface TransformLayer extends Omit<Layer, 'paint'>, Space {
  /** The map about the widget's corner that is painted. */
  readonly shape: Readonly<Matrix> & { readonly opacity: number };
  readonly effects: Effects | undefined;
  /** Paints it, if it reaches into `region`. */
  paint(target: Target, region: Areas | null): void;
  /** The upright box around where `area` is put by this transform and by those around it that lie within `view`. */
  seenFrom(view: { readonly depth: number }, area: Rect): Rect;
  /** Changes `box` into the upright box around what this transform alone paints of it, if the widget's corner is at `x` and `y`. */
  projectPaint(box: Box, x: number, y: number): Box;
  /** The widget's own box has changed. */
  boxChanged(): void;
  /** The widget has been hidden or shown. */
  visibilityChanged(): void;
  /** Calls `draw` with the transform and the opacity set on the target's context. */
  apply(target: Target, draw: () => void): void;
}

/** The kept pictures of a world layer's children. */
export interface SlideList<Node> {
  /** Paints `children` in order. Those that have no picture to suit the target go to `paintChild`. */
  paint(children: readonly (Node | null)[], target: Target, region: Areas, paintChild: (child: Node) => void): void;
}

/** The layer of a still widget, together with its descendants, that is painted over something in motion. */
export interface CoverLayer {
  /** Whether a picture stands in for them. */
  readonly isKept: boolean;
  /** Something in it has changed, within `box` or anywhere. */
  outdate(box?: Box): void;
  /** The widget's own box has changed. */
  boxChanged(): void;
  /** Ends the layer. */
  reset(): void;
  /** Draws the picture, and says whether it could. If not, the widgets are painted as usual. */
  paint(target: Target): boolean;
}

/** The layers of one engine. */
export interface Layers {
  /** The compose pass: brings the lists and the damage up to date with the transforms. */
  compose(): void;
  /** The part of that pass which leaves the lists alone. */
  damageNewPlaces(): void;
  /** Called once before each paint. */
  beginFrame(): void;
  /** Paints whatever is moving as it will be at rest, for a picture that must not depend on how it came about. */
  comeToRest(): void;
  /** The program has moved a widget. */
  moved(node: object): void;
  /** A widget has asked to be painted again, and may count on its descendants being painted with it. */
  redrawn(node: object, box: Box): void;
}
