import { Events, type HandlerResult, type PointerInput, type ShortcutInput, type Size } from '@banneret/dispatch';
import { checkChoice, checkFunction } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import { checkDrawable, type Drawable } from '../drawing/drawable';
import type { TextMeasurer } from '../drawing/text-measurer';
import { LIMITS_CHILDREN } from '../node/flags';
import { nodeOf } from '../node/node';
import { reachOfFlow } from '../passes/layout/sizing';
import { ellipsize, inkFits, paintCaption } from '../text/caption';
import { fontOf } from '../text/font';
import type { Theme } from '../theme/theme';
import { type Cancel, everyFrame } from '../time/timers';
import type { Description } from '../widget/description';
import { notify } from '../widget/notify';
import type { OPTIONS, Takes } from '../widget/option-setters';
import { Control, type ControlOptions, type ControlState } from './control';

const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 80;

/** How much a button stands out. A `'quiet'` one has no box until it is hovered. */
export type ButtonVariant = 'normal' | 'primary' | 'danger' | 'quiet';

/** What a {@link Button} takes. */
export interface ButtonOptions extends ControlOptions {
  /** What it says. */
  readonly text?: string;
  /** Called when the player clicks it. */
  readonly onClick?: () => void;
  /** Drawn before the text, or alone. A button with only an icon needs a `tooltip` or an `ariaLabel` for its name. */
  readonly icon?: Drawable;
  /** Default `'normal'`. */
  readonly variant?: ButtonVariant;
  /** The name of a shortcut in the key map that clicks it, focused or not. */
  readonly shortcut?: string;
  /** Whether it clicks at once, and again and again while it is held. */
  readonly repeat?: boolean;
  /** Whether each click turns `checked` on or off. */
  readonly toggle?: boolean;
  /** Whether a toggle starts on. */
  readonly checked?: boolean;
  /** Called when the player turns a toggle on or off. */
  readonly onChange?: (checked: boolean) => void;
}

/** What few buttons have, kept apart so that the many stay small. */
type Traits = {
  -readonly [K in 'icon' | 'variant' | 'repeat' | 'toggle' | 'checked' | 'onChange']?: ButtonOptions[K];
} & {
  stopRepeating?: Cancel | undefined;
};

export const BUTTON_VARIANTS: readonly ButtonVariant[] = ['normal', 'primary', 'danger', 'quiet'];

/** The button whose `click()` the player has caused. A subclass may override that method, so this cannot be an argument. */
let clicked: Button | undefined;

/** The way for `configure` to a button's traits. It keeps its setters out of this class, which the smallest page carries. */
export let traitsOf: (button: Button) => Traits;

/**
 * A button, with text, an icon or both. Its skin is `'button'`, `'dangerButton'`, or `'primaryButton'` if it is primary or toggled on.
 *
 * @example
 * ```ts
 * import { Button } from 'banneret';
 *
 * new Button({ text: 'End turn', variant: 'primary', shortcut: 'endTurn', onClick: () => console.log('Done') });
 * ```
 */
export class Button extends Control {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<ButtonOptions>;
  /** Called when the player clicks it. */
  onClick: (() => void) | undefined;
  #text: string;
  #traits: Traits | undefined;
  /** The text as it fits, and where it starts. Measuring costs more than drawing. */
  #caption: string | undefined;
  #captionX = 0;
  #captionFits = true;

  constructor(options: ButtonOptions = {}) {
    const { icon, variant, shortcut, repeat, toggle, checked, onChange, onClick } = options;
    if (variant !== undefined) checkChoice(new.target.name, 'variant', variant, BUTTON_VARIANTS);
    if (typeof onClick !== 'function' && onClick != null) checkFunction(new.target.name, 'onClick', onClick);
    if (onChange != null) checkFunction(new.target.name, 'onChange', onChange);
    if (icon) checkDrawable(new.target.name, 'icon', icon);
    super(options);
    traitsOf ??= (button) => (button.#traits ??= {});
    nodeOf(this).flags |= LIMITS_CHILDREN;
    this.onClick = onClick;
    this.#text = String(options.text ?? '');
    if (icon || variant || repeat || toggle || checked || onChange)
      this.#traits = { icon, variant, repeat, toggle, checked, onChange };
    if (shortcut) {
      nodeOf(this).needExtras().hotkey = shortcut;
      this.addUsedEvents(Events.KEYBOARD);
    }
  }

  /** What it says. */
  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    if (text === this.#text) return;
    this.#text = String(text);
    this.#contentChanged();
  }

  /** Drawn before the text, or alone. */
  get icon(): Drawable | undefined {
    return this.#traits?.icon;
  }

  set icon(icon: Drawable | undefined) {
    this.#traits ??= {};
    this.#traits.icon = checkDrawable(this, 'icon', icon);
    this.#contentChanged();
  }

  /** Whether a toggle is on. */
  get checked(): boolean {
    return this.#traits?.checked === true;
  }

  set checked(checked: boolean) {
    this.#traits ??= {};
    this.#traits.checked = checked;
    this.redraw();
  }

  /** Called when the player turns a toggle on or off. */
  get onChange(): ((checked: boolean) => void) | undefined {
    return this.#traits?.onChange;
  }

  set onChange(onChange: ((checked: boolean) => void) | undefined) {
    if (onChange != null) checkFunction(this, 'onChange', onChange);
    this.#traits ??= {};
    this.#traits.onChange = onChange;
  }

  /** Does what a click by the player does, unless it is greyed out. */
  click(): void {
    if (!this.inputEnabled) return;
    if (this.#traits?.toggle) {
      this.checked = !this.checked;
      if (clicked === this) nodeOf(this).feedback('change');
      clicked = undefined;
      notify(this, () => this.#traits?.onChange?.(this.checked));
    }
    notify(this, () => this.onClick?.());
  }

  override get focusOnPress(): boolean {
    return false;
  }

  override clickPressed(event: PointerInput): HandlerResult {
    super.clickPressed(event);
    this.theme.pressEffect?.press(this);
    if (!this.#traits?.repeat) return;
    let wait = REPEAT_DELAY_MS;
    this.#traits.stopRepeating = everyFrame(this, (ms) => {
      wait -= ms;
      if (wait > 0) return;
      wait = Math.max(0, wait + REPEAT_INTERVAL_MS);
      this.#clickByPlayer();
    });
    this.#clickByPlayer();
  }

  override clickReleased(_event: PointerInput): void {
    // This ends the press without reporting a click, which a button that repeats has already made.
    super.clickCancel();
    this.theme.pressEffect?.release(this);
    this.#traits?.stopRepeating?.();
    if (!this.#traits?.repeat) this.#clickByPlayer();
  }

  override clickCancel(): void {
    super.clickCancel();
    this.theme.pressEffect?.release(this);
    this.#traits?.stopRepeating?.();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const mine = event.shortcut === nodeOf(this).extras?.hotkey || (event.shortcut === 'accept' && this.focused);
    if (!mine) return super.keyPressed(event);
    if (event.repeat && !this.#traits?.repeat) return;
    this.theme.pressEffect?.release(this);
    this.#clickByPlayer();
  }

  override sizeChanged(): void {
    this.#caption = undefined;
  }

  override themeChanged(): void {
    this.#caption = undefined;
  }

  override measureContent(maxWidth: number, measurer: TextMeasurer): Size {
    const { theme } = this;
    const { width, height } = reachOfFlow(nodeOf(this), maxWidth);
    const font = fontOf(theme);
    const text = measurer.measure(ellipsize(measurer, this.#text, font, Infinity), font).width;
    const icon = this.icon ? theme.controlHeight - theme.spacing * 0.75 : 0;
    const padding = this.#skinPadding();
    const sides = padding ? padding.left + padding.right : theme.spacing * 3.5;
    const own = this.#text ? Math.ceil(text + icon + sides) : theme.controlHeight;
    return { width: Math.max(width, own), height: Math.max(height, theme.controlHeight) };
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height, controlState: state } = this;
    const variant = this.checked ? 'primary' : (this.#traits?.variant ?? 'normal');
    const filled = variant === 'primary' || variant === 'danger';
    if (!brush.skin(theme, filled ? `${variant}Button` : 'button', state, 0, 0, width, height)) {
      const border =
        state === 'disabled' && theme.controlBorder === theme.text ? theme.textDisabled : theme.controlBorder;
      const outlined = variant === 'normal' || (filled && state === 'disabled');
      brush.box(
        0,
        0,
        width,
        height,
        theme.radius,
        fillOf(theme, variant, state),
        outlined ? border : undefined,
        theme.borderWidth,
      );
      if (variant === 'danger' && (state === 'hover' || state === 'pressed')) {
        brush.box(0, 0, width, height, theme.radius, state === 'hover' ? '#ffffff20' : '#00000020');
      }
    }
    const color = state === 'disabled' ? theme.textDisabled : filled ? theme.onAccent : theme.text;
    const icon = this.#traits?.icon;
    const padding = this.#skinPadding();
    if (icon) this.#paintWithIcon(brush, icon, color);
    else if (padding) {
      const { left, top, right, bottom } = padding;
      const style = { font: fontOf(theme), color, align: 'center' } as const;
      const down = top - bottom;
      paintCaption(brush, this.#text, left, Math.max(0, down), width - left - right, height - Math.abs(down), style);
    } else this.#paintText(brush, color);
  }

  #skinPadding(): Drawable['padding'] {
    const { skins } = this.theme;
    return (skins[`${this.#traits?.variant}Button`] ?? skins.button)?.padding;
  }

  override describe(): Description {
    return this.describeAs({
      role: 'button',
      name: this.#text,
      ...(this.#traits?.toggle && { pressed: this.checked }),
    });
  }

  #clickByPlayer(): void {
    nodeOf(this).feedback('click');
    clicked = this;
    this.click();
    clicked = undefined;
  }

  #contentChanged(): void {
    this.#caption = undefined;
    this.invalidateLayout();
    this.redraw();
  }

  #paintText(brush: Brush, color: string): void {
    const { theme, width, height } = this;
    const { measurer } = brush;
    const font = fontOf(theme);
    const baseline = measurer.centeredBaseline(font, height);
    if (this.#caption === undefined) {
      this.#caption = ellipsize(measurer, this.#text, font, width - Math.min(theme.spacing, width / 16));
      const ink = measurer.measure(this.#caption, font);
      const x = Math.max(0, Math.round((width - ink.width) / 2));
      this.#captionX = x;
      this.#captionFits = inkFits(ink, x, baseline, width, height);
    }
    const caption = this.#caption;
    const x = this.#captionX;
    if (this.#captionFits) brush.text(caption, x, baseline, font, color);
    else brush.withClip(0, 0, width, height, () => brush.text(caption, x, baseline, font, color));
  }

  #paintWithIcon(brush: Brush, icon: Drawable, color: string): void {
    const { theme, width, height } = this;
    const font = fontOf(theme);
    const size = Math.min(
      width,
      Math.max(
        Math.min(height, 12),
        (this.#text ? Math.min(height, theme.controlHeight) : Math.min(width, height)) - theme.spacing * 1.5,
      ),
    );
    const gap = this.#text ? theme.spacing * 0.75 : 0;
    const room = Math.max(0, width - size - gap - theme.spacing);
    const text = Math.min(
      room,
      Math.ceil(brush.measurer.measure(ellipsize(brush.measurer, this.#text, font, room), font).width),
    );
    const x = Math.max(0, Math.floor((width - size - gap - text) / 2));
    brush.picture(icon, x, (height - size) / 2, size, size, color);
    if (this.#text && text > 0) paintCaption(brush, this.#text, x + size + gap, 0, text, height, { font, color });
  }
}

function fillOf(theme: Theme, variant: ButtonVariant, state: ControlState): string | undefined {
  if (state === 'disabled') return variant === 'quiet' ? undefined : theme.controlDisabled;
  if (variant === 'danger') return theme.danger;
  if (variant === 'primary')
    return state === 'pressed' ? theme.accentPressed : state === 'hover' ? theme.accentHover : theme.accent;
  if (state === 'normal') return variant === 'quiet' ? undefined : theme.control;
  return state === 'pressed' ? theme.controlPressed : theme.controlHover;
}
