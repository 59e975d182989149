import type { ModelEngine } from './engine';
import { ACTIVATE, DEACTIVATE, type Point, type Rect, SHARE_POS, type Spec, shapeHolds } from './spec';
import { AT_REST, isCollapsed, isTransformed, type Placed, type Transform, undo } from './transforms';

const EVERY_LIST = -1;

/** The tree and its cascades. */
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
  readonly transform: Transform = { ...AT_REST };
  /** Where it was before it moved in answer to the hover. It takes the pointer there too. */
  beforeHover: Placed | undefined;
  blocksPointer: boolean;
  private takesFocus: boolean;
  /** When it was last activated or raised. That is its place among the lists as a blocker. */
  activatedAt = 0;
  /** On the top of a tree: the widget that gets the focus as soon as it can. */
  focusWish: ModelWidget | null = null;

  constructor(
    readonly engine: ModelEngine,
    readonly spec: Spec,
    parent: ModelWidget | null,
  ) {
    [this.x, this.y, this.width, this.height] = [spec.x, spec.y, spec.width, spec.height];
    [this.used, this.blocksPointer, this.takesFocus] = [spec.used, spec.blocksPointer, spec.focusable];
    this.parent = parent;
    parent?.children.push(this);
    if (parent?.active) engine.pending.push(this);
  }

  get pos(): Rect {
    const origin = this.parent?.pos ?? { x: 0, y: 0 };
    return { x: origin.x + this.x, y: origin.y + this.y, width: this.width, height: this.height };
  }

  get ancestors(): ModelWidget[] {
    return this.parent ? [this.parent, ...this.parent.ancestors] : [];
  }

  get treeTop(): ModelWidget {
    return this.parent?.treeTop ?? this;
  }

  /** The nearest ancestor that clips it. */
  get clipper(): ModelWidget | undefined {
    return this.ancestors.find((above) => above.spec.clip);
  }

  /** The world layer that it lies in. */
  get world(): ModelWidget | undefined {
    return this.ancestors.find((above) => above.spec.units);
  }

  get subtree(): ModelWidget[] {
    return [this, ...this.children.flatMap((child) => child.subtree)];
  }

  get greyed(): boolean {
    return this.inputOff || (this.parent?.greyed ?? false);
  }

  get focusable() {
    return this.takesFocus;
  }

  set focusable(focusable) {
    if (this.takesFocus && !focusable) this.blur();
    this.takesFocus = focusable;
  }

  get focused() {
    return this.engine.focus.current === this;
  }

  get recActions() {
    return this.mask;
  }

  set recActions(mask) {
    this.mask = mask;
    this.disabled = false;
  }

  /** Where a point of the screen is for this widget. Every hit test and every handler's point goes through here. */
  locate<P extends Point>(point: P): P {
    const outside = this.parent?.locate(point) ?? point;
    if (!isTransformed(this)) return outside;
    const { beforeHover, pos } = this;
    const now = undo(this, outside);
    if (beforeHover?.pos.x !== pos.x || beforeHover.pos.y !== pos.y || shapeHolds('box', pos, now)) return now;
    const then = undo(beforeHover, outside);
    return shapeHolds('box', pos, then) ? then : now;
  }

  setTransform(values: Partial<Transform>) {
    const restacked = (values.zIndex ?? this.transform.zIndex) !== this.transform.zIndex;
    if (restacked && this.parent && this.engine.stack.includes(this.treeTop)) this.engine.restacked.add(this.parent);
    const moves = Object.entries(values).some(
      ([field, value]) => field !== 'zIndex' && value !== (this.transform as any)[field],
    );
    const answersHover = this.engine.input.hover.justEntered.some(
      (it) => it.subtree.includes(this) || this.subtree.includes(it),
    );
    if (moves && !answersHover) this.beforeHover = undefined;
    else if (moves && !isCollapsed(this)) this.beforeHover ??= { pos: this.pos, transform: { ...this.transform } };
    Object.assign(this.transform, values);
  }

  /** The event of a pointer that went from one point of the screen to another. */
  motion<P extends Point>(from: Point, to: P) {
    const [start, end] = [this.locate(from), this.locate(to)];
    return { ...end, dx: end.x - start.x, dy: end.y - start.y };
  }

  get seen() {
    return ![this, ...this.ancestors].some((it) => it.transform.opacity === 0 || isCollapsed(it));
  }

  accepts(point: Point) {
    if (!this.seen) return false;
    const hides = (above: ModelWidget) => above.spec.clip && !shapeHolds('box', above.pos, above.locate(point));
    return shapeHolds(this.spec.shape, this.pos, this.locate(point)) && !this.ancestors.some(hides);
  }

  hears(list: number) {
    return this.active && (this.used & list) !== 0 && !this.greyed;
  }

  /** Calls a handler, and says whether it took the event. */
  call(handler: string, ...args: unknown[]) {
    return !this.engine.script.handle(this.spec.id, handler, args);
  }

  /** Calls a handler as soon as no change is under way. */
  owe(handler: string, ...args: unknown[]) {
    this.engine.owe(() => this.call(handler, ...args));
  }

  activate() {
    if (this.active || !this.engine.stack.includes(this.treeTop)) return;
    this.active = true;
    this.engine.stopWaiting(this);
    this.engine.lists.raise(this);
    for (const child of this.children) if (child.mask & ACTIVATE) child.activate();
  }

  /** What the toolkit does for a child that has just come. */
  activateInPlace() {
    if (this.active) return;
    this.activate();
    if (this.active) this.engine.lists.noteLate(this);
  }

  deactivate() {
    this.engine.change(() => {
      this.engine.stopWaiting(this);
      if (!this.active) return;
      this.active = false;
      this.engine.lists.leave(this, EVERY_LIST);
      this.letGo();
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
    if ((this.parent?.active || this.engine.top === this) && !this.engine.pending.includes(this)) this.activate();
  }

  setInputEnabled(enabled: boolean) {
    this.inputOff = !enabled;
    if (!enabled) this.engine.change(() => this.subtree.map((widget) => widget.letGo()));
  }

  addUsedEvents(mask: number) {
    const added = mask & ~this.used;
    this.used |= mask;
    if (this.active) this.engine.lists.join(this, added);
  }

  removeUsedEvents(mask: number) {
    this.used &= ~mask;
    this.engine.lists.leave(this, mask);
    this.engine.change(() => this.engine.input.release(this, mask));
  }

  focus() {
    this.engine.focus.ask(this);
  }

  blur() {
    if (this.treeTop.focusWish === this) this.treeTop.focusWish = null;
    this.engine.focus.drop(this);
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

  /** Called once in a frame, after its input. */
  followWorld() {}

  /** The model paints everything in every frame. */
  redraw() {}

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
      this.treeTop.focusWish = child.focusWish ?? this.treeTop.focusWish;
      child.focusWish = null;
      if (this.active && child.mask & ACTIVATE) child.activateInPlace();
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
    for (const widget of this.subtree) if (widget.active) this.engine.lists.raise(widget);
  }

  /** Gives up the pointers, the hover, the key and the focus that it holds. */
  private letGo() {
    this.engine.input.release(this, EVERY_LIST);
    this.engine.focus.drop(this);
  }
}
