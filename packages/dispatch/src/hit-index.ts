import { BoxGrid } from './box-grid';
import { BLOCKS } from './events';
import { type Box, type Point, setBox } from './geometry';
import { HitTest, type Listener } from './listener';

/** A grid is worth building once scanning has cost this many times what the index holds. */
const REBUILD_AFTER = 4;
/** So few listeners outside the grid are cheaper to scan than to index. */
const SMALL_TAIL = 8;

/** Where `listener` stands for an event of `list`: as a member, else as a blocker, else nowhere (0). */
export function rankOf(listener: Listener, list: number): number {
  if (listener.mask & list) return listener.stampIn(list);
  return listener.mask & BLOCKS ? listener.stampIn(BLOCKS) : 0;
}

/**
 * The store that the pointer lists share, for listeners whose reach is known.
 *
 * Joining appends, leaving makes a hole, and moving does both. The older entries are in a grid; the newer tail is scanned,
 * until scanning has cost more than a new grid would.
 */
export class HitIndex {
  /** How many grids it has built. A listener that has moved need not say so again until this changes. */
  grids = 0;
  #listeners: (Listener | null)[] = [];
  /** For each entry, a stamp that none of its ranks exceeds. They ascend, which lets a search stop early. */
  #ceilings: number[] = [];
  #grid: BoxGrid | null = null;
  #gridded = 0;
  #holes = 0;
  #scanned = 0;

  add(listener: Listener, newestStamp: number): void {
    this.remove(listener);
    listener.indexSlot = this.#listeners.push(listener) - 1;
    this.#ceilings.push(newestStamp);
  }

  remove(listener: Listener): void {
    if (listener.indexSlot < 0) return;
    this.#listeners[listener.indexSlot] = null;
    listener.indexSlot = -1;
    if (++this.#holes > 64 && this.#holes * 4 > this.#listeners.length * 3) this.#compact();
  }

  moved(listener: Listener, newestStamp: number): void {
    if (listener.indexSlot >= 0 && listener.indexSlot < this.#gridded) this.add(listener, newestStamp);
  }

  all(): Listener[] {
    return this.#listeners.filter((listener: Listener | null): listener is Listener => listener !== null);
  }

  /** The listener that may be at `point` with the highest rank that lies strictly between `above` and `below`. */
  find(point: Point, list: number, above: number, below: number): Listener | null {
    if (this.#scanned > REBUILD_AFTER * this.#listeners.length) this.#rebuild();
    const listeners = this.#listeners;
    const gridded = this.#gridded;
    let best: Listener | null = null;
    let bestRank = above;
    let at = listeners.length;
    // The cast is in range: there is a ceiling for each entry.
    while (at > 0 && (this.#ceilings[at - 1] as number) > bestRank) {
      at = at > gridded ? at - 1 : (this.#grid?.lastAt(point.x, point.y, at) ?? -1);
      const listener = at < 0 ? null : listeners[at];
      if (!listener || (listener.hitTest === HitTest.BOX && !listener.boxHolds(listener.fromScreen(point)))) continue;
      const rank = rankOf(listener, list);
      if (rank > bestRank && rank < below) {
        best = listener;
        bestRank = rank;
        // The grid is in order of rank, for listeners that have only one. Stopping here saves a cache miss.
        if (at < gridded && !listener.stamps) break;
      }
    }
    if (listeners.length - gridded > SMALL_TAIL) this.#scanned += listeners.length - Math.max(at, gridded);
    return best;
  }

  #compact(): void {
    const listeners = this.all().sort((a, b) => ceilingOf(a) - ceilingOf(b));
    listeners.forEach((listener, slot) => {
      listener.indexSlot = slot;
    });
    this.#listeners = listeners;
    this.#ceilings = listeners.map(ceilingOf);
    this.#grid = null;
    this.#gridded = this.#holes = this.#scanned = 0;
  }

  #rebuild(): void {
    this.#compact();
    const listeners = this.#listeners as Listener[];
    this.#grid = new BoxGrid(listeners.length, (slot, out) => {
      const listener = listeners[slot] as Listener;
      if (readReach(listener, out).left > -Infinity) listener.space?.reachOnScreen(out);
    });
    this.#gridded = listeners.length;
    this.grids++;
  }
}

function ceilingOf(listener: Listener): number {
  return listener.stamps ? Math.max(...listener.stamps) : listener.stamp;
}

function readReach(listener: Listener, out: Box): Box {
  const { left, top, width, height } = listener;
  if (listener.hitTest === HitTest.BOX) return setBox(out, left, top, left + width, top + height);
  try {
    const bounds = listener.receiver.hitBounds;
    if (bounds) return setBox(out, bounds.x, bounds.y, bounds.x + bounds.width, bounds.y + bounds.height);
  } catch {
    // The walk reads it again, and reports the error there.
  }
  return setBox(out, -Infinity, -Infinity, Infinity, Infinity);
}
