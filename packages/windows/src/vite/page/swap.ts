import type { Theme, Widget } from '@banneret/widgets';
import type { Engine } from '../../engine/engine';
import type { Outcome, Swap } from '../protocol';
import { type Container, differences } from '../shape';
import type { LoadedFile, LoadedSite, Values } from './origin';
import { Patch } from './patch';
import { enginesOf, type Registry } from './registry';

/** A saved option that its widget does not have. */
class UnknownOption extends Error {}

/** Gives the running program the literals of a saved file. A page that declines is reloaded, so it need not undo what it has done. */
export function swapIn(registry: Registry, loaded: readonly LoadedFile[], swap: Swap): Outcome {
  const latest = loaded.at(-1);
  if (!latest) return 'unused';
  if (latest.version !== swap.previous) return latest.version === swap.version ? 'swapped' : 'declined';
  const files = loaded.filter(({ version }) => version === swap.previous);
  const widgets = registry.liveWidgets();
  const engines = enginesOf(widgets);
  for (const { style } of widgets) registry.claim(style);
  for (const { theme } of engines) for (const style of Object.values(theme.styles ?? {})) registry.claim(style);
  const canFollow = (id: number): boolean => {
    const [site, shape] = [latest.sites.get(id), swap.sites[id]?.shape];
    return site !== undefined && shape !== undefined && (swap.byInspector || isForToolkit(site, shape));
  };
  if (!swap.changedSites.every(canFollow)) return 'declined';
  const sites = files.flatMap((file) => [...file.sites.values()]);
  const lastGood = sites.map(({ shape }) => shape);
  const untaken = new Map<Widget, readonly string[]>();
  const show = (shapes: readonly (Container | undefined)[]): Showing => {
    for (const [at, site] of sites.entries()) site.shape = shapes[at] ?? site.shape;
    return showShapes(registry, widgets, engines, untaken);
  };
  try {
    const { faults, isShown } = show(sites.map(({ id }) => swap.sites[id]?.shape));
    const cause = faults.find(isRefusal)?.message;
    const refusal = cause && `${swap.name} was saved, but the game keeps its last good values. ${cause}`;
    for (const file of files) Object.assign(file, { version: swap.version, refusal });
    if (refusal) {
      show(lastGood);
      return { refusal };
    }
    if (faults.length === 0 && (isShown || swap.byInspector)) return 'swapped';
  } catch {
    // An object is frozen, or needs a value that only running its code again can give.
  }
  // No later swap may build on this one.
  for (const file of files) file.version = '';
  return 'declined';
}

/** What came of showing some literals. */
interface Showing {
  /** What the themes and the widgets have thrown. */
  readonly faults: readonly unknown[];
  /** Whether the engines are sure to show the themes. */
  readonly isShown: boolean;
}

/**
 * Brings the program up to date with the shapes of its sites, as far as it takes them. It notes in `untaken` the options that a widget
 * has not taken, and leaves alone those that are noted already, which may hold what the player has entered.
 */
function showShapes(
  registry: Registry,
  widgets: ReadonlySet<Widget>,
  engines: ReadonlySet<Engine>,
  untaken: Map<Widget, readonly string[]>,
): Showing {
  const before = [...widgets].map((widget) => ({ widget, old: registry.optionsOf(widget)?.values ?? {} }));
  const patch = new Patch(registry);
  for (const origin of registry.origins.items()) patch.update(origin);
  const faults: unknown[] = [];
  let isShown = false;
  try {
    isShown = updateThemes(registry, patch, engines);
  } catch (error) {
    faults.push(error);
  }
  for (const { widget, old } of before) {
    const changes = changesOf(registry, patch, widget);
    const faultsOf = (key: string): unknown[] => assign(widget, key, changes[key], old);
    // A new `min` may be refused until the new `max` is there.
    const again = Object.keys(changes).filter((key) => !untaken.get(widget)?.includes(key) && faultsOf(key).length > 0);
    for (const key of again)
      for (const fault of faultsOf(key)) {
        faults.push(fault);
        untaken.set(widget, [...(untaken.get(widget) ?? []), key]);
      }
  }
  return { faults, isShown };
}

/** Whether a value is bad in itself, so that the program would fail with it after a reload too. */
function isRefusal(fault: unknown): fault is Error {
  const { name, code } = Object(fault) as { name?: string; code?: string };
  return fault instanceof UnknownOption || (name === 'BanneretError' && code !== 'FIXED_OPTION');
}

/** Whether all that has changed in a site went to the toolkit and nowhere else, or has yet to be evaluated. */
function isForToolkit(site: LoadedSite, shape: Container): boolean {
  if (site.role === 'style' || (site.evaluations === 0 && site.role !== 'component')) return true;
  return differences(site.shape, shape).every(
    (path) =>
      !path.some((step) => site.readKeys.has(step)) &&
      path.some((_, length) => site.claimed.has(JSON.stringify(path.slice(0, length)))),
  );
}

/** Says whether the engines are sure to show the result. One that was given a copy of a theme would miss its new tokens. */
function updateThemes(registry: Registry, patch: Patch, engines: ReadonlySet<Engine>): boolean {
  let hasNewTokens = false;
  for (const { theme, tokens, base, create } of registry.themes.items()) {
    if (!patch.touches(tokens) && !patch.changes.has(base)) continue;
    const { styles, colors } = tokens as Partial<Theme>;
    hasNewTokens ||= [tokens, styles, colors].some((it) => patch.changes.has(it));
    const next = create(tokens, base);
    for (const token of Object.keys(theme)) if (!(token in next)) Reflect.deleteProperty(theme, token);
    patch.changes.set(Object.assign(theme, next), []);
  }
  // The stock look of a part is a function, so a change to a literal in one cannot be seen from the theme.
  const isStyleChanged = [...patch.changes.keys()].some((it) => registry.originOf(it)?.site.isData);
  for (const engine of engines) {
    const { theme } = engine;
    if (isStyleChanged || patch.touches(theme)) engine.theme = theme;
  }
  return !hasNewTokens || [...engines].every(({ theme }) => patch.changes.has(theme));
}

function changesOf(registry: Registry, patch: Patch, widget: Widget): Values {
  const given = registry.optionsOf(widget);
  const changes: Values = {};
  for (const [key, value] of Object.entries(given?.values ?? {}))
    if (key !== 'style' && key !== 'children' && patch.touches(value)) changes[key] = value;
  // The game may have given the widget another style since, and the inspector a copy of its own.
  const { style } = widget;
  if (patch.touches(style)) changes.style = style;
  else if (patch.touches(given?.values.style) && JSON.stringify(style) === JSON.stringify(given?.values.style))
    changes.style = given?.values.style;
  for (const key of patch.changes.get(given?.object) ?? []) changes[key] = given?.values[key];
  return changes;
}

/** Returns the fault, if there is one. `old` is the options that the widget had. */
function assign(widget: Widget, key: string, value: unknown, old: Values): unknown[] {
  if (!(key in widget || key in old)) return [new UnknownOption(`${widget} has no option "${key}"; check the name.`)];
  if (!(key in widget) || Object.hasOwn(widget, key)) return [new Error(`${widget} does not describe ${key}.`)];
  try {
    (widget as unknown as Values)[key] = value;
    return [];
  } catch (error) {
    return [error];
  }
}
