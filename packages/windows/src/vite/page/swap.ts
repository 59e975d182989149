import type { Theme, Widget } from '@banneret/widgets';
import type { Engine } from '../../engine/engine';
import type { Outcome, Swap } from '../protocol';
import { type Container, differences } from '../shape';
import type { LoadedFile, LoadedSite, Values } from './origin';
import { Patch } from './patch';
import { enginesOf, type Registry } from './registry';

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
  for (const file of files) {
    file.version = swap.version;
    for (const [id, site] of file.sites) site.shape = swap.sites[id]?.shape ?? site.shape;
  }
  try {
    const patch = new Patch(registry);
    for (const origin of registry.origins.items()) patch.update(origin);
    const isShown = updateThemes(registry, patch, engines);
    for (const widget of widgets) updateWidget(registry, patch, widget);
    return isShown || swap.byInspector ? 'swapped' : 'declined';
  } catch {
    // The toolkit has refused a value, or the option is fixed. After the reload, the program meets that as it would without the plugin.
    // No later swap may build on this one.
    for (const file of files) file.version = '';
    return 'declined';
  }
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

function updateWidget(registry: Registry, patch: Patch, widget: Widget): void {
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
  const refused = Object.keys(changes).filter((key) => {
    try {
      assign(widget, key, changes[key]);
      return false;
    } catch {
      return true;
    }
  });
  // A new `min` may be refused until the new `max` is there.
  for (const key of refused) assign(widget, key, changes[key]);
}

function assign(widget: Widget, key: string, value: unknown): void {
  if (!(key in widget) || Object.hasOwn(widget, key)) throw new Error(`${widget} does not describe its option ${key}.`);
  (widget as unknown as Values)[key] = value;
}
