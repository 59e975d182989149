import type { Listener } from '@banneret/dispatch/internal';
import { Actions } from '../node/actions';
import { FOCUS_RING, ROOT } from '../node/flags';
import { nodeOf, WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';
import type { Widget } from '../widget/widget';
import { focusStops, stopNear } from './stops';

/** Notes where the focus was as it leaves `lost`, if its ring shows, which is while keys or a gamepad are in use. */
export function rememberPlace(lost: Listener | null): void {
  if (!(lost instanceof WidgetNode)) return;
  const top = lost.treeTop;
  const { pos } = lost.receiver as Widget;
  const around: WidgetNode[] = [];
  for (let above = lost.parent; above && !(above.flags & ROOT); above = above.parent) around.push(above);
  const extras = top.needExtras();
  extras.placeIsNew = true;
  extras.focusPlace =
    lost.flags & FOCUS_RING
      ? () => {
          const stops = focusStops(top.receiver as Widget);
          for (const above of around) {
            const stop = stopNear(
              pos,
              stops.filter((it) => nodeOf(it).isWithin(above)),
            );
            if (stop) return stop;
          }
          return undefined;
        }
      : undefined;
}

/** Gives the focus to the neighbour of a control that has gone, been hidden or been greyed out while it had the ring. */
export function keepPlace(scene: Scene): void {
  const { focus } = scene;
  const { current } = focus;
  if (current instanceof WidgetNode && current.flags & FOCUS_RING && navigable(current.treeTop)) {
    let above: WidgetNode | null = current;
    while (above && above.recActions & Actions.SHOWALL) above = above.parent;
    // A program may focus a widget that is never drawn, to catch text.
    if (!above) current.needExtras().seenWithRing = true;
    else if (current.extras?.seenWithRing) focus.set(null);
  }
  recover(scene, scene.overlay);
  recover(scene, scene.topWindow);
}

function recover(scene: Scene, top: WidgetNode | null): void {
  if (scene.focus.current || !top?.extras?.placeIsNew) return;
  top.extras.placeIsNew = false;
  if (navigable(top)) top.extras.focusPlace?.()?.focus();
}

/** Whether the toolkit may move the focus in the tree of `top`. Only a window can say no. */
export function navigable(top: WidgetNode): boolean {
  return (top.receiver as { navigable?: boolean }).navigable !== false;
}
