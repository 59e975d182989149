import type { Rect, ShortcutInput } from '@banneret/dispatch';
import { checkChoice, checkObject } from '@banneret/dispatch/internal';
import { checkWidget } from '../node/node';
import { attach, attached } from '../widget/attachments';
import { mirrorKey } from '../widget/mirror';
import { screenBounds } from '../widget/screen-space';
import type { Widget } from '../widget/widget';
import { lastPlaceIn } from './focus-place';
import { DIRECTIONS, type Direction, focusStops, nearest, nearestStop } from './stops';

/** Further than any group reaches. */
const FAR = 1e7;
const WRAPS: readonly FocusWrap[] = ['none', 'horizontal', 'vertical', 'both'];
const MOVES: readonly string[] = ['up', 'down', 'left', 'right', 'next', 'previous'];

/** Where each move leads: to a control, to the first control in a group, or with `null` nowhere. */
export type FocusNeighbors = {
  readonly [move in 'up' | 'down' | 'left' | 'right' | 'next' | 'previous']?: Widget | null | undefined;
};

/** The directions in which the focus comes round to the other side of a group. */
export type FocusWrap = 'none' | 'horizontal' | 'vertical' | 'both';

/** What a program has said about the focus at one widget. */
class FocusRules {
  neighbors: ReadonlyMap<string, Widget | null | undefined> | undefined;
  wrap: FocusWrap = 'none';
}

/**
 * Says where the focus goes from a control, or out of a group, in place of what position and order would give. It replaces
 * what was said before. A neighbour that cannot take the focus passes the move on to its own, or else to the usual rules.
 *
 * @example
 * ```ts
 * import { Button, setFocusNeighbors } from 'banneret';
 *
 * const play = new Button({ text: 'Play' });
 * const quit = new Button({ text: 'Quit', x: 300, y: 200 });
 * setFocusNeighbors(play, { up: quit, left: null });
 * ```
 */
export function setFocusNeighbors(widget: Widget, moves: FocusNeighbors = {}): void {
  checkWidget('setFocusNeighbors', 'its widget', widget);
  const entries = Object.entries(checkObject(widget, 'its neighbours', moves));
  for (const [move, to] of entries) {
    checkChoice(widget, 'a move of the focus', move, MOVES);
    if (to !== null && to !== undefined) checkWidget(widget, `its neighbour ${move}`, to);
  }
  attach(widget, FocusRules).neighbors = new Map(entries);
}

/**
 * Makes a direction that finds no further control in `group` come round to its other side, and not leave it.
 *
 * Tab still leaves. A key that the focused control uses stays that control's, and in a list only the rows in view count.
 */
export function setFocusWrap(group: Widget, wrap: FocusWrap = 'both'): void {
  checkWidget('setFocusWrap', 'its widget', group);
  attach(group, FocusRules).wrap = checkChoice(group, 'its focus wrap', wrap, WRAPS);
}

/**
 * Moves the focus within `scope` for Tab or a direction, as the engine does in the top window, and says whether the shortcut was
 * used. A popup calls it to keep the focus to itself. Where Tab would come round, `leave` may send the focus elsewhere, and return true.
 */
export function moveFocus(scope: Widget, event: ShortcutInput, leave?: () => boolean): boolean {
  const { shortcut } = event;
  const isTab = shortcut === 'next' || shortcut === 'previous';
  if (!isTab && !DIRECTIONS.has(shortcut)) return false;
  const stops = focusStops(scope);
  const current = stops.find((stop) => stop.focused);
  let target: Widget | undefined;
  if (current) {
    target = targetFrom(scope, current, shortcut, leave);
    if (!target) stops.find((stop) => stop.focused)?.blur();
    if (!target) return true;
  } else if (isTab) target = stops.at(shortcut === 'next' ? 0 : -1);
  // A gamepad has no Tab. The arrow keys stay the game's until something has the focus.
  else if (event.key.startsWith('Gamepad')) target = lastPlaceIn(scope) ?? stops[0];
  target?.focus();
  if (target !== current && target?.focused) target.reportFeedback('focus');
  return target !== undefined;
}

/** The program's own rules come first, then those of the views around the focus, and last position or the order of the tree. */
export function targetFrom(scope: Widget, start: Widget, shortcut: string, leave?: () => boolean): Widget | undefined {
  const named = namedNeighbor(scope, start, start, shortcut);
  if (named) return named;
  // A search through a list may hand the focused row to another widget.
  const from = (): Widget => (start.focused ? start : (focusStops(scope).find((stop) => stop.focused) ?? start));
  let plain: Widget | undefined;
  for (let view: Widget | null = start; view && !plain && scope.contains(view); view = view.parent)
    plain = view.nextFocus?.(from(), shortcut);
  const stops = focusStops(scope);
  const comesRound = !plain && !DIRECTIONS.has(shortcut) && from() === stops.at(shortcut === 'next' ? -1 : 0);
  plain ??= nearestStop(from(), stops, shortcut);
  return targetInGroups(scope, from(), shortcut, plain) ?? (comesRound && leave?.() ? undefined : (plain ?? from()));
}

/** Where the rules of the groups around `start` send a move that would otherwise leave them, for `plain`. */
function targetInGroups(scope: Widget, start: Widget, shortcut: string, plain?: Widget): Widget | undefined {
  const direction = DIRECTIONS.get(shortcut);
  for (let group = start.parent; group && scope.contains(group); group = group.parent) {
    if (plain && plain !== start && group.contains(plain)) break;
    const wrapping = direction && wrapsAlong(group, direction);
    if (!wrapping && namedBy(group, shortcut) === undefined) continue;
    const stops = focusStops(group);
    const target =
      (direction && nearest(start, stops, direction)) ??
      namedNeighbor(scope, start, group, shortcut) ??
      (wrapping ? comeRound(start, stops, direction) : undefined);
    if (target) return target;
  }
  return undefined;
}

/** The stop that `owner`, which is `from` or a group around it, names for a move. */
function namedNeighbor(scope: Widget, from: Widget, owner: Widget, shortcut: string): Widget | undefined {
  const tried = new Set<Widget>();
  for (let at = namedBy(owner, shortcut); at !== undefined; at = namedBy(at, shortcut)) {
    if (at === null) return from;
    if (tried.has(at)) break;
    tried.add(at);
    const group = at;
    const stop = focusStops(scope).find((one) => group.contains(one));
    if (stop) return stop;
  }
  return undefined;
}

function wrapsAlong(group: Widget, [dx]: Direction): boolean {
  const wrap = attached(group, FocusRules)?.wrap;
  return wrap === 'both' || wrap === (dx === 0 ? 'vertical' : 'horizontal');
}

/** The stop that would be next if `from` stood far beyond the other side. */
function comeRound(from: Widget, stops: readonly Widget[], [dx, dy]: Direction): Widget {
  const passed = stops.filter((stop) => nearest(from, [stop], [-dx, -dy]));
  const boundsOf = (stop: Widget): Rect => {
    const box = screenBounds(stop);
    return stop === from ? { ...box, x: box.x - dx * FAR, y: box.y - dy * FAR } : box;
  };
  return nearest(from, passed, [dx, dy], boundsOf) ?? from;
}

/** Neighbours change sides with the layout that they stand in. */
function namedBy(widget: Widget, shortcut: string): Widget | null | undefined {
  return attached(widget, FocusRules)?.neighbors?.get(mirrorKey(widget.parent, shortcut));
}
