import type { Box, Faults } from '@banneret/dispatch/internal';
import { CanvasBackend } from '../../drawing/canvas-backend';
import type { Damage } from '../../drawing/damage';
import { overshootAt } from '../../drawing/overshoot';
import type { DrawingServices, Surfaces } from '../../drawing/services';
import type { Repair } from './content';
import { cuts } from './cuts';
import { Painter } from './painter';
import { Region } from './region';

/** Copies some device pixels from another canvas of the same size. */
export function copyArea(to: CanvasRenderingContext2D, from: CanvasRenderingContext2D, area: Box): void {
  const place = [area.left, area.top, area.right - area.left, area.bottom - area.top] as const;
  to.drawImage(from.canvas, ...place, ...place);
}

export function clearArea(ctx: CanvasRenderingContext2D, { left, top, right, bottom }: Box): void {
  ctx.clearRect(left, top, right - left, bottom - top);
}

/** `surface` if it has the size of `screen`, and otherwise a new one. */
export function screenSized(
  surface: CanvasRenderingContext2D | null,
  screen: Box,
  surfaces: Surfaces,
): CanvasRenderingContext2D {
  const fits = surface?.canvas.width === screen.right && surface.canvas.height === screen.bottom;
  return fits ? surface : surfaces.createSurface(screen.right, screen.bottom);
}

/** Makes the function that paints damaged areas again, so that the result equals a full repaint pixel for pixel. */
export function createRepair(damage: Damage, surfaces: Surfaces, services: DrawingServices, faults: Faults): Repair {
  let kept: CanvasRenderingContext2D | null = null;
  return (ctx, damaged, content) => {
    const { screen, scale } = damage;
    const { windows, overlay } = content;
    const pixels = damaged ?? [screen];
    const toUnits = (area: Box): Box => damage.toUnits(area);
    const fringe = overshootAt(scale) / scale;
    const region = new Region(pixels.map(toUnits), !damaged, fringe);
    const shared = { services, faults, scale, bounds: toUnits(screen), depth: 0 };
    const paint = (on: CanvasRenderingContext2D, areaByArea: boolean): void => {
      for (const area of pixels) {
        clearArea(on, area);
        content.fill(on, area);
      }
      const target = { ...shared, backend: new CanvasBackend(on, scale, services.canvases) };
      target.backend.push((context) => context.scale(scale, scale));
      const painters = areaByArea
        ? pixels.map((area) => new Painter(target, new Region([toUnits(area)], false, fringe), area))
        : [new Painter(target, region)];
      for (const painter of painters) for (const window of windows) painter.paintChild(window);
      if (painters[0]) content.show?.(painters[0]);
      for (const painter of painters) if (overlay) painter.paintTree(overlay);
      target.backend.finish();
    };
    if (!damaged || ![...windows, overlay].some((tree) => tree && cuts(region, tree, shared)))
      return paint(ctx, damaged !== null);

    // Antialiasing differs where a clip cuts a curve, so the widgets are painted whole elsewhere and the areas are copied.
    const scratch = screenSized(kept, screen, surfaces);
    kept = scratch;
    paint(scratch, false);
    for (const area of pixels) {
      clearArea(ctx, area);
      copyArea(ctx, scratch, area);
    }
  };
}
