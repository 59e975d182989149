import { isVisible, type Widget } from '@banneret/widgets';
import { ChildRun, EVERY_FRAME, nodeOf, Watchers } from '@banneret/widgets/internal';
import { attach } from '@banneret/widgets/kit';
import { WindowBase } from '../stack/window-base';
import { engineOf, Instance, TextPiece, TreeNode } from './instance';

/** The widgets of one root or portal. It turns what React commits into construction, order and disposal. */
export class MountedTree {
  readonly top: TreeNode = new TreeNode(this);
  /** Runs before each event and each frame. A root sets it, to have React render what is due. */
  flush: (() => void) | undefined;
  readonly #watchers: Watchers;
  readonly #watcher = { probes: [EVERY_FRAME], update: (): boolean => this.#catchUp() };
  /** The nodes whose children React has added to or reordered in this commit. */
  readonly #changed = new Set<TreeNode>();
  /** Windows, popups and toasts, outer ones first. They are open only in an engine, and while the tree around them is shown. */
  readonly #apart = new Set<Instance>();
  readonly #edited = new Set<Instance>();
  /** What constructors have thrown, until React takes it for an error boundary. */
  readonly #failures = new Map<Instance, unknown>();
  #touched = false;

  constructor(parent: Widget) {
    this.top.widget = parent;
    this.top.run = new ChildRun(parent);
    this.#watchers = attach(parent, Watchers);
    this.#watchers.add(this.#watcher);
  }

  /** Ends its work in every frame. */
  close(): void {
    this.#watchers.delete(this.#watcher);
  }

  /** Hands an error to the engine's `onError`. */
  readonly report = (error: unknown): void => this.#watchers.report(error);

  insert(parent: TreeNode, child: TreeNode, before?: TreeNode): void {
    parent.insert(child, before);
    if (child instanceof TextPiece) parent.refresh('text');
    else this.#changed.add(parent);
  }

  remove(parent: TreeNode, child: TreeNode): void {
    parent.remove(child);
    if (child instanceof TextPiece) return parent.refresh('text');
    this.#unmount(child);
    if (!(child.widget instanceof WindowBase)) child.widget?.dispose();
  }

  noteEdit(instance: Instance): void {
    this.#edited.add(instance);
  }

  /** Constructs and orders what React has inserted. It runs before refs and layout effects. */
  commit(): void {
    for (const parent of this.#changed) this.#mountChildren(parent);
    this.#changed.clear();
    for (const instance of this.#apart) this.#followTree(instance);
    this.#touched = true;
  }

  /** Throws what the constructor of `instance` threw, if it did. */
  rethrow(instance: Instance): void {
    const error = this.#failures.get(instance);
    if (this.#failures.delete(instance)) throw error;
  }

  /** Says whether any widget has changed since the last call. */
  #catchUp(): boolean {
    try {
      this.flush?.();
      // Plain code may have hidden an ancestor, or pushed the root's window.
      if (this.#apart.size > 0) for (const instance of this.#apart) this.#followTree(instance);
      if (this.#edited.size > 0)
        for (const instance of this.#edited) if (this.#edited.delete(instance)) instance.restoreControlled();
      // No boundary hears of a widget that was constructed while hidden, or after its commit.
      if (this.#failures.size > 0) for (const instance of this.#failures.keys()) this.rethrow(instance);
    } catch (error) {
      this.report(error);
    }
    const touched = this.#touched;
    this.#touched = false;
    return touched;
  }

  #mountChildren(parent: TreeNode): void {
    const { widget } = parent;
    const children = parent.children.filter((child) => child instanceof Instance);
    if (!widget || widget.disposed || children.length === 0) return;
    parent.run ??= new ChildRun(widget);
    for (const child of children) {
      if (child.widget) continue;
      const needsEngine = child.type.implied.length > 0;
      if (needsEngine || child.type.isWindow) this.#apart.add(child);
      if (!needsEngine) this.#construct(child);
    }
    parent.run.arrange(children.flatMap((child) => (child.widget ? [nodeOf(child.widget)] : [])));
  }

  #construct(instance: Instance): void {
    if (instance.failed) return;
    try {
      instance.parent?.run?.construct(() => {
        instance.construct();
        this.#mountChildren(instance);
      });
    } catch (error) {
      instance.failed = true;
      this.#failures.set(instance, error);
    }
  }

  /** Opens or puts away a window or a popup, as its place in the tree is shown or hidden. */
  #followTree(instance: Instance): void {
    const { widget, parent } = instance;
    if (widget?.disposed) return;
    const engine = isShown(parent) ? engineOf(parent?.widget) : undefined;
    if (instance.away !== !engine) {
      instance.away = !engine;
      instance.refresh('visible');
      this.#touched = true;
    }
    const open = engine && instance.visible;
    if (widget instanceof WindowBase) {
      if (open && !widget.engine) engine.windows.pushWindow(widget);
      // A window that the player has closed has left its stage, and is about to be disposed.
      else if (!open && widget.stage) widget.engine?.windows.withdrawWindow(widget);
    } else if (open && !widget) {
      this.#construct(instance);
      instance.fillRef();
    }
  }

  /** Closes what has opened apart from the tree, inner ones first. The rest goes with the widget at the top. */
  #unmount(node: TreeNode): void {
    if (!(node instanceof Instance)) return;
    node.unmounted = true;
    this.#apart.delete(node);
    for (const child of node.children.reverse()) this.#unmount(child);
    const { widget } = node;
    // Only the top window may close. One that is covered is taken out from under the others, which is no close.
    if (widget instanceof WindowBase && widget.engine?.windows.isTopWindow(widget)) widget.close();
    else if (widget && nodeOf(widget).parent !== node.parent?.run?.parent) widget.dispose();
  }
}

/** Whether no element above `node` is hidden, nor any widget above it. */
function isShown(node: TreeNode | undefined): boolean {
  if (node instanceof Instance && (node.away || !node.visible)) return false;
  const end = node?.parent?.widget;
  for (let widget = node?.widget; widget && widget !== end; widget = widget.parent ?? undefined)
    if (!isVisible(widget)) return false;
  return !node?.parent || isShown(node.parent);
}
