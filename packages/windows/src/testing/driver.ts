import {
  GAMEPAD_BUTTONS,
  type GamepadButtonName,
  type GamepadSide,
  type Modifiers,
  type Point,
  type PointerButton,
  type PointerKind,
  type RawInput,
} from '@banneret/dispatch';
import { checkChoice, checkNumber, GAMEPAD_SIDES, parseBinding } from '@banneret/dispatch/internal';
import { Widget } from '@banneret/widgets';
import { nodeOf } from '@banneret/widgets/internal';
import { auditEngine } from '../audit/audit';
import type { AuditOptions, Finding } from '../audit/findings';
import { isInTransition } from '../audit/transitions';
import { Engine, type EngineOptions } from '../engine/engine';
import { Gamepads } from '../engine/gamepads';
import { RecentPresses } from '../guards/double-click-guard';
import { aimAt, whyUnreachable } from '../inspector/explain-click';
import { NodeHost, type NodeHostOptions } from '../node/node-host';
import { type Recorder, type Recording, recordInput, replayInput } from '../recording/recording';
import { matchPicture, type PictureMatchOptions } from './picture-match';
import { Queries } from './queries';

const FRAME_MS = 16;
const LONG_PRESS_MS = 600;
const LONGEST_TRANSITION_MS = 2000;
/** Past this, a browser counts a trigger as a button that is down. */
const TRIGGER_PRESS = 0.12;

/** What {@link createDriver} takes: the options of its host and of its engine. The screen is 800 × 600 by default. */
export interface DriverOptions extends Partial<NodeHostOptions>, Omit<EngineOptions, 'host'> {}

/** A widget, whose middle is aimed at, or a point in screen coordinates. */
export type Target = Widget | Point;

/** How a pointer is used. */
export interface PointerOptions extends Partial<Modifiers> {
  /** Default `'left'`. */
  readonly button?: PointerButton;
  /** Default `'mouse'`. */
  readonly pointer?: PointerKind;
  /** Tells fingers apart. */
  readonly id?: number;
}

/** How a drag is made. */
export interface DragOptions extends PointerOptions {
  /** How many moves it takes. Default 8. */
  readonly steps?: number;
  /** How long it takes. Default 0, which leaves no speed for inertia. */
  readonly duration?: number;
}

/**
 * Plays an interface as a player would: with real input through the queue, and a frame after each event.
 * Time moves only when it is told to. Aiming at a widget that no pointer can get to throws `NOT_REACHABLE`, with the reason.
 *
 * `click(widget)`, `press`, `type` and `gamepad` stand for a player who has seen the screen, so no guard drops them. `doubleClick`,
 * a click on a point and `send` are raw. The driver cannot know that a handler in front would return `PASS_THROUGH`, so aim at a
 * point in that case.
 */
export class Driver extends Queries {
  /** The headless screen. */
  readonly host: NodeHost;
  readonly #gamepads = new Gamepads();
  readonly #pad = {
    mapping: 'standard' as const,
    axes: [0, 0, 0, 0],
    buttons: [] as { pressed: boolean; value: number }[],
  };

  /** @internal */
  constructor(options: DriverOptions, Host: typeof NodeHost = NodeHost) {
    const { width = 800, height = 600 } = options;
    const host = new Host({ ...options, width, height });
    super(new Engine({ ...options, host }));
    this.host = host;
  }

  /** Lets time pass, in frames of 16 ms. */
  advance(ms: number): void {
    let left = checkNumber('advance', 'ms', ms, 0);
    do {
      this.engine.frame(Math.min(left, FRAME_MS));
      left -= FRAME_MS;
    } while (left > 0);
  }

  /** Pushes raw events, and runs one frame in which no time passes. */
  send(...events: RawInput[]): void {
    for (const event of events) this.engine.input.push(event);
    this.engine.frame(0);
  }

  /** Moves the pointer there. */
  hover(target: Target, options: PointerOptions = {}): void {
    this.#pointer('pointermove', this.#aim(target), options);
  }

  /** Moves the pointer there, and holds a button or a finger down. */
  pointerDown(target: Target, options: PointerOptions = {}): void {
    const point = this.#aim(target);
    if (options.pointer !== 'touch') this.#pointer('pointermove', point, options);
    const press = (): void => this.#pointer('pointerdown', point, options);
    if (target instanceof Widget) this.#afterALook(press);
    else press();
  }

  /** Lets go there. */
  pointerUp(target: Target, options: PointerOptions = {}): void {
    this.#pointer('pointerup', this.#aim(target), options);
  }

  /** Presses and releases there. Two clicks with no time between them are a double click. A click on a widget is by a player who has
   * seen the screen, so the guards let it pass. One on a point is raw. */
  click(target: Target, options: PointerOptions = {}): void {
    const point = this.#aim(target);
    this.pointerDown(target, options);
    this.pointerUp(point, options);
  }

  /** Clicks there twice, without a look at the screen in between. */
  doubleClick(target: Target, options: PointerOptions = {}): void {
    const point = this.#aim(target);
    this.click(target, options);
    this.click(point, options);
  }

  /** Touches there. */
  tap(target: Target): void {
    this.click(target, { pointer: 'touch' });
  }

  /** Rests a finger there for 600 ms, and lifts it. */
  longPress(target: Target): void {
    const point = this.#aim(target);
    this.pointerDown(target, { pointer: 'touch' });
    this.advance(LONG_PRESS_MS);
    this.pointerUp(point, { pointer: 'touch' });
  }

  /** Presses at `from`, moves in a straight line, and releases at `to`. */
  drag(from: Target, to: Target, { steps = 8, duration = 0, ...options }: DragOptions = {}): void {
    const start = this.#aim(from);
    const end = this.#aim(to);
    this.pointerDown(from, options);
    for (let step = 1; step <= steps; step++) {
      const along = (side: 'x' | 'y'): number => start[side] + ((end[side] - start[side]) * step) / steps;
      this.#pointer('pointermove', { x: along('x'), y: along('y') }, options, duration / steps);
    }
    this.pointerUp(end, options);
  }

  /** Puts two fingers 40 pixels apart there, and moves them until their distance is `scale` times that. */
  pinch(target: Target, scale: number): void {
    const { x, y } = this.#aim(target);
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) {
      const reach = type === 'pointerdown' ? 20 : 20 * scale;
      this.#pointer(type, { x: x - reach, y }, { pointer: 'touch', id: 1 });
      this.#pointer(type, { x: x + reach, y }, { pointer: 'touch', id: 2 });
    }
  }

  /** Turns the wheel there, by pixels downward and to the right. */
  wheel(target: Target, dy: number, dx = 0): void {
    const { x, y } = this.#aim(target);
    const { scale } = this.engine;
    this.send({ type: 'wheel', x: x * scale, y: y * scale, dx: dx * scale, dy: dy * scale });
  }

  /** Presses and releases a key, such as `'Enter'` or `'Ctrl+A'`. It types no text: {@link Driver.type} does. */
  press(binding: string): void {
    this.keyDown(binding);
    this.keyUp(binding);
  }

  /** Holds a key down. */
  keyDown(binding: string, repeat = false): void {
    const key = parseBinding(binding);
    this.#afterALook(() => this.send({ ...key, type: 'keydown', code: codeOf(key.key), repeat }));
  }

  /** Lets a key go. */
  keyUp(binding: string): void {
    const key = parseBinding(binding);
    this.send({ ...key, type: 'keyup', code: codeOf(key.key) });
  }

  /** Types as a keyboard does: a key press, text and a release for each character. A newline is Enter. */
  type(text: string): void {
    for (const key of text) {
      const event = { key, code: codeOf(key), shift: key !== key.toLowerCase() };
      if (key === '\n') this.press('Enter');
      else
        this.#afterALook(() =>
          this.send({ type: 'keydown', ...event }, { type: 'text', text: key }, { type: 'keyup', ...event }),
        );
    }
  }

  /** Presses and releases a gamepad button. */
  gamepad(button: GamepadButtonName): void {
    this.#afterALook(() => this.send({ type: 'gamepaddown', button }));
    this.send({ type: 'gamepadup', button });
  }

  /** Leans a stick to the right and down, from -1 to 1, until the next call. As on a real gamepad, the left one also presses the directions. */
  stick(side: GamepadSide, x: number, y: number): void {
    const at = GAMEPAD_SIDES.indexOf(checkChoice('stick', 'side', side, GAMEPAD_SIDES));
    this.#pad.axes.splice(2 * at, 2, checkNumber('stick', 'x', x, -1, 1), checkNumber('stick', 'y', y, -1, 1));
    this.#pollPad();
  }

  /** Pulls a trigger, from 0 to 1, until the next call. That also holds `LT` or `RT` down. */
  trigger(side: GamepadSide, tilt: number): void {
    const button = checkChoice('trigger', 'side', side, GAMEPAD_SIDES) === 'left' ? 'LT' : 'RT';
    const value = checkNumber('trigger', 'tilt', tilt, 0, 1);
    this.#pad.buttons[GAMEPAD_BUTTONS.indexOf(button)] = { pressed: value > TRIGGER_PRESS, value };
    this.#pollPad();
  }

  /**
   * What a player would stumble on in the top window and the overlay. A window or a popup that is still coming in is given the time
   * to arrive. The focus, the scrolling and the values stay as they are.
   */
  audit(options: AuditOptions = {}): Finding[] {
    this.engine.frame(0);
    for (let waited = 0; waited < LONGEST_TRANSITION_MS && isInTransition(this.engine); waited += FRAME_MS)
      this.engine.frame(FRAME_MS);
    return auditEngine(this.engine, options);
  }

  /** Starts recording input. */
  record(): Recorder {
    return recordInput(this.engine);
  }

  /** Runs a recording, or its JSON text. */
  replay(recording: Recording | string): void {
    replayInput(this.engine, recording);
  }

  /** Writes the screen to a PNG file. */
  savePng(file: string): Promise<void> {
    this.#comeToRest();
    return this.host.savePng(file);
  }

  /** Compares the screen with a PNG file. If they differ, it writes `.actual.png` and `.diff.png` beside it, and rejects. */
  matchPicture(file: string, options: PictureMatchOptions = {}): Promise<void> {
    this.#comeToRest();
    return matchPicture(this.host.canvas, file, options);
  }

  /** A picture must not depend on how long ago something scrolled or was scaled. */
  #comeToRest(): void {
    this.engine.frame(0);
    nodeOf(this.engine.stage.overlay).scene?.layers?.comeToRest();
    this.engine.windows.simpleRedraw();
  }

  /** No time passes between a test's calls, so the guards must be told that these presses are meant. */
  #afterALook(press: () => void): void {
    this.engine.stage.service(RecentPresses).trust(press);
  }

  #pollPad(): void {
    this.#gamepads.poll([this.#pad], this.engine.stage.time, (event) => this.engine.input.push(event));
    this.#afterALook(() => this.send());
  }

  #aim(target: Target): Point {
    if (!(target instanceof Widget)) return target;
    this.engine.frame(0);
    const reason = whyUnreachable(target);
    const point = aimAt(target);
    if (reason || !point) throw this.failure('NOT_REACHABLE', reason ?? `${target} is off the screen.`);
    return point;
  }

  #pointer(type: 'pointermove' | 'pointerdown' | 'pointerup', { x, y }: Point, options: PointerOptions, ms = 0): void {
    const { scale } = this.engine;
    this.engine.input.push({ ...options, type, x: x * scale, y: y * scale } as RawInput);
    this.engine.frame(ms);
  }
}

/** The place of a key on a US keyboard, where that is plain. */
function codeOf(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  if (/^\d$/.test(key)) return `Digit${key}`;
  if (key === ' ') return 'Space';
  return /^\w{2,}$/.test(key) ? key : '';
}

/**
 * Makes a headless engine and the means to play it. It works with any test runner.
 *
 * @example
 * ```ts
 * import assert from 'node:assert';
 * import { Button, WindowBase } from 'banneret';
 * import { createDriver } from 'banneret/testing';
 *
 * const ui = createDriver({ width: 800, height: 600 });
 * const window: WindowBase = new WindowBase().build(() => new Button({ text: 'OK', onClick: () => window.close() }));
 * ui.engine.windows.pushWindow(window);
 * ui.click(ui.getByRole('button', { name: 'OK' }));
 * assert.equal(ui.engine.windows.count, 0);
 * ```
 */
export function createDriver(options: DriverOptions = {}): Driver {
  return new Driver(options);
}
