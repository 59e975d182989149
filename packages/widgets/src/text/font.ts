import type { Theme } from '../theme/theme';

/** How text differs from the theme's. */
export interface FontStyle {
  /** A CSS font family list. Default: the theme's. A theme's `bitmapFont` comes before it. */
  readonly fontFamily?: string;
  /** In pixels. Default: the theme's `fontSize`. */
  readonly fontSize?: number;
  /** Default false. */
  readonly bold?: boolean;
  /** Default false. */
  readonly italic?: boolean;
}

/** Most text is in its theme's plain font, so that one is put together only once. */
const plainFonts = new WeakMap<Theme, string>();

/**
 * The font for text in `theme`. A canvas takes it as a CSS font. A brush and a measurer use the theme's bitmap font for it,
 * if there is one; pass it to them as it is, since a string that is built from it is only CSS.
 */
export function fontOf(theme: Theme, style?: FontStyle): string {
  if (style) {
    const { fontSize = theme.fontSize, bold = false, italic = false } = style;
    const family = style.fontFamily || (bold && theme.boldFontFamily) || theme.fontFamily;
    return theme.bitmapFont?.faceFor(fontSize, bold, italic, family) ?? cssFont(fontSize, bold, italic, family);
  }
  let font = plainFonts.get(theme);
  if (!font) {
    font = fontOf(theme, {});
    plainFonts.set(theme, font);
  }
  return font;
}

export function cssFont(fontSize: number, bold: boolean, italic: boolean, family: string): string {
  return `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${fontSize}px ${family}`;
}

/** The height of a box that holds one line of text in `theme`. */
export function lineHeightOf(theme: Theme, fontSize: number = theme.fontSize): number {
  return theme.bitmapFont?.metricsAt(fontSize).lineHeight ?? Math.ceil(fontSize * theme.lineHeight);
}

/** The distance between the lines of a paragraph. It is less than their height if a bitmap font's glyphs overhang their line. */
export function lineStepOf(theme: Theme, fontSize: number = theme.fontSize): number {
  return theme.bitmapFont?.metricsAt(fontSize).lineStep ?? lineHeightOf(theme, fontSize);
}
