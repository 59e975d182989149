import type { Box } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import { clipTo } from '../drawing/canvas-backend';
import type { Target } from '../drawing/target';
import type { WidgetNode } from '../node/node';
import { usePaintWithin } from '../passes/paint/painter';
import { shortcuts } from '../passes/paint/shortcuts';
import { KeptBackdrop } from './backdrop';
import { isFlat } from './flat-probe';

function paintWithin(
  node: WidgetNode,
  brush: Brush,
  { backend, scale }: Target,
  { left, top, right, bottom }: Box,
): void {
  backend.push((ctx) => {
    // In units, the clip would not lie exactly on the pixels.
    ctx.resetTransform();
    clipTo(ctx, left, top, right - left, bottom - top);
    ctx.scale(scale, scale);
  });
  try {
    node.receiver.paintWith(brush);
  } finally {
    backend.pop();
  }
}

function install(): () => void {
  shortcuts.createBackdrop = (scene) => new KeptBackdrop(scene);
  shortcuts.isFlat = isFlat;
  usePaintWithin(paintWithin);
  return () => {};
}

/**
 * Does nothing. Loading this module installs the painting shortcuts, and a bundler drops it unless code that it keeps
 * calls this.
 */
export const keepPaintingShortcuts: () => void = /* @__PURE__ */ install();
