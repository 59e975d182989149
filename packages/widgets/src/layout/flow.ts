import type { Size } from '@banneret/dispatch';
import type { Alignment } from '../node/hints';
import { nodeOf } from '../node/node';
import { clampWidth, isInFlow } from '../passes/layout/sizing';
import type { Widget } from '../widget/widget';

/** Wider than any screen, and finite, because a widget may answer with all the room that it is offered. */
const AMPLE = 1e6;

/** The children that a layout places: those that are drawn and have no anchor. */
export function childrenInFlow(parent: Widget): Widget[] {
  const found: Widget[] = [];
  for (const child of nodeOf(parent).children?.nodes ?? [])
    if (child && isInFlow(child)) found.push(child.receiver as Widget);
  return found;
}

/**
 * The size that `child` wants within `room`. One that has children is first asked what it wants with room to spare. That is
 * the same question whoever asks, so nested layouts do not multiply the widths at which their leaves are measured.
 */
export function wantedSize(child: Widget, room: number): Size {
  const natural = naturalSize(child, room);
  return natural && natural.width <= room ? natural : child.preferredSize(room);
}

/** The width that a growing child starts from, before the room is shared. Its height is asked for afterwards. */
export function startingWidth(child: Widget, room: number): number {
  const natural = naturalSize(child, room);
  if (!natural) return child.preferredSize(room).width;
  return Math.min(natural.width, clampWidth(child.layoutHints, room));
}

function naturalSize(child: Widget, room: number): Size | undefined {
  const asked = nodeOf(child).children && room !== Infinity && child.layoutHints.width === undefined;
  return asked ? child.preferredSize(AMPLE) : undefined;
}

/** Whether `child` can do with `width` by growing higher, as text that wraps does. */
export function wrapsAt(child: Widget, width: number): boolean {
  if (width <= 0 || child.layoutHints.width !== undefined) return false;
  return child.preferredHeight(width) > child.preferredSize(AMPLE).height;
}

/**
 * Takes `lack` from the claims that can wrap, the wider the more. `wraps` says whether one can, at a width. If they cannot
 * make up for all of it, the line overflows anyway, and they are left readable.
 */
export function giveWay<T extends Claim>(
  claims: readonly T[],
  lack: number,
  wraps: (claim: T, width: number) => boolean,
): void {
  const soft = claims.filter(
    (claim) => claim.grow === 0 && wraps(claim, Math.max(claim.size - lack, Math.floor(claim.size / 2))),
  );
  if (soft.reduce((sum, claim) => sum + claim.size, 0) <= lack) return;
  const shares = soft.map(({ size, min, max }) => ({ size, min, max, grow: size }));
  share(shares, -lack);
  for (const [at, claim] of soft.entries()) claim.size = shares[at]?.size ?? claim.size;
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
