import type { Pack } from '../rules/packs';
import { AtomicFile } from '../server/files/disk';

const FLUSH_AT = 64 * 1024;

/** The file of `--packs`. A write that fails is reported by `finish`, so that it cannot break off a pack's effects. */
export class PackLog {
  readonly #file: AtomicFile;
  #buffer = '';
  #failure: unknown;

  constructor(path: string) {
    this.#file = new AtomicFile(path);
  }

  add(pack: Pack): void {
    this.#buffer += `${JSON.stringify(pack)}\n`;
    if (this.#buffer.length >= FLUSH_AT) this.#flush();
  }

  finish(): void {
    this.#flush();
    if (this.#failure) throw this.#failure;
    this.#file.commit();
  }

  /** Leaves the path as it was, unless `finish` has succeeded. */
  discard(): void {
    this.#file.discard();
  }

  #flush(): void {
    try {
      if (!this.#failure) this.#file.write(this.#buffer);
    } catch (error) {
      this.#failure = error;
    }
    this.#buffer = '';
  }
}
