import { type EventDispatcher, Events, PASS_THROUGH, type ShortcutInput } from '@banneret/dispatch';
import type { Focus } from '@banneret/dispatch/internal';
import { Button, Control, RadioGroup, Scroller, Slider, VirtualList, type Widget, ZoomView } from '@banneret/widgets';
import { deviceOf } from '@banneret/widgets/controls';
import { nodeOf, targetFrom } from '@banneret/widgets/internal';
import { focusStops, nearestStop } from '@banneret/widgets/kit';
import { Joystick } from '../controls/joystick';

/** Each move, and the one that takes it back. Up and down come first, because most controls leave those to the focus. */
const MOVES: Readonly<Record<string, string>> = {
  down: 'up',
  up: 'down',
  right: 'left',
  left: 'right',
  next: 'previous',
  previous: 'next',
};
/** A control that has taken a direction this often is taken never to let go of it. */
const PATIENCE = 50;

/** The stop that stands for `widget`. A list makes its rows as it scrolls, and sees to their controls itself. */
function stationOf(widget: Widget): Widget {
  let station = widget;
  for (let above = widget.parent; above; above = above.parent) if (above instanceof VirtualList) station = above;
  return station;
}

/** Works out where a gamepad moves the focus in one window. The focus and the views end as they were, and nobody is told. */
export class PadMoves {
  readonly #window: Widget;
  readonly #focus: Focus;
  readonly #stops: readonly Widget[];
  /** The button for each move, and for `cancel`, that the gamepad has one for. */
  readonly #buttons = new Map<string, string>();
  /** Where each view was before it was scrolled to one of its stops. */
  readonly #scrolled = new Map<Scroller, { scrollX: number; scrollY: number }>();

  constructor(window: Widget, events: EventDispatcher) {
    this.#window = window;
    this.#focus = events.router.focus;
    this.#stops = focusStops(window);
    for (const shortcut of [...Object.keys(MOVES), 'cancel']) {
      const button = events.keyMap.keysFor(shortcut).find((key) => deviceOf(key) === 'gamepad');
      if (button) this.#buttons.set(shortcut, button);
    }
  }

  /** The stations that one press leads to from each. The first is where the player starts. */
  all(isTrusted: (control: Widget) => boolean): Map<Widget, Widget[]> {
    const focus = this.#focus;
    const before = focus.current;
    const starts = [...this.#stops.filter((stop) => stop.focused), ...this.#stops];
    const moves = new Map<Widget, Widget[]>();
    try {
      for (const station of new Set(starts.map(stationOf))) {
        this.#scrollTo(station);
        // This is not `focus()`, which would call the program's handlers.
        focus.current = nodeOf(station);
        const exits = this.#exitsFrom(station);
        const open = !isTrusted(station) && this.#holdsOn(station, [...exits.keys()]) ? [] : [...exits.values()];
        moves.set(station, open);
        // A handler may have moved the focus in earnest.
        if (focus.current !== nodeOf(station)) focus.set(before);
      }
    } finally {
      focus.current = before;
      for (const [view, { scrollX, scrollY }] of this.#scrolled) {
        if (view.scrollX !== scrollX) view.scrollX = scrollX;
        if (view.scrollY !== scrollY) view.scrollY = scrollY;
      }
    }
    return moves;
  }

  #scrollTo(station: Widget): void {
    for (let view = station.parent; view; view = view.parent) {
      if (!(view instanceof Scroller)) continue;
      if (!this.#scrolled.has(view)) this.#scrolled.set(view, { scrollX: view.scrollX, scrollY: view.scrollY });
      view.revealArea(nodeOf(station).space?.seenFrom(nodeOf(view), station.pos) ?? station.pos);
    }
  }

  #exitsFrom(station: Widget): Map<string, Widget> {
    const exits = new Map<string, Widget>();
    const isInList = (stop: Widget): boolean => stop !== station && stationOf(stop) === station;
    for (const move of Object.keys(MOVES).filter((one) => this.#buttons.has(one))) {
      let target = targetFrom(this.#window, station, move);
      if (target && isInList(target))
        target = nearestStop(
          station,
          focusStops(this.#window).filter((stop) => !isInList(stop)),
          move,
        );
      if (target && target !== station) exits.set(move, stationOf(target));
    }
    return exits;
  }

  /**
   * Whether a control keeps to itself every one of the `moves` that would lead on. Only its own code knows, so it is pressed: as
   * little as can be, and with the opposite press after each one that it takes.
   */
  #holdsOn(station: Widget, moves: readonly string[]): boolean {
    if (moves.length === 0 || !station.inputEnabled || !mayHoldOn(station)) return false;
    const takes = (shortcut: string): boolean => {
      const key = this.#buttons.get(shortcut);
      if (!key || !station.focused) return false;
      const event: ShortcutInput = {
        shortcut,
        key,
        code: '',
        repeat: false,
        shift: false,
        ctrl: false,
        alt: false,
        meta: false,
      };
      return station.keyPressed(event) !== PASS_THROUGH && station.focused;
    };
    const keeps = (move: string, presses: number): boolean => {
      let taken = 0;
      while (taken < presses && takes(move)) taken++;
      for (let left = taken; left > 0; left--) takes(MOVES[move] ?? '');
      return taken === presses;
    };
    const keepsAll = (presses: number): boolean => moves.every((move) => keeps(move, presses));
    if (!keepsAll(1) || !keepsAll(PATIENCE)) return false;
    takes('cancel');
    return keepsAll(1);
  }
}

/** The stock controls that a direction would change or click all have a way out, so none of them need be pressed. */
function mayHoldOn(widget: Widget): boolean {
  const { keyPressed } = widget;
  const hearsKeys = widget instanceof Control || (widget.used & Events.KEYBOARD) !== 0;
  if (!hearsKeys || keyPressed === nodeOf(widget).base.keyPressed || keyPressed === Button.prototype.keyPressed)
    return false;
  const isStock = [Slider, RadioGroup, Scroller, ZoomView, Joystick].some((type) => widget instanceof type);
  return !isStock && widget.describe()?.role !== 'tablist';
}
