import type { Page, Slot } from './device';

interface Shelf {
  readonly y: number;
  readonly height: number;
  used: number;
}

/** Lays slots on a page in rows, each of which holds slots of about one height. */
export class Shelves {
  readonly page: Page;
  readonly #shelves: Shelf[] = [];
  #last: Shelf | undefined;

  constructor(page: Page) {
    this.page = page;
  }

  /** Returns nothing if the page has no room. */
  take(width: number, height: number): Slot | undefined {
    const { page } = this;
    const suits = (shelf: Shelf): boolean =>
      shelf.used + width <= page.width && height <= shelf.height && shelf.height <= 1.3 * height + 8;
    // Neighbours on a shelf are uploaded together.
    const shelf = this.#last && suits(this.#last) ? this.#last : (this.#shelves.find(suits) ?? this.#addShelf(height));
    if (!shelf) return undefined;
    this.#last = shelf;
    shelf.used += width;
    return { page, x: shelf.used - width, y: shelf.y, width, height };
  }

  #addShelf(height: number): Shelf | undefined {
    const top = this.#shelves.at(-1);
    const shelf = { y: top ? top.y + top.height : 0, height: Math.ceil(height / 4) * 4, used: 0 };
    if (shelf.y + shelf.height > this.page.height) return undefined;
    this.#shelves.push(shelf);
    return shelf;
  }
}
