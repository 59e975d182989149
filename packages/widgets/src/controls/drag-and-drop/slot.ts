import {
  Events,
  type HandlerResult,
  type MotionInput,
  PASS_THROUGH,
  type Point,
  type PointerInput,
  type ShortcutInput,
  type Size,
} from '@banneret/dispatch';
import { checkFunctions } from '@banneret/dispatch/internal';
import type { Brush } from '../../drawing/brush';
import { outlineIn } from '../../theme/colors';
import { type Cancel, everyFrame } from '../../time/timers';
import type { Description } from '../../widget/description';
import { notify } from '../../widget/notify';
import {
  callbacks,
  declareOptions,
  type OPTIONS,
  type OptionSetters,
  type Takes,
  together,
} from '../../widget/option-setters';
import { screenBounds, toScreen } from '../../widget/screen-space';
import type { Stage } from '../../widget/stage';
import { Widget } from '../../widget/widget';
import { Control, type ControlOptions } from '../control';
import { pinRowsAround } from '../scrolling/pinned-rows';
import { EdgeScroll } from './edge-scroll';
import { Ghost } from './ghost';
import { checkLook, paintItem, type SlotLook } from './slot-look';

export type { SlotLook };

/** How far a press must move before it is a drag and not a click. */
const DRAG_START = 5;

/** What a {@link Slot} takes. */
export interface SlotOptions<T> extends ControlOptions {
  /** What it holds. */
  readonly item?: T | undefined;
  /** How an item looks, and what it is called. */
  readonly look: (item: T) => SlotLook;
  /** Items move only between slots of one group. */
  readonly group?: string;
  /** Whether `item` may be dropped here. Default: any may. */
  readonly accepts?: (item: T, from: Slot<T>) => boolean;
  /** Takes over a drop here, for a game whose rules move the items. Without it, the two slots swap what they hold. */
  readonly onDrop?: (item: T, from: Slot<T>) => void;
  /** Called when the player's swap has changed what it holds. */
  readonly onChange?: (item: T | undefined) => void;
  /** Called when the player clicks it without dragging. */
  readonly onClick?: () => void;
}

type SlotRules<T> = Pick<SlotOptions<T>, 'look' | 'group' | 'accepts'>;

interface Carry<T> {
  readonly from: Slot<T>;
  readonly item: T;
  readonly ghost: Ghost;
  readonly unpin: Cancel;
  over: Slot<T> | undefined;
  /** Where on the screen the pointer that carries it is. Keys have none. */
  pointer?: Point;
}

/** What is being carried on each screen: one item at most. */
const carried = new WeakMap<Stage, unknown>();

/**
 * Holds one item, which the player can drag to another slot. With keys or a gamepad, `accept` picks it up and puts it down,
 * and `cancel` puts it back. Its skin is `'slot'`, with the further states `'accept'` and `'refuse'`.
 */
export class Slot<T> extends Control {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<SlotOptions<T>>;
  /** Takes over a drop here. */
  onDrop: SlotOptions<T>['onDrop'];
  /** Called when the player's swap has changed what it holds. */
  onChange: SlotOptions<T>['onChange'];
  /** Called when the player clicks it without dragging. */
  onClick: SlotOptions<T>['onClick'];
  #rules: SlotRules<T>;
  #item: T | undefined;
  /** Where the press began, until it turns into a drag. */
  #pressedAt: Point | undefined;

  constructor(options: SlotOptions<T>) {
    checkFunctions(new.target.name, options, ['accepts', 'onDrop', 'onChange', 'onClick'], ['look']);
    super(options);
    declareOptions(this, this.#options);
    this.addUsedEvents(Events.DRAG);
    this.#rules = options;
    this.#item = options.item;
    this.onDrop = options.onDrop;
    this.onChange = options.onChange;
    this.onClick = options.onClick;
  }

  /** What it holds. Changing it puts back an item that is being carried from here. */
  get item(): T | undefined {
    return this.#item;
  }

  set item(item: T | undefined) {
    if (item !== this.#item) this.#putBackOwn();
    this.#item = item;
    this.redraw();
  }

  override measureContent(): Size {
    const side = this.theme.controlHeight + 2 * this.theme.spacing;
    return { width: side, height: side };
  }

  override deactivate(): void {
    this.#putBackOwn();
    super.deactivate();
  }

  override clickPressed(event: PointerInput): HandlerResult {
    // A press completes what the keys began, but a second finger leaves a drag alone.
    this.#pressedAt = this.#carry ? undefined : event;
    if (!this.#carry?.pointer) {
      this.#aimAt(this);
      this.#finish(true);
    }
    return super.clickPressed(event);
  }

  override clickReleased(event: PointerInput): void {
    super.clickReleased(event);
    if (this.#pressedAt) notify(this, () => this.onClick?.());
  }

  override mouseDragged(event: MotionInput): HandlerResult {
    if (this.#item === undefined) return PASS_THROUGH;
    const start = this.#pressedAt;
    if (start && Math.hypot(event.x - start.x, event.y - start.y) >= DRAG_START) {
      this.#pressedAt = undefined;
      this.#pickUp();
    }
    const carry = this.#carry;
    if (carry?.from !== this) return;
    if (!carry.pointer) this.#scrollAtEdges(carry);
    carry.pointer = toScreen(this, event);
    carry.ghost.follow(carry.pointer);
    this.#aimAtPointer(carry);
  }

  override dragEnded(dropped: boolean): void {
    const carry = this.#carry;
    if (carry?.from !== this) return;
    if (dropped) this.#aimAtPointer(carry);
    this.#finish(dropped);
  }

  override keyPressed(event: ShortcutInput): HandlerResult {
    if (event.shortcut !== 'accept') return super.keyPressed(event);
    if (event.repeat) return;
    if (this.#carry) return this.#finish(true);
    if (this.#item === undefined) return notify(this, () => this.onClick?.());
    this.#pickUp();
    this.#attractGhost();
  }

  override focusChanged(focused: boolean): void {
    super.focusChanged(focused);
    if (this.#carry?.pointer) return;
    if (focused) this.#attractGhost();
    else if (this.#carry?.over === this) this.#aimAt(undefined);
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height, controlState } = this;
    const carry = this.#carry;
    const verdict = carry?.over !== this || carry.from === this ? undefined : this.#takes(carry) ? 'accept' : 'refuse';
    if (!brush.skin(theme, 'slot', verdict ?? controlState, 0, 0, width, height)) {
      const resting = outlineIn(theme, controlState);
      const fill = controlState === 'pressed' ? theme.controlPressed : theme.field;
      const border = verdict === 'accept' ? theme.success : verdict === 'refuse' ? theme.danger : resting;
      brush.box(0, 0, width, height, theme.radius, fill, border, theme.borderWidth + (verdict ? 2 : 0));
    }
    if (this.#item === undefined || carry?.from === this) return;
    paintItem(
      brush,
      theme,
      this.#lookOf(this.#item),
      width,
      height,
      this.inputEnabled ? theme.text : theme.textDisabled,
    );
    // An icon has colours of its own, so a greyed slot veils it.
    if (!this.inputEnabled) brush.withOpacity(0.5, () => brush.box(3, 3, width - 6, height - 6, 0, theme.field));
  }

  /** It is named by its `ariaLabel` if it has one, and the item is then its value. */
  override describe(): Description {
    const look = this.#item === undefined ? undefined : this.#lookOf(this.#item);
    const value = look && look.text + (look.count === undefined ? '' : ` × ${look.count}`);
    return this.describeAs({
      role: 'button',
      name: look?.text ?? 'Empty',
      ...(value && { value }),
      pressed: this.#carry?.from === this,
    });
  }

  get #carry(): Carry<T> | undefined {
    // Only slots of one group ever look at the item, so its type is theirs.
    return this.stage && (carried.get(this.stage) as Carry<T> | undefined);
  }

  #takes({ item, from }: Carry<T>): boolean {
    if (!this.inputEnabled || !this.active || from.#rules.group !== this.#rules.group) return false;
    if (this.#rules.accepts?.(item, from) === false) return false;
    return this.onDrop !== undefined || this.#item === undefined || from.#rules.accepts?.(this.#item, this) !== false;
  }

  #pickUp(): void {
    const { stage } = this;
    const item = this.#item;
    if (!stage || item === undefined || this.#carry) return;
    const look = this.#lookOf(item);
    const carry: Carry<T> = {
      from: this,
      item,
      over: this,
      unpin: pinRowsAround(this),
      ghost: new Ghost(stage, this, look, () => this.#finish(false)),
    };
    carried.set(stage, carry);
    stage.announce(look.text);
    this.redraw();
  }

  /** It also keeps the aim right while views scroll under a pointer that is at rest. It ends with the ghost. */
  #scrollAtEdges(carry: Carry<T>): void {
    const edges = new EdgeScroll(this);
    everyFrame(carry.ghost, (ms) => {
      if (carry.pointer) edges.advance(carry.pointer, carry.over, ms);
      this.#aimAtPointer(carry);
    });
  }

  #aimAtPointer({ pointer }: Carry<T>): void {
    if (pointer) this.#aimAt(slotAround(this.stage?.events.receiverAt(pointer, Events.DRAG)));
  }

  #attractGhost(): void {
    const { x, y, width, height } = screenBounds(this);
    this.#carry?.ghost.follow({ x: x + width * 0.6, y: y + height * 0.4 });
    this.#aimAt(this);
  }

  #aimAt(slot: Slot<T> | undefined): void {
    const carry = this.#carry;
    if (!carry || carry.over === slot) return;
    carry.over?.redraw();
    carry.over = slot;
    slot?.redraw();
  }

  #putBackOwn(): void {
    if (this.#carry?.from === this) this.#finish(false);
  }

  #lookOf(item: T): SlotLook {
    return checkLook(this, this.#rules.look(item));
  }

  #finish(drop: boolean): void {
    const carry = this.#carry;
    if (!carry || !this.stage) return;
    const { from, item, over: to } = carry;
    carried.delete(this.stage);
    carry.ghost.dispose();
    carry.unpin();
    from.redraw();
    to?.redraw();
    if (!drop || !to || to === from || !from.inputEnabled || !to.#takes(carry)) return;
    if (to.onDrop) return notify(to, () => to.onDrop?.(item, from));
    from.#item = to.#item;
    to.#item = item;
    notify(from, () => from.onChange?.(from.#item));
    notify(to, () => to.onChange?.(item));
  }

  #options(): OptionSetters<SlotOptions<T>, ControlOptions> {
    return {
      ...callbacks(this, 'onDrop', 'onChange', 'onClick'),
      ...together(
        ['look', 'group', 'accepts'],
        (changes: Partial<SlotOptions<T>>): SlotRules<T> => {
          const { look, group, accepts } = { ...this.#rules, ...changes };
          checkFunctions(this, { look, accepts }, ['accepts'], ['look']);
          return { look, group, accepts };
        },
        (rules) => {
          this.#rules = rules;
          this.redraw();
        },
      ),
      item: (item) => (this.item = item),
    };
  }
}

function slotAround<T>(receiver: unknown): Slot<T> | undefined {
  let under = receiver;
  while (under instanceof Widget && !(under instanceof Slot)) under = under.parent;
  return under instanceof Slot ? under : undefined;
}
