import type { Size } from '@banneret/dispatch';
import type { Brush } from '../../drawing/brush';
import type { Description } from '../../widget/description';
import { inkOf, markSide, paintWell } from './mark';
import { Toggle } from './toggle';

/**
 * A box to tick, with text beside it. Its skins are `'checkbox'` and `'checkboxChecked'`.
 *
 * @example
 * ```ts
 * import { Checkbox } from 'banneret';
 *
 * new Checkbox({ text: 'Show the grid', checked: true, onChange: (checked) => console.log(checked) });
 * ```
 */
export class Checkbox extends Toggle {
  override describe(): Description {
    return this.describeAs({ role: 'checkbox', name: this.text, checked: this.checked });
  }

  /** @internal */
  protected override $markSize(): Size {
    const side = markSide(this.theme);
    return { width: side, height: side };
  }

  /** @internal */
  protected override $paintMark(brush: Brush, top: number, width: number, height: number): void {
    const { theme, checked } = this;
    const side = Math.min(width, height);
    const y = top + Math.floor((height - side) / 2);
    if (brush.skin(theme, checked ? 'checkboxChecked' : 'checkbox', this.controlState, 0, y, side, side)) return;
    paintWell(brush, this, checked, y, { width: side, height: side }, Math.min(theme.radius, side / 4.5));
    if (!checked || side < 6) return;
    const tick = [0.26 * side, y + 0.52 * side, 0.43 * side, y + 0.69 * side, 0.74 * side, y + 0.33 * side];
    brush.line(tick, inkOf(this), side / 8);
  }
}
