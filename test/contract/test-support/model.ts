// The contract, written as plainly as it can be: arrays, a linear walk and a full repaint. It shares no code with the toolkit.
import { createCanvas } from '@napi-rs/canvas';

export const [LCLICK, SHOW_POPUP, HOVER, MOVE, WHEEL, KEY_NAME, TIME] = [1, 4, 8, 16, 128, 1024, 4096];
export const LISTS = [LCLICK, SHOW_POPUP, HOVER, MOVE, WHEEL, KEY_NAME, TIME];
const [ACTIVATE, DEACTIVATE, UPDATE, SHOWALL, SHARE_POS] = [1, 2, 4, 8, 16];
/** The place of a blocker is where it was activated. */
const BLOCKER = -1;

export interface Spec {
  id: number;
  x: number;
  y: number;
  width: number;
  height: number;
  used: number;
  blocksPointer: boolean;
  clip: boolean;
  /** How it decides what hits it: its box, the left half of it, or a wider box. */
  shape: 'box' | 'half' | 'wide' | 'wideWithBounds';
  look: 'none' | 'curves' | 'brush' | 'panel' | 'animated';
  color: string;
}

export interface Script {
  /** Runs a handler, and says whether it passes the event on. */
  handle(id: number, call: string): boolean;
  draw(ctx: any, spec: Spec, width: number, height: number, animated: boolean): void;
}

export function shapeHolds(shape: Spec['shape'], pos: any, point: any) {
  const reach = shape.startsWith('wide') ? 6 : 0;
  const width = shape === 'half' ? pos.width / 2 : pos.width;
  return (
    point.x >= pos.x - reach &&
    point.x < pos.x + width + reach &&
    point.y >= pos.y - reach &&
    point.y < pos.y + pos.height + reach
  );
}

export class ModelWidget {
  parent: ModelWidget | null = null;
  children: ModelWidget[] = [];
  x: number;
  y: number;
  width: number;
  height: number;
  used: number;
  mask = 31;
  active = false;
  disabled = false;
  disposed = false;
  inputOff = false;
  blocksPointer: boolean;

  constructor(
    readonly engine: ModelEngine,
    readonly spec: Spec,
    parent: ModelWidget | null,
  ) {
    ({
      x: this.x,
      y: this.y,
      width: this.width,
      height: this.height,
      used: this.used,
      blocksPointer: this.blocksPointer,
    } = spec);
    this.parent = parent;
    parent?.children.push(this);
    if (parent?.active) engine.pending.push(this);
  }

  get pos(): { x: number; y: number; width: number; height: number } {
    const origin = this.parent?.pos ?? { x: 0, y: 0 };
    return { x: origin.x + this.x, y: origin.y + this.y, width: this.width, height: this.height };
  }

  get ancestors(): ModelWidget[] {
    return this.parent ? [this.parent, ...this.parent.ancestors] : [];
  }

  get subtree(): ModelWidget[] {
    return [this, ...this.children.flatMap((child) => child.subtree)];
  }

  get greyed() {
    return [this, ...this.ancestors].some((widget) => widget.inputOff);
  }

  get recActions() {
    return this.mask;
  }

  set recActions(mask) {
    this.mask = mask;
    this.disabled = false;
  }

  accepts(point: any) {
    const hidden = this.ancestors.some((above) => above.spec.clip && !shapeHolds('box', above.pos, point));
    return !hidden && shapeHolds(this.spec.shape, this.pos, point);
  }

  activate() {
    if (this.active || !this.engine.stack.includes(this.ancestors.at(-1) ?? this)) return;
    this.active = true;
    this.engine.stopWaiting(this);
    this.engine.join(this, [BLOCKER, ...LISTS.filter((list) => this.used & list)]);
    for (const child of this.children) if (child.mask & ACTIVATE) child.activate();
  }

  deactivate() {
    this.engine.change(() => {
      this.engine.stopWaiting(this);
      if (!this.active) return;
      this.active = false;
      this.engine.leave(this, [BLOCKER, ...LISTS]);
      for (const child of this.children) if (child.mask & DEACTIVATE) child.deactivate();
    });
  }

  disable() {
    this.engine.change(() => {
      this.deactivate();
      this.mask = 0;
      this.disabled = true;
    });
  }

  enable() {
    this.recActions = 31;
    if ((this.parent?.active || this.engine.stack.at(-1) === this) && !this.engine.pending.includes(this))
      this.activate();
  }

  setInputEnabled(enabled: boolean) {
    this.inputOff = !enabled;
    if (!enabled) this.engine.change(() => this.subtree.map((widget) => this.engine.release(widget, LISTS)));
  }

  addUsedEvents(mask: number) {
    const added = LISTS.filter((list) => mask & ~this.used & list);
    this.used |= mask;
    if (this.active) this.engine.join(this, added);
  }

  removeUsedEvents(mask: number) {
    this.used &= ~mask;
    this.engine.change(() =>
      this.engine.leave(
        this,
        LISTS.filter((list) => mask & list),
      ),
    );
  }

  moveBy(dx: number, dy: number) {
    this.x += dx;
    this.y += dy;
    const keepInPlace = (widget: ModelWidget) => {
      for (const child of widget.children) {
        if (child.mask & SHARE_POS || child.disabled) keepInPlace(child);
        else [child.x, child.y] = [child.x - dx, child.y - dy];
      }
    };
    keepInPlace(this);
  }

  resize(width: number, height: number) {
    [this.width, this.height] = [width, height];
  }

  detach() {
    for (const widget of this.subtree) widget.deactivate();
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
    this.parent = null;
  }

  addChild(child: ModelWidget) {
    this.engine.change(() => {
      child.detach();
      child.parent = this;
      this.children.push(child);
      if (this.active && child.mask & ACTIVATE) child.activate();
    });
  }

  removeChild(child: ModelWidget) {
    this.engine.change(() => child.detach());
  }

  dispose() {
    for (const widget of this.subtree) widget.disposed = true;
    this.engine.change(() => this.detach());
  }

  bringToFront() {
    if (this.parent) this.parent.children = [...this.parent.children.filter((child) => child !== this), this];
    for (const widget of this.subtree)
      if (widget.active) this.engine.join(widget, [BLOCKER, ...LISTS.filter((list) => widget.used & list)]);
  }
}

interface Entry {
  widget: ModelWidget;
  list: number;
}

export class ModelEngine {
  stack: ModelWidget[] = [];
  pending: ModelWidget[] = [];
  /** Every list at once, front first. */
  entries: Entry[] = [];
  queue: any[] = [];
  readonly canvas;
  private popped: ModelWidget[] = [];
  private owed: (() => void)[] = [];
  private depth = 0;
  private stackChanges: (() => void)[] | null = null;
  private pointer: any = null;
  private hovered: { widget: ModelWidget; passes: boolean }[] = [];
  private hoverCalls = 0;
  private held: Record<string, { holder: ModelWidget | null; game: boolean } | undefined> = {};

  constructor(
    width: number,
    height: number,
    readonly script: Script,
    readonly unhandled: (event: any) => void,
  ) {
    this.canvas = createCanvas(width, height);
  }

  listeners(list: number) {
    return this.entries.filter((entry) => entry.list === list).map((entry) => entry.widget);
  }

  /** What receivers are owed is paid when the outermost change is complete. */
  change(action: () => void) {
    this.depth++;
    action();
    if (--this.depth === 0) while (this.owed.length > 0) this.owed.shift()!();
  }

  stopWaiting(widget: ModelWidget) {
    this.pending = this.pending.filter((other) => other !== widget);
  }

  join(widget: ModelWidget, lists: number[]) {
    this.entries = this.entries.filter((entry) => entry.widget !== widget || !lists.includes(entry.list));
    for (const list of lists) this.entries.unshift({ widget, list });
  }

  leave(widget: ModelWidget, lists: number[]) {
    this.entries = this.entries.filter((entry) => entry.widget !== widget || !lists.includes(entry.list));
    this.release(widget, lists);
  }

  release(widget: ModelWidget, lists: number[]) {
    for (const [name, held] of Object.entries(this.held)) {
      const [list, call] = {
        left: [LCLICK, 'clickCancel'],
        right: [SHOW_POPUP, 'closePopupWindow'],
        key: [KEY_NAME, ''],
      }[name] as [number, string];
      if (held?.holder !== widget || !lists.includes(list)) continue;
      held.holder = null;
      if (call) this.owed.push(() => this.call(widget, call));
    }
    if (lists.includes(HOVER)) this.unhover(widget);
  }

  changeStack(change: () => void) {
    if (this.stackChanges) return void this.stackChanges.push(change);
    this.stackChanges = [change];
    while (this.stackChanges.length > 0) this.change(this.stackChanges.shift()!);
    this.stackChanges = null;
  }

  pushWindow(window: ModelWidget) {
    this.changeStack(() => {
      this.stack.at(-1)?.deactivate();
      this.stack.push(window);
      window.activate();
    });
  }

  popWindow() {
    this.changeStack(() => {
      const window = this.stack.pop();
      if (!window) return;
      window.detach();
      this.popped.push(window);
      if ((this.stack.at(-1)?.mask ?? 0) & ACTIVATE) this.stack.at(-1)!.activate();
    });
  }

  frame() {
    for (const event of this.queue.splice(0)) if (!this.dispatch(event)) this.unhandled(event);
    this.walkAll(TIME, (widget) => this.call(widget, 'tick') && false);
    for (let round = 0, before = -1; round < 8 && before !== this.hoverCalls; round++) {
      before = this.hoverCalls;
      this.updateHover(this.open());
    }
    this.open();
    this.paint();
    for (const window of this.popped.splice(0)) window.dispose();
  }

  /** Activates what waits for that, and gives the lists as an event finds them. */
  private open() {
    for (const widget of this.pending.splice(0)) if (widget.parent?.active && widget.mask & ACTIVATE) widget.activate();
    return [...this.entries];
  }

  private call(widget: ModelWidget, call: string) {
    return !this.script.handle(widget.spec.id, call);
  }

  private hears(widget: ModelWidget, list: number) {
    return this.listeners(list).includes(widget) && !widget.greyed;
  }

  private walkAll(list: number, offer: (widget: ModelWidget) => boolean) {
    return this.open().some(
      (entry) => entry.list === list && this.entries.includes(entry) && !entry.widget.greyed && offer(entry.widget),
    );
  }

  private walk(found: Entry[], list: number, point: any, offer: (widget: ModelWidget) => boolean) {
    for (const entry of found) {
      const { widget } = entry;
      const blocks = entry.list === BLOCKER && widget.blocksPointer && !(widget.used & list);
      if ((entry.list !== list && !blocks) || !this.entries.includes(entry) || !widget.accepts(point)) continue;
      if (this.hears(widget, list)) {
        if (offer(widget)) return true;
        continue;
      }
      const behind = found.slice(found.indexOf(entry)).filter((other) => other.list === WHEEL);
      for (const view of list === WHEEL ? widget.ancestors : []) {
        const waits = behind.some((other) => other.widget === view && this.entries.includes(other));
        if (view.spec.clip && waits && !view.greyed && view.accepts(point) && offer(view)) break;
      }
      return true;
    }
    return false;
  }

  private unhover(widget: ModelWidget) {
    if (!this.hovered.some((entry) => entry.widget === widget)) return;
    this.hovered = this.hovered.filter((entry) => entry.widget !== widget);
    this.hoverCalls++;
    this.change(() => this.owed.push(() => this.call(widget, 'hover false')));
  }

  private updateHover(found: Entry[]) {
    const reached: ModelWidget[] = [];
    const offer = (widget: ModelWidget) => {
      let entry = this.hovered.find((other) => other.widget === widget);
      if (!entry) {
        const place = this.entries.find((other) => other.widget === widget && other.list === HOVER)!;
        for (const old of [...this.hovered].reverse()) if (!old.widget.accepts(this.pointer)) this.unhover(old.widget);
        if (!this.entries.includes(place) || widget.greyed) return false;
        entry = { widget, passes: false };
        this.hovered.push(entry);
        this.hoverCalls++;
        entry.passes = !this.call(widget, 'hover true');
      }
      reached.push(widget);
      return !entry.passes;
    };
    const stopped = this.pointer !== null && this.walk(found, HOVER, this.pointer, offer);
    for (const old of [...this.hovered].reverse()) if (!reached.includes(old.widget)) this.unhover(old.widget);
    return stopped;
  }

  private press(name: string, call: string, walk: (offer: (widget: ModelWidget) => boolean) => boolean) {
    const held = { holder: null as ModelWidget | null, game: false };
    this.held[name] = held;
    held.game = !walk((widget) => {
      held.holder = widget;
      if (this.call(widget, call)) return true;
      held.holder = null;
      return false;
    });
    return !held.game;
  }

  private lift(name: string, call: (holder: ModelWidget) => string) {
    const held = this.held[name];
    delete this.held[name];
    if (held?.holder) this.call(held.holder, call(held.holder));
    return !held?.game;
  }

  private dispatch(event: any) {
    const found = this.open();
    if ('x' in event) this.pointer = event;
    const left = event.button !== 'right';
    switch (event.type) {
      case 'pointermove': {
        const hovered = this.updateHover(found);
        const buttons = [this.held.left, this.held.right].filter(Boolean);
        if (buttons.some((held) => held!.game)) return false;
        const moved = this.walk(found, MOVE, event, (widget) => this.call(widget, 'mouseMoved'));
        return buttons.length > 0 || hovered || moved;
      }
      case 'pointerdown':
        return this.press(event.button, left ? 'clickPressed' : 'showPopupWindow', (offer) =>
          this.walk(found, left ? LCLICK : SHOW_POPUP, event, offer),
        );
      case 'pointerup':
        return this.lift(event.button, (holder) =>
          !left ? 'closePopupWindow' : holder.accepts(event) ? 'clickReleased' : 'clickCancel',
        );
      case 'wheel':
        return this.walk(found, WHEEL, event, (widget) => this.call(widget, 'wheelScrolled'));
      case 'keydown':
        return this.press('key', 'keyNamePressed', (offer) => this.walkAll(KEY_NAME, offer));
      case 'keyup':
        return this.lift('key', () => 'keyNameReleased');
      default:
        this.pointer = null;
        this.updateHover(found);
        return false;
    }
  }

  private paint() {
    const ctx = this.canvas.getContext('2d');
    const cascade = (widget: ModelWidget, action: number) => {
      if (!(widget.mask & action)) return;
      const { x, y, width, height } = widget.pos;
      // The brush draws on whole pixels, and a clip always does.
      const [left, top] = [Math.round(x), Math.round(y)];
      const whole = [left, top, Math.round(x + width) - left, Math.round(y + height) - top] as const;
      const box = ['brush', 'panel'].includes(widget.spec.look) ? whole : ([x, y, width, height] as const);
      ctx.save();
      ctx.translate(box[0], box[1]);
      ctx.beginPath();
      this.script.draw(ctx, widget.spec, box[2], box[3], action === UPDATE);
      ctx.restore();
      ctx.save();
      if (widget.spec.clip) {
        ctx.beginPath();
        ctx.rect(...whole);
        ctx.clip();
      }
      for (const child of widget.children) cascade(child, action);
      ctx.restore();
    };
    ctx.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const window of this.stack) cascade(window, SHOWALL);
    if (this.stack.length > 0) cascade(this.stack.at(-1)!, UPDATE);
  }
}
