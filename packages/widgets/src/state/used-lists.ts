import { type EventHandlers, Events } from '@banneret/dispatch';
import { Control } from '../controls/control';
import { nodeOf } from '../node/node';
import { listenInPlace } from '../widget/listen-in-place';
import { Widget } from '../widget/widget';
import type { WidgetOptions } from '../widget/widget-options';

const HANDLERS: Readonly<Record<keyof typeof Events, readonly (keyof EventHandlers)[]>> = {
  LCLICK: ['clickPressed', 'clickReleased', 'clickCancel'],
  DOUBLECLICK: ['clickDouble'],
  SHOW_POPUP: ['showPopupWindow', 'closePopupWindow'],
  HOVER: ['hover'],
  MOVE: ['mouseMoved'],
  DRAG: ['mouseDragged', 'dragEnded'],
  DRAG_POPUP: ['mouseDraggedPopup'],
  WHEEL: ['wheelScrolled'],
  GESTURE: ['gesture', 'gesturePanning', 'gesturePinch'],
  KEYBOARD: ['keyPressed', 'keyReleased'],
  KEY_NAME: ['keyNamePressed', 'keyNameReleased'],
  TEXTINPUT: ['textInputted', 'textEdited'],
  TIME: ['tick'],
  INPUT_MODE_CHANGE: ['inputModeChanged'],
};

/** The lists that a widget is on only because `used` was configured. */
const lent = new WeakMap<Widget, number>();

/** Joins lists for good. A focused control is on `KEYBOARD` already, but would leave it with the focus. */
export function keepListening(widget: Widget, mask: number): void {
  const borrows = mask & Events.KEYBOARD && widget instanceof Control && widget.focused;
  if (borrows) Control.prototype.focusChanged.call(widget, false);
  listenInPlace(widget, mask);
  if (borrows) Control.prototype.focusChanged.call(widget, true);
  if (lent.has(widget)) lent.set(widget, (lent.get(widget) ?? 0) & ~mask);
}

/** A class may rely on a list that it has a handler for, so it leaves such a list only if it was put there from here. */
export function setUsed(widget: Widget, used: number): void {
  const own =
    (widget.used & handledLists(widget) & ~(lent.get(widget) ?? 0)) |
    (nodeOf(widget).extras?.onHover ? Events.HOVER : 0);
  widget.removeUsedEvents(widget.used & ~(own | used));
  keepListening(widget, used);
  lent.set(widget, used & ~own);
}

export function setHoverCallback(widget: Widget, onHover: WidgetOptions['onHover']): void {
  const extras = nodeOf(widget).needExtras();
  const wanted = (handledLists(widget) | (lent.get(widget) ?? 0)) & Events.HOVER;
  if (onHover) listenInPlace(widget, Events.HOVER);
  else if (extras.onHover && !wanted) widget.removeUsedEvents(Events.HOVER);
  extras.onHover = onHover;
}

function handledLists(widget: Widget): number {
  let mask = 0;
  for (const [list, handlers] of Object.entries(HANDLERS))
    if (handlers.some((name) => widget[name] !== Widget.prototype[name])) mask |= Events[list as keyof typeof Events];
  return mask;
}
