import { Events } from '@banneret/dispatch';
import { checkChoice, checkNumber } from '@banneret/dispatch/internal';
import {
  type Brush,
  Column,
  type Description,
  glide,
  Label,
  Panel,
  startTimer,
  type Transition,
  type Widget,
} from '@banneret/widgets';
import { checkMotion, checkText } from '@banneret/widgets/internal';
import type { Engine } from '../engine/engine';
import { checkEngine } from './engine-option';

const MAX_SHOWN = 4;
const MAX_WIDTH = 420;
const MARGIN = 16;

/** What a {@link Toast} takes. */
export interface ToastOptions {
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

  override arrangeChildren(): void {
    super.arrangeChildren();
    // On a low screen there is room for fewer.
    if (this.y < 0 && this.children.length > 1) this.children[0]?.dispose();
  }
}

function stackOf({ windows: { overlay } }: Engine, animated: boolean): Widget {
  const stack =
    overlay.children.find((child) => child instanceof ToastStack) ??
    new ToastStack({ parent: overlay, anchor: { centerX: 0, bottom: MARGIN }, gap: 8, align: 'center' });
  if (animated && !stack.glides) glide(stack);
  stack.glides ||= animated;
  return stack;
}

/** A short notice at the bottom of the screen. It goes by itself, or on a click; a fifth pushes out the oldest. */
export class Toast extends Panel {
  readonly #text: string;
  readonly #transition: Transition | undefined;
  readonly #variant: NonNullable<ToastOptions['variant']>;

  constructor({ engine, text, variant = 'normal', duration = 4000, transition: own }: ToastOptions) {
    checkEngine('Toast', engine);
    const words = checkText('Toast', text);
    checkChoice('Toast', 'variant', variant, ['normal', 'success', 'warning', 'danger']);
    checkNumber('Toast', 'duration', duration, 0);
    const transition = checkMotion('Toast', 'transition', own) ?? engine.theme.popupTransition;
    const { spacing } = engine.theme;
    const padding = { left: spacing * 3, right: spacing * 2, top: spacing * 1.25, bottom: spacing * 1.25 };
    super({
      parent: stackOf(engine, transition !== undefined),
      raised: true,
      padding,
      maxWidth: MAX_WIDTH,
      used: Events.LCLICK,
    });
    this.#text = words;
    this.#variant = variant;
    this.#transition = transition;
    transition?.enter(this);
    new Label({ parent: this, text: words, wrap: true, maxLines: 4 });
    for (const older of this.parent?.children.slice(0, -MAX_SHOWN) ?? []) older.dispose();
    startTimer(this, duration, () => this.dispose());
    engine.stage.announce(words, variant === 'danger');
  }

  override dispose(): void {
    const stack = this.parent;
    if (!this.disposed) this.#transition?.leave(this);
    super.dispose();
    if (stack?.children.length === 0) stack.dispose();
  }

  override clickReleased(): void {
    this.dispose();
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const { spacing } = this.theme;
    brush.box(
      spacing * 1.25,
      spacing * 1.25,
      4,
      this.height - spacing * 2.5,
      2,
      this.theme[this.#variant === 'normal' ? 'accent' : this.#variant],
    );
  }

  override describe(): Description {
    return { role: this.#variant === 'danger' ? 'alert' : 'status', name: this.#text };
  }
}
