import type { Size } from '@banneret/dispatch';
import { Actions } from '../node/actions';
import type { Alignment } from '../node/hints';
import { nodeOf } from '../node/node';
import type { Widget } from '../widget/widget';

/** The children that a layout places: those that are drawn and have no anchor. */
export function childrenInFlow(parent: Widget): Widget[] {
  const found: Widget[] = [];
  for (const child of nodeOf(parent).children?.nodes ?? [])
    if (child && child.recActions & Actions.SHOWALL && !child.layout?.hints.anchor)
      found.push(child.receiver as Widget);
  return found;
}

/** How far the children in the flow reach to the right and down, where they stand by their own `x` and `y`. */
export function reachOfChildren(parent: Widget, maxWidth: number): Size {
  return reachOf(childrenInFlow(parent), maxWidth);
}

/** The same, for a list of widgets. */
export function reachOf(children: readonly Widget[], maxWidth: number): Size {
  let width = 0;
  let height = 0;
  for (const child of children) {
    const size = child.preferredSize(Math.max(0, maxWidth - child.x));
    width = Math.max(width, child.x + size.width);
    height = Math.max(height, child.y + size.height);
  }
  return { width, height };
}

/** Where something starts that is `spare` smaller than its room. */
export function alignedOffset(align: Alignment, spare: number): number {
  return align === 'center' ? Math.floor(spare / 2) : align === 'end' ? spare : 0;
}

/** One claim on a line's length. */
export interface Claim {
  size: number;
  readonly grow: number;
  readonly min: number;
  readonly max: number;
}

/** Shares `spare`, which may be negative, among the claims that grow. One that meets its limit leaves the rest to the others. */
export function share(claims: readonly Claim[], spare: number): void {
  let open = claims.filter((claim: Claim): boolean => claim.grow > 0);
  let left = spare;
  while (open.length > 0 && left !== 0) {
    const unit = left / open.reduce((sum: number, claim: Claim): number => sum + claim.grow, 0);
    const limited = (claim: Claim): number => Math.max(claim.min, Math.min(claim.size + unit * claim.grow, claim.max));
    const stopped = new Set(open.filter((claim: Claim): boolean => limited(claim) !== claim.size + unit * claim.grow));
    if (stopped.size === 0) break;
    for (const claim of stopped) {
      const size = limited(claim);
      left -= size - claim.size;
      claim.size = size;
    }
    open = open.filter((claim: Claim): boolean => !stopped.has(claim));
  }
  // Rounding the running total keeps edges on whole pixels without losing any of the room.
  const total = open.reduce((sum: number, claim: Claim): number => sum + claim.grow, 0);
  let grown = 0;
  let given = 0;
  for (const claim of open) {
    grown += claim.grow;
    const upTo = grown === total ? left : Math.round((left * grown) / total);
    claim.size = Math.max(claim.min, Math.min(claim.size + upTo - given, claim.max));
    given = upTo;
  }
}
