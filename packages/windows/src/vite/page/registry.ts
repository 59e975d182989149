import type { Theme, Widget } from '@banneret/widgets';
import type { Engine } from '../../engine/engine';
import { type Container, isContainer, isField, type Step } from '../shape';
import { isObject, type LoadedSite, type Note, Origin, type Values } from './origin';
import { WeakList } from './weak-list';

/** The keys under which the toolkit takes an object as data of its own, where a list's `items` stay the game's. */
const TOOLKIT_DATA = /^([:@].*|\d+|style|anchor|margin|padding|radius|transition|outline|theme)$/;

/** One call of `createTheme`. */
export interface ThemeRecipe {
  readonly theme: Theme;
  readonly tokens: object;
  readonly base: Theme | undefined;
  readonly create: (tokens: object, base?: Theme) => Theme;
}

/** What the marks have seen of the running program. It keeps nothing alive, and leaves no trace on the program's objects. */
export class Registry {
  /** The notes of objects whose outermost literal is still being evaluated. */
  readonly notes = new WeakMap<object, Note[]>();
  readonly origins = new WeakList<Origin>();
  readonly themes = new WeakList<ThemeRecipe>();
  readonly #origins = new WeakMap<object, Origin>();
  readonly #options = new WeakMap<object, Origin>();
  readonly #recipes = new WeakMap<object, ThemeRecipe>();
  readonly #widgets = new WeakList<Widget>();

  originOf(value: unknown): Origin | undefined {
    return isObject(value) ? this.#origins.get(value) : undefined;
  }

  /** The options that reached the toolkit's own constructor. */
  optionsOf(widget: object): Origin | undefined {
    return this.#options.get(widget);
  }

  recipeOf(theme: unknown): ThemeRecipe | undefined {
    return isObject(theme) ? this.#recipes.get(theme) : undefined;
  }

  /** Records an object, and the literals that are written within it. */
  add(object: object, shape: Container, within: LoadedSite | readonly [Origin, Step]): Origin {
    const origin = new Origin(object, shape, this.notes.get(object) ?? [], within);
    this.#origins.set(object, origin);
    this.origins.add(origin);
    for (const field of shape.entries) {
      if (!isField(field) || !isContainer(field.shape)) continue;
      const key = origin.keyOf(field);
      const inner = key !== undefined && origin.entryFor(key) === field ? origin.values[key] : undefined;
      if (isObject(inner) && !this.#origins.has(inner)) this.add(inner, field.shape, [origin, field.step]);
    }
    return origin;
  }

  addWidget(widget: Widget, options: Origin): void {
    if (!this.#options.has(widget)) this.#widgets.add(widget);
    this.#options.set(widget, options);
    this.claim(options.object);
  }

  addTheme(recipe: ThemeRecipe): void {
    this.#recipes.set(recipe.theme, recipe);
    this.themes.add(recipe);
    this.claimTheme(recipe.tokens);
  }

  /** Notes that the toolkit has got `value`, so that a swap can tell its literals from those of the game's own data. */
  claim(value: unknown, reads: readonly string[] = [], seen: Set<unknown> = new Set()): void {
    if (!isObject(value) || seen.has(value)) return;
    seen.add(value);
    const origin = this.originOf(value);
    if (origin) {
      origin.site.claimed.add(JSON.stringify(origin.path));
      for (const key of reads) origin.site.readKeys.add(key);
      for (const entry of origin.shape.entries)
        if (!isField(entry)) this.claim(origin.notes[entry.note]?.source, [...reads, ...(entry.reads ?? [])], seen);
    }
    for (const key of Object.keys(value)) if (TOOLKIT_DATA.test(key)) this.claim((value as Values)[key], [], seen);
  }

  claimTheme(tokens: Partial<Theme>): void {
    for (const part of [tokens, tokens.styles, tokens.colors, ...Object.values(tokens.styles ?? {})]) this.claim(part);
  }

  /** The widgets that marked code has made, and all others in their trees. */
  liveWidgets(): Set<Widget> {
    const all = new Set(this.#widgets.items().filter(({ disposed }) => !disposed));
    // A set's loop also meets what is added on the way.
    for (const { parent, children, stage } of all)
      for (const relative of [parent, stage?.overlay, stage?.topWindow, ...children]) if (relative) all.add(relative);
    return all;
  }
}

export function enginesOf(widgets: Iterable<Widget>): Set<Engine> {
  const windows = [...widgets].map(({ stage }) => stage?.topWindow as { engine?: Engine } | undefined);
  return new Set(windows.flatMap((window) => window?.engine ?? []));
}
