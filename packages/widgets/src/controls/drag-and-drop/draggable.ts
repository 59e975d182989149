import {
  type Cancel,
  checkFunction,
  checkOptions,
  notify,
  type OptionTable,
  type Point,
  setDefaults,
  type Widget,
  type WidgetOptions,
} from '../../core';
import { isPresent, spokenName } from '../tree-queries';
import { CarriedPicture } from './carried-picture';
import { Carry, type CarryWay, DragService, type DragSource } from './carry';
import { rolesOf } from './drag-input';
import { aimAtFirst } from './drag-keys';

/** What {@link draggable} takes. */
export interface DraggableOptions<T> {
  /** What a target gets. A function is asked each time, and while it returns `undefined` the widget cannot be dragged. */
  readonly item: T | (() => T | undefined);
  /** Only targets and slots of the same group take it. */
  readonly group?: string;
  /** What screen readers call it. A function is asked each time. Default: the widget's name, or the names of what is in it. */
  readonly ariaLabel?: string | ((item: T) => string);
  /** Whether a tap or a click picks it up as well, for a second one to put down. */
  readonly tapToPick?: boolean;
  /** Whether keys and gamepads go straight to the first target that takes it, so that `accept` twice plays it there. */
  readonly autoAim?: boolean;
  /** Whether keys move the focus among all controls while it is carried, and not only among the targets. */
  readonly freeFocus?: boolean;
  /** The size of its picture on the way, as a share of its own, so that a large card does not hide its target. Default: as it is seen. */
  readonly scale?: number;
  /** The name of the shortcut that picks it up while it has the focus. Default `'accept'`. */
  readonly shortcut?: string;
  /** Called when the player picks it up. */
  readonly onPick?: (item: T) => void;
  /** Called once after each `onPick`, even if the widget is gone by then, with the target that took the item if one did. */
  readonly onEnd?: (item: T, target: Widget | undefined) => void;
}

const OPTIONS: OptionTable = {
  item: { kind: 'any', required: true },
  group: { kind: 'string' },
  ariaLabel: {
    kind: 'function',
    parse: (label, owner, name) => {
      if (typeof label !== 'string') checkFunction(owner, name, label);
      return label;
    },
  },
  tapToPick: { kind: 'boolean' },
  autoAim: { kind: 'boolean' },
  freeFocus: { kind: 'boolean' },
  scale: { kind: 'number', min: 0.01 },
  shortcut: { kind: 'string' },
  onPick: { kind: 'callback' },
  onEnd: { kind: 'callback' },
};

/**
 * Lets the player carry an item from any widget to a {@link dropTarget} or a {@link Slot}, by pointer, keys or gamepad,
 * until the result is called. The widget becomes focusable, and keeps its clicks. A second call replaces the first.
 *
 * - A mouse picks it up after a move of 5 units, and a finger after 10. Along a way that a view around it can scroll, the finger
 *   must first rest for 300 ms. `cancel` or the right button puts it back.
 * - `accept` twice on a draggable button clicks it. A draggable text field needs another `shortcut`.
 * - A slider, a field or a scroll view within it keeps its own drags, and two fingers move the view around it.
 * - The front target under the pointer decides, and one that refuses does not hand the item to a target around it.
 * - One item is carried at a time on each screen. Screen readers are told of each pick, drop, refusal and return.
 *
 * @example
 * ```ts
 * import { Button, draggable, dropTarget, Label } from 'banneret';
 *
 * draggable(new Button({ text: 'Fireball' }), { item: { damage: 6 } });
 * dropTarget(new Label({ text: 'Troll' }), { onDrop: (spell: { damage: number }) => console.log(spell.damage) });
 * ```
 */
export function draggable<T>(widget: Widget, options: DraggableOptions<T>): Cancel {
  const checked = checkOptions<DraggableOptions<T>>('draggable', OPTIONS, options);
  const { item: given, group, ariaLabel, tapToPick = false, freeFocus = false, onPick, onEnd } = checked;
  const roles = rolesOf('draggable', widget);
  const itemNow = (): T | undefined => (typeof given === 'function' ? (given as () => T | undefined)() : given);
  const nameOf = (item: T): string =>
    typeof ariaLabel === 'function' ? ariaLabel(item) : (ariaLabel ?? spokenName(widget));
  let carry: Carry | undefined;

  const pickUp = (way: CarryWay, grip?: Point): Carry | undefined => {
    const item = itemNow();
    const service = widget.stage?.service(DragService);
    if (item === undefined || !service || service.carry || !isPresent(widget)) return undefined;
    const { stage } = service;
    const name = nameOf(item);
    const picture = new CarriedPicture(stage, widget, grip, checked.scale);
    const ended = (target: Widget | undefined): void => {
      carry = undefined;
      stage.attempt(() => onEnd?.(item, target));
    };
    const started = new Carry(service, { from: widget, item, group, name, picture, freeFocus, ended }, way);
    carry = started;
    stage.attempt(() => notify(widget, () => onPick?.(item)));
    if (way !== 'pointer') started.restAt(widget);
    if (checked.autoAim && way === 'keys') aimAtFirst(stage, started);
    return started;
  };
  const itemName = (): string | undefined => {
    const item = itemNow();
    return item === undefined ? undefined : nameOf(item);
  };
  const source: DragSource = { tapToPick, shortcut: checked.shortcut || 'accept', itemName, pickUp };
  roles.source = source;
  setDefaults<WidgetOptions>(widget, { focusable: true });
  return () => {
    if (roles.source === source) {
      roles.source = undefined;
      setDefaults<WidgetOptions>(widget, { focusable: undefined });
    }
    carry?.putBack();
  };
}
