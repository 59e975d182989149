import { createCanvas } from '@napi-rs/canvas';
import { ModelFocus } from './focus';
import { ModelInput } from './input';
import { ModelLists } from './lists';
import { paintScreen } from './painting';
import { ACTIVATE, type Screen, type Script } from './spec';
import { inPaintOrder } from './transforms';
import type { ModelWidget } from './widget';

/** The stack of windows, and the frame. */
export class ModelEngine {
  readonly stack: ModelWidget[] = [];
  readonly queue: any[] = [];
  readonly lists = new ModelLists();
  readonly focus = new ModelFocus(this);
  readonly input = new ModelInput(this);
  readonly context;
  /** New children of live widgets, which wait to be activated. */
  pending: ModelWidget[] = [];
  /** The parents in which a `zIndex` has changed since the last event. */
  readonly restacked = new Set<ModelWidget>();
  private popped: ModelWidget[] = [];
  private owed: (() => void)[] = [];
  private depth = 0;
  private stackChanges: (() => void)[] | null = null;

  constructor(
    readonly screen: Screen,
    readonly script: Script,
  ) {
    const { width, height, pixelRatio } = screen;
    this.context = createCanvas(Math.round(width * pixelRatio), Math.round(height * pixelRatio)).getContext('2d');
  }

  get top() {
    return this.stack.at(-1);
  }

  /** What receivers are owed is paid when the outermost change is complete. */
  change(action: () => void) {
    this.depth++;
    action();
    if (--this.depth === 0) while (this.owed.length > 0) this.owed.shift()!();
  }

  owe(call: () => void) {
    this.change(() => this.owed.push(call));
  }

  stopWaiting(widget: ModelWidget) {
    this.pending = this.pending.filter((other) => other !== widget);
  }

  pushWindow(window: ModelWidget) {
    this.changeStack(() => {
      this.focus.cover(this.top);
      this.top?.deactivate();
      this.stack.push(window);
      this.wakeTop();
    });
  }

  popWindow() {
    this.changeStack(() => {
      const window = this.stack.pop();
      if (!window) return;
      window.detach();
      this.popped.push(window);
      this.wakeTop();
    });
  }

  frame(ms: number) {
    for (const event of this.queue.splice(0)) if (!this.input.dispatch(event)) this.script.unhandled(event);
    this.input.tick(ms);
    for (const widget of this.stack.flatMap((window) => window.subtree)) widget.followWorld();
    this.input.settleHover();
    this.input.hover.age();
    this.settle();
    if (!this.screen.inputOnly) paintScreen(this, this.context);
    for (const window of this.popped.splice(0)) window.dispose();
  }

  /** Does what waits for the next event or paint. */
  settle() {
    for (const widget of this.pending.splice(0))
      if (widget.parent?.active && widget.mask & ACTIVATE) widget.activateInPlace();
    this.focus.grantWish();
    const painted = (widget: ModelWidget): ModelWidget[] => [widget, ...inPaintOrder(widget).flatMap(painted)];
    this.lists.placeLate(this.stack.flatMap(painted).filter((widget) => widget.active));
    for (const parent of this.stack.flatMap((window) => window.subtree)) {
      if (this.restacked.has(parent) || parent.children.some((child) => child.transform.zIndex !== 0))
        this.lists.tradePlaces(inPaintOrder(parent));
    }
    this.restacked.clear();
  }

  private wakeTop() {
    if (this.top && this.top.mask & ACTIVATE) this.top.activate();
    this.focus.grantWish();
  }

  private changeStack(change: () => void) {
    if (this.stackChanges) return void this.stackChanges.push(change);
    this.stackChanges = [change];
    while (this.stackChanges.length > 0) this.change(this.stackChanges.shift()!);
    this.stackChanges = null;
  }
}
