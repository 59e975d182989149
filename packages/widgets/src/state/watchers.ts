import { followScene } from '../layers/scene-layers';
import type { WidgetNode } from '../node/node';
import type { Scene } from '../node/scene';

/** Something that keeps a widget up to date with the game's state. */
export interface Watcher {
  /** Called once in each frame, after input and before layout. It says whether it touched a widget, and must not throw. */
  update(): boolean;
}

const inScene = new WeakMap<Scene, Set<Watcher>>();
const ofNode = new WeakMap<WidgetNode, Watchers>();

/** The watchers of one widget. They run while it is in an engine, after those of its ancestors. */
export class Watchers {
  readonly #own = new Set<Watcher>();
  /** What went wrong while it was in no engine. */
  readonly #unreported: unknown[] = [];
  #scene: Scene | null = null;

  constructor(node: WidgetNode) {
    followScene(node, () => this.#moveTo(node.scene));
  }

  add(watcher: Watcher): void {
    this.#own.add(watcher);
    if (this.#scene) watchersIn(this.#scene).add(watcher);
  }

  delete(watcher: Watcher): void {
    this.#own.delete(watcher);
    if (this.#scene) watchersIn(this.#scene).delete(watcher);
  }

  /** Hands an error to the engine, now or as soon as there is one. */
  report(error: unknown): void {
    if (this.#scene) this.#scene.lists.faults.report(error);
    else this.#unreported.push(error);
  }

  #moveTo(scene: Scene | null): void {
    if (this.#scene) for (const watcher of this.#own) watchersIn(this.#scene).delete(watcher);
    this.#scene = scene;
    if (!scene) return;
    // The tree is half changed now, so `onError` must wait for the frame.
    if (this.#unreported.length > 0) this.add(this.#reporter());
    for (const watcher of this.#own) watchersIn(scene).add(watcher);
  }

  #reporter(): Watcher {
    const reporter: Watcher = {
      update: () => {
        this.delete(reporter);
        for (const error of this.#unreported.splice(0)) this.report(error);
        return false;
      },
    };
    return reporter;
  }
}

export function watchersOf(node: WidgetNode): Watchers {
  const watchers = ofNode.get(node) ?? new Watchers(node);
  ofNode.set(node, watchers);
  return watchers;
}

function watchersIn(scene: Scene): Set<Watcher> {
  const known = inScene.get(scene);
  if (known) return known;
  const watchers = new Set<Watcher>();
  inScene.set(scene, watchers);
  // A set skips what is deleted during the walk, so the bindings of an item that has just gone are not read.
  scene.readBindings = () => {
    let touched = false;
    for (const watcher of watchers) if (watcher.update()) touched = true;
    return touched;
  };
  return watchers;
}
