import { BanneretError, type Size } from '@banneret/dispatch';
import {
  type ClassOptions,
  type OptionProperties,
  type TextMeasurer,
  type Transition,
  Widget,
  type WidgetOptions,
} from '@banneret/widgets';
import { checkMotion, nodeOf, setPaintsScrim, WINDOW } from '@banneret/widgets/internal';
import { focusStops, marginsOf } from '@banneret/widgets/kit';
import type { Engine } from '../engine/engine';

/** The key under which a window keeps the engine that it was pushed on. It stays known after the window is popped. */
export const ENGINE: unique symbol = Symbol('engine');

/** How `window` comes and goes, if not at once. */
export function transitionOf(window: WindowBase): Transition | undefined {
  const { options, theme } = nodeOf(window);
  return (options as WindowOptions).transition ?? theme.transition;
}

/** What a {@link WindowBase} takes. Without `x` and `y` it is centred, and without a size it fills the screen. */
export interface WindowOptions extends WidgetOptions {
  /** Whether Tab, the arrows and the gamepad move the focus in it. Turn it off for a HUD that leaves them to the game. */
  readonly navigable?: boolean;
  /** How it comes and goes. The stack does not wait for that. Default: the theme's `transition`. */
  readonly transition?: Transition;
}

export interface WindowBase extends OptionProperties<WindowOptions, WidgetOptions> {}

/** The top of a tree of widgets. It paints nothing itself and adds no padding. Only the top window listens. */
export class WindowBase<Options = WindowOptions> extends Widget<Options> {
  static override options: ClassOptions<WindowBase> = {
    parent: { default: null, parse: () => null, fixed: 'a window belongs to the stack' },
    x: { default: undefined },
    y: { default: undefined },
    navigable: { kind: 'boolean', default: true, affects: 'none' },
    transition: {
      kind: 'any',
      affects: 'none',
      parse: (transition, owner, name) => checkMotion(owner, name, transition),
    },
  };

  /** @internal */
  [ENGINE]: Engine | undefined;

  constructor(options: WindowOptions = {}) {
    super(options);
    nodeOf(this).flags |= WINDOW;
  }

  /** The engine that it was pushed on. */
  get engine(): Engine | undefined {
    return this[ENGINE];
  }

  /** Pops it. This throws `NOT_TOP_WINDOW`, and changes nothing, unless it is the top window. */
  close(): void {
    const engine = this[ENGINE];
    if (!engine)
      throw new BanneretError('NOT_TOP_WINDOW', `${this} cannot close, because it was never pushed; use dispose().`);
    engine.windows.closeWindow(this);
  }

  /** Takes it off the stack first, wherever it is there. */
  override dispose(): void {
    if (!this[ENGINE]?.windows.discardWindow(this)) super.dispose();
  }

  override measureContent(_maxWidth: number, _measurer: TextMeasurer): Size {
    const screen = nodeOf(this).scene?.screen;
    const { left, top, right, bottom } = marginsOf(this);
    return {
      width: Math.max(0, (screen?.width ?? 0) - left - right),
      height: Math.max(0, (screen?.height ?? 0) - top - bottom),
    };
  }

  /**
   * Says that its own `paint` dims the whole screen. It may then paint anywhere, and a transition or a transform only fades that
   * picture while it moves the children.
   */
  protected setPaintsScrim(paints: boolean): void {
    setPaintsScrim(nodeOf(this), paints);
  }

  /** Focuses its first control, unless another of its widgets is waiting for the focus. Call it once the window is active. */
  protected focusByDefault(): void {
    if (!nodeOf(this).extras?.focusWish)
      focusStops(this)
        .find((stop) => stop.inputEnabled)
        ?.focus();
  }
}
