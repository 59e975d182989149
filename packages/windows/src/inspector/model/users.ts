import { Widget } from '@banneret/widgets';
import { type Looks, nodeOf } from '@banneret/widgets/internal';
import type { Engine } from '../../engine/engine';
import { findSourceEditor } from '../source-editor';
import { type Address, isContainer, valueAt } from './addresses';
import { layersOf, partNamesOf, styleNamed } from './layers';
import { rootsOf } from './picking';
import { everyWidget } from './tree-rows';

/** The widgets that a write to `address` changes. With `bySource`, that includes those that the same line of the program has made. */
export function usersOf(engine: Engine, address: Address, bySource = true): Widget[] {
  const { target, path } = address;
  if (!(target instanceof Widget)) return usersOfNamed(engine, address);
  const made = bySource ? (findSourceEditor()?.placeOf(target, path)?.widgets() ?? []) : [];
  const containers = path.map((_, length) => valueAt({ target, path: path.slice(0, length) }));
  const holder = containers.slice(1).findLast(isContainer);
  return [...new Set([target, ...made.filter((it) => it instanceof Widget), ...holdersOf(engine, holder)])];
}

/** The widgets whose `style` holds `object`. */
export function holdersOf(engine: Engine, object: unknown): Widget[] {
  if (!isContainer(object)) return [];
  const has = (style: unknown): boolean => style === object || (isContainer(style) && Object.values(style).some(has));
  return everyWidget(rootsOf(engine, [])).filter((widget) => has(nodeOf(widget).options.style));
}

function usersOfNamed(engine: Engine, { target, path }: Address): Widget[] {
  const uses = (widget: Widget, { conditions }: Looks): boolean => {
    const { box, inner } = partNamesOf(widget);
    if (target === engine.theme) return [...box, ...inner].includes(String(path[1]));

    return (
      inner.some((name) => styleNamed(widget, name) === target) ||
      layersOf(widget, conditions).some(({ values }) => values === target)
    );
  };
  // Widgets that are styled alike share their looks, so each kind is asked once.
  const answers = new Map<Looks, boolean>();
  return everyWidget(rootsOf(engine, [])).filter((widget) => {
    const { looks } = nodeOf(widget);
    if (looks && !answers.has(looks)) answers.set(looks, uses(widget, looks));
    return looks && answers.get(looks);
  });
}
