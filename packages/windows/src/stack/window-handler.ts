import { BanneretError } from '@banneret/dispatch';
import { asOneChange, checkFunction, quote } from '@banneret/dispatch/internal';
import { Actions, Widget } from '@banneret/widgets';
import {
  DISPOSED,
  forward,
  grantFocusWish,
  layOut,
  link,
  nodeOf,
  type Renderer,
  type Scene,
  settle,
  unlink,
  WidgetNode,
} from '@banneret/widgets/internal';
import type { Engine } from '../engine/engine';
import { ENGINE, transitionOf, WindowBase } from './window-base';

/** Handlers that keep changing the stack in answer to its changes get this many turns. */
const MAX_CHAINED_CHANGES = 10_000;

/** A class of windows, for {@link WindowHandler.topWindow} and {@link WindowHandler.findWindows}. */
export type WindowClass<T extends WindowBase> = abstract new (...args: never[]) => T;

/**
 * The stack of windows. Every window is painted; only the top one listens, and only the top one may close.
 *
 * A change that a handler asks for during another change waits until that one is done.
 */
export class WindowHandler {
  /**
   * How many windows have been pushed so far.
   * @internal
   */
  pushed = 0;
  readonly #engine: Engine;
  readonly #scene: Scene;
  readonly #renderer: Renderer;
  readonly #stack: WindowBase[] = [];
  readonly #popped: WindowBase[] = [];
  /** The changes that wait for the one under way, or `null` when there is none. */
  #waiting: (() => void)[] | null = null;

  /** @internal */
  constructor(engine: Engine, scene: Scene, renderer: Renderer) {
    this.#renderer = renderer;
    this.#engine = engine;
    this.#scene = scene;
  }

  /** How many windows there are. */
  get count(): number {
    return this.#stack.length;
  }

  /** The parent of tooltips, toasts and popups, in front of every window. */
  get overlay(): Widget {
    return this.#engine.stage.overlay;
  }

  /** Deactivates the top window, and puts `window` above it. A window can be pushed only once. */
  pushWindow(window: WindowBase): void {
    const given = (window as unknown) instanceof Widget ? window : quote(window);
    if (!(window instanceof WindowBase))
      throw new BanneretError('INVALID_OPTION', `pushWindow got ${given}; give a WindowBase.`);
    if (window[ENGINE] || nodeOf(window).flags & DISPOSED) {
      throw new BanneretError('WINDOW_REUSED', `${window} was already pushed or disposed; construct a new one.`);
    }
    window[ENGINE] = this.#engine;
    this.#change(() => {
      const scene = this.#scene;
      const node = nodeOf(window);
      if (node.flags & DISPOSED) return;
      const covered = scene.topWindow;
      if (covered) this.#rememberFocus(covered);
      scene.focus.set(null);
      // No window is the top while the old one stops, so a focus that its overrides ask for waits for its return.
      scene.topWindow = null;
      if (covered) forward(covered, 'deactivate');
      scene.topWindow = covered;
      if (node.flags & DISPOSED) return this.#wakeTop();
      this.#stack.push(window);
      this.pushed++;
      scene.topWindow = node;
      this.#renderer.keepWindows();
      link(scene.screen, node, false);
      layOut(scene.layout, scene.lists.faults, node);
      scene.lists.faults.guard(() => transitionOf(window)?.enter(window));
      this.#wakeTop();
      scene.feedback('open', window);
    });
  }

  /** Removes the top `count` windows and activates the one below. They are disposed when the frame ends. */
  popWindows(count: number): void {
    if (!Number.isInteger(count) || count < 0) {
      throw new BanneretError('INVALID_NUMBER', `popWindows got ${quote(count)}; give a whole number of at least 0.`);
    }
    this.#change(() => {
      if (count > this.count)
        throw new BanneretError(
          'TOO_FEW_WINDOWS',
          `popWindows(${count}) found only ${this.count}; ask for no more than count.`,
        );
      this.#pop(count);
    });
  }

  /** The top window, if there is one. */
  topWindow(): WindowBase | undefined;
  /** The top window, if it is an instance of `type`. */
  topWindow<T extends WindowBase>(type: WindowClass<T>): T | undefined;
  topWindow(type: WindowClass<WindowBase> = WindowBase): WindowBase | undefined {
    checkFunction('topWindow', 'a class', type);
    const top = this.#stack.at(-1);
    return top instanceof type ? top : undefined;
  }

  /** Whether `window` is the top one. */
  isTopWindow(window: WindowBase): boolean {
    return this.count > 0 && this.#stack.at(-1) === window;
  }

  /** The windows that are instances of `type`, from the bottom up. */
  findWindows<T extends WindowBase>(type: WindowClass<T>): T[] {
    checkFunction('findWindows', 'a class', type);
    return this.#stack.filter((window: WindowBase): window is T => window instanceof type);
  }

  /** Repairs the damage, and calls `show` on the top window. Says whether any pixel was painted. */
  simpleRedraw(): boolean {
    if (this.#renderer.painting)
      throw new BanneretError('FRAME_REENTERED', 'simpleRedraw() was called while painting; use redraw() instead.');
    const { faults } = this.#scene.lists;
    faults.enter();
    try {
      settle(this.#scene, true);
      return this.#renderer.paint();
    } finally {
      faults.rethrow();
    }
  }

  /** Damages the whole screen. */
  totalRedraw(): void {
    this.#scene.damage.addAll();
  }

  /** @internal */
  closeWindow(window: WindowBase): void {
    this.#change(() => {
      const top = this.topWindow();
      if (top === window) return this.#pop(1);
      const message = this.#stack.includes(window)
        ? `${window} cannot close while ${top} is above it; close ${top} first.`
        : `${window} has already closed${top ? `, and ${top} is the top window` : ''}; close it only once.`;
      throw new BanneretError('NOT_TOP_WINDOW', message);
    });
  }

  /**
   * Takes a window off the stack and then disposes of it. Says whether it was there.
   * @internal
   */
  discardWindow(window: WindowBase): boolean {
    if (!this.#stack.includes(window)) return false;
    this.#change(() => {
      const at = this.#stack.indexOf(window);
      if (at >= 0) this.#remove(at, 1);
      Widget.prototype.dispose.call(window);
    });
    return true;
  }

  /**
   * Takes a window off the stack, wherever it is there, and keeps it whole so that it can be pushed again.
   * @internal
   */
  withdrawWindow(window: WindowBase): void {
    window[ENGINE] = undefined;
    this.#change(() => {
      const at = this.#stack.indexOf(window);
      if (at < 0) return;
      this.#rememberFocus(nodeOf(window));
      this.#remove(at, 1);
      this.#popped.pop();
    });
  }

  /** @internal */
  disposePopped(): void {
    while (this.#popped.length > 0) {
      const window = this.#popped.shift();
      if (window && !(nodeOf(window).flags & DISPOSED)) this.#scene.lists.faults.guard(() => window.dispose());
    }
  }

  #rememberFocus(window: WidgetNode): void {
    const focused = this.#scene.focus.current;
    if (focused instanceof WidgetNode && focused.isWithin(window)) window.needExtras().focusWish = focused;
  }

  #pop(count: number): void {
    const from = this.count - count;
    for (const window of this.#stack.slice(from))
      this.#scene.lists.faults.guard(() => transitionOf(window)?.leave(window));
    this.#remove(from, count);
  }

  #remove(from: number, count: number): void {
    const wasTop = this.topWindow();
    const removed = this.#stack.splice(from, count).reverse();
    const top = this.topWindow();
    this.#scene.topWindow = top ? nodeOf(top) : null;
    for (const window of removed) {
      unlink(nodeOf(window));
      this.#popped.push(window);
      this.#scene.feedback('close', window);
    }
    if (top !== wasTop) this.#wakeTop();
  }

  #wakeTop(): void {
    const top = this.#scene.topWindow;
    if (top && top.recActions & Actions.ACTIVATE) forward(top, 'activate');
    grantFocusWish(top, this.#scene.lists.faults);
  }

  /** Makes a change now, or after the one that is under way. */
  #change(change: () => void): void {
    if (this.#waiting) {
      this.#waiting.push(change);
      return;
    }
    const { faults } = this.#scene.lists;
    const waiting: (() => void)[] = [];
    this.#waiting = waiting;
    try {
      asOneChange(change);
      for (let turn = 0; turn < waiting.length; turn++) {
        if (turn === MAX_CHAINED_CHANGES)
          throw new BanneretError(
            'NEVER_SETTLES',
            `${this.topWindow()} keeps changing the stack as it opens; stop that.`,
          );
        faults.guard(() => asOneChange(() => waiting[turn]?.()));
      }
    } finally {
      this.#waiting = null;
    }
  }
}
