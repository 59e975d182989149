import type { Size } from '@banneret/dispatch';
import type { Brush } from '../paint/brush';
import { paintCaption } from '../text/caption';
import { type FontStyle, fontOf, lineHeightOf } from '../text/font';
import type { TextMeasurer } from '../text/text-measurer';
import { wrapPlain } from '../text/wrap';
import type { Description } from '../tree/description';
import { Widget } from '../tree/widget';
import type { WidgetOptions } from '../tree/widget-options';

/** What a {@link Label} takes. */
export interface LabelOptions extends WidgetOptions, FontStyle {
  /** The text. It is drawn as it is: no markup is parsed. */
  readonly text?: string;
  /** A CSS colour, or the name of a colour in the theme, such as `'textMuted'`. Default: the theme's `text`. */
  readonly color?: string;
  /** Default `'left'`. */
  readonly align?: 'left' | 'center' | 'right';
  /** Whether lines break at the label's width. Without it, a line that is too long ends in an ellipsis. */
  readonly wrap?: boolean;
}

/** Text. Without a size, it is as large as its text. */
export class Label extends Widget {
  #text: string;
  readonly #options: LabelOptions;

  constructor(options: LabelOptions = {}) {
    super(options);
    this.#options = options;
    this.#text = String(options.text ?? '');
  }

  /** The text. */
  get text(): string {
    return this.#text;
  }

  set text(text: string) {
    if (text === this.#text) return;
    this.#text = String(text);
    this.invalidateLayout();
    this.redraw();
  }

  override measureContent(maxWidth: number, measurer: TextMeasurer): Size {
    const font = fontOf(this.theme, this.#options);
    const lines = wrapPlain(measurer, this.#text, font, this.#options.wrap ? maxWidth : Infinity);
    const width = lines.reduce(
      (widest: number, line: string): number => Math.max(widest, measurer.measure(line, font).width),
      0,
    );
    return {
      width: Math.min(maxWidth, Math.ceil(width)),
      height: lines.length * lineHeightOf(this.theme, this.#options.fontSize),
    };
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height } = this;
    const { align, wrap, fontSize, color: given = 'text' } = this.#options;
    const font = fontOf(theme, this.#options);
    const color = this.inputEnabled ? String(theme[given as 'text'] ?? given) : theme.textDisabled;
    const step = lineHeightOf(theme, fontSize);
    const lines = wrapPlain(brush.measurer, this.#text, font, wrap ? width : Infinity);
    const top = Math.max(0, Math.floor((height - lines.length * step) / 2));
    brush.withClip(0, 0, width, height, (): void => {
      lines.forEach((line: string, at: number): void => {
        paintCaption(brush, line, 0, top + at * step, width, step, { font, color, align });
      });
    });
  }

  override describe(): Description {
    return { role: 'text', name: this.#text };
  }
}
