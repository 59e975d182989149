import {
  BanneretError,
  type HandlerResult,
  type PointerInput,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import { checkFunctions, quote } from '@banneret/dispatch/internal';
import {
  type Brush,
  Column,
  Control,
  type Description,
  type Drawable,
  fontOf,
  Popup,
  type PopupOptions,
  paintCaption,
  ScrollView,
  screenBounds,
  type TextMeasurer,
  Widget,
} from '@banneret/widgets';
import {
  checked,
  declareOptions,
  notify,
  type OPTIONS,
  type OptionSetters,
  type Takes,
} from '@banneret/widgets/internal';

const PADDING = 4;
/** Between a popup and its owner. */
const GAP = 4;

/** One line of a menu. */
export interface MenuItem {
  /** What it says. */
  readonly text: string;
  /** Called when the player picks it, after the menu has closed. */
  readonly onClick?: () => void;
  /** Drawn before the text. */
  readonly icon?: Drawable;
  /** Muted text at the right, such as a key. */
  readonly hint?: string;
  /** Gives it a tick, or room for one. */
  readonly checked?: boolean;
  /** `false` greys it out. */
  readonly inputEnabled?: boolean;
}

/** What a {@link Menu} takes. */
export interface MenuOptions extends PopupOptions {
  /** Its lines. */
  readonly items: readonly (MenuItem | 'separator')[];
  /** Its name for screen readers and tests. */
  readonly ariaLabel?: string;
}

/** Refuses lines that a menu cannot show, in the name of `owner`. */
export function checkItems(owner: unknown, items: MenuOptions['items']): void {
  const refuse = (problem: string): never => {
    throw new BanneretError('INVALID_OPTION', `${owner} got ${problem}.`);
  };
  if (!Array.isArray(items as unknown)) refuse(`${quote(items)} for items; give an array`);
  for (const item of items) {
    if (item === 'separator') continue;
    if (typeof item?.text !== 'string')
      refuse(`${quote(item)} among its items; give an object with a text, or "separator"`);
    if (typeof (item.hint ?? '') !== 'string') refuse(`${quote(item.hint)} for the hint of an item; give a string`);
    checkFunctions(owner, item, ['onClick', 'icon']);
  }
}

class Separator extends Widget {
  override paintWith(brush: Brush): void {
    brush.box(0, PADDING, this.width, 1, 0, this.theme.border);
  }

  override describe(): Description {
    return { role: 'separator', name: '' };
  }
}

class MenuRow extends Control {
  readonly #menu: Menu;
  #item: MenuItem;
  /** Whether any line of its menu has a tick or an icon, for which all leave room. */
  #marked = false;

  constructor(menu: Menu, item: MenuItem) {
    super();
    this.#menu = menu;
    this.#item = item;
  }

  get text(): string {
    return this.#item.text;
  }

  bind(item: MenuItem, marked: boolean): void {
    this.#item = item;
    this.#marked = marked;
    this.setInputEnabled(item.inputEnabled !== false);
    this.invalidateLayout();
    this.redraw();
  }

  override hover(on: boolean): HandlerResult {
    // The pointer that merely rests where the menu opened must not take the focus from the keys.
    if (on && this.stage?.events.inputMode === 'mouse') this.focus();
    return super.hover(on);
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    this.#pick();
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut !== 'accept') return super.keyPressed(event);
    if (!event.repeat) this.#pick();
  }

  override measureContent(_maxWidth: number, measurer: TextMeasurer): Size {
    const { theme } = this;
    const { text, hint = '' } = this.#item;
    const words = measurer.measure(text, fontOf(theme)).width + measurer.measure(hint, fontOf(theme)).width;
    return { width: Math.ceil(this.#indent + words + theme.spacing * (hint ? 5 : 3)), height: theme.controlHeight };
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height, inputEnabled } = this;
    const { text, hint = '', icon, checked } = this.#item;
    const font = fontOf(theme);
    const color = inputEnabled ? theme.text : theme.textDisabled;
    const { spacing } = theme;
    if (this.focused && !brush.skin(theme, 'menuItem', 'hover', 0, 0, width, height))
      brush.box(0, 0, width, height, theme.radius - 2, theme.selection);
    const middle = height / 2;
    if (checked) brush.line([spacing + 2, middle, spacing + 6, middle + 4, spacing + 13, middle - 4], color, 2);
    else if (icon) brush.picture(icon, spacing, middle - spacing, 2 * spacing, 2 * spacing, color);
    const left = spacing + this.#indent;
    const room = Math.max(0, width - left - spacing);
    const hintWidth = hint ? Math.min(room, Math.ceil(brush.measurer.measure(hint, font).width)) : 0;
    paintCaption(brush, text, left, 0, room - hintWidth, height, { font, color });
    if (hint)
      paintCaption(brush, hint, left + room - hintWidth, 0, hintWidth, height, {
        font,
        color: inputEnabled && !this.focused ? theme.textMuted : color,
      });
  }

  override paintFocus(): void {}

  override describe(): Description {
    const { text: name, checked } = this.#item;
    return this.describeAs(
      checked === undefined ? { role: 'menuitem', name } : { role: 'menuitemcheckbox', name, checked },
    );
  }

  get #indent(): number {
    return this.#marked ? this.theme.spacing * 3 : 0;
  }

  #pick(): void {
    notify(this, () => {
      this.#menu.close();
      return this.#item.onClick?.();
    });
  }
}

/** A list of commands that is open from the moment it is constructed. One that is taller than the screen scrolls. */
export class Menu extends Popup {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<MenuOptions>;
  readonly #view: ScrollView;
  readonly #column: Column;
  #name: string;
  #place: Pick<MenuOptions, 'owner' | 'target'>;
  #rows: MenuRow[] = [];

  constructor(options: MenuOptions) {
    checkItems(new.target.name, options.items);
    super({ ...options, padding: options.padding ?? PADDING });
    declareOptions(this, this.#options);
    this.#name = options.ariaLabel ?? 'Menu';
    this.#place = { owner: options.owner, target: options.target };
    this.#view = new ScrollView({ parent: this, orientation: 'vertical', focusable: false });
    this.#column = new Column({ parent: this.#view, minWidth: 140 });
    this.#show(options.items);
    this.#fit();
    const mode = this.stage?.events.inputMode;
    if (mode === 'keyboard' || mode === 'gamepad') this.#step(1);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut === 'down') return this.#step(1);
    return event.shortcut === 'up' ? this.#step(-1) : super.keyPressed(event);
  }

  override describe(): Description {
    return { role: 'menu', name: this.#name };
  }

  override arrangeChildren(): void {
    this.#fit();
    super.arrangeChildren();
  }

  /** It is as high as the screen allows, or lower if it could not otherwise stay clear of the owner that it opens beside. */
  #fit(): void {
    const { stage, padding, theme } = this;
    if (!stage || this.#view.disposed) return;
    const chrome = padding.top + padding.bottom;
    let room = stage.height;
    const { owner, target } = this.#place;
    if (!target && owner.stage) {
      const { x, y, width, height } = screenBounds(owner);
      const beside = Math.max(x, stage.width - x - width) - GAP;
      const overOrUnder = Math.min(room, Math.max(y, stage.height - y - height) - GAP);
      // The width of the lines is used, and not its own, which depends on whether they scroll.
      const needed = this.#column.preferredSize().width + padding.left + padding.right + 2 * theme.spacing;
      if (beside < needed && overOrUnder >= chrome + 2 * theme.controlHeight) room = overOrUnder;
    }
    this.#view.setLayoutHints({ maxHeight: Math.max(0, room - chrome) });
  }

  #step(by: 1 | -1): void {
    const rows = this.#rows.filter((row) => row.inputEnabled);
    const at = rows.findIndex((row) => row.focused);
    rows.at(by > 0 ? (at + 1) % rows.length : Math.max(at, 0) - 1)?.focus();
  }

  #options(): OptionSetters<MenuOptions, PopupOptions> {
    const after = (_: unknown, changes: Partial<MenuOptions>): void => {
      const { owner, target } = { ...this.#place, ...changes };
      this.#place = { owner, target };
    };
    return {
      owner: { after },
      target: { after },
      padding: { pass: (padding) => padding ?? PADDING },
      ariaLabel: (ariaLabel) => (this.#name = ariaLabel ?? 'Menu'),
      items: checked(
        (items) => checkItems(this, items as MenuOptions['items']),
        (_, { items = [] }) => this.#show(items),
      ),
    };
  }

  /** Lines that say the same as before keep their widgets. Otherwise the focus goes to the line that says what its own did. */
  #show(items: MenuOptions['items']): void {
    const old = this.#column.children;
    const isAt = (item: MenuItem | 'separator', at: number): boolean => {
      const line = old[at];
      return line instanceof MenuRow ? item !== 'separator' && item.text === line.text : item === 'separator';
    };
    const focused = this.#rows.find((row) => row.focused);
    if (old.length !== items.length || !items.every(isAt)) {
      this.#column.disposeChildren();
      this.#rows = [];
      this.#column.build(() => {
        for (const item of items) {
          if (item === 'separator') new Separator({ height: 2 * PADDING + 1 });
          else this.#rows.push(new MenuRow(this, item));
        }
      });
    }
    const commands = items.filter((item) => item !== 'separator');
    const marked = commands.some((item) => (item.icon ?? item.checked) !== undefined);
    for (const [at, item] of commands.entries()) this.#rows[at]?.bind(item, marked);
    if (focused && !focused.focused)
      (this.#rows.find((row) => row.text === focused.text && row.inputEnabled) ?? this).focus();
  }
}
