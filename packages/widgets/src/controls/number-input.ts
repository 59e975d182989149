import {
  attach,
  brushDrawable,
  type Cancel,
  type ClassOptions,
  clamp,
  configure,
  type Description,
  type Drawable,
  Events,
  everyFrame,
  type HandlerResult,
  type KeyInput,
  type MotionInput,
  markPart,
  notify,
  type OptionProperties,
  type OptionTable,
  optionValues,
  PASS_THROUGH,
  type Rect,
  type ShortcutInput,
  type Size,
  sendFeedback,
  setDefaults,
  type TextFieldState,
  type TextMeasurer,
  wordsOf,
} from '../core';
import { type Button, InnerButton } from './button';
import { checkOrder } from './choosing/range';
import { FieldState } from './fields/field-state';
import { digitValue, readNumber } from './fields/read-number';
import { isGamepad } from './keys';
import { controlHeightIn, fontSizeIn } from './looks';
import { localDigits, spokenNumber } from './text/locale';
import { TextBox, type TextBoxOptions } from './text-box';

const BUTTON_INSET = 3;
const MAX_DECIMALS = 10;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 };

/** What a {@link NumberInput} takes. */
export interface NumberInputOptions extends Omit<TextBoxOptions, 'direction'> {
  /** Its number. What you give is brought to the nearest value that is allowed. Default 0. */
  readonly value?: number;
  /** The least value. Default: none. */
  readonly min?: number;
  /** The greatest value. Default: none. */
  readonly max?: number;
  /** The distance between values, counted from `min`, or from 0 without one. Default 1. */
  readonly step?: number;
  /** Whether it has a minus and a plus button. Default true. */
  readonly buttons?: boolean;
  /** Called when the player changes the value. */
  readonly onChange?: (value: number) => void;
  /** Called when the player presses Enter. Without it, Enter goes to the dialog. */
  readonly onSubmit?: (value: number) => void;
}

/** The values that a field allows. */
type Steps = Pick<NumberInput, 'min' | 'max' | 'step'>;

function decimalsOf({ min = 0, step }: Steps): number {
  const isExact = (value: number, count: number): boolean => Math.abs(Number(value.toFixed(count)) - value) <= 1e-12;
  let count = 0;
  while (count < MAX_DECIMALS && !(isExact(min, count) && isExact(step, count))) count++;
  return count;
}

/** The nearest number within the limits, on a step or not. */
function limited(value: number, { min = -Number.MAX_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER }: Steps): number {
  return clamp(value, min, max);
}

function nearest(value: number, steps: Steps): number {
  // A minimum far from the value would cost the sum its last digits, so only its remainder counts.
  const phase = (steps.min ?? 0) % steps.step;
  const count = Math.round((limited(value, steps) - phase) / steps.step);
  const at = (index: number): number => Number((phase + index * steps.step).toFixed(decimalsOf(steps))) + 0;
  return limited(at(count) > limited(Infinity, steps) ? at(count - 1) : at(count), steps);
}

function sign(plus: boolean): Drawable {
  return brushDrawable((brush, width, height, color) => {
    const [x, y] = [Math.round(width / 2), Math.round(height / 2)];
    const arm = Math.floor(Math.min(width, height) * 0.36);
    brush.box(x - arm, y - 1, 2 * arm, 2, 0, color);
    if (plus) brush.box(x - 1, y - arm, 2, 2 * arm, 0, color);
  });
}

export interface NumberInput extends OptionProperties<NumberInputOptions, TextBoxOptions, 'value' | 'step'> {}

/**
 * A field for a number, which is typed, or stepped with its buttons, the up and down keys, the wheel or a gamepad's triggers.
 * Its value is always one that is allowed: another number is rounded and limited on Enter, or when the focus leaves, and
 * a text that is no number is refused.
 *
 * The page keys take ten steps, and Home and End go to its limits. Its text is read in the digits of any script, as the theme's
 * locale writes numbers or else with the point and the comma swapped. So `1,5` is always 1.5, and `1,500` is 1500 under `en-US` and
 * 1.5 under `de`. With no locale, `1,500` is 1500 in a field of whole numbers, and is refused in one with decimals. So are `1e3` and
 * `5k`.
 *
 * @example
 * ```ts
 * import { NumberInput } from 'banneret';
 *
 * new NumberInput({ ariaLabel: 'Archers', min: 0, max: 40, value: 12, onChange: (count) => console.log(count) });
 * ```
 */
export class NumberInput extends TextBox<NumberInputOptions> {
  static override options: ClassOptions<NumberInput> = () => {
    const number: OptionTable<NumberInput>[string] = {
      kind: 'number',
      affects: 'none',
      changed: (input) => input.#takeValue(),
    };
    return {
      min: { ...number, affects: 'paint', check: checkOrder },
      max: { ...number, affects: 'paint', check: checkOrder },
      step: { ...number, min: 10 ** -MAX_DECIMALS, default: 1 },
      value: { ...number, default: 0, reportedBy: 'onChange', get: (input) => input.#value },
      buttons: { kind: 'boolean', default: true, changed: (input) => input.#makeButtons() },
      direction: { withdrawn: 'a number reads the same way in every language' },
      readOnly: { changed: (input) => input.#greyButtons() },
      onChange: { kind: 'callback' },
      onSubmit: { kind: 'callback' },
    };
  };

  readonly #options = optionValues<NumberInput>(this);
  readonly #state: FieldState = attach(this, FieldState);

  #value: number = nearest(this.#options.value, this.#options);
  /** The value before the player began to type. It comes back if the text turns out to be no number. */
  #settled: number = this.#value;
  /** The locale in which the text is written. */
  #locale: string | undefined = this.theme.locale;
  #buttons: readonly Button[] = [];
  /** Whether the last Enter was refused, so that its repeats are too. */
  #refusedLast = false;
  #stopWaiting: Cancel | undefined;

  constructor(options: NumberInputOptions = {}) {
    super(options, {
      kind: 'number',
      // All else goes in as it is: with a mark or a letter left out, the rest would be another number.
      filter: (text) => text.replace(/\p{Nd}/gu, (digit) => localDigits(digitValue(digit), this.#locale)),
      edited: () => this.#edited(),
      submit: (repeat) => this.#submit(repeat),
      isInvalid: () => this.#isInvalid(),
      textBounds: (usual) => this.#textBounds(usual),
    });
    this.#state.start(localDigits(this.#value.toFixed(decimalsOf(this.#options)), this.#locale));
    this.#makeButtons();
    this.addUsedEvents(Events.WHEEL);
  }

  /** Changes both limits at once, and brings the value within them. */
  setRange(min: number | undefined, max: number | undefined): void {
    configure<NumberInput>(this, { min, max, value: this.#value });
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (this.disposed) return;
    // Typing replaces the number, however the focus came. A press goes on to place the caret.
    if (focused) this.selectAll();
    else this.#step(0);
  }

  override keyNamePressed(event: KeyInput): HandlerResult {
    const { key, ctrl, alt, meta, shift } = event;
    const { min, max, readOnly } = this.#options;
    if (ctrl || alt || meta || readOnly || !this.focused || this.#state.composing) return super.keyNamePressed(event);
    const limit = shift ? undefined : key === 'Home' ? min : key === 'End' ? max : undefined;
    if (limit !== undefined) return this.#commit(limit, true);
    return Object.hasOwn(KEY_STEPS, key) ? this.#step(KEY_STEPS[key] ?? 0) : super.keyNamePressed(event);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const steps = event.shortcut === 'pageDown' ? 1 : event.shortcut === 'pageUp' ? -1 : 0;
    if (!steps || !this.focused || this.#options.readOnly || !isGamepad(event)) return super.keyPressed(event);
    this.#step(steps);
  }

  /** Only a focused field takes the wheel, so that scrolling a page past it changes nothing. */
  override wheelScrolled(event: MotionInput): HandlerResult {
    if (!this.focused || this.#options.readOnly || event.ctrl || event.dy === 0) return PASS_THROUGH;
    this.#step(-Math.sign(event.dy));
  }

  override themeChanged(): void {
    super.themeChanged();
    this.#translate();
  }

  override measureContent(maxWidth: number, _measurer: TextMeasurer): Size {
    const [fontSize, controlHeight] = [fontSizeIn(this), controlHeightIn(this)];
    const width = this.#buttons.length > 0 ? fontSize * 4 + 2 * controlHeight : fontSize * 6;
    return { width: Math.min(maxWidth, width), height: controlHeight };
  }

  override arrangeChildren(): void {
    super.arrangeChildren();
    const side = this.#buttonSide();
    const height = Math.max(0, this.height - 2 * BUTTON_INSET);
    this.#buttons[0]?.setBounds(BUTTON_INSET, BUTTON_INSET, side, height);
    this.#buttons[1]?.setBounds(this.width - BUTTON_INSET - side, BUTTON_INSET, side, height);
  }

  override describeTextField(): TextFieldState | undefined {
    const field = super.describeTextField();
    return field && (this.#options.min ?? -1) < 0 ? { ...field, signed: true } : field;
  }

  override describe(): Description {
    const { min, max } = this.#options;
    const limits = { ...(min !== undefined && { min }), ...(max !== undefined && { max }) };
    const spoken = spokenNumber(this.#value, this.theme.locale);
    return this.describeAs({ role: 'spinbutton', name: '', value: this.#value, ...spoken, ...limits });
  }

  /** A text that is only the start of a number is not wrong yet. */
  #isInvalid(): boolean {
    const typed = this.#typed();
    return typed === undefined ? this.#read() === undefined : limited(typed, this.#options) !== typed;
  }

  #edited(): void {
    const typed = this.#typed();
    if (typed !== undefined && typed === nearest(typed, this.#options)) this.#report(typed + 0);
    if (this.focused) return;
    // An on-screen keyboard may close without giving it the focus, and then no loss of that tidies the text.
    this.#stopWaiting?.();
    this.#stopWaiting = everyFrame(this, () => {
      if (!this.#state.inUse) this.#step(0);
      return this.#state.inUse && !this.focused;
    });
  }

  /** A text that is no number is not submitted, here or by a dialog: the player first sees the value come back. */
  #submit(repeat: boolean): boolean {
    const { onSubmit } = this;
    if (repeat) return onSubmit !== undefined || this.#refusedLast;
    this.#refusedLast = this.#typed() === undefined;
    if (this.#refusedLast || this.#isInvalid()) sendFeedback(this, 'refuse');
    else if (onSubmit) sendFeedback(this, 'click');
    this.#step(0);
    if (!this.#refusedLast) notify(this, () => onSubmit?.(this.#value));
    return onSubmit !== undefined || this.#refusedLast;
  }

  #textBounds(usual: Rect): Rect {
    if (this.#buttons.length === 0) return usual;
    const x = this.#buttonSide() + BUTTON_INSET + 2;
    return { x, y: 0, width: Math.max(0, this.width - 2 * x), height: this.height };
  }

  #buttonSide(): number {
    return Math.max(0, Math.min(this.height - 2 * BUTTON_INSET, Math.floor(this.width / 4)));
  }

  #makeButton(steps: number): Button {
    const onClick = (): void => this.#step(steps);
    const icon = sign(steps > 0);
    const button = new InnerButton({ parent: this, icon, onClick, variant: 'quiet', repeat: true, focusable: false });
    return markPart(button, this);
  }

  #greyButtons(): void {
    const { readOnly, step } = this.#options;
    for (const [at, button] of this.#buttons.entries())
      button.inputEnabled = !readOnly && nearest(this.#value + (at ? step : -step), this.#options) !== this.#value;
  }

  #read(): string | undefined {
    return readNumber(this.#state.text, this.#locale, decimalsOf(this.#options) > 0);
  }

  #typed(): number | undefined {
    const text = this.#read() ?? '';
    return /\d/.test(text) ? Number(text) : undefined;
  }

  #takeValue(): void {
    const before = this.#value;

    this.#value = nearest(this.#options.value, this.#options);
    // A program that mirrors the value back must not rewrite what is being typed.
    if (this.#value !== before || !this.#state.inUse) this.#show(this.#value);
    this.#greyButtons();
  }

  #show(value: number): void {
    this.#settled = value;
    this.#state.text = localDigits(value.toFixed(decimalsOf(this.#options)), this.#locale);
  }

  /** Takes what is typed as the value, and moves that by some steps. */
  #step(count: number): void {
    const from = nearest(this.#typed() ?? this.#settled, this.#options);
    this.#commit(from + count * this.#options.step, count !== 0);
  }

  /** Without a step, it only tidies what was typed, and the typing has had its feedback. */
  #commit(wanted: number, stepped: boolean): void {
    const value = nearest(wanted, this.#options);
    this.#show(value);
    if (stepped && value !== this.#value) sendFeedback(this, 'change');
    this.#report(value);
  }

  /** Makes a value that the player has chosen the option's own. */
  #report(value: number): void {
    if (value === this.#value) return;
    this.#value = value;
    configure<NumberInput>(this, { value });
    notify(this, () => this.onChange?.(value));
  }

  #makeButtons(): void {
    const { buttons } = this.#options;
    for (const button of this.#buttons) button.dispose();
    this.#buttons = buttons ? [this.#makeButton(-1), this.#makeButton(1)] : [];
    setDefaults(this, { align: buttons ? 'center' : 'end' });
    this.#state.outdate();
    this.#translate();
    this.#greyButtons();
  }

  /** Puts its buttons' names and its text, even one that is half typed, into the language of its theme. */
  #translate(): void {
    const { decrease, increase } = wordsOf(this.theme);
    for (const [at, button] of this.#buttons.entries()) button.ariaLabel = at ? increase : decrease;
    if (this.#locale === this.theme.locale) return;
    const text = this.#read() ?? this.#value.toFixed(decimalsOf(this.#options));
    this.#locale = this.theme.locale;
    this.#state.text = localDigits(text, this.#locale);
  }
}
