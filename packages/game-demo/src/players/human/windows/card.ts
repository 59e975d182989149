import { type Brush, Button, type ButtonOptions, type Description, fontOf, paintCaption, Tooltip } from 'banneret';
import type { Facts } from '../map/describe-tile';
import { showFacts } from './facts';

const INSET = 6;

/** What a card says under its name, and how. */
export interface CardStatus {
  /** The line under the text. */
  detail?: string;
  /** The theme's colour for that line. */
  tone?: 'textMuted' | 'success' | 'warning' | 'danger';
  /** Bars in place of that line, each a share from 0 to 1 and a colour. */
  gauges?: readonly (readonly [share: number, colour: string])[];
  selected?: boolean;
  /** It looks greyed out, but can still be asked why. */
  faded?: boolean;
}

export interface CardOptions extends ButtonOptions, CardStatus {
  /** What its tooltip shows. */
  facts?(): Facts;
}

/** A button with a picture, a name and a line of detail. */
export class Card extends Button {
  #status: CardStatus;

  constructor(options: CardOptions) {
    super({ height: 56, ...options });
    this.#status = options;
    const { facts } = options;
    if (facts) new Tooltip({ parent: this, content: () => showFacts(facts()) });
  }

  set status(status: CardStatus) {
    this.#status = status;
    this.redraw();
  }

  override describe(): Description {
    const { detail, selected } = this.#status;
    return {
      ...super.describe(),
      ...(detail && { description: detail }),
      ...(selected !== undefined && { pressed: selected }),
    };
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height, controlState: state, icon } = this;
    const { detail, tone = 'textMuted', gauges, selected, faded } = this.#status;
    const resting = selected ? theme.selection : faded || state === 'disabled' ? theme.controlDisabled : theme.control;
    const fill =
      state === 'pressed' ? theme.controlPressed : state === 'hover' && !selected ? theme.controlHover : resting;
    brush.box(
      0,
      0,
      width,
      height,
      theme.radius,
      fill,
      selected ? theme.accent : theme.controlBorder,
      theme.borderWidth,
    );
    const side = height - INSET * 2;
    if (icon) brush.picture(icon, INSET, INSET, side, side, theme.text);
    const left = icon ? height + 2 : INSET * 2;
    const room = Math.max(0, width - left - INSET);
    const middle = Math.round(height / 2);
    const title = { font: fontOf(theme, { bold: true }), color: faded ? theme.textMuted : theme.text };
    paintCaption(brush, this.text, left, detail || gauges ? middle - 20 : middle - 10, room, 20, title);
    if (!gauges && detail)
      paintCaption(brush, detail, left, middle, room, 18, {
        font: fontOf(theme, { fontSize: theme.fontSize - 2 }),
        color: theme[tone],
      });
    for (const [row, [share, colour]] of (gauges ?? []).entries()) {
      brush.box(left, middle + 3 + row * 8, room - 2, 5, 2, theme.field);
      if (share > 0) brush.box(left, middle + 3 + row * 8, Math.max(4, (room - 2) * Math.min(1, share)), 5, 2, colour);
    }
  }
}
