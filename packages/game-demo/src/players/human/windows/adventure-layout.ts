import type { Anchor, Size } from 'banneret';
import { isTiny, shapeOf } from './screen-shape';

/** The least height of the line of hints under the map. */
export const HINT_HEIGHT = 30;

/** Where the parts of the adventure window stand. */
export interface AdventureLayout {
  /** The height of the top bar. */
  top: number;
  /** What the dock takes from the map, at its right or below it. The dock holds the minimap, the lists and the tools. */
  right: number;
  bottom: number;
  dock: Anchor;
  /** The minimap and the lists share what the tools leave of the dock. */
  minimap: Anchor;
  minimapSide: number;
  lists: Anchor;
  toolHeight: number;
}

export function adventureLayout(screen: Size): AdventureLayout {
  const tiny = isTiny(screen);
  const beside = (side: number): Pick<AdventureLayout, 'minimap' | 'minimapSide' | 'lists'> => ({
    minimap: { left: 4, top: 4 },
    minimapSide: side,
    lists: { left: side + 6, top: 0, right: 0, bottom: 0 },
  });
  const atRight = (top: number, width: number): Pick<AdventureLayout, 'top' | 'right' | 'bottom' | 'dock'> => ({
    top,
    right: width,
    bottom: 0,
    dock: { left: Math.floor(screen.width) - width, top, right: 0, bottom: 0 },
  });
  switch (shapeOf(screen)) {
    case 'upright': {
      const toolHeight = tiny ? 36 : 46;
      const bottom = toolHeight * 2 + 76;
      const dock = { left: 0, top: Math.floor(screen.height) - bottom, right: 0, bottom: 0 };
      return { top: 54, right: 0, bottom, dock, ...beside(52), toolHeight };
    }
    case 'sideways':
      return { ...atRight(32, tiny ? 232 : 256), ...beside(tiny ? 52 : 76), toolHeight: tiny ? 32 : 42 };
    case 'roomy': {
      const minimapSide = Math.round(Math.min(224, screen.height * 0.27));
      const lists = { left: 0, top: minimapSide + 4, right: 0, bottom: 0 };
      return { ...atRight(44, 244), minimap: { centerX: 0, top: 0 }, minimapSide, lists, toolHeight: 42 };
    }
  }
}
