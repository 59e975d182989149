import {
  type Brush,
  type CaptionStyle,
  type Conditions,
  contentStyleOf,
  type Drawable,
  ellipsize,
  type FontStyle,
  fontOf,
  type Insets,
  lineHeightOf,
  optionValues,
  type Part,
  paintCaption,
  type Rect,
  rtlBrush,
  type Size,
  type Style,
  type TextMeasurer,
  type Theme,
  type Widget,
} from '../core';
import { skinInsets } from './mirroring';

/** How a stock control answers the player: with a short fade. A press shows at once, and so does greying. */
export const EASED: Style = { transition: 110, ':pressed': { transition: 0 }, ':disabled': { transition: 0 } };

/** The fill of what is chosen, or comes first. */
export const ACCENT: Style = {
  background: 'accent',
  ':hover': { background: 'accentHover' },
  ':pressed': { background: 'accentPressed' },
};

/** The fill of a row, a tab or a quiet button, which has none at rest. */
export const TOUCHED: Style = {
  ':hover': { background: 'controlHover' },
  ':pressed': { background: 'controlPressed' },
};

/** The text of a tab or a column's header, which is muted at rest. */
export const HEADING_COLORS: Style = {
  color: 'textMuted',
  ':hover': { color: 'text' },
  ':pressed': { color: 'text' },
  ':selected': { color: 'text' },
  ':disabled': { color: 'textDisabled' },
};

/** A radius that makes a pill of any box. */
export const ROUND = 9999;

/** The outline of a greyed field, list or slot. It is fainter, also in a theme whose borders are all alike. */
export function greyedOutline(theme: Theme): string {
  return theme.border === theme.borderStrong ? 'textDisabled' : 'border';
}

/** The sunken box of a field, a list or a slot. */
export function well(theme: Theme): Style {
  return {
    background: 'field',
    borderColor: 'borderStrong',
    radius: theme.radius,
    ':disabled': { borderColor: greyedOutline(theme) },
  };
}

/** What such a box adds if it answers the pointer. */
export const OUTLINED: Style = { style: EASED, ':hover': { borderColor: 'text' }, ':pressed': { borderColor: 'text' } };

/** A line under a title or a strip of tabs, or between the items of a menu. */
export const DIVIDER: Part = { name: 'divider', skin: 'base', look: () => ({ background: 'border' }) };

/** The colour of a hint in a field or a drop-down list. */
export const PLACEHOLDER: Part = {
  name: 'placeholder',
  skin: 'base',
  look: () => ({ color: 'textMuted', ':disabled': { color: 'textDisabled' } }),
};

export const SCROLL_THUMB: Part = {
  name: 'scrollThumb',
  look: (theme) => ({
    background: 'borderStrong',
    radius: ROUND,
    ':hover': { background: 'textMuted' },
    ':pressed': { background: 'accent' },
    ':disabled': { background: greyedOutline(theme) },
  }),
};

/** The `conditions` of a part that is in no state, unless its widget is greyed. */
export const AT_REST: { readonly conditions: Conditions } = { conditions: {} };

/** Draws a part that keeps away from the edges of a box. Art gets all of the box, since it has such margins of its own. */
export function paintInset(brush: Brush, part: Part, { width, height }: Size, across: number, down: number): void {
  const [x, y] = brush.peek(part).isArt ? [0, 0] : [across, down];
  brush.part(part, x, y, width - 2 * x, height - 2 * y);
}

/** Draws an arrowhead, 8 pixels across, around a point. */
export function paintChevron(brush: Brush, x: number, y: number, way: 'up' | 'down' | 'right', color: string): void {
  const tip = way === 'up' ? -2 : 2;
  const points =
    way === 'right' ? [x - 2, y - 4, x + 2, y, x - 2, y + 4] : [x - 4, y - tip, x, y + tip, x + 4, y - tip];
  brush.line(points, color, 1.75);
}

/** The font of a widget's text: what its styles give, over what is `usual` for it. */
export function fontIn(widget: Widget, usual?: FontStyle): string {
  const styled = contentStyleOf(widget);
  return fontOf(
    widget.theme,
    usual || styled.fontFamily || styled.fontSize || styled.bold || styled.italic ? { ...usual, ...styled } : undefined,
  );
}

export function fontSizeIn(widget: Widget): number {
  return contentStyleOf(widget).fontSize ?? widget.theme.fontSize;
}

/** The height of a control with one line of text. It is the theme's, unless a style's font needs more. */
export function controlHeightIn(widget: Widget): number {
  const { theme } = widget;
  const { fontSize } = contentStyleOf(widget);
  return Math.max(theme.controlHeight, fontSize ? lineHeightOf(theme, fontSize) + theme.spacing : 0);
}

/** The room around a widget's content that its option `padding`, or else a style, gives. `left` is the side where it starts. */
export function givenPadding(widget: Widget): Insets | undefined {
  return optionValues<{ padding?: Insets }>(widget).padding ?? contentStyleOf(widget).padding;
}

/** The room that an option or a style, or else `skin`, keeps around a widget's content. Its sides are those of the screen. */
export function paddingIn(widget: Widget, skin: Drawable | undefined): Insets | undefined {
  return skinInsets(widget.theme, givenPadding(widget)) ?? skin?.padding;
}

/** The width of `text` as one caption of `widget`. */
export function captionWidth(widget: Widget, measurer: TextMeasurer, text: string): number {
  const font = fontIn(widget);
  const overhang = 2 * (widget.theme.bitmapFont?.metricsAt(fontSizeIn(widget)).sideOverhang ?? 0);
  return Math.ceil(measurer.measure(ellipsize(measurer, text, font, Infinity), font).width) + overhang;
}

/** The colour of a widget's text and icons. */
export function textColorOf(brush: Brush, { theme, inputEnabled }: Widget): string {
  return brush.textColor ?? (inputEnabled ? theme.text : theme.textDisabled);
}

/** Where and how a line of a widget's text is drawn. What is left out is the widget's own, and the box reaches to its end. */
interface Caption extends Partial<Rect>, FontStyle {
  readonly color?: string;
  readonly align?: CaptionStyle['align'];
}

/** Draws one line of text in `widget`, from the edge where that starts. */
export function paintLine(brush: Brush, widget: Widget, text: string, caption: Caption = {}): void {
  const { x = 0, y = 0, width = widget.width - x, height = widget.height, align, bold, fontSize } = caption;
  if (!text || width <= 0) return;
  const font = fontIn(widget, bold || fontSize ? { bold, fontSize } : undefined);
  const color = caption.color ?? textColorOf(brush, widget);
  paintCaption(rtlBrush(brush, widget), text, x, y, width, height, { font, color, align });
}
