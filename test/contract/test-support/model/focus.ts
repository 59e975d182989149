import type { ModelEngine } from './engine';
import type { ModelWidget } from './widget';

/** Who has the focus, and how it moves. */
export class ModelFocus {
  current: ModelWidget | null = null;

  constructor(private readonly engine: ModelEngine) {}

  set(widget: ModelWidget | null) {
    const lost = this.current;
    if (lost === widget) return;
    this.current = widget;
    this.engine.change(() => {
      lost?.owe('focusChanged', false);
      widget?.owe('focusChanged', true);
    });
  }

  drop(widget: ModelWidget) {
    if (this.current === widget) this.set(null);
  }

  /** A widget that is not listening in the top window has to wait. */
  ask(widget: ModelWidget) {
    if (widget.greyed) return;
    const reachable = widget.active && widget.treeTop === this.engine.top;
    widget.treeTop.focusWish = reachable ? null : widget;
    if (reachable) this.set(widget);
  }

  /** A window that is being covered remembers its focus. */
  cover(window: ModelWidget | undefined) {
    if (window && this.current?.treeTop === window) window.focusWish = this.current;
    this.set(null);
  }

  grantWish() {
    const { top, pending } = this.engine;
    const wish = top?.focusWish;
    if (!wish || pending.includes(wish)) return;
    top.focusWish = null;
    if (wish.active && wish.treeTop === top) this.ask(wish);
  }

  /** A press takes the focus away, unless it is on a part of the focused widget. */
  followPress(pressed: ModelWidget | null) {
    if (pressed?.focusable) this.set(pressed);
    else if (!this.current?.subtree.includes(pressed!)) this.set(null);
  }
}
