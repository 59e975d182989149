/** What can be written into a source file. */
export type Literal = string | number | boolean | null | readonly Literal[] | { readonly [key: string]: Literal };

/** The way from a widget, a style or a theme to one value, such as `['width']` or `['style', 1, ':hover', 'background']`. */
export type OptionPath = readonly (string | number)[];

/** Where a value is written in the program, or would be. */
export interface Place {
  /** A `'literal'` can be replaced or removed, and an `'absent'` value can be added. A `'locked'` one can only be looked at. */
  readonly state: 'literal' | 'absent' | 'locked';
  /** For a locked value: why, as a sentence. */
  readonly reason?: string;
  /** For a literal: what the file says. */
  readonly value?: Literal;
  /** The file, from the root of the project. */
  readonly file: string;
  /** The line of the value, or of the object that it would be added to. */
  readonly line: number;
  /** The live widgets that a write here would change. It looks at every widget, so it is not for each frame. */
  widgets(): object[];
  /** The running objects that take this value from here: each that the line has made, and the copies that spreads have made of those. */
  copies(): object[];
  /** Shows the line in the user's editor. */
  open(): void;
}

/** One value to write. What is missing on the way is added, such as a `style` and its `':hover'`. */
export interface SourceEdit {
  /** A widget, a style object, or a theme that `createTheme` made. */
  readonly target: object;
  readonly path: OptionPath;
  /** `undefined` removes it. Of an object, only the fields that differ are written. */
  readonly value: Literal | undefined;
}

/**
 * Some edits that were written. Each method restores the files byte for byte, but for other literals that have been saved since, and
 * the pages follow. It rejects as `write` does.
 */
export interface SavedEdits {
  undo(): Promise<void>;
  redo(): Promise<void>;
}

/** The program's source, as the Vite plugin offers it to the inspector. */
export interface SourceEditor {
  /**
   * Where a value comes from, or `undefined` if no marked code made `target`. A widget's path starts at the options that it was
   * constructed with, whatever has been assigned since. It leads through spreads and shared constants, also into other files.
   * An empty path gives the place of the whole call or object.
   */
  placeOf(target: object, path: OptionPath): Place | undefined;
  /**
   * Writes all of the edits or none. When it resolves, every open page shows what the files now say, with no reload. It rejects
   * with an `Error` whose message tells the user the cause.
   */
  write(edits: readonly SourceEdit[]): Promise<SavedEdits>;
  /** Why the page does not show what some file says, until that is saved with values which the toolkit takes. */
  refusal(): string | undefined;
  /** Calls `listener` after a save, by anyone, has been swapped into the page or refused. Returns what stops that. */
  onSwap(listener: () => void): () => void;
}

/** The key of `globalThis` under which the plugin leaves its editor. */
export const SOURCE_EDITOR: unique symbol = /* @__PURE__ */ Symbol.for('banneret.sourceEditor');

/** The editor of this page, if it runs under the plugin. */
export function findSourceEditor(): SourceEditor | undefined {
  return (globalThis as { [SOURCE_EDITOR]?: SourceEditor })[SOURCE_EDITOR];
}
