import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Catalogue } from '../../net/socket-protocol';
import { onDisk, sameFile, unusedPath } from '../files/disk';
import { InputError, quoted } from '../input-error';
import { randomId } from './seat-links';

const SAVE = '.save.json';
const DAILY = `.daily${SAVE}`;
const MAX_LISTED = 50;

/** A server's saves: those in its folder, and any that its command line names. A client knows them by name alone. */
export class SaveShelf {
  readonly #folder: string;
  readonly #named: readonly string[];

  constructor(folder: string, named: readonly string[]) {
    this.#folder = folder;
    this.#named = named;
  }

  /** `current` is the file of the game that is being played. */
  list(current: string): Catalogue['saves'] {
    return this.#entries().map(({ id, path, savedAt }) => ({
      id,
      savedAt,
      ...(sameFile(path, current) && { current: true }),
    }));
  }

  pathOf(id: string): string {
    const found = this.#entries().find((entry) => entry.id === id);
    if (!found) throw new InputError(`This server has no save called ${quoted(id)}.`);
    return found.path;
  }

  /** Where a game is saved each day. One that came from such a file goes on in it; no other file is ever replaced. */
  dailyFile(mapName: string, loadedFrom: string | undefined): string {
    if (loadedFrom?.endsWith(DAILY) && resolve(dirname(loadedFrom)) === resolve(this.#folder)) return loadedFrom;
    const words = mapName.toLowerCase().match(/[a-z\d]+/g) ?? ['game'];
    return join(this.#folder, `${words.join('-').slice(0, 32)}-${randomId(3)}${DAILY}`);
  }

  /** A new file for a lasting copy of the game that is kept in `file`. Nothing ever replaces it. */
  keepsakeFile(file: string | undefined, day: number): string {
    const game =
      file === undefined
        ? ''
        : `${basename(file)
            .replace(/(\.daily)?(\.save)?\.json$/i, '')
            .slice(0, 64)}.`;
    return unusedPath(join(this.#folder, `${game}day-${day}`), SAVE);
  }

  #entries(): { id: string; path: string; savedAt: number }[] {
    return onDisk(this.#folder, 'read', () => {
      const names = existsSync(this.#folder) ? readdirSync(this.#folder) : [];
      const own = names.filter((name) => name.endsWith(SAVE)).map((name) => join(this.#folder, name));
      const taken = new Set<string>();
      return [...new Set([...own, ...this.#named].map((path) => resolve(path)))]
        .flatMap((path) => {
          const stats = statSync(path, { throwIfNoEntry: false });
          let id = basename(path, SAVE);
          while (taken.has(id)) id += ' (another)';
          taken.add(id);
          return stats?.isFile() ? [{ id, path, savedAt: Math.round(stats.mtimeMs) }] : [];
        })
        .sort((a, b) => b.savedAt - a.savedAt)
        .slice(0, MAX_LISTED);
    });
  }
}
