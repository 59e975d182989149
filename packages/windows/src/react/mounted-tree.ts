import { configure, FloatingPanel, type Widget } from '@banneret/widgets';
import { ChildRun, nodeOf } from '@banneret/widgets/internal';
import type { Engine } from '../engine/engine';
import { Toast } from '../popups/toast';
import { WindowBase } from '../stack/window-base';
import { Instance, type Props, type WidgetClass } from './instance';

/** The engine of a widget, once its window has been pushed. */
export function engineOf(widget: Widget): Engine | undefined {
  const window = nodeOf(widget).scene?.topWindow?.receiver;
  return window instanceof WindowBase ? window.engine : undefined;
}

/** The widgets of one root. It turns what React commits into construction, order and disposal. */
export class MountedTree {
  readonly top: Instance;
  /** Those whose children React has added to or reordered in this commit. */
  readonly #changed = new Set<Instance>();
  /** Windows, popups and toasts. They open after what is around them, and only in an engine. */
  readonly #unopened = new Set<Instance>();
  readonly #edited = new Set<Instance>();
  readonly #report: (error: unknown) => void;
  #committed = false;

  constructor(parent: Widget, report: (error: unknown) => void) {
    this.top = this.createInstance(undefined, {});
    this.top.widget = parent;
    this.top.run = new ChildRun(parent);
    this.#report = report;
  }

  createInstance(type: WidgetClass | undefined, props: Props): Instance {
    return new Instance(type, props, this.#noteEdit);
  }

  insert(parent: Instance, child: Instance, before?: Instance): void {
    parent.insert(child, before);
    this.#changed.add(parent);
  }

  remove(parent: Instance, child: Instance): void {
    parent.remove(child);
    this.#unmount(child);
    if (!(child.widget instanceof WindowBase)) child.widget?.dispose();
  }

  /** Constructs and orders what React has inserted. It runs before refs and layout effects. */
  commit(): void {
    for (const parent of this.#changed) this.#mountChildren(parent);
    this.#changed.clear();
    this.#openWaiting();
    this.#committed = true;
  }

  /** Whether React has committed anything since the last call. */
  takeNews(): boolean {
    const news = this.#committed;
    this.#committed = false;
    return news;
  }

  /** The work of a frame, after React has rendered what its input caused. */
  catchUp(): void {
    if (this.#unopened.size > 0) for (const { failure } of this.#openWaiting()) if (failure) this.#report(failure[0]);
    if (this.#edited.size === 0) return;
    for (const instance of this.#edited) {
      this.#edited.delete(instance);
      instance.restoreControlled();
    }
  }

  readonly #noteEdit = (instance: Instance): void => void this.#edited.add(instance);

  #mountChildren(parent: Instance): void {
    const { widget, children } = parent;
    if (!widget || widget.disposed || children.length === 0) return;
    parent.run ??= new ChildRun(widget);
    for (const child of children) {
      if (child.widget || child.failure || this.#unopened.has(child)) continue;
      if (opensApart(child.type)) this.#unopened.add(child);
      if (!needsEngine(child.type)) this.#construct(child, parent.run, {});
    }
    parent.run.arrange(children.flatMap((child) => (child.widget ? [nodeOf(child.widget)] : [])));
  }

  #construct(instance: Instance, run: ChildRun, defaults: Props): void {
    try {
      run.construct(() => {
        const widget = instance.type && new instance.type({ ...defaults, ...instance.options });
        if (widget)
          configure(widget, {
            visible: instance.visible,
            ...(instance.props.inputEnabled === false && { inputEnabled: false }),
          });
        instance.widget = widget;
        this.#mountChildren(instance);
      });
    } catch (error) {
      instance.failure = [error];
    }
  }

  /** Opens those that can be, outer ones first, and returns them. */
  #openWaiting(): Instance[] {
    const opened: Instance[] = [];
    for (const instance of this.#unopened) {
      const { widget: owner, run } = instance.parent ?? {};
      const engine = owner && engineOf(owner);
      if (!engine || !run) continue;
      this.#unopened.delete(instance);
      opened.push(instance);
      if (instance.widget instanceof WindowBase) engine.windows.pushWindow(instance.widget);
      else if (!instance.failure)
        this.#construct(instance, run, isKindOf(instance.type, Toast) ? { engine } : { owner });
    }
    return opened;
  }

  /** Closes what has opened apart from the tree, inner ones first. The rest goes with the widget at the top. */
  #unmount(instance: Instance): void {
    instance.unmounted = true;
    this.#unopened.delete(instance);
    for (const child of instance.children.reverse()) this.#unmount(child);
    const { widget } = instance;
    // Only the top window may close. One that is covered is taken out from under the others, which is no close.
    if (widget instanceof WindowBase && widget.engine?.windows.isTopWindow(widget)) widget.close();
    else if (widget && nodeOf(widget).parent !== instance.parent?.run?.parent) widget.dispose();
  }
}

function isKindOf(type: WidgetClass | undefined, base: abstract new (...args: never[]) => Widget): boolean {
  return type === base || type?.prototype instanceof base;
}

function needsEngine(type: WidgetClass | undefined): boolean {
  return isKindOf(type, FloatingPanel) || isKindOf(type, Toast);
}

function opensApart(type: WidgetClass | undefined): boolean {
  return needsEngine(type) || isKindOf(type, WindowBase);
}
