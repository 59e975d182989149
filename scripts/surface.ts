import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { builtMembers, isClass } from './surface-built';
import { readTypes, type Types } from './surface-types';

/** What a built package offers, as plain data. */
export interface Surface extends Types {
  /** For each class that is exported as a value, the names that it takes at run time. */
  readonly built: Record<string, string[]>;
}

/** Only the toolkit can construct these: their constructors are internal, which the declaration files do not show. */
const MADE_BY_THE_TOOLKIT = ['Driver', 'TextMeasurer', 'WindowHandler'];

/** Reads the built package at `root`. `instancesOf` makes objects of its classes, from all its exports. */
export function readSurface(root: string, instancesOf: (exports: Record<string, unknown>) => object[]): Surface {
  const manifest = resolve(root, 'package.json');
  const { name, exports } = JSON.parse(readFileSync(manifest, 'utf8')) as {
    name: string;
    exports: Record<string, string | { types: string; default: string }>;
  };
  const entries = Object.entries(exports).flatMap(([path, files]) =>
    typeof files === 'string' ? [] : [{ entry: name + path.slice(1), ...files }],
  );
  const types = readTypes(Object.fromEntries(entries.map((it) => [it.entry, resolve(root, it.types)])));
  const values: Record<string, unknown> = {};
  for (const { entry, default: file } of entries) {
    const module = createRequire(manifest)(file) as Record<string, unknown>;
    const kinds = types.exports[entry] ?? {};
    for (const key of Object.keys(kinds)) if (!(key in module)) kinds[key] = 'type';
    for (const [key, value] of Object.entries(module)) values[key] ??= value;
  }
  const instances = instancesOf(values);
  const built = Object.entries(values).flatMap(([key, value]) =>
    isClass(value) ? [[key, builtMembers(value, instances)] as const] : [],
  );
  return { ...types, built: Object.fromEntries(built) };
}

const without = (names: readonly string[], others: readonly string[]): string[] =>
  names.filter((name) => !others.includes(name));

/** What `released` offered and `now` does not. */
export function removals(released: Surface, now: Surface): string[] {
  const exports = Object.entries(released.exports).flatMap(([entry, kinds]) =>
    Object.entries(kinds).flatMap(([name, kind]) => {
      const kindNow = now.exports[entry]?.[name];
      if (!kindNow) return [`${entry} no longer exports ${name}`];
      return kind === 'value' && kindNow === 'type' ? [`${entry} exports ${name} only as a type`] : [];
    }),
  );
  const members = Object.entries(released.declared).flatMap(([name, { members, promises }]) => {
    const left = now.declared[name];
    const gone = left ? without([...members, ...promises], [...left.members, ...left.promises]) : [];
    return gone.filter((member) => !member.startsWith('private ')).map((member) => `${name} lost ${member}`);
  });
  return [...exports, ...members];
}

/** The names that a class of `released` left to its subclasses, and takes `now`. */
export function takenNames(released: Surface, now: Surface): string[] {
  return Object.entries(released.built).flatMap(([name, built]) => {
    const { members = [], promises = [] } = released.declared[name] ?? {};
    const known = [...built, ...members.map((member) => member.replace(/^(protected|private) /, ''))];
    const typed = without(now.declared[name]?.members ?? [], members).filter((it) => !(it in Object.prototype));
    const gains = [
      ...typed.map((member) => `${name} gained ${member} in its types`),
      ...without(now.built[name] ?? [], known).map((member) => `${name} gained ${member} at run time`),
    ];
    const sealed = promises.includes('private constructor') || MADE_BY_THE_TOOLKIT.includes(name);
    // A name that starts with `$` is a hook that users cannot reach, and no class gets another.
    return sealed ? gains.filter((gain) => gain.includes(' $')) : gains;
  });
}
