import type { Point } from '@banneret/dispatch';
import { type AnchorEdges, fromScreen, type Length, toScreen, type Widget } from '@banneret/widgets';
import {
  edgesIn,
  marginsIn,
  type NodeTransform,
  nodeOf,
  PLACED,
  TRANSFORMED,
  type WidgetNode,
} from '@banneret/widgets/internal';
import { rounded } from './literals';

/** Which of a widget's own edges a drag holds: -1 or 1 each way, or 0 for neither. With 0 both ways, it holds the whole widget. */
export type Grip = Point;

type Changes = Record<string, unknown>;

const AXES = [
  { at: 'x', size: 'width', start: 'left', end: 'right', centre: 'centerX', offset: 'offsetX' },
  { at: 'y', size: 'height', start: 'top', end: 'bottom', centre: 'centerY', offset: 'offsetY' },
] as const;

/**
 * Begins a drag, and returns what gives the options that put the widget where the pointer has taken it. It keeps the way in which
 * the widget is placed: by its anchor, by `x` and `y`, or by its parent's layout, from which it is then offset.
 */
export function beginDrag(widget: Widget, grip: Grip): (travel: Point) => Changes {
  const node = nodeOf(widget);
  const parent = widget.parent ?? widget;
  const [toOwn, toParent] = [unprojection(widget), unprojection(parent)];
  const ownToScreen = linear((point) => toScreen(widget, point));
  const { anchor: given } = node.options;
  const anchor: AnchorEdges = edgesIn(given);
  const margin = marginsIn(node.layout?.hints.margin);
  const moves = grip.x === 0 && grip.y === 0;
  const placed = !given && (node.flags & PLACED) !== 0;
  // A world layer keeps a widget on its point whatever its size, and counts `x` and `y` at the widget's own scale.
  const pinned = node.flags & TRANSFORMED ? (node.space as NodeTransform).slide : undefined;
  const mirrored = !pinned && node.parent?.mirrored === true;
  const before = AXES.map((axis) => ({
    ...axis,
    length: node[axis.size],
    givenLength: node.options[axis.size],
    position: node[axis.at] - margin[axis.start],
    shift: node.looks?.box.transform[axis.offset] ?? 0,
    room: roomAround(node, axis),
  }));

  return (travel) => {
    const own = toOwn(travel);
    const growth = {
      x: Math.max(Math.round(own.x * grip.x), Math.min(0, 1 - (before[0]?.length ?? 0))),
      y: Math.max(Math.round(own.y * grip.y), Math.min(0, 1 - (before[1]?.length ?? 0))),
    };
    // The centre follows by half, which keeps the opposite edge of a turned widget in its place.
    const centre = toParent(moves ? travel : ownToScreen({ x: (growth.x * grip.x) / 2, y: (growth.y * grip.y) / 2 }));
    const changes: Changes = {};
    const edges: Record<string, Length | undefined> = { ...anchor };
    for (const { at, size, start, end, centre: middle, offset, length, givenLength, position, shift, room } of before) {
      const grown = growth[at];
      const along = mirrored && at === 'x' ? -centre.x : centre[at];
      const [atStart, atEnd] = [Math.round(along - grown / 2), Math.round(along - grown / 2) + grown];
      const adjust = (edge: keyof AnchorEdges, by: number): void => {
        const distance = anchor[edge];
        if (distance === undefined || by === 0) return;
        edges[edge] = lengthPlus(distance, by, room);
        changes.anchor = edges;
      };
      if (grown !== 0 && (anchor[start] === undefined || anchor[end] === undefined))
        changes[size] = lengthPlus(typeof givenLength === 'string' ? givenLength : Math.round(length), grown, room);
      adjust(start, atStart);
      adjust(end, -atEnd);
      adjust(middle, Math.round(along));
      if (atStart === 0 || (anchor[start] ?? anchor[end] ?? anchor[middle]) !== undefined) continue;
      if (pinned) Object.assign(changes, moves && { [at]: Math.round(position + along / pinned.scaleX) });
      else if (!placed) changes[at] = Math.round(position + atStart);
      else if (moves) changes[offset] = rounded(shift + Math.round(centre[at]));
    }
    return changes;
  };
}

/** A percentage stays one. */
function lengthPlus(length: Length, pixels: number, whole: number): Length {
  if (typeof length === 'number') return rounded(length + pixels);
  return `${rounded(Number.parseFloat(length) + (100 * pixels) / (whole || 1), 1)}%`;
}

function roomAround({ parent }: WidgetNode, { size, start, end }: (typeof AXES)[number]): number {
  const insets = parent?.children?.insets;
  return (parent?.[size] ?? 0) - (insets ? insets[start] + insets[end] : 0);
}

function unprojection(widget: Widget): (vector: Point) => Point {
  return linear((point) => fromScreen(widget, point));
}

/** What `map` does to vectors now. A drag changes the map itself. */
function linear(map: (point: Point) => Point): (vector: Point) => Point {
  const [origin, across, down] = [map({ x: 0, y: 0 }), map({ x: 1, y: 0 }), map({ x: 0, y: 1 })];
  return ({ x, y }) => ({
    x: x * (across.x - origin.x) + y * (down.x - origin.x),
    y: x * (across.y - origin.y) + y * (down.y - origin.y),
  });
}
