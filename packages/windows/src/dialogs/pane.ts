import {
  Events,
  type HandlerResult,
  type Interceptor,
  PASS_THROUGH,
  type Point,
  type Rect,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import {
  type AnchorEdges,
  type ClassOptions,
  type Description,
  type Insets,
  isVisible,
  type LookDescription,
  notify,
  type OptionProperties,
  type Padding,
  type Part,
  sendFeedback,
  type TextMeasurer,
  transformOf,
  Widget,
  type WidgetOptions,
  wordsOf,
} from '@banneret/widgets';
import { focusedWidget, formatPercent, isSameRect, mirrorStep, moveInto } from '@banneret/widgets/controls';
import {
  afterLayout,
  clamp,
  focusStops,
  isMirrored,
  isNavigable,
  marginsOf,
  nearestStop,
  optionValues,
  whileOnStage,
} from '@banneret/widgets/kit';
import { unsafeInsetsOf } from '../controls/overlap';
import { DIALOG, FRAME_PARTS, FramedContent, type FrameOptions, frameOptions, TITLE_HEIGHT } from './dialog-frame';
import { PaneEdges } from './pane-edges';
import { PaneGrip } from './pane-grip';

/** An anchor keeps a pane out of its parent's flow, and has it placed again whenever that is resized. */
const UNTIED: AnchorEdges = {};

/** The least width that the player can give a pane without a `minWidth`, which leaves room for a short title and the cross. */
const LEAST_WIDTH = 120;

const GRIP = TITLE_HEIGHT - 16;
/** A double arrow across the grip. */
const RESIZE_ICON = 'M8 8L20 20M8 14V8H14M20 14V20H14';

const PANE: Part = { name: 'pane', base: DIALOG };

/** What a {@link Pane} takes. Without `x`, `y` or an anchor it is centred, and without a size it is as large as its content. */
export interface PaneOptions extends WidgetOptions, FrameOptions {
  /** Called each time that it closes. */
  readonly onClose?: () => void;
  /** Whether the player can resize it, within its least and most size: by its edges, or with keys by a grip in its title bar. */
  readonly resizable?: boolean;
  /** Called as the player moves or resizes it. Given as options to a new pane, `bounds` bring it back there, or as near as the screen allows. */
  readonly onBoundsChange?: (bounds: Rect) => void;
}

export interface Pane extends OptionProperties<Omit<PaneOptions, 'padding'>, WidgetOptions> {
  /** The room around its content. */
  get padding(): Insets;
  set padding(padding: Padding | undefined);
}

/**
 * What looks like a dialog, but lies inside a window and listens along with the rest of it. It comes to the front when it is
 * pressed or gets the focus, and is kept within its parent and the safe area. Its part is `'pane'`, or else `'dialog'`.
 *
 * @example
 * ```ts
 * import { Button, Label, Pane, WindowBase } from 'banneret';
 *
 * new WindowBase().build(() => {
 *   const bag = new Pane({ title: 'Bag', x: 40, y: 60 }).build(() => new Label({ text: 'A rope, and two apples' }));
 *   new Button({ text: 'Bag', shortcut: 'bag', onClick: () => (bag.isOpen ? bag.close() : bag.open()) });
 * });
 * ```
 */
export class Pane extends Widget<PaneOptions> {
  static override options: ClassOptions<Pane> = () => {
    const position = { default: undefined, affects: 'layout' } as const;
    const reframe = (pane: Pane): void => pane.#reframe();
    return {
      ...frameOptions(reframe),
      x: position,
      y: position,
      anchor: { default: UNTIED },
      resizable: { kind: 'boolean', changed: reframe },
      onBoundsChange: { kind: 'callback' },
    };
  };

  readonly #options = optionValues<Pane>(this);
  readonly #content: FramedContent = new FramedContent({
    owner: this,
    options: this.#options,
    part: PANE,
    dragTo: ({ x, y }) => this.#moveBy(x - this.pos.x, y - this.pos.y),
    scroll: (x, y, clips) => this.scrollOverflow(x, y, clips),
  });
  readonly #frame = this.#content.frame;
  readonly #edges = new PaneEdges(this, (from, edges, by) => this.#resize(from, edges, by));
  readonly #grip: PaneGrip;
  readonly #sizeGrip: PaneGrip;
  /** What it was last kept within. */
  #placedIn: Rect | undefined;

  constructor(options: PaneOptions = {}) {
    super(options);
    this.limitChildrenToWidth();
    this.addUsedEvents(Events.KEYBOARD);
    this.#content.coverWith(this.#edges);
    this.lowerChild(this.#edges);
    const name = (word: 'movePane' | 'resizePane'): string => wordsOf(this.theme)[word](this.#options.title ?? '');
    const grip = { parent: this.#edges, height: GRIP };
    this.#grip = new PaneGrip(grip, { pane: this, name: () => name('movePane'), step: (way) => this.#step(way) });
    this.#sizeGrip = new PaneGrip(
      { ...grip, width: GRIP },
      { pane: this, name: () => name('resizePane'), step: (way) => this.#stepSize(way), icon: RESIZE_ICON },
    );
    this.#frame.cross.focusable = true;
    this.#reframe();
    this.#raise();
    afterLayout(this, () => this.#followRoom());
    whileOnStage(this, ({ events }) => events.intercept(this.#raiseIfPressed));
  }

  /** Whether it is shown. It starts open. */
  get isOpen(): boolean {
    return !this.disposed && isVisible(this);
  }

  /** Shows it in front, as it was left. While keys or a gamepad are moving the focus, its first control takes that. */
  open(): void {
    if (!this.isOpen) {
      this.visible = true;
      if (!this.isOpen) this.enable({ inPlace: true });
      sendFeedback(this, 'open');
    }
    this.#raise();
    const [mode, focused] = [this.stage?.events.inputMode, focusedWidget(this)];
    const navigating = mode === 'gamepad' || (mode === 'keyboard' && focused !== null);
    if (!navigating || !isNavigable(this) || this.contains(focused)) return;
    const stops = focusStops(this).filter((stop) => stop.inputEnabled);
    (stops.find((stop) => !this.#frame.contains(stop) && !this.#edges.contains(stop)) ?? stops[0])?.focus();
  }

  /** Hides it, and keeps its content and its place for {@link Pane.open}. */
  close(): void {
    if (!this.isOpen) return;
    this.visible = false;
    sendFeedback(this, 'close');
    notify(this, () => this.onClose?.());
  }

  /** Puts it before the other panes of its parent, by its `zIndex`. The order of Tab stays as it is. */
  override bringToFront(): void {
    this.#raise();
  }

  override moveTo(x: number, y: number): void {
    super.moveTo(x, y);
    this.setLayoutHints({ anchor: undefined });
  }

  /** Disposes of its content. Its box and its title bar stay. */
  override disposeChildren(): void {
    this.#content.disposeContent();
  }

  /** Whatever takes the focus in it asks to be seen. */
  override revealArea(area: Rect): void {
    this.#content.overflow.reveal(area);
    if (this.contains(focusedWidget(this))) this.#raise();
  }

  /** A direction goes through its own controls before it leaves, although those that it lies over may be nearer. */
  override nextFocus(from: Widget, shortcut: string): Widget | undefined {
    return shortcut === 'next' || shortcut === 'previous' ? undefined : nearestStop(from, focusStops(this), shortcut);
  }

  override sizeChanged(): void {
    this.#content.pin();
  }

  override themeChanged(): void {
    this.#reframe();
  }

  override keyPressed({ shortcut, repeat }: ShortcutInput): HandlerResult {
    if (shortcut !== 'cancel' || !this.#options.closable) return PASS_THROUGH;
    // Of several panes, the one in front is asked first.
    return repeat || this.close();
  }

  /** It measures in all of its room, so that it keeps its size as it nears an edge. */
  override measureContent(_maxWidth: number, measurer: TextMeasurer): Size {
    return this.#frame.measureOwner(this.#room.width, measurer);
  }

  /** It goes back to its own `x` and `y` when there is room again. */
  override constrainBounds(bounds: Rect): Rect {
    const room = this.#room;
    this.#placedIn = room;
    const size = { width: Math.min(bounds.width, room.width), height: Math.min(bounds.height, room.height) };
    const { margin } = this.#options;
    const isTied = Object.keys(this.layoutHints.anchor ?? UNTIED).length > 0;
    const along = (axis: 'x' | 'y', side: 'width' | 'height', margins: readonly unknown[]): number => {
      const own = this.#options[axis];
      // With a margin, the layout has worked out the place from the options.
      if (isTied || margins.includes('auto') || (margin && own !== undefined)) return bounds[axis];
      return own ?? room[axis] + Math.floor((room[side] - size[side]) / 2);
    };
    const [x, y] = [
      along('x', 'width', [margin?.left, margin?.right]),
      along('y', 'height', [margin?.top, margin?.bottom]),
    ];
    return { ...moveInto({ x, y, ...size }, room), ...size };
  }

  override describeLook(): LookDescription {
    return { box: PANE, parts: FRAME_PARTS, placesBox: true };
  }

  override describe(): Description {
    return { role: 'dialog', name: this.#options.ariaLabel ?? (this.#options.title || wordsOf(this.theme).pane) };
  }

  /** What it is kept within, in the terms of its `x` and `y`: the safe part of its parent, or of the screen if that has no size, less its margin. */
  get #room(): Rect {
    const { parent, stage } = this;
    if (!parent || !stage) return { x: 0, y: 0, width: 0, height: 0 };
    const { pos, contentInsets: padding } = parent;
    const mirrored = parent !== stage.overlay && isMirrored(parent);
    const orElse = (side: number, ofScreen: number): number => (side > 0 ? side : ofScreen);
    const width = orElse(pos.width - padding.left - padding.right, stage.width);
    const height = orElse(pos.height - padding.top - padding.bottom, stage.height);
    const x = mirrored ? pos.x + pos.width - padding.left - width : pos.x + padding.left;
    const unsafe = unsafeInsetsOf(stage, { x, y: pos.y + padding.top, width, height }, mirrored);
    const margins = marginsOf(this);
    const inset = (side: keyof Insets): number => unsafe[side] + Math.max(0, margins[side]);
    const [left, top, right, bottom] = [inset('left'), inset('top'), inset('right'), inset('bottom')];
    return { x: left, y: top, width: Math.max(0, width - left - right), height: Math.max(0, height - top - bottom) };
  }

  /** The safe area may change, or its parent may move into it, without any change of size. */
  #followRoom(): void {
    const [room, before] = [this.#room, this.#placedIn];
    // What the player has made smaller than its content scrolls that, as what the screen has does.
    this.#content.overflow.update(this.#options.resizable ? this : room);
    if (!before || isSameRect(room, before)) return;
    this.#placedIn = room;
    this.invalidateLayout();
  }

  #reframe(): void {
    const frame = this.#frame;
    frame.update();
    this.setContentInsets(frame.insets);
    this.#content.pin();
    this.#grip.visible = this.#options.draggable && frame.titleHeight > 0;
    const { resizable, closable } = this.#options;
    const right = closable && frame.titleHeight > 0 ? TITLE_HEIGHT : 8;
    this.#grip.anchor = { left: 8, top: 8, right: right + (resizable ? GRIP + 8 : 0) };
    this.#sizeGrip.anchor = { top: 8, right };
    this.#sizeGrip.visible = this.#edges.resizable = resizable;
  }

  /** Moves it by keys, and says where it then is. */
  #step(way: Point): void {
    const { theme } = this;
    this.#moveBy(way.x * 2 * theme.spacing, way.y * 2 * theme.spacing);
    const room = this.#room;
    const across = this.#percent(this.x - room.x, room.width - this.width);
    const down = this.#percent(this.y - room.y, room.height - this.height);
    this.stage?.announce(wordsOf(theme).paneMoved(across, down));
  }

  /** Resizes it by keys, and says how large it then is. */
  #stepSize(way: Point): void {
    const { x, y, width, height, theme, parent } = this;
    const edges = { x: isMirrored(this) === isMirrored(parent) ? 1 : -1, y: 1 };
    const by = { x: mirrorStep(parent, way.x) * 2 * theme.spacing, y: way.y * 2 * theme.spacing };
    this.#resize({ x, y, width, height }, edges, by);
    const room = this.#room;
    this.stage?.announce(
      wordsOf(theme).paneResized(this.#percent(this.width, room.width), this.#percent(this.height, room.height)),
    );
  }

  #percent(part: number, whole: number): string {
    return formatPercent(whole > 0 ? Math.round((100 * part) / whole) : 0, this.theme.locale);
  }

  /** The distance is on the screen. */
  #moveBy(dx: number, dy: number): void {
    const { width, height } = this;
    const wanted = { x: Math.round(this.x + mirrorStep(this.parent, dx)), y: Math.round(this.y + dy), width, height };
    const { x, y } = moveInto(wanted, this.#room);
    if (x === this.x && y === this.y) return;
    this.moveTo(x, y);
    this.#reportBounds();
  }

  /** Moves some `edges` of the box that it had, as far as its limits and its room allow. The others stay where they were. */
  #resize(from: Rect, edges: Point, by: Point): void {
    const { layoutHints: hints, contentInsets: insets } = this;
    const room = this.#room;
    const along = (axis: 'x' | 'y', side: 'width' | 'height', least: number, most = Infinity): [number, number] => {
      const [edge, start, length] = [edges[axis], from[axis], from[side]];
      const spare = edge < 0 ? start - room[axis] : room[axis] + room[side] - start - length;
      const wanted = Math.round(length + edge * by[axis]);
      const size = clamp(wanted, Math.min(least, length), Math.min(most, length + spare));
      return [edge < 0 ? start + length - size : start, size];
    };
    const leastHeight = insets.top + insets.bottom + this.theme.controlHeight;
    const [x, width] = along('x', 'width', hints.minWidth ?? LEAST_WIDTH, hints.maxWidth);
    const [y, height] = along('y', 'height', hints.minHeight ?? leastHeight, hints.maxHeight);
    if (isSameRect({ x, y, width, height }, this)) return;
    this.moveTo(x, y);
    this.resize(width, height);
    this.#reportBounds();
  }

  /** Its `x` and `y` are those of its options, which leave out the margin. */
  #reportBounds(): void {
    const { x, y } = this.#options;
    const { width, height } = this;
    notify(this, () => this.onBoundsChange?.({ x, y, width, height }));
  }

  #raise(): void {
    const others = this.parent?.children.filter((child) => child !== this && #raiseIfPressed in child) ?? [];
    const highest = Math.max(0, ...others.map((other) => transformOf(other).zIndex));
    if (transformOf(this).zIndex <= highest) transformOf(this).zIndex = highest + 1;
  }

  /** A press goes to one control and does not bubble, so it is watched for before it is dispatched. */
  readonly #raiseIfPressed: Interceptor = (event, next) => {
    const pressed = event.type === 'pointerdown' && this.active && this.stage?.events.receiverAt(event, Events.LCLICK);
    if (pressed instanceof Widget && this.contains(pressed)) this.#raise();
    return next(event);
  };
}
