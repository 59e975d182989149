import { shortcuts } from '../passes/paint/shortcuts';
import { KeptBackdrop } from './backdrop';
import { isFlat } from './flat-probe';

function install(): () => void {
  shortcuts.createBackdrop = (scene) => new KeptBackdrop(scene);
  shortcuts.isFlat = isFlat;
  return () => {};
}

/**
 * Does nothing. Loading this module installs the painting shortcuts, and a bundler drops it unless code that it keeps
 * calls this.
 */
export const keepPaintingShortcuts: () => void = /* @__PURE__ */ install();
