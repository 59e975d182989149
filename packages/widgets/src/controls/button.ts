import {
  type Brush,
  type Cancel,
  type ClassOptions,
  contentStyleOf,
  type Description,
  type Drawable,
  Events,
  ellipsize,
  everyFrame,
  fontOf,
  type HandlerResult,
  type Insets,
  inkFits,
  isMirrored,
  type LookDescription,
  lineHeightOf,
  notify,
  type OptionProperties,
  optionValues,
  type Padding,
  type Part,
  type PointerInput,
  type ShortcutInput,
  type Size,
  type Style,
  sizeOfChildren,
  type TextMeasurer,
  type Theme,
  visibleBounds,
} from '../core';
import { Control, type ControlOptions } from './control';
import { ACCENT, EASED, paddingIn, TOUCHED, textColorOf } from './looks';
import { FIRST_STRONG } from './text/paragraphs';

const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 80;

function greyed(theme: Theme): Style {
  const borderColor = theme.controlBorder === theme.text ? 'textDisabled' : 'controlBorder';
  return { ':disabled': { background: 'controlDisabled', borderColor, color: 'textDisabled' } };
}

const FILLED: Style = { borderColor: 'transparent', color: 'onAccent' };

export const BUTTON: Part = {
  name: 'button',
  chosenName: 'primaryButton',
  look: (theme) => ({
    style: [
      { background: 'control', borderColor: 'controlBorder', radius: theme.radius },
      EASED,
      TOUCHED,
      { ':checked': { style: [ACCENT, FILLED] } },
      greyed(theme),
    ],
  }),
};

export const PRIMARY_BUTTON: Part = {
  name: 'primaryButton',
  base: BUTTON,
  skin: 'own',
  look: (theme) => ({ style: [ACCENT, FILLED, greyed(theme)] }),
};

const DANGER: Style = {
  background: 'danger',
  ':hover': { background: '#ffffff20, danger' },
  ':pressed': { background: '#00000020, danger' },
};
const BARE: Style = { background: 'none', borderColor: 'transparent', boxShadow: 'none' };

const VARIANTS: Readonly<Record<ButtonVariant, Part>> = {
  normal: BUTTON,
  primary: PRIMARY_BUTTON,
  danger: {
    name: 'dangerButton',
    base: BUTTON,
    skin: 'own',
    look: (theme) => ({ style: [DANGER, FILLED, greyed(theme)] }),
  },
  quiet: { name: 'quietButton', base: BUTTON, skin: 'base', look: () => ({ style: [BARE, TOUCHED] }) },
};

/** How much a button stands out. A `'quiet'` one has no box until it is hovered. */
export type ButtonVariant = 'normal' | 'primary' | 'danger' | 'quiet';

/** What a {@link Button} takes. */
export interface ButtonOptions extends ControlOptions {
  /** What it says. Without this, it is named by the text of what is built in it. */
  readonly text?: string;
  /** Called when the player clicks it. */
  readonly onClick?: () => void;
  /** Drawn before the text, or alone. A button with only an icon needs a `tooltip` or an `ariaLabel` for its name. */
  readonly icon?: Drawable;
  /** Default `'normal'`. */
  readonly variant?: ButtonVariant;
  /** The colour of its text and icon: a CSS colour, or the name of one in the theme. Default: that of its variant. */
  readonly color?: string;
  /** The size of its text, in pixels. It grows to hold that. Default: the theme's. */
  readonly fontSize?: number;
  /** The room around its text and icon. Default: that of its skin or its theme. */
  readonly padding?: Padding;
  /** The name of a shortcut in the key map that clicks it, focused or not. */
  readonly shortcut?: string;
  /** Whether it clicks at once, again after 400 ms, and then every 80 ms while it is held. */
  readonly repeat?: boolean;
  /** Whether each click turns `checked` on or off. */
  readonly toggle?: boolean;
  /** Whether a toggle starts on. */
  readonly checked?: boolean;
  /** Called when the player turns a toggle on or off. */
  readonly onChange?: (checked: boolean) => void;
}

export interface Button extends OptionProperties<ButtonOptions, ControlOptions, 'text' | 'variant'> {}

/**
 * A button, with text, an icon or both. Its part is `'button'`, and by its variant also `'primaryButton'`, `'dangerButton'` or `'quietButton'`.
 *
 * @example
 * ```ts
 * import { Button } from 'banneret';
 *
 * new Button({ text: 'End turn', variant: 'primary', shortcut: 'endTurn', onClick: () => console.log('Done') });
 * ```
 */
export class Button extends Control<ButtonOptions> {
  static override options: ClassOptions<Button> = () => {
    const changed = (button: Button): void => {
      button.#caption = undefined;
    };
    return {
      focusOnPress: { default: false },
      text: { kind: 'text', changed },
      icon: { kind: 'drawable', changed },
      variant: { kind: 'choice', choices: ['normal', 'primary', 'danger', 'quiet'], default: 'normal', changed },
      color: { kind: 'color', affects: 'paint' },
      fontSize: { kind: 'number', min: 1, changed },
      padding: { kind: 'insets', changed },
      shortcut: { kind: 'string', affects: 'none', changed: (button) => button.#listenForShortcut() },
      repeat: { kind: 'boolean', affects: 'none', changed: (button) => button.#stopRepeating?.() },
      toggle: { kind: 'boolean', affects: 'none' },
      checked: { kind: 'boolean', affects: 'paint', reportedBy: 'onChange' },
      onClick: { kind: 'callback' },
      onChange: { kind: 'callback' },
    };
  };

  readonly #options = optionValues<Button>(this);
  #stopRepeating: Cancel | undefined;
  /** Whether the `click()` under way is the player's. A subclass may override that method, so this cannot be an argument. */
  #byPlayer = false;
  /** The text as it fits, and where it starts, with any icon before it. Measuring costs more than drawing. */
  #caption: string | undefined;
  #captionX = 0;
  #captionFits = true;

  constructor(options: ButtonOptions = {}) {
    super(options);
    this.limitChildrenToWidth();
    if (this.#options.shortcut) this.#listenForShortcut();
  }

  /** Does what a click by the player does, unless it is greyed out. */
  click(): void {
    if (!this.inputEnabled) return;
    if (this.#options.toggle) {
      this.checked = !this.#options.checked;
      if (this.#byPlayer) this.reportFeedback('change');
      this.#byPlayer = false;
      notify(this, () => this.onChange?.(this.#options.checked));
    }
    notify(this, () => this.onClick?.());
  }

  override clickPressed(event: PointerInput): HandlerResult {
    super.clickPressed(event);
    this.theme.pressEffect?.press(this);
    if (!this.#options.repeat) return;
    let wait = REPEAT_DELAY_MS;
    this.#stopRepeating = everyFrame(this, (ms) => {
      wait -= ms;
      if (wait > 0 || !visibleBounds(this)) return;
      wait = Math.max(0, wait + REPEAT_INTERVAL_MS);
      this.#clickByPlayer();
    });
    this.#clickByPlayer();
  }

  override clickReleased(_event: PointerInput): void {
    // This ends the press without reporting a click, which a button that repeats has already made.
    super.clickCancel();
    if (!this.#options.repeat) this.#clickByPlayer();
  }

  protected override pressEnded(): void {
    this.theme.pressEffect?.release(this);
    this.#stopRepeating?.();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const mine = event.shortcut === this.#options.shortcut || (event.shortcut === 'accept' && this.focused);
    if (!mine) return super.keyPressed(event);
    if (event.repeat && !this.#options.repeat) return;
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
    const { width, height } = sizeOfChildren(this, maxWidth);
    const fontSize = this.#options.fontSize;
    const font = this.#font;
    const text = measurer.measure(ellipsize(measurer, this.#options.text, font, Infinity), font).width;
    const icon = this.#options.icon ? theme.controlHeight - theme.spacing * (this.#options.text ? 0.75 : 1.5) : 0;
    const padding = this.#padding;
    const sides = padding ? padding.left + padding.right : theme.spacing * 3.5;
    const own = this.#options.text || (icon && padding) ? Math.ceil(text + icon + sides) : theme.controlHeight;
    const ends = padding ? padding.top + padding.bottom : theme.spacing;
    const high = padding || fontSize ? lineHeightOf(theme, fontSize) + ends : 0;
    return { width: Math.max(width, own), height: Math.max(height, theme.controlHeight, high) };
  }

  override describeLook(): LookDescription {
    const { variant, checked } = this.#options;
    return {
      box: checked && variant !== 'primary' ? BUTTON : VARIANTS[variant],
      conditions: checked ? { checked } : {},
    };
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const { color } = this.#options;
    this.#paintContent(brush, color && this.inputEnabled ? brush.color(this.theme, color) : textColorOf(brush, this));
  }

  get #padding(): Insets | undefined {
    const { skins } = this.theme;
    return paddingIn(this, skins[`${this.#options.variant}Button`] ?? skins.button);
  }

  get #font(): string {
    return fontOf(this.theme, { ...contentStyleOf(this), fontSize: this.#options.fontSize });
  }

  override describe(): Description {
    return this.describeAs({
      role: 'button',
      name: this.#options.text,
      ...(this.#options.toggle && { pressed: this.#options.checked }),
    });
  }

  #clickByPlayer(): void {
    this.reportFeedback('click');
    this.#byPlayer = true;
    try {
      this.click();
    } finally {
      this.#byPlayer = false;
    }
  }

  #listenForShortcut(): void {
    this.addUsedEvents(Events.KEYBOARD, { inPlace: true });
  }

  #paintContent(brush: Brush, color: string): void {
    const { theme, width, height } = this;
    const { icon } = this.#options;
    const { measurer, textReach: reach } = brush;
    const padding = this.#padding;
    const { left = 0, top = 0, right = 0, bottom = 0 } = padding ?? {};
    const inner = width - left - right;
    const innerHeight = height - top - bottom;
    const font = this.#font;
    const baseline = top + measurer.centeredBaseline(font, innerHeight);
    const roomy = Math.min(height, this.#options.text ? theme.controlHeight : width) - theme.spacing * 1.5;
    const size = Math.min(width, Math.max(Math.min(height, 12), Math.min(roomy, inner, innerHeight)));
    const lead = icon ? size + (this.#options.text ? theme.spacing * 0.75 : 0) : 0;
    const mirrored = isMirrored(this);
    const textLead = mirrored ? 0 : lead;
    if (this.#caption === undefined) {
      const room = inner - lead - (padding ? 0 : icon ? theme.spacing : Math.min(theme.spacing, width / 16));
      this.#caption = icon && room <= 0 ? '' : ellipsize(measurer, this.#options.text, font, room);
      const ink = measurer.measure(this.#caption, font);
      const spare = (inner - lead - (icon ? Math.ceil(ink.width) : ink.width)) / 2;
      this.#captionX = Math.max(0, left + (icon ? Math.floor(spare) : Math.round(spare)));
      this.#captionFits = inkFits(ink, this.#captionX + textLead, baseline, width, height);
    }

    const x = this.#captionX;
    const iconX = mirrored ? width - right + left - x - size : x;
    if (icon) brush.picture(icon, iconX, top + (innerHeight - size) / 2, size, size, color);
    const shown = mirrored ? FIRST_STRONG + this.#caption : this.#caption;
    const draw = (): void => brush.text(shown, x + textLead, baseline, font, color);
    if (this.#captionFits) draw();
    else brush.withClip(-reach, -reach, width + 2 * reach, height + 2 * reach, draw);
  }
}

/** A button within another control, such as the cross of a dialog. It takes the colour of that one's text. */
export class InnerButton extends Button {
  override describeLook(): LookDescription {
    return { ...super.describeLook(), whole: this.parent };
  }
}
