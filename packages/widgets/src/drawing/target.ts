import type { Box, Faults } from '@banneret/dispatch/internal';
import type { CanvasBackend } from './canvas-backend';
import type { DrawingServices } from './services';

/** What widgets are being painted on: the screen, a layer's picture, or a context that a program has handed in. */
export interface Target {
  readonly backend: CanvasBackend;
  readonly services: DrawingServices;
  /** Where exceptions go. Without it they are thrown. */
  readonly faults?: Faults | undefined;
  /** Device pixels for each unit. */
  readonly scale: number;
  /** The point that lies at the back end's origin, in the coordinates of `pos`. The screen has none. */
  readonly origin?: { readonly x: number; readonly y: number } | undefined;
  /** All that it can show, in the coordinates of `pos`. */
  readonly bounds: Box;
  /** How many pictures are open around it. */
  readonly depth: number;
  /** A program or a transform has changed the context, so its pixels may not lie where `scale` says. */
  readonly distorted?: boolean;
  /** Told when something is painted that depends on where the target is on the screen. */
  readonly onScreenUse?: (() => void) | undefined;
}

/** Where a coordinate of `pos` lies from an origin. */
export function fromOrigin(at: number, origin: number | undefined): number {
  // The noise of the subtraction must not decide which way half a pixel is rounded.
  return origin === undefined ? at : Math.ceil((at - origin) * 65536 - 1e-3) / 65536;
}

/** Some pixels of a target in the coordinates of `pos`. */
export function toUnits({ left, top, right, bottom }: Box, { scale, origin }: Pick<Target, 'scale' | 'origin'>): Box {
  const { x = 0, y = 0 } = origin ?? {};
  return { left: x + left / scale, top: y + top / scale, right: x + right / scale, bottom: y + bottom / scale };
}
