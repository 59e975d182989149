/** Where one person's own data is kept. A page's `localStorage` is one. */
export interface KeyValueStorage {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

export type Fields = Readonly<Record<string, unknown>>;

/** The fields of a JSON object, and none for any other value. */
export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as Fields) : {};
}

/** One JSON record with a format version. The game goes on without it if the storage is full, refused or damaged. */
export class StoredRecord {
  readonly #storage: KeyValueStorage;
  readonly #key: string;
  readonly #format: number;

  constructor(storage: KeyValueStorage, key: string, format: number) {
    this.#storage = storage;
    this.#key = `banneret-demo/${key}`;
    this.#format = format;
  }

  /** The fields are unchecked. There are none if the record is missing, damaged or of another format. */
  read(): Fields {
    const fields = this.#parse();
    return fields.format === this.#format ? fields : {};
  }

  /** Leaves a record of a newer format as it is, for the version that wrote it. */
  write(fields: object): void {
    if (Number(this.#parse().format) > this.#format) return;
    try {
      this.#storage.setItem(this.#key, JSON.stringify({ format: this.#format, ...fields }));
    } catch {
      // What is in memory still serves this visit.
    }
  }

  #parse(): Fields {
    try {
      return fieldsOf(JSON.parse(this.#storage.getItem(this.#key) ?? '{}'));
    } catch {
      return {};
    }
  }
}

export function memoryStorage(items: Map<string, string> = new Map()): KeyValueStorage {
  return {
    getItem: (key: string): string | null => items.get(key) ?? null,
    setItem: (key: string, value: string): void => void items.set(key, value),
  };
}
