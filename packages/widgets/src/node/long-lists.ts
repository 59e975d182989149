import { childrenNear } from './child-index';
import { type ChildList, longLists } from './children';
import type { WidgetNode } from './node';
import type { NodeOwner } from './owner';
import { lazySnapshot } from './snapshot';

/** A snapshot of up to this many children is a plain array. */
const COPIED_AT_ONCE = 128;

type Slots = readonly (WidgetNode | null)[];

/** Follows one array of children, which only grows and gets holes, so that any earlier state of it can be listed. */
class History {
  readonly #list: ChildList;
  readonly #nodes: Slots;
  readonly #holesAtStart: number;
  readonly #removed: (readonly [slot: number, node: WidgetNode])[] = [];
  /** The slot where the last look-up ended, and how many children come before it. */
  #cursor = 0;
  #before = 0;

  constructor(list: ChildList) {
    this.#list = list;
    this.#nodes = list.nodes;
    this.#holesAtStart = list.nodes.length - list.present().length;
    list.onRemove = (node) => {
      this.#removed.push([node.index, node]);
      if (node.index < this.#cursor) this.#before--;
    };
  }

  snapshot(): readonly NodeOwner[] {
    const list = this.#list;
    const slots = this.#nodes.length;
    const removals = this.#removed.length;
    const count = slots - removals - this.#holesAtStart;
    const snapshot: readonly NodeOwner[] = lazySnapshot(
      count,
      (index) => (list.snapshot === snapshot && index >>> 0 === index && index < count ? this.#at(index) : undefined),
      (into) => {
        const then = this.#nodes.slice(0, slots);
        for (const [slot, node] of this.#removed.slice(removals)) if (slot < slots) then[slot] = node;
        for (const node of then) if (node) into.push(node.receiver);
        // Later readers get the plain array, which is faster to walk.
        if (list.snapshot === snapshot) list.snapshot = into;
      },
    );
    return snapshot;
  }

  /** The child at `index`, not counting holes. It walks from the last one found, which in a loop is near. */
  #at(index: number): NodeOwner | undefined {
    const nodes = this.#nodes;
    while (this.#before > index) if (nodes[--this.#cursor]) this.#before--;
    while (this.#before < index || !nodes[this.#cursor]) if (nodes[this.#cursor++]) this.#before++;
    return nodes[this.#cursor]?.receiver;
  }
}

function install(): () => void {
  const histories = new WeakMap<Slots, History>();
  longLists.childrenNear = childrenNear;
  longLists.snapshot = (list) => {
    // Fewer than half of the slots are holes, so a longer list is never empty.
    if (list.nodes.length <= COPIED_AT_ONCE) return undefined;
    const history = histories.get(list.nodes) ?? new History(list);
    histories.set(list.nodes, history);
    return history.snapshot();
  };
  return () => {};
}

/**
 * Does nothing. Loading this module makes it cheap to find children under some damage, and to read `children` in a loop that changes
 * them. A bundler drops it unless code that it keeps calls this.
 */
export const keepLongListsCheap: () => void = /* @__PURE__ */ install();
