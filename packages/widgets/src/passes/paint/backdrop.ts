import { type Box, emptyBox } from '@banneret/dispatch/internal';
import type { Damage } from '../../drawing/damage';
import type { Surfaces } from '../../drawing/target';
import { extentOf } from '../../node/children';
import { IN_BACKDROP, WINDOW } from '../../node/flags';
import type { WidgetNode } from '../../node/node';
import type { PictureBudget } from '../../node/scene';
import { clearArea, copyArea, type Repairer, screenSized } from './repair';

/** The windows that `nodes` starts with. The picture of one that is leaving is no window, and keeps changing. */
function leadingWindows(nodes: readonly WidgetNode[]): readonly WidgetNode[] {
  const end = nodes.findIndex((node) => !(node.flags & WINDOW));
  return end < 0 ? nodes : nodes.slice(0, end);
}

const startsWith = (all: readonly WidgetNode[], some: readonly WidgetNode[]): boolean =>
  some.every((node, at) => node === all[at]);

/**
 * The kept picture of the background and the covered windows. Nothing lies beneath it, so copying it gives exactly the
 * pixels that painting them would.
 */
export class Backdrop {
  /** The windows that it holds, from the bottom up. */
  windows: readonly WidgetNode[] = [];
  readonly #damage: Damage;
  readonly #screenDamage: Damage;
  readonly #budget: PictureBudget;
  readonly #surfaces: Surfaces;
  #surface: CanvasRenderingContext2D | null = null;
  #resets = 0;

  constructor(damage: Damage, screenDamage: Damage, budget: PictureBudget, surfaces: Surfaces) {
    this.#damage = damage;
    this.#screenDamage = screenDamage;
    this.#budget = budget;
    this.#surfaces = surfaces;
  }

  /** Takes the picture of `trees`, which are about to be covered, from the screen. `others` are on the screen too. */
  capture(screen: CanvasRenderingContext2D, trees: readonly WidgetNode[], others: readonly WidgetNode[]): void {
    const windows = leadingWindows(trees);
    if (this.#screenDamage.all || startsWith(this.windows, windows)) return;
    const surface = this.#hold(windows);
    if (!surface) return;
    const damage = this.#damage;
    damage.copy(this.#screenDamage);
    clearArea(surface, damage.screen);
    copyArea(surface, screen, damage.screen);
    for (const node of [...trees.slice(windows.length), ...others])
      damage.add(extentOf(node, node.left, node.top, emptyBox()));
  }

  /** Brings it up to date for a paint of `trees`, and returns its picture if it holds any window. */
  update(
    trees: readonly WidgetNode[],
    wholeScreen: boolean,
    repairer: Repairer,
    fill: (ctx: CanvasRenderingContext2D, area: Box) => void,
  ): CanvasRenderingContext2D | null {
    const covered = leadingWindows(trees.slice(0, -1));
    const current = this.#resets === this.#screenDamage.resets && startsWith(trees, this.windows);
    // A window that has just been uncovered is still in the picture, which saves painting it for this one frame.
    const serves = wholeScreen ? this.windows.length >= covered.length : this.windows.length === covered.length;
    if (!current || !serves || (this.#damage.all && this.windows.length > covered.length)) this.#hold(covered);
    const { windows } = this;
    const surface = this.#surface;
    if (!surface || windows.length === 0) return null;
    if (!this.#damage.isEmpty) {
      repairer.repair(surface, this.#damage.take(), this.#screenDamage, {
        trees: windows,
        fill,
        paint: (painters) => {
          for (const painter of painters) for (const window of windows) painter.paintChild(window);
        },
      });
    }
    return surface;
  }

  /** Lets go of windows that are no longer covered, whose changes would otherwise be painted twice. */
  endFrame(trees: readonly WidgetNode[]): void {
    if (this.windows.length > 0 && this.windows.length >= trees.length) this.#hold([]);
  }

  /** Starts afresh with `windows`, if the budget has room. Returns the surface for them. */
  #hold(windows: readonly WidgetNode[]): CanvasRenderingContext2D | null {
    const { screen, resets } = this.#screenDamage;
    const bytes = 4 * screen.right * screen.bottom;
    for (const window of this.windows) window.flags &= ~IN_BACKDROP;
    this.windows = bytes > 0 && bytes <= this.#budget.limit ? windows : [];
    for (const window of this.windows) window.flags |= IN_BACKDROP;
    this.#resets = resets;
    this.#damage.copy(this.#screenDamage);
    this.#damage.all = true;
    if (this.windows.length === 0) return null;
    this.#surface = screenSized(this.#surface, screen, this.#surfaces);
    this.#budget.backdrop = bytes;
    return this.#surface;
  }
}
