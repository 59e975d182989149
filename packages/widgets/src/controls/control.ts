import {
  type ClassOptions,
  type Description,
  Events,
  type HandlerResult,
  hearWhileGreyed,
  notify,
  type OptionProperties,
  optionValues,
  PASS_THROUGH,
  type PointerInput,
  type ShortcutInput,
  type Size,
  sendFeedback,
  sizeOfChildren,
  type TextMeasurer,
  Widget,
  type WidgetOptions,
} from '../core';
import { TooltipTrigger } from './tooltips/tooltip-trigger';
import { spokenContent } from './tree-queries';

/** What every control takes. */
export interface ControlOptions extends WidgetOptions {
  /** Shown when the pointer or the focus rests on it, and while it is held by a finger or the right button. A greyed control shows it too. */
  readonly tooltip?: string;
  /** Its name for screen readers and tests, where its own text does not say enough. */
  readonly ariaLabel?: string;
}

/** How a control looks right now. Skins are chosen by these names. */
export type ControlState = 'normal' | 'hover' | 'pressed' | 'disabled';

/** Which way a control runs. */
export type Orientation = 'horizontal' | 'vertical';

export const ORIENTATIONS: readonly Orientation[] = ['horizontal', 'vertical'];

/** The roles that ARIA names by what is in them. */
const NAMED_BY_CONTENT = /^(button|link|checkbox|radio|switch|tab)$/;

const HOVERED = 1;
const HELD = 2;
/** It is on the `KEYBOARD` list only because it has the focus. */
const BORROWS_KEYS = 4;

export interface Control extends OptionProperties<ControlOptions, WidgetOptions> {}

/**
 * The base of the stock controls, and of your own. It blocks the pointer, can be focused, tracks hover and press, shows a
 * tooltip, and hears shortcuts while it has the focus. An override of one of its handlers must call `super`.
 */
export class Control<Options = ControlOptions> extends Widget<Options> {
  static override options: ClassOptions<Control> = {
    blocksPointer: { default: true },
    focusable: { default: true },
    tooltip: { kind: 'string', affects: 'none', changed: (control) => control.#tooltipChanged() },
    ariaLabel: { kind: 'text', default: undefined, affects: 'none' },
  };

  readonly #options = optionValues<Control>(this);
  #state = 0;
  #trigger: TooltipTrigger | undefined;

  constructor(options: ControlOptions = {}) {
    super(options);
    this.addUsedEvents(Events.LCLICK | Events.HOVER);
    if (this.#options.tooltip) this.#tooltipChanged();
  }

  /** How it should look right now. */
  get controlState(): ControlState {
    if (!this.inputEnabled) return 'disabled';
    return this.#state & HELD ? 'pressed' : this.#state & HOVERED ? 'hover' : 'normal';
  }

  override addUsedEvents(mask: number, options?: { readonly inPlace?: boolean }): void {
    super.addUsedEvents(mask, options);
    if (mask & Events.KEYBOARD) this.#state &= ~BORROWS_KEYS;
  }

  override hover(on: boolean): HandlerResult {
    this.#set(HOVERED, on);
    if (on) this.reportFeedback('hover');
    this.#trigger?.hover(on);
  }

  override clickPressed(_event: PointerInput): HandlerResult {
    this.#set(HELD, true);
    this.reportFeedback('press');
    this.#trigger?.reset();
  }

  override clickReleased(_event: PointerInput): void {
    this.#set(HELD, false);
    this.reportFeedback('click');
    this.pressEnded();
  }

  override clickCancel(): void {
    this.#set(HELD, false);
    this.pressEnded();
  }

  override showPopupWindow(_event: PointerInput): HandlerResult {
    this.#trigger?.showPopupWindow();
    return this.#options.tooltip ? undefined : PASS_THROUGH;
  }

  override closePopupWindow(): void {
    this.#trigger?.closePopupWindow();
  }

  /** Passes every shortcut on. A subclass takes those that it knows, and returns this for the others. */
  override keyPressed(_event: ShortcutInput): HandlerResult {
    return PASS_THROUGH;
  }

  override focusChanged(focused: boolean): void {
    if (focused && !(this.used & Events.KEYBOARD)) {
      this.addUsedEvents(Events.KEYBOARD);
      this.#state |= BORROWS_KEYS;
    } else if (!focused && this.#state & BORROWS_KEYS) {
      this.#state &= ~BORROWS_KEYS;
      this.removeUsedEvents(Events.KEYBOARD & ~this.#options.used);
    }
    this.#trigger?.focusChanged(focused);
    this.redraw();
  }

  /** Without a size, it is as large as its children. */
  override measureContent(_maxWidth: number, _measurer: TextMeasurer): Size {
    return sizeOfChildren(this, Infinity);
  }

  /** Called when a press is over, whether it was released or cancelled. */
  protected pressEnded(): void {}

  /**
   * Completes a subclass's description with what every control has: its label, its tooltip and whether it is greyed. A button or
   * the like that has no name is named by its descendants, or else by its tooltip.
   */
  protected describeAs(own: Description): Description {
    const { tooltip, ariaLabel } = this.#options;
    const name = ariaLabel ?? (own.name || (NAMED_BY_CONTENT.test(own.role) && spokenContent(this)) || tooltip || '');
    return { ...(tooltip && tooltip !== name && { description: tooltip }), ...own, name, disabled: !this.inputEnabled };
  }

  #set(bit: number, on: boolean): void {
    this.#state = on ? this.#state | bit : this.#state & ~bit;
    this.redraw();
  }

  #tooltipChanged(): void {
    if (this.#trigger) this.#trigger.refresh();
    else {
      this.#trigger = new TooltipTrigger(() => ({ owner: this, text: this.#options.tooltip }));
      this.addUsedEvents(Events.SHOW_POPUP, { inPlace: true });
      this.#trigger.hover((this.#state & (HOVERED | HELD)) === HOVERED);
      this.#trigger.focusChanged(this.focused);
    }
    hearWhileGreyed(this, this.#options.tooltip ? this.#trigger : undefined);
  }
}

/** For a control's `keyPressed`: `accept` reports a click and calls `act`, once for each press. Any other shortcut is passed on. */
export function clickOnAccept(control: Widget, event: ShortcutInput, act: () => unknown): HandlerResult {
  if (event.shortcut !== 'accept' || !control.focused) return PASS_THROUGH;
  if (event.repeat) return;
  sendFeedback(control, 'click');
  act();
}

/** Tells of a change that the player has made: first with feedback, and then through the callback that `call` runs. */
export function reportChange(control: Widget, call: () => unknown): void {
  sendFeedback(control, 'change');
  notify(control, call);
}
