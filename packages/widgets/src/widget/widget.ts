import {
  BanneretError,
  EventHandlers,
  Events,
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
  checkFunctions,
  checkMask,
  checkNumber,
  HitTest,
  LISTENER,
} from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import type { TextMeasurer } from '../drawing/text-measurer';
import type { Insets } from '../geometry/insets';
import { Actions } from '../node/actions';
import { childListOf } from '../node/children';
import {
  ACTIVE,
  BLOCKS_POINTER,
  CLIPS,
  DISABLED,
  DISPOSED,
  FOCUSABLE,
  INPUT_OFF,
  PENDING,
  WINDOW,
} from '../node/flags';
import type { LayoutHints } from '../node/hints';
import { nodeOf, WidgetNode } from '../node/node';
import { defaults } from '../node/owner';
import { activate, deactivate, isDue, retractIfOvertaken, setBlocksPointer, updateGreyed } from '../passes/activation';
import { changeAppearance, damagePlace, damageTree, redraw } from '../passes/damage';
import { dropFocus, takeFocus } from '../passes/focus';
import { invalidateLayout, notifyParent } from '../passes/layout/invalidation';
import { heightFor, hintsOf, initLayout, preferredSize, setBounds, setHints } from '../passes/layout/sizing';
import {
  bringToFront,
  checkParent,
  dispose,
  disposeChildren,
  link,
  raiseInTree,
  reparent,
  restyle,
  unlink,
} from '../passes/membership';
import { noticeOverrides, overrideFlags } from '../passes/overrides';
import { paintOn, showAllOn, showOn } from '../passes/paint/direct-calls';
import { move, shiftChildren } from '../passes/placement';
import { reveal } from '../passes/reveal';
import { checkTokens, layOver, type Theme } from '../theme/theme';
import { checkWidget } from './check-widget';
import { activateLater, capturingNode, openScope } from './construction';
import type { Description } from './description';
import { keepShape } from './keep-shape';
import type { OPTIONS, Takes } from './options-type';
import type { Stage, TextFieldState } from './stage';
import type { WidgetOptions } from './widget-options';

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
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: this lets a subclass declare `hitBounds` as a field or as a getter.
export class Widget extends EventHandlers {
  /** @internal */
  readonly [LISTENER]: WidgetNode = new WidgetNode(this);
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<WidgetOptions>;

  constructor(options: WidgetOptions = {}) {
    super();
    noteClass(new.target);
    const node = nodeOf(this);
    const { name, x = 0, y = 0, used = 0, paintMargin, cursor, theme, onHover, onFocus } = options;
    if (name !== undefined) node.needExtras().name = name;
    node.left = node.x = checkNumber(this, 'x', x);
    node.top = node.y = checkNumber(this, 'y', y);
    node.used = checkMask(this, 'used', used, ALL_EVENTS);
    node.flags =
      overrideFlags(node) |
      (options.blocksPointer ? BLOCKS_POINTER : 0) |
      (options.clip ? CLIPS : 0) |
      (options.focusable ? FOCUSABLE : 0);
    if (paintMargin !== undefined) node.needExtras().margin = checkNumber(this, 'paintMargin', paintMargin, 0);
    if (cursor !== undefined) node.needExtras().cursor = cursor;
    if (theme) node.needExtras().themeOverrides = checkTokens(this, theme);
    if (onHover || onFocus) {
      checkFunctions(this, options, ['onHover', 'onFocus']);
      Object.assign(node.needExtras(), { onHover, onFocus });
      if (onHover) node.used |= Events.HOVER;
    }
    initLayout(node, options);

    const parent =
      options.parent === undefined ? capturingNode() : options.parent && checkWidget(this, 'parent', options.parent);
    if (parent) {
      checkParent(parent, node, 0);
      link(parent, node, true);
      if (parent.flags & ACTIVE) activateLater(node);
    }
    if (theme) node.theme = layOver(node.theme, theme);
  }

  /**
   * Makes this the parent of every widget that is constructed until the block ends: `using _ = this.construction();`.
   * @group Construction
   */
  construction(): Disposable {
    return openScope(nodeOf(this));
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

  /**
   * Its children in paint order, as a snapshot that later changes leave alone.
   * @group Tree
   */
  get children(): readonly Widget[] {
    return (nodeOf(this).children?.childWidgets as readonly Widget[] | undefined) ?? NO_CHILDREN;
  }

  /**
   * What error messages and the inspector call it.
   * @group Tree
   */
  get name(): string {
    return nodeOf(this).extras?.name ?? '';
  }

  set name(name: string) {
    nodeOf(this).needExtras().name = name;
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
   * Moves `child` here from wherever it is, as the last child. It keeps its `x` and `y`, and is active if this is.
   * @group Tree
   */
  addChild(child: Widget): void {
    reparent(nodeOf(this), checkWidget(this, 'child', child));
  }

  /**
   * Takes `child` out of the tree and out of every list, whatever its masks say. It can be added again.
   * @group Tree
   */
  removeChild(child: Widget): void {
    if (child?.parent !== this)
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
    asOneChange(() => disposeChildren(nodeOf(this)));
  }

  /**
   * Raises it above its siblings in the tree, and to the front of its lists.
   * @group Tree
   */
  bringToFront(): void {
    bringToFront(nodeOf(this));
  }

  /**
   * Makes `child` its last child, and leaves the lists as they are. This is for reordering children that do not overlap.
   * @group Tree
   */
  protected raiseChild(child: Widget): void {
    if (child.parent === this) raiseInTree(nodeOf(child));
  }

  /**
   * Its class and name, as error messages give them.
   * @group Tree
   */
  override toString(): string {
    const name = nodeOf(this).extras?.name;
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
    const node = nodeOf(this);
    const showChanges = (checkMask(this, 'recActions', mask, Actions.ALL_ACTIONS) ^ node.recActions) & Actions.SHOWALL;
    if (node.extras?.maskWhenVisible !== undefined) {
      node.extras.maskWhenVisible = mask;
      return;
    }
    node.flags &= ~DISABLED;
    if (showChanges) damagePlace(node);
    node.recActions = mask;
    if (!showChanges) return;
    damagePlace(node);
    notifyParent(node);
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
   * This does not undo `disable()`: a mask that was narrowed before is lost.
   * @group Cascade
   */
  enable(): void {
    const node = nodeOf(this);
    this.recActions = Actions.ALL_ACTIONS;
    if (!isDue(node) || node.flags & PENDING) return;
    this.activate();
    retractIfOvertaken(node);
  }

  /**
   * Greys the subtree out, or brings it back. Greyed widgets are drawn and swallow what hits them, but no handler is called.
   * @group Input
   */
  setInputEnabled(enabled: boolean): void {
    const node = nodeOf(this);
    if (enabled === !(node.flags & INPUT_OFF)) return;
    node.setFlag(INPUT_OFF, !enabled);
    asOneChange(() => node.eachInTree(updateGreyed));
    damageTree(node);
  }

  /**
   * False if it or an ancestor is greyed out.
   * @group Input
   */
  get inputEnabled(): boolean {
    return !nodeOf(this).greyed;
  }

  /**
   * The lists that it is on when active: bits of `Events`.
   * @group Input
   */
  get used(): number {
    return nodeOf(this).used;
  }

  /**
   * Adds lists to `used`. A live widget goes to the front of those that it was not on.
   * @group Input
   */
  addUsedEvents(mask: number): void {
    const node = nodeOf(this);
    const added = checkMask(this, 'used', mask, ALL_EVENTS) & ~node.mask;
    node.used |= mask;
    if (added && node.flags & ACTIVE) node.scene?.lists.join(node, added, true);
  }

  /**
   * Takes lists out of `used`.
   * @group Input
   */
  removeUsedEvents(mask: number): void {
    const node = nodeOf(this);
    node.used &= ~checkMask(this, 'used', mask, ALL_EVENTS);
    node.owner?.leave(node, mask);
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
   * `HOVER`: the pointer came or left. A widget that listens only for its `onHover` leaves the hover to what is behind it.
   * @group Input
   */
  override hover(_on: boolean): HandlerResult {
    return nodeOf(this).extras?.onHover && !this.blocksPointer ? PASS_THROUGH : undefined;
  }

  /**
   * Whether it keeps the pointer from what is behind it in the lists, and from the game.
   * @group Input
   */
  get blocksPointer(): boolean {
    return (nodeOf(this).flags & BLOCKS_POINTER) !== 0;
  }

  set blocksPointer(blocks: boolean) {
    setBlocksPointer(nodeOf(this), blocks);
  }

  /**
   * The CSS cursor while it is hovered, for which it must use `Events.HOVER`.
   * @group Input
   */
  get cursor(): string | undefined {
    return nodeOf(this).extras?.cursor;
  }

  set cursor(cursor: string | undefined) {
    nodeOf(this).needExtras().cursor = cursor;
  }

  /**
   * Whether Tab, the arrows and a press can give it the focus.
   * @group Focus
   */
  get focusable(): boolean {
    return (nodeOf(this).flags & FOCUSABLE) !== 0;
  }

  set focusable(focusable: boolean) {
    nodeOf(this).setFlag(FOCUSABLE, focusable);
  }

  /**
   * Whether a press focuses it, if it is focusable. A button overrides this, so that a click leaves the keys to the game.
   * @group Focus
   */
  get focusOnPress(): boolean {
    return true;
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
    this.moveTo(x, nodeOf(this).y);
  }

  /**
   * Distance from the parent's top edge.
   * @group Geometry
   */
  get y(): number {
    return nodeOf(this).y;
  }

  set y(y: number) {
    this.moveTo(nodeOf(this).x, y);
  }

  /**
   * Its width. One that comes from content or a layout is right once it is in an engine and the frame has run.
   * @group Geometry
   */
  get width(): number {
    return nodeOf(this).width;
  }

  set width(width: number) {
    this.setLayoutHints({ width: checkNumber(this, 'width', width, 0) });
  }

  /**
   * Its height.
   * @group Geometry
   */
  get height(): number {
    return nodeOf(this).height;
  }

  set height(height: number) {
    this.setLayoutHints({ height: checkNumber(this, 'height', height, 0) });
  }

  /**
   * Moves it, and the children that have `SHARE_POS`, to a place relative to its parent. This drops its anchor.
   * @group Geometry
   */
  moveTo(x: number, y: number): void {
    move(nodeOf(this), checkNumber(this, 'x', x), checkNumber(this, 'y', y));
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
   * What it asks of its parent's layout.
   * @group Layout
   */
  get layoutHints(): LayoutHints {
    return hintsOf(nodeOf(this));
  }

  /**
   * Changes some hints. One that is given as `undefined` is dropped.
   * @group Layout
   */
  setLayoutHints(hints: LayoutHints): void {
    setHints(nodeOf(this), hints);
  }

  /**
   * Override to size it from its content, which should wrap at `maxWidth` if it can.
   * @group Layout
   */
  measureContent(_maxWidth: number, _measurer: TextMeasurer): Size {
    return { width: 0, height: 0 };
  }

  /**
   * Override to lay out its children, with their `setBounds`. It runs when they or its own size have changed.
   * @group Layout
   */
  arrangeChildren(): void {}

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
   * and restoring the context.
   * @group Painting
   */
  paintWith(_brush: Brush): void {}

  /**
   * Draws the focus ring, over its children and up to 4 pixels outside it, while keys or a gamepad are in use.
   * @group Painting
   */
  paintFocus(brush: Brush): void {
    const { width, height, theme } = nodeOf(this);
    brush.focusRing(theme, -3, -3, width + 6, height + 6, theme.radius + 3);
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
    if (this.show !== defaults.methods.show) noticeOverrides(node);
    redraw(node, part);
  }

  /**
   * How far outside `pos` it paints.
   * @group Painting
   */
  get paintMargin(): number {
    return nodeOf(this).extras?.margin ?? 0;
  }

  set paintMargin(margin: number) {
    const node = nodeOf(this);
    if (checkNumber(this, 'paintMargin', margin, 0) === (node.extras?.margin ?? 0)) return;
    changeAppearance(node, () => {
      node.needExtras().margin = margin;
    });
  }

  /**
   * The theme in effect here: the engine's, with the overrides of this widget and its ancestors.
   * @group Painting
   */
  get theme(): Theme {
    return nodeOf(this).theme;
  }

  /**
   * Replaces the tokens that it overrides for its subtree. `undefined` overrides none.
   * @group Painting
   */
  overrideTheme(tokens: Partial<Theme> | undefined): void {
    const node = nodeOf(this);
    node.needExtras().themeOverrides = tokens && checkTokens(this, tokens);
    damageTree(node);
    restyle(node, false);
    damageTree(node);
  }

  /**
   * Called after its theme, or the fonts, have changed. Drop whatever you derived from them.
   * @group Painting
   */
  themeChanged(): void {}
}

// Bundlers rename a class that mentions itself, and errors would then show that name.
function noteClass(subclass: new () => object): void {
  defaults.methods ??= Widget.prototype;
  keepShape(Widget, subclass);
}

export interface Widget {
  /**
   * A rectangle in screen coordinates outside which an overridden `receiveEvent` would always say no, so that it can be
   * indexed. It is read again after the widget moves, is resized or calls `redraw()`.
   * @group Input
   */
  readonly hitBounds?: Rect | undefined;
}
