import type { PicturePlan } from './layer-picture';
import type { PictureStore } from './picture-store';

/** The pixels that Canvas 2D keeps of a layer or a tile, while it has any. */
export class KeptPicture {
  readonly store: PictureStore;
  image: HTMLCanvasElement | ImageBitmap | null = null;
  /** The context of that image, if it is a canvas. */
  surface: CanvasRenderingContext2D | null = null;
  /** The bitmap that is to take the place of that canvas. */
  bitmap: Promise<ImageBitmap> | null = null;
  /** The plan that a layer was last painted for. */
  plan: PicturePlan | null = null;
  /** The count of the damage's resets when it was painted, or -1 if it must be painted again. */
  paintedAt = -1;
  /** The frame that last showed it. */
  usedAt = 0;
  bytes = 0;
  /** Its pixels are read back. Its canvas is then not shared: reading slows one down, and a spare one may be unreadable. */
  isRead = false;
  /** Its layer is painted without it for now. */
  isDirect = false;
  /** Some widget of its layer has drawn on the context itself. */
  usesContext = false;
  /** The last frame in which its layer changed, and in how many frames in a row it had by then. */
  changedAt = -2;
  changes = 0;

  constructor(store: PictureStore) {
    this.store = store;
  }

  release(): void {
    this.store.release(this);
  }
}
