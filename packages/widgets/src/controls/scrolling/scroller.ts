import {
  type Brush,
  type ClassOptions,
  checkChoice,
  checkFunction,
  checkNumber,
  checkObject,
  checkOptions,
  containsPoint,
  distance,
  Events,
  type FeedbackKind,
  focusStops,
  fromScreen,
  type HandlerResult,
  isNavigable,
  keepWhileScrolling,
  type LookDescription,
  type MotionInput,
  mirrorKey,
  mirrorRect,
  nearestStop,
  notify,
  type OptionProperties,
  type OptionTable,
  optionValues,
  PASS_THROUGH,
  type Part,
  type Point,
  type PointerInput,
  pointWithin,
  type Rect,
  rtlBrush,
  type ShortcutInput,
  type Size,
  screenBounds,
  toScreen,
  type Widget,
} from '../../core';
import { Control, type ControlOptions } from '../control';
import { SCROLL_THUMB } from '../looks';
import { mirrorStep } from '../mirroring';
import { ancestry, focusedWidget } from '../tree-queries';
import { Inertia } from './inertia';
import { ScrollAxis } from './scroll-axis';
import { WheelLatch } from './wheel-latch';

/** What everything that scrolls takes. */
export interface ScrollerOptions extends ControlOptions {
  /** Whether it starts at the bottom, and stays there as content is added unless the player has scrolled away. */
  readonly stickToEnd?: boolean;
  /** `false` hides the bars, and gives their room to the content. */
  readonly scrollBars?: boolean;
  /** Called when the player scrolls it. */
  readonly onScroll?: (scrollX: number, scrollY: number) => void;
}

/** What a {@link Scroller} scrolls. Its functions are not called while the scroller is being constructed. */
export interface ScrollContent {
  /** Its size in a viewport of this width. Call the scroller's `invalidateLayout` when the answer changes. */
  measure(viewWidth: number): Size;
  /** Called after the offsets have changed, to show the content there. Without it, the scroller moves its children. */
  scrolled?(): void;
  /** Called for a press that is not on a bar, and did not merely stop a glide. */
  pressed?(event: PointerInput): void;
  /** A height at the top that is left out of the viewport. Default 0. */
  headerHeight?(): number;
  /** The room that is left around what is brought into view. Default 4, which shows a focus ring. */
  readonly revealMargin?: number;
}

/** Where in the viewport something is to end up. */
export type ScrollAlign = 'nearest' | 'start' | 'center' | 'end';

/**
 * Scrolls a stretch of the content into view: by the least, or to the top, middle or bottom. `range` gives its top and
 * height, and is asked again at the next layout, so this works before the first frame and for content that was just added.
 */
export function scrollToRange(
  scroller: Scroller,
  range: () => readonly [top: number, height: number],
  align: ScrollAlign = 'nearest',
): void {
  checkFunction(scroller, 'the range to scroll to', range);
  checkChoice(scroller, 'align', align, ['nearest', 'start', 'center', 'end']);
  scroller.revealRange(range, { nearest: undefined, start: 0, center: 0.5, end: 1 }[align]);
}

const SCROLL_TRACK: Part = { name: 'scrollTrack' };
const LOOK: LookDescription = { parts: [SCROLL_TRACK, SCROLL_THUMB], conditions: {} };

const CONTENT: OptionTable = {
  measure: { kind: 'function', required: true },
  scrolled: { kind: 'function' },
  pressed: { kind: 'function' },
  headerHeight: { kind: 'function' },
  revealMargin: { kind: 'number', min: 0 },
};

/** Checks the members that `table` describes. Others are left alone, since `object` may be an instance of any class. */
export function checkMembers(owner: unknown, what: string, table: OptionTable, object: object): void {
  checkObject(owner, what, object);
  checkOptions(owner, table, Object.fromEntries(Object.keys(table).map((name) => [name, Reflect.get(object, name)])));
}

export interface Scroller extends OptionProperties<ScrollerOptions, ControlOptions> {}

/**
 * Scrolls any content: it has the offsets, the bars, the wheel, touch with inertia, and the keys. {@link ScrollView} and
 * the lists are scrollers. The parts of the bars are `'scrollTrack'` and `'scrollThumb'`.
 *
 * - The wheel scrolls down, or sideways with Shift or where that is the only way. With Ctrl it is left to the page. The view that it
 *   moves keeps it until a pause of 500 ms or a move of 10 units.
 * - A finger or the middle button drags the content, even from a button in it, which is then not clicked. A flick glides on.
 * - A view at its end passes the wheel and the finger to the view that it is in, and never to one that merely lies behind it.
 * - A dragged item that rests within 32 units of an edge scrolls the innermost view that can move.
 * - A direction goes through all of its controls before it leaves. From outside, only those in view count.
 *
 * @example
 * ```ts
 * import { Label, Scroller } from 'banneret';
 *
 * new Scroller({ width: 320, height: 240 }, { measure: () => ({ width: 4000, height: 3000 }) }).build(() => {
 *   new Label({ x: 2100, y: 1400, text: 'Here be dragons' });
 * });
 * ```
 */
export class Scroller<Options = ScrollerOptions> extends Control<Options> {
  static override options: ClassOptions<Scroller> = {
    clip: { default: true, parse: () => true },
    stickToEnd: {
      kind: 'boolean',
      changed: (view) => view.#options.stickToEnd && view.#request(view.#y, () => Number.MAX_SAFE_INTEGER),
    },
    scrollBars: { kind: 'boolean', default: true },
    onScroll: { kind: 'callback' },
  };

  readonly #options = optionValues<Scroller>(this);
  readonly #x = new ScrollAxis();
  readonly #y = new ScrollAxis();
  readonly #inertia = new Inertia(this, (dx, dy) => this.#scrollWithAncestors(dx, dy, true) !== undefined);
  readonly #content: ScrollContent;
  /** The height at the top that does not scroll up and down. */
  #header = 0;
  #hovered: ScrollAxis | undefined;
  /** The bar that is held, and how far from the start of its thumb. */
  #held: { readonly axis: ScrollAxis; readonly grip: number } | undefined;

  constructor(options: ScrollerOptions, content: ScrollContent) {
    checkMembers(new.target.name, 'its content', CONTENT, content);
    super(options);
    this.addUsedEvents(Events.WHEEL | Events.GESTURE | Events.DRAG | Events.MOVE | Events.KEYBOARD);
    this.#content = content;
    keepWhileScrolling(this);
  }

  /** How far it has scrolled to the right. One that is set is kept within the content, as that is at the next frame. */
  get scrollX(): number {
    return this.#x.offset;
  }

  set scrollX(x: number) {
    checkNumber(this, 'scrollX', x);
    this.#request(this.#x, () => x);
  }

  /** How far it has scrolled down. One that is set is kept within the content, as that is at the next frame. */
  get scrollY(): number {
    return this.#y.offset;
  }

  set scrollY(y: number) {
    checkNumber(this, 'scrollY', y);
    this.#request(this.#y, () => y);
  }

  /** The most that `scrollX` can be, as of the last frame. */
  get maxScrollX(): number {
    return this.#x.overflows ? this.#x.max : 0;
  }

  /** The most that `scrollY` can be, as of the last frame. */
  get maxScrollY(): number {
    return this.#y.overflows ? this.#y.max : 0;
  }

  /** The part of it, in its own coordinates, through which the content is seen. */
  get viewport(): Rect {
    return { x: 0, y: this.#header, width: this.#x.view, height: this.#y.view };
  }

  /** Scrolls by a distance on the screen as the player would, with a call of `onScroll`, and says whether it moved. */
  scrollByPlayer(dx: number, dy: number): boolean {
    return this.#scrollBy(mirrorStep(this, dx), dy);
  }

  /** The pointer is answered by what is in it. */
  override reportFeedback(kind: FeedbackKind): void {
    if (kind !== 'hover' && kind !== 'press' && kind !== 'click') super.reportFeedback(kind);
  }

  override get hitBounds(): Rect {
    return this.pos;
  }

  /** A finger on a bar drags the thumb, and anywhere else it pans. */
  override receiveEvent(point: Point, kind: number): boolean {
    return super.receiveEvent(point, kind) && !(kind === Events.GESTURE && this.#barAt(point));
  }

  /** A move along it goes through all its content before it leaves. */
  override nextFocus(from: Widget, shortcut: string): Widget | undefined {
    const axis = /^(left|right)$/.test(shortcut) ? this.#x : /^(up|down)$/.test(shortcut) ? this.#y : undefined;
    return from !== this && axis?.overflows ? nearestStop(from, focusStops(this), shortcut) : undefined;
  }

  override revealArea(area: Rect): void {
    const { x, y } = this.pos;
    const [across, down] = [this.#x, this.#y];
    if (down.content === Infinity) return;
    this.#inertia.stop();
    // A little more than the area, so that its focus ring is seen too.
    const ring = this.#content.revealMargin ?? 4;
    const left = mirrorRect(this, { ...area, x: area.x - x }).x + Math.round(across.offset) - ring;
    const top = area.y - y - this.#header + Math.round(down.offset) - ring;
    this.#moveTo(across.offsetShowing(left, area.width + 2 * ring), down.offsetShowing(top, area.height + 2 * ring));
  }

  override wheelScrolled(event: MotionInput): HandlerResult {
    if (event.ctrl) return PASS_THROUGH;
    this.#inertia.stop();
    const sideways = event.dx === 0 && (event.shift || (this.#x.overflows && !this.#y.overflows));
    const at = toScreen(this, event);
    const [dx, dy] = sideways && event.shift ? [mirrorStep(this, event.dy), 0] : [event.dx, event.dy];
    const moved = sideways && this.#scrollBy(event.dy, 0) ? this : this.#scrollWithAncestors(dx, dy);
    if (moved) moved.stage?.service(WheelLatch).hold(moved, at);
  }

  override gesture(on: boolean, _event: MotionInput): HandlerResult {
    if (on) this.#inertia.stop();
    else this.#inertia.release();
  }

  override gesturePanning({ dx, dy }: MotionInput): void {
    this.#inertia.track(-dx, -dy);
    this.#scrollWithAncestors(-dx, -dy, true);
  }

  override clickPressed(event: PointerInput): HandlerResult {
    super.clickPressed(event);
    const wasGliding = this.#inertia.stop();
    const axis = this.#barAt(event);
    if (!axis) return wasGliding ? undefined : this.#content.pressed?.(event);
    const grip = this.#along(axis, event) - axis.thumbStart;
    const onThumb = grip >= 0 && grip <= axis.thumbLength;
    this.#held = { axis, grip: onThumb ? grip : axis.thumbLength / 2 };
    if (!onThumb) this.#dragThumb(event);
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    this.#dragThumb(event);
    // A finger that a slider in the content has let go must be free to pan.
    return this.#held || event.pointer !== 'touch' ? undefined : PASS_THROUGH;
  }

  protected override pressEnded(): void {
    this.#held = undefined;
  }

  override mouseMoved(event: PointerInput): HandlerResult {
    const bar = event.pointer === 'touch' ? undefined : this.#barAt(event);
    if (bar !== this.#hovered) this.#redrawBars();
    this.#hovered = bar;
  }

  override hover(on: boolean): HandlerResult {
    if (!on) this.#hovered = undefined;
    return super.hover(on);
  }

  /** While it has the focus it takes the arrows; while anything in it has, the page keys. */
  override keyPressed(event: ShortcutInput): HandlerResult {
    const { shortcut } = event;
    if (shortcut === 'cancel' && this.#held) {
      this.#held = undefined;
      return this.#redrawBars();
    }
    const focused = focusedWidget(this);
    const paging = shortcut === 'pageUp' || shortcut === 'pageDown';
    const step = (paging ? this.contains(focused) : this.focused) ? this.#stepOf(mirrorKey(this, shortcut)) : undefined;
    if (!step || !focused) return super.keyPressed(event);
    this.#inertia.stop();
    const overflows = (step.x === 0 ? this.#y : this.#x).overflows;
    const was = focused.pos;
    if (!this.#scrollBy(step.x, step.y)) return (event.repeat && overflows) || PASS_THROUGH;
    return this.#followPage(focused, was);
  }

  /** Measures the content, and works out which bars it needs. An override must call `super` before it reads `viewport`. */
  override arrangeChildren(): void {
    const [x, y] = [this.#x.offset, this.#y.offset];
    this.#fitContent();
    if (!this.#content.scrolled) {
      const { y: top, width, height } = this.viewport;
      this.setContentInsets({ left: 0, top, right: this.width - width, bottom: this.height - top - height });
    }
    if (this.#x.offset !== x || this.#y.offset !== y) this.#scrolled();
  }

  override describeLook(): LookDescription {
    return LOOK;
  }

  override paintWith(brush: Brush): void {
    this.#paintBar(brush, this.#x);
    this.#paintBar(brush, this.#y);
  }

  /** The thickness of its bars, which is 0 if they are hidden. */
  protected get barSize(): number {
    return this.#options.scrollBars ? Math.max(6, Math.round(this.theme.spacing * 1.5)) : 0;
  }

  #fitContent(): void {
    const { width } = this;
    const barSize = this.barSize;
    const header = this.#content.headerHeight?.() ?? 0;
    const height = Math.max(0, this.height - header);
    const [narrow, low] = [Math.max(0, width - barSize), Math.max(0, height - barSize)];
    let content = this.#content.measure(width);
    const viewWidth = content.height > (content.width > width ? low : height) ? narrow : width;
    if (viewWidth !== width) content = this.#content.measure(viewWidth);
    const viewHeight = content.width > viewWidth ? low : height;
    const [view, bars] = [String(Object.values(this.viewport)), this.#barState()];
    this.#header = header;
    this.#x.measured(viewWidth, content.width, false);
    this.#y.measured(viewHeight, content.height, this.#options.stickToEnd);
    // Redrawing all of it would also throw away the picture of the content.
    if (String(Object.values(this.viewport)) !== view) this.redraw();
    else if (this.#barState() !== bars) this.#redrawBars();
  }

  /**
   * What `scrollToRange` calls. `share` is how far down the viewport the range should end up. Without one, it scrolls by the least.
   * @hidden
   */
  revealRange(range: () => readonly [number, number], share?: number): void {
    const axis = this.#y;
    const from = axis.offset;
    this.#request(axis, () => {
      const [top, height] = range();
      axis.offset = from;
      return share === undefined ? axis.offsetShowing(top, height) : top - (axis.view - height) * share;
    });
  }

  #scrolled(): void {
    if (this.#content.scrolled) this.#content.scrolled();
    else this.setContentScroll(Math.round(this.#x.offset), Math.round(this.#y.offset));
  }

  #request(axis: ScrollAxis, wish: () => number): void {
    this.#inertia.stop();
    axis.wish = wish;
    axis.moveTo(wish());
    this.invalidateLayout();
    this.#redrawBars();
    this.#scrolled();
  }

  #moveTo(x: number, y: number): boolean {
    const movedAcross = this.#x.moveTo(x);
    const movedDown = this.#y.moveTo(y);
    if (movedAcross) this.#x.wish = undefined;
    if (movedDown) this.#y.wish = undefined;
    if (!movedAcross && !movedDown) return false;
    this.#redrawBars();
    this.#scrolled();
    return true;
  }

  /** Scrolls for the player, and says whether it moved. */
  #scrollBy(dx: number, dy: number): boolean {
    if (!this.#moveTo(this.#x.offset + dx, this.#y.offset + dy)) return false;
    notify(this, () => this.onScroll?.(this.#x.offset, this.#y.offset));
    return true;
  }

  /**
   * Returns the outermost view that moved. What it cannot use goes up the tree: passing that down the list could move an
   * unrelated view that lies behind.
   */
  #scrollWithAncestors(dx: number, dy: number, byFinger = false): Widget | undefined {
    const [x, y] = [this.#x.offset, this.#y.offset];
    const moved = this.scrollByPlayer(dx, dy) ? this : undefined;
    const leftX = this.#x.offset === x ? dx : 0;
    const leftY = this.#y.offset === y ? dy : 0;
    // The wobble across a swipe that was used is not a wish to move the outer view.
    if (moved && Math.abs(leftX + leftY) <= Math.max(Math.abs(dx), Math.abs(dy)) / 2) return moved;
    const [outer] = scrollersAround(this.parent);
    if (!outer?.active) return moved;
    // A finger's way is one on the screen, which the two views may be turned to differently.
    const left = byFinger ? sameWayIn(outer, this, leftX, leftY) : { x: leftX, y: leftY };
    return outer.#scrollWithAncestors(left.x, left.y, byFinger) ?? moved;
  }

  /** After a page key has scrolled `focused` out of view, focuses what has come to where that was. */
  #followPage(focused: Widget, was: Rect): void {
    const frame = screenBounds(this, viewportOf(this));
    const inView = (stop: Widget): boolean => encloses(frame, screenBounds(stop));
    if (!focused.focused || focused === this || !isNavigable(this) || inView(focused)) return;
    const stops = focusStops(this).filter((stop) => stop !== this && inView(stop));
    // The nearest comes last, and of two that are as near, the later.
    stops.sort((a, b) => distance(b.pos, was) - distance(a.pos, was));
    stops.at(-1)?.focus();
  }

  #stepOf(shortcut: string): Point | undefined {
    const line = this.theme.controlHeight;
    const page = Math.max(this.#y.view / 2, this.#y.view - line);
    if (shortcut === 'left' || shortcut === 'right') return { x: shortcut === 'left' ? -line : line, y: 0 };
    if (shortcut === 'up' || shortcut === 'down') return { x: 0, y: shortcut === 'up' ? -line : line };
    if (shortcut === 'pageUp' || shortcut === 'pageDown') return { x: 0, y: shortcut === 'pageUp' ? -page : page };
    if (shortcut !== 'home' && shortcut !== 'end') return undefined;
    const far = shortcut === 'home' ? -Infinity : Infinity;
    return this.#y.overflows ? { x: 0, y: far } : { x: far, y: 0 };
  }

  #dragThumb(point: Point): void {
    if (!this.#held) return;
    const { axis, grip } = this.#held;
    const by = axis.offsetForThumb(this.#along(axis, point) - grip) - axis.offset;
    this.#scrollBy(axis === this.#x ? by : 0, axis === this.#y ? by : 0);
  }

  /** How far along a bar a point on the screen lies. */
  #along(axis: ScrollAxis, point: Point): number {
    const { x, y } = pointWithin(this, point);
    return axis === this.#x ? x : y - this.#header;
  }

  #trackOf(axis: ScrollAxis): Rect {
    const { width, height } = this.viewport;
    const top = this.#header;
    return axis === this.#x
      ? { x: 0, y: top + height, width, height: this.height - top - height }
      : { x: width, y: top, width: this.width - width, height };
  }

  #barAt(point: Point): ScrollAxis | undefined {
    const within = pointWithin(this, point);
    return [this.#y, this.#x].find((axis) => axis.overflows && containsPoint(this.#trackOf(axis), within));
  }

  #barState(): string {
    return [this.#x, this.#y].map(({ offset, view, content }) => [offset, view, content]).join();
  }

  #redrawBars(): void {
    for (const axis of [this.#x, this.#y]) {
      const track = this.#trackOf(axis);
      if (track.width > 0 && track.height > 0) this.redraw(mirrorRect(this, track));
    }
  }

  #paintBar(brush: Brush, axis: ScrollAxis): void {
    if (!axis.overflows || !this.#options.scrollBars) return;
    const live = this.inputEnabled;
    const state = { conditions: { hover: live && this.#hovered === axis, pressed: live && this.#held?.axis === axis } };
    const pen = rtlBrush(brush, this);
    const { x, y, width, height } = this.#trackOf(axis);
    const { thumbStart: start, thumbLength: length } = axis;
    // Art has its own margins.
    const inset = pen.peek(SCROLL_THUMB, state).isArt ? 0 : Math.floor((axis === this.#x ? height : width) / 4);
    // A scroll repaints only the track, so no shadow may leave it.
    pen.withClip(x, y, width, height, () => {
      pen.part(SCROLL_TRACK, x, y, width, height, state);
      if (axis === this.#x) pen.part(SCROLL_THUMB, x + start, y + inset, length, height - 2 * inset, state);
      else pen.part(SCROLL_THUMB, x + inset, y + start, width - 2 * inset, length, state);
    });
  }
}

/** The scrollers that `widget` is or lies in, innermost first. */
export function scrollersAround(widget: Widget | null): Scroller[] {
  return ancestry(widget).filter((above) => above instanceof Scroller);
}

/** A scroller's viewport in the coordinates of its `pos`. */
export function viewportOf(view: Scroller): Rect {
  const { pos } = view;
  const viewport = mirrorRect(view, view.viewport);
  return { ...viewport, x: pos.x + viewport.x, y: pos.y + viewport.y };
}

function encloses(frame: Rect, { x, y, width, height }: Rect): boolean {
  return x >= frame.x && y >= frame.y && x + width <= frame.x + frame.width && y + height <= frame.y + frame.height;
}

/** A distance in the coordinates of `from`, in those of `to`. */
function sameWayIn(to: Widget, from: Widget, x: number, y: number): Point {
  const start = fromScreen(to, toScreen(from, { x: 0, y: 0 }));
  const end = fromScreen(to, toScreen(from, { x, y }));
  return { x: end.x - start.x, y: end.y - start.y };
}
