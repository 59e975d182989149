import type { Target } from '../../drawing/target';
import { Actions } from '../../node/actions';
import { FOCUS_RING, PAINTS_FREELY, TRANSFORMED } from '../../node/flags';
import type { WidgetNode } from '../../node/node';
import { isFlat } from './flat-probe';
import type { Region } from './region';

type Screen = Pick<Target, 'services' | 'scale' | 'bounds' | 'origin'>;

/** Whether an edge of `region` crosses something that the tree of `node` draws. A clip there would change its pixels. */
export function cuts(region: Region, node: WidgetNode, target: Screen): boolean {
  // What lies wholly within one area is not cut, and neither is anything that it clips.
  if (!(node.recActions & Actions.SHOWALL) || !region.touchesTree(node) || region.enclosesTree(node)) return false;
  // The picture of a cover is copied pixel for pixel.
  if (node.extras?.cover?.isKept && !(node.flags & TRANSFORMED) && !target.origin) return false;
  // Any other picture is drawn whole.
  return (node.flags & TRANSFORMED) !== 0 || cutsContent(region, node, target);
}

/** The same, before the transform of `node`. */
export function cutsContent(region: Region, node: WidgetNode, target: Screen): boolean {
  // An override of `showAll` may draw anywhere in its tree.
  if (node.children?.layer || node.receiver.showAll !== node.base.showAll || cutsOwn(region, node, target)) return true;
  return region.childrenOf(node).some((child) => child !== null && cuts(region, child, target));
}

function cutsOwn(region: Region, node: WidgetNode, target: Screen): boolean {
  const widget = node.receiver;
  const free = (node.flags & (PAINTS_FREELY | FOCUS_RING)) !== 0 || widget.paint !== node.base.paint;
  if (!free && !node.looks && widget.paintWith === node.base.paintWith) return false;
  if (!region.touchesOwn(node) || region.enclosesOwn(node)) return false;
  return free || !isFlat(node, region.areas, target);
}
