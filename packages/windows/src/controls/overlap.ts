import type { Rect, Size } from '@banneret/dispatch';
import type { Insets, Stage } from '@banneret/widgets';
import { clamp } from '@banneret/widgets/kit';

/** How far strips along the edges of `outer` reach into `box`. What hangs out of `outer` does not count. */
export function overlapOf({ left, top, right, bottom }: Insets, outer: Size, box: Rect): Insets {
  const reach = (strip: number, gap: number): number => clamp(strip - gap, 0, strip);
  return {
    left: reach(left, box.x),
    top: reach(top, box.y),
    right: reach(right, outer.width - box.x - box.width),
    bottom: reach(bottom, outer.height - box.y - box.height),
  };
}

/** How far the unsafe edges of the screen reach into `box`. With `mirrored`, `left` is its right side, where its content starts. */
export function unsafeInsetsOf(stage: Stage, box: Rect, mirrored: boolean): Insets {
  const { x, y, width, height } = stage.safeArea;
  const edges = { left: x, top: y, right: stage.width - x - width, bottom: stage.height - y - height };
  const insets = overlapOf(edges, stage, box);
  return mirrored ? { ...insets, left: insets.right, right: insets.left } : insets;
}
