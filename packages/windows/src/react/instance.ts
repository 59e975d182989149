import { configure, type Widget } from '@banneret/widgets';
import type { ChildRun } from '@banneret/widgets/internal';

export type Props = Readonly<Record<string, unknown>>;

/** A class of widgets, as the renderer sees it. */
export type WidgetClass = new (options: Props) => Widget;

/** The props that hold what the player can change. With `onChange`, React's state has the last word on them. */
const CONTROLLED = ['value', 'checked'];

/** Functions that are only ever called later. The widget gets one that calls the latest, so an inline one costs no update. */
const CALLED_LATER = /^(on[A-Z]|create[A-Z]|content$)/;

/**
 * One element of the tree. React makes and links these while it renders, and may throw that work away, so the widget is
 * constructed only when React commits.
 */
export class Instance {
  readonly type: WidgetClass | undefined;
  props: Props;
  widget: Widget | undefined;
  /** Its children's place in the widget, once it has any. */
  run: ChildRun | undefined;
  parent: Instance | undefined;
  /** What its constructor threw, until React can hand that to an error boundary. */
  failure: [unknown] | undefined;
  /** Whether a Suspense boundary hides it. */
  suspended = false;
  unmounted = false;
  /** Told after each `onChange`. */
  readonly #onEdit: (instance: Instance) => void;
  // A linked list, so that each of React's moves takes constant time.
  #first: Instance | undefined;
  #last: Instance | undefined;
  #next: Instance | undefined;
  #previous: Instance | undefined;

  constructor(type: WidgetClass | undefined, props: Props, onEdit: (instance: Instance) => void) {
    this.type = type;
    this.props = props;
    this.#onEdit = onEdit;
  }

  get children(): Instance[] {
    const children: Instance[] = [];
    for (let child = this.#first; child; child = child.#next) children.push(child);
    return children;
  }

  /** Its props as the options of a constructor. */
  get options(): Props {
    const given = Object.keys(this.props).filter((name) => name !== 'visible' && this.props[name] !== undefined);
    return Object.fromEntries(given.map((name) => [name, this.#option(name)]));
  }

  get visible(): boolean {
    return !this.suspended && (this.props.visible ?? true) !== false;
  }

  /** Adds `child`, or moves it, before another or to the end. */
  insert(child: Instance, before?: Instance): void {
    child.parent?.remove(child);
    const previous = before ? before.#previous : this.#last;
    child.parent = this;
    this.#join(previous, child);
    this.#join(child, before);
  }

  remove(child: Instance): void {
    this.#join(child.#previous, child.#next);
    child.parent = undefined;
  }

  /** Hands the widget the props that have changed. One that is no longer given goes back to its default. */
  update(props: Props): void {
    const old = this.props;
    this.props = props;
    const changed = Object.keys({ ...old, ...props }).filter(
      (name) => !Object.is(old[name], props[name]) && !(isCalledLater(name, old) && isCalledLater(name, props)),
    );
    this.#configure(changed);
  }

  /** Undoes an edit by the player that the state has not taken. */
  restoreControlled(): void {
    const { widget, props } = this;
    if (widget)
      this.#configure(
        CONTROLLED.filter((name) => props[name] !== undefined && props[name] !== Reflect.get(widget, name)),
      );
  }

  suspend(suspended: boolean): void {
    this.suspended = suspended;
    this.#configure(['visible']);
  }

  #configure(names: readonly string[]): void {
    if (this.widget && names.length > 0)
      configure(this.widget, Object.fromEntries(names.map((name) => [name, this.#option(name)])));
  }

  #option(name: string): unknown {
    if (name === 'visible') return this.visible;
    if (!isCalledLater(name, this.props)) return this.props[name];
    return (...args: unknown[]): unknown => {
      const latest = this.props[name];
      if (typeof latest !== 'function' || (this.unmounted && name.startsWith('on'))) return undefined;
      if (name === 'onChange') this.#onEdit(this);
      return latest(...args);
    };
  }

  #join(a: Instance | undefined, b: Instance | undefined): void {
    if (a) a.#next = b;
    else this.#first = b;
    if (b) b.#previous = a;
    else this.#last = a;
  }
}

function isCalledLater(name: string, props: Props): boolean {
  return typeof props[name] === 'function' && CALLED_LATER.test(name);
}
