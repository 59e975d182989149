import { Events, type Receiver } from '@banneret/dispatch';
import { checkFunction, Listener } from '@banneret/dispatch/internal';
import { checkWidget, followScene } from '../node/node';
import type { Stage } from './stage';
import type { Widget } from './widget';

/**
 * Calls `join` if `widget` is in an engine, and again each time that it comes to one. A function that it returns is called when the widget
 * leaves, or when the result is called, which ends this. The tree may be half changed then, so both should only take notes.
 */
export function whileOnStage(widget: Widget, join: (stage: Stage) => (() => void) | void): () => void {
  checkFunction(widget, 'whileOnStage', join);
  return followScene(checkWidget('whileOnStage', 'its widget', widget), ({ stage }) => join(stage as Stage));
}

/**
 * Calls `action` whenever the layout has settled while `widget` is in an engine, which is before each event and each paint, until the
 * result is called. It is for keeping up with something that may have moved, and should be quick when nothing has.
 */
export function afterLayout(widget: Widget, action: () => void): () => void {
  const node = checkWidget('afterLayout', 'its widget', widget);
  checkFunction(widget, 'afterLayout', action);
  const call = (): void => action();
  return followScene(node, (scene) => {
    scene.afterLayout.add(call);
    return () => scene.afterLayout.delete(call);
  });
}

/**
 * While `widget` is greyed out, none of its own handlers is called. `receiver` then gets the `hover`, `showPopupWindow` and
 * `closePopupWindow` that stop at it or at a descendant, so that a tooltip can still say why. If `receiver` has `focusChanged`,
 * a focusable `widget` also stays a stop for the focus, and `receiver` gets that and `keyPressed` in its place.
 */
export function hearWhileGreyed(widget: Widget, receiver: Receiver | undefined): void {
  const extras = checkWidget('hearWhileGreyed', 'its widget', widget).needExtras();
  if (extras.standIn?.receiver === receiver) return;
  const mask = Events.HOVER | Events.SHOW_POPUP | (receiver?.keyPressed ? Events.KEYBOARD : 0);
  extras.standIn = receiver && Object.assign(new Listener(receiver), { mask });
}
