import {
  Events,
  type HandlerResult,
  type MotionInput,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import {
  type Brush,
  type Cancel,
  type ClassOptions,
  Control,
  type ControlOptions,
  type Description,
  everyFrame,
  type FeedbackKind,
  type LookDescription,
  notify,
  type OptionProperties,
  type Orientation,
  type Part,
  type Style,
  sendFeedback,
  wordsOf,
} from '@banneret/widgets';
import {
  clickOnAccept,
  DIRECTIONS,
  type Direction,
  EASED,
  formatPercent,
  isDirection,
  middleOf,
  ROUND,
} from '@banneret/widgets/controls';
import { checkChoice, checkObject, optionValues, refuse } from '@banneret/widgets/kit';
import { HeldDirections } from './held-directions';

/** Clockwise, an eighth of a turn apart. */
const WAYS = ['right', 'down right', 'down', 'down left', 'left', 'up left', 'up', 'up right'] as const;
const AXES = { horizontal: ['left', 'right'], vertical: ['up', 'down'] } as const;
/** The knob's share of the whole width. */
const KNOB = 0.42;
const CENTRE: Point = { x: 0, y: 0 };

const DISC: Style = { radius: ROUND, borderColor: 'borderStrong', ':disabled': { borderColor: 'textDisabled' } };
/** Its colour is that of its arrows. */
const BASE: Part = {
  name: 'joystick',
  look: () => ({ style: DISC, background: 'field', color: 'borderStrong', ':disabled': { color: 'textDisabled' } }),
};
const KNOB_PART: Part = {
  name: 'joystickKnob',
  look: () => ({
    style: [DISC, EASED],
    background: 'control',
    ':focused': { background: 'accent' },
    ':hover': { background: 'controlHover' },
    ':pressed': { background: 'accent' },
    ':disabled': { background: 'controlDisabled' },
  }),
};

/** What a {@link Joystick} takes. */
export interface JoystickOptions extends ControlOptions {
  /** Called when its value changes, the return to the centre included. */
  readonly onChange?: (value: Point) => void;
  /** The share of its reach within which a tilt counts as none, from 0 to 0.99. Default 0.15. */
  readonly deadZone?: number;
  /** The only axis that it moves along, as for steering. Default: both. */
  readonly orientation?: Orientation;
  /** The names of the shortcuts that move it, focused or not. Without them, the directions move it while it has the focus. */
  readonly shortcuts?: Readonly<Partial<Record<'up' | 'down' | 'left' | 'right', string>>>;
}

export interface Joystick extends OptionProperties<JoystickOptions, ControlOptions, 'deadZone'> {}

/**
 * A stick for a thumb, which springs back when it is let go. A mouse, keys and a gamepad move it too. While it has the
 * focus, `accept` gives the directions back to the focus, and takes them again. Its parts are `'joystick'` and `'joystickKnob'`.
 *
 * @example
 * ```ts
 * import { Joystick } from 'banneret';
 *
 * const hero = { speedX: 0, speedY: 0 };
 * new Joystick({
 *   anchor: { left: 24, bottom: 24 },
 *   onChange: ({ x, y }) => Object.assign(hero, { speedX: 5 * x, speedY: 5 * y }),
 * });
 * ```
 */
export class Joystick extends Control<JoystickOptions> {
  static override options: ClassOptions<Joystick> = {
    focusOnPress: { default: false },
    deadZone: { kind: 'number', min: 0, max: 0.99, default: 0.15, affects: 'none' },
    orientation: { kind: 'choice', choices: ['horizontal', 'vertical'], affects: 'paint' },
    shortcuts: { kind: 'record', affects: 'none', parse: parseShortcuts },
    onChange: { kind: 'callback' },
  };

  readonly #options = optionValues<Joystick>(this);
  readonly #keys = new HeldDirections(this);
  /** Where a pointer holds the knob, in shares of its reach. */
  #pointer: Point | undefined;
  #knob = CENTRE;
  #value = CENTRE;
  /** It has the focus, but leaves the directions to it: a gamepad has no other way to move on. */
  #resting = false;
  #stopWatching: Cancel | undefined;

  constructor(options: JoystickOptions = {}) {
    super(options);
    this.addUsedEvents(Events.DRAG | Events.KEYBOARD | Events.TIME);
  }

  /** Where it points: `x` to the right and `y` down. It is at most 1 long, and grows from 0 at the edge of the dead zone. */
  get value(): Point {
    return this.#value;
  }

  override reportFeedback(kind: FeedbackKind): void {
    if (kind !== 'click') super.reportFeedback(kind);
  }

  override clickPressed(event: PointerInput): HandlerResult {
    super.clickPressed(event);
    this.#holdAt(event);
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    return this.#holdAt(event);
  }

  protected override pressEnded(): void {
    this.#holdAt(undefined);
  }

  override dragEnded(): void {
    this.#holdAt(undefined);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const { shortcut, repeat } = event;
    const way = this.#wayFor(shortcut);
    if (way && this.#ways.includes(way)) {
      // A direction that is held to move the focus must not tilt what it comes to.
      if (!repeat) this.#keys.press(event, way);
      return this.#update();
    }
    return clickOnAccept(this, event, () => {
      this.#resting = !this.#resting;
      this.redraw();
    });
  }

  override keyReleased(event: ShortcutInput): HandlerResult {
    return this.#keys.release(event) ? this.#update() : PASS_THROUGH;
  }

  /** The stick that holds a direction may have moved. */
  override tick(): void {
    if (this.#keys.count > 0) this.#update();
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    this.#resting = false;
  }

  override deactivate(): void {
    super.deactivate();
    this.#keys.clear();
  }

  override measureContent(): Size {
    const side = this.theme.controlHeight * 4;
    return { width: side, height: side };
  }

  override describeLook(): LookDescription {
    const { controlState: state } = this;
    const pressed = state === 'pressed' || this.#knob.x !== 0 || this.#knob.y !== 0;
    const conditions = { pressed, hover: state === 'hover', focused: this.focused && !this.#resting };
    return { box: BASE, parts: [KNOB_PART], placesBox: true, conditions };
  }

  override paintWith(brush: Brush): void {
    const { width, height } = this;
    const side = Math.min(width, height);
    const disc = (part: Part, { x, y }: Point, size: number): string | undefined =>
      brush.part(part, (width - size) / 2 + x * this.#reach, (height - size) / 2 + y * this.#reach, size, size);
    const color = disc(BASE, CENTRE, side);
    if (color && !brush.peek().isArt) paintChevrons(brush, this.#ways, this, color);
    disc(KNOB_PART, this.#knob, Math.round(side * KNOB));
  }

  override paintFocus(brush: Brush): void {
    const { theme, width, height } = this;
    const size = Math.min(width, height) + 6;
    brush.focusRing(theme, (width - size) / 2, (height - size) / 2, size, size, size);
  }

  override describe(): Description {
    const { x, y } = this.#value;
    const value = Math.round(100 * Math.hypot(x, y));
    const way = WAYS.at(Math.round(Math.atan2(y, x) / (Math.PI / 4))) ?? 'right';
    const words = wordsOf(this.theme);
    const valueText =
      value === 0 ? words.joystickAtRest : words.joystickTilt(way, formatPercent(value, this.theme.locale));
    const name = this.#options.tooltip || words.joystick;
    return this.describeAs({ role: 'slider', name, value, min: 0, max: 100, valueText });
  }

  /** How far the middle of the knob can go, which keeps it within the base. */
  get #reach(): number {
    return Math.max(0, (Math.min(this.width, this.height) * (1 - KNOB)) / 2 - 1);
  }

  get #ways(): readonly Direction[] {
    return this.#options.orientation ? AXES[this.#options.orientation] : [...AXES.vertical, ...AXES.horizontal];
  }

  #onAxis({ x, y }: Point): Point {
    const { orientation } = this.#options;
    return { x: orientation === 'vertical' ? 0 : x, y: orientation === 'horizontal' ? 0 : y };
  }

  #wayFor(shortcut: string): Direction | undefined {
    if (this.focused && isDirection(shortcut)) return this.#resting ? undefined : shortcut;
    return this.#ways.find((way) => this.#options.shortcuts?.[way] === shortcut);
  }

  #holdAt(point: Point | undefined): void {
    const { x, y } = middleOf(this.pos);
    const { x: dx, y: dy } = point ? this.#onAxis({ x: point.x - x, y: point.y - y }) : CENTRE;
    const reach = Math.max(this.#reach, Math.hypot(dx, dy)) || 1;
    this.#pointer = point && { x: dx / reach, y: dy / reach };
    this.#update();
  }

  #update(): void {
    this.#watchKeys();
    const knob = this.#pointer ?? this.#onAxis(this.#keys.sum);
    if (knob.x !== this.#knob.x || knob.y !== this.#knob.y) this.redraw();
    this.#knob = knob;
    const length = Math.hypot(knob.x, knob.y);
    const gain = (length - this.#options.deadZone) / (1 - this.#options.deadZone) / length;
    const value = gain > 0 ? { x: knob.x * gain, y: knob.y * gain } : CENTRE;
    if (value.x === this.#value.x && value.y === this.#value.y) return;
    this.#value = value;
    // The spring brings it back, also when code takes it from the player.
    if (value !== CENTRE) sendFeedback(this, 'change');
    notify(this, () => this.onChange?.(value));
  }

  /** The release of a key never comes to a widget that was greyed out or covered. */
  #watchKeys(): void {
    if (this.#keys.count === 0) {
      this.#stopWatching?.();
      this.#stopWatching = undefined;
      return;
    }
    this.#stopWatching ??= everyFrame(this, () => {
      if (!this.inputEnabled) this.#keys.clear();
      // An error would end the timer, and leave the knob stuck.
      this.stage?.attempt(() => this.#update());
    });
  }
}

function paintChevrons(brush: Brush, ways: readonly Direction[], { width, height }: Size, color: string): void {
  const [x, y, side] = [width / 2, height / 2, Math.min(width, height)];
  const [tip, arm] = [side * 0.4, side * 0.045];
  const chevrons = ways.map((name) =>
    [-arm, 0, arm].flatMap((aside) => {
      const way = DIRECTIONS[name];
      const far = tip - Math.abs(aside);
      return [x + way.x * far + way.y * aside, y + way.y * far + way.x * aside];
    }),
  );
  brush.line(chevrons, color, side / 64);
}

function parseShortcuts(shortcuts: unknown, owner: unknown): JoystickOptions['shortcuts'] {
  for (const [way, name] of Object.entries(checkObject(owner, 'shortcuts', shortcuts as object))) {
    checkChoice(owner, 'a direction in shortcuts', way, ['up', 'down', 'left', 'right']);
    if (typeof (name ?? '') !== 'string') refuse(owner, `the shortcut for ${way}`, name, 'a name in the key map');
  }
  return { ...(shortcuts as object) };
}
