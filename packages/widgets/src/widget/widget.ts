import {
  BanneretError,
  EventHandlers,
  type HandlerResult,
  PASS_THROUGH,
  type Point,
  type Rect,
  type Size,
} from '@banneret/dispatch';
import {
  ALL_EVENTS,
  asOneChange,
  checkFunction,
  checkMask,
  checkNumber,
  checkObject,
  HitTest,
  LISTENER,
  refuse,
} from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import { roundBox } from '../drawing/round-box';
import type { TextMeasurer } from '../drawing/text-measurer';
import type { Insets } from '../geometry/insets';
import type { Length } from '../geometry/length';
import { Actions } from '../node/actions';
import { childListOf } from '../node/children';
import type { FeedbackKind } from '../node/feedback';
import {
  ACTIVE,
  BLOCKS_POINTER,
  CLIPS,
  DISABLED,
  DISPOSED,
  FOCUSABLE,
  INPUT_OFF,
  LIMITS_CHILDREN,
  PENDING,
  WINDOW,
} from '../node/flags';
import type { LayoutHints, LayoutOptions, Margin, Margins } from '../node/hints';
import { checkWidget, nodeOf, WidgetNode } from '../node/node';
import { schemaFor, schemaOf, setOption } from '../options/classes';
import type { ClassOptions, OptionProperties, OptionsType } from '../options/description';
import { planChanges } from '../options/values';
import { activate, activateInPlace, deactivate, isDue, joinInPlace, retractIfOvertaken } from '../passes/activation';
import { redraw } from '../passes/damage';
import { dropFocus, takeFocus } from '../passes/focus';
import { moveFreely } from '../passes/layout/anchors';
import { invalidateLayout } from '../passes/layout/invalidation';
import { heightFor, hintsOf, initLayout, preferredSize, setBounds } from '../passes/layout/sizing';
import {
  bringToFront,
  checkParent,
  dispose,
  disposeChildren,
  inheritTheme,
  link,
  lowerInTree,
  raiseInTree,
  reparent,
  setClips,
  themeFor,
  unlink,
} from '../passes/membership';
import { noticeOverrides, overrideFlags } from '../passes/overrides';
import { paintOn, showAllOn, showOn } from '../passes/paint/direct-calls';
import { shiftChildren } from '../passes/placement';
import { reveal } from '../passes/reveal';
import { invalidateOwnStyle, invalidateStyle, looksToPaint } from '../passes/style';
import { hide, setMask } from '../passes/visibility';
import { UNRESOLVED } from '../styles/look';
import type { LookDescription } from '../styles/style';
import type { Theme } from '../theme/theme';
import { activateLater, capturingNode, openScope } from './construction';
import type { Description } from './description';
import { passFeedbackOn } from './send-feedback';
import type { Stage, TextFieldState } from './stage';
import { hasOwnStyle } from './style-options';
import { type WidgetOptions, widgetOptions } from './widget-options';

/** The options that read as what is in effect. Painting reads them all the time, so they have accessors written by hand. */
type Accessor = 'parent' | 'x' | 'y' | 'width' | 'height' | 'theme';

const NO_CHILDREN: readonly Widget[] = /* @__PURE__ */ Object.freeze([]);

/**
 * A node of the tree. It joins its parent by being constructed, and takes part in the cascades that its `recActions` allow.
 * Subclass it, name the lists that you need in `used`, and override their handlers and `paint`.
 *
 * @example
 * ```ts
 * import { Events, Widget } from 'banneret';
 *
 * class Lamp extends Widget {
 *   lit = false;
 *   constructor() {
 *     super({ width: 24, height: 24, used: Events.LCLICK });
 *   }
 *   override clickReleased(): void {
 *     this.lit = !this.lit;
 *     this.redraw();
 *   }
 *   override paint(ctx: CanvasRenderingContext2D): void {
 *     ctx.fillStyle = this.lit ? 'gold' : 'gray';
 *     ctx.fillRect(0, 0, this.width, this.height);
 *   }
 * }
 * new Widget().build(() => new Lamp());
 * ```
 */
export class Widget<Options = WidgetOptions> extends EventHandlers {
  /**
   * Describes the options that this class adds. Each gets a check and a property of its name, and `configure`, `bind` and React
   * know it. A subclass describes its own in a static field of this name.
   * @group Construction
   */
  static options: ClassOptions = widgetOptions;

  /** @internal */
  readonly [LISTENER]: WidgetNode;
  /**
   * For the compiler alone: what `configure` and `bind` take. A subclass names its options as the type argument of its base, as in
   * `extends Control<RankOptions>`, or declares this again if the base has no such argument.
   * @group Construction
   */
  declare readonly optionsType?: OptionsType<NoInfer<Options>>;

  constructor(given: WidgetOptions = {}) {
    super();
    const schema = schemaOf(new.target);
    const node = new WidgetNode(this, baseMethods(), schema.defaults);
    this[LISTENER] = node;
    // An error names the widget, whichever option comes first.
    if (checkObject(this, 'its options', given).name) Object.assign(node.options, { name: String(given.name) });
    schema.read(this, given, node.options);
    const options: WidgetOptions = node.options;
    node.left = node.x = options.x ?? 0;
    node.top = node.y = options.y ?? 0;
    node.flags =
      overrideFlags(node) |
      (options.blocksPointer ? BLOCKS_POINTER : 0) |
      (options.clip ? CLIPS : 0) |
      (options.focusable ? FOCUSABLE : 0) |
      (options.inputEnabled ? 0 : INPUT_OFF);
    node.greyed = (node.flags & INPUT_OFF) !== 0;
    if (options.paintMargin) node.needExtras().margin = options.paintMargin;
    if (!options.visible) hide(node);
    initLayout(node);
    if (this.describeLook !== node.base.describeLook) node.looks = UNRESOLVED;

    const parent = options.parent === undefined ? capturingNode() : options.parent && nodeOf(options.parent).holder;
    if (parent) {
      checkParent(parent, node, 0);
      link(parent, node, true);
      if (parent.flags & ACTIVE) activateLater(node);
    }
    if (options.theme) node.theme = themeFor(node);
    if (hasOwnStyle(options)) invalidateOwnStyle(node, 0);
    else if (options.theme) invalidateStyle(node);
  }

  /**
   * Makes this the parent of every widget that is constructed until the block ends: `using _ = this.construction();`.
   * @group Construction
   */
  construction(): Disposable {
    return openScope(nodeOf(this).holder);
  }

  /**
   * Makes this the parent of every widget that `create` constructs, and returns it. `create` must be synchronous.
   * @group Construction
   */
  build(create: (widget: this) => unknown): this {
    checkFunction(this, 'build', create);
    const scope = this.construction();
    try {
      if (typeof (create(this) as PromiseLike<unknown> | undefined)?.then !== 'function') return this;
      throw new BanneretError(
        'ASYNC_SCOPE',
        `The build callback of ${this} returned a promise; await first, then build.`,
      );
    } finally {
      scope[Symbol.dispose]();
    }
  }

  /**
   * The widget that it cascades from. A window has none.
   * @group Tree
   */
  get parent(): Widget | null {
    const { parent, flags } = nodeOf(this);
    return parent && !(flags & WINDOW) ? (parent.receiver as Widget) : null;
  }

  set parent(parent: Widget | null) {
    setOption(nodeOf(this), 'parent', parent);
  }

  /**
   * Its children in paint order, as a snapshot that later changes leave alone.
   * @group Tree
   */
  get children(): readonly Widget[] {
    return (nodeOf(this).children?.childWidgets as readonly Widget[] | undefined) ?? NO_CHILDREN;
  }

  /**
   * What it can reach of its engine, while it is in one.
   * @group Tree
   */
  get stage(): Stage | undefined {
    return nodeOf(this).scene?.stage as Stage | undefined;
  }

  /**
   * Whether it, or an ancestor, was disposed.
   * @group Tree
   */
  get disposed(): boolean {
    return (nodeOf(this).flags & DISPOSED) !== 0;
  }

  /**
   * Whether `other` is this widget or lies below it.
   * @group Tree
   */
  contains(other: Widget | null | undefined): boolean {
    return other !== null && other !== undefined && nodeOf(other).isWithin(nodeOf(this));
  }

  /**
   * Moves `child` here from wherever it is, as the last child. It keeps its `x` and `y`, and is active if this is.
   * @group Tree
   */
  addChild(child: Widget): void {
    reparent(nodeOf(this).holder, checkWidget(this, 'child', child));
  }

  /**
   * Takes `child` out of the tree and out of every list, whatever its masks say. It can be added again.
   * @group Tree
   */
  removeChild(child: Widget): void {
    if (child?.parent !== nodeOf(this).holder.receiver)
      throw new BanneretError('NOT_A_CHILD', `${child} is not a child of ${this}; ask its own parent.`);
    asOneChange(() => unlink(nodeOf(child)));
  }

  /**
   * Detaches the subtree for good, and removes it from every list, timer and capture. It is called on each descendant
   * too, so override it to let go of your own resources. Calling it again does nothing.
   * @group Tree
   */
  dispose(): void {
    dispose(nodeOf(this));
  }

  /**
   * Disposes of every child, before a new `build`.
   * @group Tree
   */
  disposeChildren(): void {
    asOneChange(() => disposeChildren(nodeOf(this).holder));
  }

  /**
   * Raises it above its siblings in the tree, and to the front of its lists.
   * @group Tree
   */
  bringToFront(): void {
    bringToFront(nodeOf(this));
  }

  /**
   * From now on, the children that it is given in any way go into `holder`, which is an inner part of it.
   * @group Tree
   */
  protected holdChildrenIn(holder: Widget): void {
    const node = checkWidget(this, 'the holder of its children', holder);
    if (holder === this || !this.contains(holder)) refuse(this, 'the holder of its children', holder, 'a descendant');
    nodeOf(this).needExtras().childHolder = node;
  }

  /**
   * Makes `child` its last child, and leaves the lists as they are. This is for reordering children that do not overlap.
   * @group Tree
   */
  protected raiseChild(child: Widget): void {
    if (child.parent === this) raiseInTree(nodeOf(child));
  }

  /**
   * Makes `child` its first child, and leaves the lists as they are.
   * @group Tree
   */
  protected lowerChild(child: Widget): void {
    if (child.parent === this) lowerInTree(nodeOf(child));
  }

  /**
   * Its class and name, as error messages give them.
   * @group Tree
   */
  override toString(): string {
    const { name } = nodeOf(this).options;
    return (this.constructor.name.replace(/^_+/, '') || 'Widget') + (name ? ` "${name}"` : '');
  }

  /**
   * Whether it is listening.
   * @group Cascade
   */
  get active(): boolean {
    return (nodeOf(this).flags & ACTIVE) !== 0;
  }

  /**
   * Which of its parent's cascades it receives: bits of {@link Actions}. A direct call works whatever this says.
   * @group Cascade
   */
  get recActions(): number {
    const { extras, recActions } = nodeOf(this);
    return extras?.maskWhenVisible ?? recActions;
  }

  set recActions(mask: number) {
    setMask(nodeOf(this), checkMask(this, 'recActions', mask, Actions.ALL_ACTIONS));
  }

  /**
   * Joins the lists that `used` names, then cascades. Does nothing if it is active, or in no engine.
   * @group Cascade
   */
  activate(): void {
    activate(nodeOf(this));
  }

  /**
   * Leaves every list, then cascades. Does nothing if it is inactive.
   * @group Cascade
   */
  deactivate(): void {
    deactivate(nodeOf(this));
  }

  /**
   * Deactivates it and empties `recActions`, so that it is neither drawn nor listening.
   * @group Cascade
   */
  disable(): void {
    asOneChange(() => {
      this.deactivate();
      this.recActions = Actions.NO_ACTIONS;
      nodeOf(this).flags |= DISABLED;
    });
  }

  /**
   * Sets every bit of `recActions`, and activates it if its parent is active or it is the top window.
   * This does not undo `disable()`: a mask that was narrowed before is lost. It goes to the front of its lists, or with `inPlace`
   * stays behind what is painted over it.
   * @group Cascade
   */
  enable(options?: { readonly inPlace?: boolean }): void {
    const node = nodeOf(this);
    this.recActions = Actions.ALL_ACTIONS;
    if (!isDue(node) || node.flags & PENDING || !node.options.visible) return;
    if (options?.inPlace) return activateInPlace(node);
    this.activate();
    retractIfOvertaken(node);
  }

  /**
   * Greys the subtree out, or brings it back. Greyed widgets are drawn and swallow what hits them, but no handler is called.
   * @group Input
   */
  setInputEnabled(enabled: boolean): void {
    setOption(nodeOf(this), 'inputEnabled', Boolean(enabled));
  }

  /**
   * Adds lists to `used`. A live widget goes to the front of those that it was not on, or with `inPlace` stays behind what is painted over it.
   * @group Input
   */
  addUsedEvents(mask: number, options?: { readonly inPlace?: boolean }): void {
    const node = nodeOf(this);
    const added = checkMask(this, 'used', mask, ALL_EVENTS) & ~node.mask;
    node.addedLists |= mask;
    if (options?.inPlace) joinInPlace(node, added);
    else if (added && node.flags & ACTIVE) node.scene?.lists.join(node, added, true);
  }

  /**
   * Takes lists out of `used`.
   * @group Input
   */
  removeUsedEvents(mask: number): void {
    const node = nodeOf(this);
    node.addedLists &= ~checkMask(this, 'used', mask, ALL_EVENTS);
    if (node.options.used & mask) Object.assign(node.options, { used: node.options.used & ~mask });
    node.owner?.leave(node, mask & ~node.used);
  }

  /**
   * Whether it wants an event at `point` from the list `kind`. By default, whether the point is inside `pos`.
   * An override is asked about every event on the screen, unless the widget also declares `hitBounds`.
   * @group Input
   */
  receiveEvent(point: Point, _kind: number): boolean {
    return nodeOf(this).boxHolds(point);
  }

  /**
   * `HOVER`: the pointer came or left. A widget that listens only for its `onHover` or its style leaves the hover to what is behind it.
   * @group Input
   */
  override hover(_on: boolean): HandlerResult {
    const { options, looks } = nodeOf(this);
    return (options.onHover || looks?.followsPointer) && !options.blocksPointer ? PASS_THROUGH : undefined;
  }

  /**
   * Reports what happens to any control, such as a hover, a press or a move of the focus, with `sendFeedback`. Override it to leave
   * some kinds out.
   * @group Input
   */
  reportFeedback(kind: FeedbackKind): void {
    passFeedbackOn(this, kind);
  }

  /**
   * Override it to be true in a widget whose `focus()` hands the focus to one of its parts. Tab and the arrows then stop only at that part.
   * @group Focus
   */
  get delegatesFocus(): boolean {
    return false;
  }

  /**
   * Whether it has the focus.
   * @group Focus
   */
  get focused(): boolean {
    const node = nodeOf(this);
    return node.scene?.focus.current === node;
  }

  /**
   * Takes the focus, and scrolls into view. If it is not listening yet, it takes the focus when its window comes to the top.
   * @group Focus
   */
  focus(): void {
    takeFocus(nodeOf(this));
  }

  /**
   * Gives up the focus, if it has it or is waiting for it.
   * @group Focus
   */
  blur(): void {
    dropFocus(nodeOf(this));
  }

  /**
   * Has every scrolling ancestor bring it, or a part of it in its own coordinates, into view. If a layout has yet to
   * place it, that happens in the next frame.
   * @group Focus
   */
  scrollIntoView(part?: Rect): void {
    reveal(nodeOf(this), part);
  }

  /**
   * For a widget that scrolls: bring this area, in screen coordinates, into view.
   * @group Focus
   */
  revealArea(_area: Rect): void {}

  /**
   * What it is, for tests and screen readers. A widget that only holds or decorates others has no description.
   * @group Focus
   */
  describe(): Description | undefined {
    return undefined;
  }

  /**
   * For a widget that takes text: what the host needs to know while it is focused.
   * @group Focus
   */
  describeTextField(): TextFieldState | undefined {
    return undefined;
  }

  /**
   * Its box in screen coordinates.
   * @group Geometry
   */
  get pos(): Rect {
    const { left, top, width, height } = nodeOf(this);
    return { x: left, y: top, width, height };
  }

  /**
   * Distance from the parent's left edge, or from its right edge if the parent's `direction` is `'rtl'`.
   * @group Geometry
   */
  get x(): number {
    return nodeOf(this).x;
  }

  set x(x: number) {
    setOption(nodeOf(this), 'x', x);
  }

  /**
   * Distance from the parent's top edge.
   * @group Geometry
   */
  get y(): number {
    return nodeOf(this).y;
  }

  set y(y: number) {
    setOption(nodeOf(this), 'y', y);
  }

  /**
   * Its width. One that comes from content or a layout is right once it is in an engine and the frame has run.
   * @group Geometry
   */
  get width(): number {
    return nodeOf(this).width;
  }

  set width(width: Length | undefined) {
    setOption(nodeOf(this), 'width', width);
  }

  /**
   * Its height.
   * @group Geometry
   */
  get height(): number {
    return nodeOf(this).height;
  }

  set height(height: Length | undefined) {
    setOption(nodeOf(this), 'height', height);
  }

  /**
   * Moves it, and the children that have `SHARE_POS`, to a place relative to its parent. This drops its anchor, and a
   * widget that the anchor stretched keeps its size.
   * @group Geometry
   */
  moveTo(x: number, y: number): void {
    checkNumber(this, 'x', x);
    checkNumber(this, 'y', y);
    moveFreely(nodeOf(this), x, y);
  }

  /**
   * Moves it, and the children that have `SHARE_POS`, by a distance. This drops its anchor.
   * @group Geometry
   */
  moveBy(dx: number, dy: number): void {
    const { x, y } = nodeOf(this);
    this.moveTo(x + checkNumber(this, 'dx', dx), y + checkNumber(this, 'dy', dy));
  }

  /**
   * Gives it a size of its own.
   * @group Geometry
   */
  resize(width: number, height: number): void {
    this.setLayoutHints({
      width: checkNumber(this, 'width', width, 0),
      height: checkNumber(this, 'height', height, 0),
    });
  }

  /**
   * Called after its width or height has changed.
   * @group Geometry
   */
  sizeChanged(): void {}

  /**
   * The padding around its children, whatever gave it that. Its `left` is on the side where their `x` counts from.
   * @group Geometry
   */
  get contentInsets(): Insets {
    return nodeOf(this).children?.insets ?? { left: 0, top: 0, right: 0, bottom: 0 };
  }

  /**
   * Scrolls children that do not fit, and with `clips` hides what lies beyond its edges. The `clip` option does so within the padding.
   * @group Geometry
   */
  protected scrollOverflow(x: number, y: number, clips: boolean): void {
    this.setContentScroll(x, y);
    const node = nodeOf(this);
    const atEdges = clips && !node.options.clip;
    if (atEdges === (node.extras?.clipsAtEdges ?? false)) return;
    node.needExtras().clipsAtEdges = atEdges;
    setClips(node, clips || node.options.clip === true);
  }

  /**
   * Sets the padding around its children. Their `x` and `y`, their anchors and the `clip` option count from inside it.
   * @group Geometry
   */
  protected setContentInsets(insets: Insets): void {
    const node = nodeOf(this);
    const children = childListOf(node);
    if (JSON.stringify(insets) === JSON.stringify(children.insets)) return;
    shiftChildren(node, () => {
      children.insets = insets;
    });
    invalidateLayout(node);
  }

  /**
   * Shows its children as if scrolled by this much. Their `x` and `y` stay as they are, and their `pos` changes.
   * @group Geometry
   */
  protected setContentScroll(x: number, y: number): void {
    const node = nodeOf(this);
    const children = childListOf(node);
    if (checkNumber(this, 'scrollX', x) === children.scrollX && y === children.scrollY) return;
    checkNumber(this, 'scrollY', y);
    children.onScroll?.();
    shiftChildren(node, () => {
      children.scrollX = x;
      children.scrollY = y;
    });
  }

  /**
   * What it asks of its parent's layout, in pixels. A percentage of a size that is not known yet reads as `undefined`.
   * @group Layout
   */
  get layoutHints(): LayoutHints {
    return hintsOf(nodeOf(this));
  }

  /**
   * Changes some hints. One that is given as `undefined` is dropped.
   * @group Layout
   */
  setLayoutHints(hints: LayoutOptions): void {
    planChanges(nodeOf(this), schemaFor(this), { ...hints })();
  }

  /**
   * Override to size it from its content, which should wrap at `maxWidth` if it can.
   * @group Layout
   */
  measureContent(_maxWidth: number, _measurer: TextMeasurer): Size {
    return { width: 0, height: 0 };
  }

  /**
   * How narrow its content can be without overflowing, as CSS's `min-content`. `shrink` stops there. By default, the width that
   * `measureContent` gives when it is offered none.
   * @group Layout
   */
  measureLeastWidth(measurer: TextMeasurer): number {
    return this.measureContent(0, measurer).width;
  }

  /**
   * Override to lay out its children, with their `setBounds`. It runs when they or its own size have changed.
   * @group Layout
   */
  arrangeChildren(): void {}

  /**
   * Override to have the last word on the box that its own size and anchor give it. It is not asked while a layout places it.
   * @group Layout
   */
  constrainBounds(bounds: Rect): Rect {
    return bounds;
  }

  /**
   * Has the children that no layout places wrap at its width, as those of a `Container` do.
   * @group Layout
   */
  protected limitChildrenToWidth(): void {
    nodeOf(this).flags |= LIMITS_CHILDREN;
  }

  /**
   * Says that `measureContent` or `arrangeChildren` would now give another result.
   * @group Layout
   */
  invalidateLayout(): void {
    invalidateLayout(nodeOf(this));
  }

  /**
   * For a layout: the size that this child would like within `maxWidth`, from its hints and its content.
   * @group Layout
   */
  preferredSize(maxWidth: number = Infinity): Size {
    return preferredSize(nodeOf(this), maxWidth);
  }

  /**
   * For a layout: the height that this child would like if it were given `width`.
   * @group Layout
   */
  preferredHeight(width: number): number {
    return heightFor(nodeOf(this), width);
  }

  /**
   * For a layout: gives this child its box, and leaves what it asks for unchanged.
   * @group Layout
   */
  setBounds(x: number, y: number, width: number, height: number): void {
    setBounds(nodeOf(this), x, y, width, height);
  }

  /**
   * Override to draw it. The origin is its top-left corner and the path is empty. Balance your own `save` and `restore`;
   * any other state may be left as it is.
   * @group Painting
   */
  paint(ctx: CanvasRenderingContext2D): void {
    paintOn(ctx, nodeOf(this));
  }

  /**
   * Override this in place of `paint` to draw as the stock controls do: on whole pixels, and without the cost of saving
   * and restoring the context. This method itself paints the `box` of {@link Widget.describeLook}.
   * @group Painting
   */
  paintWith(brush: Brush): void {
    const node = nodeOf(this);
    const looks = looksToPaint(node, brush.services);
    if (looks && !looks.inner && !(looks.hasOwnBox && brush.looks?.hasOwnBox))
      brush.paintLook(looks.box, 0, 0, node.width, node.height);
  }

  /**
   * Override to name the parts that it is drawn from, which a theme can then style. It is asked again after each `redraw()`.
   * @group Painting
   */
  describeLook(): LookDescription {
    return {};
  }

  /**
   * Draws the focus ring, over its children and up to 4 pixels outside it, while keys or a gamepad are in use.
   * @group Painting
   */
  paintFocus(brush: Brush): void {
    const { width, height, theme } = nodeOf(this);
    const own = brush.looks?.hasOwnRadius && roundBox({ x: 0, y: 0, width, height }, brush.looks.box.radius).radii;
    brush.focusRing(theme, -3, -3, width + 6, height + 6, (own ? Math.min(...own) : theme.radius) + 3);
  }

  /**
   * Override to draw something anew on every frame, over its window's picture. The origin is its top-left corner.
   * It is called only in the top window. This method itself cascades.
   * @group Painting
   */
  show(ctx: CanvasRenderingContext2D): void {
    showOn(ctx, nodeOf(this));
  }

  /**
   * Paints it, then cascades. `ctx` is in screen coordinates.
   * @group Painting
   */
  showAll(ctx: CanvasRenderingContext2D): void {
    showAllOn(ctx, nodeOf(this));
  }

  /**
   * Asks for it, or a part of it in its own coordinates, to be painted again in this frame.
   * @group Painting
   */
  redraw(part?: Rect): void {
    const node = nodeOf(this);
    if (node.hitTest === HitTest.BOUNDED) node.owner?.moved(node);
    if (this.show !== node.base.show) noticeOverrides(node);
    invalidateStyle(node);
    redraw(node, part);
  }

  /**
   * The theme in effect here: the engine's, with the overrides of this widget and its ancestors.
   * @group Painting
   */
  get theme(): Theme {
    return nodeOf(this).theme;
  }

  set theme(theme: Partial<Theme> | undefined) {
    setOption(nodeOf(this), 'theme', theme);
  }

  /**
   * Replaces the tokens that it overrides for its subtree. `undefined` overrides none.
   * @group Painting
   */
  overrideTheme(tokens: Partial<Theme> | undefined): void {
    setOption(nodeOf(this), 'theme', tokens);
  }

  /**
   * Lays its `theme` option over `theme`, in place of its parent's. This is for a widget in the overlay that belongs to another.
   * @group Painting
   */
  protected inheritTheme(theme: Theme): void {
    inheritTheme(nodeOf(this), theme);
  }

  /**
   * Called after its theme, the fonts or its `contentStyleOf` have changed. Drop whatever you derived from them.
   * @group Painting
   */
  themeChanged(): void {}
}

// Bundlers rename a class that mentions itself, and errors would then show that name.
function baseMethods(): Widget {
  return Widget.prototype;
}

export interface Widget
  extends OptionProperties<WidgetOptions, Record<Accessor | 'margin', unknown>, 'name' | 'used' | 'paintMargin'> {
  /**
   * The room that it keeps around itself. It reads as all four sides.
   * @group Layout
   */
  get margin(): Margins | undefined;
  set margin(margin: Margin | undefined);
  /**
   * A rectangle in screen coordinates outside which an overridden `receiveEvent` would always say no, so that it can be
   * indexed. It is read again after the widget moves, is resized or calls `redraw()`.
   * @group Input
   */
  readonly hitBounds?: Rect | undefined;
  /**
   * On the `GESTURE` list: whether a drag with the left mouse button pans it too, as a finger's does, even from a control in it.
   * @group Input
   */
  readonly pansByMouse?: boolean | undefined;
  /**
   * For a widget that scrolls: where Tab or a direction leads from `from`, which is this widget or lies in it. `undefined` leaves the
   * move to the views around it, and then to the usual rules. From outside a widget that has this, its controls count only where they are seen.
   * @group Focus
   */
  nextFocus?(from: Widget, shortcut: string): Widget | undefined;
}
