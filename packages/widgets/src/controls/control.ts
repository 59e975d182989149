import {
  Events,
  type HandlerResult,
  PASS_THROUGH,
  type PointerInput,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import { checkOptional } from '@banneret/dispatch/internal';
import type { TextMeasurer } from '../drawing/text-measurer';
import { nodeOf } from '../node/node';
import { reachOfFlow } from '../passes/layout/sizing';
import type { Cancel } from '../time/timers';
import type { Description } from '../widget/description';
import { BLANK } from '../widget/keep-shape';
import type { OPTIONS, Takes } from '../widget/option-setters';
import { Widget } from '../widget/widget';
import type { WidgetOptions } from '../widget/widget-options';
import { showTooltip, standInFor, TOOLTIP_DELAY_MS } from './tooltip-bubble';

/** What every control takes. */
export interface ControlOptions extends WidgetOptions {
  /** Shown when the pointer or the focus rests on it, and while it is held by a finger or the right button. A greyed control shows it too. */
  readonly tooltip?: string;
  /** Its name for screen readers and tests, where its own text does not say enough. */
  readonly ariaLabel?: string;
  /** `false` starts it greyed out, as `setInputEnabled(false)` does. */
  readonly inputEnabled?: boolean;
}

/** How a control looks right now. Skins are chosen by these names. */
export type ControlState = 'normal' | 'hover' | 'pressed' | 'disabled';

const HOVERED = 1;
const HELD = 2;
/** It is on the `KEYBOARD` list only because it has the focus. */
const BORROWS_KEYS = 4;

/** What few controls have, kept apart so that the many stay small. */
interface Words {
  tooltip?: string | undefined;
  ariaLabel?: string | undefined;
  hideTooltip?: Cancel | undefined;
}

/**
 * The base of the stock controls, and of your own. It blocks the pointer, can be focused, tracks hover and press, shows a
 * tooltip, and hears shortcuts while it has the focus. An override of one of its handlers must call `super`.
 */
export class Control extends Widget {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<ControlOptions>;
  #state = 0;
  #words: Words | undefined;

  constructor(options: ControlOptions = {}) {
    if (options.tooltip) checkOptional(new.target.name, 'tooltip', options.tooltip, 'string');
    super(options);
    if (options === BLANK) return;
    this.blocksPointer = options.blocksPointer ?? true;
    this.focusable = options.focusable ?? true;
    this.addUsedEvents(Events.LCLICK | Events.HOVER);
    if (options.ariaLabel !== undefined) this.#words = { ariaLabel: options.ariaLabel };
    if (options.tooltip !== undefined) this.tooltip = options.tooltip;
    if (options.inputEnabled === false) this.setInputEnabled(false);
  }

  /** Shown when the pointer or the focus rests on it. */
  get tooltip(): string | undefined {
    return this.#words?.tooltip;
  }

  set tooltip(tooltip: string | undefined) {
    if (checkOptional(this, 'tooltip', tooltip, 'string') === this.tooltip) return;
    this.#words ??= {};
    this.#words.tooltip = tooltip;
    if (tooltip) {
      this.addUsedEvents(Events.SHOW_POPUP);
      nodeOf(this).needExtras().standIn = standInFor((on, held) => this.#showTooltip(on, held));
    }
    this.#showTooltip(this.#state === HOVERED);
  }

  /** Its name for screen readers and tests, in place of its own text. */
  get ariaLabel(): string | undefined {
    return this.#words?.ariaLabel;
  }

  set ariaLabel(ariaLabel: string | undefined) {
    this.#words ??= {};
    this.#words.ariaLabel = ariaLabel;
  }

  /** How it should look right now. */
  get controlState(): ControlState {
    if (!this.inputEnabled) return 'disabled';
    return this.#state & HELD ? 'pressed' : this.#state & HOVERED ? 'hover' : 'normal';
  }

  override hover(on: boolean): HandlerResult {
    this.#set(HOVERED, on);
    if (on) nodeOf(this).feedback('hover');
    this.#showTooltip(on);
    return;
  }

  override clickPressed(_event: PointerInput): HandlerResult {
    this.#set(HELD, true);
    nodeOf(this).feedback('press');
    this.#showTooltip(false);
    return;
  }

  override clickReleased(_event: PointerInput): void {
    this.#set(HELD, false);
    nodeOf(this).feedback('click');
  }

  override clickCancel(): void {
    this.#set(HELD, false);
  }

  override showPopupWindow(_event: PointerInput): HandlerResult {
    this.#showTooltip(true, true);
    return this.tooltip ? undefined : PASS_THROUGH;
  }

  override closePopupWindow(): void {
    this.#showTooltip(false);
  }

  /** Passes every shortcut on. A subclass takes those that it knows, and returns this for the others. */
  override keyPressed(_event: ShortcutInput): HandlerResult {
    return PASS_THROUGH;
  }

  override focusChanged(focused: boolean): void {
    if (focused && !(this.used & Events.KEYBOARD)) {
      this.#state |= BORROWS_KEYS;
      this.addUsedEvents(Events.KEYBOARD);
    } else if (!focused && this.#state & BORROWS_KEYS) {
      this.#state &= ~BORROWS_KEYS;
      this.removeUsedEvents(Events.KEYBOARD);
    }
    const mode = this.stage?.events.inputMode;
    this.#showTooltip(focused && (mode === 'keyboard' || mode === 'gamepad'));
    this.redraw();
  }

  /** Without a size, it is as large as its children. */
  override measureContent(_maxWidth: number, _measurer: TextMeasurer): Size {
    return reachOfFlow(nodeOf(this), Infinity);
  }

  /** Completes a subclass's description with what every control has: its label, its tooltip and whether it is greyed. */
  protected describeAs(own: Description): Description {
    const { tooltip } = this;
    const name = this.ariaLabel ?? (own.name || tooltip || '');
    return { ...(tooltip && tooltip !== name && { description: tooltip }), ...own, name, disabled: !this.inputEnabled };
  }

  #set(bit: number, on: boolean): void {
    this.#state = on ? this.#state | bit : this.#state & ~bit;
    this.redraw();
  }

  /** Hides the tooltip, and with `on` shows it again: at once if it is `held`, and else after the delay. */
  #showTooltip(on: boolean, held?: boolean): void {
    const words = this.#words;
    if (!words) return;
    words.hideTooltip?.();
    words.hideTooltip = on && words.tooltip ? showTooltip(this, words.tooltip, held ? 0 : TOOLTIP_DELAY_MS) : undefined;
  }
}
