import type { Literal } from '../inspector/source-editor';
import type { Sites, Step } from './shape';

/** The events on Vite's channel. The page sends `hello`, `request` and `outcome`, and the server `answer` and `swap`. */
export const EVENTS = {
  hello: 'banneret:hello',
  request: 'banneret:request',
  answer: 'banneret:answer',
  swap: 'banneret:swap',
  outcome: 'banneret:outcome',
} as const;

/** What a marked module tells the page about itself. */
export interface MarkedFile {
  /** Its path from the root of the project. */
  readonly name: string;
  /** A hash of its text. */
  readonly version: string;
  readonly sites: Sites;
}

export interface FileEdit {
  readonly name: string;
  readonly version: string;
  readonly site: number;
  readonly path: readonly Step[];
  /** Without one, the entry is removed. */
  readonly value?: Literal | undefined;
}

export type Request =
  | { readonly action: 'write'; readonly edits: readonly FileEdit[] }
  | { readonly action: 'undo' | 'redo'; readonly save: string };

export type Answer = { readonly save: string } | { readonly refusal: string };

/** A file of which only literals have changed. */
export interface Swap extends MarkedFile {
  /** The version that it follows. */
  readonly previous: string;
  readonly changedSites: readonly number[];
  /** The inspector edits only what it has found on a widget, whereas a literal that is saved by hand may be anything. */
  readonly byInspector: boolean;
}

/**
 * A page declines a swap that would not give it what a reload gives. It refuses one with a value that the toolkit does not take, and
 * keeps the values that it had, since a reload would only fail.
 */
export type Outcome = 'swapped' | 'declined' | 'unused' | { readonly refusal: string };

/** A message, with the number that its reply repeats. */
export interface Numbered<Body> {
  readonly id: number;
  readonly body: Body;
}
