import { configure, type Widget } from '@banneret/widgets';
import type { ChildRun } from '@banneret/widgets/internal';
import type { Ref } from 'react';
import type { Engine } from '../engine/engine';
import { WindowBase } from '../stack/window-base';
import type { MountedTree } from './mounted-tree';
import type { WidgetType } from './widget-type';

export type Props = Readonly<Record<string, unknown>>;

/** What a component gives the host element that it renders. */
export interface HostProps {
  readonly type: WidgetType;
  readonly options: Props;
  readonly ref: Ref<Widget> | undefined;
  /** Tells the Vite plugin which widget has these props. */
  readonly link?: ((widget: Widget) => void) | undefined;
}

/** The engine of a widget, once its window has been pushed. */
export function engineOf(widget: Widget | undefined): Engine | undefined {
  const window = widget?.stage?.topWindow;
  return window instanceof WindowBase ? window.engine : undefined;
}

/** A node of the tree that React keeps. Its children are a linked list, so that each of React's moves takes constant time. */
export class TreeNode {
  readonly tree: MountedTree;
  parent: TreeNode | undefined;
  widget: Widget | undefined;
  /** Its children's place in the widget, once it has any. */
  run: ChildRun | undefined;
  /** Whether an `Activity` or a Suspense boundary hides it. */
  hidden = false;
  #first: TreeNode | undefined;
  #last: TreeNode | undefined;
  #next: TreeNode | undefined;
  #previous: TreeNode | undefined;

  constructor(tree: MountedTree) {
    this.tree = tree;
  }

  get children(): TreeNode[] {
    const children: TreeNode[] = [];
    for (let child = this.#first; child; child = child.#next) children.push(child);
    return children;
  }

  /** Adds `child`, or moves it, before another or to the end. */
  insert(child: TreeNode, before?: TreeNode): void {
    child.parent?.remove(child);
    const previous = before ? before.#previous : this.#last;
    child.parent = this;
    this.#join(previous, child);
    this.#join(child, before);
  }

  remove(child: TreeNode): void {
    this.#join(child.#previous, child.#next);
    child.parent = undefined;
  }

  /** Hands its widget the present values of some options. */
  refresh(..._names: string[]): void {}

  #join(a: TreeNode | undefined, b: TreeNode | undefined): void {
    if (a) a.#next = b;
    else this.#first = b;
    if (b) b.#previous = a;
    else this.#last = a;
  }
}

/** A piece of its parent's `text` that a component has rendered. */
export class TextPiece extends TreeNode {
  text = '';
}

/**
 * The element of one widget. React makes and links these while it renders, and may throw that work away, so the widget is
 * constructed only when React commits.
 */
export class Instance extends TreeNode {
  readonly type: WidgetType;
  /** Whether React has asked for its widget before there was one. */
  refWaits = false;
  /** For a widget that opens apart from the tree: whether what stands around it there is hidden. */
  away = false;
  /** Whether its constructor has thrown, so that it is not tried again. */
  failed = false;
  unmounted = false;
  #props: Props;
  #ref: Ref<Widget> | undefined;
  #link: HostProps['link'];

  constructor(tree: MountedTree, { type, options, ref, link }: HostProps) {
    super(tree);
    this.type = type;
    this.#ref = ref;
    this.#link = link;
    this.#props = options;
  }

  /** Whether neither React nor its own props hide it. */
  get visible(): boolean {
    return !this.hidden && Boolean(this.#props.visible === undefined || this.#props.visible);
  }

  construct(): void {
    const { type } = this;
    const names = [...Object.keys(this.#props), ...type.implied, 'visible', ...(type.options.text ? ['text'] : [])];
    const given = this.#entries(names).filter(([, value]) => value !== undefined);
    const options = Object.fromEntries(given);
    this.widget = type.construct(options, this.#secondArgument());
    this.#link?.(this.widget);
    // A class need not hand its options to `super`.
    this.refresh(...['visible', 'inputEnabled'].filter((name) => options[name] === false));
  }

  /** Hands the widget the props that have changed. One that is no longer given goes back to its default. */
  update({ options, ref, link }: HostProps): void {
    const old = this.#props;
    const changed = Object.keys({ ...old, ...options }).filter(
      (name) => !this.#isSameProp(name, old[name], options[name]),
    );
    this.#props = options;
    this.#ref = ref;
    this.#link = link;
    if (this.widget) link?.(this.widget);
    this.refresh(...changed);
    if (!changed.some((name) => name === this.type.second)) return;
    this.widget?.invalidateLayout();
    this.widget?.redraw();
  }

  /** Gives a widget that has opened late to the ref that React filled with `null`. */
  fillRef(): void {
    const ref = this.#ref;
    if (!ref || !this.refWaits || !this.widget) return;
    if (typeof ref === 'function') ref(this.widget);
    else ref.current = this.widget;
  }

  /** Undoes an edit by the player that the state has not taken. */
  restoreControlled(): void {
    const { widget } = this;
    const differs = (name: string): boolean => this.#props[name] !== Reflect.get(widget ?? {}, name);
    this.refresh(...this.#controlled().filter(differs));
  }

  override refresh(...names: string[]): void {
    if (this.widget && names.length > 0) configure(this.widget, Object.fromEntries(this.#entries(names)));
  }

  #controlled(): string[] {
    return Object.keys(this.#props).filter((name) => {
      const { reportedBy } = this.type.describe(name);
      return reportedBy && this.#props[reportedBy] && this.#props[name] !== undefined;
    });
  }

  #entries(names: readonly string[]): [string, unknown][] {
    return names.filter((name) => name !== this.type.second).map((name) => [name, this.#option(name)]);
  }

  #option(name: string): unknown {
    const value = this.#props[name];
    if (name === 'visible' && (this.hidden || this.away)) return false;
    if (name === 'text') return this.#renderedText() ?? value;
    if (this.#isCalledLater(name, value)) return (...args: unknown[]) => this.#callLatest(name, args);
    const { implied } = this.type.describe(name);
    if (!implied || value !== undefined) return value;
    return implied === 'engine' ? engineOf(this.parent?.widget) : this.parent?.widget;
  }

  #renderedText(): string | undefined {
    const pieces = this.children.filter((child) => child instanceof TextPiece);
    return pieces.length > 0 ? pieces.map(({ text, hidden }) => (hidden ? '' : text)).join('') : undefined;
  }

  /** For such a function the widget gets one that calls the latest, so that an inline one costs no update. */
  #isCalledLater(name: string, value: unknown): boolean {
    return typeof value === 'function' && ['callback', 'factory'].includes(this.type.describe(name).kind);
  }

  /** Each render makes an inline factory anew. Only one with other code is a change, or a list would lose its rows every time. */
  #isSameProp(name: string, old: unknown, value: unknown): boolean {
    if (Object.is(old, value)) return true;
    if (!this.#isCalledLater(name, old) || !this.#isCalledLater(name, value)) return false;
    return this.type.describe(name).kind === 'callback' || String(old) === String(value);
  }

  #callLatest(name: string, args: unknown[]): unknown {
    const latest = this.#props[name];
    if (typeof latest !== 'function' || (this.unmounted && this.type.describe(name).kind === 'callback')) return;
    if (this.#controlled().some((option) => this.type.describe(option).reportedBy === name)) this.tree.noteEdit(this);
    return latest(...args);
  }

  /** A constructor takes its second argument once, so it gets an object that stands for whichever the latest props hold. */
  #secondArgument(): object | undefined {
    const { second } = this.type;
    const first = second && (this.#props[second] as object | undefined);
    if (!first) return undefined;
    const latest = (): object => (this.#props[second] as object | undefined) ?? first;
    const member = (name: string | symbol): unknown => {
      const value = Reflect.get(latest(), name);
      return typeof value === 'function'
        ? (...args: unknown[]) => Reflect.get(latest(), name)?.apply(latest(), args)
        : value;
    };
    return new Proxy({ ...first }, { get: (_, name) => member(name) });
  }
}
