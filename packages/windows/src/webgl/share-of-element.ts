import type { Rect } from '@banneret/dispatch';
import type { Host } from '../engine/host';
import { contentBoxOf, fittings } from '../screen/content-box';
import { hostPages } from '../screen/host-pages';

const ALL: Rect = { x: 0, y: 0, width: 1, height: 1 };

/** The part of a host's element that shows the screen, from 0 to 1. It is less than all if `fitScreen` has put bars around it. */
export function shareOfElement(host: Host): Rect {
  const target = hostPages.get(host)?.page.target;
  const fitting = target && fittings.get(target);
  if (!fitting) return ALL;
  fittings.delete(target);
  const room = contentBoxOf(target);
  fittings.set(target, fitting);
  const { x, y, width, height } = fitting(room);
  if (!(room.width > 0 && room.height > 0)) return ALL;
  return {
    x: (x - room.x) / room.width,
    y: (y - room.y) / room.height,
    width: width / room.width,
    height: height / room.height,
  };
}
