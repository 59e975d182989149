import type { Lists } from '@banneret/dispatch/internal';
import { layersOf } from '../layers/scene-layers';
import { ACTIVE, WINDOW } from '../node/flags';
import { followScene, nodeOf, type WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';
import { damagePlace } from '../passes/damage';
import { dealStamps, stampsOf } from '../passes/list-order';
import { attach } from '../widget/attachments';
import type { Widget } from '../widget/widget';

const zIndexOf = (node: WidgetNode | null): number => node?.extras?.stackOrder ?? 0;

/** The sort is stable, so siblings with one `zIndex` keep the order of the tree. */
function inPaintOrder(nodes: readonly (WidgetNode | null)[]): (WidgetNode | null)[] {
  return [...nodes].sort((a, b) => zIndexOf(a) - zIndexOf(b));
}

export function setZIndex(node: WidgetNode, zIndex: number): void {
  if (zIndex === zIndexOf(node)) return;
  node.needExtras().stackOrder = zIndex;
  damagePlace(node);
  enrol(node, true);
  attach(node.receiver as Widget, Reenrolment);
}

/** Enrols a widget that has a `zIndex` in each engine that it comes to. */
class Reenrolment {
  constructor(widget: Widget) {
    const node = nodeOf(widget);
    followScene(node, () => (zIndexOf(node) === 0 ? undefined : enrol(node, false)));
  }
}

function enrol({ parent, scene, flags }: WidgetNode, changed: boolean): void {
  // The stack alone orders windows.
  if (!parent?.children || flags & WINDOW) return;
  parent.children.paintOrder = inPaintOrder;
  if (scene) attach(scene.screen.receiver as Widget, Stacking).add(parent, changed);
}

/** Keeps the lists in paint order among siblings of which any has a `zIndex`, whoever joins them later. */
class Stacking {
  readonly #scene: Scene;
  readonly #parents = new Set<WidgetNode>();
  /** Those in which a `zIndex` has changed, perhaps back to 0. */
  readonly #changed = new Set<WidgetNode>();
  #newest = 0;

  constructor(screen: Widget) {
    // The parent of the windows is never without its scene.
    this.#scene = nodeOf(screen).scene as Scene;
    layersOf(this.#scene).watchers.add(() => this.#update());
  }

  add(parent: WidgetNode, changed: boolean): void {
    this.#parents.add(parent);
    if (changed) this.#changed.add(parent);
    else this.#newest = -1;
  }

  #update(): void {
    const { lists } = this.#scene;
    const joined = this.#newest !== lists.newest;
    if (!joined && this.#changed.size === 0) return;
    this.#newest = lists.newest;
    for (const parent of joined ? this.#parents : this.#changed) {
      const { children, scene } = parent;
      const stacked = scene === this.#scene && children?.nodes.some((child) => zIndexOf(child) !== 0);
      if (stacked || (scene === this.#scene && this.#changed.has(parent))) putInOrder(parent, lists);
      if (!stacked) this.#parents.delete(parent);
      if (!stacked && children && scene === this.#scene) children.paintOrder = null;
    }
    this.#changed.clear();
  }
}

/** The subtrees of the children trade the places that they have in the lists, so that nothing else moves. */
export function putInOrder(parent: WidgetNode, lists: Lists): void {
  const places = inPaintOrder(parent.children?.nodes ?? []).flatMap((child) => {
    const own: { listener: WidgetNode; stamp: number }[] = [];
    child?.eachInTree((node) => {
      if (node.flags & ACTIVE) for (const stamp of stampsOf(node)) own.push({ listener: node, stamp });
    });
    return own.sort((a, b) => a.stamp - b.stamp);
  });
  dealStamps(lists, places);
}
