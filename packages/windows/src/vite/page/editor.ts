import type { OptionPath, Place, SavedEdits, SourceEdit, SourceEditor } from '../../inspector/source-editor';
import type { FileEdit, Request } from '../protocol';
import type { Connection } from './connection';
import type { Locator } from './locate';
import { partsOf } from './origin';

/** Where the dev server has the project, on the disk and in its addresses. */
export interface ServerPaths {
  readonly root: string;
  readonly base: string;
}

/** What the inspector gets of the plugin. */
export class Editor implements SourceEditor {
  readonly refusal: SourceEditor['refusal'];
  readonly #locator: Locator;
  readonly #connection: Promise<Connection>;
  readonly #paths: ServerPaths;
  readonly #listeners = new Set<() => void>();
  #lastRequest: Promise<unknown> = Promise.resolve();

  constructor(locator: Locator, connection: Promise<Connection>, paths: ServerPaths, refusal: SourceEditor['refusal']) {
    this.refusal = refusal;
    this.#locator = locator;
    this.#connection = connection;
    this.#paths = paths;
  }

  placeOf(target: object, path: OptionPath): Place | undefined {
    const location = this.#locator.locate(target, path);
    if (!location) return undefined;
    const { state, reason, value, line } = location;
    const file = location.origin.site.file.name;
    const { root, base } = this.#paths;
    return {
      state,
      reason,
      value,
      file,
      line,
      widgets: () => this.#locator.usersOf(location),
      copies: () => this.#locator.copiesOf(location),
      open: () => void fetch(`${base}__open-in-editor?file=${encodeURIComponent(`${root}/${file}:${line}`)}`),
    };
  }

  async write(edits: readonly SourceEdit[]): Promise<SavedEdits> {
    const save = await this.#ask(() => ({ action: 'write', edits: edits.map((edit) => this.#address(edit)) }));
    const replay = (action: 'undo' | 'redo') => async (): Promise<void> =>
      void (await this.#ask(() => ({ action, save })));
    return { undo: replay('undo'), redo: replay('redo') };
  }

  onSwap(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  tellOfSwap(): void {
    for (const listener of this.#listeners) queueMicrotask(listener);
  }

  /** A request names the version of its file, so it is made only when the one before it has been answered. */
  #ask(request: () => Request): Promise<string> {
    const answer = this.#lastRequest.then(async () => (await this.#connection).ask(request()));
    this.#lastRequest = answer.catch(() => {});
    return answer;
  }

  #address({ target, path, value }: SourceEdit): FileEdit {
    const location = this.#locator.locate(target, path);
    const option = path.join('.');
    if (!location)
      throw new Error(`${option} was not written, because the plugin has not marked the code that made it.`);
    const { site, path: within } = location.origin;
    const { name, version } = site.file;
    if (location.state === 'locked')
      throw new Error(`${option} is locked at ${name}:${location.line}. ${location.reason}`);
    if (value !== undefined && !isLiteral(value))
      throw new Error(`${option} was not written, because its new value is no literal.`);
    return { name, version, site: site.id, path: [...within, ...location.steps], value };
  }
}

/** JSON would quietly turn anything else into something that it is not. */
function isLiteral(value: unknown): boolean {
  if (typeof value !== 'object')
    return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
  if (value === null) return true;
  if (Array.isArray(value)) return value.every(isLiteral);
  return (
    Object.getPrototypeOf(value) === Object.prototype && partsOf(value).every((it) => it === undefined || isLiteral(it))
  );
}
