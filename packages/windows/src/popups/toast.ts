import { Events, type Rect } from '@banneret/dispatch';
import {
  type Brush,
  type Cancel,
  type ClassOptions,
  Column,
  type Description,
  glide,
  type LookDescription,
  type OptionProperties,
  optionsOf,
  type Padding,
  Panel,
  type PanelOptions,
  type Part,
  rtlBrush,
  sendFeedback,
  startTimer,
  type Transition,
  type Widget,
  type WidgetOptions,
} from '@banneret/widgets';
import { checkText, InnerLabel, keepInSafeArea, RAISED_PANEL, TRANSITION_OPTION } from '@banneret/widgets/controls';
import { checkOptions, optionValues } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';
import { ENGINE_OPTION } from './engine-option';

const MAX_SHOWN = 4;
const MARGIN = 16;
const TOAST: Part = { name: 'toast', base: RAISED_PANEL, skin: 'base' };

/** What a {@link Toast} takes. */
export interface ToastOptions extends PanelOptions {
  /** The engine in whose overlay it shows. */
  readonly engine: Engine;
  /** What it says. Up to four lines are shown. */
  readonly text: string;
  /** The colour of its mark. A screen reader interrupts for `'danger'`. Default `'normal'`. */
  readonly variant?: 'normal' | 'success' | 'warning' | 'danger';
  /** How long it stays, in milliseconds. Default 4,000. */
  readonly duration?: number;
  /** How it comes and goes. Default: the theme's `popupTransition`. */
  readonly transition?: Transition;
}

class ToastStack extends Column {
  /** Whether its toasts glide to make room, as they do once one has come with a transition. */
  glides = false;

  override constrainBounds(bounds: Rect): Rect {
    const area = this.stage?.safeArea ?? bounds;
    const { width, height } = keepInSafeArea(this, bounds);
    const y = Math.max(area.y, area.y + area.height - MARGIN - height);
    return { x: area.x + Math.floor((area.width - width) / 2), y, width, height };
  }

  override arrangeChildren(): void {
    super.arrangeChildren();
    const { children, stage, height } = this;
    // On a low screen there is room for fewer.
    if (stage && children.length > 1 && height > stage.safeArea.height - MARGIN) children[0]?.dispose();
  }
}

/** The options are checked first, so that a toast which is refused leaves no empty stack behind. */
function stackFor(type: typeof Toast, options: ToastOptions): Widget {
  const { engine } = checkOptions<ToastOptions & WidgetOptions>(type.name, optionsOf(type), {
    ...options,
    parent: null,
  });
  const { overlay } = engine.stage;
  return (
    overlay.children.find((child) => child instanceof ToastStack) ??
    new ToastStack({ parent: overlay, anchor: { centerX: 0, bottom: MARGIN }, gap: 8, align: 'center' })
  );
}

export interface Toast extends OptionProperties<ToastOptions, PanelOptions, 'variant' | 'duration'> {}

/**
 * A short notice at the bottom of the safe area. It goes by itself, or on a click; a fifth pushes out the oldest.
 *
 * Its part is `'toast'`.
 */
export class Toast extends Panel<ToastOptions> {
  static override options: ClassOptions<Toast> = {
    raised: { default: true },
    maxWidth: { default: 420 },
    parent: { fixed: 'it belongs to the overlay' },
    engine: ENGINE_OPTION,
    text: { kind: 'text', parse: (text, toast) => checkText(toast, text), changed: (toast) => toast.#say() },
    variant: {
      kind: 'choice',
      choices: ['normal', 'success', 'warning', 'danger'],
      default: 'normal',
      affects: 'paint',
    },
    duration: { kind: 'number', min: 0, default: 4000, affects: 'none', changed: (toast) => toast.#wait() },
    transition: TRANSITION_OPTION,
  };

  readonly #options = optionValues<Toast>(this);
  readonly #label = new InnerLabel({ parent: this, wrap: true, maxLines: 4 });
  #stopWaiting: Cancel | undefined;

  constructor(options: ToastOptions) {
    super({ ...options, parent: stackFor(new.target, options) });
    this.addUsedEvents(Events.LCLICK);
    const stack = this.parent as ToastStack;
    if (this.#transition && !stack.glides) glide(stack);
    stack.glides ||= this.#transition !== undefined;
    this.#transition?.enter(this);
    for (const older of stack.children.slice(0, -MAX_SHOWN)) older.dispose();
    this.#wait();
    this.#say();
  }

  override dispose(): void {
    const stack = this.parent;
    if (!this.disposed) this.#transition?.leave(this);
    super.dispose();
    if (stack instanceof ToastStack && stack.children.length === 0) stack.dispose();
  }

  override clickReleased(): void {
    sendFeedback(this, 'click');
    this.dispose();
  }

  override describeLook(): LookDescription {
    return this.#options.raised ? { box: TOAST } : super.describeLook();
  }

  override paintWith(given: Brush): void {
    super.paintWith(given);
    const brush = rtlBrush(given, this);
    const { spacing } = this.theme;
    const { variant } = this.#options;
    const color = this.theme[variant === 'normal' ? 'accent' : variant];
    brush.box(spacing * 1.25, spacing * 1.25, 4, this.height - spacing * 2.5, 2, color);
  }

  override describe(): Description {
    return { role: this.#options.variant === 'danger' ? 'alert' : 'status', name: this.#options.text };
  }

  protected override paddingFromTheme(): Padding {
    const { spacing } = this.theme;
    return { left: spacing * 3, right: spacing * 2, top: spacing * 1.25, bottom: spacing * 1.25 };
  }

  get #transition(): Transition | undefined {
    return this.#options.transition ?? this.theme.popupTransition;
  }

  #say(): void {
    const { text, variant } = this.#options;
    this.#label.text = text;
    this.stage?.announce(text, variant === 'danger');
  }

  #wait(): void {
    this.#stopWaiting?.();
    this.#stopWaiting = startTimer(this, this.#options.duration, () => this.dispose());
  }
}
