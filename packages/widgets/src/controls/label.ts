import {
  attached,
  type Brush,
  type ClassOptions,
  clamp,
  type Description,
  directed,
  ellipsize,
  fontOf,
  type Insets,
  inkFits,
  type LookDescription,
  lineHeightOf,
  lineStepOf,
  type OptionProperties,
  optionValues,
  type Size,
  setDefaults,
  type TextMeasurer,
  Widget,
  type WidgetOptions,
} from '../core';
import { textColorOf } from './looks';
import { Curtain } from './text/curtain';
import { directionsOf } from './text/paragraphs';
import { checkText, printable } from './text/plain-text';
import {
  alignIn,
  blockTop,
  coverReach,
  FEW_LINES,
  LABEL,
  LABEL_LOOK,
  lineLeft,
  lineLimit,
  type PlacedText,
  paintText,
  reachOf,
  type TextStyle,
  textBox,
  textHeightOf,
  textPadding,
  textStyleOptions,
} from './text/text-style';
import { endsInHyphen, type Line, rulerFor, widestWord, wrapLines } from './text/wrap';

const HEADING_SCALES = [1.7, 1.35, 1.15];
const HEADING_LOOK: LookDescription = { box: { name: 'heading', base: LABEL, skin: 'base' }, conditions: {} };

/** What a {@link Label} takes. */
export interface LabelOptions extends WidgetOptions, TextStyle {
  /** The text. It is drawn as it is: no markup is parsed. */
  readonly text?: string;
  /** Makes it a heading of this level, or of level 1 for `true`. A heading is bold, and levels 1 to 3 are larger. */
  readonly heading?: boolean | 1 | 2 | 3 | 4 | 5 | 6;
  /** What screen readers and tests get in place of the text. */
  readonly ariaLabel?: string;
}

/** The lines at one width. They are also right for any width from `widest` to that one. */
interface Layout {
  readonly measurer: TextMeasurer;
  readonly text: string;
  readonly font: string;
  readonly maxWidth: number;
  readonly limit: number;
  readonly lines: readonly Line[];
  readonly widest: number;
  placement: Placement | undefined;
}

/** The lines as they are drawn in a box of one size. */
interface Placement extends Size {
  readonly padding: Insets;
  readonly color: string;
  readonly pieces: readonly PlacedText[];
  /** Whether their ink stays within that box, so that they need no clip. */
  readonly inside: boolean;
}

export interface Label
  extends OptionProperties<LabelOptions, WidgetOptions, 'text' | 'color' | 'align' | 'direction' | 'heading'> {}

/**
 * Text, of up to 2,000,000 characters. Without a size, it is as large as its text. Its part is `'label'`, and for a heading also `'heading'`.
 *
 * Lines break where UAX #14 allows, and Thai, Lao, Khmer and Burmese between the words that `Intl.Segmenter` finds. A word that fits
 * on no line, or has 48 characters or more, breaks anywhere. A soft hyphen shows where the line breaks, and control characters show
 * as spaces. Each line is ordered on its own by UAX #9, so a bracket pair or an embedding does not reach across a break.
 *
 * @example
 * ```ts
 * import { Label } from 'banneret';
 *
 * const news = new Label({ text: 'A week of plenty begins.', width: 160, wrap: true, color: 'textMuted' });
 * news.text = 'The plague has come.';
 * ```
 */
export class Label extends Widget<LabelOptions> {
  static override options: ClassOptions<Label> = () => {
    const changed = (label: Label): void => label.#restyle();
    return {
      ...textStyleOptions(changed),
      text: { kind: 'text', parse: (text, owner) => checkText(owner, text), changed: (label) => label.#textChanged() },
      heading: {
        kind: 'choice',
        choices: [false, true, 1, 2, 3, 4, 5, 6],
        default: false,
        changed: (label) => label.#styleHeading(),
      },
      ariaLabel: { kind: 'text', default: undefined, affects: 'none' },
    };
  };

  readonly #options = optionValues<Label>(this);
  #layout: Layout | undefined;

  constructor(options: LabelOptions = {}) {
    super(options);
    if (this.#options.heading) this.#styleHeading();
    this.#restyle();
  }

  override themeChanged(): void {
    if (this.#options.heading) this.#styleHeading();
    this.#restyle();
  }

  override measureContent(maxWidth: number, measurer: TextMeasurer): Size {
    const style = this.#options;
    const { left, top, right, bottom } = textPadding(this);
    const { lines, widest, font, limit } = this.#layOut(measurer, Math.max(0, maxWidth - left - right), Infinity);
    const cut = lines.length > limit && style.ellipsis;
    return {
      width: Math.min(maxWidth, Math.ceil(widest + (cut ? measurer.measure('…', font).width : 0)) + left + right),
      height: textHeightOf(this.theme, Math.min(lines.length, limit), style.fontSize) + top + bottom,
    };
  }

  override measureLeastWidth(measurer: TextMeasurer): number {
    const style = this.#options;
    const { left, right } = textPadding(this);
    if (!style.wrap) return style.ellipsis ? left + right : this.measureContent(Infinity, measurer).width;
    const text = printable(style.text);
    const font = fontOf(this.theme, style);
    return widestWord(text, rulerFor(measurer, text, font)) + left + right;
  }

  override describeLook(): LookDescription {
    return this.#options.heading ? HEADING_LOOK : LABEL_LOOK;
  }

  override paintWith(brush: Brush): void {
    super.paintWith(brush);
    const { theme, width, height } = this;
    const style = this.#options;
    const color = this.inputEnabled ? brush.color(theme, style.color) : textColorOf(brush, this);
    const { pieces, inside } = this.#place(brush, color);
    if (inside && style.paintMargin === 0) return paintText(brush, theme, style, pieces);
    const margin = Math.max(style.paintMargin, brush.textReach);
    const draw = (): void => paintText(brush, theme, style, pieces);
    brush.withClip(-margin, -margin, width + 2 * margin, height + 2 * margin, draw);
  }

  override describe(): Description {
    const { text, ariaLabel: name = text, heading } = this.#options;
    return heading ? { role: 'heading', name, level: Number(heading) } : { role: 'text', name };
  }

  /** Where its lines go. A short text is painted far more often than it changes, so that is kept with its layout. */
  #place(brush: Brush, color: string): Placement {
    const { width, height } = this;
    const padding = textPadding(this);
    const curtain = attached(this, Curtain);
    const known = this.#layout?.measurer === brush.measurer && !curtain ? this.#layout.placement : undefined;
    if (known?.width === width && known.height === height && known.padding === padding && known.color === color)
      return known;
    const { theme } = this;
    const style = this.#options;
    const { measurer } = brush;
    const box = textBox(this);
    const layout = this.#layOut(measurer, box.width, box.height);
    const { text, lines, font } = layout;
    const count = Math.min(lines.length, lineLimit(theme, style, box.height));
    const step = lineStepOf(theme, style.fontSize);
    const top = box.y + blockTop(style, box.height - textHeightOf(theme, count, style.fontSize));
    const drop = measurer.centeredBaseline(font, lineHeightOf(theme, style.fontSize));
    const [first, last] = count > FEW_LINES ? this.#linesInView(brush, top, step) : [0, count];
    const directionAt = directionsOf(text, style.direction);
    let inside = !curtain;
    const pieces = lines.slice(first, clamp(last, first, count)).flatMap((line, at) => {
      const cut = first + at === count - 1 && count < lines.length;
      let shown = text.slice(line.start, line.end);
      if (!cut && endsInHyphen(text, line.end)) shown = `${shown.slice(0, -1)}-`;
      if (style.ellipsis && (cut || !style.wrap))
        shown = ellipsize(measurer, cut ? `${shown.replace(/[.,]$/, '')}…` : shown, font, box.width);
      const rightToLeft = directionAt(line.start);
      const ink = measurer.measure(shown, font);
      const x = box.x + lineLeft(alignIn(theme, style), rightToLeft, box.width - ink.width);
      const baseline = top + (first + at) * step + drop;
      inside &&= !rightToLeft && inkFits(ink, x, baseline, width, height);
      const whole = { text: directed(shown, rightToLeft), x, baseline, font, color };
      return curtain?.cutLine(measurer, whole, shown, line.start, rightToLeft) ?? whole;
    });
    const placement = { width, height, padding, color, pieces, inside };
    if (count <= FEW_LINES && !curtain) layout.placement = placement;
    return placement;
  }

  /** The first line that can be seen, and the one after the last. */
  #linesInView({ visibleArea: seen }: Brush, top: number, step: number): [number, number] {
    const spill = step + this.#options.paintMargin;
    const first = Math.floor((Math.max(0, seen.y) - spill - top) / step);
    return [Math.max(0, first), Math.ceil((Math.min(this.height, seen.y + seen.height) + spill - top) / step)];
  }

  #textChanged(): void {
    this.#layout = undefined;
    attached(this, Curtain)?.remove();
  }

  #restyle(): void {
    this.#layout = undefined;
    coverReach(this, reachOf(this.#options, this.theme));
  }

  #styleHeading(): void {
    const level = Number(this.#options.heading);
    const fontSize = Math.round(this.theme.fontSize * (HEADING_SCALES[level - 1] ?? 1));
    setDefaults(this, level ? { bold: true, fontSize } : { bold: undefined, fontSize: undefined });
  }

  /** Breaks only as many lines as `height` shows, and one more to tell whether the text goes on. */
  #layOut(measurer: TextMeasurer, width: number, height: number): Layout {
    const known = this.#layout?.measurer === measurer ? this.#layout : undefined;
    const style = this.#options;
    const maxWidth = style.wrap ? width : Infinity;
    const limit = lineLimit(this.theme, style, height);
    const sameBreaks =
      known && (maxWidth === known.maxWidth || (maxWidth < known.maxWidth && maxWidth >= known.widest));
    const enough = known && (height === Infinity ? limit === known.limit : limit <= known.limit);
    if (sameBreaks && enough) return known;
    const text = known?.text ?? printable(style.text);
    const font = fontOf(this.theme, style);
    const lines = wrapLines(text, maxWidth, rulerFor(measurer, text, font), limit + 1);
    const widest = lines.reduce((most, line, at) => (at < limit ? Math.max(most, line.width) : most), 0);
    this.#layout = { measurer, text, font, maxWidth, limit, lines, widest, placement: undefined };
    return this.#layout;
  }
}

/** The text of a toast or a tooltip, which has the font and the colour of that. */
export class InnerLabel extends Label {
  override describeLook(): LookDescription {
    return { whole: this.parent, conditions: {} };
  }
}
