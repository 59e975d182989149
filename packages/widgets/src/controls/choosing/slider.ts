import {
  type Brush,
  type ClassOptions,
  clamp,
  configure,
  type Description,
  Events,
  type FeedbackKind,
  type HandlerResult,
  isMirrored,
  type LookDescription,
  type MotionInput,
  mirrorKey,
  type OptionProperties,
  optionValues,
  PASS_THROUGH,
  type Part,
  type Point,
  type PointerInput,
  rtlBrush,
  type ShortcutInput,
  type Size,
  type Style,
} from '../../core';
import { Control, type ControlOptions, ORIENTATIONS, type Orientation, reportChange } from '../control';
import { isArrowKey } from '../keys';
import { ACCENT, EASED, ROUND } from '../looks';
import { spokenNumber } from '../text/locale';
import { markSide } from './mark';
import { rangeOptions, shareOf, type ValueRange } from './range';

/** How far a finger moves before it is clear whether it slides the thumb or scrolls the view. */
const TOUCH_INTENT = 6;

const filled = (): Style => ({ style: [EASED, ACCENT], radius: ROUND, ':disabled': { background: 'textDisabled' } });
const TRACK: Part = {
  name: 'sliderTrack',
  look: () => ({
    background: 'field',
    borderColor: 'borderStrong',
    borderWidth: 1,
    radius: ROUND,
    ':disabled': { borderColor: 'textDisabled' },
  }),
};
const FILL: Part = { name: 'sliderFill', look: filled };
const THUMB: Part = { name: 'sliderThumb', look: filled };
const LOOK: LookDescription = { parts: [TRACK, FILL, THUMB], conditions: {} };

/** What a {@link Slider} takes. */
export interface SliderOptions extends ControlOptions {
  /** Default 0. */
  readonly min?: number;
  /** Default 100. */
  readonly max?: number;
  /** The distance between values, counted from `min`. 0 allows any value. Default 1. */
  readonly step?: number;
  /** It is moved to the nearest allowed value. Default `min`. */
  readonly value?: number;
  /** Default `'horizontal'`. A vertical one has `max` at the top. */
  readonly orientation?: Orientation;
  /** Called each time the player moves it to another value. */
  readonly onChange?: (value: number) => void;
}

export interface Slider
  extends OptionProperties<SliderOptions, ControlOptions, 'min' | 'max' | 'step' | 'value' | 'orientation'> {}

/**
 * Picks a number by dragging. Its parts are `'sliderTrack'`, `'sliderFill'` and `'sliderThumb'`.
 *
 * The arrows move it by a step, the page keys by a tenth of its range, and Home and End to its ends. It ignores the wheel, and
 * leaves a finger that swipes across it to the view that it is in.
 *
 * @example
 * ```ts
 * import { Slider } from 'banneret';
 *
 * new Slider({ ariaLabel: 'Music', min: 0, max: 1, step: 0.05, value: 0.8, onChange: (volume) => console.log(volume) });
 * ```
 */
export class Slider extends Control<SliderOptions> {
  static override options: ClassOptions<Slider> = () => {
    const range = rangeOptions<Slider>(100, nearestStep);
    return {
      ...range,
      value: { ...range.value, reportedBy: 'onChange' },
      step: { kind: 'number', min: 0, default: 1, affects: 'paint' },
      orientation: { kind: 'choice', choices: ORIENTATIONS, default: 'horizontal' },
      onChange: { kind: 'callback' },
    };
  };

  readonly #options = optionValues<Slider>(this);

  /** How far from its middle the thumb is held. */
  #grip = 0;
  /** Where a finger went down, until it shows what it wants. */
  #undecided: Point | undefined;
  /** Its value before the latest press. `cancel` goes back to that, and leaves none. */
  #before: number | undefined;

  constructor(options: SliderOptions = {}) {
    super(options);
    this.addUsedEvents(Events.DRAG);
  }

  /** Changes both limits at once, and brings the value within them. */
  setRange(min: number, max: number): void {
    configure<Slider>(this, { min, max });
    this.value = this.#value;
  }

  override reportFeedback(kind: FeedbackKind): void {
    if (kind !== 'click') super.reportFeedback(kind);
  }

  override clickPressed(event: PointerInput): HandlerResult {
    super.clickPressed(event);
    const { thumb, travel } = this.#metrics();
    const offset = this.#along(event) - thumb / 2 - travel * shareOf(this.#value, this.#options);
    const onThumb = Math.abs(offset) <= thumb / 2;
    this.#before = this.#value;
    this.#grip = onThumb ? offset : 0;
    this.#undecided = event.pointer === 'touch' ? event : undefined;
    if (!onThumb && !this.#undecided) this.#follow(event);
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    // A long touch cancels the press to show the tooltip, and the finger may still slide afterwards.
    if (this.#before === undefined || (this.controlState !== 'pressed' && event.pointer === 'mouse')) return;
    if (this.#undecided) {
      const dx = Math.abs(event.x - this.#undecided.x);
      const dy = Math.abs(event.y - this.#undecided.y);
      if (Math.max(dx, dy) < TOUCH_INTENT) return;
      this.#undecided = undefined;
      if (dy > dx !== this.#vertical) return PASS_THROUGH;
    }
    this.#follow(event);
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    if (this.#undecided && this.#grip === 0 && this.#before !== undefined) this.#follow(event);
    this.#before = undefined;
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const before = this.#before;
    if (event.shortcut === 'cancel' && this.controlState === 'pressed' && before !== undefined) {
      this.#before = undefined;
      return this.#choose(before);
    }
    const target = this.focused ? this.#targetOf(mirrorKey(this, event.shortcut), isArrowKey(event)) : undefined;
    if (target === undefined) return super.keyPressed(event);
    // A gamepad has no Tab, so a new press of a direction at the end moves the focus on.
    const leaves = !event.repeat && !isArrowKey(event) && /^(left|right|up|down)$/.test(event.shortcut);
    return this.#choose(target) || !leaves || PASS_THROUGH;
  }

  override measureContent(): Size {
    const { spacing, controlHeight } = this.theme;
    const [length, across] = [spacing * 20, Math.max(markSide(this.theme), controlHeight - spacing / 2)];
    return this.#vertical ? { width: across, height: length } : { width: length, height: across };
  }

  override measureLeastWidth(): number {
    return this.#vertical ? this.measureContent().width : 2 * markSide(this.theme);
  }

  override describeLook(): LookDescription {
    return LOOK;
  }

  override paintWith(given: Brush): void {
    const brush = rtlBrush(given, this);
    const { width, height } = this;
    const { thumb, travel } = this.#metrics();
    const start = Math.round(travel * shareOf(this.#value, this.#options));
    const rail = 2 * Math.round(thumb / 6);
    const paintPart = (part: Part, from: number, length: number, across: number): void => {
      if (this.#vertical) brush.part(part, Math.floor((width - across) / 2), height - from - length, across, length);
      else brush.part(part, from, Math.floor((height - across) / 2), length, across);
    };
    paintPart(TRACK, 0, travel + thumb, rail);
    paintPart(FILL, 0, start + thumb / 2, rail);
    paintPart(THUMB, start, thumb, thumb);
  }

  override describe(): Description {
    const { min, max } = this.#options;
    const amount = { value: this.#value, min, max, ...spokenNumber(this.#value, this.theme.locale) };
    return this.describeAs({ role: 'slider', name: '', ...amount, ...(this.#vertical && { orientation: 'vertical' }) });
  }

  #metrics(): { thumb: number; travel: number } {
    const thumb = Math.min(markSide(this.theme), this.width, this.height);
    return { thumb, travel: (this.#vertical ? this.height : this.width) - thumb };
  }

  /** How far a point on the screen is from the end where `min` lies. */
  #along(point: Point): number {
    const { x, y, width, height } = this.pos;
    if (this.#vertical) return y + height - point.y;
    return isMirrored(this) ? x + width - point.x : point.x - x;
  }

  #follow(point: Point): void {
    const { thumb, travel } = this.#metrics();
    const share = clamp((this.#along(point) - this.#grip - thumb / 2) / Math.max(1, travel), 0, 1);
    this.#choose(this.#options.min + share * (this.#options.max - this.#options.min));
  }

  #targetOf(shortcut: string, eitherAxis: boolean): number | undefined {
    const { min, max } = this.#options;
    const step = this.#options.step || (max - min) / 100;
    const page = Math.max(step, (max - min) / 10);
    const [upright, across] = [this.#vertical || eitherAxis, !this.#vertical || eitherAxis];
    if ((upright && shortcut === 'up') || (across && shortcut === 'right')) return this.#value + step;
    if ((upright && shortcut === 'down') || (across && shortcut === 'left')) return this.#value - step;
    if (shortcut === 'pageUp') return this.#value + page;
    if (shortcut === 'pageDown') return this.#value - page;
    return shortcut === 'home' ? min : shortcut === 'end' ? max : undefined;
  }

  /** Moves it for the player, and says whether the value changed. */
  #choose(value: number): boolean {
    const before = this.#value;
    this.value = clamp(value, this.#options.min, this.#options.max);
    if (this.#value === before) return false;
    reportChange(this, () => this.onChange?.(this.#value));
    return true;
  }

  get #value(): number {
    return nearestStep(this.#options);
  }

  get #vertical(): boolean {
    return this.#options.orientation === 'vertical';
  }
}

/** The allowed value that is nearest to the one that was given. */
function nearestStep({ min = 0, max, step = 0, value = min }: ValueRange): number {
  if (step === 0) return clamp(value, min, max);
  const steps = clamp(Math.round((value - min) / step), 0, Math.floor((max - min) / step + 1e-9));
  // Three steps of 0.1 must come to 0.3.
  const tidy = Number((min + steps * step).toFixed(Math.max(decimalsOf(min), decimalsOf(step))));
  return clamp(tidy + 0, min, max);
}

function decimalsOf(value: number): number {
  const [digits = '', exponent = '0'] = value.toExponential().split('e');
  return clamp((digits.split('.')[1]?.length ?? 0) - Number(exponent), 0, 100);
}
