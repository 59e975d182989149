import {
  type Brush,
  type ClassOptions,
  clamp,
  type Description,
  type LookDescription,
  type OptionProperties,
  optionValues,
  type Part,
  type Rect,
  rtlBrush,
  type Size,
  type TextMeasurer,
} from '../../core';
import { type ControlOptions, ORIENTATIONS, type Orientation } from '../control';
import { paintLine } from '../looks';
import { ChoiceGroup, ChoiceItem } from './choice-group';
import type { Choices, Chooser } from './choices';
import { MARK, markSide, measureMarked, paintMark, TOGGLE } from './mark';

/** What a {@link RadioGroup} takes. */
export interface RadioGroupOptions<T = string> extends ControlOptions {
  /** What there is to choose from. */
  readonly options: Choices<T>;
  /** The value that starts chosen. Default: none. */
  readonly value?: NoInfer<T>;
  /** Whether the buttons stand in a column or a row. Default `'vertical'`. */
  readonly orientation?: Orientation;
  /** The room between the buttons. Default: none in a column, and twice the theme's `spacing` in a row. */
  readonly gap?: number;
  /** Called when the player makes another choice. */
  readonly onChange?: (value: T) => void;
}

const RADIO: Part = { name: 'radio', chosenName: 'radioChecked', look: () => MARK };

class RadioButton extends ChoiceItem {
  override measureContent(_maxWidth: number, measurer: TextMeasurer): Size {
    return measureMarked(this, measurer, markSide(this.theme), this.text);
  }

  override describeLook(): LookDescription {
    return { box: TOGGLE, parts: [RADIO], whole: this.parent };
  }

  override paintWith(given: Brush): void {
    super.paintWith(given);
    const brush = rtlBrush(given, this);
    const { theme, chosen } = this;
    const side = Math.min(markSide(theme), this.width, this.height);
    const y = Math.floor((this.height - side) / 2);
    const color = paintMark(brush, RADIO, y, side, side);
    const inset = Math.round(side * 0.28);
    if (chosen) brush.box(inset, y + inset, side - 2 * inset, side - 2 * inset, side, color);
    paintLine(brush, this, this.text, { x: side + theme.spacing });
  }

  override describe(): Description {
    return this.describeAs({ role: 'radio', name: this.text, checked: this.chosen, ...this.place });
  }
}

export interface RadioGroup<T = string>
  extends OptionProperties<RadioGroupOptions<T>, ControlOptions & Chooser<T>, 'orientation'> {}

/**
 * One choice among a few, all in sight. Its parts are `'radio'` and `'radioChecked'`.
 *
 * It is one stop for Tab, and the arrow keys choose. A gamepad's directions only point, and A chooses.
 *
 * @example
 * ```ts
 * import { RadioGroup } from 'banneret';
 *
 * new RadioGroup({ ariaLabel: 'Difficulty', options: ['Page', 'Knight', 'King'], value: 'Knight' });
 * ```
 */
export class RadioGroup<T = string> extends ChoiceGroup<T, RadioGroupOptions<T>> {
  static override options: ClassOptions<RadioGroup<unknown>> = {
    orientation: { kind: 'choice', choices: ORIENTATIONS, default: 'vertical' },
    gap: { kind: 'number', min: 0 },
  };

  readonly #options = optionValues<RadioGroup>(this);

  constructor(options: RadioGroupOptions<T>) {
    super(options, RadioButton, 'radio');
  }

  override measureContent(): Size {
    const boxes = this.#boxes();
    return {
      width: boxes.reduce((most, { x, width }) => Math.max(most, x + width), 0),
      height: boxes.reduce((most, { y, height }) => Math.max(most, y + height), 0),
    };
  }

  override arrangeChildren(): void {
    for (const [at, { x, y, width, height }] of this.#boxes().entries()) {
      const top = this.#options.orientation === 'vertical' ? y : Math.max(0, Math.floor((this.height - height) / 2));
      this.children[at]?.setBounds(x, top, clamp(this.width - x, 0, width), height);
    }
  }

  override describe(): Description {
    return this.describeAs({ role: 'radiogroup', name: '' });
  }

  /** The boxes that its buttons ask for, one after the other. */
  #boxes(): Rect[] {
    const vertical = this.#options.orientation === 'vertical';
    const { gap = vertical ? 0 : 2 * this.theme.spacing } = this.#options;
    let start = 0;
    return this.children.map((child) => {
      const box = { x: vertical ? 0 : start, y: vertical ? start : 0, ...child.preferredSize() };
      start += (vertical ? box.height : box.width) + gap;
      return box;
    });
  }
}
