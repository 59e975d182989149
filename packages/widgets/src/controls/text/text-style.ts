import {
  type Brush,
  checkColor,
  checkNumber,
  type FontStyle,
  type Insets,
  type LookDescription,
  lineHeightOf,
  lineStepOf,
  type OptionTable,
  type Padding,
  type Part,
  type Rect,
  setDefaults,
  type TextDirection,
  type Theme,
  type Widget,
} from '../../core';
import { paddingIn } from '../looks';

export const LABEL: Part = { name: 'label', skin: 'base' };
export const LABEL_LOOK: LookDescription = { box: LABEL, conditions: {} };

export const MAX_FONT_SIZE = 2048;
/** A block of fewer lines is painted whole, so that it is all there on any canvas that it is asked to paint on. */
export const FEW_LINES = 32;

/** Where a line sits in its box. `'start'` and `'end'` follow the direction of the text. */
export type TextAlign = 'start' | 'end' | 'left' | 'center' | 'right';

export const TEXT_ALIGNS: readonly TextAlign[] = ['start', 'end', 'left', 'center', 'right'];
export const TEXT_DIRECTIONS: readonly TextDirection[] = ['auto', 'ltr', 'rtl'];

/** A line around each letter, which keeps text readable over a map. */
export interface TextOutline {
  /** A CSS colour or a theme token. Default: the theme's `background`. */
  readonly color?: string;
  /** How far it reaches from the letter. Default 2. */
  readonly width?: number;
}

/** A sharp copy of the text behind it. */
export interface TextShadow {
  /** A CSS colour or a theme token. Default: the theme's `scrim`. */
  readonly color?: string;
  /** How far to the right. Default 1. */
  readonly x?: number;
  /** How far down. Default 1. */
  readonly y?: number;
}

/** How a label sets its text. */
export interface TextStyle extends FontStyle {
  /** A CSS colour, or the name of a colour in the theme, such as `'textMuted'`. Default `'text'`. */
  readonly color?: string;
  /** Default `'start'`: the left, or the right in a right-to-left paragraph. */
  readonly align?: TextAlign;
  /** Default `'middle'`, or `'top'` with `wrap`. */
  readonly verticalAlign?: 'top' | 'middle' | 'bottom';
  /** Whether lines break at the label's width. */
  readonly wrap?: boolean;
  /** The most lines to show. */
  readonly maxLines?: number;
  /** Whether text that does not fit ends in "…". Default true; without it, the text is cut at the label's edge. */
  readonly ellipsis?: boolean;
  /** A line around each letter. `true` takes the defaults. */
  readonly outline?: boolean | TextOutline;
  /** A sharp copy behind the text. `true` takes the defaults. */
  readonly shadow?: boolean | TextShadow;
  /** Default `'auto'`. */
  readonly direction?: TextDirection;
  /** The room around its text. Default 0. */
  readonly padding?: Padding;
}

/** The options of a {@link TextStyle}. `changed` runs for those that change where letters go. */
export function textStyleOptions<W>(changed?: (label: W) => void): OptionTable<W> {
  return {
    fontSize: { kind: 'number', min: 1, max: MAX_FONT_SIZE, changed },
    fontFamily: { kind: 'string', changed },
    bold: { kind: 'boolean', changed },
    italic: { kind: 'boolean', changed },
    color: { kind: 'color', default: 'text', affects: 'paint' },
    align: { kind: 'choice', choices: TEXT_ALIGNS, default: 'start', changed },
    verticalAlign: { kind: 'choice', choices: ['top', 'middle', 'bottom'], changed },
    wrap: { kind: 'boolean', changed },
    maxLines: { kind: 'number', min: 1, changed },
    ellipsis: { kind: 'boolean', default: true, changed },
    outline: { kind: 'record', parse: parseEffect, changed },
    shadow: { kind: 'record', parse: parseEffect, changed },
    direction: { kind: 'choice', choices: TEXT_DIRECTIONS, default: 'auto', changed },
    padding: { kind: 'insets', changed },
  };
}

function parseEffect(effect: unknown, owner: unknown, name: string): boolean | TextOutline | TextShadow {
  if (typeof effect !== 'object') return Boolean(effect);
  const { color, width = 0, x = 0, y = 0 } = effect as TextOutline & TextShadow;
  checkColor(owner, color);
  checkNumber(owner, `${name}.width`, width, 0);
  checkNumber(owner, `${name}.x`, x);
  checkNumber(owner, `${name}.y`, y);
  return { ...effect };
}

function outlineOf({ outline }: TextStyle): Required<TextOutline> | undefined {
  if (!outline) return undefined;
  const { color = 'background', width = 2 } = outline as TextOutline;
  return { color, width };
}

function shadowOf({ shadow }: TextStyle): Required<TextShadow> | undefined {
  if (!shadow) return undefined;
  const { color = 'scrim', x = 1, y = 1 } = shadow as TextShadow;
  return { color, x, y };
}

/** How far outside its box text of this style may paint. */
export function reachOf(style: TextStyle, theme: Theme): number {
  const { x = 0, y = 0 } = shadowOf(style) ?? {};
  const slant = style.italic ? (style.fontSize ?? theme.fontSize) / 4 : 0;
  const overhang = theme.bitmapFont?.metricsAt(style.fontSize ?? theme.fontSize).sideOverhang ?? 0;
  return Math.ceil((outlineOf(style)?.width ?? 0) + Math.max(Math.abs(x), Math.abs(y)) + slant + overhang);
}

const NO_PADDING: Insets = { left: 0, top: 0, right: 0, bottom: 0 };

/** The room that a label keeps around its text. */
export function textPadding(label: Widget): Insets {
  return paddingIn(label, undefined) ?? NO_PADDING;
}

/** The part of a label's box that is inside that room. */
export function textBox(label: Widget): Rect {
  const { left, top, right, bottom } = textPadding(label);
  const [width, height] = [Math.max(0, label.width - left - right), Math.max(0, label.height - top - bottom)];
  return { x: left, y: top, width, height };
}

/** Gives a label room to paint `reach` outside its box, unless the program has given it a `paintMargin`. */
export function coverReach(label: Widget, reach: number): void {
  if (reach || label.paintMargin) setDefaults(label, { paintMargin: reach });
}

/** The most lines that a label shows in `height`. A line counts if its letters fit, though its leading may not. */
export function lineLimit(theme: Theme, style: TextStyle, height: number): number {
  const { fontSize = theme.fontSize, maxLines = Infinity } = style;
  const step = lineStepOf(theme, fontSize);
  const letters = theme.bitmapFont ? lineHeightOf(theme, fontSize) : Math.min(step, fontSize);
  const room = style.ellipsis === false ? Infinity : (height + step - letters) / step;
  return Math.max(1, Math.floor(Math.min(maxLines, room || 0)));
}

/** Where a line starts, given the room that is `spare` beside it. */
export function lineLeft(align: TextAlign, rightToLeft: boolean, spare: number): number {
  if (align === 'center' && spare > 0) return Math.round(spare / 2);
  // A line that is too long keeps its beginning in view.
  const right = spare < 0 ? rightToLeft : align === 'right' || align === (rightToLeft ? 'start' : 'end');
  return right ? Math.floor(spare) : 0;
}

/** Where the first line's box starts, given the height that is `spare`. */
export function blockTop({ wrap, verticalAlign = wrap ? 'top' : 'middle' }: TextStyle, spare: number): number {
  return verticalAlign === 'top' ? 0 : Math.floor(verticalAlign === 'middle' ? spare / 2 : spare);
}

/** A piece of text at its place. */
export interface PlacedText {
  readonly text: string;
  readonly x: number;
  readonly baseline: number;
  readonly font: string;
  readonly color: string;
}

/** Draws every shadow, then every outline, then the letters, so that no piece's outline covers its neighbour. */
export function paintText(brush: Brush, theme: Theme, style: TextStyle, pieces: readonly PlacedText[]): void {
  const outline = outlineOf(style);
  const shadow = shadowOf(style);
  const layer = (color: string, dx: number, dy: number): void => {
    for (const { text, x, baseline, font } of pieces)
      brush.text(text, x + dx, baseline + dy, font, brush.color(theme, color, theme.background), outline?.width);
  };
  if (shadow) layer(shadow.color, shadow.x, shadow.y);
  if (outline?.width) layer(outline.color, 0, 0);
  for (const { text, x, baseline, font, color } of pieces) brush.text(text, x, baseline, font, color);
}

/** In a mirrored theme all text starts at the right, whichever way its own letters run, unless it is given a direction. */
export function alignIn(theme: Theme, { align = 'start', direction = 'auto' }: TextStyle): TextAlign {
  if (theme.direction !== 'rtl' || direction !== 'auto') return align;
  return align === 'start' ? 'right' : align === 'end' ? 'left' : align;
}

/** The height of a paragraph of `count` lines. */
export function textHeightOf(theme: Theme, count: number, fontSize?: number): number {
  return count > 0 ? (count - 1) * lineStepOf(theme, fontSize) + lineHeightOf(theme, fontSize) : 0;
}
