import { BanneretError } from '@banneret/dispatch';
import { checkChoice, checkNumber } from '@banneret/dispatch/internal';
import type { Insets } from '../geometry/insets';

/** Where a child sits across a layout. `'stretch'` fills the room, unless the child has a size of its own. */
export type Alignment = 'start' | 'center' | 'end' | 'stretch';

/** Distances to keep from the parent's edges or centre. Two opposite edges stretch the widget between them. */
export interface AnchorEdges extends Partial<Insets> {
  /** How far its centre is to the right of the parent's. */
  readonly centerX?: number;
  /** How far its centre is below the parent's. */
  readonly centerY?: number;
}

/** Ties a widget to its parent's box. */
export type Anchor = AnchorEdges | 'fill' | 'center';

/** What a widget asks of its parent's layout. */
export interface LayoutHints {
  /** A width of its own, in place of its content's. */
  readonly width?: number;
  /** A height of its own, in place of its content's. */
  readonly height?: number;
  /** The least width that a layout gives it. */
  readonly minWidth?: number;
  /** The most width that a layout gives it. */
  readonly maxWidth?: number;
  /** The least height that a layout gives it. */
  readonly minHeight?: number;
  /** The most height that a layout gives it. */
  readonly maxHeight?: number;
  /** Its share of the room that is left over, or lacking, along a `Row` or `Column`. Default 0. */
  readonly grow?: number;
  /** Its own alignment, in place of its layout's `align`. */
  readonly alignSelf?: Alignment;
  /** How many columns of a `Grid` it takes. Default 1. */
  readonly columnSpan?: number;
  /** Ties it to its parent's box. A `Row`, `Column` or `Grid` leaves such a child out of its flow. */
  readonly anchor?: Anchor;
}

export const ALIGNMENTS: readonly Alignment[] = ['start', 'center', 'end', 'stretch'];
const NUMBERS = ['width', 'height', 'minWidth', 'maxWidth', 'minHeight', 'maxHeight', 'grow', 'columnSpan'] as const;
const EDGES = ['left', 'top', 'right', 'bottom', 'centerX', 'centerY'];

/** Whether there is any hint besides a size. */
export function hasRareHints(it: LayoutHints): boolean {
  return (
    (it.minWidth ??
      it.maxWidth ??
      it.minHeight ??
      it.maxHeight ??
      it.grow ??
      it.alignSelf ??
      it.columnSpan ??
      it.anchor) !== undefined
  );
}

/** Every key is there, because layout reads hints several times faster when they all have one shape. */
export function sizeHints(
  width: number | undefined,
  height: number | undefined,
): { -readonly [K in keyof LayoutHints]: LayoutHints[K] } {
  const none = undefined;
  return {
    width,
    height,
    minWidth: none,
    maxWidth: none,
    minHeight: none,
    maxHeight: none,
    grow: none,
    alignSelf: none,
    columnSpan: none,
    anchor: none,
  };
}

/** A checked copy of just the hints in `from`. */
export function readHints(owner: unknown, from: LayoutHints): LayoutHints {
  const { alignSelf, anchor } = from;
  const hints = sizeHints(undefined, undefined);
  for (const name of NUMBERS) if (from[name] !== undefined) hints[name] = checkNumber(owner, name, from[name], 0);
  for (const [min, max] of [
    ['minWidth', 'maxWidth'],
    ['minHeight', 'maxHeight'],
  ] as const) {
    if ((hints[min] ?? 0) <= (hints[max] ?? Infinity)) continue;
    throw new BanneretError(
      'INVALID_OPTION',
      `${owner} has ${min} ${hints[min]} above ${max} ${hints[max]}; swap them or drop one.`,
    );
  }
  if (alignSelf !== undefined) hints.alignSelf = checkChoice(owner, 'alignSelf', alignSelf, ALIGNMENTS);
  if (anchor && typeof anchor === 'object') {
    for (const [edge, distance] of Object.entries(anchor))
      checkNumber(owner, checkChoice(owner, 'anchor', edge, EDGES), distance ?? 0);
    hints.anchor = { ...anchor };
  } else if (anchor !== undefined) {
    hints.anchor = checkChoice(owner, 'anchor', anchor, ['fill', 'center']);
  }
  return hints;
}
