import { EventDispatcher, type Rect } from '@banneret/dispatch';
import type { Listener, Router } from '@banneret/dispatch/internal';
import type { TextMeasurer } from '../drawing/text-measurer';
import { ACTIVE, FOCUS_RING, FOCUSABLE, nodeOf, PENDING, QUEUED, ROOT, WidgetNode } from '../node/node';
import { activatePending, raiseInLists } from '../passes/activation';
import { changeAppearance, Damage } from '../passes/damage';
import { LayoutQueue } from '../passes/layout/layout-queue';
import { restyle } from '../passes/membership';
import { place } from '../passes/placement';
import { darkTheme, type Theme } from '../theme/theme';
import type { Task } from '../time/timers';
import type { Clipboard, Stage } from './stage';
import { Widget } from './widget';

/** Activation may construct widgets, and so may layout. This many turns of the two are allowed before each event. */
const SETTLE_ROUNDS = 16;

/** Everything that the widgets of one engine share. */
export class StageCore implements Stage {
  readonly events: EventDispatcher = new EventDispatcher();
  readonly router: Router = this.events.router;
  readonly damage: Damage = new Damage();
  readonly layout: LayoutQueue = new LayoutQueue(this.router.lists.faults);
  /** New children of live widgets that no scope will activate. */
  readonly pending: WidgetNode[] = [];
  readonly animated = new Set<WidgetNode>();
  readonly tasks = new Set<Task>();
  /** The parent of the windows. No cascade starts here: the window stack decides who listens. */
  readonly screen: WidgetNode = this.#root('screen', ROOT);
  readonly overlay: Widget = this.#root('overlay', ROOT | ACTIVE).receiver;
  readonly measurer: TextMeasurer;
  readonly clipboard: Clipboard;
  readonly announce: Stage['announce'];
  topWindow: WidgetNode | null = null;
  theme: Theme = darkTheme;
  time = 0;
  reducedMotion = false;
  #stampAtRaise = 0;
  readonly #reveals = new Map<WidgetNode, Rect | undefined>();
  readonly #awaited = new WeakSet<object>();

  constructor(measurer: TextMeasurer, clipboard: Clipboard, announce: Stage['announce']) {
    this.measurer = measurer;
    this.clipboard = clipboard;
    this.announce = announce;
    const { router } = this;
    router.prepare = (): void => this.settle();
    router.onModeChange = (): void => this.#updateRing(router.focus.current);
    router.pointers.onPress = (pressed: Listener | null): void => this.#focusAfterPress(pressed);
    router.focus.onChange = (lost: Listener | null, gained: Listener | null): void => {
      this.#updateRing(lost);
      this.#updateRing(gained);
    };
  }

  get width(): number {
    return this.screen.width;
  }

  get height(): number {
    return this.screen.height;
  }

  get timerCount(): number {
    return this.tasks.size;
  }

  resize(width: number, height: number): void {
    place(this.screen, 0, 0, width, height);
    place(nodeOf(this.overlay), 0, 0, width, height);
    this.screen.eachChild((window: WidgetNode): void => window.receiver.invalidateLayout());
  }

  /** Measures, lays out and paints everything again: the theme or the fonts have changed. */
  restyle(): void {
    this.damage.addAll();
    restyle(this.screen, true);
    restyle(nodeOf(this.overlay), true);
  }

  /** Paints the screen again when an image that something wanted to draw has loaded or failed. */
  repaintAfter(loading: PromiseLike<unknown>): void {
    if (this.#awaited.has(loading)) return;
    this.#awaited.add(loading);
    const repaint = (): void => this.damage.addAll();
    loading.then(repaint, repaint);
  }

  /** Lets time pass for timers and tweens. One that starts meanwhile waits for the next frame. */
  advance(ms: number): void {
    this.time += ms;
    if (this.tasks.size === 0) return;
    for (const task of [...this.tasks]) if (this.tasks.has(task)) task(ms);
  }

  /** Does what waits for the next dispatch or paint: activation, layout, focus, and the overlay's place in front. */
  settle(): void {
    for (
      let round = 0;
      round < SETTLE_ROUNDS && (this.pending.length > 0 || this.layout.size > 0 || this.#reveals.size > 0);
      round++
    ) {
      activatePending(this.pending);
      this.layout.run();
      const reveals = [...this.#reveals];
      this.#reveals.clear();
      for (const [node, part] of reveals)
        this.router.lists.faults.guard((): void => node.receiver.scrollIntoView(part));
    }
    const overlay = nodeOf(this.overlay);
    this.grantFocusWish(this.topWindow);
    this.grantFocusWish(overlay);
    const { lists } = this.router;
    if (this.#stampAtRaise === lists.newest) return;
    raiseInLists(overlay);
    this.#stampAtRaise = lists.newest;
  }

  /** Keeps a `scrollIntoView` until after the layout if that may still move `node` in a view, and says whether it did. */
  postponeReveal(node: WidgetNode, part: Rect | undefined): boolean {
    let unsettled: WidgetNode | null = node.clipper && node;
    while (unsettled && !(unsettled.flags & QUEUED)) unsettled = unsettled.parent;
    this.#reveals.delete(node);
    if (unsettled) this.#reveals.set(node, part);
    return unsettled !== null;
  }

  grantFocusWish(top: WidgetNode | null): void {
    const wish = top?.extras?.focusWish;
    if (!wish || !top.extras || wish.flags & PENDING) return;
    top.extras.focusWish = undefined;
    try {
      if (wish.flags & ACTIVE && wish.treeTop === top) wish.receiver.focus();
    } catch (error) {
      this.router.lists.faults.report(error);
    }
  }

  #root(name: string, flags: number): WidgetNode {
    const node = nodeOf(new Widget({ name, parent: null, width: 0, height: 0 }));
    node.flags |= flags;
    node.stage = this;
    return node;
  }

  #updateRing(node: Listener | null): void {
    if (!(node instanceof WidgetNode)) return;
    const { mode, focus } = this.router;
    const shown = focus.current === node && (mode === 'keyboard' || mode === 'gamepad');
    changeAppearance(node, (): void => node.setFlag(FOCUS_RING, shown));
  }

  /** A press elsewhere takes the focus away, unless it is on a part of the focused widget or on a popup. */
  #focusAfterPress(pressed: Listener | null): void {
    const { focus } = this.router;
    if (pressed instanceof WidgetNode) {
      if (pressed.flags & FOCUSABLE && pressed.receiver.focusOnPress) return focus.set(pressed);
      if (focus.current instanceof WidgetNode && pressed.isWithin(focus.current)) return;
      if (pressed.isWithin(nodeOf(this.overlay))) return;
    }
    focus.set(null);
  }
}
