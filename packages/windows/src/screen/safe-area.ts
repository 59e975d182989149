import { type ClassOptions, Widget, type WidgetOptions } from '@banneret/widgets';
import { afterLayout, isMirrored } from '@banneret/widgets/kit';
import { unsafeInsetsOf } from '../controls/overlap';

/**
 * Fills its parent, and keeps its children clear of a phone's notch, corners and home bar: their anchors, `x` and `y` count from
 * the edges of the part that is safe. It paints nothing and takes no input.
 *
 * @example
 * ```ts
 * import { Button, SafeArea, WindowBase } from 'banneret';
 *
 * export const hud = new WindowBase().build(() => {
 *   new SafeArea().build(() => new Button({ anchor: { top: 8, right: 8 }, text: 'Menu' }));
 * });
 * ```
 */
export class SafeArea extends Widget {
  static override options: ClassOptions<SafeArea> = { anchor: { default: 'fill' } };

  constructor(options: WidgetOptions = {}) {
    super(options);
    // Turning a phone upside down moves the notch without changing any size.
    afterLayout(this, () => this.#follow());
  }

  override arrangeChildren(): void {
    this.#follow();
  }

  #follow(): void {
    if (this.stage) this.setContentInsets(unsafeInsetsOf(this.stage, this.pos, isMirrored(this)));
  }
}
