import {
  type Brush,
  type Cancel,
  type ClassOptions,
  checkFunction,
  contentStyleOf,
  type Description,
  type Drawable,
  type HandlerResult,
  type LookDescription,
  notify,
  type OptionProperties,
  type OptionTable,
  optionValues,
  type Padding,
  type Part,
  type PointerInput,
  refuse,
  rtlBrush,
  type ShortcutInput,
  type Size,
  type Style,
  type Theme,
  type Widget,
  wordsOf,
} from '../../core';
import { Control, type ControlOptions, clickOnAccept } from '../control';
import { fontIn, givenPadding, OUTLINED, paintLine, textColorOf, well } from '../looks';
import { formatNumber } from '../text/locale';
import type { DropState } from './carry';
import { draggable } from './draggable';
import { dropTarget } from './drop-target';

/** How an item looks in a slot, and what it is called. */
export interface SlotLook {
  /** What it is called. It is drawn if there is no icon. */
  readonly text: string;
  /** Its picture. */
  readonly icon?: Drawable;
  /** A number for the corner. */
  readonly count?: number;
}

/** What a {@link Slot} takes. */
export interface SlotOptions<T> extends ControlOptions {
  /** What it holds. */
  readonly item?: T | undefined;
  /** How an item looks, and what it is called. */
  readonly look: (item: T) => SlotLook;
  /** Items move only between slots, sources and targets of one group. */
  readonly group?: string;
  /** Whether `item` may be dropped here. Default: any may. For an item that comes from no slot, `from` is this one. */
  readonly accepts?: (item: T, from: Slot<T>) => boolean;
  /** Takes over a drop here, for a game whose rules move the items. Without it, the two slots swap what they hold. */
  readonly onDrop?: (item: T, from: Slot<T>) => void;
  /** Called when the player's drag has changed what it holds. */
  readonly onChange?: (item: T | undefined) => void;
  /** Called when the player clicks it without dragging. */
  readonly onClick?: () => void;
  /** Whether a tap or a click picks its item up as well, for a second one to put down. */
  readonly tapToPick?: boolean;
  /** The room around its icon. Default: half of the theme's `spacing`. */
  readonly padding?: Padding;
}

/** The picture of a carried item is smaller than a slot, so that the answer of the slot under it shows. */
const CARRIED_SCALE = 0.75;

const SLOT: Part = {
  name: 'slot',
  look: (theme) => ({ style: [well(theme), OUTLINED], ':pressed': { background: 'controlPressed' } }),
};
const verdictLook = (theme: Theme, borderColor: string): Style => ({
  background: 'field',
  radius: theme.radius,
  borderColor,
  borderWidth: theme.borderWidth + 2,
});
const VERDICTS: Readonly<Record<string, Part>> = {
  accept: { name: 'slot', state: 'accept', look: (theme) => verdictLook(theme, 'success') },
  refuse: { name: 'slot', state: 'refuse', look: (theme) => verdictLook(theme, 'danger') },
};
const COUNT: Part = {
  name: 'slotCount',
  skin: 'base',
  look: ({ radius }) => ({ background: 'surfaceRaised', radius: radius / 2 }),
};

export interface Slot<T> extends OptionProperties<Omit<SlotOptions<T>, 'item'>, ControlOptions> {
  /** What it holds. Changing it puts back an item that is being carried from here. */
  item: T | undefined;
}

/**
 * Holds one item, which the player can drag to another slot or to a {@link dropTarget}. With keys or a gamepad,
 * `accept` picks it up and puts it down, and `cancel` puts it back. Its part is `'slot'`,
 * with the further states `'accept'` and `'refuse'`.
 */
export class Slot<T> extends Control<SlotOptions<T>> {
  static override options: ClassOptions = () => {
    const changed = (slot: Slot<unknown>): void => slot.#takeRoles();
    return {
      item: {
        kind: 'any',
        affects: 'paint',
        reportedBy: 'onChange',
        changed: (slot, before) => slot.#carried && before.item !== slot.#options.item && slot.#takeRoles(),
      },
      look: { kind: 'function', required: true, affects: 'paint' },
      padding: { kind: 'insets', affects: 'paint' },
      group: { kind: 'string', affects: 'none', changed },
      tapToPick: { kind: 'boolean', affects: 'none', changed },
      ariaLabel: { changed: (slot) => slot.#becomeTarget() },
      accepts: { kind: 'function', affects: 'none' },
      onDrop: { kind: 'callback' },
      onChange: { kind: 'callback' },
      onClick: { kind: 'callback' },
    } satisfies OptionTable<Slot<unknown>>;
  };

  readonly #options: SlotOptions<T> = optionValues(this);
  #stopBeingSource: Cancel | undefined;
  /** Its item is on its way, and nobody has yet said what it holds afterwards. */
  #carried = false;
  #verdict: DropState | undefined;

  constructor(options: SlotOptions<T>) {
    super(options);
    this.#takeRoles();
  }

  override measureContent(): Size {
    const side = this.theme.controlHeight + 2 * this.theme.spacing;
    return { width: side, height: side };
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    notify(this, () => this.onClick?.());
  }

  /** On a slot that holds an item, `accept` picks that up and puts it back. */
  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut === 'accept' && this.focused && this.#options.item !== undefined) return;
    return clickOnAccept(this, event, () => notify(this, () => this.onClick?.()));
  }

  override describeLook(): LookDescription {
    return { box: VERDICTS[this.#verdict ?? ''] ?? SLOT, parts: [COUNT], conditions: { checked: this.#carried } };
  }

  override paintWith(given: Brush): void {
    super.paintWith(given);
    const brush = rtlBrush(given, this);
    const { theme, width, height } = this;
    const { item } = this.#options;
    if (item === undefined) return;
    this.#paintItem(brush, this.#lookOf(item));
    // An icon has colours of its own, so a greyed slot veils it.
    if (!this.inputEnabled) brush.withOpacity(0.5, () => brush.box(3, 3, width - 6, height - 6, 0, theme.field));
  }

  /** It is named by its `ariaLabel` if it has one, and the item is then its value. */
  override describe(): Description {
    const { item } = this.#options;
    const value = item === undefined ? undefined : this.#nameOf(item);
    const name = item === undefined ? wordsOf(this.theme).emptySlot : this.#lookOf(item).text;
    return this.describeAs({ role: 'button', name, ...(value && { value }), pressed: this.#carried });
  }

  /** Makes it a source and a target anew, which also puts back an item that is being carried from here. */
  #takeRoles(): void {
    this.#carried = false;
    this.#stopBeingSource?.();
    this.#stopBeingSource = draggable<T>(this, {
      item: () => this.#options.item,
      group: this.#options.group,
      tapToPick: this.#options.tapToPick,
      ariaLabel: (item) => this.#nameOf(item),
      freeFocus: true,
      scale: CARRIED_SCALE,
      onPick: () => {
        this.#carried = true;
        this.redraw();
      },
      onEnd: (_, target) => {
        const taken = this.#carried && target !== undefined;
        this.#carried = false;
        this.redraw();
        if (!taken) return;
        this.item = undefined;
        return this.onChange?.(undefined);
      },
    });
    this.#becomeTarget();
  }

  #becomeTarget(): void {
    dropTarget<T>(this, {
      group: this.#options.group,
      ariaLabel: this.#options.ariaLabel ?? '',
      accepts: (item, from) => this.#takes(item, asSlot(from)),
      onDrop: (item, from) => this.#receive(item, asSlot(from)),
      onHighlight: (state) => {
        const verdict = state === 'ready' ? undefined : state;
        if (verdict !== this.#verdict) this.redraw();
        this.#verdict = verdict;
      },
    });
  }

  #takes(item: T, from: Slot<T> | undefined): boolean {
    const { item: held, accepts, onDrop } = this.#options;
    if (accepts?.(item, from ?? this) === false) return false;
    if (onDrop || held === undefined) return true;
    // Only a slot can take what this one holds in exchange.
    return from !== undefined && from.#options.accepts?.(held, this) !== false;
  }

  #receive(item: T, from: Slot<T> | undefined): void {
    const { item: held, onDrop } = this.#options;
    if (from) from.#carried = false;
    if (onDrop) return this.onDrop?.(item, from ?? this);
    if (from) from.item = held;
    this.item = item;
    // Both are told even if the first throws or disposes of the second, or the game would hear of half a swap.
    const { stage } = this;
    stage?.attempt(() => from?.onChange?.(held));
    stage?.attempt(() => this.onChange?.(item));
  }

  #paintItem(brush: Brush, { text, icon, count }: SlotLook): void {
    const { theme, width, height } = this;
    const { fontSize = theme.fontSize - 2 } = contentStyleOf(this);
    const edge = theme.spacing / 2;
    const { left = edge, top = edge, right = edge, bottom = edge } = givenPadding(this) ?? {};
    const side = Math.min(width - left - right, height - top - bottom);
    const [x, y] = [(width + left - right - side) / 2, (height + top - bottom - side) / 2];
    if (icon) brush.picture(icon, x, y, side, side, textColorOf(brush, this));
    else paintLine(brush, this, text, { x: 2, width: width - 4, fontSize, align: 'center' });
    if (count === undefined || Math.min(width, height) < fontSize + 8) return;
    const style = { fontSize, bold: true, align: 'center' } as const;
    const number = formatNumber(count, theme.locale);
    const wide = Math.min(width - 6, Math.ceil(brush.measurer.measure(number, fontIn(this, style)).width) + 6);
    const badge = { x: width - wide - 3, y: height - fontSize - 7, width: wide, height: fontSize + 4 };
    const color = brush.part(COUNT, badge.x, badge.y, badge.width, badge.height);
    paintLine(brush, this, number, { ...badge, ...style, color });
  }

  #lookOf(item: T): SlotLook {
    const look = this.#options.look(item);
    if (look?.icon) checkFunction(this, 'the icon of a look', look.icon);
    else if (typeof look?.text !== 'string') refuse(this, 'the look of its item', look, 'an object with a text');
    return look;
  }

  #nameOf(item: T): string {
    const { text, count } = this.#lookOf(item);
    return count === undefined
      ? text
      : wordsOf(this.theme).itemCount(text, count, formatNumber(count, this.theme.locale));
  }
}

// Outside the class, because bundlers rename a class that mentions itself.
function asSlot<T>(widget: Widget): Slot<T> | undefined {
  return widget instanceof Slot ? widget : undefined;
}
