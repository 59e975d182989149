import type { Page, Slot } from './device';
import type { Gpu } from './gpu';
import { Shelves } from './shelves';

/** The side of a shared page. It is small enough that drawing its contents again costs a frame little. */
export const PAGE_SIDE = 1024;
/** Anything higher or wider than a shelf can be gets a page of its own. */
export const SHELF_LIMIT = 512;

export function fitsShelf(width: number, height: number): boolean {
  return width <= PAGE_SIDE && height <= SHELF_LIMIT;
}

/**
 * Hands out texels within a budget. Slots are laid on the shelves of the newest page, and are never freed one by one: when
 * the budget is spent, a whole page goes, and whoever finds that its page is no longer alive draws its picture again.
 */
export class Atlas {
  readonly #gpu: Gpu;
  readonly #budget: () => number;
  /** The pages, oldest first. */
  readonly #pages = new Set<Page>();
  readonly #pinned: Page[] = [];
  #bytes = 0;
  #open: Shelves | undefined;
  /** The last frame that had to evict a page which was still in use. */
  #evictedInUseAt = -1;

  /** `budget` gives the bytes that the pages may take. One page is allowed however small that is. */
  constructor(gpu: Gpu, budget: () => number) {
    this.#gpu = gpu;
    this.#budget = budget;
  }

  /** Returns a slot of this size. It reuses `old` if that has the same size, and otherwise releases it. */
  allocate(width: number, height: number, old?: Slot): Slot {
    if (old?.page.alive && old.width === width && old.height === height) return old;
    this.release(old);
    if (!fitsShelf(width, height)) return this.addPage(width, height);
    const slot = this.#open?.page.alive ? this.#open.take(width, height) : undefined;
    if (slot) slot.page.usedAt = this.#gpu.device.frame;
    else this.#open = new Shelves(this.addPage(PAGE_SIDE, PAGE_SIDE));
    return slot ?? this.allocate(width, height);
  }

  /** Frees a slot at once if it has a page of its own. */
  release(slot: Slot | undefined): void {
    if (slot && !fitsShelf(slot.width, slot.height)) this.#drop(slot.page);
  }

  /** Calls `draw`, during which `page` is not dropped. */
  pin(page: Page, draw: () => void): void {
    this.#pinned.push(page);
    try {
      draw();
    } finally {
      this.#pinned.pop();
    }
  }

  /** Doubles the height of `page` if the budget has room for that, and says whether it had. */
  enlarge(page: Page): boolean {
    const more = 4 * page.width * page.height;
    if (this.#bytes + more > this.#budget()) return false;
    this.#bytes += more;
    this.#gpu.device.enlarge(page, 2 * page.height);
    return true;
  }

  /** Returns a new page, for which it may drop others. */
  addPage(width: number, height: number): Page {
    while (this.#bytes + 4 * width * height > this.#budget()) {
      const loose = [...this.#pages].filter((page) => !this.#pinned.includes(page));
      if (loose.length === 0) break;
      this.#drop(this.#pageToEvict(loose));
    }
    const page = this.#gpu.device.createPage(width, height);
    this.#pages.add(page);
    this.#bytes += 4 * width * height;
    return page;
  }

  /**
   * Chooses the least recently used page. If a frame needs more than the budget, that would evict every page just before it
   * is needed, so after one such page the newest is evicted instead.
   */
  #pageToEvict(pages: readonly Page[]): Page {
    const { frame } = this.#gpu.device;
    const oldest = pages.reduce((least, page) => (page.usedAt < least.usedAt ? page : least));
    if (oldest.usedAt < frame - 1) return oldest;
    const again = this.#evictedInUseAt === frame;
    this.#evictedInUseAt = frame;
    return (again && pages.at(-1)) || oldest;
  }

  #drop(page: Page): void {
    if (!this.#pages.delete(page)) return;
    this.#bytes -= 4 * page.width * page.height;
    if (!page.alive) return;
    // Quads may be waiting to read from it.
    this.#gpu.flush();
    this.#gpu.device.deletePage(page);
    this.#gpu.vectors.dropEmptyStyles();
  }
}
