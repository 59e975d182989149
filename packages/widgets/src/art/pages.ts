import { BanneretError, type Rect, type Size } from '@banneret/dispatch';
import { quote } from '@banneret/dispatch/internal';
import { ImageLoad, type ImageSource } from '../pictures/image-source';
import { checkCount, type Reader, refusal } from './entry';

export const MAX_PAGES = 256;

/** Gives the image for a file name, as an atlas or a font writes it. The name is empty if the file has none. */
export type PageLoader = (file: string) => ImageSource | undefined;

/** One image of an atlas or a font. */
export interface Page {
  readonly file: string;
  /** What the file says of its size. A side that it leaves out is 0. */
  readonly stated: Size;
}

/** A frame or a glyph, where it lies. */
export interface Cutout {
  readonly page: Page;
  readonly area: Rect;
  /** Its name in errors. */
  readonly label: string;
}

const holds = (size: Size, { x, y, width, height }: Rect): boolean =>
  width * height === 0 || (x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height);

/** The images of a file's pages. */
export class Pages {
  /** Resolves when all have loaded, and rejects if one fails or is too small. */
  readonly ready: Promise<void>;
  readonly #reader: Reader;
  readonly #loads = new Map<string, ImageLoad>();

  constructor(reader: Reader, pages: readonly Page[], cutouts: readonly Cutout[], loader: PageLoader) {
    this.#reader = reader;
    checkCount(reader, 'pages', pages.length, MAX_PAGES);
    for (const { file } of pages) {
      if (this.#loads.has(file)) continue;
      const source = loader(file);
      if (source == null)
        throw new BanneretError(
          'NOT_FOUND',
          `${reader.name} got no image for the page ${quote(file)}; return one for it.`,
        );
      this.#loads.set(file, ImageLoad.of(`${reader.name}, for the page ${quote(file)},`, source));
    }
    // Tools misstate a page's size, so that alone refuses nothing.
    for (const cutout of cutouts) {
      const { stated } = cutout.page;
      if (stated.width > 0 && stated.height > 0 && !holds(stated, cutout.area)) this.check(cutout);
    }
    this.ready = this.#settle(cutouts);
    // Awaiting it is optional.
    this.ready.catch(() => {});
  }

  loadOf({ file }: Page): ImageLoad {
    // The constructor has made one for each page.
    return this.#loads.get(file) as ImageLoad;
  }

  /** Whether its image is there and holds it. */
  canDraw({ page, area }: Cutout): boolean {
    const load = this.loadOf(page);
    return load.image !== undefined && holds(load, area);
  }

  /** Refuses what lies outside an image that has loaded. */
  check(cutout: Cutout): void {
    const { image, width, height } = this.loadOf(cutout.page);
    if (!image || this.canDraw(cutout)) return;
    const page = `the ${width} × ${height} pixels of the page ${quote(cutout.page.file)}`;
    throw refusal(
      this.#reader,
      `found ${cutout.label} outside ${page}; give the image that was exported with the file`,
    );
  }

  async #settle(cutouts: readonly Cutout[]): Promise<void> {
    for (const [file, load] of this.#loads) {
      await load.loading;
      if (!load.failure) continue;
      const message = `${this.#reader.name} could not load the page ${quote(file)}; check its path.`;
      throw Object.assign(new BanneretError('NOT_FOUND', message), { cause: load.failure.reason });
    }
    for (const cutout of cutouts) this.check(cutout);
  }
}
