import type { Rect } from '@banneret/dispatch';
import { screenBounds, type Widget } from '@banneret/widgets';
import { focusStops } from '@banneret/widgets/kit';
import { Instance } from './instance';

/** What is read of React's own record of an element. */
export interface Fiber {
  readonly child: Fiber | null;
  readonly sibling: Fiber | null;
  readonly stateNode: unknown;
}

/** What the `ref` of a `Fragment` gets. Its methods are those of React DOM's that mean something for widgets. */
export class WidgetFragment {
  /** @internal React replaces it with each update. */
  fiber: Fiber;

  /** @internal */
  constructor(fiber: Fiber) {
    this.fiber = fiber;
  }

  /** The widgets at its top level, in order. */
  get widgets(): readonly Widget[] {
    return widgetsBelow(this.fiber);
  }

  /** Focuses the first control in it. */
  focus(): void {
    this.#stops()[0]?.focus();
  }

  /** Focuses the last control in it. */
  focusLast(): void {
    this.#stops().at(-1)?.focus();
  }

  /** Gives up the focus, if that is in it. */
  blur(): void {
    for (const stop of this.#stops()) stop.blur();
  }

  /** The box of each of its widgets, in screen coordinates. */
  getClientRects(): Rect[] {
    return this.widgets.map((widget) => screenBounds(widget));
  }

  /** Scrolls its widgets into view. Where they do not all fit, it shows the first, or with `false` the last. */
  scrollIntoView(alignToTop = true): void {
    for (const widget of alignToTop ? [...this.widgets].reverse() : this.widgets) widget.scrollIntoView();
  }

  #stops(): Widget[] {
    const { widgets } = this;
    widgets[0]?.stage?.settle();
    const parents = new Set(widgets.map((widget) => widget.parent ?? widget));
    return [...parents]
      .flatMap((parent) => focusStops(parent))
      .filter((stop) => stop.inputEnabled && widgets.some((widget) => widget.contains(stop)));
  }
}

function widgetsBelow(fiber: Fiber): Widget[] {
  const widgets: Widget[] = [];
  for (let child = fiber.child; child; child = child.sibling) {
    const node = child.stateNode;
    if (!(node instanceof Instance)) widgets.push(...widgetsBelow(child));
    else if (node.widget && !node.hidden) widgets.push(node.widget);
  }
  return widgets;
}
