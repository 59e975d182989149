import { checkFunction, checkObject } from '@banneret/dispatch/internal';

/**
 * Calls `repaint` each time that a surface from `host.createSurface` comes back blank, as it does after a browser's graphics
 * process has crashed. The next frame paints the whole screen again. Where surfaces are never lost, it does nothing.
 */
export function onSurfaceRestored(surface: CanvasRenderingContext2D, repaint: () => void): void {
  const canvas = checkObject('onSurfaceRestored', "the surface's canvas", surface?.canvas);
  checkFunction('onSurfaceRestored', 'repaint', repaint);
  canvas.addEventListener?.('contextrestored', () => repaint());
}
