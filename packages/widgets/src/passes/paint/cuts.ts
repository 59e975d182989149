import { Brush } from '../../drawing/brush';
import type { Target } from '../../drawing/target';
import { Actions } from '../../node/actions';
import { FOCUS_RING, PAINTS_FREELY, TRANSFORMED } from '../../node/flags';
import type { WidgetNode } from '../../node/node';
import { defaults } from '../../node/owner';
import { FlatProbe } from './flat-probe';
import type { Region } from './region';

type Screen = Pick<Target, 'services' | 'scale' | 'bounds'>;

/** Whether an edge of `region` crosses something that the tree of `node` draws. A clip there would change its pixels. */
export function cuts(region: Region, node: WidgetNode, target: Screen): boolean {
  // What lies wholly within one area is not cut, and neither is anything that it clips.
  if (!(node.recActions & Actions.SHOWALL) || !region.touchesTree(node) || region.enclosesTree(node)) return false;
  if (node.flags & TRANSFORMED || node.children?.layer || cutsOwn(region, node, target)) return true;
  return region.childrenOf(node).some((child) => child !== null && cuts(region, child, target));
}

function cutsOwn(region: Region, node: WidgetNode, { services, scale, bounds }: Screen): boolean {
  const widget = node.receiver;
  const free = (node.flags & (PAINTS_FREELY | FOCUS_RING)) !== 0 || widget.paint !== defaults.methods.paint;
  if (!free && widget.paintWith === defaults.methods.paintWith) return false;
  if (!region.touchesOwn(node) || region.enclosesOwn(node)) return false;
  if (free) return true;
  const probe = new FlatProbe(region.areas, services.measurer, scale);
  const brush = Brush.on(probe, services, scale, bounds);
  brush.setOrigin(node.left, node.top);
  try {
    widget.paintWith(brush);
    return !probe.flat;
  } catch {
    // Painting it for real reports the error.
    return true;
  }
}
