import {
  afterLayout,
  BanneretError,
  type ClassOptions,
  checkNumber,
  checkObject,
  clamp,
  configure,
  type Description,
  Events,
  type FeedbackKind,
  focusStops,
  fromScreen,
  type HandlerResult,
  type Interceptor,
  isNavigable,
  type KeyInput,
  type MotionInput,
  mirrorRect,
  nearestStop,
  notify,
  type OptionProperties,
  optionValues,
  PASS_THROUGH,
  type PinchInput,
  type Point,
  type PointerInput,
  pointWithin,
  type Rect,
  type ShortcutInput,
  type Size,
  screenBounds,
  type Widget,
  whileOnStage,
} from '../../core';
import { Control, type ControlOptions } from '../control';
import { DIRECTIONS, isDirection } from '../directions';
import { isGamepad } from '../keys';
import { mirrorStep } from '../mirroring';
import { middleOf } from '../placing';
import { Inertia } from '../scrolling/inertia';
import { formatPercent } from '../text/locale';
import { ancestry, focusedWidget, isPresent } from '../tree-queries';
import { ZoomContent } from './zoom-content';

/** By how much one press zooms. */
const ZOOM_STEP = 1.25;
/** A notch of 100 pixels zooms about as far as a press. A pinch on a touchpad comes as a wheel with Ctrl, in far smaller steps. */
const ZOOM_PER_PIXEL = 0.002;
const ZOOM_PER_PINCHED_PIXEL = 0.01;
const MOST_PER_TURN = 0.5;
/** Units a millisecond, at full tilt. */
const STICK_SPEED = 1;
/** The room that is left around what is brought into view, which shows where its neighbours are. */
const REVEAL_MARGIN = 24;

/** What a {@link ZoomView} takes. */
export interface ZoomViewOptions extends ControlOptions {
  /** How large its children are shown. It is kept within its limits, and a change keeps the middle in place. Default 1. */
  readonly zoom?: number;
  /** Default 0.25. */
  readonly minZoom?: number;
  /** Default 4. */
  readonly maxZoom?: number;
  /** Called when the player zooms it. */
  readonly onZoom?: (zoom: number) => void;
}

export interface ZoomView extends OptionProperties<ZoomViewOptions, ControlOptions, 'zoom' | 'minZoom' | 'maxZoom'> {}

/**
 * Pans and zooms its children, as for a map or a tech tree. They stand at their own `x` and `y`, and one with `anchor: 'fill'` spans
 * them all. A drag from anywhere pans it, and so does the right stick. The wheel, a pinch, `+` and `-`, the page keys and the triggers zoom it.
 * It follows the focus, and takes the directions itself if it holds no control.
 *
 * @example
 * ```ts
 * import { Button, ZoomView } from 'banneret';
 *
 * new ZoomView({ anchor: 'fill', minZoom: 0.5, maxZoom: 2, ariaLabel: 'Research' }).build(() => {
 *   new Button({ text: 'Pottery', x: 40, y: 40 });
 *   new Button({ text: 'Rocketry', x: 2400, y: 900 });
 * });
 * ```
 */
export class ZoomView extends Control<ZoomViewOptions> {
  static override options: ClassOptions<ZoomView> = () => {
    const changed = (view: ZoomView): void => void view.#zoomAbout(view.#middle, view.#zoom);
    const factor = { kind: 'number', min: 0.001, max: 1000, affects: 'none', changed } as const;
    return {
      clip: { default: true, parse: () => true },
      focusable: { default: false },
      zoom: { ...factor, default: 1, reportedBy: 'onZoom', get: (view) => view.#zoom },
      minZoom: { ...factor, default: 0.25, check: checkLimits },
      maxZoom: { ...factor, default: 4, check: checkLimits },
      onZoom: { kind: 'callback' },
    };
  };

  override readonly pansByMouse = true;
  readonly #options = optionValues<ZoomView>(this);
  readonly #content = new ZoomContent(this, this.#zoom);
  readonly #inertia = new Inertia(this, (dx, dy) => this.#panBy(dx, dy));
  /** What the program has asked to be shown. It is done again once the layout has settled, when the sizes are known. */
  #wish: (() => void) | undefined;
  #hasStick = false;

  constructor(options: ZoomViewOptions = {}) {
    super(options);
    this.addUsedEvents(Events.WHEEL | Events.GESTURE | Events.KEYBOARD | Events.KEY_NAME | Events.TIME);
    this.holdChildrenIn(this.#content);
    afterLayout(this, () => this.#settle());
    whileOnStage(this, ({ events }) => events.intercept(this.#takeStick));
  }

  /** The point in its middle, in the terms of its children's `x` and `y`. Setting it pans there. */
  get center(): Point {
    return this.#content.pointAt(this.#middle);
  }

  set center(point: Point) {
    const { x, y } = checkObject(this, 'center', point);
    const center = { x: checkNumber(this, 'center.x', x), y: checkNumber(this, 'center.y', y) };
    this.#request(() => this.#content.showAt(center, this.#middle, this.#zoom));
  }

  /** Shows all of its children in its middle, as far as `minZoom` allows. It does not enlarge them. */
  zoomToFit(): void {
    this.#request(() => {
      const { extent } = this.#content;
      const fitting = (side: 'width' | 'height'): number => (this[side] - 2 * REVEAL_MARGIN) / extent[side];
      this.#setZoom(Math.min(fitting('width'), fitting('height'), 1) || 1);
      this.#content.showAt(middleOf(extent), this.#middle, this.#zoom);
    });
  }

  /** The pointer is answered by what is in it. */
  override reportFeedback(kind: FeedbackKind): void {
    if (kind !== 'hover' && kind !== 'press' && kind !== 'click') super.reportFeedback(kind);
  }

  override clickPressed(event: PointerInput): HandlerResult {
    this.#inertia.stop();
    return super.clickPressed(event);
  }

  override wheelScrolled(event: MotionInput): HandlerResult {
    this.#inertia.stop();
    const turn = -event.dy * (event.ctrl ? ZOOM_PER_PINCHED_PIXEL : ZOOM_PER_PIXEL);
    if (event.dx !== 0) this.#panBy(-event.dx, 0);
    this.#zoomBy(Math.exp(clamp(turn, -MOST_PER_TURN, MOST_PER_TURN)), pointWithin(this, event));
  }

  override gesture(on: boolean, _event: MotionInput): HandlerResult {
    if (on) this.#inertia.stop();
    else this.#inertia.release();
  }

  override gesturePanning({ dx, dy }: MotionInput): void {
    this.#inertia.track(dx, dy);
    this.#panBy(dx, dy);
  }

  override gesturePinch(event: PinchInput): void {
    // Fingers that pinch do not fling.
    this.#inertia.stop();
    this.#zoomBy(event.scale, pointWithin(this, event));
  }

  override keyNamePressed({ key, ctrl, alt, meta }: KeyInput): HandlerResult {
    const typing = focusedWidget(this)?.describeTextField() !== undefined;
    // With Ctrl, these keys zoom the page.
    if (!/^[-+=]$/.test(key) || ctrl || alt || meta || typing || !this.#isAttended) return PASS_THROUGH;
    return this.#step(key !== '-');
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    const { shortcut, repeat } = event;
    const focused = focusedWidget(this);
    if ((shortcut === 'pageUp' || shortcut === 'pageDown') && (focused ? this.contains(focused) : this.#isAttended))
      // The right trigger zooms in, and so does Page Up.
      return this.#step((shortcut === 'pageUp') !== isGamepad(event));
    const way = this.focused && isDirection(shortcut) ? DIRECTIONS[shortcut] : undefined;
    if (!way) return super.keyPressed(event);
    this.#inertia.stop();
    const step = 2 * this.theme.controlHeight;
    return this.#panBy(-way.x * step, -way.y * step) || repeat || PASS_THROUGH;
  }

  override tick(ms: number): void {
    const tilt = this.#hasStick ? this.stage?.events.stick('right') : undefined;
    if (!tilt) return;
    // The speed grows with the square of the tilt, which leaves room for fine moves.
    const reach = Math.hypot(tilt.x, tilt.y) * STICK_SPEED * ms;
    if (reach > 0) this.#panBy(-tilt.x * reach, -tilt.y * reach);
  }

  /** A move goes through all its content before it leaves. */
  override nextFocus(from: Widget, shortcut: string): Widget | undefined {
    return from !== this && isDirection(shortcut) ? nearestStop(from, focusStops(this), shortcut) : undefined;
  }

  override revealArea(area: Rect): void {
    const { pos } = this;
    const { x, y, width, height } = mirrorRect(this, { ...area, x: area.x - pos.x, y: area.y - pos.y });
    const least = (start: number, length: number, room: number): number => {
      const margin = clamp((room - length) / 2, 0, REVEAL_MARGIN);
      return start >= 0 && start + length <= room ? 0 : clamp(0, margin - start, room - margin - start - length);
    };
    this.#inertia.stop();
    this.#content.moveInView(least(x, width, pos.width), least(y, height, pos.height));
  }

  /** Like a canvas, it has a size of its own, whatever it holds. */
  override measureContent(maxWidth: number): Size {
    const { controlHeight } = this.theme;
    return { width: Math.min(maxWidth, 10 * controlHeight), height: 7.5 * controlHeight };
  }

  override describe(): Description {
    return this.describeAs({ role: this.ariaLabel ? 'region' : 'group', name: '' });
  }

  get #zoom(): number {
    const { zoom, minZoom, maxZoom } = this.#options;
    return clamp(zoom, minZoom, maxZoom);
  }

  get #middle(): Point {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** Whether the keys that zoom and the stick are meant for it: it has the focus, or nothing else that could mean them has. */
  get #isAttended(): boolean {
    const focused = focusedWidget(this);
    if (!isPresent(this) || !this.inputEnabled) return false;
    if (this.contains(focused)) return true;
    const elsewhere = ancestry(focused).some((above) => #hasStick in above || above === this.stage?.overlay);
    return !elsewhere && isNavigable(this);
  }

  readonly #takeStick: Interceptor = (event, next) => {
    if (event.type !== 'gamepadstick' || event.side !== 'right') return next(event);
    this.#hasStick = this.#isAttended;
    return this.#hasStick ? 'interface' : next(event);
  };

  #request(show: () => void): void {
    this.#inertia.stop();
    if (this.width > 0) show();
    this.#wish = show;
  }

  /** The sizes may have changed, and with them the limits. */
  #settle(): void {
    const wish = this.#wish;
    this.#wish = undefined;
    if (wish) wish();
    else this.#content.moveInView(0, 0);
  }

  /** The distance is on the screen. */
  #panBy(dx: number, dy: number): boolean {
    return this.#content.moveInView(mirrorStep(this, dx), dy);
  }

  #zoomAbout(point: Point, zoom: number): void {
    if (zoom !== this.#content.zoom) this.#content.showAt(this.#content.pointAt(point), point, zoom);
  }

  #setZoom(wanted: number, about: Point = this.#middle): void {
    const zoom = clamp(wanted, this.#options.minZoom, this.#options.maxZoom);
    this.#zoomAbout(about, zoom);
    configure<ZoomViewOptions>(this, { zoom });
  }

  /** Zooms for the player. */
  #zoomBy(factor: number, about: Point): void {
    const before = this.#zoom;
    const wanted = before * factor;
    // Steps in and out must come back to exactly 1, at which every line is on whole pixels.
    this.#setZoom(Math.abs(wanted - 1) < 1e-9 ? 1 : wanted, about);
    if (this.#zoom !== before) notify(this, () => this.onZoom?.(this.#zoom));
  }

  /** Zooms by a key, about the focused control, and says how far. */
  #step(closer: boolean): void {
    const focused = focusedWidget(this);
    const inside = focused !== this && this.contains(focused) ? focused : null;
    const about = inside ? pointWithin(this, fromScreen(this, middleOf(screenBounds(inside)))) : this.#middle;
    this.#zoomBy(closer ? ZOOM_STEP : 1 / ZOOM_STEP, about);
    this.stage?.announce(formatPercent(Math.round(100 * this.#zoom), this.theme.locale));
  }
}

function checkLimits({ minZoom, maxZoom }: Pick<ZoomView, 'minZoom' | 'maxZoom'>, owner: unknown): void {
  if (minZoom <= maxZoom) return;
  throw new BanneretError(
    'INVALID_OPTION',
    `${owner} has minZoom ${minZoom} above maxZoom ${maxZoom}; swap them or drop one.`,
  );
}
