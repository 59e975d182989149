import { Widget } from '@banneret/widgets';
import { isGiven, nodeOf, schemaFor } from '@banneret/widgets/internal';
import type { OptionPath } from '../source-editor';

/** Where a value is held: in the options of a widget, in a style, or in a theme. */
export interface Address {
  readonly target: object;
  readonly path: OptionPath;
}

/** A value for an address. `undefined` removes what is there. */
export interface Write extends Address {
  readonly value: unknown;
}

type Container = Record<string | number, unknown>;

export function within({ target, path }: Address, ...keys: OptionPath): Address {
  return { target, path: [...path, ...keys] };
}

export function isSameAddress(a: Address | undefined, b: Address | undefined): boolean {
  return a?.target === b?.target && JSON.stringify(a?.path) === JSON.stringify(b?.path);
}

export function isContainer(value: unknown): value is Container {
  return typeof value === 'object' && value !== null;
}

/** What is at an address now. An option that was not given is `undefined`. */
export function valueAt({ target, path }: Address): unknown {
  const step = (holder: unknown, key: string | number): unknown => {
    if (holder === target && holder instanceof Widget) return givenValue(holder, String(key));
    return isContainer(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
  };
  return path.reduce(step, target);
}

function givenValue(widget: Widget, name: string): unknown {
  const node = nodeOf(widget);
  if (!isGiven(node, name)) return undefined;
  const description = schemaFor(widget).options.get(name)?.description;
  return description?.reportedBy && description.get ? description.get(widget) : node.options[name];
}

/**
 * The same writes, each into a container that exists. One that needs new containers brings them along, and the name of a style
 * that is written into becomes a list. A removal takes with it the objects that it leaves empty.
 */
export function intoExisting(writes: readonly Write[]): Write[] {
  const result: Write[] = [];
  for (const { target, path, value } of writes) {
    const at = (length: number): unknown => valueAt({ target, path: path.slice(0, length) });
    let length = path.length;
    if (value === undefined) {
      const isLeftEmpty = (): boolean =>
        typeof path[length - 2] === 'string' && Object.keys(at(length - 1) ?? {}).length === 1;
      if (at(length) === undefined) continue;
      while (isLeftEmpty()) length--;
      result.push({ target, path: path.slice(0, length), value });
      continue;
    }
    while (length > 1 && !isContainer(at(length - 1))) length--;
    const address = { target, path: path.slice(0, length) };
    if (length === path.length) {
      result.push({ ...address, value });
      continue;
    }
    const old = at(length);
    const begun = result.find((write) => isSameAddress(write, address))?.value;
    const container = begun ?? (typeof old === 'string' && old ? [old] : {});
    if (!begun) result.push({ ...address, value: container });
    putWithin(container as Container, path.slice(length), value);
  }
  return result;
}

function putWithin(container: Container, [key = '', ...rest]: OptionPath, value: unknown): void {
  container[key] = rest.length > 0 ? (container[key] ?? {}) : value;
  if (rest.length > 0) putWithin(container[key] as Container, rest, value);
}
