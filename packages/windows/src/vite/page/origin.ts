import { type Container, type Entry, type Field, isField, type Site, type Step } from '../shape';

/** A literal that has been evaluated this often without reaching a widget is the game's own, perhaps in a hot loop. */
const MAX_UNCLAIMED = 2000;

export type Values = Record<string, unknown>;

/** One evaluation of a marked module. Hot updates can leave several of one file. */
export interface LoadedFile {
  readonly name: string;
  /** The last version that it has been told of. It has that one's literals, unless there is a `refusal`. */
  version: string;
  /** Why the toolkit did not take the literals of that version. */
  refusal?: string | undefined;
  readonly sites: Map<number, LoadedSite>;
  /** The latest evaluation of the file, if that is another. */
  replacedBy?: LoadedFile;
}

export class LoadedSite {
  readonly file: LoadedFile;
  readonly id: number;
  readonly role: Site['role'];
  /** What the running code says. */
  readonly compiled: Container;
  /** What the file said when it was last swapped in. */
  shape: Container;
  evaluations = 0;
  /** The paths within it, as JSON, whose objects are known to have gone to the toolkit. */
  readonly claimed = new Set<string>();
  /** The keys that a function which passed its object on has also read for itself. */
  readonly readKeys = new Set<Step>();

  constructor(file: LoadedFile, id: number, { shape, role }: Site) {
    this.file = file;
    this.id = id;
    this.role = role;
    this.compiled = this.shape = shape;
  }

  /** Whether the objects that it makes are still recorded. */
  get isFollowed(): boolean {
    const isWanted = this.role === 'style' || this.claimed.size > 0 || this.shape !== this.compiled;
    return isWanted || this.evaluations <= MAX_UNCLAIMED;
  }

  /** Whether it stands by itself, and is not the options of a call or an element. */
  get isData(): boolean {
    return this.role === 'style' || this.role === 'object';
  }
}

/** What a spread or a computed key came to. */
export class Note {
  /** What the entry gave its object. */
  values: Values;
  /** The object that was spread. */
  source: unknown;
  /** The keys of `source` that were left out, if the spread was only the rest of it. */
  without: readonly string[] = [];

  constructor(values: Values, source?: unknown) {
    this.values = values;
    this.source = source;
  }
}

/** Where one running object or array was written. */
export class Origin {
  readonly object: Values;
  readonly site: LoadedSite;
  /** The literal that it is written in. */
  readonly parent: Origin | undefined;
  readonly path: readonly Step[];
  readonly notes: readonly Note[];
  shape: Container;
  /** What its code gave it, whatever has been assigned since. */
  values: Values;

  constructor(object: object, shape: Container, notes: readonly Note[], within: LoadedSite | readonly [Origin, Step]) {
    const [parent, step] = within instanceof LoadedSite ? [] : within;
    this.object = object as Values;
    this.site = within instanceof LoadedSite ? within : within[0].site;
    this.parent = parent;
    this.path = parent && step !== undefined ? [...parent.path, step] : [];
    this.notes = notes;
    this.shape = shape;
    this.values = { ...object };
  }

  get root(): Origin {
    return this.parent?.root ?? this;
  }

  /** A computed key that came to a symbol has none. */
  keyOf({ step }: Field): string | undefined {
    return typeof step === 'string' ? step : Object.keys(this.notes[step]?.values ?? {})[0];
  }

  /** The entry that has the last word on `key`. */
  entryFor(key: string): Entry | undefined {
    return this.shape.entries.findLast((entry) =>
      isField(entry) ? this.keyOf(entry) === key : Object.hasOwn(this.notes[entry.note]?.values ?? {}, key),
    );
  }

  /** Whether both were made by the same literal. */
  isTwinOf({ site, path }: Origin): boolean {
    return site === this.site && JSON.stringify(path) === JSON.stringify(this.path);
  }
}

export function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

/** The values in a plain object or an array. An instance, such as a widget, is not looked into. */
export function partsOf(value: unknown): unknown[] {
  const isData = isObject(value) && (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype);
  return isData ? Object.values(value) : [];
}
