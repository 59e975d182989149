import {
  type Brush,
  type Cancel,
  type ClassOptions,
  clamp,
  configure,
  type Description,
  Events,
  type FeedbackKind,
  type LookDescription,
  lineHeightOf,
  type OptionProperties,
  optionValues,
  type Part,
  rtlBrush,
  type Size,
  type Timing,
  tween,
} from '../../core';
import { Control, type ControlOptions } from '../control';
import { fontSizeIn, paintLine, well } from '../looks';
import { formatPercent } from '../text/locale';
import { PROGRESS_TEXT, rangeOptions, shareOf, valueWithin } from './range';

const SWEEP_MS = 1400;
const SWEEP_SHARE = 0.3;

const TRACK: Part = {
  name: 'progressTrack',
  look: (theme) => ({ style: well(theme), ':disabled': { borderColor: 'textDisabled' } }),
};
/** Its `currentColor` is the bar's `color`. */
const FILL: Part = { name: 'progressFill', look: ({ radius }) => ({ background: 'currentColor', radius }) };
const TEXT_ON_FILL: Part = { name: 'progressText', state: 'filled', skin: 'base', look: () => ({ color: 'onAccent' }) };
const LOOK: LookDescription = { box: TRACK, parts: [FILL, PROGRESS_TEXT, TEXT_ON_FILL], conditions: {} };

/** What a {@link ProgressBar} takes. */
export interface ProgressBarOptions extends ControlOptions {
  /** Default 0. */
  readonly min?: number;
  /** Default 1. */
  readonly max?: number;
  /** Default `min`. */
  readonly value?: number;
  /** Drawn over the bar, such as `'34 / 50'`. */
  readonly text?: string;
  /** A CSS colour for the fill, or the name of a colour in the theme, such as `'danger'`. Default `'accent'`. */
  readonly color?: string;
  /** Whether it shows only that something is under way. Under reduced motion the sweep stands still. */
  readonly indeterminate?: boolean;
}

export interface ProgressBar
  extends OptionProperties<ProgressBarOptions, ControlOptions, 'min' | 'max' | 'value' | 'text' | 'color'> {}

/**
 * Shows how much is done, or left: loading, health, a timer. Its parts are `'progressTrack'` and `'progressFill'`.
 *
 * The fill is drawn at full width and cut at the value, and its `currentColor` is the bar's `color`. Its text is the part
 * `'progressText'`, with the state `filled` over the fill. With a `transition` in its style, the fill eases to a new value.
 */
export class ProgressBar extends Control<ProgressBarOptions> {
  static override options: ClassOptions<ProgressBar> = () => ({
    ...rangeOptions<ProgressBar>(1, valueWithin, (bar) => bar.#ease()),
    focusable: { default: false },
    text: { kind: 'text' },
    color: { kind: 'color', default: 'accent', affects: 'paint' },
    indeterminate: { kind: 'boolean', affects: 'paint', changed: (bar) => bar.#restartSweep() },
  });

  readonly #options = optionValues<ProgressBar>(this);

  /** Milliseconds into the sweep, while it is indeterminate. */
  #sweep: number | undefined;
  /** The transition that it was last painted with. */
  #timing: Timing | undefined;
  /** How much of it is drawn filled, from 0 to 1. */
  #drawnShare = 0;
  #easing: { readonly to: number; readonly stop: Cancel } | undefined;

  constructor(options: ProgressBarOptions = {}) {
    super(options);
    this.removeUsedEvents(Events.LCLICK & ~this.#options.used);

    if (this.#options.indeterminate) this.#restartSweep();
  }

  /** Changes both limits at once, and brings the value within them. */
  setRange(min: number, max: number): void {
    configure<ProgressBar>(this, { min, max });
    this.value = this.#value;
  }

  override reportFeedback(kind: FeedbackKind): void {
    if (kind !== 'hover' && kind !== 'refuse') super.reportFeedback(kind);
  }

  override tick(ms: number): void {
    if (this.#sweep === undefined || ms === 0 || this.stage?.reducedMotion) return;
    this.#sweep = (this.#sweep + ms) % SWEEP_MS;
    this.redraw();
  }

  override measureContent(): Size {
    const { theme } = this;
    return {
      width: theme.spacing * 20,
      height: this.#options.text ? lineHeightOf(theme, fontSizeIn(this)) + 2 : theme.spacing * 1.5,
    };
  }

  override measureLeastWidth(): number {
    return 0;
  }

  override describeLook(): LookDescription {
    return LOOK;
  }

  override paintWith(given: Brush): void {
    super.paintWith(given);
    const brush = rtlBrush(given, this);
    const { theme, width, height } = this;
    this.#timing = given.transition;
    if (!this.#easing) this.#drawnShare = shareOf(this.#value, this.#options);
    const [start, end] = this.#filled();
    const color = brush.color(theme, this.#options.color, theme.accent);
    this.#paintText(brush, 0, start, PROGRESS_TEXT);
    this.#paintText(brush, end, width, PROGRESS_TEXT);
    // The whole fill is drawn and then cut, so that its corners and its skin keep their shape at any value.
    const fill = (): void =>
      brush.withClip(start, 0, end - start, height, () => brush.part(FILL, 0, 0, width, height, { color }));
    if (end > start) brush.withinBorder(width, height, fill);
    this.#paintText(brush, start, end, TEXT_ON_FILL);
  }

  override describe(): Description {
    const { locale } = this.theme;
    const { min, max, text, indeterminate } = this.#options;
    const percent = !indeterminate && locale && formatPercent(100 * shareOf(this.#value, this.#options), locale);
    const valueText = text || percent;
    const amount = !indeterminate && { value: this.#value, min, max };
    return this.describeAs({ role: 'progressbar', name: text, ...amount, ...(valueText && { valueText }) });
  }

  get #value(): number {
    return valueWithin(this.#options);
  }

  #ease(): void {
    if (!this.#timing && !this.#easing) return;
    const to = shareOf(this.#value, this.#options);
    if (to === (this.#easing?.to ?? this.#drawnShare)) return;
    this.#stopEasing();
    if (!this.#timing || this.stage?.reducedMotion) return;
    const onUpdate = (share: number): void => {
      this.#drawnShare = clamp(share, 0, 1);
      this.redraw();
    };
    const onDone = (): void => this.#stopEasing();
    this.#easing = { to, stop: tween(this, { ...this.#timing, from: this.#drawnShare, to, onUpdate, onDone }) };
  }

  #stopEasing(): void {
    this.#easing?.stop();
    this.#easing = undefined;
    this.redraw();
  }

  #restartSweep(): void {
    this.#sweep = this.#options.indeterminate ? SWEEP_MS / 4 : undefined;
    if (this.#options.indeterminate) this.addUsedEvents(Events.TIME, { inPlace: true });
    else this.removeUsedEvents(Events.TIME & ~this.#options.used);
  }

  /** Where the fill starts and ends. */
  #filled(): [number, number] {
    const { width } = this;
    if (this.#sweep === undefined) return [0, Math.round(width * this.#drawnShare)];
    const start = ((1 - SWEEP_SHARE) * (1 - Math.cos((2 * Math.PI * this.#sweep) / SWEEP_MS))) / 2;
    return [Math.round(width * start), Math.round(width * (start + SWEEP_SHARE))];
  }

  #paintText(brush: Brush, start: number, end: number, part: Part): void {
    if (!this.#options.text || end <= start) return;
    const { text } = this.#options;
    const { color } = brush.peek(part);
    brush.withClip(start, 0, end - start, this.height, () => paintLine(brush, this, text, { color, align: 'center' }));
  }
}
