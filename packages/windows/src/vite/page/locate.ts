import type { Part, Widget } from '@banneret/widgets';
import type { OptionPath, Place } from '../../inspector/source-editor';
import { type Field, isField, literalOf, type Step } from '../shape';
import { isObject, type Origin, partsOf } from './origin';
import type { Registry } from './registry';

/** Where a value is written, or would be. */
export interface Location extends Pick<Place, 'state' | 'reason' | 'value' | 'line'> {
  readonly origin: Origin;
  /** The key within `origin`, as the program has it, or `''` for the whole of it. */
  readonly key: string;
  /** The way from `origin` to the value, as the file has it. */
  readonly steps: readonly Step[];
}

/** The entry that gives a key its value. Without a field, a spread gives it, and `reason` says why that cannot be followed. */
type Holder = { readonly origin: Origin } & (
  | { readonly field: Field }
  | { readonly line: number; readonly reason: string }
);

/** Follows paths from running objects back to the source. */
export class Locator {
  readonly #registry: Registry;

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  locate(target: object, path: OptionPath): Location | undefined {
    const recipe = this.#registry.recipeOf(target);
    const start = this.#registry.optionsOf(target) ?? this.#registry.originOf(recipe?.tokens ?? target);
    const found = start && (path.length > 0 ? this.#follow(start, path) : this.#whole(start));
    if (!found) return undefined;
    const { file } = found.origin.site;
    if (file.version !== (file.replacedBy ?? file).version)
      return lock(found, `${file.name} has changed since this was made; reload the page.`);
    if (file.refusal) return lock(found, `${file.name} has a value that was refused; mend that first.`);
    const [set, name] = path;
    const isInherited =
      set === 'styles' && name !== undefined && recipe?.base?.styles?.[name] && found.steps.length >= path.length - 1;
    if (found.state !== 'absent' || !isInherited || !recipe.base) return found;
    return this.locate(recipe.base, path) ?? lock(found, 'This style comes from the theme that this one is laid over.');
  }

  /** The live widgets that take a value from `location`. */
  usersOf(location: Location): Widget[] {
    return [...this.#registry.liveWidgets()].filter((widget) => {
      const { box, parts = [] } = widget.describeLook();
      const named = Object.entries(widget.theme.styles ?? {});
      const partNames = [box, ...parts].flatMap(namesOf);
      const seen = new Set<unknown>();
      const uses = (value: unknown, isStyle: boolean): boolean => {
        if (typeof value === 'string') return isStyle && uses(widget.theme.styles?.[value], true);
        if (!isObject(value) || seen.has(value)) return false;
        seen.add(value);
        const origin = this.#registry.originOf(value);
        if (origin && this.#takesFrom(origin, location)) return true;
        if (Array.isArray(value)) return value.some((item) => uses(item, isStyle));
        return (
          uses(partsOf(value).length > 0 && (value as { style?: unknown }).style, true) ||
          partsOf(value).some((part) => uses(part, false))
        );
      };
      return (
        uses(this.#registry.optionsOf(widget)?.object, false) ||
        uses(widget.style, true) ||
        uses(
          this.#registry.recipeOf(widget.theme)?.tokens === location.origin.object && location.origin.object,
          false,
        ) ||
        named.some(([name, style]) => partNames.includes(name.split(':')[0] ?? '') && uses(style, true))
      );
    });
  }

  /** The options of a widget are left out, since it has read them and does not look again. */
  copiesOf(location: Location): object[] {
    if (location.steps.length !== 1) return [];
    const mayBeCopy = ({ notes, site, parent }: Origin): boolean =>
      (notes.length > 0 || site === location.origin.site) && (parent !== undefined || site.isData);
    const copies = this.#registry.origins.items().filter((it) => mayBeCopy(it) && this.#takesFrom(it, location));
    return copies.map(({ object }) => object);
  }

  #takesFrom(origin: Origin, { origin: place, key, state }: Location): boolean {
    const holder = this.#holderOf(origin, key);
    if (holder) return holder.origin.isTwinOf(place);
    return (state === 'absent' || key === '') && this.#withSources(origin).some((it) => it.isTwinOf(place));
  }

  #withSources(origin: Origin): Origin[] {
    const sources = origin.notes.flatMap(({ source }) => this.#registry.originOf(source) ?? []);
    return [origin, ...sources.flatMap((source) => this.#withSources(source))];
  }

  #whole(start: Origin): Location {
    const origin = this.#homeFor(start, '');
    const reason = 'Only the options within it can be edited.';
    return { origin, key: '', steps: [], line: origin.shape.line, state: 'locked', reason };
  }

  #follow(start: Origin, [first, ...rest]: OptionPath): Location {
    const key = String(first);
    const holder = this.#holderOf(start, key);
    if (!holder) return this.#absent(start, key, rest, typeof first === 'number');
    const { origin } = holder;
    if (!('field' in holder)) return { ...holder, key, steps: [], state: 'locked' };
    const { step, shape } = holder.field;
    const inner = rest.length > 0 ? this.#registry.originOf(origin.values[key]) : undefined;
    if (inner) return this.#follow(inner, rest);
    const value = literalOf(shape);
    const here: Location = { origin, key, steps: [step], line: shape.line, state: 'literal', value };
    if (value === undefined) return lock(here, 'Its value is computed.');
    return rest.length > 0
      ? lock(here, `Its ${key} is written as ${JSON.stringify(value)}, which has no fields.`)
      : here;
  }

  #absent(start: Origin, key: string, rest: OptionPath, isIndex: boolean): Location {
    const origin = this.#homeFor(start, key);
    const here: Location = { origin, key, steps: [key, ...rest], line: origin.shape.line, state: 'absent' };
    if (origin.site.role === 'forwarded') return lock(here, 'Its options are computed.');
    const fits = origin.shape.kind === 'array' ? key === String(origin.shape.entries.length) : !isIndex;
    return fits && rest.every((step) => typeof step === 'string')
      ? here
      : lock(here, 'No list with such an item is written there.');
  }

  /** A new option goes to the outermost constructor call that hands it on, so that it changes as few widgets as it can. */
  #homeFor(origin: Origin, key: string): Origin {
    for (const entry of origin.shape.entries.toReversed()) {
      if (isField(entry) || entry.reads?.includes(key)) continue;
      const source = this.#registry.originOf(origin.notes[entry.note]?.source);
      const isCallers = entry.reads && source?.site.role === 'argument' && !source.parent;
      if (source && (isCallers || origin.site.role === 'forwarded')) return this.#homeFor(source, key);
    }
    return origin;
  }

  #holderOf(origin: Origin, key: string): Holder | undefined {
    const entry = origin.entryFor(key);
    if (!entry || isField(entry)) return entry && { origin, field: entry };
    const { line, reads, note } = entry;
    if (reads?.includes(key)) return { origin, line, reason: `The function that passes it on also reads its ${key}.` };
    const source = this.#registry.originOf(origin.notes[note]?.source);
    return (
      (source && this.#holderOf(source, key)) ?? { origin, line, reason: 'It comes from an object that is computed.' }
    );
  }
}

function lock(location: Location, reason: string): Location {
  return { ...location, state: 'locked', reason, value: undefined };
}

function namesOf(part: Part | undefined): string[] {
  return part ? [part.name, ...(part.chosenName ? [part.chosenName] : []), ...namesOf(part.base)] : [];
}
