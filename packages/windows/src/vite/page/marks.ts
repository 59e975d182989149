import type { Theme, Widget } from '@banneret/widgets';
import { SOURCE_MARK, type SourceMark } from '../../inspector/source-mark';
import { fieldAt, isField } from '../shape';
import { isObject, type LoadedFile, type LoadedSite, Note, type Origin, type Values } from './origin';
import { Patch } from './patch';
import type { Registry, ThemeRecipe } from './registry';

/** The start of the props that hold the notes of an element. React copies no symbols. */
const NOTE_PROP = 'banneret:note:';

/** A constructor call under way. */
interface Call {
  readonly given: unknown[];
  made(instance: unknown): void;
}

/** What the marked code of one module calls. Each method gives the program the value that it would have had without it. */
export class Marks {
  readonly #file: LoadedFile;
  readonly #registry: Registry;

  constructor(file: LoadedFile, registry: Registry) {
    this.#file = file;
    this.#registry = registry;
  }

  object(id: number, object: object): object {
    const site = this.#site(id);
    if (site.isFollowed) this.#evaluate(site, object);
    return object;
  }

  /** A note travels within the object that it is about, so that no `await`, error or recursion can part the two. */
  spread(id: number, source: object): object {
    if (!this.#site(id).isFollowed) return source;
    const values = { ...source };
    return { ...values, [Symbol()]: new Note(values, source) };
  }

  keyed(id: number, field: Values): object {
    return this.#site(id).isFollowed ? { ...field, [Symbol()]: new Note(field) } : field;
  }

  /** Takes the notes out again, before the program sees the object. */
  noted(object: Record<PropertyKey, unknown>): object {
    const keys = Object.getOwnPropertySymbols(object).filter((key) => object[key] instanceof Note);
    if (keys.length > 0) this.#takeNotes(object, keys);
    return object;
  }

  /** What to construct in place of `type`. */
  constructs(id: number, type: new (...given: unknown[]) => unknown): unknown {
    if (!isWidgetClass(type)) return type;
    const begin = (given: unknown[]): Call => this.call(id, type, given);
    return function construct(...written: unknown[]): unknown {
      const call = begin(written);
      const widget = new type(...call.given);
      call.made(widget);
      return widget;
    };
  }

  call(id: number, type: unknown, written: unknown[]): Call {
    if (!isWidgetClass(type)) return { given: written, made: () => {} };
    const site = this.#site(id);
    const given = written.length === 0 && site.role === 'argument' ? [this.object(id, {})] : written;
    const [first] = given;
    const options = site.role === 'forwarded' ? this.#forward(site, first) : this.#registry.originOf(first);
    // A call that throws leaves no widget with its values, so they can be mended without a reload.
    const pending = options?.site === site ? 1 : 0;
    site.evaluations -= pending;
    return {
      given,
      made: (widget) => {
        site.evaluations += pending;
        const inner = this.#registry.optionsOf(widget as Widget);
        if (inner) this.#linkRest(inner, given);
        const own = inner ?? options;
        if (own) this.#registry.addWidget(widget as Widget, own);
      },
    };
  }

  theme(create: ThemeRecipe['create']): ThemeRecipe['create'] {
    return (tokens: object, base?: Theme): Theme => {
      const theme = create(tokens, base);
      this.#registry.addTheme({ theme, tokens, base, create });
      return theme;
    };
  }

  /** The props to add to an element. Only a widget's component gets any. */
  element(id: number, type: unknown): object | undefined {
    if (!isWidgetComponent(type)) return undefined;
    const mark: SourceMark = ({ [SOURCE_MARK]: _, ...written }) => {
      const site = this.#site(id);
      const props: Values = written;
      const keys = Object.keys(props).filter((key) => key.startsWith(NOTE_PROP));
      this.#takeNotes(props, keys);
      const text = fieldAt(site.compiled, 'text')?.shape;
      if (text?.kind === 'scalar' && props.children === text.value) {
        props.text = text.value;
        delete props.children;
      }
      const options = this.#evaluate(site, props);
      return { props, link: (widget) => this.#registry.addWidget(widget, options) };
    };
    return { [SOURCE_MARK]: mark };
  }

  attributes(note: number, type: unknown, source: object): object {
    if (!isWidgetComponent(type)) return source;
    // The props of another element may be passed on, with its marks.
    const values = Object.fromEntries(Object.entries({ ...source }).filter(([key]) => !key.startsWith('banneret:')));
    return { ...values, [NOTE_PROP + note]: new Note(values, source) };
  }

  #site(id: number): LoadedSite {
    // The code and the table of its sites were written together.
    return this.#file.sites.get(id) as LoadedSite;
  }

  /** The code has the literals that it was loaded with, so what it makes after a swap is patched at once. */
  #evaluate(site: LoadedSite, object: object): Origin {
    site.evaluations++;
    const origin = this.#registry.add(object, site.compiled, site);
    if (site.shape !== site.compiled) new Patch(this.#registry).update(origin);
    return origin;
  }

  #takeNotes(object: Record<PropertyKey, unknown>, keys: readonly PropertyKey[]): void {
    this.#registry.notes.set(
      object,
      keys.map((key) => object[key] as Note),
    );
    for (const key of keys) delete object[key];
  }

  /** Options that are no literal are followed as if they had been spread into one. */
  #forward(site: LoadedSite, given: unknown): Origin {
    const fields = Object.entries<PropertyDescriptor>(isObject(given) ? Object.getOwnPropertyDescriptors(given) : {});
    const values = Object.fromEntries(fields.map(([key, { value }]) => [key, value]));
    const copy = { ...values };
    this.#registry.notes.set(copy, [new Note(values, given)]);
    return this.#evaluate(site, copy);
  }

  /** A constructor that takes `{ title, ...rest }` hands on a new object, which is known by being the rest of an argument. */
  #linkRest(origin: Origin, given: readonly unknown[]): void {
    for (const entry of origin.shape.entries) {
      const note = isField(entry) ? undefined : origin.notes[entry.note];
      if (!note || isField(entry) || !entry.reads) continue;
      const source = this.#registry.originOf(note.source);
      if (source) this.#linkRest(source, given);
      const without = entry.reads.filter((key) => !(key in note.values));
      const isWhole = ({ values }: Origin): boolean =>
        Object.keys({ ...values, ...note.values }).every(
          (key) => without.includes(key) || values[key] === note.values[key],
        );
      const whole = source
        ? undefined
        : given.map((it) => this.#registry.originOf(it)).find((it) => it && it !== origin && isWhole(it));
      if (whole) Object.assign(note, { source: whole.object, without });
    }
  }
}

// The page's code imports nothing of the toolkit, since Vite may have bundled that, and a second copy would know no widget.
function isWidgetClass(type: unknown): boolean {
  return typeof type === 'function' && typeof type.prototype?.describeLook === 'function';
}

function isWidgetComponent(type: unknown): boolean {
  return typeof type === 'function' && SOURCE_MARK in type;
}
