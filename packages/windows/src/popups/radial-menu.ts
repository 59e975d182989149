import {
  BanneretError,
  Events,
  type HandlerResult,
  type KeyInput,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type Rect,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import {
  type Brush,
  type ClassOptions,
  contentStyleOf,
  type Description,
  type FeedbackKind,
  type LookDescription,
  lineHeightOf,
  type MenuItem,
  type OptionProperties,
  type Part,
  Popup,
  type PopupOptions,
  rtlBrush,
  sendFeedback,
  Widget,
  wordsOf,
} from '@banneret/widgets';
import {
  checkItems,
  DIRECTIONS,
  findByFirstLetter,
  fontSizeIn,
  isDirection,
  middleOf,
  mirrorStep,
  moveInto,
  paintLine,
  ROUND,
  textColorOf,
} from '@banneret/widgets/controls';
import { optionValues } from '@banneret/widgets/kit';
import { HeldDirections } from '../controls/held-directions';

const TURN = 2 * Math.PI;
const MOST_ITEMS = 12;
/** The share of the radius that the hub takes. */
const HUB = 0.36;
/** A stick that is being let go wobbles, so it points only while it leans this far. */
const POINTING_TILT = 0.5;

const WHEEL: Part = {
  name: 'radialMenu',
  look: (_, shadow) => ({
    background: 'surfaceRaised',
    borderColor: 'borderStrong',
    radius: ROUND,
    boxShadow: `0 4px 12px ${shadow}`,
  }),
};
const FLAT_WHEEL: Part = { name: 'radialMenu', base: WHEEL, look: () => ({ boxShadow: 'none' }) };
const HUB_PART: Part = {
  name: 'radialHub',
  skin: 'base',
  look: () => ({ background: 'field', borderColor: 'border', radius: ROUND }),
};
const ITEM: Part = { name: 'radialItem' };

/** What a {@link RadialMenu} takes. */
export interface RadialMenuOptions extends PopupOptions {
  /** From 1 to 12 items, clockwise from the top. */
  readonly items: readonly MenuItem[];
  /** Default: four times the theme's `controlHeight`, and more for over six items. It shrinks to fit the safe area. */
  readonly radius?: number;
  /** Its name for screen readers and tests. */
  readonly ariaLabel?: string;
}

/** Clockwise from the top. */
const angleOf = (menu: Widget, { x, y }: Point): number => Math.atan2(mirrorStep(menu, x), -y);
/** The shorter turn from one angle to another. */
const turnBetween = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** The icon and the text of one item of a radial menu. It hears nothing: the menu finds its items by their angle. */
class RadialSlice extends Widget {
  readonly item: MenuItem;
  readonly #isCurrent: () => boolean;

  constructor(menu: Widget, item: MenuItem, isCurrent: () => boolean) {
    super({ parent: menu, width: 0, height: 0, inputEnabled: item.inputEnabled });
    this.item = item;
    this.#isCurrent = isCurrent;
  }

  override describeLook(): LookDescription {
    return { box: ITEM, whole: this.parent, conditions: { hover: this.#isCurrent() } };
  }

  override paintWith(given: Brush): void {
    super.paintWith(given);
    const brush = rtlBrush(given, this);
    const { theme, width, height, inputEnabled } = this;
    const { text, icon, checked } = this.item;
    const color = textColorOf(brush, this);
    const { fontSize = Math.max(1, theme.fontSize - (icon ? 2 : 1)) } = contentStyleOf(this);
    const line = Math.min(height, lineHeightOf(theme, fontSize));
    const side = icon ? Math.min(width, height - line, theme.controlHeight - 4) : 0;
    const top = Math.floor((height - side - line) / 2);
    if (icon)
      brush.withOpacity(inputEnabled ? 1 : 0.4, () => brush.picture(icon, (width - side) / 2, top, side, side, color));
    paintLine(brush, this, text, { y: top + side, height: line, fontSize, align: 'center' });
    if (checked) brush.box(width / 2 - 8, Math.min(height - 2, top + side + line), 16, 2, 1, theme.accent);
  }

  override describe(): Description {
    const { text: name, checked, hint } = this.item;
    return {
      ...(checked === undefined ? { role: 'menuitem' } : { role: 'menuitemcheckbox', checked }),
      name,
      disabled: !this.inputEnabled,
      ...(hint && { description: hint }),
      ...(this.#isCurrent() && { current: true }),
    };
  }
}

export interface RadialMenu extends OptionProperties<RadialMenuOptions, PopupOptions, 'radius'> {
  /** How far it reaches from its middle. */
  radius: number;
}

/**
 * A wheel of commands around the middle of its target, open from the moment it is constructed. Its parts are
 * `'radialMenu'`, for the whole disc, and `'radialItem'`, behind each icon and text.
 *
 * @example
 * ```ts
 * import { Button, RadialMenu } from 'banneret';
 *
 * const items = ['Attack', 'Guard', 'Flee'].map((text) => ({ text, onClick: () => console.log(text) }));
 * const orders: Button = new Button({ text: 'Orders', onClick: () => new RadialMenu({ owner: orders, items }) });
 * ```
 */
export class RadialMenu extends Popup<RadialMenuOptions> {
  static override options: ClassOptions<RadialMenu> = {
    items: { kind: 'list', required: true, parse: checkSlices, changed: (menu) => menu.#makeSlices() },
    radius: { kind: 'number', min: 1, get: (menu) => menu.#radius },
    ariaLabel: { kind: 'string', affects: 'none' },
  };

  readonly #options = optionValues<RadialMenu>(this);
  readonly #keys = new HeldDirections(this);
  #slices: RadialSlice[] = [];
  #current = -1;

  constructor(options: RadialMenuOptions) {
    super(options);
    this.addUsedEvents(Events.MOVE | Events.TIME);
    this.#makeSlices();
  }

  /** The item that the player points at. */
  get current(): MenuItem | undefined {
    return this.#slices[this.#current]?.item;
  }

  /** Closes it, and calls the item that is pointed at, if any. Call this when the key that holds a wheel open comes up. */
  choose(): void {
    // The owner may have been greyed out or hidden since the last event, which closes the wheel.
    this.stage?.settle();
    const { current, stage } = this;
    this.close();
    stage?.attempt(() => current?.onClick?.());
  }

  override mouseMoved(event: PointerInput): HandlerResult {
    return this.#pointAt(this.#sliceAt(event), 'hover');
  }

  override clickPressed(event: PointerInput): HandlerResult {
    const { x, y } = this.#fromMiddle(event);
    if (Math.hypot(x, y) > this.#reach) return this.close();
    const at = this.#sliceAt(event);
    this.#pointAt(at);
    if (at >= 0) sendFeedback(this, at === this.#current ? 'press' : 'refuse');
  }

  override showPopupWindow(): HandlerResult {
    // A finger that rests on an item is still choosing.
    return this.stage?.events.inputMode === 'touch' ? PASS_THROUGH : this.close();
  }

  override clickReleased(event: PointerInput): void {
    const at = this.#sliceAt(event);
    this.#pointAt(at);
    if (at === this.#current) this.#pickByPlayer();
  }

  override keyNamePressed(event: KeyInput): HandlerResult {
    const texts = this.#slices.map((slice) => (slice.inputEnabled ? slice.item.text : ''));
    const found = findByFirstLetter(this, event, texts, this.#current);
    return found < 0 ? super.keyNamePressed(event) : this.#pointAt(found, 'focus');
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const { shortcut, repeat } = event;
    if (shortcut === 'cancel') return this.close();
    if (shortcut === 'accept') return repeat || !this.current || this.#pickByPlayer();
    if (/^(next|previous)(Tab)?$/.test(shortcut)) return this.#step(shortcut.startsWith('next') ? 1 : -1);
    if (shortcut === 'home' || shortcut === 'end')
      return this.#pointAt(this.#usable.at(shortcut === 'home' ? 0 : -1) ?? -1, 'focus');
    if (!isDirection(shortcut) || repeat) return;
    this.#keys.press(event, shortcut);
    const { sum, tilt, count } = this.#keys;
    const alone = count === 1 && !tilt;
    const angle = angleOf(this, alone || (sum.x === 0 && sum.y === 0) ? DIRECTIONS[shortcut] : sum);
    const nearest = this.#nearest(angle);
    const turn = turnBetween(this.#angleAt(this.#current), angle);
    // From nearby, a direction goes item by item, or those between two directions could not be reached.
    const steps = alone && this.#current >= 0 && nearest !== this.#current && Math.abs(turn) < TURN / 4 + 1e-6;
    return steps ? this.#step(Math.sign(turn)) : this.#pointAt(nearest, 'focus');
  }

  override keyReleased(event: ShortcutInput): HandlerResult {
    return this.#keys.release(event);
  }

  override tick(): void {
    const { tilt } = this.#keys;
    if (tilt && Math.hypot(tilt.x, tilt.y) >= POINTING_TILT) this.#pointAt(this.#nearest(angleOf(this, tilt)), 'focus');
  }

  override measureContent(): Size {
    const area = this.stage?.safeArea;
    const side = Math.floor(Math.min(2 * this.#radius, area?.width ?? Infinity, area?.height ?? Infinity));
    return { width: side, height: side };
  }

  override arrangeChildren(): void {
    const { width, height, padding } = this;
    const reach = this.#reach;
    const orbit = (reach * (1 + HUB)) / 2;
    const side = Math.floor(Math.min(reach * (1 - HUB) * 0.8, (orbit * TURN * 0.85) / this.#slices.length));
    this.#slices.forEach((slice, at) => {
      const angle = this.#angleAt(at);
      const x = (width - side) / 2 + orbit * Math.sin(angle) - padding.left;
      const y = (height - side) / 2 - orbit * Math.cos(angle) - padding.top;
      slice.setBounds(Math.round(x), Math.round(y), side, side);
    });
  }

  override constrainBounds(bounds: Rect): Rect {
    const { width, height } = super.constrainBounds(bounds);
    const { x, y } = middleOf(this.targetBounds);
    const box = { x: Math.round(x - width / 2), y: Math.round(y - height / 2), width, height };
    return { ...box, ...moveInto(box, this.stage?.safeArea ?? box) };
  }

  override describeLook(): LookDescription {
    return { box: this.#wheel, parts: [HUB_PART], placesBox: true };
  }

  override paintWith(given: Brush): void {
    const brush = rtlBrush(given, this);
    const { theme, width, height, current } = this;
    const [x, y, reach] = [width / 2, height / 2, this.#reach];
    const hub = Math.round(reach * HUB);
    const half = TURN / this.#slices.length / 2;
    const { isArt } = brush.peek();
    const line = theme.borderWidth;
    brush.part(this.#wheel, x - reach, y - reach, 2 * reach, 2 * reach);
    const angle = this.#angleAt(this.#current);
    if (current && !theme.skins['radialItem:hover']) {
      brush.arc(x, y, reach - 1 - line, angle - half, angle + half, theme.selection, reach - 1 - line - hub);
      brush.arc(x, y, reach - 1, angle - half, angle + half, theme.accent, 4);
    }
    if (!isArt) {
      const spoke = (_: unknown, at: number): number[] => {
        const way = this.#angleAt(at) + half;
        return [hub, reach - 3].flatMap((far) => [x + far * Math.sin(way), y - far * Math.cos(way)]);
      };
      if (this.#slices.length > 1) brush.line(this.#slices.map(spoke), theme.border, line);
      brush.part(HUB_PART, x - hub - line, y - hub - line, 2 * (hub + line), 2 * (hub + line));
    }
    const lines = [current?.text, current?.hint].filter((text) => typeof text === 'string');
    const pitch = Math.min(lineHeightOf(theme, fontSizeIn(this)), hub);
    lines.forEach((text, at) => {
      const box = { x: x - hub + 3, y: y + (at - lines.length / 2) * pitch, width: 2 * hub - 6, height: pitch };
      paintLine(brush, this, text, { ...box, color: at ? theme.textMuted : undefined, align: 'center' });
    });
  }

  override describe(): Description {
    return { role: 'menu', name: this.#options.ariaLabel ?? wordsOf(this.theme).menu };
  }

  get #wheel(): Part {
    return this.#options.raised ? WHEEL : FLAT_WHEEL;
  }

  get #radius(): number {
    const { radius, items } = this.#options;
    return radius ?? this.theme.controlHeight * Math.max(4, 2.5 + items.length / 4);
  }

  /** The radius that it is drawn at. */
  get #reach(): number {
    return Math.min(this.width, this.height) / 2;
  }

  /** The player goes on pointing at an item only if the new one in its place says the same. */
  #makeSlices(): void {
    const { items } = this.#options;
    const successor = items.length === this.#slices.length ? items[this.#current] : undefined;
    if (successor?.text !== this.current?.text || successor?.inputEnabled === false) this.#current = -1;
    for (const slice of this.#slices) slice.dispose();
    this.#slices = items.map((item, at) => new RadialSlice(this, item, () => at === this.#current));
  }

  #angleAt(at: number): number {
    return (at * TURN) / this.#slices.length;
  }

  #fromMiddle({ x, y }: Point): Point {
    const middle = middleOf(this.pos);
    return { x: x - middle.x, y: y - middle.y };
  }

  /** The item in the direction of a point, or -1 in the hub. */
  #sliceAt(point: Point): number {
    const way = this.#fromMiddle(point);
    const count = this.#slices.length;
    return Math.hypot(way.x, way.y) < this.#reach * HUB
      ? -1
      : (Math.round((angleOf(this, way) / TURN) * count) + count) % count;
  }

  /** The item nearest to an angle that is not greyed out. Of two that are as near, it is the nearer to the current one. */
  #nearest(angle: number): number {
    const from = this.#angleAt(Math.max(0, this.#current));
    const cost = (at: number): number =>
      Math.abs(turnBetween(this.#angleAt(at), angle)) + Math.abs(turnBetween(this.#angleAt(at), from)) / 1e6;
    return this.#usable.sort((a, b) => cost(a) - cost(b))[0] ?? -1;
  }

  get #usable(): number[] {
    return this.#slices.flatMap((slice, at) => (slice.inputEnabled ? [at] : []));
  }

  #step(by: number): void {
    const usable = this.#usable;
    const at = usable.indexOf(this.#current);
    this.#pointAt(usable.at(by > 0 ? (at + 1) % usable.length : Math.max(at, 0) - 1) ?? -1, 'focus');
  }

  #pointAt(at: number, kind?: FeedbackKind): void {
    const current = this.#slices[at]?.inputEnabled ? at : -1;
    if (current === this.#current) return;
    for (const widget of [this, ...this.#slices]) widget.redraw();
    this.#current = current;
    if (kind && current >= 0) sendFeedback(this, kind);
  }

  #pickByPlayer(): void {
    if (this.current) sendFeedback(this, 'click');
    this.choose();
  }
}

function checkSlices(given: unknown, owner: unknown): unknown {
  const items = checkItems(given, owner);
  if (items.length >= 1 && items.length <= MOST_ITEMS && !items.includes('separator')) return items;
  const message = `${owner} cannot show these ${items.length} items; give from 1 to ${MOST_ITEMS}, and no separator.`;
  throw new BanneretError('INVALID_OPTION', message);
}
