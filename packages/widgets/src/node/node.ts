import { Events, type Point } from '@banneret/dispatch';
import { type Box, HitTest, LISTENER, Listener, refuse, setBox } from '@banneret/dispatch/internal';
import { isRoundedOff, type RoundBox, roundBox } from '../drawing/round-box';
import { snap } from '../geometry/snap';
import type { Looks } from '../styles/look';
import type { OwnStyle } from '../styles/stylist';
import { darkTheme, type Theme } from '../theme/theme';
import { Actions } from './actions';
import type { ChildList } from './children';
import { FOCUS_RING, PAINTS_FREELY, PAINTS_SCRIM, WINDOW } from './flags';
import type { GivenHints } from './hints';
import type { CoverLayer, TransformLayer } from './layer';
import type { LayoutState } from './layout-state';
import type { NodeOwner } from './owner';
import type { Scene } from './scene';

/** Further than any screen reaches. */
const SCRIM_REACH = 20_000;

/** The options that the passes read. The values of every other option lie in the same object. */
export interface CoreOptions extends GivenHints {
  readonly name: string;
  readonly x?: number | undefined;
  readonly y?: number | undefined;
  readonly used: number;
  readonly theme?: Partial<Theme> | undefined;
  readonly onHover?: ((hovered: boolean) => void) | undefined;
  readonly onFocus?: ((focused: boolean) => void) | undefined;
  [name: string]: unknown;
}

/** What one widget has for an option in place of the default of its class. */
export interface OwnDefault {
  /** What its control has set. */
  value?: unknown;
  /** What a style gives, which comes first. */
  styled?: unknown;
  /** Whether they count, because the option was not given. */
  inEffect: boolean;
}

/** What few widgets have. It is kept apart, and most fields take no room until they are set, so that the many stay small. */
export class Extras {
  /** How far outside its box it paints. */
  margin = 0;
  /** Among siblings, a higher one is painted later. */
  stackOrder = 0;
  /** Its layer, while it lies still over something in motion. */
  cover: CoverLayer | undefined;
  /** Called once when it is disposed. */
  cleanups: Set<() => void> | undefined;
  /** Called after it has come to an engine, or left one. */
  declare onSceneChange: Set<() => void> | undefined;
  /** On the top of a tree: the widget that gets the focus as soon as it can. */
  declare focusWish: WidgetNode | undefined;
  /** While it is not `visible`: the `recActions` that programs see, and that it gets back. */
  declare maskWhenVisible: number | undefined;
  /** What its `theme` option is laid over, in place of its parent's theme. */
  declare inheritedTheme: Theme | undefined;
  /** Whether it clips at its own edges, and not within its padding. */
  declare clipsAtEdges: boolean | undefined;
  /** The inner part that gets the children which a program gives it. */
  declare childHolder: WidgetNode | undefined;
  /** Whether it is a world layer. */
  declare holdsWorld: boolean | undefined;
  /** Hears the pointer in its place while it is greyed. */
  declare standIn: Listener | undefined;
  /** What stands in for some options while they are not given. */
  declare defaults: Map<string, OwnDefault> | undefined;
  /** What its `style` and the options of its look come to, or `true` if they must be read again. */
  declare ownStyle: OwnStyle | true;
  /** The bits of the conditions that the inspector makes hold, whatever its state. */
  declare forced: number | undefined;
  /** Where it was declared among the runs of children that lists keep in its parent. */
  declare rank: { readonly among: object; readonly value: number } | undefined;
  /** What other code keeps with it, by class. */
  declare attachments: Map<object, object> | undefined;
  // These are attachments too, whose types lie higher up. Every frame reads them, so they have fields of their own.
  declare nodeTransform: object | undefined;
  declare animationRuns: object | undefined;
}

/** A widget's inner state. Keeping it here leaves a subclass free to use any name for its own fields. */
export class WidgetNode extends Listener<NodeOwner> {
  declare space: TransformLayer | null;
  flags = 0;
  recActions: number = Actions.ALL_ACTIONS;
  /** The lists that its own code has added to those of its options. */
  addedLists = 0;
  x = 0;
  y = 0;
  depth = 0;
  parent: WidgetNode | null = null;
  /** Its place among its parent's children. */
  index = 0;
  children: ChildList | null = null;
  scene: Scene | null = null;
  theme: Theme = darkTheme;
  layout: LayoutState | null = null;
  extras: Extras | null = null;
  /** What styles give it right now, if it has any style or part. */
  looks: Looks | null = null;
  /** Not 0 while it waits for the style pass. */
  restyle = 0;
  /** The value of every option. Those that were not given are inherited from the defaults of its class. */
  readonly options: CoreOptions;
  /** The methods of `Widget` itself, by which the passes tell which ones a subclass has overridden. */
  readonly base: NodeOwner;

  constructor(widget: NodeOwner, base: NodeOwner, defaults: object) {
    super(widget);
    this.base = base;
    this.options = Object.create(defaults);
  }

  /** The lists that it is on while it is active. */
  get used(): number {
    const { used, onHover } = this.options;
    return used | this.addedLists | (onHover || this.looks?.followsPointer ? Events.HOVER : 0);
  }

  override chooseHitTest(): number {
    const widget = this.receiver;
    if (widget.receiveEvent === this.base.receiveEvent) return HitTest.BOX;
    return widget.hitBounds ? HitTest.BOUNDED : HitTest.ANYWHERE;
  }

  override viewport(out: Box): Box {
    const { left, top, width, height } = this;
    const inset = this.children?.insets;
    if (!inset || this.extras?.clipsAtEdges) return super.viewport(out);
    const x = this.mirrored ? left + inset.right - inset.left : left;
    return setBox(out, x + inset.left, top + inset.top, x + width - inset.right, top + height - inset.bottom);
  }

  override boxHolds(point: Point): boolean {
    return super.boxHolds(point) && !(this.looks?.hasOwnRadius && this.roundsOff(point));
  }

  override roundsOff(point: Point): boolean {
    return !!this.looks?.box.radius && isRoundedOff(this.shapeOnPixels(), point);
  }

  /** Its box with its radius, as it is painted. */
  shapeOnPixels(): RoundBox {
    const scale = this.scene?.damage.scale ?? 1;
    const [x, y] = [snap(this.left, scale), snap(this.top, scale)];
    const [width, height] = [snap(this.left + this.width, scale) - x, snap(this.top + this.height, scale) - y];
    return roundBox({ x, y, width, height }, this.looks?.box.radius ?? 0);
  }

  override standIn(): Listener | undefined {
    return this.greyed ? (this.extras?.standIn ?? this.parent?.standIn()) : undefined;
  }

  override worldAround(): Listener | undefined {
    return this.parent?.extras?.holdsWorld ? this.parent : this.parent?.worldAround();
  }

  /** Whether it may have the focus. One that is greyed out by itself may if its stand-in hears the focus, to say why it is greyed. */
  get mayHoldFocus(): boolean {
    return !this.greyed || (!this.parent?.greyed && this.extras?.standIn?.receiver.focusChanged !== undefined);
  }

  setFlag(flag: number, on: boolean): void {
    this.flags = on ? this.flags | flag : this.flags & ~flag;
  }

  /** Whether its children's `x` counts from its right edge. What is on the overlay follows places on the screen. */
  get mirrored(): boolean {
    return this.theme.direction === 'rtl' && this !== this.scene?.overlay;
  }

  /** How far right of its left edge its children have their origin. */
  get childOrigin(): number {
    const x = this.children?.originX ?? 0;
    return this.mirrored ? this.width - x : x;
  }

  /** How far right of that origin of its parent's its own left edge is. */
  get ownOffset(): number {
    return this.parent?.mirrored ? -this.x - this.width : this.x;
  }

  /** The parent of the children that a program gives it: itself, or an inner part. */
  get holder(): WidgetNode {
    return this.extras?.childHolder ?? this;
  }

  needExtras(): Extras {
    this.extras ??= new Extras();
    return this.extras;
  }

  /** How far outside its box it may paint. */
  get margin(): number {
    if (this.flags & PAINTS_SCRIM) return SCRIM_REACH;
    const own = Math.max(this.extras?.margin ?? 0, this.looks?.reach ?? 0) + (this.flags & PAINTS_FREELY ? 1 : 0);
    return this.flags & FOCUS_RING && own < 4 ? 4 : own;
  }

  /** Its window, the overlay, or the top of a tree that is in no engine. */
  get treeTop(): WidgetNode {
    let node: WidgetNode = this;
    while (node.parent && !(node.flags & WINDOW)) node = node.parent;
    return node;
  }

  isWithin(ancestor: WidgetNode): boolean {
    let node: WidgetNode | null = this;
    while (node && node !== ancestor) node = node.parent;
    return node !== null;
  }

  /** Visits the children that it has now. `visit` may change the tree. */
  eachChild(visit: (child: WidgetNode) => void): void {
    const { children } = this;
    if (!children) return;
    const { nodes, walked } = children;
    children.walked = nodes;
    for (let at = 0, count = nodes.length; at < count; at++) {
      const child = nodes[at];
      if (child?.parent === this) visit(child);
    }
    children.walked = walked;
  }

  /** Visits itself and everything below it, in paint order. */
  eachInTree(visit: (node: WidgetNode) => void): void {
    visit(this);
    if (this.children) this.eachChild((child) => child.eachInTree(visit));
  }
}

export function nodeOf(widget: { readonly [LISTENER]: WidgetNode }): WidgetNode {
  return widget[LISTENER];
}

/** The node of `value`, which is refused in the name of `owner` if it is no widget. */
export function checkWidget(owner: unknown, what: string, value: { readonly [LISTENER]: WidgetNode }): WidgetNode {
  return value?.[LISTENER] ?? refuse(owner, what, value, 'a widget');
}

/**
 * Calls `join` if `node` is in an engine, and again each time that it comes to one. What that returns is called when it leaves, or when
 * the result is called, which ends this.
 */
export function followScene(node: WidgetNode, join: (scene: Scene) => (() => void) | void): () => void {
  const extras = node.needExtras();
  let leave: (() => void) | void;
  const follow = (scene: Scene | null = node.scene): void => {
    const left = leave;
    leave = undefined;
    if (typeof left === 'function') left();
    if (scene) leave = join(scene);
  };
  extras.onSceneChange ??= new Set();
  extras.onSceneChange.add(follow);
  follow();
  return () => {
    if (extras.onSceneChange?.delete(follow)) follow(null);
  };
}
