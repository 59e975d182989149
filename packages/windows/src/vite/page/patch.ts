import { type Container, type Field, fieldAt, isContainer, isField, literalOf } from '../shape';
import { isObject, type Note, type Origin, partsOf, type Values } from './origin';
import type { Registry } from './registry';

/** Stands for a computed value that a spread has overridden, so that nothing has kept it. */
const LOST = Symbol('lost');

/** Brings running objects up to date with their literals. It does so in place, since the program holds on to them. */
export class Patch {
  /** The objects that it has changed, with the keys whose values are new. */
  readonly changes = new Map<unknown, string[]>();
  readonly #registry: Registry;
  readonly #done = new Set<Origin>();

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  /** Throws if the object is frozen, or needs a value that was not kept. */
  update({ root }: Origin): void {
    if (this.#done.has(root)) return;
    this.#done.add(root);
    this.#revise(root, root.site.shape);
  }

  /** Whether `value`, or anything within it, has changed. */
  touches(value: unknown, seen: Set<unknown> = new Set()): boolean {
    if (!isObject(value) || seen.has(value)) return false;
    seen.add(value);
    return this.changes.has(value) || partsOf(value).some((part) => this.touches(part, seen));
  }

  #revise(origin: Origin, shape: Container): void {
    const givers = new Map(Object.keys(origin.values).map((key) => [key, origin.entryFor(key)]));
    const next: Values = {};
    for (const entry of shape.entries) {
      const key = isField(entry) ? origin.keyOf(entry) : undefined;
      if (!isField(entry)) Object.assign(next, this.#spread(origin.notes[entry.note]));
      else if (key !== undefined && (givers.has(key) || entry.shape.kind !== 'computed')) {
        const isKept = givers.has(key) && givers.get(key) === fieldAt(origin.shape, entry.step);
        next[key] = this.#valueOf(origin, entry, isKept ? origin.values[key] : LOST);
      }
    }
    // React adds props of its own, such as the children.
    for (const [key, giver] of givers) if (!giver && !(key in next)) next[key] = origin.values[key];
    if (Object.values(next).includes(LOST)) throw new Error('A computed value would have to be worked out again.');
    origin.shape = shape;
    this.#assign(origin, next);
  }

  #spread(note: Note | undefined): Values | undefined {
    const source = this.#registry.originOf(note?.source);
    if (source) this.update(source);
    if (note && source && this.changes.has(source.object))
      note.values = Object.fromEntries(Object.entries(source.values).filter(([key]) => !note.without.includes(key)));
    return note?.values;
  }

  #valueOf(origin: Origin, { step, shape }: Field, old: unknown): unknown {
    if (shape.kind === 'scalar') return shape.value;
    if (!isContainer(shape)) return old;
    const inner = this.#registry.originOf(old);
    if (inner?.shape.kind === shape.kind) {
      this.#revise(inner, shape);
      return old;
    }
    const made = literalOf(shape);
    return isObject(made) ? this.#registry.add(made, shape, [origin, step]).object : LOST;
  }

  #assign(origin: Origin, next: Values): void {
    const { object, values } = origin;
    const [before, after] = [Object.keys(values), Object.keys(next)];
    const changed = Object.keys({ ...values, ...next }).filter((key) => !Object.is(values[key], next[key]));
    // The inspector may have tried its edit out on a copy of an inner object.
    for (const key of after) if (this.changes.has(next[key]) && object[key] !== next[key]) changed.push(key);
    const isReordered = after.some((key, at) => key !== before[at]);
    if (changed.length === 0 && !isReordered) return;
    for (const key of changed)
      if (Object.hasOwn(next, key)) object[key] = next[key];
      else delete object[key];
    if (Array.isArray(object)) object.length = after.length;
    // Among conditions the later wins, so the order of the keys counts.
    else if (isReordered)
      for (const [key, value] of after.filter((it) => it in object).map((it) => [it, object[it]] as const)) {
        delete object[key];
        object[key] = value;
      }
    origin.values = next;
    this.changes.set(object, changed);
  }
}
