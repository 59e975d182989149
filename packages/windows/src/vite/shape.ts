import type { Literal } from '../inspector/source-editor';

/** What the source says of one value. The server reads it from the file, and the page matches it with the running objects. */
export type Shape =
  | { readonly kind: 'scalar'; readonly line: number; readonly value: string | number | boolean | null }
  | { readonly kind: 'computed'; readonly line: number }
  | Container;

/** An object, the attributes of an element, or an array, whose keys are its indices as strings. */
export interface Container {
  readonly kind: 'object' | 'array';
  readonly line: number;
  readonly entries: readonly Entry[];
}

/**
 * A key as it is written. The spreads and computed keys of an object are known only when it is evaluated, so they are numbered
 * together, and the page keeps a note for each.
 */
export type Step = string | number;

export interface Field {
  readonly step: Step;
  readonly shape: Shape;
}

export interface Spread {
  readonly note: number;
  readonly line: number;
  /** If it spreads a parameter: the fields that the function also reads by name. */
  readonly reads?: readonly string[];
}

export type Entry = Field | Spread;

/** One marked place of a file: an object literal that is in no other, the options of a constructor call, or an element. */
export interface Site {
  readonly shape: Container;
  /**
   * - An `'argument'` is written in a constructor call, and `'forwarded'` stands for an argument that is no literal.
   * - A `'style'` is surely one, by its type or its conditions, though no widget may have used it yet.
   * - A `'component'` is an element that may or may not be a widget's.
   */
  readonly role: 'argument' | 'forwarded' | 'style' | 'object' | 'element' | 'component';
}

/** Sites by their number. Changing, adding or removing literals leaves the numbers as they are. */
export type Sites = Readonly<Record<number, Site>>;

export function isField(entry: Entry): entry is Field {
  return 'step' in entry;
}

export function isContainer(shape: Shape | undefined): shape is Container {
  return shape?.kind === 'object' || shape?.kind === 'array';
}

export function fieldAt({ entries }: Container, step: Step): Field | undefined {
  return entries.filter(isField).find((field) => field.step === step);
}

export function shapeAt(root: Shape | undefined, path: readonly Step[]): Shape | undefined {
  return path.reduce((it, step) => (isContainer(it) ? fieldAt(it, step)?.shape : undefined), root);
}

/** The value of a shape that is literal through and through. */
export function literalOf(shape: Shape): Literal | undefined {
  if (shape.kind === 'scalar') return shape.value;
  if (shape.kind === 'computed') return undefined;
  const fields: [string, Literal][] = [];
  for (const entry of shape.entries) {
    if (!isField(entry) || typeof entry.step !== 'string') return undefined;
    const value = literalOf(entry.shape);
    if (value === undefined) return undefined;
    fields.push([entry.step, value]);
  }
  return shape.kind === 'array' ? fields.map(([, value]) => value) : Object.fromEntries(fields);
}

/** The paths at which two shapes differ. An entry that has only moved differs too, since the later of two wins. */
export function differences(old: Shape | undefined, now: Shape | undefined): Step[][] {
  if (!isContainer(old) || !isContainer(now) || old.kind !== now.kind) {
    const isSame = old && now ? old.kind === now.kind && literalOf(old) === literalOf(now) : old === now;
    return isSame ? [] : [[]];
  }
  const [before, after] = [old.entries.map(stepOf), now.entries.map(stepOf)];
  const order = after.filter((step) => before.includes(step));
  const moved = before.filter((step) => after.includes(step)).filter((step, at) => step !== order[at]);
  return [...new Set([...before, ...after])].flatMap((step) => {
    const [a, b] = [fieldAt(old, step), fieldAt(now, step)];
    if (moved.includes(step)) return [[step]];
    return differences(a?.shape, b?.shape).map((path) => [step, ...path]);
  });
}

export function stepOf(entry: Entry): Step {
  return isField(entry) ? entry.step : entry.note;
}
