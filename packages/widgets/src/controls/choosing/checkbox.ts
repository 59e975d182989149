import type { ClassOptions, LookDescription, Part } from '../../core';
import { unmirrored } from '../mirroring';
import { MARK, markSide, paintMark, TOGGLE } from './mark';
import { Toggle, type ToggleMark, type ToggleOptions } from './toggle';

const CHECKBOX: Part = {
  name: 'checkbox',
  chosenName: 'checkboxChecked',
  look: (theme) => ({ style: MARK, radius: Math.min(theme.radius, markSide(theme) / 4.5) }),
};

const TICK_BOX: ToggleMark = {
  size: ({ theme }) => ({ width: markSide(theme), height: markSide(theme) }),

  paint(brush, { y: top, width, height }, toggle) {
    const side = Math.min(width, height);
    const y = top + Math.floor((height - side) / 2);
    const color = paintMark(brush, CHECKBOX, y, side, side);
    if (!color || !toggle.checked || side < 6) return;
    const tick = [0.26 * side, y + 0.52 * side, 0.43 * side, y + 0.69 * side, 0.74 * side, y + 0.33 * side];
    brush.line(unmirrored(toggle, tick), color, side / 8);
  },
};

/**
 * A box to tick, with text beside it. Its parts are `'checkbox'` and `'checkboxChecked'`.
 *
 * @example
 * ```ts
 * import { Checkbox } from 'banneret';
 *
 * new Checkbox({ text: 'Show the grid', checked: true, onChange: (checked) => console.log(checked) });
 * ```
 */
export class Checkbox extends Toggle {
  /** It has no options of its own, and says so, since a class that describes none lets unknown names pass. */
  static override options: ClassOptions = {};

  constructor(options: ToggleOptions = {}) {
    super(options, TICK_BOX);
  }

  override describeLook(): LookDescription {
    return { box: TOGGLE, parts: [CHECKBOX] };
  }
}
