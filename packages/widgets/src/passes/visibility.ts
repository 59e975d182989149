import { Actions } from '../node/actions';
import { ACTIVATED_BY_HAND, ACTIVE, DISABLED, PENDING, TRANSFORMED } from '../node/flags';
import type { WidgetNode } from '../node/node';
import { activateInPlace, isDue } from './activation';
import { damagePlace } from './damage';
import { notifyParent } from './layout/invalidation';
import { awaitPlace } from './list-order';

/** Sets the `recActions` of `node`. While it is not visible, they are kept for its return. */
export function setMask(node: WidgetNode, mask: number): void {
  if (node.extras?.maskWhenVisible !== undefined) {
    node.extras.maskWhenVisible = mask;
    return;
  }
  const showChanges = (mask ^ node.recActions) & Actions.SHOWALL;
  node.flags &= ~DISABLED;
  if (showChanges) damagePlace(node);
  node.recActions = mask;
  if (!showChanges) return;
  if (node.flags & TRANSFORMED) node.space?.visibilityChanged();
  damagePlace(node);
  notifyParent(node);
}

/** Takes a node out of the picture, the layout and the lists. */
export function hide(node: WidgetNode): void {
  const { recActions, flags } = node;
  node.setFlag(ACTIVATED_BY_HAND, (flags & ACTIVE) !== 0 && !(recActions & Actions.ACTIVATE));
  setMask(node, Actions.NO_ACTIONS);
  node.needExtras().maskWhenVisible = recActions;
  node.flags |= DISABLED;
  if (flags & ACTIVE) node.receiver.deactivate();
}

/** Brings a hidden node back, with the mask that it has by now. */
export function unhide(node: WidgetNode): void {
  const extras = node.needExtras();
  const mask = extras.maskWhenVisible;
  extras.maskWhenVisible = undefined;
  if (!mask) return;
  setMask(node, mask);
  if (node.flags & ACTIVATED_BY_HAND && isDue(node)) {
    node.receiver.activate();
    awaitPlace(node);
  } else if (!(node.flags & PENDING)) {
    activateInPlace(node);
  }
}
