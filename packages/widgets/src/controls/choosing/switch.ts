import type { Size } from '@banneret/dispatch';
import type { Brush } from '../../drawing/brush';
import type { Cancel } from '../../time/timers';
import { tween } from '../../time/tween';
import type { Description } from '../../widget/description';
import { inkOf, markSide, paintWell } from './mark';
import { Toggle } from './toggle';

const SLIDE_MS = 120;

/** A setting that takes effect at once, with a knob that slides. Its skins are `'switch'` and `'switchChecked'`. */
export class Switch extends Toggle {
  /** The share of its way that the knob has yet to go. */
  #lag = 0;
  #stopSliding: Cancel | undefined;

  override click(): void {
    if (this.inputEnabled && this.stage && !this.stage.reducedMotion) this.#slide();
    super.click();
  }

  override describe(): Description {
    return this.describeAs({ role: 'switch', name: this.text, checked: this.checked });
  }

  /** @internal */
  protected override $markSize(): Size {
    const height = markSide(this.theme) + 2;
    return { width: Math.round(height * 1.8), height };
  }

  /** @internal */
  protected override $paintMark(brush: Brush, y: number, width: number, height: number): void {
    const { theme, checked } = this;
    if (brush.skin(theme, checked ? 'switchChecked' : 'switch', this.controlState, 0, y, width, height)) return;
    paintWell(brush, this, checked, y, { width, height }, height);
    const inset = checked ? 3 : 4;
    const side = Math.min(width, height);
    const x = (width - side) * (checked ? 1 - this.#lag : this.#lag);
    const color = checked ? inkOf(this) : this.inputEnabled ? theme.textMuted : theme.textDisabled;
    brush.box(x + inset, y + inset, side - 2 * inset, side - 2 * inset, side, color);
  }

  #slide(): void {
    this.#stopSliding?.();
    this.#lag = 1 - this.#lag;
    this.#stopSliding = tween(this, {
      from: this.#lag,
      to: 0,
      duration: SLIDE_MS,
      onUpdate: (lag: number): void => {
        this.#lag = lag;
        this.redraw();
      },
    });
  }
}
