import type { Rect, ShortcutInput } from '@banneret/dispatch';
import { Actions } from '../node/actions';
import { screenBounds } from '../widget/screen-space';
import type { Widget } from '../widget/widget';

const DIRECTIONS = new Map<string, readonly [number, number]>([
  ['left', [-1, 0]],
  ['right', [1, 0]],
  ['up', [0, -1]],
  ['down', [0, 1]],
]);

/** Moves the focus within `scope` for Tab or a direction, and says whether it did. */
export function navigate(scope: Widget, event: ShortcutInput): boolean {
  const direction = DIRECTIONS.get(event.shortcut);
  if (!(direction || event.shortcut === 'next' || event.shortcut === 'previous')) return false;
  const stops = focusStops(scope);
  const current = stops.find((stop: Widget): boolean => stop.focused);
  let target: Widget | undefined;
  if (!direction) {
    const at = current ? stops.indexOf(current) : -1;
    target = event.shortcut === 'next' ? stops[(at + 1) % stops.length] : stops.at(Math.max(at, 0) - 1);
  } else if (current) {
    target = nearest(current, stops, direction) ?? current;
  } else if (event.key.startsWith('Gamepad')) {
    // A gamepad has no Tab. The arrow keys stay the game's until something has the focus.
    target = stops[0];
  }
  target?.focus();
  return target !== undefined;
}

/** The widgets that can take the focus, and the one that has it, in paint order. */
export function focusStops(widget: Widget, stops: Widget[] = []): Widget[] {
  if (!(widget.recActions & Actions.SHOWALL) || !widget.inputEnabled) return stops;
  if (widget.active && (widget.focusable || widget.focused)) stops.push(widget);
  for (const child of widget.children) focusStops(child, stops);
  return stops;
}

/** The stop that lies next in a direction. One that is in line beats a nearer one to the side. */
function nearest(from: Widget, stops: readonly Widget[], [dx, dy]: readonly [number, number]): Widget | undefined {
  const span = ({ x, y, width, height }: Rect, along: boolean): [number, number] => {
    const [start, end] = (dx !== 0) === along ? [x, x + width] : [y, y + height];
    return along && dx + dy < 0 ? [-end, -start] : [start, end];
  };
  const own = screenBounds(from);
  const [back, front] = span(own, true);
  const [near, far] = span(own, false);
  let best: Widget | undefined;
  let bestCost = Infinity;
  for (const stop of stops) {
    const other = screenBounds(stop);
    const [start, end] = span(other, true);
    if (start <= back || start + end <= 2 * front) continue;
    const [side, otherSide] = span(other, false);
    const apart = Math.max(side - far, near - otherSide);
    const cost =
      Math.max(0, start - front) + (apart < 0 ? 0 : 50 + 4 * apart) + Math.abs(side + otherSide - near - far) / 100;
    if (cost < bestCost) {
      best = stop;
      bestCost = cost;
    }
  }
  return best;
}
