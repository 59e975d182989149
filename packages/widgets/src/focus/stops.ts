import type { Rect } from '@banneret/dispatch';
import { boxOf, clamp, overlaps } from '@banneret/dispatch/internal';
import { Actions } from '../node/actions';
import { ACTIVE, FOCUSABLE } from '../node/flags';
import { nodeOf, type WidgetNode } from '../node/node';
import { screenBounds } from '../widget/screen-space';
import type { Widget } from '../widget/widget';

/** A way across the screen: -1, 0 or 1 for each axis. */
export type Direction = readonly [dx: number, dy: number];

export const DIRECTIONS: ReadonlyMap<string, Direction> = new Map<string, Direction>([
  ['left', [-1, 0]],
  ['right', [1, 0]],
  ['up', [0, -1]],
  ['down', [0, 1]],
]);

/** The widgets in the tree of `scope` that can take the focus, and the one that has it, in paint order. Those that cannot be seen are left out. */
export function focusStops(scope: Widget): Widget[] {
  const top = nodeOf(scope);
  // A window that fades in is asked where its focus goes before any of it can be seen.
  const fadingIn = top.space?.isSeen === false;
  const stops: Widget[] = [];
  const visit = (node: WidgetNode): void => {
    const { recActions, flags, space } = node;
    const widget = node.receiver as Widget;
    if (!(recActions & Actions.SHOWALL) || !node.mayHoldFocus || (space?.isSeen === false && !fadingIn)) return;
    if (flags & ACTIVE && ((flags & FOCUSABLE && !widget.delegatesFocus) || widget.focused)) stops.push(widget);
    node.eachChild(visit);
  };
  visit(top);
  return stops;
}

/**
 * The one of `stops` that a shortcut leads to from `from`: by position for a direction, and by their order, coming round at the ends,
 * for `next` and `previous`. From outside a view that scrolls, its stops count only where they are seen.
 */
export function nearestStop(from: Widget, stops: readonly Widget[], shortcut: string): Widget | undefined {
  if (shortcut === 'next') return stops[(stops.indexOf(from) + 1) % stops.length];
  if (shortcut === 'previous') return stops.at(Math.max(stops.indexOf(from), 0) - 1);
  const direction = DIRECTIONS.get(shortcut);
  if (!direction) return undefined;
  const bounds = new Map<Widget, Rect>();
  const hiddenBy = new Map<Widget, Widget>();
  const showingStops = new Set<Widget | undefined>();
  for (const stop of stops) {
    let box = screenBounds(stop);
    for (let view = stop.parent; view && !view.contains(from.parent); view = view.parent) {
      if (!view.nextFocus) continue;
      const frame = screenBounds(view);
      if (!overlaps(boxOf(box), boxOf(frame))) hiddenBy.set(stop, view);
      else if (!hiddenBy.has(stop)) showingStops.add(view);
      box = squeeze(box, frame);
    }
    bounds.set(stop, box);
  }
  // A view that shows none of its controls is entered at one that is out of sight.
  const candidates = stops.filter((stop) => !showingStops.has(hiddenBy.get(stop)));
  return nearest(from, candidates, direction, (stop) => bounds.get(stop) ?? screenBounds(stop));
}

/** `box`, moved and shrunk by the least that puts it within `frame`. */
function squeeze(box: Rect, frame: Rect): Rect {
  const width = Math.min(box.width, frame.width);
  const height = Math.min(box.height, frame.height);
  const x = clamp(box.x, frame.x, frame.x + frame.width - width);
  return { x, y: clamp(box.y, frame.y, frame.y + frame.height - height), width, height };
}

/** A strip of tabs is one stop, but the player sees the focus on its open tab. */
function openTabOf(stop: Widget): Widget | undefined {
  return stop.describe()?.role === 'tablist' ? stop.children.find((tab) => tab.describe()?.selected) : undefined;
}

/** The stop that lies next in a direction. One that is in line beats a nearer one to the side. */
export function nearest(
  from: Widget,
  stops: readonly Widget[],
  [dx, dy]: Direction,
  boundsOf: (stop: Widget) => Rect = screenBounds,
): Widget | undefined {
  const span = ({ x, y, width, height }: Rect, along: boolean): [number, number] => {
    const [start, end] = (dx !== 0) === along ? [x, x + width] : [y, y + height];
    return along && dx + dy < 0 ? [-end, -start] : [start, end];
  };
  const own = boundsOf(from);
  const [back, front] = span(own, true);
  const [near, far] = span(own, false);
  const tab = openTabOf(from);
  const [aimNear, aimFar] = tab ? span(screenBounds(tab), false) : [near, far];
  let best: Widget | undefined;
  let bestCost = Infinity;
  for (const stop of stops) {
    const other = boundsOf(stop);
    const [start, end] = span(other, true);
    const [side, otherSide] = span(other, false);
    const apart = Math.max(side - far, near - otherSide);
    const askew = Math.abs(side + otherSide - near - far);
    // In a hand of cards, the next one's middle may lie under this one.
    const peeksOut = end > front && start + end - back - front > askew;
    if (start <= back || !(start + end > 2 * front || peeksOut)) continue;
    const offAim = Math.abs(side + otherSide - aimNear - aimFar);
    const cost = (apart < 0 ? start - front : Math.max(0, start - front) + 50 + 4 * apart) + offAim / 100;
    if (cost < bestCost) {
      best = stop;
      bestCost = cost;
    }
  }
  return best;
}
