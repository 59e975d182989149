import {
  Events,
  type HandlerResult,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type ShortcutInput,
} from '@banneret/dispatch';
import {
  type ClassOptions,
  type Description,
  fromScreen,
  Menu,
  type MenuOptions,
  type OptionProperties,
  screenBounds,
  toScreen,
  type WidgetOptions,
} from '@banneret/widgets';
import { checkItems, middleOf } from '@banneret/widgets/controls';
import { markPart, optionValues } from '@banneret/widgets/kit';
import { Attachment, focusWithin } from './attachment';

/** What a {@link ContextMenu} takes. */
export interface ContextMenuOptions extends WidgetOptions {
  /** The lines, or a function that gives them for a point, in the coordinates of the parent's `pos`. With none, nothing opens. */
  readonly items: MenuOptions['items'] | ((point: Point) => MenuOptions['items']);
}

export interface ContextMenu extends OptionProperties<ContextMenuOptions, WidgetOptions> {}

/** Gives its parent a {@link Menu} that opens on the right button, a long touch or the `menu` shortcut. */
export class ContextMenu extends Attachment<ContextMenuOptions> {
  static override options: ClassOptions<ContextMenu> = {
    items: {
      kind: 'list',
      affects: 'none',
      required: true,
      parse: (items, owner) => (typeof items === 'function' ? items : checkItems(items, owner)),
    },
  };

  readonly #options = optionValues<ContextMenu>(this);

  constructor(options: ContextMenuOptions) {
    super(options, Events.SHOW_POPUP | Events.KEYBOARD);
  }

  /** Opens the menu at a point on the screen, if it has any lines and its parent is not greyed out. */
  open({ x, y }: Point): Menu | undefined {
    if (!this.inputEnabled) return undefined;
    const given = this.#options.items;
    const items = checkItems(typeof given === 'function' ? given(fromScreen(this, { x, y })) : given, this);
    return items.length > 0 ? markPart(new Menu({ owner: this, target: { x, y }, items }), this) : undefined;
  }

  override describeParent(description: Description | undefined): Description | undefined {
    return description && { ...description, hasMenu: true };
  }

  override showPopupWindow(event: PointerInput): HandlerResult {
    return this.open(toScreen(this, event)) ?? PASS_THROUGH;
  }

  override keyPressed({ shortcut }: ShortcutInput): HandlerResult {
    const focused = shortcut === 'menu' ? focusWithin(this.parent) : undefined;
    return (focused && this.open(middleOf(screenBounds(focused)))) ?? PASS_THROUGH;
  }
}
