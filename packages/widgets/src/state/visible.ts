import { asOneChange } from '@banneret/dispatch/internal';
import { Actions } from '../node/actions';
import { ACTIVE, DISABLED } from '../node/flags';
import { nodeOf } from '../node/node';
import { activateIfDue, isDue } from '../passes/activation';
import type { Widget } from '../widget/widget';
import { raiseWhatFollows } from './child-run';

/** Hidden widgets that were listening because a program had activated them, which no cascade would do again. */
const activatedByHand = new WeakSet<Widget>();

/** Takes a widget out of the picture, the layout and the lists, or brings it back with the mask that it has by then. */
export function setVisible(widget: Widget, visible: boolean): void {
  const node = nodeOf(widget);
  const extras = node.needExtras();
  const mask = extras.maskWhenVisible;
  if (visible === (mask === undefined)) return;
  asOneChange(() => {
    if (mask === undefined) {
      const { recActions, flags } = node;
      if (flags & ACTIVE && !(recActions & Actions.ACTIVATE)) activatedByHand.add(widget);
      widget.recActions = Actions.NO_ACTIONS;
      extras.maskWhenVisible = recActions;
      node.flags |= DISABLED;
      widget.deactivate();
    } else {
      extras.maskWhenVisible = undefined;
      const byHand = activatedByHand.delete(widget);
      if (mask === Actions.NO_ACTIONS) return;
      widget.recActions = mask;
      if (byHand && isDue(node)) widget.activate();
      else activateIfDue(node);
      if (node.flags & ACTIVE) raiseWhatFollows(node);
    }
  });
}
