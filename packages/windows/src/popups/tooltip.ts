import { Events, type HandlerResult, PASS_THROUGH } from '@banneret/dispatch';
import {
  type ClassOptions,
  Control,
  type Description,
  type OptionProperties,
  type Stage,
  type Widget,
  type WidgetOptions,
} from '@banneret/widgets';
import { focusedWidget, TOOLTIP_DELAY_MS, TooltipPanel, TooltipTrigger } from '@banneret/widgets/controls';
import { afterLayout, hearWhileGreyed, optionValues } from '@banneret/widgets/kit';
import { Attachment } from './attachment';

/** What a {@link Tooltip} takes. */
export interface TooltipOptions extends WidgetOptions {
  /** What it says. While this is empty and there is no `content`, nothing shows. Beside `content`, it is only the name for screen readers. */
  readonly text?: string;
  /** Constructs what it shows, each time that it opens. If it constructs nothing, nothing shows. */
  readonly content?: () => void;
  /** The shortcut that moves the focus into its content, and on into nested tooltips. Default `'menu'`. */
  readonly shortcut?: string;
  /** How long the pointer or the focus must rest, in milliseconds. Default 500. */
  readonly delay?: number;
}

/** Tells tooltips when their parent gains or loses the focus. One of these serves all those of an engine. */
class FocusWatch {
  /** The widget whose tooltips were last told that it has the focus. */
  told: Widget | null = null;

  constructor({ overlay }: Stage) {
    afterLayout(overlay, () => {
      const [before, now] = [this.told, focusedWidget(overlay)];
      if (before === now) return;
      this.told = now;
      for (const tooltip of tooltipsOf(before)) tooltip.focusChanged(false);
      for (const tooltip of tooltipsOf(now)) tooltip.focusChanged(true);
    });
  }
}

function tooltipsOf(parent: Widget | null): Tooltip[] {
  return parent?.children.filter((child): child is Tooltip => child instanceof Tooltip && child.active) ?? [];
}

function opensOnHold(widget: Widget): boolean {
  return widget instanceof Attachment && !(widget instanceof Tooltip) && widget.active && widget.inputEnabled;
}

export interface Tooltip extends OptionProperties<TooltipOptions, WidgetOptions, 'text' | 'delay'> {}

/**
 * Gives its parent, which may be any widget and may be greyed, a tooltip of text or of any widgets. If those have links, controls
 * or tooltips of their own, the player can move into it. A control has the `tooltip` option for plain text.
 *
 * Its part is `'tooltip'`, and Escape dismisses it. The mouse has 300 ms to move in, and until it has pointed at something in the
 * tooltip, that gives way to the controls that it covers. Keys and gamepads go in with `menu`, and back with `cancel`. After a long
 * touch it stays until a tap outside. A `ContextMenu` or a `HoldPopup` of the same parent gets the right button and a long touch
 * instead.
 *
 * A greyed control that has a tooltip stays a stop for the focus, and `accept` on it only shows the tooltip.
 *
 * @example
 * ```ts
 * import { Button, Column, Label, Tooltip } from 'banneret';
 *
 * const card = () =>
 *   new Column({ gap: 4 }).build(() => {
 *     new Label({ text: 'Fire arrow', heading: 3 });
 *     new Label({ text: 'Deals 6 damage.' });
 *   });
 * new Button({ text: 'Shoot' }).build(() => new Tooltip({ content: card }));
 * ```
 */
export class Tooltip extends Attachment<TooltipOptions> {
  static override options: ClassOptions<Tooltip> = {
    text: { kind: 'text', affects: 'none', parse: (text) => String(text || ''), changed: (it) => it.#refresh() },
    content: {
      kind: 'factory',
      // React gives a new function with each render, which must not rebuild a tooltip that the player is in.
      changed: (it, before) => !before.content !== !it.#options.content && it.#refresh(),
    },
    shortcut: { kind: 'string', affects: 'none' },
    delay: { kind: 'number', min: 0, default: TOOLTIP_DELAY_MS, affects: 'none' },
  };

  readonly #options = optionValues<Tooltip>(this);
  /** The parent that it last listened for, which it may have left by the time that it is told to stop. */
  #served: Widget | null = null;
  readonly #trigger: TooltipTrigger = new TooltipTrigger(() => {
    const { parent } = this;
    const { text, content, delay, shortcut, inputEnabled } = this.#options;
    const pressed = parent instanceof Control && parent.controlState === 'pressed';
    // It shows for a greyed parent, but not if it has been greyed itself.
    return { owner: inputEnabled ? parent : null, text, content, delay, shortcut, pressed };
  }, TooltipPanel);

  constructor(options: TooltipOptions) {
    super(options, Events.HOVER | Events.SHOW_POPUP);
    hearWhileGreyed(this, this.#trigger);
  }

  override activate(): void {
    super.activate();
    const watch = this.stage?.service(FocusWatch);
    // It has come too late for the news, which must be told again.
    if (watch && watch.told === this.parent) watch.told = null;
    this.#served = this.parent;
    this.#standIn();
  }

  override deactivate(): void {
    super.deactivate();
    this.#standIn();
    this.#trigger.reset();
  }

  override hover(on: boolean): HandlerResult {
    this.#trigger.hover(on);
    return PASS_THROUGH;
  }

  /** It is told of the focus of its parent. */
  override focusChanged(focused: boolean): void {
    this.#trigger.focusChanged(focused);
  }

  override showPopupWindow(): HandlerResult {
    // A field needs this press for its menu.
    if (this.parent?.describeTextField()) return PASS_THROUGH;
    // A menu or a held popup of the same parent has no other way to be opened by the pointer.
    if (this.parent?.children.some(opensOnHold)) return PASS_THROUGH;
    this.#trigger.showPopupWindow();
    return this.#trigger.showing ? undefined : PASS_THROUGH;
  }

  override closePopupWindow(): void {
    this.#trigger.closePopupWindow();
  }

  /** What a screen reader is told of its parent. */
  override describeParent(description: Description | undefined): Description | undefined {
    const { text } = this.#options;
    if (!text || description?.name === text) return description;
    return description ? { description: text, ...description } : { role: 'group', name: text };
  }

  #refresh(): void {
    this.#trigger.refresh();
    this.#standIn();
  }

  /** In a greyed parent, the pointer may stop at a sibling that is in front of its tooltips. A control's own tooltip comes first. */
  #standIn(): void {
    const parent = this.#served;
    const first = tooltipsOf(parent).find((it) => it.#options.text || it.#options.content);
    if (parent && !(parent instanceof Control && parent.tooltip))
      hearWhileGreyed(parent, first ? first.#trigger : undefined);
  }
}
