import type { Length } from '../geometry/length';

/** Where a child sits across a layout. `'stretch'` fills the room, unless the child has a size of its own. */
export type Alignment = 'start' | 'center' | 'end' | 'stretch';

/** Distances to keep from the parent's edges or centre. Two opposite edges stretch the widget between them. */
export interface AnchorEdges<Distance extends Length = Length> {
  /** From the left edge. */
  readonly left?: Distance;
  /** From the top edge. */
  readonly top?: Distance;
  /** From the right edge. */
  readonly right?: Distance;
  /** From the bottom edge. */
  readonly bottom?: Distance;
  /** How far its centre is to the right of the parent's. */
  readonly centerX?: Distance;
  /** How far its centre is below the parent's. */
  readonly centerY?: Distance;
}

/** Ties a widget to its parent's box. */
export type Anchor<Distance extends Length = Length> = AnchorEdges<Distance> | 'fill' | 'center';

/** The room that a widget keeps outside each of its edges. `'auto'` takes a share of what is spare. */
export type Margins = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number | 'auto'>>;

/** One margin for every edge, or one for each; an edge that is left out has none. */
export type Margin = number | 'auto' | Partial<Margins>;

/**
 * What a widget asks of its parent's layout, with its percentages worked out. {@link LayoutOptions} is how it is given.
 *
 * An anchor has the last word on `x` and `y`, and a margin is added to them. Margins add to `gap`, and never collapse. A parent that
 * takes its width from its children measures them as if their percentages were not given, and then applies those. Edges are put on
 * whole pixels.
 *
 * A child at its own `x` and `y` in a `Container`, a dialog or a button is at most as wide as the room that is left, and its text
 * wraps there. In a bare `Widget` or `WindowBase` it is as wide as its content.
 */
export interface LayoutHints<Distance extends Length = number, Sides extends Margin = Margins> {
  /** A width of its own, in place of its content's. */
  readonly width?: Distance;
  /** A height of its own, in place of its content's. */
  readonly height?: Distance;
  /** The least width that a layout gives it. */
  readonly minWidth?: Distance;
  /** The most width that a layout gives it. */
  readonly maxWidth?: Distance;
  /** The least height that a layout gives it. */
  readonly minHeight?: Distance;
  /** The most height that a layout gives it. */
  readonly maxHeight?: Distance;
  /** Its width divided by its height. A side that nothing else decides follows from the other. */
  readonly aspectRatio?: number;
  /** The room that it keeps around itself. A negative one lets it overlap its neighbour. */
  readonly margin?: Sides;
  /** Its share of the room that is left over along a `Row` or `Column`. Without `shrink` or `basis`, also of what is lacking. Default 0. */
  readonly grow?: number;
  /** How readily it gives way along a `Row` or `Column`, as CSS's `flex-shrink`: down to its least size, or else to what its content needs. */
  readonly shrink?: number;
  /** The length along a `Row` or `Column` from which it grows or shrinks, as CSS's `flex-basis`. With it, `shrink` defaults to 1. */
  readonly basis?: Length;
  /** Its own alignment, in place of its layout's `align`. */
  readonly alignSelf?: Alignment;
  /** How many columns of a `Grid` it takes. Default 1. */
  readonly columnSpan?: number;
  /** Ties it to its parent's box. A `Row`, `Column` or `Grid` leaves such a child out of its flow. An anchor from a style yields to an `x` and a `y` that are both the widget's own. */
  readonly anchor?: Anchor<Distance>;
}

/** The options of every widget that say what it asks of its parent's layout. */
export type LayoutOptions = LayoutHints<Length, Margin>;

/** Those options once they have been checked. */
export type GivenHints = LayoutHints<Length>;

export const ALIGNMENTS: readonly Alignment[] = ['start', 'center', 'end', 'stretch'];

/** Whether there is any hint besides a size. */
export function hasRareHints(it: GivenHints): boolean {
  return (
    (it.minWidth ??
      it.maxWidth ??
      it.minHeight ??
      it.maxHeight ??
      it.aspectRatio ??
      it.margin ??
      it.grow ??
      it.shrink ??
      it.basis ??
      it.alignSelf ??
      it.columnSpan ??
      it.anchor) !== undefined
  );
}

/** Whether it is sized along a line as an item of CSS's flexbox is. */
export function flexes(it: LayoutOptions): boolean {
  return (it.shrink ?? it.basis) !== undefined;
}

/** Whether its box follows from the room that it ends up with: by a percentage, a ratio, or flexing. */
export function hasFluidHints(it: GivenHints): boolean {
  const { anchor } = it;
  return (
    flexes(it) ||
    it.aspectRatio !== undefined ||
    [it.width, it.height, it.minWidth, it.maxWidth, it.minHeight, it.maxHeight].some(isPercentage) ||
    (typeof anchor === 'object' && Object.values(anchor).some(isPercentage))
  );
}

function isPercentage(length: unknown): boolean {
  return typeof length === 'string';
}

/** The hints among the values of a widget's options. Every key is there, because layout reads hints faster when they all have one shape. */
export function hintsIn(options: GivenHints & Partial<Record<'x' | 'y', number | undefined>>): GivenHints {
  const { x, y } = options;
  // Only a window can be without an `x` or a `y`, and it is then centred along that axis.
  const centred = x === undefined || y === undefined;
  const centre = centred
    ? { centerX: x === undefined ? 0 : undefined, centerY: y === undefined ? 0 : undefined }
    : undefined;
  return {
    width: options.width,
    height: options.height,
    minWidth: options.minWidth,
    maxWidth: options.maxWidth,
    minHeight: options.minHeight,
    maxHeight: options.maxHeight,
    aspectRatio: options.aspectRatio,
    margin: options.margin,
    grow: options.grow,
    shrink: options.shrink,
    basis: options.basis,
    alignSelf: options.alignSelf,
    columnSpan: options.columnSpan,
    anchor: options.anchor ?? centre,
  };
}
