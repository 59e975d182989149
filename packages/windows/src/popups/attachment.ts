import { BanneretError, type Point, type Rect } from '@banneret/dispatch';
import { Widget, type WidgetOptions } from '@banneret/widgets';
import { focusedWidget, isWithin } from '@banneret/widgets/internal';

/** An unseen child that adds a behaviour to its parent, over its parent's whole area. Layouts leave it out. */
export class Attachment extends Widget {
  /** @internal */
  protected constructor(options: WidgetOptions, used: number) {
    super({ ...options, used, anchor: 'fill' });
    if (!this.parent) {
      throw new BanneretError(
        'INVALID_OPTION',
        `${this} has nothing to attach to; construct it in a widget's scope, or give it a parent.`,
      );
    }
  }

  override get hitBounds(): Rect | undefined {
    return this.parent?.pos;
  }

  override receiveEvent(point: Point, kind: number): boolean {
    return this.parent?.receiveEvent(point, kind) === true;
  }

  /**
   * The focused widget, if it is the parent or within it.
   * @internal
   */
  protected get $focusWithin(): Widget | undefined {
    const focused = focusedWidget(this);
    return focused && this.parent && isWithin(focused, this.parent) ? focused : undefined;
  }
}
