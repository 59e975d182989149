import { type Atlas, SHELF_LIMIT } from './atlas';
import { Batch } from './batch';
import type { Page, Slot } from './device';
import type { Gpu } from './gpu';
import { Shelves } from './shelves';

/** WebGL 2 promises textures of this side. */
const SHEET_SIDE = 2048;
/** Cells come in steps of these many pixels, so that a freed one suits other pictures. */
const CELL_WIDTH = 16;
const CELL_HEIGHT = 8;

const keyOf = (width: number, height: number): number =>
  Math.ceil(width / CELL_WIDTH) * SHEET_SIDE + Math.ceil(height / CELL_HEIGHT);

/** A page that small pictures share. Those that change in a frame are painted on it by one batch. */
export class Sheet {
  readonly page: Page;
  readonly batch: Batch;
  /** How many pictures lie around its own. A picture is never drawn into its own sheet, which WebGL would refuse. */
  readonly depth: number;
  readonly #free = new Map<number, Slot[]>();
  #shelves: Shelves;
  #taken = 0;

  constructor(gpu: Gpu, page: Page, depth: number) {
    this.page = page;
    this.batch = new Batch(gpu, depth);
    this.depth = depth;
    this.#shelves = new Shelves(page);
  }

  /** Returns a cell of at least this size, if there is room. */
  take(width: number, height: number): Slot | undefined {
    const slot =
      this.#free.get(keyOf(width, height))?.pop() ??
      this.#shelves.take(Math.ceil(width / CELL_WIDTH) * CELL_WIDTH, Math.ceil(height / CELL_HEIGHT) * CELL_HEIGHT);
    if (slot) this.#taken++;
    return slot;
  }

  give({ page, x, y, width, height }: Slot): void {
    const key = keyOf(width, height);
    const free = this.#free.get(key) ?? [];
    free.push({ page, x, y, width, height });
    this.#free.set(key, free);
    if (--this.#taken > 0) return;
    this.#free.clear();
    this.#shelves = new Shelves(this.page);
  }
}

/** Finds small pictures their cells. A sheet starts low and doubles, so that few pictures take little memory and many share a page. */
export class Sheets {
  readonly #gpu: Gpu;
  readonly #atlas: Atlas;
  #sheets: Sheet[] = [];

  constructor(gpu: Gpu, atlas: Atlas) {
    this.#gpu = gpu;
    this.#atlas = atlas;
  }

  /** The picture must fit a shelf. */
  take(width: number, height: number, depth: number): { sheet: Sheet; cell: Slot } {
    for (const sheet of this.#sheets) {
      if (sheet.depth !== depth) continue;
      let cell = sheet.take(width, height);
      while (!cell && sheet.page.height < sheet.page.fullHeight && this.#atlas.enlarge(sheet.page))
        cell = sheet.take(width, height);
      if (cell) return { sheet, cell };
    }
    const sheet = new Sheet(this.#gpu, this.#atlas.addPage(SHEET_SIDE, SHELF_LIMIT), depth);
    sheet.page.fullHeight = SHEET_SIDE;
    this.#sheets.push(sheet);
    sheet.page.onDelete.push(() => {
      this.#sheets = this.#sheets.filter((other) => other !== sheet);
    });
    return this.take(width, height, depth);
  }

  /** Paints the pictures that a batch at `depth` may draw from. */
  flush(depth: number): void {
    for (const sheet of this.#sheets) if (sheet.depth > depth) sheet.batch.flush();
  }
}
