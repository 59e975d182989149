import { layersOf } from '../layers/scene-layers';
import { checkWidget, followScene } from '../node/node';
import type { Widget } from '../widget/widget';

/**
 * Says that the children of a widget keep moving, so that whatever is painted over it is kept as pictures from the start. Otherwise
 * the engine finds that out after a few frames of motion. `WorldLayer` does this itself.
 */
export function keepWhatCovers(layer: Widget): void {
  const node = checkWidget('keepWhatCovers', 'its layer', layer);
  followScene(node, (scene) => {
    const { moving } = layersOf(scene).covers;
    moving.add(node);
    return () => moving.delete(node);
  });
}
