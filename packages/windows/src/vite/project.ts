import { randomUUID } from 'node:crypto';
import { changedMeanwhile, Disk, type Revision, reversed } from './disk';
import { mark, sitesOf } from './mark';
import { Outline } from './outline';
import type { FileEdit, Request, Swap } from './protocol';
import { replay } from './replay';
import { rewrite, smallestChanges } from './rewrite';
import { type Container, differences } from './shape';
import { styleWords } from './style-words';

/** How many saves can be undone. */
const MAX_SAVES = 1000;

interface SourceFile {
  readonly outline: Outline;
  /** The sites that have been marked in any version with this skeleton. */
  readonly marked: ReadonlySet<number>;
  /** If this version was offered to the pages: whether they took it. */
  readonly swapped?: Promise<boolean> | undefined;
}

/** The marked files of a project: what each said when it was last seen, and the saves that can be undone. */
export class Project {
  readonly #disk: Disk;
  readonly #offer: (swap: Swap) => Promise<boolean>;
  readonly #words = styleWords();
  readonly #files = new Map<string, SourceFile>();
  readonly #saves = new Map<string, readonly Revision[]>();

  /** `offer` hands new literals to the pages, and says whether they need no reload. */
  constructor(root: string, offer: (swap: Swap) => Promise<boolean>) {
    this.#disk = new Disk(root);
    this.#offer = offer;
  }

  /** The marked code of a module, unless it has nothing to mark, or `text` is not what its file says. */
  mark(name: string, text: string): { code: string; mappings: string } | undefined {
    if (this.#disk.read(name) !== text) return undefined;
    const outline = this.#see(name, text, false)?.outline;
    return outline?.hasMarks ? mark(name, outline) : undefined;
  }

  knows(name: string): boolean {
    return this.#files.has(name);
  }

  /** Takes note of a file that has been saved, and says whether the pages go on without a reload. */
  async follow(name: string): Promise<boolean> {
    return this.#reread(name)?.swapped ?? false;
  }

  /** Does what the inspector asks, and returns the name of the save. An error says why nothing was written. */
  carryOut(request: Request): string {
    if (request.action === 'write') return this.#write(request.edits);
    const revisions = this.#saves.get(request.save);
    if (!revisions) throw new Error(`The dev server no longer remembers that edit, so it cannot ${request.action} it.`);
    this.#save(revisions.map((it) => this.#rebase(request.action === 'undo' ? reversed(it) : it)));
    return request.save;
  }

  #write(edits: readonly FileEdit[]): string {
    const names = [...new Set(edits.map(({ name }) => name))];
    const revisions = names.map((name) =>
      this.#revise(
        name,
        edits.filter((edit) => edit.name === name),
      ),
    );
    const changed = revisions.filter(({ before, after }) => before !== after);
    this.#save(changed);
    const save = randomUUID();
    this.#saves.set(save, changed);
    for (const oldest of [...this.#saves.keys()].slice(0, -MAX_SAVES)) this.#saves.delete(oldest);
    return save;
  }

  #revise(name: string, edits: readonly FileEdit[]): Revision {
    const file = this.#files.get(name);
    if (edits.some(({ version }) => version !== file?.outline.version) || !file) throw changedMeanwhile(name);
    let { outline } = file;
    for (const { site, path, value } of edits) {
      const root = (): Container => {
        const shape = file.marked.has(site) ? outline.sites[site]?.shape : undefined;
        if (!shape) throw new Error(`${name} was not written, because the plugin has not marked that place.`);
        return shape;
      };
      for (const change of smallestChanges(root(), [path, value])) {
        const next = Outline.read(name, rewrite(outline, root(), change), this.#words);
        if (next?.skeleton !== file.outline.skeleton)
          throw new Error(`${name} was not written, because the edit would change more than a literal.`);
        outline = next;
      }
    }
    const read = this.#readByProgram(file.outline, outline);
    if (read) throw new Error(`${name} was not written, because other code reads ${read}; change it in your editor.`);
    return { name, before: file.outline.text, after: outline.text };
  }

  /** The same change to the file as it is now, which keeps whatever else has been saved to it since. */
  #rebase(revision: Revision): Revision {
    const { name } = revision;
    const now = this.#reread(name)?.outline;
    // The disk says what is wrong with a file that cannot be read.
    if (!now || now.text === revision.before) return revision;
    const read = (text: string): Outline | undefined => Outline.read(name, text, this.#words);
    const [from, to] = [read(revision.before), read(revision.after)];
    const after = from && to && replay(now, from, to, read);
    if (after === undefined)
      throw new Error(`${name} was not written, because that value or the file's code has changed meanwhile.`);
    return { name, before: now.text, after };
  }

  #reread(name: string): SourceFile | undefined {
    const text = this.#disk.read(name);
    return text === undefined ? undefined : this.#see(name, text, false);
  }

  #save(revisions: readonly Revision[]): void {
    this.#disk.save(revisions);
    for (const { name, after } of revisions) this.#see(name, after, true);
  }

  /** A page that loads, the watcher and the inspector may each be the first to see a new text, and the pages are told just once. */
  #see(name: string, text: string, byInspector: boolean): SourceFile | undefined {
    const old = this.#files.get(name);
    if (old?.outline.text === text) return old;
    const outline = Outline.read(name, text, this.#words);
    this.#files.delete(name);
    if (!outline) return undefined;
    const last = old && old.outline.skeleton === outline.skeleton ? old : undefined;
    const marked = new Set([
      ...(last?.marked ?? []),
      ...outline.sites.flatMap((it, site) => (it.isMarked ? [site] : [])),
    ]);
    const changedSites = [...outline.sites.entries()]
      .filter(([site, { shape }]) => differences(last?.outline.sites[site]?.shape, shape).length > 0)
      .map(([site]) => site);
    const canSwap =
      last &&
      (changedSites.length > 0 || byInspector) &&
      changedSites.every((site) => marked.has(site)) &&
      !this.#readByProgram(last.outline, outline);
    const sites = sitesOf(outline, (site) => marked.has(site));
    const swapped = canSwap
      ? this.#offer({
          name,
          version: outline.version,
          previous: last.outline.version,
          sites,
          changedSites,
          byInspector,
        })
      : undefined;
    const file = { outline, marked, swapped };
    this.#files.set(name, file);
    return file;
  }

  /** A changed value of a constant that some code reads by name, such as `TILE.width`. */
  #readByProgram(old: Outline, now: Outline): string | undefined {
    const outlines = [now, ...[...this.#files.values()].map(({ outline }) => outline)];
    return now.sites
      .flatMap(({ name, shape }, site) =>
        name ? differences(old.sites[site]?.shape, shape).map((path) => [name, ...path].join('.')) : [],
      )
      .find((chain) => outlines.some(({ uses }) => uses.chains.has(chain)));
  }
}
