import { checkNumber } from '@banneret/dispatch/internal';

/** A distance from each edge. */
export interface Insets {
  /** From the left edge. */
  readonly left: number;
  /** From the top edge. */
  readonly top: number;
  /** From the right edge. */
  readonly right: number;
  /** From the bottom edge. */
  readonly bottom: number;
}

/** One distance for every edge, or one for each; an edge that is left out has none. */
export type Padding = number | Partial<Insets>;

export function toInsets(owner: unknown, padding: Padding, what = 'padding'): Insets {
  const edge = (name: keyof Insets): number =>
    checkNumber(owner, what, padding && typeof padding === 'object' ? (padding[name] ?? 0) : padding, 0);
  return { left: edge('left'), top: edge('top'), right: edge('right'), bottom: edge('bottom') };
}
