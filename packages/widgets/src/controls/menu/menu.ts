import {
  type ClassOptions,
  Column,
  containsPoint,
  type Description,
  type HandlerResult,
  isMirrored,
  type KeyInput,
  type LookDescription,
  markPart,
  mirrorKey,
  type OptionProperties,
  optionValues,
  PASS_THROUGH,
  type Part,
  type Point,
  type PointerInput,
  type Rect,
  type ShortcutInput,
  screenBounds,
  sendFeedback,
  wordsOf,
} from '../../core';
import { POPUP_GAP } from '../floating-panel';
import { isGamepad, usesKeys } from '../keys';
import { RAISED_PANEL } from '../panel';
import { moveInto, roomOverOrUnder } from '../placing';
import { Popup, type PopupOptions } from '../popup';
import { ScrollView } from '../scrolling/scroll-view';
import { findByFirstLetter } from '../type-ahead';
import { checkItems, type MenuItem } from './menu-items';
import { MenuBranch, MenuRow, PADDING, Separator } from './menu-row';

const MENU: Part = { name: 'menu', base: RAISED_PANEL, skin: 'base' };

/** What a {@link Menu} takes. */
export interface MenuOptions extends PopupOptions {
  /** Its lines. */
  readonly items: readonly (MenuItem | 'separator')[];
  /** Its name for screen readers and tests. */
  readonly ariaLabel?: string;
}

export interface Menu extends OptionProperties<MenuOptions, PopupOptions> {}

/**
 * A list of commands that is open from the moment it is constructed. One that is taller than the screen scrolls.
 *
 * Its parts are `'menu'`, `'menuItem'` and `'divider'`. The keys go round and step over greyed lines, a letter goes to the next line
 * that starts with it, and Tab closes it. A nested menu opens once the mouse has rested for 200 ms, and stays open while the mouse
 * crosses other lines on its way there.
 */
export class Menu extends Popup<MenuOptions> {
  static override options: ClassOptions<Menu> = {
    padding: { default: { left: PADDING, top: PADDING, right: PADDING, bottom: PADDING } },
    items: { kind: 'list', required: true, parse: checkItems, changed: (menu) => menu.#show() },
    ariaLabel: { kind: 'string', affects: 'none' },
  };

  readonly #options = optionValues<Menu>(this);
  readonly #view: ScrollView;
  readonly #column: Column;
  readonly #branch: MenuBranch<Menu> = new MenuBranch(
    (row, onClose) => markPart(new Submenu(this, row, onClose), this),
    () => chainOf(this).at(-1)?.close(),
  );
  #rows: MenuRow[] = [];

  constructor(options: MenuOptions) {
    super(options);
    this.#view = markPart(new ScrollView({ parent: this, orientation: 'vertical', focusable: false }), this);
    this.#column = new Column({ parent: this.#view, minWidth: 140 });
    this.#show();
    this.#fit();
    if (usesKeys(this)) this.#usableRows[0]?.focus();
  }

  override dispose(): void {
    // Innermost first, so that each hands the focus back to the one before it. A base's constructor may get here early.
    if (#branch in this) this.#branch.close();
    super.dispose();
  }

  override keyNamePressed(event: KeyInput): HandlerResult {
    const rows = this.#usableRows;
    const texts = rows.map((row) => row.text);
    const from = rows.findIndex((row) => row.focused);
    const found = rows[findByFirstLetter(this, event, texts, from)];
    return found ? this.#moveTo(found) : super.keyNamePressed(event);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const { shortcut } = event;
    if ((shortcut === 'next' || shortcut === 'previous') && !isGamepad(event)) {
      // The focus goes back to where it was, and Tab moves on from there.
      chainOf(this).at(-1)?.close();
      return PASS_THROUGH;
    }
    const rows = this.#usableRows;
    const at = rows.findIndex((row) => row.focused);
    if (shortcut === 'down') return this.#moveTo(rows[(at + 1) % rows.length]);
    if (shortcut === 'up') return this.#moveTo(rows.at(Math.max(at, 0) - 1));
    if (shortcut === 'home' || shortcut === 'end') return this.#moveTo(rows.at(shortcut === 'home' ? 0 : -1));
    return super.keyPressed(event);
  }

  override describeLook(): LookDescription {
    return this.#options.raised ? { box: MENU } : super.describeLook();
  }

  override describe(): Description {
    return { role: 'menu', name: this.#options.ariaLabel ?? wordsOf(this.theme).menu };
  }

  override arrangeChildren(): void {
    this.#fit();
  }

  /** It is as high as the safe area allows, or lower if it could not otherwise stay clear of the owner that it opens beside. */
  #fit(): void {
    const { stage, theme } = this;
    if (!stage || this.#view.disposed) return;
    const { padding, target } = this.#options;
    const area = stage.safeArea;
    const chrome = padding.top + padding.bottom;
    let room = area.height;
    if (!target) {
      const { x, width } = this.targetBounds;
      const beside = Math.max(x - area.x, area.x + area.width - x - width) - POPUP_GAP;
      const overOrUnder = Math.min(room, roomOverOrUnder(this.targetBounds, area) - POPUP_GAP);
      // The width of the lines is used, and not its own, which depends on whether they scroll.
      const needed = this.#column.preferredSize().width + padding.left + padding.right + 2 * theme.spacing;
      if (beside < needed && overOrUnder >= chrome + 2 * theme.controlHeight) room = overOrUnder;
    }
    this.#view.setLayoutHints({ maxHeight: Math.max(0, room - chrome) });
  }

  get #usableRows(): MenuRow[] {
    return this.#rows.filter((row) => row.inputEnabled);
  }

  #moveTo(row: MenuRow | undefined): void {
    if (!row || row.focused) return;
    row.focus();
    sendFeedback(this, 'focus');
  }

  /** Lines that say the same as before keep their widgets. Otherwise the focus goes to the line that says what its own did. */
  #show(): void {
    const { items } = this.#options;
    const old = this.#column.children;
    const isAt = (item: MenuItem | 'separator', at: number): boolean => {
      const line = old[at];
      return line instanceof MenuRow ? item !== 'separator' && item.text === line.text : item === 'separator';
    };
    const focused = this.#rows.find((row) => row.focused) ?? this.#branch.openRow;
    if (old.length !== items.length || !items.every(isAt)) {
      this.#column.disposeChildren();
      this.#rows = [];
      this.#column.build(() => {
        for (const item of items) {
          if (item === 'separator') new Separator({ height: 2 * PADDING + 1 });
          else this.#rows.push(markPart(new MenuRow(this.#branch, item), this));
        }
      });
    }
    const commands = items.filter((item) => item !== 'separator');
    const marked = commands.some((item) => (item.icon ?? item.checked) !== undefined);
    for (const [at, item] of commands.entries()) this.#rows[at]?.bind(item, marked);
    const { menu, openRow } = this.#branch;
    if (menu && openRow?.items && openRow.inputEnabled) menu.items = openRow.items;
    else this.#branch.close();
    if (focused && !focused.focused && !this.#branch.menu)
      (this.#rows.find((row) => row.text === focused.text && row.inputEnabled) ?? this).focus();
  }
}

/** The menu of one line of another. It leaves the pointer to the menus that it came from, where they are seen. */
class Submenu extends Menu {
  readonly above: Menu;

  constructor(above: Menu, row: MenuRow, onClose: () => void) {
    super({ owner: row, items: row.items ?? [], ariaLabel: row.text, onClose, style: optionValues<Menu>(above).style });
    this.above = above;
  }

  override receiveEvent(point?: Point): boolean {
    if (!point || containsPoint(this.pos, point)) return true;
    return !chainOf(this.above).some((menu) => containsPoint(screenBounds(menu), point));
  }

  override clickPressed(event: PointerInput): HandlerResult {
    if (!containsPoint(this.pos, event)) chainOf(this).at(-1)?.close();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    return mirrorKey(this, event.shortcut) === 'left' ? this.close() : super.keyPressed(event);
  }

  /** It goes on the way that its chain has been going. With room on neither side, it stays under or over its line. */
  override constrainBounds(bounds: Rect): Rect {
    const usual = super.constrainBounds(bounds);
    const { stage, above, targetBounds: row } = this;
    if (!stage) return usual;
    const { width } = usual;
    const area = stage.safeArea;
    const menu = screenBounds(above);
    const sides = [menu.x + menu.width - PADDING / 2, menu.x - width + PADDING / 2];
    const before = chainOf(above)[1];
    if (before ? before.x + before.width / 2 > above.x + above.width / 2 : isMirrored(this)) sides.reverse();
    const x = sides.find((side) => side >= area.x && side + width <= area.x + area.width);
    const indent = this.theme.spacing * 3;
    const indented = isMirrored(this) ? row.x + row.width - width - indent : row.x + indent;
    const place = x === undefined ? { x: indented } : { x, y: row.y - this.padding.top };
    return { ...usual, ...moveInto({ ...usual, ...place }, area) };
  }
}

/** A menu, and then those that it came from. */
function chainOf(menu: Menu): Menu[] {
  return menu instanceof Submenu ? [menu, ...chainOf(menu.above)] : [menu];
}
