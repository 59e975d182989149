// The plugin's code in the page. The dev server loads it by its path, so it is built apart but is no entry point of the package.
import { SOURCE_EDITOR } from '../inspector/source-editor';
import { type Channel, Connection } from './page/connection';
import { Editor, type ServerPaths } from './page/editor';
import { Locator } from './page/locate';
import { Marks } from './page/marks';
import { type LoadedFile, LoadedSite } from './page/origin';
import { Registry } from './page/registry';
import { swapIn } from './page/swap';
import type { MarkedFile, Outcome, Swap } from './protocol';

/** The marked modules of one page. */
export class Page {
  readonly #registry = new Registry();
  readonly #files = new Map<string, LoadedFile[]>();

  /** Called by each marked module as it starts. */
  open({ name, version, sites }: MarkedFile): Marks {
    const file: LoadedFile = { name, version, sites: new Map() };
    for (const [id, site] of Object.entries(sites)) file.sites.set(Number(id), new LoadedSite(file, Number(id), site));
    const earlier = this.#files.get(name) ?? [];
    for (const old of earlier) old.replacedBy = file;
    this.#files.set(name, [...earlier, file]);
    return new Marks(file, this.#registry);
  }

  /** Follows the dev server's saves, and leaves an editor where the inspector looks for one. */
  connect(channel: Promise<Channel>, paths: ServerPaths): void {
    const swap = (message: Swap): Outcome => {
      const outcome = swapIn(this.#registry, this.#files.get(message.name) ?? [], message);
      if (typeof outcome === 'object') console.error(outcome.refusal);
      if (outcome !== 'declined' && outcome !== 'unused') editor.tellOfSwap();
      return outcome;
    };
    const connection = channel.then((it) => new Connection(it, swap));
    const refusal = (): string | undefined => [...this.#files.values()].flatMap((it) => it.at(-1)?.refusal ?? [])[0];
    const editor: Editor = new Editor(new Locator(this.#registry), connection, paths, refusal);
    Object.assign(globalThis, { [SOURCE_EDITOR]: editor });
  }
}
