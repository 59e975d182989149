import { Events, type HandlerResult, PASS_THROUGH } from '@banneret/dispatch';
import { checkNumber } from '@banneret/dispatch/internal';
import type { Cancel, WidgetOptions } from '@banneret/widgets';
import {
  checked,
  declareOptions,
  type OPTIONS,
  type OptionSetters,
  showTooltip,
  type Takes,
  TOOLTIP_DELAY_MS,
} from '@banneret/widgets/internal';
import { Attachment } from './attachment';

/** What a {@link Tooltip} takes. */
export interface TooltipOptions extends WidgetOptions {
  /** What it says. While this is empty, nothing shows. */
  readonly text: string;
  /** How long the pointer must rest, in milliseconds. Default 500. */
  readonly delay?: number;
}

/** Gives its parent, which may be any widget, a tooltip. A control has the `tooltip` option for the same. */
export class Tooltip extends Attachment {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<TooltipOptions>;
  /** What it says the next time that it shows. */
  text: string;
  #delay: number;
  #hide: Cancel | undefined;

  constructor(options: TooltipOptions) {
    const delay = checkNumber('Tooltip', 'delay', options.delay ?? TOOLTIP_DELAY_MS, 0);
    super(options, Events.HOVER | Events.SHOW_POPUP);
    declareOptions(this, this.#options);
    this.text = options.text;
    this.#delay = delay;
  }

  override hover(on: boolean): HandlerResult {
    this.#show(on ? this.#delay : undefined);
    return PASS_THROUGH;
  }

  override showPopupWindow(): HandlerResult {
    this.#show(0);
    return this.#hide ? undefined : PASS_THROUGH;
  }

  override closePopupWindow(): void {
    this.#show(undefined);
  }

  #show(delay: number | undefined): void {
    this.#hide?.();
    this.#hide =
      delay !== undefined && this.text && this.parent ? showTooltip(this.parent, String(this.text), delay) : undefined;
  }

  #options(): OptionSetters<TooltipOptions> {
    return {
      delay: checked(
        (delay) => checkNumber(this, 'delay', delay ?? TOOLTIP_DELAY_MS, 0),
        (delay) => (this.#delay = delay),
      ),
      text: (text = '') => {
        if (text === this.text) return;
        this.text = text;
        if (this.#hide) this.#show(this.#delay);
      },
    };
  }
}
