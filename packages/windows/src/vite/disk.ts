import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

/** One file's text before and after a save. */
export interface Revision {
  readonly name: string;
  readonly before: string;
  readonly after: string;
}

/** The files of one project. Every step is synchronous, so that two saves can never overlap. */
export class Disk {
  readonly #root: string;

  constructor(root: string) {
    this.#root = root;
  }

  /** Where a file really is, if that is within the project and outside `node_modules`. */
  #locate(name: string): string | undefined {
    const path = realpathSync(join(this.#root, name));
    const within = relative(realpathSync(this.#root), path);
    const isOutside = isAbsolute(within) || within.split(sep)[0] === '..';
    return isOutside || /(^|[\\/])node_modules[\\/]/i.test(path) ? undefined : path;
  }

  /** What a file holds, if it can be read and is one of the project's own. */
  read(name: string): string | undefined {
    try {
      const path = this.#locate(name);
      return path && readFileSync(path, 'utf8');
    } catch {
      return undefined;
    }
  }

  /** Makes all of the revisions or none. Each new text is written beside its file first, and then takes that one's place whole. */
  save(revisions: readonly Revision[]): void {
    const drafts: string[] = [];
    const replaced: Revision[] = [];
    const draft = (path: string, text: string): string => {
      const beside = join(dirname(path), `.banneret-${randomUUID()}.tmp`);
      drafts.push(beside);
      writeFileSync(beside, text, { flag: 'wx', mode: 0o600, flush: true });
      const { mode, uid, gid } = statSync(path);
      if (process.getuid?.() === 0) chownSync(beside, uid, gid);
      chmodSync(beside, mode);
      return beside;
    };
    try {
      const steps = revisions.map((revision) =>
        explain(revision, () => {
          const path = this.#check(revision);
          return { revision, draft: draft(path, revision.after) };
        }),
      );
      for (const step of steps) {
        explain(step.revision, () => renameSync(step.draft, this.#check(step.revision)));
        replaced.push(step.revision);
      }
    } catch (error) {
      if (replaced.length > 0) this.save(replaced.map(reversed));
      throw error;
    } finally {
      for (const path of drafts) rmSync(path, { force: true });
    }
  }

  #check({ name, before }: Revision): string {
    const path = this.#locate(name);
    if (!path) throw new Error(`${name} was not written, because it lies outside the project or in node_modules.`);
    const bytes = readFileSync(path);
    if (bytes.toString() !== before) throw changedMeanwhile(name);
    if (!bytes.equals(Buffer.from(before))) throw new Error(`${name} was not written, because it is not UTF-8.`);
    // Renaming would replace a file that is read-only.
    if (!(statSync(path).mode & 0o222)) throw new Error(`${name} was not written, because it is read-only.`);
    accessSync(path, constants.W_OK);
    return path;
  }
}

export function reversed({ name, before, after }: Revision): Revision {
  return { name, before: after, after: before };
}

export function changedMeanwhile(name: string): Error {
  return new Error(`${name} was not written, because it has changed meanwhile.`);
}

function explain<Result>({ name }: Revision, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code ? new Error(`${name} could not be written, and is as it was (${message.split(',')[0]}).`) : error;
  }
}
