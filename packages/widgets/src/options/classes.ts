import { checkFunction, LISTENER } from '@banneret/dispatch/internal';
import type { WidgetNode } from '../node/node';
import type { ClassOptions, OptionDescription } from './description';
import { type Option, Schema } from './schema';
import { isGiven, planChanges } from './values';

/** A class of widgets, as far as its options go. */
export type DescribedClass = (abstract new (...args: never[]) => unknown) & { readonly options: ClassOptions };

type Described = { readonly [LISTENER]: WidgetNode };

const schemas = new WeakMap<object, Schema>();

/** The options of a class. The first call for a class gives it their properties, so a program pays only for the classes that it uses. */
export function schemaOf(type: DescribedClass): Schema {
  return schemas.get(type) ?? createSchema(type);
}

export function schemaFor(widget: object): Schema {
  return schemaOf(widget.constructor as DescribedClass);
}

function createSchema(type: DescribedClass): Schema {
  const base = Object.getPrototypeOf(type);
  const own = Object.hasOwn(type, 'options') ? type.options : undefined;
  const table = typeof own === 'function' ? own() : own;
  const schema = new Schema(type.name, table, 'options' in base ? schemaOf(base) : undefined);
  for (const option of schema.options.values()) {
    const entry = table?.[option.name];
    const needsProperty = entry && (entry.get || entry.kind || !(option.name in type.prototype));
    if (needsProperty && !Object.hasOwn(type.prototype, option.name)) defineProperty(type.prototype, option);
  }
  schemas.set(type, schema);
  return schema;
}

function defineProperty(prototype: object, { name, description: { get } }: Option): void {
  Object.defineProperty(prototype, name, {
    configurable: true,
    get(this: Described): unknown {
      return get ? get(this) : this[LISTENER].options[name];
    },
    set(this: Described, value: unknown): void {
      const node = this[LISTENER];
      // A game writes the same text or number on every frame.
      if (!get && typeof value !== 'object' && value === node.options[name] && isGiven(node, name)) return;
      setOption(node, name, value);
    },
  });
}

/** What assigning to the property of an option does. */
export function setOption(node: WidgetNode, name: string, value: unknown): void {
  planChanges(node, schemaFor(node.receiver), { [name]: value })();
}

/**
 * Describes every option of a class of widgets, with those that it inherits.
 *
 * @example
 * ```ts
 * import assert from 'node:assert';
 * import { Button, optionsOf } from 'banneret';
 *
 * assert.deepEqual(optionsOf(Button).variant?.choices, ['normal', 'primary', 'danger', 'quiet']);
 * ```
 */
export function optionsOf(type: DescribedClass): Readonly<Record<string, OptionDescription>> {
  checkFunction('optionsOf', 'its class', type);
  const offered = [...schemaOf(type).options.values()].filter(({ description }) => !description.withdrawn);
  return Object.fromEntries(offered.map(({ name, description }) => [name, description]));
}
