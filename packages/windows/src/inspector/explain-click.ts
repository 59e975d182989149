import { Events, type Point } from '@banneret/dispatch';
import { intersect, isEmpty } from '@banneret/dispatch/internal';
import { Actions, Widget } from '@banneret/widgets';
import { nodeOf, type StageCore, visiblePart, WidgetNode } from '@banneret/widgets/internal';
import { nameOf } from './outline';

/** The middle of the part of `widget` that is on the screen and not clipped, if there is such a part. */
export function aimAt(widget: Widget): Point | undefined {
  const node = nodeOf(widget);
  const { left, top, width, height, stage } = node;
  const box = visiblePart(node, { left, top, right: left + width, bottom: top + height }, Actions.ALL_ACTIONS);
  intersect(box, { left: 0, top: 0, right: stage?.width ?? 0, bottom: stage?.height ?? 0 });
  return isEmpty(box) ? undefined : { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

/** Why no pointer can get to `widget`, whatever it listens to; nothing if one can. */
export function whyUnreachable(widget: Widget, at?: Point): string | undefined {
  const node = nodeOf(widget);
  const { stage } = node;
  const name = nameOf(widget);
  if (widget.disposed) return `${name} was disposed.`;
  if (!stage) return `${name} is in no engine: its window was not pushed, or was popped.`;
  stage.settle();
  if (!widget.active) return `${name} ${whyInactive(node, stage)}.`;
  if (node.width === 0 || node.height === 0) return `${name} has no area: it is ${node.width} × ${node.height}.`;
  const point = at ?? aimAt(widget);
  if (!point || node.isClippedAt(point)) {
    return node.clipper
      ? `${name} is clipped by ${node.clipper.receiver}; scroll it into view.`
      : `${name} is off the screen.`;
  }
  const stop = firstAt(stage, point);
  if (!stop || (stop instanceof WidgetNode && stop.isWithin(node))) return undefined;
  const inFront =
    node.mask & Events.LCLICK ? stop.stampIn(Events.LCLICK) > node.stampIn(Events.LCLICK) : stop.stamp > node.stamp;
  if (!inFront) return undefined;
  const cover = stop.receiver instanceof Widget ? nameOf(stop.receiver) : 'a receiver that is no widget';
  return `${name} is covered by ${cover}, which is in front of it in the lists.`;
}

/** Says in one sentence why `widget` would not get a click at `point` (by default its middle), or that it would. */
export function explainClick(widget: Widget, point?: Point): string {
  const node = nodeOf(widget);
  const name = nameOf(widget);
  const reason = whyUnreachable(widget, point);
  const at = point ?? aimAt(widget);
  if (reason || !at || !node.stage) return reason ?? `${name} is off the screen.`;
  if (!(node.mask & Events.LCLICK)) return `${name} is not on the LCLICK list; add Events.LCLICK to its used.`;
  if (!node.stage.router.lists.accepts(node, at, Events.LCLICK))
    return `${name} does not accept the point (${at.x}, ${at.y}).`;
  if (node.greyed) return `${name} is greyed out by setInputEnabled(false), so it swallows the click.`;
  const first = firstAt(node.stage, at)?.receiver;
  if (first instanceof Widget && first !== widget) return `${name} is covered by its own descendant ${nameOf(first)}.`;
  return `${name} gets the click.`;
}

function firstAt({ router: { lists } }: StageCore, point: Point): ReturnType<typeof lists.walk> {
  return lists.walk(point, Events.LCLICK, (): boolean => true, lists.newest + 1);
}

function whyInactive(node: WidgetNode, stage: StageCore): string {
  const top = node.treeTop;
  if (top.parent && top !== stage.topWindow)
    return `is in ${top.receiver}, which is below the window ${stage.topWindow?.receiver}`;
  let cause = node;
  while (cause !== top && cause.parent && !cause.parent.receiver.active) cause = cause.parent;
  const whose = cause === node ? 'it' : `its ancestor ${nameOf(cause.receiver)}`;
  if (cause.recActions === Actions.NO_ACTIONS) return `is masked: ${whose} is disabled`;
  if (!(cause.recActions & Actions.ACTIVATE)) return `is masked: ${whose} lacks ACTIVATE in its recActions`;
  return `is inactive: ${whose} was deactivated`;
}
