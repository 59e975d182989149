import type { Colors, Scene } from '@banneret/widgets/internal';
import { Atlas } from './atlas';
import { Batch } from './batch';
import { ChangeLog } from './change-log';
import type { Device } from './device';
import { Images } from './images';
import { RawDrawing } from './raw-drawing';
import { Scratch } from './scratch';
import { Sheets } from './sheets';
import { Uploader } from './uploader';
import { VectorSprites } from './vector-sprites';

/** What one engine keeps on the GPU, and the work that waits to be sent there. It lasts until the context is lost. */
export class Gpu {
  readonly device: Device;
  readonly scene: Scene;
  readonly colors: Colors;
  readonly scratch: Scratch;
  readonly uploader: Uploader = new Uploader(this);
  readonly vectors: VectorSprites = new VectorSprites(this);
  readonly images: Images = new Images();
  readonly raw: RawDrawing = new RawDrawing();
  /** This atlas holds text, images and whatever is drawn on a 2D context. */
  readonly art: Atlas;
  /** The pictures of layers have their own atlas, because they change often and would evict the art. */
  readonly layers: Atlas;
  /** The pages of that atlas which small pictures share. */
  readonly sheets: Sheets;
  readonly changes = new ChangeLog();
  /** There is one batch for each depth of nested layers. An outer batch waits while an inner one is drawn. */
  readonly #batches: Batch[] = [];

  constructor(device: Device, scene: Scene, textureMemory: number) {
    const { budget } = scene;
    this.device = device;
    this.scene = scene;
    scene.changeObserver = this.changes;
    this.colors = scene.services.colors;
    this.scratch = new Scratch(device);
    this.art = new Atlas(this, () => textureMemory);
    this.layers = new Atlas(this, () => budget.limit - budget.backdrop);
    this.sheets = new Sheets(this, this.layers);
  }

  batchAt(depth: number): Batch {
    this.#batches[depth] ??= new Batch(this, depth);
    return this.#batches[depth];
  }

  flush(): void {
    this.uploader.flush();
    this.sheets.flush(0);
    for (const batch of this.#batches) batch?.flush();
  }
}
