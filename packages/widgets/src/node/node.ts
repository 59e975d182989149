import { type Box, HitTest, LISTENER, Listener, setBox } from '@banneret/dispatch/internal';
import type { Transition } from '../theme/motion';
import { darkTheme, type Theme } from '../theme/theme';
import { Actions } from './actions';
import type { ChildList } from './children';
import type { FeedbackKind, FeedbackSink } from './feedback';
import { FOCUS_RING, PAINTS_FREELY, WINDOW } from './flags';
import type { TransformLayer } from './layer';
import type { LayoutState } from './layout-state';
import { defaults, type NodeOwner } from './owner';
import type { Scene, Task } from './scene';

/** What few widgets have, kept apart so that the many stay small. */
export class Extras {
  name = '';
  margin = 0;
  /** Among siblings, a higher one is painted later. */
  stackOrder = 0;
  cursor: string | undefined;
  themeOverrides: Partial<Theme> | undefined;
  tasks: Set<Task> | undefined;
  /** Called after it has come to an engine, or left one. */
  onSceneChange: (() => void) | undefined;
  /** On a window or a child of the overlay: called whenever the layout has settled, to keep up with what has moved. */
  afterLayout: (() => void) | undefined;
  /** Has the last word on the box that its own size and anchor give it. */
  place: ((node: WidgetNode, x: number, y: number, width: number, height: number) => void) | undefined;
  /** Called once when it is disposed. */
  cleanups: Set<() => void> | undefined;
  /** On the top of a tree: the widget that gets the focus as soon as it can. */
  focusWish: WidgetNode | undefined;
  // Rarer still, so these take no room until they are set.
  /** While it is not `visible`: the `recActions` that programs see, and that it gets back. */
  declare maskWhenVisible: number | undefined;
  declare onHover: ((hovered: boolean) => void) | undefined;
  declare onFocus: ((focused: boolean) => void) | undefined;
  /** Hears the pointer for its tooltip while it is greyed. */
  declare standIn: Listener | undefined;
  /** Takes the feedback that it reports unasked, in place of the scene. */
  declare relay: FeedbackSink | undefined;
  /** On a button: the shortcut that clicks it, which is refused while it is greyed. */
  declare hotkey: string | undefined;
  /** On a window: how it comes and goes, if not as its theme says. */
  declare transition: Transition | undefined;
  // Each of these belongs to one higher module, which knows its type. A `WeakMap` there would be tidier, but the collector
  // moves such values in the order of their hashes, and so scatters in memory what every frame reads in order.
  declare nodeTransform: object | undefined;
  declare animationRuns: object | undefined;
  declare nodeWatchers: object | undefined;
  declare boundOptions: object | undefined;
}

/** A widget's inner state. Keeping it here leaves a subclass free to use any name for its own fields. */
export class WidgetNode extends Listener<NodeOwner> {
  declare space: TransformLayer | null;
  flags = 0;
  recActions: number = Actions.ALL_ACTIONS;
  used = 0;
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

  override chooseHitTest(): number {
    const widget = this.receiver;
    if (widget.receiveEvent === defaults.methods.receiveEvent) return HitTest.BOX;
    return widget.hitBounds ? HitTest.BOUNDED : HitTest.ANYWHERE;
  }

  override viewport(out: Box): Box {
    const { left, top, width, height } = this;
    const inset = this.children?.insets;
    if (!inset) return super.viewport(out);
    const x = this.mirrored ? left + inset.right - inset.left : left;
    return setBox(out, x + inset.left, top + inset.top, x + width - inset.right, top + height - inset.bottom);
  }

  override standIn(): Listener | undefined {
    return this.greyed ? (this.extras?.standIn ?? this.parent?.standIn()) : undefined;
  }

  /** Reports what every control reports unasked. One that differs has a relay, which keeps its code out of the smallest page. */
  feedback(kind: FeedbackKind): void {
    (this.extras?.relay ?? this.scene?.feedback)?.(kind, this.receiver);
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

  needExtras(): Extras {
    this.extras ??= new Extras();
    return this.extras;
  }

  /** How far outside its box it may paint. */
  get margin(): number {
    const own = (this.extras?.margin ?? 0) + (this.flags & PAINTS_FREELY ? 1 : 0);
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
