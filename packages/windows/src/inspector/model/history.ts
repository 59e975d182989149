import { Widget } from '@banneret/widgets';
import { sameFields } from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';
import { nameOf } from '../outline';
import { findSourceEditor, type OptionPath, type SavedEdits, type SourceEdit } from '../source-editor';
import { valueAt, type Write } from './addresses';
import { applyWrites, type Revert } from './apply';
import type { Design } from './design';
import { printKey, printLiteral } from './literals';
import { usersOf } from './users';

/** One step that can be undone. */
interface Edit {
  /** The names of the fields. */
  readonly what: string;
  /** Each with the widget that it is for, or the name of the style. */
  readonly writes: readonly (Write & { readonly subject: Widget | string })[];
  /** The same, as the source knows them. */
  readonly inSource: readonly Write[];
  /** The paths of those that add what was not there. */
  readonly added: readonly OptionPath[];
  /** How many widgets it changes. */
  readonly reach: number;
  readonly apply: () => Revert;
  revert: Revert;
  /** Whether it has gone to the source, which then undoes it in the game too. */
  isSent?: boolean;
  saved?: SavedEdits | undefined;
}

/** What came of the last thing that the user did. */
export interface Notice {
  readonly text: string;
  readonly isRefusal?: boolean;
}

/** The edits to one engine: the one under way, and those that can be undone and redone. It outlasts the panel. */
export class History {
  notice: Notice | undefined;
  /** Each is called when anything here has changed. */
  readonly listeners = new Set<() => void>();
  #done: Edit[] = [];
  #undone: Edit[] = [];
  #open: Edit | undefined;
  /** The users of each path, which stay the same while an edit is under way. */
  #users = new Map<string, readonly Widget[]>();
  /** Files are written in the order in which the edits were made. */
  #queue: Promise<void> = Promise.resolve();

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** Resolves when every write so far has ended, well or not. */
  get written(): Promise<void> {
    return this.#queue;
  }

  /** Shows some changes in the game, in place of those of the edit under way. If they are refused it throws, and those stay. */
  preview(design: Design, changes: Readonly<Record<string, unknown>>): void {
    const { engine } = design;
    const last = this.#open;
    const known = this.#users;
    const users = (write: Write): readonly Widget[] => {
      const key = JSON.stringify(write.path);
      return known.get(key) ?? known.set(key, usersOf(engine, write)).get(key) ?? [];
    };
    last?.revert();
    try {
      const writes = design.plan(changes).filter((write) => !sameFields(write.value, valueAt(write)));
      const reach = new Set(writes.flatMap(users)).size;
      const apply = (): Revert => applyWrites(engine, writes, users);
      const added = writes.filter((write) => valueAt(write) === undefined).map(({ path }) => path);
      const inSource = writes.map((write) => ({ ...design.inSource(write), value: write.value }));
      this.#open = {
        inSource,
        what: Object.keys(changes).join(', '),
        writes: writes.map((write) => ({ ...write, subject: design.styleNameOf(write) ?? design.widget })),
        added,
        reach,
        apply,
        revert: apply(),
      };
    } catch (error) {
      if (last) last.revert = last.apply();
      throw error;
    } finally {
      this.tell(this.notice);
    }
  }

  /** Takes back the edit under way. */
  cancel(): void {
    this.#close()?.revert();
    this.tell(this.notice);
  }

  /** Makes the edit under way one step, and writes it to the source if there is one. */
  commit(): void {
    const edit = this.#close();
    if (!edit || edit.writes.length === 0) return;
    this.#done.push(edit);
    this.#undone = [];
    const source = findSourceEditor();
    const places = edit.inSource.map(({ target, path }) => source?.placeOf(target, path));
    const [place] = places;
    const what = `${edit.what}${edit.reach > 1 ? ` of ${edit.reach} widgets` : ''}`;
    if (!source || !place || places.includes(undefined)) {
      const why = source ? ' No line of the project holds it, so it is not saved.' : '';
      return this.tell({ text: `Changed ${what}.${why}`, ...(source && { isRefusal: true }) });
    }
    edit.isSent = true;
    this.tell({ text: `Saving ${what}…` });
    const save = async (): Promise<void> => {
      // A design plans only literals where there is a place.
      edit.saved = await source.write(edit.inSource as readonly SourceEdit[]);
      this.tell({ text: `Saved ${what} to ${place.file}:${place.line}.` });
    };
    this.#enqueue(edit, save, (error) => {
      edit.revert();
      this.refuse(error);
    });
  }

  undo(): void {
    this.#travel(true);
  }

  redo(): void {
    this.#travel(false);
  }

  /** Says why something was not done. */
  refuse(error: unknown): void {
    this.tell({ text: causeOf(error), isRefusal: true });
  }

  /** What has been edited, as it is now: the options of each widget, and each named style in full. */
  code({ theme }: Engine): string {
    const subjects = new Map<Widget | string, Write[]>();
    for (const write of this.#done.flatMap(({ writes }) => writes))
      subjects.set(write.subject, [...(subjects.get(write.subject) ?? []), write]);
    const added = this.#done.flatMap((edit) => edit.added);
    const blocks = [...subjects].map(([subject, writes]) => {
      if (subject instanceof Widget) {
        const options = writes.flatMap(({ target, path: [name = ''] }) => {
          const value = valueAt({ target, path: [name] });
          const first = writes.find(({ path }) => path[0] === name)?.path ?? [];
          return value === undefined && first.length === 1 && added.includes(first) ? [] : [[name, value]];
        });
        // A line separator in a widget's text would end the comment.
        return `// ${nameOf(subject).replace(/\s/g, ' ')}\n${printLiteral(Object.fromEntries(options), '')}`;
      }
      const own = writes.findLast(({ path }) => path[0] !== 'styles')?.target;
      return `// In the theme's styles\n${printKey(subject)}: ${printLiteral(own ?? theme.styles?.[subject] ?? {}, '')},`;
    });
    return blocks.join('\n\n');
  }

  #travel(back: boolean): void {
    this.commit();
    const edit = (back ? this.#done : this.#undone).at(-1);
    if (!edit) return;
    const notice = { text: `${back ? 'Undid' : 'Redid'} ${edit.what}.` };
    const drop = (error: unknown): void =>
      this.refuse(
        `${causeOf(error)} The edit of ${edit.what} cannot be ${back ? 'undone' : 'redone'}, and is dropped.`,
      );
    const write = async (): Promise<void> => {
      if (!edit.saved) return;
      await (back ? edit.saved.undo() : edit.saved.redo());
      this.tell(notice);
    };
    this.#forget(edit);
    try {
      if (edit.isSent) this.#enqueue(edit, write, drop);
      else if (back) edit.revert();
      else edit.revert = edit.apply();
    } catch (error) {
      // The game may have changed an option since, with which this one does not go.
      return drop(error);
    }
    (back ? this.#undone : this.#done).push(edit);
    this.tell(edit.isSent ? this.notice : notice);
  }

  /** An edit whose write fails is forgotten, so that it does not bar the way to those before it. */
  #enqueue(edit: Edit, write: () => Promise<void>, onFailure: (error: unknown) => void): void {
    this.#queue = this.#queue.then(write).catch((error: unknown) => {
      this.#forget(edit);
      edit.saved = undefined;
      onFailure(error);
    });
  }

  #forget(edit: Edit): void {
    this.#done = this.#done.filter((other) => other !== edit);
    this.#undone = this.#undone.filter((other) => other !== edit);
  }

  #close(): Edit | undefined {
    const edit = this.#open;
    this.#open = undefined;
    this.#users = new Map();
    return edit;
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    for (const listener of this.listeners) listener();
  }
}

/** An error's sentence, without its code. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/ \[[A-Z_]+\]$/, '');
}
