import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { Catalogue } from '../../net/socket-protocol';
import { onDisk } from '../files/disk';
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

  list(): Catalogue['saves'] {
    return this.#entries().map(({ id, savedAt }) => ({ id, savedAt }));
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

  /** Where `!save` puts a game, so that the next daily save does not replace it. */
  keepsakeFile(dailyFile: string, day: number): string {
    return join(this.#folder, `${basename(dailyFile, DAILY)}.day-${day}${SAVE}`);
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
