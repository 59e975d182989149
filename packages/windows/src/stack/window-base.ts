import { BanneretError, type Size } from '@banneret/dispatch';
import { type TextMeasurer, type Transition, Widget, type WidgetOptions } from '@banneret/widgets';
import { checkMotion, nodeOf, type OPTIONS, type Takes, WINDOW } from '@banneret/widgets/internal';
import type { Engine } from '../engine/engine';

/** The engine that each window was pushed on. It stays known after the window is popped. */
export const engines: WeakMap<WindowBase, Engine> = new WeakMap();

/** How `window` comes and goes, if not at once. */
export function transitionOf(window: WindowBase): Transition | undefined {
  const { extras, theme } = nodeOf(window);
  return extras?.transition ?? theme.transition;
}

/** What a {@link WindowBase} takes. Without `x` and `y` it is centred, and without a size it fills the screen. */
export interface WindowOptions extends WidgetOptions {
  /** Whether Tab, the arrows and the gamepad move the focus in it. Turn it off for a HUD that leaves them to the game. */
  readonly navigable?: boolean;
  /** How it comes and goes. The stack does not wait for that. Default: the theme's `transition`. */
  readonly transition?: Transition;
}

/** The top of a tree of widgets. It paints nothing itself and adds no padding. Only the top window listens. */
export class WindowBase extends Widget {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<WindowOptions>;
  /** Whether Tab, the arrows and the gamepad move the focus in it. */
  navigable: boolean;

  constructor(options: WindowOptions = {}) {
    const { x, y } = options;
    const centred = { centerX: x === undefined ? 0 : undefined, centerY: y === undefined ? 0 : undefined };
    const transition = checkMotion(new.target.name, 'transition', options.transition);
    // Without a prototype it has no hidden class of its own, whose collection would undo the optimised code of every constructor.
    super({ __proto__: null, ...options, parent: null, anchor: options.anchor ?? centred } as WidgetOptions);
    nodeOf(this).flags |= WINDOW;
    if (transition) nodeOf(this).needExtras().transition = transition;
    this.navigable = options.navigable ?? true;
  }

  /** The engine that it was pushed on. */
  get engine(): Engine | undefined {
    return engines.get(this);
  }

  /** Pops it. This throws `NOT_TOP_WINDOW`, and changes nothing, unless it is the top window. */
  close(): void {
    const engine = engines.get(this);
    if (!engine)
      throw new BanneretError('NOT_TOP_WINDOW', `${this} cannot close, because it was never pushed; use dispose().`);
    engine.windows.closeWindow(this);
  }

  /** Takes it off the stack first, wherever it is there. */
  override dispose(): void {
    if (!engines.get(this)?.windows.discardWindow(this)) super.dispose();
  }

  override measureContent(_maxWidth: number, _measurer: TextMeasurer): Size {
    const screen = nodeOf(this).scene?.screen;
    return { width: screen?.width ?? 0, height: screen?.height ?? 0 };
  }
}
