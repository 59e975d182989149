import {
  Events,
  type InputFate,
  type Point,
  type RawGamepad,
  type RawInput,
  type RawKey,
  type RawPointerButton,
  type Receiver,
} from '@banneret/dispatch';
import { distance, keyOf } from '@banneret/dispatch/internal';
import { Control, type Stage, Widget } from '@banneret/widgets';
import { focusStops } from '@banneret/widgets/kit';
import type { Engine, InputGuard } from '../engine/engine';
import type { WindowHandler } from '../stack/window-handler';

/** The longest double click of the common desktops. */
const DOUBLE_CLICK_MS = 500;
/** A key that comes this soon after another was pressed without a look at the screen. */
const KEY_RUN_MS = 400;
/** No hand clicks twice in less. Clicks that are closer come from a program, which knows what it has changed between them. */
const QUICKEST_CLICK_MS = 50;
const MOUSE_REACH = 8;
const TOUCH_REACH = 20;

/** A press, and the screen that it was made on. */
interface Press {
  time: number;
  /** How many windows had been pushed, and how many there were. */
  readonly pushed: number;
  readonly count: number;
  /** What the pointer hit, or what had the focus. */
  target: Receiver | undefined;
  /** Whether the target has gone since, or something else has taken its place. */
  replaced: boolean;
  /** How many rows the list around the target had. If it loses one, the same widget may stand for the next item. */
  rows: number;
}

interface PointerPress extends Press {
  readonly point: Point;
  /** Whether what the click has changed under the pointer is still to be found out. */
  unchecked: boolean;
  released: boolean;
}

interface KeyPress extends Press {
  readonly key: string;
  /** How many windows had been pushed when its handlers were done. */
  pushedAfter: number;
  /** Whether it typed a character into a field. */
  readonly typed: boolean;
  /** For `accept`: the controls that the player could see and reach. They may be disposed meanwhile, so they are held weakly. */
  readonly stops: WeakSet<Widget> | undefined;
}

/**
 * Drops a press that quickly follows another and would act on something that the player cannot have seen yet: the second half of a
 * double click whose first half opened a window, or an Enter that was meant for the dialogue before. Neither a widget nor the game gets
 * it. An engine has this guard by default.
 *
 * "Quickly" is within 500 ms and 8 units of the last click (20 for a finger), or within 400 ms for the same key. A new window waits
 * until such a run of presses, or of typing, pauses.
 */
export const doubleClickGuard: InputGuard = (engine) => engine.stage.service(RecentPresses).guard(engine);

/** The last press of a pointer and of a key in one engine, by which the next is judged. */
export class RecentPresses {
  /** Told when the event that is being dispatched is dropped. */
  readonly onDrop = new Set<() => void>();
  /** While this is set, nothing is dropped: the player stands for one who has seen the screen. */
  #trusted = false;
  readonly #stage: Stage;
  #pointer: PointerPress | undefined;
  #key: KeyPress | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Runs `action`, whose presses are all meant. */
  trust(action: () => void): void {
    const before = this.#trusted;
    this.#trusted = true;
    try {
      action();
    } finally {
      this.#trusted = before;
    }
  }

  guard(engine: Engine): void {
    const { events, windows } = engine;
    // A program's own call of a `dispatch` method is no player's, and is not announced to observers.
    let queued = false;
    engine.observe({ onInput: () => (queued = true), onFrame: () => this.#review() });
    events.router.pointers.afterPress = (stop) => {
      const press = this.#pointer;
      if (!press || press.released) return;
      press.target = stop?.receiver;
      press.rows = stop?.clipper ? rowsAround(press.target) : 0;
    };
    events.intercept((event, next) => {
      const fromPlayer = queued;
      queued = false;
      return fromPlayer ? this.#judge(event, next, windows) : next(event);
    });
  }

  #judge(event: RawInput, next: (event: RawInput) => InputFate, windows: WindowHandler): InputFate {
    if (event.type === 'pointerup' && this.#pointer) this.#pointer.released = true;
    if (event.type === 'pointerdown' && (event.button ?? 'left') === 'left')
      return this.#isBlindClick(event, windows) ? this.#drop() : next(event);
    if ((event.type !== 'keydown' && event.type !== 'gamepaddown') || event.repeat) return next(event);
    if (this.#isBlindKey(event, windows)) return this.#drop();
    const fate = next(event);
    if (this.#key) this.#key.pushedAfter = windows.pushed;
    return fate;
  }

  #drop(): InputFate {
    for (const tell of this.onDrop) tell();
    return 'interface';
  }

  #isBlindClick(event: RawPointerButton, { pushed, count }: WindowHandler): boolean {
    const { time, events } = this.#stage;
    const last = this.#pointer;
    const reach = (event.pointer ?? 'mouse') === 'mouse' ? MOUSE_REACH : TOUCH_REACH;
    if (last && !this.#trusted && time - last.time <= DOUBLE_CLICK_MS && distance(last.point, event) <= reach) {
      this.#review();
      // A player who taps on through a dialogue must pause before the new window listens.
      if (pushed !== last.pushed) last.time = time;
      if (pushed !== last.pushed || count !== last.count || last.replaced || hasLostRows(last)) return true;
      if (this.#isOnOverlay(events.receiverAt(event, Events.LCLICK)) !== this.#isOnOverlay(last.target)) return true;
      // The answer to the first click may have taken a few frames to come, or to fade in.
      const byHand = last.target !== undefined && time - last.time >= QUICKEST_CLICK_MS;
      if (byHand && events.receiverAt(last.point, Events.LCLICK) !== last.target) return true;
    }
    this.#pointer = {
      time,
      pushed,
      count,
      target: undefined,
      replaced: false,
      rows: 0,
      point: event,
      unchecked: true,
      released: false,
    };
    return false;
  }

  #isBlindKey(event: RawKey | RawGamepad, windows: WindowHandler): boolean {
    const { pushed, count } = windows;
    const { time, events, overlay } = this.#stage;
    const { focused } = events;
    const input = keyOf(event);
    const accepts = events.keyMap.shortcutsFor(input).includes('accept');
    const key = accepts ? 'accept' : input.key;
    const last = this.#key;
    if (last && !this.#trusted && time - last.time <= KEY_RUN_MS) {
      this.#review();
      // A key that opens a window may be followed at once by another that answers it. A window that came by itself was not expected.
      const opened = pushed !== (key === last.key ? last.pushed : last.pushedAfter);
      const typedInto = !opened && isTextField(last.target);
      const runsOn = accepts || last.typed || (key === last.key && last.pushedAfter !== last.pushed);
      if (opened && runsOn) last.time = time;
      if (opened && (runsOn || key === last.key)) return true;
      const isNew = focused instanceof Control && last.stops?.has(focused) === false;
      const moved =
        last.replaced || isNew || hasLostRows(last) || this.#isOnOverlay(focused) !== this.#isOnOverlay(last.target);
      if (key === last.key && (count !== last.count || (accepts && moved && !typedInto))) return true;
    }
    const typed = input.key.length === 1 && !input.ctrl && !input.meta && isTextField(focused);
    const top = windows.topWindow();
    const stops = accepts && top && !isTextField(focused) ? new WeakSet([top, overlay].flatMap(focusStops)) : undefined;
    const rows = accepts ? rowsAround(focused) : 0;
    this.#key = { time, pushed, count, target: focused, replaced: false, rows, key, pushedAfter: pushed, typed, stops };
    return false;
  }

  /** Notes what has become of the targets, and lets go of those that have gone. */
  #review(): void {
    const pointer = this.#pointer;
    if (pointer?.unchecked && pointer.released) {
      pointer.unchecked = false;
      pointer.replaced ||= this.#stage.events.receiverAt(pointer.point, Events.LCLICK) !== pointer.target;
    }
    forgetIfGone(pointer, false);
    forgetIfGone(this.#key, true);
  }

  #isOnOverlay(receiver: Receiver | undefined): boolean {
    return receiver instanceof Widget && this.#stage.overlay.contains(receiver);
  }
}

/** How many rows there are like the one that `receiver` is or lies in, or 0 outside any. */
function rowsAround(receiver: Receiver | null | undefined): number {
  return receiver instanceof Widget ? (receiver.describe()?.setSize ?? rowsAround(receiver.parent)) : 0;
}

function hasLostRows({ target, rows }: Press): boolean {
  return rows > 0 && rowsAround(target) < rows;
}

function isTextField(receiver: Receiver | undefined): boolean {
  return receiver instanceof Widget && receiver.describeTextField() !== undefined;
}

/** A greyed control still swallows the pointer, but it has lost the focus to its neighbour. */
function forgetIfGone(press: Press | undefined, orGreyed: boolean): void {
  if (!(press?.target instanceof Widget) || (press.target.active && (press.target.inputEnabled || !orGreyed))) return;
  press.target = undefined;
  press.replaced = true;
}
