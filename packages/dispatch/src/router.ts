import { Events, type InputMode, type PointerInput, pointerInput } from './events';
import { Focus } from './focus';
import { Hover } from './hover';
import { type InputFate, Interceptors } from './interceptors';
import { Keyboard } from './keyboard';
import type { Listener } from './listener';
import { Lists } from './lists';
import { Pointers } from './pointers';
import { keyOf, type RawInput, type RawPointerButton, type RawText, type RawWheel } from './raw-input';
import { type RawTilt, releaseOf, strengthOf, Tilts } from './tilts';

/** A worn stick that rests off its centre must not count as the player taking up the gamepad. */
const DELIBERATE_TILT = 0.5;

/** Takes each raw event to the part that deals with it. This is the inside of an `EventDispatcher`. */
export class Router {
  readonly lists: Lists = new Lists();
  readonly focus: Focus = new Focus(this.lists);
  readonly hover: Hover = new Hover(this.lists);
  readonly pointers: Pointers = new Pointers(this.lists);
  readonly keyboard: Keyboard = new Keyboard(this.lists, this.focus);
  readonly interceptors: Interceptors = new Interceptors((event) => {
    this.#listsTook = this.#route(event);
    return this.#listsTook ? 'interface' : 'game';
  }, this.lists.faults);
  /** Where the sticks and triggers are, and the same as far as the game has been told. */
  readonly tilts: Tilts = new Tilts();
  readonly gameTilts: Tilts = new Tilts();
  mode: InputMode = 'mouse';
  /** Brings the lists and their geometry up to date. Called before every event. */
  prepare: (() => void) | undefined;
  /** The part of that which only puts the lists in order. */
  orderLists: (() => void) | undefined;
  onModeChange: (() => void) | undefined;
  /** Gets a press that the interface had taken, and that has turned out to begin a drag of the game's. */
  onPressPassedOn: ((press: RawPointerButton) => void) | undefined;
  /** Gets the return to rest of a stick or a trigger that the game had, and that the interface has taken from it. */
  onTiltTakenOver: ((release: RawTilt) => void) | undefined;
  /** Whether the event in flight has reached the lists, and was taken there. */
  #listsTook = false;

  constructor() {
    this.lists.captures.push(this.pointers, this.hover, this.keyboard);
  }

  /** Takes an event, in screen coordinates, through the interceptors and the lists. */
  dispatch(event: RawInput): InputFate {
    const { lists } = this;
    const outerLimit = lists.stampLimit;
    lists.faults.enter();
    try {
      this.#setMode(modeOf(event));
      this.#open();
      this.#listsTook = false;
      if ('tilt' in event) return this.#tilt(event);
      const fate = this.interceptors.route(event);
      if (fate !== 'game' && !this.#listsTook) this.#withhold(event);
      return fate;
    } finally {
      lists.stampLimit = outerLimit;
      lists.faults.rethrow();
    }
  }

  tick(ms: number): void {
    this.lists.faults.enter();
    this.#open();
    this.pointers.advance(ms);
    this.lists.callAll(Events.TIME, 'tick', ms);
    this.lists.faults.rethrow();
  }

  #open(): void {
    this.prepare?.();
    this.lists.beginEvent();
  }

  #tilt(event: RawTilt): InputFate {
    this.tilts.note(event);
    const fate = this.interceptors.route(event);
    const forGame = fate === 'game' ? event : releaseOf(event);
    if (this.gameTilts.note(forGame) && fate !== 'game') this.onTiltTakenOver?.(forGame);
    return fate;
  }

  /** The game must not get the release of a press that an interceptor has kept from it. */
  #withhold(event: RawInput): void {
    if (event.type === 'pointerdown')
      this.pointers.withhold(pointerInput(event), event.id ?? 0, event.button ?? 'left');
    else if ((event.type === 'keydown' || event.type === 'gamepaddown') && !event.repeat)
      this.keyboard.withhold(keyOf(event));
  }

  #route(event: RawInput): boolean {
    switch (event.type) {
      case 'pointermove':
        return this.#move(pointerInput(event), event.id ?? 0);
      case 'pointerdown':
        this.hover.age();
        return this.pointers.down(this.#track(pointerInput(event)), event.id ?? 0, event.button ?? 'left');
      case 'pointerup':
        return this.pointers.up(this.#track(pointerInput(event)), event.id ?? 0, event.button ?? 'left');
      case 'pointercancel':
        return this.pointers.cancel(event);
      case 'wheel':
        return this.#wheel(event);
      case 'blur':
        this.pointers.cancel({});
        this.keyboard.releaseAll();
        this.tilts.clear();
        this.gameTilts.clear();
        return this.#leave();
      case 'pointerleave':
        return this.#leave();
      case 'keydown':
      case 'gamepaddown':
        return this.keyboard.down(keyOf(event), event.type === 'keydown');
      case 'keyup':
      case 'gamepadup':
        return this.keyboard.up(keyOf(event), event.type === 'keyup');
      case 'text':
      case 'composition':
        return this.#text(event);
      case 'gamepadstick':
      case 'gamepadtrigger':
        // No list hears these. A widget that has a use for one intercepts it.
        return false;
    }
  }

  /** A finger hovers over nothing. */
  #track(event: PointerInput): PointerInput {
    this.hover.point = event.pointer === 'touch' ? null : event;
    return event;
  }

  #move(event: PointerInput, id: number): boolean {
    const { lists } = this;
    this.#track(event);
    let taken = this.hover.update();
    const press = this.pointers.passDragOn(event, id);
    if (press) this.onPressPassedOn?.({ ...press, type: 'pointerdown', button: 'left', id });
    const held = this.pointers.move(event, id);
    if (held !== false && lists.mayHave(Events.MOVE)) {
      const stop = lists.walk(event, Events.MOVE, (it) => lists.call(it, 'mouseMoved', event));
      taken ||= stop !== null;
    }
    return held ?? taken;
  }

  #wheel(raw: RawWheel): boolean {
    const { lists } = this;
    const event = { ...this.#track(pointerInput(raw)), dx: raw.dx, dy: raw.dy };
    let handled = false;
    const offer = (it: Listener): boolean => {
      handled = lists.call(it, 'wheelScrolled', event);
      return handled;
    };
    const stop = lists.walk(event, Events.WHEEL, offer);
    // With Ctrl the wheel zooms the page, which a widget that is merely in the way must not prevent.
    return event.ctrl ? handled : !!stop;
  }

  #leave(): false {
    this.hover.point = null;
    this.hover.update();
    return false;
  }

  #text({ type, text }: RawText): boolean {
    const focused = this.focus.current;
    if (!focused || !this.keyboard.reaches(focused, Events.TEXTINPUT)) return false;
    return this.lists.call(focused, type === 'text' ? 'textInputted' : 'textEdited', text);
  }

  #setMode(mode: InputMode | undefined): void {
    if (!mode || mode === this.mode) return;
    this.mode = mode;
    this.onModeChange?.();
    this.#open();
    this.lists.callAll(Events.INPUT_MODE_CHANGE, 'inputModeChanged', mode);
  }
}

function modeOf(event: RawInput): InputMode | undefined {
  switch (event.type) {
    case 'pointermove':
    case 'pointerdown':
    case 'wheel':
      return (event.pointer ?? 'mouse') === 'mouse' ? 'mouse' : 'touch';
    case 'keydown':
      // Holding Shift for a click is not a move to the keyboard.
      return /^(Shift|Control|Alt|Meta)$/.test(event.key) ? undefined : 'keyboard';
    case 'gamepaddown':
      return 'gamepad';
    case 'gamepadstick':
      return strengthOf(event) > DELIBERATE_TILT ? 'gamepad' : undefined;
    default:
      return undefined;
  }
}
