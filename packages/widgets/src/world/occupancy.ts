import { type Box, clamp, overlaps } from '@banneret/dispatch/internal';

/** About the size of a nameplate, so that each lies in few cells and each cell holds few. */
const CELL = 64;
const MAX_CELLS_ALONG = 128;

/** The boxes that have been given room in a layer so far, in a grid that is filled anew on every frame. */
export class Occupancy {
  readonly #cells: Box[][] = [];
  #columns = 1;
  #rows = 1;

  clear(width: number, height: number): void {
    this.#columns = clamp(Math.ceil(width / CELL), 1, MAX_CELLS_ALONG);
    this.#rows = clamp(Math.ceil(height / CELL), 1, MAX_CELLS_ALONG);
    for (const cell of this.#cells) cell.length = 0;
    while (this.#cells.length < this.#columns * this.#rows) this.#cells.push([]);
  }

  /** The box must stay as it is until the next `clear`. */
  add(box: Box): void {
    for (let row = this.#row(box.top), lastRow = this.#row(box.bottom); row <= lastRow; row++)
      for (let column = this.#column(box.left), last = this.#column(box.right); column <= last; column++)
        this.#cells[row * this.#columns + column]?.push(box);
  }

  /** Any one of the boxes that `area` overlaps. */
  find(area: Box): Box | undefined {
    for (let row = this.#row(area.top), lastRow = this.#row(area.bottom); row <= lastRow; row++)
      for (let column = this.#column(area.left), last = this.#column(area.right); column <= last; column++)
        // The cast is in range.
        for (const box of this.#cells[row * this.#columns + column] as Box[]) if (overlaps(box, area)) return box;
    return undefined;
  }

  #column(x: number): number {
    return clamp(Math.floor(x / CELL), 0, this.#columns - 1);
  }

  #row(y: number): number {
    return clamp(Math.floor(y / CELL), 0, this.#rows - 1);
  }
}
