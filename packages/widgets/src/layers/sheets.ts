import type { Target } from '../drawing/target';
import type { KeptPicture, PictureOwner, Sheet } from './kept-picture';

/** A picture that has been drawn this often is likely to last. */
const USES_BEFORE_PACKING = 8;
/** Fewer pictures are not worth a sheet. */
const MIN_PICTURES = 32;
const MAX_PICTURE_SIDE = 256;
/** One sheet is packed in a frame, and this keeps that frame short. */
const SHEET_SIDE = 1024;
/** The smoothed edge of a turned picture samples a little beyond it. */
const GUTTER = 4;

type Pictures = Map<KeptPicture, PictureOwner>;

/**
 * Packs small pictures that last into shared bitmaps, where the platform has them. A browser takes half the time to record a
 * part of one bitmap as a canvas of its own.
 *
 * Smoothing rounds a little differently at each place in a bitmap. For a frame to equal a full repaint, a picture is therefore drawn
 * again whenever its place changes, and keeps its place through a full repaint.
 */
export class Sheets {
  /** What the bitmaps take. */
  bytes = 0;
  readonly #waiting: Pictures = new Map();
  readonly #sheets = new Set<Sheet>();
  #possible = typeof OffscreenCanvas === 'function';

  /** Notes that `picture` has been drawn from its own canvas. */
  noteUse(picture: KeptPicture, owner: PictureOwner): void {
    if (++picture.uses !== USES_BEFORE_PACKING || picture.bytes === 0) return;
    if (this.#possible && Math.max(picture.width, picture.height) <= MAX_PICTURE_SIDE)
      this.#waiting.set(picture, owner);
  }

  /** Forgets the copy of `picture`. */
  remove(picture: KeptPicture): void {
    const { sheet } = picture;
    this.#waiting.delete(picture);
    picture.uses = 0;
    picture.sheet = null;
    if (sheet?.pictures.delete(picture) && sheet.pictures.size === 0) this.#close(sheet);
  }

  /** Gives up the sheets that are mostly dead, and packs one more if it has enough pictures and `room` bytes for it. */
  repack(room: number): void {
    for (const sheet of this.#sheets) if (2 * sheet.pictures.size < sheet.packed) this.#giveUp(sheet);
    if (this.#waiting.size < MIN_PICTURES || room < 4 * SHEET_SIDE ** 2) return;
    const { pictures, height } = this.#layOut();
    const bitmap = this.#bitmapOf(pictures, height);
    if (!bitmap) return;
    const sheet: Sheet = { bitmap, pictures, packed: pictures.size };
    this.#sheets.add(sheet);
    this.bytes += 4 * SHEET_SIDE * height;
    for (const [picture, owner] of pictures) {
      picture.sheet = sheet;
      owner.showAgain();
    }
  }

  /** For a full repaint: paints all the pictures of a sheet again, in the places that they have. */
  paintAgain(sheet: Sheet, outer: Target): void {
    for (const [picture, owner] of sheet.pictures) if (!owner.paintAgain(outer)) this.remove(picture);
    if (!this.#sheets.has(sheet)) return;
    const bitmap = this.#bitmapOf(sheet.pictures, sheet.bitmap.height);
    if (!bitmap) return this.#giveUp(sheet);
    sheet.bitmap.close();
    sheet.bitmap = bitmap;
  }

  /** Gives places in rows to as many as fit. They wait in the order in which they are drawn, so neighbours share a sheet. */
  #layOut(): { pictures: Pictures; height: number } {
    const pictures: Pictures = new Map();
    let [x, y, height] = [0, 0, 0];
    for (const [picture, owner] of this.#waiting) {
      if (x + picture.width > SHEET_SIDE) [x, y] = [0, height + GUTTER];
      if (y + picture.height > SHEET_SIDE) break;
      picture.sheetX = x;
      picture.sheetY = y;
      x += picture.width + GUTTER;
      height = Math.max(height, y + picture.height);
      pictures.set(picture, owner);
      this.#waiting.delete(picture);
    }
    return { pictures, height };
  }

  #bitmapOf(pictures: Pictures, height: number): ImageBitmap | undefined {
    try {
      const canvas = new OffscreenCanvas(SHEET_SIDE, height);
      const ctx = canvas.getContext('2d');
      for (const { surface, sheetX, sheetY } of pictures.keys())
        if (surface) ctx?.drawImage(surface.canvas, sheetX, sheetY);
      return canvas.transferToImageBitmap();
    } catch {
      // A picture from another origin may be refused. The canvases do as well.
      this.#possible = false;
      this.#waiting.clear();
      return undefined;
    }
  }

  #giveUp(sheet: Sheet): void {
    for (const [picture, owner] of sheet.pictures) {
      this.remove(picture);
      owner.showAgain();
    }
  }

  #close(sheet: Sheet): void {
    this.#sheets.delete(sheet);
    this.bytes -= 4 * SHEET_SIDE * sheet.bitmap.height;
    sheet.bitmap.close();
  }
}
