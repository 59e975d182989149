import type { Rect } from '@banneret/dispatch';
import { checkObject } from '@banneret/dispatch/internal';
import type { Insets, Padding, Stage } from '@banneret/widgets';
import { toInsets } from '@banneret/widgets/internal';
import { overlapOf } from '../controls/overlap';
import type { Engine } from '../engine/engine';
import type { Host } from '../engine/host';
import { DISPLAY } from './display';

/** Works out the safe area of one engine. */
export class UnsafeEdges {
  /** The insets that the program has given in place of the system's. */
  given: Insets | undefined;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** The safe area as it is now. While it is unchanged, this is the object that the stage has. */
  safeAreaOn(host: Host): Rect {
    const { safeArea, width, height } = this.#stage;
    const display = host[DISPLAY];
    const insets = this.given ?? display?.insets;
    if (!insets && safeArea.width === width && safeArea.height === height && !safeArea.x && !safeArea.y)
      return safeArea;
    const screen = display?.screen ?? { x: 0, y: 0, width: host.width, height: host.height };
    const edges = overlapOf(insets ?? toInsets(host, 0), display?.size ?? host, screen);
    const [x, across] = between(edges.left, edges.right, screen.width, width);
    const [y, down] = between(edges.top, edges.bottom, screen.height, height);
    const same = x === safeArea.x && y === safeArea.y && across === safeArea.width && down === safeArea.height;
    return same ? safeArea : Object.freeze({ x, y, width: across, height: down });
  }
}

/** What two strips leave of a side that is `pixels` or `units` long, in units. */
function between(before: number, after: number, pixels: number, units: number): [start: number, length: number] {
  // Whole units keep widgets sharp. The noise in a page's measures does not count.
  const toUnits = (strip: number): number =>
    Math.min(units, Math.max(0, Math.ceil((strip * units) / pixels - 0.01) || 0));
  return [toUnits(before), Math.max(0, units - toUnits(before) - toUnits(after))];
}

/**
 * Says how far a notch or a system bar reaches in from each edge of the display, in the display's CSS pixels, from the next frame
 * on. It is for tests, and for a shell that knows better than the browser. `undefined` leaves it to the browser again.
 */
export function setSafeAreaInsets(engine: Engine, insets: Padding | undefined): void {
  const edges = checkObject('setSafeAreaInsets', "the engine's stage", engine?.stage).service(UnsafeEdges);
  edges.given = insets === undefined ? insets : toInsets('setSafeAreaInsets', insets ?? Number.NaN, 'an inset');
}
