import type { TextMeasurer } from '../../drawing/text-measurer';
import type { Theme } from '../../theme/theme';
import { runText, visualRuns } from '../bidi';
import { lastWhere } from '../bisect';
import { type DirectionAt, directed, directionsOf } from '../direction';
import { fontOf, lineHeightOf } from '../font';
import { graphemeStart } from '../graphemes';
import { breakRules, endsInHyphen } from '../line-breaks';
import { alignIn, blockTop, lineLeft, lineLimit, type TextStyle } from '../text-style';
import { type Line, wrapLines } from '../wrap';
import type { RichText, Span, SpanStyle } from './markup';

/** The room on each side of an icon. */
export const ICON_GAP = 1;

/** A part of a line in one style and one direction. */
export interface Fragment {
  readonly text: string;
  readonly style: SpanStyle;
  readonly font: string;
  x: number;
  readonly width: number;
}

/** Rich text in a box. */
export interface RichBlock {
  readonly top: number;
  readonly lines: readonly (readonly Fragment[])[];
}

/** Breaks rich text into lines, and those into fragments. */
export class RichLayout {
  readonly measurer: TextMeasurer;
  readonly lineHeight: number;
  readonly iconSize: number;
  readonly #rich: RichText;
  readonly #theme: Theme;
  readonly #style: TextStyle;
  readonly #directionAt: DirectionAt;
  #wrapped: { readonly maxWidth: number; readonly lines: readonly Line[] } | undefined;
  #placed: (RichBlock & { readonly width: number; readonly height: number }) | undefined;

  constructor(rich: RichText, theme: Theme, style: TextStyle, measurer: TextMeasurer) {
    this.#rich = rich;
    this.#theme = theme;
    this.#style = style;
    this.#directionAt = directionsOf(rich.text, style.direction);
    this.measurer = measurer;
    this.lineHeight = lineHeightOf(theme, style.fontSize);
    this.iconSize = Math.min(this.lineHeight, Math.round((style.fontSize ?? theme.fontSize) * 1.15));
  }

  /** The size that it asks for. */
  measure(maxWidth: number): { width: number; height: number } {
    const all = this.#lines(maxWidth);
    const lines = all.slice(0, lineLimit(this.#theme, this.#style, Infinity));
    const widest = lines.reduce((most: number, line: Line): number => Math.max(most, line.width), 0);
    const width = widest + (lines.length < all.length && this.#style.ellipsis !== false ? this.#ellipsis().width : 0);
    return { width: Math.min(maxWidth, Math.ceil(width)), height: lines.length * this.lineHeight };
  }

  /** The lines that show in a box. */
  place(width: number, height: number): RichBlock {
    if (this.#placed?.width === width && this.#placed.height === height) return this.#placed;
    const all = this.#lines(width);
    const count = Math.min(all.length, lineLimit(this.#theme, this.#style, height));
    const lines = all
      .slice(0, count)
      .map((line: Line, at: number): Fragment[] =>
        this.#placeLine(line, width, at === count - 1 && count < all.length),
      );
    this.#placed = { width, height, lines, top: blockTop(this.#style, height - count * this.lineHeight) };
    return this.#placed;
  }

  #lines(width: number): readonly Line[] {
    const maxWidth = this.#style.wrap ? width : Infinity;
    if (this.#wrapped?.maxWidth !== maxWidth)
      this.#wrapped = {
        maxWidth,
        lines: wrapLines(
          this.#rich.text,
          maxWidth,
          this.#ruler,
          Infinity,
          breakRules(this.measurer, fontOf(this.#theme, this.#style)),
        ),
      };
    return this.#wrapped.lines;
  }

  readonly #ruler = (from: number, to: number): number =>
    this.#fragments(from, to, false).reduce((sum: number, { width }: Fragment): number => sum + width, 0);

  #placeLine(line: Line, width: number, cut: boolean): Fragment[] {
    const { text } = this.#rich;
    const { start } = line;
    const shortened = this.#style.ellipsis !== false && (cut || line.width > width);
    const end = shortened ? this.#fit(line, width - this.#ellipsis().width) : line.end;
    const rightToLeft = this.#directionAt(start);
    const fragments: Fragment[] = [];
    for (const run of visualRuns(text.slice(start, end), rightToLeft))
      fragments.push(...this.#fragments(start + run.start, start + run.end, run.level % 2 === 1));
    if (shortened) fragments[rightToLeft ? 'unshift' : 'push'](this.#ellipsis());
    else if (endsInHyphen(text, end))
      fragments[rightToLeft ? 'unshift' : 'push'](
        this.#fragment('-', fragments.at(rightToLeft ? 0 : -1)?.style ?? {}, false),
      );
    const used = fragments.reduce((sum: number, fragment: Fragment): number => sum + fragment.width, 0);
    let x = lineLeft({ align: alignIn(this.#theme, this.#style) }, rightToLeft, width - used);
    for (const fragment of fragments) {
      fragment.x = x;
      x += fragment.width;
    }
    return fragments;
  }

  /** The end of the longest start of `line` that fits `room`. */
  #fit({ start, end }: Line, room: number): number {
    const { text } = this.#rich;
    const fits = lastWhere(start, end + 1, (at) => this.#ruler(start, graphemeStart(text, at)) <= room);
    return start + text.slice(start, graphemeStart(text, fits)).trimEnd().length;
  }

  #ellipsis(): Fragment {
    return this.#fragment('…', {}, false);
  }

  #fragments(from: number, to: number, backward: boolean): Fragment[] {
    const { text, spans } = this.#rich;
    const found: Fragment[] = [];
    let first = lastWhere(0, spans.length, (at) => (spans[at]?.start ?? 0) <= from);
    for (let span: Span | undefined = spans[first]; span && Math.max(from, span.start) < to; span = spans[++first])
      found.push(this.#fragment(text.slice(Math.max(from, span.start), Math.min(to, span.end)), span.style, backward));
    return backward ? found.reverse() : found;
  }

  #fragment(text: string, style: SpanStyle, backward: boolean): Fragment {
    const { fontSize, bold, italic } = this.#style;
    const font = fontOf(this.#theme, { fontSize, bold: style.bold ?? bold, italic: style.italic ?? italic });
    const width = style.icon ? this.iconSize + 2 * ICON_GAP : this.measurer.measure(text, font).width;
    return { text: directed(runText(text, backward), backward), style, font, x: 0, width };
  }
}
