import { putInOrder } from '../motion/stacking';
import { childListOf } from '../node/children';
import type { WidgetNode } from '../node/node';
import { damagePlace } from '../passes/damage';
import type { Pin } from './pin';

function farthestFirst(a: Pin, b: Pin): number {
  return b.depth - a.depth || a.index - b.index;
}

/**
 * Keeps the children of a layer in the order of their depth, in the tree and in the lists. It does not use `zIndex`, which stays
 * the program's, to raise a widget under the pointer.
 */
export class DepthOrder {
  readonly #layer: WidgetNode;
  /** Whether the lists may be in another order than the tree. */
  #listsDiffer = false;
  #reordered = false;
  #newestStamp = 0;
  /** The children when they were last in order. Any change to that order makes another array, or a longer one. */
  #ordered: readonly unknown[] = [];
  #orderedCount = 0;

  constructor(layer: WidgetNode) {
    this.#layer = layer;
  }

  /** Sorts `pins`, and has their widgets painted in that order: after any other child, and before those of `onTop`. */
  sort(pins: Pin[], onTop: readonly Pin[]): void {
    const children = childListOf(this.#layer);
    let isInOrder = children.nodes === this.#ordered && children.nodes.length === this.#orderedCount;
    for (let at = 1; at < pins.length; at++) {
      // The casts are in range.
      if (farthestFirst(pins[at - 1] as Pin, pins[at] as Pin) <= 0) continue;
      pins.sort(farthestFirst);
      isInOrder = false;
      break;
    }
    if (!isInOrder && lastIndexOf(onTop, lastIndexOf(pins, -1)) === Infinity) this.#reorder(pins, onTop);
    this.#ordered = children.nodes;
    this.#orderedCount = children.nodes.length;
  }

  #reorder(pins: readonly Pin[], onTop: readonly Pin[]): void {
    const layer = this.#layer;
    const children = childListOf(layer);
    const pinned = [...pins, ...onTop].map(({ node }) => node).filter(({ parent }) => parent === layer);
    const all = children.present();
    const order = pinned.length === all.length ? pinned : withOthers(all, pinned);
    let passed = -1;
    // Of each two that trade places, one is damaged, and that holds all that they share.
    for (const node of order) {
      if (node.index < passed) damagePlace(node);
      else passed = node.index;
    }
    children.reorder(order);
    this.#listsDiffer = this.#reordered = true;
  }

  /** Has the lists follow the tree. It must run after new widgets have taken their place behind the rest of the interface. */
  orderLists(): void {
    const { scene } = this.#layer;
    if (!scene || !this.#listsDiffer || (!this.#reordered && this.#newestStamp === scene.lists.newest)) return;
    this.#reordered = false;
    this.#newestStamp = scene.lists.newest;
    // Most nameplates take no input, and their order in the lists can wait until one does.
    if (!holdsListener(this.#layer)) return;
    putInOrder(this.#layer, scene.lists);
    this.#listsDiffer = false;
  }
}

/** The place of the last of `pins` among its siblings, if each comes after the one before and all after `start`. Otherwise `Infinity`. */
function lastIndexOf(pins: readonly Pin[], start: number): number {
  let last = start;
  for (const { node } of pins) last = node.index > last ? node.index : Infinity;
  return last;
}

function withOthers(all: readonly WidgetNode[], pinned: readonly WidgetNode[]): WidgetNode[] {
  const known = new Set(pinned);
  return [...all.filter((node) => !known.has(node)), ...pinned];
}

function holdsListener({ children }: WidgetNode): boolean {
  if (children) for (const child of children.nodes) if (child && (child.mask || holdsListener(child))) return true;
  return false;
}
