import {
  type Brush,
  type Cancel,
  type ClassOptions,
  type Description,
  type LookDescription,
  type Part,
  type Rect,
  type Size,
  tween,
} from '../../core';
import { EASED, ROUND } from '../looks';
import { MARK, markSide, paintMark, TOGGLE } from './mark';
import { Toggle, type ToggleOptions } from './toggle';

const SLIDE_MS = 120;
const SWITCH: Part = { name: 'switch', chosenName: 'switchChecked', look: () => MARK };
const KNOB: Part = {
  name: 'switchKnob',
  skin: 'base',
  look: () => ({
    style: EASED,
    background: 'textMuted',
    radius: ROUND,
    ':disabled': { background: 'textDisabled' },
    ':checked': { background: 'onAccent', ':disabled': { background: 'controlDisabled' } },
  }),
};

/**
 * A setting that takes effect at once, with a knob that slides. Its parts are `'switch'` and `'switchChecked'`.
 *
 * Its knob is the part `'switchKnob'`, and the whole control is `'toggle'`.
 */
export class Switch extends Toggle {
  /** It has no options of its own, and says so, since a class that describes none lets unknown names pass. */
  static override options: ClassOptions = {};

  /** The share of its way that the knob has yet to go. */
  #lag = 0;
  #stopSliding: Cancel | undefined;

  constructor(options: ToggleOptions = {}) {
    super(options, { size: switchSize, paint: (brush, bounds) => this.#paintMark(brush, bounds) });
  }

  override click(): void {
    if (this.inputEnabled && this.stage && !this.stage.reducedMotion) this.#slide();
    super.click();
  }

  override describeLook(): LookDescription {
    return { box: TOGGLE, parts: [SWITCH, KNOB] };
  }

  override describe(): Description {
    return this.describeAs({ role: 'switch', name: this.text, checked: this.checked });
  }

  #paintMark(brush: Brush, { y, width, height }: Rect): void {
    const { checked } = this;
    if (!paintMark(brush, SWITCH, y, width, height)) return;
    const inset = checked ? 3 : 4;
    const side = Math.min(width, height);
    const x = (width - side) * (checked ? 1 - this.#lag : this.#lag);
    brush.part(KNOB, x + inset, y + inset, side - 2 * inset, side - 2 * inset);
  }

  #slide(): void {
    this.#stopSliding?.();
    this.#lag = 1 - this.#lag;
    this.#stopSliding = tween(this, {
      from: this.#lag,
      to: 0,
      duration: SLIDE_MS,
      onUpdate: (lag) => {
        this.#lag = lag;
        this.redraw();
      },
    });
  }
}

function switchSize({ theme }: Toggle): Size {
  const height = markSide(theme) + 2;
  return { width: Math.round(height * 1.8), height };
}
