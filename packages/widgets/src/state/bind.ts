import { checkObject } from '@banneret/dispatch/internal';
import { checkWidget } from '../node/node';
import { schemaFor } from '../options/classes';
import type { OptionsType, Values } from '../options/description';
import { isComparedByFields } from '../options/kinds';
import { attach } from '../widget/attachments';
import { configurer, type OptionsOf } from '../widget/configure';
import type { Widget } from '../widget/widget';
import { Edits } from './edits';
import { checkSource, type Feed, openFeed, type Source } from './feed';
import { onDispose } from './on-dispose';
import { type Probe, UNKNOWN, type Watcher } from './polls';
import { Watchers } from './watchers';

/** A source for each of some options. */
export type Bindings<Options> = { readonly [Name in keyof Options]?: Source<Options[Name] | undefined> | undefined };

/**
 * Keeps options of a widget up to date with the game's state until the widget is disposed, and returns it. A function is read now and
 * then before each frame and each press, and the widget is touched only if the value has changed. An edit by the player that the state
 * does not take is undone. A later source for an option replaces the
 * earlier, and `undefined` just ends that.
 *
 * A function's value counts as changed if it is another one, or is an array or a plain object whose own entries have changed.
 *
 * @example
 * ```ts
 * import { bind, Label } from 'banneret';
 *
 * const state = { gold: 500 };
 * bind(new Label(), { text: () => `${state.gold} gold`, visible: () => state.gold > 0 });
 * ```
 */
export function bind<W extends Widget>(widget: W, sources: NoInfer<Bindings<OptionsOf<W>>>): W;
/** The same for `this` in a subclass, whose own members the compiler cannot list yet. */
export function bind<Options>(
  widget: Widget & { readonly optionsType?: OptionsType<Options> },
  sources: NoInfer<Bindings<Options>>,
): Widget;
export function bind(widget: Widget, sources: Readonly<Record<string, Source<unknown> | undefined>>): Widget {
  checkWidget('bind', 'its widget', widget);
  const entries = Object.entries(checkObject('bind', 'its sources', sources));
  for (const [name, source] of entries) if (source !== undefined) checkSource(widget, name, source);
  if (widget.disposed) return widget;
  attach(widget, BoundOptions).follow(entries);
  return widget;
}

interface Bound {
  readonly name: string;
  readonly feed: Feed;
  readonly edits: Edits | undefined;
}

/** All the bindings of one widget. What changes in one frame is applied together, as a value and its limit must be. */
class BoundOptions implements Watcher {
  probes: readonly Probe[] = [];
  readonly #widget: Widget;
  readonly #watchers: Watchers;
  #bound: readonly Bound[] = [];
  #apply: (changes: Values) => void = () => {};

  constructor(widget: Widget) {
    this.#widget = widget;
    this.#watchers = attach(widget, Watchers);
    onDispose(widget, () => {
      for (const { feed } of this.#bound) feed.close();
      this.#bound = [];
    });
  }

  follow(sources: readonly (readonly [string, Source<unknown> | undefined])[]): void {
    const names = sources.map(([name]) => name);
    const kept = this.#bound.filter(({ name }) => !names.includes(name));
    this.#apply = configurer(this.#widget, [...names, ...kept.map(({ name }) => name)]);
    for (const { name, feed } of this.#bound) if (names.includes(name)) feed.close();
    this.#bound = [...kept, ...sources.flatMap(([name, source]) => (source ? [this.#open(name, source)] : []))];
    this.#watchers.delete(this);
    this.probes = this.#bound.flatMap(({ feed, edits }) =>
      edits ? [feed, { read: edits.isStirred, notice: () => false }] : [feed],
    );
    this.#watchers.add(this);
    this.update();
  }

  update(): boolean {
    let changes: Values | undefined;
    for (const { name, feed, edits } of this.#bound) {
      edits?.look();
      const due = feed.hasNews() ? !edits?.isEcho(feed.value) : edits?.isRefused() && feed.value !== UNKNOWN;
      if (!due) continue;
      changes ??= {};
      changes[name] = feed.value;
    }
    if (!changes) return false;
    this.#applyWhatWorks(changes);
    for (const { name, edits } of this.#bound) edits?.accept(name in changes);
    return true;
  }

  #open(name: string, source: Source<unknown>): Bound {
    const description = schemaFor(this.#widget).options.get(name)?.description;
    const report = (error: unknown): void => this.#watchers.report(error);
    const feed = openFeed(source, report, isComparedByFields(description?.kind));
    return { name, feed, edits: description?.reportedBy ? new Edits(this.#widget, name, description) : undefined };
  }

  /** A value that is refused does not hold up the others. */
  #applyWhatWorks(changes: Values): void {
    try {
      this.#apply(changes);
    } catch (error) {
      const entries = Object.entries(changes);
      if (entries.length === 1) this.#watchers.report(error);
      else for (const [name, value] of entries) this.#applyWhatWorks({ [name]: value });
    }
  }
}
