import { BanneretError } from '@banneret/dispatch';
import { asOneChange } from '@banneret/dispatch/internal';
import { DISPOSED } from '../node/flags';
import type { OwnDefault, WidgetNode } from '../node/node';
import type { Values } from './description';
import { isSameValue } from './kinds';
import { type Hook, type Option, refuseMissing, type Schema } from './schema';

/** A checked value for one option. `undefined` takes back what was given. */
interface Write {
  readonly option: Option;
  readonly value: unknown;
}

/**
 * Checks some changes to the options of `node`, and returns what makes them. So nothing changes unless every value is good. Names
 * that are no options are left alone.
 */
export function planChanges(node: WidgetNode, schema: Schema, changes: Readonly<Values>): () => void {
  const owner = node.receiver;
  const writes: Write[] = [];
  for (const name in changes) {
    const option = schema.options.get(name);
    if (!option) continue;
    const { fixed, required } = option.description;
    const given = changes[name];
    if (fixed && given === node.options[name]) continue;
    if (fixed)
      throw new BanneretError(
        'FIXED_OPTION',
        `${owner} cannot change its ${name}, because ${fixed}; construct a new one.`,
      );
    const value = given === undefined ? undefined : option.parse(given, owner, name);
    if (required && value === undefined) refuseMissing(owner, option);
    writes.push({ option, value });
  }
  if (writes.some(({ option }) => option.checks.length > 0)) {
    const next = { ...schema.defaults, ...node.options };
    for (const { option, value } of writes) next[option.name] = value === undefined ? defaultOf(node, option) : value;
    for (const check of new Set(writes.flatMap(({ option }) => option.checks))) check(next, owner);
  }
  return () => commit(node, schema, writes);
}

/** Gives one widget defaults in place of those of its class, from its control or from a style. An option that was given keeps its value. */
export function changeDefaults(
  node: WidgetNode,
  schema: Schema,
  defaults: Readonly<Values>,
  layer: 'value' | 'styled' = 'value',
): void {
  const writes: Write[] = [];
  for (const [name, given] of Object.entries(defaults)) {
    const option = schema.options.get(name);
    if (!option)
      throw new BanneretError('INVALID_OPTION', `${node.receiver} has no option ${name}; describe it first.`);
    const value = given === undefined ? undefined : option.parse(given, node.receiver, name);
    const old = node.extras?.defaults?.get(name);
    if (value === undefined && !old) continue;
    const now = { ...old, [layer]: value, inEffect: !isGiven(node, name) };
    const extras = node.needExtras();
    extras.defaults = (extras.defaults ?? new Map<string, OwnDefault>()).set(name, now);
    if (now.inEffect && !isSameValue(option.description.kind, valueIn(now), valueIn(old)))
      writes.push({ option, value: undefined });
  }
  commit(node, schema, writes);
}

function valueIn(own: OwnDefault | undefined): unknown {
  return own?.styled ?? own?.value;
}

/** Whether the program has given an option, so that no default counts. */
export function isGiven(node: WidgetNode, name: string): boolean {
  return Object.hasOwn(node.options, name) && node.extras?.defaults?.get(name)?.inEffect !== true;
}

function defaultOf(node: WidgetNode, { name, description }: Option): unknown {
  return valueIn(node.extras?.defaults?.get(name)) ?? description.default;
}

function commit(node: WidgetNode, schema: Schema, writes: readonly Write[]): void {
  const { options, receiver: widget } = node;
  const before: Values = {};
  const hooks: Hook[] = [];
  let paint = false;
  let layout = false;
  for (const { option, value } of writes) {
    const { name, description } = option;
    const old = options[name];
    const ownDefault = node.extras?.defaults?.get(name);
    if (ownDefault) ownDefault.inEffect = value === undefined;
    const kept = value === undefined ? valueIn(ownDefault) : value;
    if (kept === undefined) delete options[name];
    else options[name] = kept;
    const bothDefault = value === undefined && old === options[name];
    if (!description.get && (bothDefault || isSameValue(description.kind, options[name], old))) continue;
    before[name] = old;
    hooks.push(...option.hooks);
    layout ||= description.affects === 'layout';
    paint ||= description.affects !== 'none';
  }
  if (node.flags & DISPOSED) return;
  if (hooks.length > 0)
    asOneChange(() => {
      for (const hook of schema.hooks) if (hooks.includes(hook)) hook(widget, before);
    });
  if (layout) widget.invalidateLayout();
  if (paint) widget.redraw();
}
