import type { EventDispatcher } from '@banneret/dispatch';
import { Popup, type Widget } from '@banneret/widgets';
import { deviceOf } from '@banneret/widgets/controls';
import { wholeOf } from '@banneret/widgets/internal';
import { focusStops, isNavigable, optionValues } from '@banneret/widgets/kit';
import { Joystick } from '../controls/joystick';
import { RebindButton } from '../controls/rebind-button';
import { Callout } from '../spotlight/callout';
import { WindowBase } from '../stack/window-base';
import { PadMoves } from './pad-moves';
import { findAround, isComposite, type Seen } from './survey';

/** The roles that are worked through the group or the list that they are in. */
const ITEMS = /^(menuitem(checkbox)?|option|radio|tab|treeitem)$/;

/** Says which controls of one window, or of one widget in the overlay, a gamepad cannot use. */
export class PadReach {
  readonly #top: Widget;
  readonly #events: EventDispatcher;
  readonly #stops: ReadonlySet<Widget>;
  /** Whether the focus ever comes here. */
  readonly #entered: boolean;
  /** The stations that no move leads to. */
  readonly #islands = new Set<Widget>();
  /** Those from which no moves lead back. */
  readonly #traps = new Set<Widget>();

  /** A control that `isTrusted` is taken to let the focus go, and is not pressed. */
  constructor(top: Widget, events: EventDispatcher, isTrusted: (control: Widget) => boolean) {
    const stops = focusStops(top);
    this.#top = top;
    this.#events = events;
    this.#stops = new Set(stops);
    // What is in the overlay moves the focus by rules of its own.
    const isOpened =
      top instanceof Popup ||
      top instanceof Callout ||
      top.describe()?.role === 'tooltip' ||
      stops.some((stop) => stop.focused);
    this.#entered = top instanceof WindowBase ? isNavigable(top) : isOpened;
    if (top instanceof WindowBase && this.#entered) this.#trace(new PadMoves(top, events).all(isTrusted));
  }

  whyUnreachable(seen: Seen): string | undefined {
    const { widget, description } = seen;
    if (this.#traps.has(widget)) return 'leaves a gamepad no way back';
    const isStop = this.#stops.has(widget) || this.#islands.has(widget);
    const isOperated = isStop || (seen.isControl && description?.role !== 'progressbar');
    const isUsable = widget.active && widget.inputEnabled && widget.width * widget.height > 0;
    if (!isOperated || !isUsable || this.#hasOwnWay(seen)) return undefined;
    if (!isStop)
      return this.#isWorkedFromOutside(seen) ? undefined : 'cannot be reached by a gamepad: it is not focusable';
    if (this.#entered)
      return this.#islands.has(widget) ? 'cannot be reached by a gamepad: no direction leads to it' : undefined;
    if (widget.focused) return undefined;
    return `cannot be reached by a gamepad: ${this.#top} ${this.#top instanceof WindowBase ? 'is not navigable' : 'never gets the focus'}`;
  }

  /** Whether a gamepad works it without the focus: by a shortcut, by its shoulders, or with its own stick. */
  #hasOwnWay({ widget, description }: Seen): boolean {
    const { shortcut = description?.role === 'tablist' ? 'nextTab' : undefined } = optionValues(widget) as {
      shortcut?: unknown;
    };
    const keys = typeof shortcut === 'string' ? this.#events.keyMap.keysFor(shortcut) : [];
    // A button that rebinds a shortcut is not pressed by it.
    return (
      widget instanceof Joystick ||
      (keys.some((key) => deviceOf(key) === 'gamepad') && !(widget instanceof RebindButton))
    );
  }

  /** Whether the control that it is a part of does its job too, as `cancel` does for a dialog's cross. */
  #isWorkedFromOutside(seen: Seen): boolean {
    const { widget, description } = seen;
    if (wholeOf(widget) !== widget) return true;
    const isStop = (around: Seen): boolean => this.#stops.has(around.widget);
    if (ITEMS.test(description?.role ?? '') && findAround(seen, (around) => isComposite(around) || isStop(around)))
      return true;
    return findAround(seen, (around) => around.isControl && isStop(around)) !== undefined;
  }

  #trace(moves: ReadonlyMap<Widget, readonly Widget[]>): void {
    const [start] = moves.keys();
    if (!start) return;
    const sources = new Map<Widget, Widget[]>([...moves.keys()].map((station) => [station, []]));
    for (const [from, targets] of moves) for (const to of targets) sources.get(to)?.push(from);
    const [reached, returning] = [spread(start, moves), spread(start, sources)];
    for (const [station, exits] of moves) {
      const isTrap =
        station === start ? exits.length === 0 && sources.get(start)?.length !== 0 : !returning.has(station);
      if (!reached.has(station)) this.#islands.add(station);
      else if (isTrap) this.#traps.add(station);
    }
  }
}

/** All that `links` lead to from `start`. */
function spread(start: Widget, links: ReadonlyMap<Widget, readonly Widget[]>): Set<Widget> {
  const found = new Set([start]);
  for (const widget of found) for (const next of links.get(widget) ?? []) found.add(next);
  return found;
}
