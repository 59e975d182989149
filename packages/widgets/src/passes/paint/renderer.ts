import { type Box, emptyBox, isEmpty } from '@banneret/dispatch/internal';
import { Actions } from '../../node/actions';
import { ownExtentOf } from '../../node/children';
import type { WidgetNode } from '../../node/node';
import type { Scene } from '../../node/scene';
import { visiblePart } from '../damage';
import { Backdrop } from './backdrop';
import { copyArea, Repairer } from './repair';
import { showAnimated } from './show';

const NONE: readonly WidgetNode[] = [];

const childrenOf = (root: WidgetNode): WidgetNode[] => root.children?.nodes.filter((node) => node !== null) ?? [];

/** The paint pass: every window, then what the top one animates, then the overlay. */
export class Renderer {
  background: string | undefined;
  /** Whether widgets are being painted right now. */
  painting = false;
  readonly #scene: Scene;
  readonly #host: { readonly context: CanvasRenderingContext2D };
  readonly #repairer: Repairer;
  readonly #backdrop: Backdrop;

  constructor(scene: Scene, host: { readonly context: CanvasRenderingContext2D }) {
    this.#scene = scene;
    this.#host = host;
    this.#repairer = new Repairer(scene.surfaces, scene.services, scene.lists.faults);
    this.#backdrop = new Backdrop(scene.backdropDamage, scene.damage, scene.budget, scene.surfaces);
  }

  /** Keeps the picture of the windows, because another is about to cover them. */
  keepWindows(): void {
    const { screen, overlay, layers } = this.#scene;
    layers?.compose();
    if (!this.painting) this.#backdrop.capture(this.#host.context, childrenOf(screen), childrenOf(overlay));
  }

  /** Repairs the damage, and says whether it painted anything. */
  paint(): boolean {
    const { damage, layers } = this.#scene;
    layers?.beginFrame();
    const animated = this.#damageAnimated();
    if (damage.isEmpty) return false;
    const areas = damage.take();
    // What `show` is about to draw must be gone from the next frame, whatever becomes of its widget.
    this.#damageAnimated();
    if (isEmpty(damage.screen)) return false;
    this.painting = true;
    try {
      this.#repair(areas, animated);
    } finally {
      this.painting = false;
    }
    return true;
  }

  #repair(areas: Box[] | null, animated: readonly WidgetNode[]): void {
    const { damage, screen, overlay, topWindow } = this.#scene;
    const all = childrenOf(screen);
    const backdrop = this.#backdrop.update(all, !areas, this.#repairer, this.#fillBackground);
    const windows = backdrop ? all.slice(this.#backdrop.windows.length) : all;
    this.#repairer.repair(this.#host.context, areas, damage, {
      trees: [...windows, overlay],
      fill: backdrop ? (ctx, area) => copyArea(ctx, backdrop, area) : this.#fillBackground,
      paint: (painters) => {
        for (const painter of painters) for (const window of windows) painter.paintChild(window);
        if (topWindow && painters[0] && animated.length > 0) showAnimated(painters[0], topWindow, animated);
        for (const painter of painters) painter.paintTree(overlay);
      },
    });
    this.#backdrop.endFrame(all);
  }

  readonly #fillBackground = (ctx: CanvasRenderingContext2D, { left, top, right, bottom }: Box): void => {
    if (!this.background) return;
    ctx.save();
    ctx.fillStyle = this.background;
    ctx.fillRect(left, top, right - left, bottom - top);
    ctx.restore();
  };

  /** Damages the animated widgets that `show` would reach, and returns them. */
  #damageAnimated(): readonly WidgetNode[] {
    const { animated, topWindow, damage } = this.#scene;
    if (animated.size === 0 || !topWindow) return NONE;
    let shown: WidgetNode[] | undefined;
    for (const node of animated) {
      if (node.treeTop !== topWindow) continue;
      const box = visiblePart(node, ownExtentOf(node, node.left, node.top, emptyBox()), Actions.UPDATE);
      if (isEmpty(box)) continue;
      damage.add(box);
      shown ??= [];
      shown.push(node);
    }
    return shown ?? NONE;
  }
}
