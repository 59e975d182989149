import { BanneretError } from '@banneret/dispatch';
import type { Faults } from '@banneret/dispatch/internal';
import { ARRANGE_DIRTY, ARRANGES, MEASURE_DIRTY, PLACED, QUEUED, ROOT, type WidgetNode } from '../../node/node';
import { placeByItself } from './anchors';
import { remeasure } from './sizing';

const MAX_ROUNDS = 32;

/**
 * The widgets whose layout is out of date, by depth. A round measures them from the leaves up, which finds out how far each
 * change spreads, and then arranges them from the top down.
 */
export class LayoutQueue {
  size = 0;
  readonly #faults: Faults;
  readonly #byDepth: WidgetNode[][] = [];
  #running = false;

  constructor(faults: Faults) {
    this.#faults = faults;
  }

  add(node: WidgetNode): void {
    while (this.#byDepth.length <= node.depth) this.#byDepth.push([]);
    this.#byDepth[node.depth]?.push(node);
    this.size++;
  }

  /** Settles everything, or only what is within `scope`: elsewhere, a constructor may still be running. */
  run(scope?: WidgetNode): void {
    if (this.#running) return;
    this.#running = true;
    const postponed: WidgetNode[] = [];
    for (const node of scope ? this.#takeAll() : []) {
      if (scope && node.isWithin(scope)) this.add(node);
      else postponed.push(node);
    }
    for (let round = 0; this.size > 0 && round < MAX_ROUNDS; round++) {
      for (let depth = this.#byDepth.length - 1; depth >= 0; depth--) {
        for (const node of this.#byDepth[depth] ?? []) if (node.flags & MEASURE_DIRTY) this.#attempt(node, remeasure);
      }
      for (let depth = 0; depth < this.#byDepth.length; depth++) {
        const nodes = this.#byDepth[depth]?.splice(0) ?? [];
        this.size -= nodes.length;
        for (const node of nodes) this.#arrange(node);
      }
    }
    if (this.size > 0) this.#giveUp();
    for (const node of postponed) this.add(node);
    this.#running = false;
  }

  #arrange(node: WidgetNode): void {
    if (!(node.flags & QUEUED) || node.stage?.layout !== this) return;
    if (node.flags & MEASURE_DIRTY) this.#attempt(node, remeasure);
    const free = !(node.flags & (PLACED | ROOT)) || node.layout?.hints.anchor;
    if (free && node.parent) this.#attempt(node, placeByItself);
    node.flags &= ~(QUEUED | ARRANGE_DIRTY);
    if (node.flags & ARRANGES) this.#attempt(node, arrangeChildren);
    if (!node.children?.hasAnchors) return;
    node.eachChild((child: WidgetNode): void => {
      if (child.layout?.hints.anchor) this.#attempt(child, placeByItself);
    });
  }

  #attempt(node: WidgetNode, step: (node: WidgetNode) => void): void {
    try {
      step(node);
    } catch (error) {
      this.#faults.report(error);
    }
  }

  #takeAll(): WidgetNode[] {
    this.size = 0;
    return this.#byDepth.splice(0).flat();
  }

  #giveUp(): void {
    const restless = this.#takeAll();
    for (const node of restless) node.flags &= ~(QUEUED | ARRANGE_DIRTY | MEASURE_DIRTY);
    const message = `The layout of ${restless.at(-1)?.receiver} still changes after ${MAX_ROUNDS} rounds; make arrangeChildren give the same result twice.`;
    this.#faults.report(new BanneretError('NEVER_SETTLES', message));
  }
}

function arrangeChildren(node: WidgetNode): void {
  node.receiver.arrangeChildren();
}
