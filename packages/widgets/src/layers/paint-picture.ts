import type { Point } from '@banneret/dispatch';
import { CanvasBackend } from '../drawing/canvas-backend';
import type { Target } from '../drawing/target';
import { Painter } from '../passes/paint/painter';
import { Region } from '../passes/paint/region';

/** Pictures within pictures are all open at once, so their nesting is limited. */
export const MAX_NESTED_PICTURES = 16;

/** Where a picture lies among the widgets. */
export interface PicturePlace {
  /** The point at its corner, in the coordinates of `pos`. */
  readonly origin: Point;
  /** Its pixels for each unit. */
  readonly scale: number;
  readonly onScreenUse?: () => void;
}

/** Has `paint` paint widgets on the canvas of a picture that will be drawn on `outer`. */
export function paintPicture(
  surface: CanvasRenderingContext2D,
  { origin, scale, onScreenUse }: PicturePlace,
  { services, faults, depth }: Pick<Target, 'services' | 'faults' | 'depth'>,
  paint: (painter: Painter) => void,
): void {
  const { x, y } = origin;
  const { width, height } = surface.canvas;
  const bounds = { left: x, top: y, right: x + width / scale, bottom: y + height / scale };
  const backend = new CanvasBackend(surface, scale);
  backend.push((ctx) => ctx.scale(scale, scale));
  try {
    const target = { backend, services, faults, scale, origin, bounds, depth: depth + 1, onScreenUse };
    paint(new Painter(target, new Region([bounds], false)));
  } finally {
    backend.finish();
  }
}
