import type { Point } from '@banneret/dispatch';
import { type Box, boxOf, clamp, intersect, setBox } from '@banneret/dispatch/internal';
import type { Insets } from '../geometry/insets';
import type { WidgetNode } from '../node/node';
import type { Stage } from '../widget/stage';
import type { Pin } from './pin';

/** The part of a layer that markers stay within, in its own units: what is in the safe area, less the padding. */
export function roomIn(layer: WidgetNode, { safeArea }: Stage, padding: Insets): Box {
  const { left: x, top: y, width, height, mirrored } = layer;
  const room = { left: 0, top: 0, right: width, bottom: height };
  // A layer that is moved or scaled has no fixed place in the safe area.
  if (!layer.space) intersect(room, boxOf({ ...safeArea, x: safeArea.x - x, y: safeArea.y - y }));
  const [left, right] = mirrored ? [padding.right, padding.left] : [padding.left, padding.right];
  return setBox(room, room.left + left, room.top + padding.top, room.right - right, room.bottom - padding.bottom);
}

/**
 * Stands a pin within `room`. If its point lies outside, it goes where the line to that from the middle of the layer leaves the room,
 * and the result is the angle of that line.
 */
export function holdWithin(pin: Pin, room: Box, layer: WidgetNode, pivot: Point): number | undefined {
  const { x, y, behind } = pin;
  let angle: number | undefined;
  if (!behind && x >= room.left && x <= room.right && y >= room.top && y <= room.bottom) {
    pin.standOn(x, y, pin.scale, pivot);
  } else {
    const middleX = clamp(layer.width / 2, room.left, room.right);
    const middleY = clamp(layer.height / 2, room.top, room.bottom);
    const dx = behind ? middleX - x : x - middleX;
    // What is straight behind the camera is shown at the bottom.
    const dy = (behind ? middleY - y : y - middleY) || (dx === 0 ? 1 : 0);
    const across = dx === 0 ? Infinity : ((dx > 0 ? room.right : room.left) - middleX) / dx;
    const down = dy === 0 ? Infinity : ((dy > 0 ? room.bottom : room.top) - middleY) / dy;
    const share = Math.min(across, down);
    pin.standOn(middleX + dx * share, middleY + dy * share, 1, pivot);
    angle = (Math.atan2(dx, -dy) + 2 * Math.PI) % (2 * Math.PI);
  }
  pin.moveBy(
    clamp(0, room.left - pin.left, room.right - pin.right),
    clamp(0, room.top - pin.top, room.bottom - pin.bottom),
  );
  return angle;
}
