import type { Box } from '@banneret/dispatch/internal';
import { HitTest, LISTENER, Listener, setBox } from '@banneret/dispatch/internal';
import { darkTheme, type Theme } from '../theme/theme';
import type { Task } from '../time/timers';
import type { StageCore } from '../widget/stage-core';
import type { Widget } from '../widget/widget';
import { Actions } from './actions';
import type { ChildList } from './children';
import type { LayoutState } from './layout-state';

export const ACTIVE = 1 << 0;
/** Constructed under a live parent, and waiting to be activated. */
export const PENDING = 1 << 1;
/** Its mask is empty because of `disable()`, so it still keeps its offset. */
export const DISABLED = 1 << 2;
export const DISPOSED = 1 << 3;
/** Being taken out of its tree, so it must not be activated. */
export const LEAVING = 1 << 4;
export const INPUT_OFF = 1 << 5;
export const BLOCKS_POINTER = 1 << 6;
export const CLIPS = 1 << 7;
export const FOCUSABLE = 1 << 8;
export const FOCUS_RING = 1 << 9;
/** It has its own `paint`, `show` or `showAll`, whose antialiasing may bleed. */
export const PAINTS_FREELY = 1 << 10;
export const ANIMATED = 1 << 11;
export const AUTO_WIDTH = 1 << 12;
export const AUTO_HEIGHT = 1 << 13;
export const MEASURES = 1 << 14;
export const ARRANGES = 1 << 15;
export const MEASURE_DIRTY = 1 << 16;
export const ARRANGE_DIRTY = 1 << 17;
export const QUEUED = 1 << 18;
/** Its parent's layout gives it its place. */
export const PLACED = 1 << 19;
/** It has changed since its parent's grid was built. */
export const MOVED_SINCE_INDEXED = 1 << 20;
export const WINDOW = 1 << 21;
/** The screen or the overlay. */
export const ROOT = 1 << 22;

/** What few widgets have, kept apart so that the many stay small. */
export class Extras {
  name = '';
  margin = 0;
  cursor: string | undefined;
  themeOverrides: Partial<Theme> | undefined;
  tasks: Set<Task> | undefined;
  /** On the top of a tree: the widget that gets the focus as soon as it can. */
  focusWish: WidgetNode | undefined;
}

/** The methods of a bare `Widget`, to tell which ones a subclass has overridden. `Widget` fills this in. */
export const defaults: { methods: Widget } = {} as { methods: Widget };

/** A widget's inner state. Keeping it here leaves a subclass free to use any name for its own fields. */
export class WidgetNode extends Listener<Widget> {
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
  stage: StageCore | null = null;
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
    return setBox(out, left + inset.left, top + inset.top, left + width - inset.right, top + height - inset.bottom);
  }

  setFlag(flag: number, on: boolean): void {
    this.flags = on ? this.flags | flag : this.flags & ~flag;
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

  /** Its window, the overlay, or the top of a tree that is on no stage. */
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
    if (this.children) this.eachChild((child: WidgetNode): void => child.eachInTree(visit));
  }
}

export function nodeOf(widget: Widget): WidgetNode {
  return widget[LISTENER];
}
