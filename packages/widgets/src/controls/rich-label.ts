import { BanneretError, type Rect, type Size } from '@banneret/dispatch';
import { checkFunctions, quote } from '@banneret/dispatch/internal';
import type { Brush } from '../drawing/brush';
import type { Drawable } from '../drawing/drawable';
import type { TextMeasurer } from '../drawing/text-measurer';
import { fontOf } from '../text/font';
import { parseMarkup, type RichText, type Span, type SpanStyle, spokenText } from '../text/rich/markup';
import { ICON_GAP, RichLayout } from '../text/rich/rich-layout';
import { checkTextStyle, type PlacedText, paintText, reachOf, type TextStyle, visibleLines } from '../text/text-style';
import { colorIn } from '../theme/colors';
import type { Description } from '../widget/description';
import { notify } from '../widget/notify';
import {
  callbacks,
  declareOptions,
  type OPTIONS,
  type OptionSetters,
  type Takes,
  together,
} from '../widget/option-setters';
import { Widget } from '../widget/widget';
import type { WidgetOptions } from '../widget/widget-options';
import { InlineLink } from './inline-link';
import { coverReach, textStyleSetters } from './text-style-setters';

/** What a {@link RichLabel} takes. */
export interface RichLabelOptions extends WidgetOptions, TextStyle {
  /** The markup. Pass any text that a player wrote through {@link escapeMarkup} first. */
  readonly text?: string;
  /** What `[icon=name]` draws. Screen readers say the name. */
  readonly icons?: Readonly<Record<string, Drawable>>;
  /** Called with the target of `[link=target]` when the player follows it. */
  readonly onLink?: (target: string) => void;
  /** What screen readers and tests get in place of the text. */
  readonly ariaLabel?: string;
}

function checkIcons(owner: unknown, icons: RichLabelOptions['icons']): Record<string, Drawable> {
  for (const [name, icon] of Object.entries(icons ?? {})) {
    if (typeof icon === 'function') continue;
    throw new BanneretError(
      'INVALID_OPTION',
      `${owner} got ${quote(icon)} for the icon ${quote(name)}; give a Drawable, such as imageDrawable(image).`,
    );
  }
  return { ...icons };
}

/**
 * Text with markup: `[b]`, `[i]`, `[u]`, `[color=…]` and `[link=…]`, each closed like `[/b]`, and `[icon=…]`.
 * `[[` is a bracket. It holds up to 100,000 characters of markup.
 *
 * @example
 * ```ts
 * import { escapeMarkup, RichLabel } from 'banneret';
 *
 * const player = '[GG] Aldric';
 * new RichLabel({ text: `[b]${escapeMarkup(player)}[/b] took [link=mill]the mill[/link].`, onLink: console.log });
 * ```
 */
export class RichLabel extends Widget {
  /** @hidden */
  declare readonly [OPTIONS]?: Takes<RichLabelOptions>;
  /** Called with a link's target when the player follows it. */
  onLink: ((target: string) => void) | undefined;
  /** What screen readers and tests get in place of the text. */
  ariaLabel: string | undefined;
  #icons: Readonly<Record<string, Drawable>>;
  #markup: string;
  #rich: RichText;
  #style: TextStyle;
  #links: InlineLink[] = [];
  #layout: RichLayout | undefined;

  constructor(options: RichLabelOptions = {}) {
    checkFunctions(new.target.name, options, ['onLink']);
    const style = checkTextStyle(new.target.name, options);
    const icons = checkIcons(new.target.name, options.icons);
    const markup = String(options.text ?? '');
    const rich = parseMarkup(new.target.name, markup, Object.keys(icons));
    super(options);
    declareOptions(this, this.#options);
    this.onLink = options.onLink;
    this.ariaLabel = options.ariaLabel;
    this.#icons = icons;
    this.#markup = markup;
    this.#rich = rich;
    this.#style = style;
    this.#makeLinks();
    this.#changed();
  }

  /** The markup. If a new one is refused, the old one stays. */
  get text(): string {
    return this.#markup;
  }

  set text(markup: string) {
    if (markup === this.#markup) return;
    this.#rich = parseMarkup(this, markup, Object.keys(this.#icons));
    this.#markup = String(markup ?? '');
    this.#makeLinks();
    this.#changed();
  }

  /** The text without its tags, and with each icon's name in its place. */
  get plainText(): string {
    return spokenText(this.#rich.text, this.#rich.spans);
  }

  /** Changes some of its style. What is given as `undefined` goes back to its default. */
  setStyle(style: TextStyle): void {
    this.#style = checkTextStyle(this, { ...this.#style, ...style });
    this.#changed();
  }

  override themeChanged(): void {
    this.#changed();
  }

  override measureContent(maxWidth: number, measurer: TextMeasurer): Size {
    return this.#layOut(measurer).measure(maxWidth);
  }

  override arrangeChildren(): void {
    const { stage, width, height } = this;
    if (!stage || this.#links.length === 0) return;
    const layout = this.#layOut(stage.measurer);
    const { top, lines } = layout.place(width, height);
    const boxes = this.#links.map((): Rect[] => []);
    lines.forEach((fragments, line) => {
      const y = Math.max(0, top + line * layout.lineHeight);
      const bottom = Math.min(height, top + (line + 1) * layout.lineHeight);
      fragments.forEach(({ x, width: length, style }, at) => {
        const own = boxes[style.link ?? -1];
        const right = Math.min(width, Math.ceil(x + length));
        if (!own || bottom <= y || right <= Math.max(0, x)) return;
        const joined = fragments[at - 1]?.style.link === style.link && own.at(-1)?.y === y ? own.pop() : undefined;
        const left = joined?.x ?? Math.max(0, Math.floor(x));
        own.push({ x: left, y, width: right - left, height: bottom - y });
      });
    });
    for (const [at, link] of this.#links.entries()) link.cover(boxes[at] ?? []);
  }

  override paintWith(brush: Brush): void {
    const { theme, width, height, paintMargin: margin } = this;
    const layout = this.#layOut(brush.measurer);
    const { lineHeight, iconSize } = layout;
    const { top, lines } = layout.place(width, height);
    const drop = brush.measurer.centeredBaseline(fontOf(theme, this.#style), lineHeight);
    const thickness = Math.max(1, Math.round(iconSize / 18));
    const [first, last] = visibleLines(brush, this, top, lineHeight, lines.length);
    brush.withClip(-margin, -margin, width + 2 * margin, height + 2 * margin, () => {
      const pieces: PlacedText[] = [];
      for (let line = first; line < last; line++) {
        const y = top + line * lineHeight;
        for (const { text, style, font, x, width: length } of lines[line] ?? []) {
          const color = this.#colorOf(style);
          const icon = style.icon && this.#icons[style.icon];
          if (icon) brush.picture(icon, x + ICON_GAP, y + (lineHeight - iconSize) / 2, iconSize, iconSize, color);
          else pieces.push({ text, x, baseline: y + drop, font, color });
          if (icon || !style.underline) continue;
          const lit = this.#links[style.link ?? -1]?.controlState === 'hover';
          brush.box(x, y + drop + 2 * thickness, length, lit ? 2 * thickness : thickness, 0, color);
        }
      }
      paintText(brush, theme, this.#style, pieces);
    });
  }

  override describe(): Description {
    return { role: 'text', name: this.ariaLabel ?? this.plainText };
  }

  #colorOf({ color = this.#style.color ?? 'text', link = -1 }: SpanStyle): string {
    const { theme } = this;
    if (!this.inputEnabled) return theme.textDisabled;
    const state = color === 'accent' ? this.#links[link]?.controlState : undefined;
    return state === 'hover' ? theme.accentHover : state === 'pressed' ? theme.accentPressed : colorIn(theme, color);
  }

  #layOut(measurer: TextMeasurer): RichLayout {
    if (this.#layout?.measurer !== measurer)
      this.#layout = new RichLayout(this.#rich, this.theme, this.#style, measurer);
    return this.#layout;
  }

  #changed(): void {
    const italic = this.#style.italic || this.#rich.spans.some((span) => span.style.italic === true);
    coverReach(this, reachOf({ ...this.#style, italic }));
    this.#layout = undefined;
    this.invalidateLayout();
    this.redraw();
  }

  #makeLinks(): void {
    const { text, spans, targets } = this.#rich;
    const parts = targets.map((): Span[] => []);
    for (const span of spans) parts[span.style.link ?? -1]?.push(span);
    const focused = this.#links.findIndex((link) => link.focused);
    for (const link of this.#links.splice(0)) link.dispose();
    if (this.disposed) return;
    this.#links = targets.map(
      (target: string, at: number): InlineLink =>
        new InlineLink(this, spokenText(text, parts[at] ?? []), () => notify(this, () => this.onLink?.(target))),
    );
    // A log that grows must not take the keyboard's place in it away.
    this.#links[focused]?.focus();
  }

  #options(): OptionSetters<RichLabelOptions> {
    return {
      ...textStyleSetters(this, () => this.#style),
      ...callbacks(this, 'onLink'),
      ariaLabel: (ariaLabel) => (this.ariaLabel = ariaLabel),
      ...together(
        ['text', 'icons'],
        (changes: RichLabelOptions) => {
          const given = { text: this.#markup, icons: this.#icons, ...changes };
          const [markup, icons] = [String(given.text ?? ''), checkIcons(this, given.icons)];
          parseMarkup(this, markup, Object.keys(icons));
          return { markup, icons };
        },
        ({ markup, icons }) => {
          this.#icons = icons;
          this.text = markup;
          this.redraw();
        },
      ),
    };
  }
}
