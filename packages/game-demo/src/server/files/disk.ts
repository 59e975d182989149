import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../input-error';

const REASONS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file',
  EEXIST: 'part of its path is a file',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'its name is too long',
};

/** Runs file operations, and turns the system's refusal into an `InputError` that names the file. */
export function onDisk<T>(file: string, verb: 'read' | 'written', operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (!(error instanceof Error) || !('code' in error)) throw error;
    throw new InputError(`${file} cannot be ${verb}: ${REASONS[String(error.code)] ?? error.message}.`);
  }
}

export function readBounded(file: string, maxMegabytes: number): Uint8Array {
  return onDisk(file, 'read', () => {
    const stats = statSync(file);
    if (!stats.isFile())
      throw new InputError(`${file} cannot be read: it is ${stats.isDirectory() ? 'a folder' : 'not a file'}.`);
    if (stats.size > maxMegabytes * 2 ** 20)
      throw new InputError(`${file} is larger than the limit of ${maxMegabytes} MB.`);
    return readFileSync(file);
  });
}

/** A file that is written beside its place and then renamed, so that its path never holds half of it. */
export class AtomicFile {
  readonly #path: string;
  /** Undefined for a pipe or a device, which is written directly because renaming would replace it. */
  readonly #temporary: string | undefined;
  #descriptor: number | undefined;

  /** Creates missing folders. Throws at once if the file cannot be written. */
  constructor(path: string) {
    const existing = onDisk(path, 'written', () => statSync(path, { throwIfNoEntry: false }));
    this.#path = existing?.isFile() ? realpathSync(path) : path;
    this.#temporary = !existing || existing.isFile() ? `${this.#path}.${process.pid}.tmp` : undefined;
    this.#descriptor = onDisk(path, 'written', () => {
      mkdirSync(dirname(path), { recursive: true });
      return openSync(this.#temporary ?? path, 'w');
    });
  }

  write(text: string): void {
    const descriptor = this.#descriptor;
    if (descriptor !== undefined) onDisk(this.#path, 'written', () => writeFileSync(descriptor, text));
  }

  commit(): void {
    const [descriptor, temporary] = [this.#descriptor, this.#temporary];
    if (descriptor === undefined) return;
    onDisk(this.#path, 'written', () => {
      if (temporary) fsyncSync(descriptor);
      this.#close();
      if (temporary) renameSync(temporary, this.#path);
    });
  }

  /** Leaves the path as it was. It does nothing after `commit`. */
  discard(): void {
    this.#close();
    if (this.#temporary) rmSync(this.#temporary, { force: true });
  }

  #close(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }
}
