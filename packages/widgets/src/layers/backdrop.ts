import { emptyBox } from '@banneret/dispatch/internal';
import { copyDamage } from '../drawing/damage';
import { extentOf } from '../node/children';
import { IN_BACKDROP, WINDOW } from '../node/flags';
import type { WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';
import type { Content, Repair } from '../passes/paint/content';
import { clearArea, copyArea, screenSized } from '../passes/paint/repair';
import type { Backdrop } from '../passes/paint/shortcuts';

/** The windows that `nodes` starts with. The picture of one that is leaving is no window, and keeps changing. */
function leadingWindows(nodes: readonly WidgetNode[]): readonly WidgetNode[] {
  const end = nodes.findIndex((node) => !(node.flags & WINDOW));
  return end < 0 ? nodes : nodes.slice(0, end);
}

/**
 * The kept picture of the background and the covered windows. Nothing lies beneath it, so copying it gives exactly the
 * pixels that painting them would. It goes on holding a window that is uncovered, and noting its damage, so that the next
 * dialog over it finds most of the picture ready.
 */
export class KeptBackdrop implements Backdrop {
  readonly #scene: Scene;
  /** The windows that it holds, from the bottom up. */
  #windows: readonly WidgetNode[] = [];
  #surface: CanvasRenderingContext2D | null = null;
  #resets = 0;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  capture(screen: CanvasRenderingContext2D): void {
    const { damage, backdropDamage, overlay, layers } = this.#scene;
    layers?.damageNewPlaces();
    const trees = this.#scene.screen.children?.present() ?? [];
    const windows = leadingWindows(trees);
    if (damage.all) return;
    if (!this.#holdsStartOf(windows) || this.#windows.length < windows.length) this.#hold(windows);
    const surface = this.#surface;
    if (!surface || this.#windows.length === 0 || backdropDamage.isEmpty) return;
    for (const area of backdropDamage.take() ?? [damage.screen]) {
      clearArea(surface, area);
      copyArea(surface, screen, area);
    }
    // The screen is wrong where it is damaged, and wherever something lies over these windows.
    copyDamage(damage, backdropDamage);
    for (const node of [...trees.slice(windows.length), ...(overlay.children?.present() ?? [])])
      backdropDamage.add(extentOf(node, node.left, node.top, emptyBox()));
  }

  serve(content: Content, wholeScreen: boolean, repair: Repair): Content {
    const { backdropDamage } = this.#scene;
    const covered = leadingWindows(content.windows.slice(0, -1));
    // Painting a small change to an uncovered window twice would cost more than it saves.
    const worthUsing = (): boolean =>
      this.#windows.length === covered.length ||
      (this.#windows.length > covered.length && wholeScreen && !backdropDamage.all);
    if (!this.#holdsStartOf(content.windows) || (covered.length > 0 && !worthUsing())) this.#hold(covered);
    const windows = this.#windows;
    const surface = this.#surface;
    if (!surface || windows.length === 0 || !worthUsing()) return content;
    if (!backdropDamage.isEmpty) repair(surface, backdropDamage.take(), { windows, fill: content.fill });
    return {
      ...content,
      windows: content.windows.slice(windows.length),
      fill: (ctx, area) => copyArea(ctx, surface, area),
    };
  }

  #holdsStartOf(trees: readonly WidgetNode[]): boolean {
    return this.#resets === this.#scene.damage.resets && this.#windows.every((window, at) => window === trees[at]);
  }

  /** Starts afresh with `windows`, if the budget has room. */
  #hold(windows: readonly WidgetNode[]): void {
    const { damage, backdropDamage, budget, surfaces } = this.#scene;
    const bytes = 4 * damage.screen.right * damage.screen.bottom;
    for (const window of this.#windows) window.flags &= ~IN_BACKDROP;
    this.#windows = bytes > 0 && bytes <= budget.limit ? windows : [];
    for (const window of this.#windows) window.flags |= IN_BACKDROP;
    this.#resets = damage.resets;
    copyDamage(damage, backdropDamage);
    backdropDamage.all = true;
    if (this.#windows.length === 0) return;
    this.#surface = screenSized(this.#surface, damage.screen, surfaces);
    budget.backdrop = bytes;
  }
}
